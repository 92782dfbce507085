"""Going somewhere in the course of a try, which the player may have meant only as a figure."""

from sixrealms.gm.deeds import challenges
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.language import gists, purposes
from sixrealms.language.moves import Deed
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T

_MOVING = ("go", "traverse", "flee", "sneak")
_THROUGH = ("leave", "enter", "back")


def is_a_departure(deed: Deed) -> bool:
    return deed.intent in _MOVING and bool(deed.direction or deed.method in _THROUGH)


def from_challenge(judge: Judge, step: Step) -> str | None:
    """The one that the step would walk out of, unless the line does nothing but say where to."""
    finder, deed, verdict = judge.referents.finder, step.bound.action, step.verdict
    world, attempt = finder.world, verdict.attempt
    if not attempt or attempt.intent not in _MOVING or verdict.challenge or verdict.is_the_storys:
        return None
    if not (id := challenges.active(finder.table)) or challenges.own_aim(finder.table):
        return None
    ways = (x for x in verdict.binding.values() if x in world.things and x != world.here)
    if foes(world) or not any(world.is_(x, T.PLACE) or world.beyond(x) for x in ways):
        return None
    return id if _says_more_than_where(judge, deed) else None


def _says_more_than_where(judge: Judge, deed: Deed) -> bool:
    finder = judge.referents.finder
    rest = [x for x in judge.referents.said if not gists.is_empty(x) and not finder.named_by(x)]
    named = {word for x in deed.phrases[:1] for word in x.words} | {*deed.verb.split()}
    named |= {*deed.particles, *(x for x in rest if purposes.shown([x], finder.lang, "bearing"))}
    return len(set(rest) - named) > 1
