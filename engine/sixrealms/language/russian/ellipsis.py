"""Russian drops an object that the step before has named: `подхожу к двери и открываю`."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from sixrealms.language.forms import is_lifeless
from sixrealms.language.lexicon import Sense, lexicon
from sixrealms.language.russian.cursor import NOUNS
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.morphology import VERBAL
from sixrealms.language.tagger import Tag
from sixrealms.language.words import fold
from sixrealms.structs import replace

_ARRIVING = ("approach", "enter", "walk", "run", "follow", "back", "creep", "crouch", "crawl",
    "swim", "ride", "climb")  # fmt: skip
_LOOKING = ("observe", "search")
# What is done to a thing once it is reached, in hand, or held down.
_ON_ARRIVAL = ("observe", "search", "open", "close", "use", "force", "take", "heal", "assist",
    "traverse")  # fmt: skip
_IN_HAND = ("look", "smell", "light", "turn", "shake", "fill", "set", "repair", "sharpen", "sell")
_ON_A_PERSON = ("grapple", "assist", "heal", "search", "put")
_COMPLETE = (*NOUNS, "CONTENT", "SPEECH", "NOT", "STATE")


def restore_objects(clauses: Sequence[list[Tag]]) -> None:
    for before, clause in pairwise(clauses):
        if clause[0].terminal == "THEN":
            clause += _dropped(before, clause)


def _verb(clause: Sequence[Tag]) -> tuple[Sense, bool] | None:
    """The sense of its verb, and whether that still wants a direct object."""
    tag = next((x for x in clause if x.verb), None)
    if not tag or not tag.verb or any(x.terminal == "NOT" for x in clause):
        return None
    parses = (x for x in russian_parses(fold(tag.text)) if x.tag.POS in VERBAL)
    sated = tag.verb.particles and tag.verb.particles[0] not in lexicon("ru").table["prepositions"]
    return tag.verb.sense, not sated and any("tran" in x.tag for x in parses)


def _dropped(before: Sequence[Tag], clause: Sequence[Tag]) -> list[Tag]:
    first, second = _verb(before), _verb(clause)
    nouns = [at for at, x in enumerate(before) if x.terminal in ("ACCUSATIVE", "NOUN")]
    if not first or not second or not nouns or clause[-1].terminal.endswith("MODIFIER"):
        return []
    start = head = next((at for at in nouns if before[at].terminal == "ACCUSATIVE"), nouns[0])
    while before[start - 1].terminal == "MODIFIER":
        start -= 1
    group = list(before[start : head + 1])
    if before[head].terminal == "ACCUSATIVE":
        group += takewhile(lambda x: x.terminal.startswith("GENITIVE"), before[head + 1 :])
        return group if _acts_on_same(first[0], before[head], clause, *second) else []
    if first[0].method in _ARRIVING and before[start - 1].terminal == "TO" and _is_bare(clause):
        return _place_reached(before[start - 1], group, *second)
    return []


def _is_bare(clause: Sequence[Tag]) -> bool:
    """Whether it names nothing to act on, and nowhere else to go."""
    elsewhere = any(x.terminal == "DIRECTION" and x.value != "in" for x in clause)
    return not elsewhere and not any(x.terminal in _COMPLETE for x in clause)


def _acts_on_same(
    earlier: Sense, thing: Tag, clause: Sequence[Tag], sense: Sense, transitive: bool
) -> bool:
    if not is_lifeless(thing.text) and sense.intent in _ON_A_PERSON:
        return transitive and all(tag.terminal != "ACCUSATIVE" for tag in clause)
    held = earlier.intent in ("take", "steal", "search") and sense.method in _IN_HAND and transitive
    opened = earlier.intent == "open" and sense.intent in _LOOKING
    return _is_bare(clause) and (held or opened)


def _place_reached(towards: Tag, group: list[Tag], sense: Sense, transitive: bool) -> list[Tag]:
    if towards.value == "in" and sense.method in ("hide", "wait", "sleep"):
        return [towards, *group]
    # A room that is gone into may be looked over, but it is not what is then opened or taken.
    if sense.intent not in (_ON_ARRIVAL if towards.value == "to" else _LOOKING):
        return []
    if transitive:
        return [*group[:-1], replace(group[-1], terminal="ACCUSATIVE")]
    return [towards, *group]
