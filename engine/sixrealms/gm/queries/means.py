"""`What could I use to light it?` Each thing in reach is tried by the rules, with no dice."""

from collections import Counter

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.memory import Memory
from sixrealms.gm.queries import descriptions
from sixrealms.judge.attempt import Attempt
from sixrealms.language.moves import Deed, Role
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

_MOST_TRIED, _MOST_LISTED = 60, 4
_DONE_TO_IT = ("consume", "equip", "observe", "throw", "give", "trade", "perform")
# What serves, where a deed with nothing to act on can't be tried.
_SERVES = {
    "attack": T.WEAPON,
    "force": T.SHARP,
    "drink": T.BEVERAGE,
    "eat": T.EDIBLE,
}


def _merit(verdict: Verdict) -> float:
    if verdict.reason or not verdict.act:
        return -1
    if not verdict.check:
        return 10 if verdict.act.success.effects else 0
    return 1 + float(verdict.check.chance) + sum(factor.weight for factor in verdict.factors) / 10


def _free_things(finder: Finder, target: str | None) -> list[str]:
    """What is in reach and nobody else's, with the hero's own things first."""
    world = finder.world
    loose = (
        x for x in finder.within_reach() if x != target and world.sees(x) and not world.whole(x)
    )
    things = [
        x
        for x in loose
        if not any(world.is_(y, T.CREATURE) and y != HERO for y in (x, *world.holders(x)))
    ]
    return sorted(things, key=lambda x: HERO not in world.holders(x))


def _better_than_most(finder: Finder, attempt: Attempt, things: list[str]) -> list[str]:
    """Those with which the attempt goes better than with just anything, best first."""
    role = "target" if not attempt.roles.get("target") and attempt.intent in _DONE_TO_IT else "tool"
    tried = (
        replace(attempt, roles={**attempt.roles, role: x}, mentions=(*attempt.mentions, x))
        for x in things[:_MOST_TRIED]
    )
    merits = dict(zip(things, (_merit(rule_on(finder.table, x)) for x in tried), strict=False))
    usual = Counter(merits.values()).most_common(1)[0][0] if merits else 0
    return sorted((x for x in merits if merits[x] > usual), key=lambda x: -merits[x])


def _by_trial(finder: Finder, attempt: Attempt, things: list[str]) -> Message:
    """If nothing helps and the deed works as it is, what the rules would use unasked."""
    better, target = _better_than_most(finder, attempt, things), attempt.roles.get("target")
    if not better and target and _merit(bare := rule_on(finder.table, attempt)) > 0:
        bound = dict.fromkeys(bare.binding.values())
        used = [x for x in bound if x in things and x != attempt.roles.get("last")]
        return _listing(finder, used) if used else say("means.none-needed")
    return _listing(finder, better)


def answer(finder: Finder, memory: Memory, purpose: Deed) -> Message | None:
    try:
        bound = Bound(purpose, Referents(finder, memory, {}))
    except Unclear:
        return None
    world, attempt, target = finder.world, bound.attempt, bound.attempt.roles.get("target")
    things = _free_things(finder, target)
    if attempt.method in ("light", "burn"):
        return _listing(
            finder, [x for x in things if not world.tags(x).isdisjoint((T.BURNING, T.TINDERBOX))]
        )
    if not target and purpose.first(Role.TARGET):
        return None
    if not target and (tag := _SERVES.get(attempt.method) or _SERVES.get(attempt.intent)):
        return _listing(finder, [x for x in things if world.is_(x, tag)])
    return _by_trial(finder, attempt, things)


def _listing(finder: Finder, things: list[str]) -> Message:
    world = finder.world
    own = [x for x in things if HERO in world.holders(x)][:_MOST_LISTED]
    near = tuple(Named(x) for x in things if HERO not in world.holders(x))[:_MOST_LISTED]
    key = "both" if own and near else "own" if own else "near" if near else "nothing"
    return say(f"means.{key}", own=descriptions.listed(finder.table, own), near=near)
