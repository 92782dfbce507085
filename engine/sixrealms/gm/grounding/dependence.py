"""A step that needs something open isn't made if that has just stayed shut."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Step
from sixrealms.language.moves import Deed, Move, Phrase, Query, Role
from sixrealms.world import tags as T

_REACHING_IN = ("observe", "search", "take", "put", "go")


def left_shut(finder: Finder, step: Step | Query) -> str | None:
    """What the step was refused leave to open."""
    if not isinstance(step, Step) or not step.verdict.reason or not step.target:
        return None
    thing = finder.world.whole(step.target) or step.target
    opening = step.bound.action.intent == "open"
    return thing if opening and finder.world.is_(thing, T.CLOSED) else None


def needs_open(finder: Finder, move: Move, shut: str) -> bool:
    """It reaches in or goes through, and names nothing else that is here."""
    if not isinstance(move, Deed) or move.intent not in _REACHING_IN:
        return False
    if move.intent == "go":
        way = finder.world.exits().get(move.direction or "")
        return bool(finder.world.beyond(shut)) and not move.phrases and way in (None, shut)
    nouns = [x for x in move.all(Role.TARGET) if not x.pronoun and not x.implied]
    if not nouns:
        return "within" in move.cued()
    return not any(_is_here(finder, x) for x in nouns)


def _is_here(finder: Finder, noun: Phrase) -> bool:
    """The black list in the coffer is not the price list on the wall."""
    named = finder.named_by(noun.head)
    if noun.modifiers and all(finder.world.is_(x, T.FIXED) for x in named):
        return any(finder.describes(word, x) for word in noun.modifiers for x in named)
    return bool(named)
