"""Signs that an English deed was misread, each with a rough chance that it is right."""

from collections.abc import Callable

from sixrealms.language.english.kinds import is_idea, is_listed, is_stray, is_unhandy, listed
from sixrealms.language.forms import is_lifeless, lemmas
from sixrealms.language.idle import is_light
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Role
from sixrealms.language.stages import Line
from sixrealms.language.weighing import NEED_A_THING
from sixrealms.language.words import fold

_PHYSICAL = (*NEED_A_THING, "throw", "grapple", "consume", "attack", "traverse")
_LONG = 24  # words outside speech


def _guessed(action: Deed, _: Line) -> bool:
    return action.guessed


def _lacks_object(action: Deed, _: Line) -> bool:
    """`she pulls`: the verb is probably meant in some other sense."""
    needs = action.intent in (*NEED_A_THING, "throw", "grapple")
    return needs and not action.first(Role.TARGET) and not action.particles


def _unlikely_object(action: Deed, _: Line) -> bool:
    """`takes the result`, `fights the urge`."""
    target = action.first(Role.TARGET)
    if not target or action.intent not in _PHYSICAL or action.intent == "trade":
        return False
    if is_idea(target, even_definite=True) or is_stray(target):
        return True
    return is_light(action, lexicon("en")) and not target.pronoun and is_unhandy(target)


def _many_senses(action: Deed, _: Line) -> bool:
    target = action.first(Role.TARGET)
    solid = target and not target.preposition and (target.pronoun or is_lifeless(target.head))
    return not solid and is_light(action, lexicon("en"))


def _no_verb(action: Deed, line: Line) -> bool:
    """A stray `toward the gate` in a long line is seldom a move."""
    return action.intent == "go" and not action.verb and len(line.words) > 8


def _done_to_listener(action: Deed, _: Line) -> bool:
    """`I'll kill you` and `Can I borrow your pen?` are said to someone."""
    if (
        action.speech
        or fold(action.subject) not in ("i", "we")
        or action.intent in ("give", "trade")
    ):
        return False
    named = (x for x in action.phrases if x.role in (Role.TARGET, Role.TO))
    return any(fold(x.head) == "you" or x.possessive == "your" for x in named)


def _not_the_hero(action: Deed, line: Line) -> bool:
    return fold(action.subject) in ("we", "they") and line.remarks > 0


def _among_remarks(action: Deed, line: Line) -> bool:
    """In a line that mostly remarks, a verb is likelier to be part of a remark."""
    return not action.speech and line.remarks >= len(line.deeds)


def _subjectless_among_remarks(action: Deed, line: Line) -> bool:
    return bool(action.verb) and not action.subject and _among_remarks(action, line)


def _about_the_game(action: Deed, _: Line) -> bool:
    """Its own clause speaks of sheets, posts or spelling."""
    if action.speech or action.intent not in (*NEED_A_THING, "talk", "observe", "go"):
        return False
    return any(is_listed(x, "table_talk") or is_listed(x, "off_stage") for x in action.phrases)


def _line_about_the_game(action: Deed, line: Line) -> bool:
    off_stage = listed("off_stage")
    return not action.speech and any(not off_stage.isdisjoint(lemmas(x)) for x in line.words)


def _one_of_many(action: Deed, line: Line) -> bool:
    return not action.speech and (len(line.deeds) > 3 or len(line.words) > _LONG)


SIGNS: tuple[tuple[float, Callable[[Deed, Line], bool]], ...] = (
    (0.45, _guessed),
    (0.35, _lacks_object),
    (0.4, _unlikely_object),
    (0.15, _many_senses),
    (0.6, _no_verb),
    (0.4, _done_to_listener),
    (0.3, _not_the_hero),
    (0.2, _among_remarks),
    (0.3, _subjectless_among_remarks),
    (0.35, _about_the_game),
    (0.25, _line_about_the_game),
    (0.2, _one_of_many),
)
