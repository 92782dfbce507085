"""Handling that the stock rules settle exactly, and that is no idea to be ruled on afresh."""

from sixrealms.gm.grounding.judging import Step
from sixrealms.language.moves import Deed, Role
from sixrealms.world import tags as T
from sixrealms.world.world import World

_EXACT = frozenset(["returning", "turn-on", "turn-off", "in-turn", "by-an-end", "sweeping"])
_EXACT |= {"fitting", "stacking", "leaning", "emptying", "beneath", "back-of"}
_CODES = frozenset(["right-code", "wrong-code", "no-code"])


def is_settled(world: World, step: Step) -> bool:
    deed, attempt = step.bound.action, step.verdict.attempt
    if not attempt or not step.target or step.bound.lost or step.bound.lacking:
        return False
    if step.verdict.reason:
        worn = attempt.method == "wear" and world.is_(step.target, T.WORN)
        return worn or _does_not_fit(world, step) or _is_unable(world, step)
    if deed.handling & _CODES:
        return True
    handles = deed.intent in ("put", "use", "force") and not deed.purpose
    handles = handles and attempt.intent != "take"  # apples that are stacked are not picked up
    return handles and bool(deed.handling & _EXACT or _is_counted_out(deed))


def _is_counted_out(deed: Deed) -> bool:
    """`Drop three coins on the floor` drops three."""
    counted = any(x.amount and x.amount.number > 1 for x in deed.all(Role.TARGET))
    return deed.method in ("drop", "place") and counted


def _does_not_fit(world: World, step: Step) -> bool:
    """No wording gets a knife into a bottle, or makes a sack hold water."""
    attempt = step.verdict.attempt
    into = attempt and attempt.roles.get("to")
    if not attempt or not into or attempt.intent not in ("put", "throw"):
        return False
    return world.is_(into, T.HOLLOW) and not world.tags(step.target or into).isdisjoint(
        (T.ITEM, T.LIQUID)
    )


def _is_unable(world: World, step: Step) -> bool:
    blind = step.bound.action.intent == "observe" and world.is_(world.here, T.UNLIT)
    return blind or bool(step.bound.action.handling & _CODES)
