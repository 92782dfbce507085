"""How far a deed's reading can be trusted."""

from math import prod

from sixrealms.language.moves import Declaration, Deed
from sixrealms.language.stages import Line, Rules
from sixrealms.structs import replace

UNSURE = 0.55  # from here up, a reading is likelier wrong than right
_SHORT = 14  # words


def doubted(action: Deed, line: Line, rules: Rules) -> Deed:
    """Each sign is taken as a separate chance of a misreading."""
    if action.intent == "question":
        return action
    doubt = 1 - prod(1 - chance for chance, shows in rules.doubts if shows(action, line))
    if len(line.words) <= _SHORT or (len(line.deeds) == 1 and not line.remarks):
        doubt = min(doubt, UNSURE - 0.05)  # a plain declaration is always worth trying
    return replace(action, doubt=round(doubt, 2)) if doubt else action


def is_sure(line: Declaration) -> bool:
    return line.understood and line.actions[line.main].doubt < UNSURE
