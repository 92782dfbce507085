"""What a request would cost whoever is asked, and so how hard they are to move."""

from collections.abc import Callable
from enum import IntEnum

from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.story import threads
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, shops
from sixrealms.world import tags as T
from sixrealms.world.things import Position
from sixrealms.world.world import World


class Cost(IntEnum):
    TRIFLE = 0
    SMALL = 1
    REAL = 2
    DEAR = 3
    GRAVE = 4
    NEVER = 5

    @property
    def difficulty(self) -> str:
        return ("easy", "fair", "hard", "very-hard", "very-hard", "very-hard")[self]

    @property
    def fee(self) -> int:
        """In coins."""
        return (0, 1, 3, 6, 20, 0)[self]

    def moved(self, by: int) -> "Cost":
        return self if self is Cost.NEVER else Cost(max(0, min(self + by, Cost.GRAVE)))


def charges(world: World, person: str) -> list[str]:
    """What it is their duty to keep others from."""
    return [*world.related(person, T.KEEPS), *world.related(person, T.GUARDS)]


def is_tied_here(table: Table, person: str) -> bool:
    """The story needs them where they are, or its words for them say that they are there."""
    world, own = table.world, table.content.own(person)
    sought = (x.at.find(world, {}) for x in threads.open_stages(table) if x.at)
    cast = person in (*world.roles.values(), *sought) and not world.is_(person, T.HIREABLE)
    return (
        cast
        or world.is_(person, T.STEADFAST)
        or bool(own and own.glance and not world.is_(person, T.HIREABLE))
    )


def of_leaving(table: Table, person: str, for_good: bool) -> Cost:
    world = table.world
    busy = charges(world, person) or world.related(person, T.SELLS)
    if is_tied_here(table, person):
        return Cost.NEVER
    return Cost(Cost.REAL + bool(busy) + bool(for_good and busy))


def of_parting(table: Table, person: str, thing: str, loan: bool = False, count: int = 0) -> Cost:
    world, tags = table.world, table.world.tags(thing)
    if thing in acquaintance.of(world, person).given:
        return Cost.TRIFLE
    if T.CHERISHED in tags:
        return Cost.NEVER
    if T.KEY in tags and charges(world, person):
        return Cost.DEAR
    worth = (
        (count or world.things[thing].count) if T.MONEY in tags else shops.price_of(table, thing)
    )
    cost = Cost.SMALL if 0 < worth <= 1 else Cost.REAL if 0 < worth <= 5 else Cost.DEAR
    needed = T.WEAPON in tags or world.things[thing].position is Position.WORN
    return cost.moved(needed - loan) if worth else cost


def _violence(table: Table, person: str, step: Step) -> Cost | None:
    intent, target, world = step.bound.attempt.intent, step.target, table.world
    if intent not in ("attack", "grapple", "steal", "force") or not target:
        return None
    if not world.is_(target, T.CREATURE):
        return Cost.DEAR
    return (
        Cost.GRAVE if world.is_(target, T.HOSTILE) or world.is_(person, T.HIREABLE) else Cost.NEVER
    )


def _duty(table: Table, person: str, step: Step) -> Cost | None:
    world, kept = table.world, charges(table.world, person)
    touched = (step.target, step.target and world.whole(step.target))
    return Cost.DEAR if any(x in kept for x in touched) else None


def _belongings(table: Table, person: str, step: Step) -> Cost | None:
    thing, intent = step.target, step.bound.attempt.intent
    if not thing or person not in table.world.holders(thing) or step.bound.attempt.method == "show":
        return None
    return (
        of_parting(table, person, thing, loan=intent != "give")
        if intent in ("give", "put", "throw")
        else None
    )


def _going(table: Table, person: str, step: Step) -> Cost | None:
    leaves = (
        step.target
        and table.world.beyond(step.target)
        and step.bound.attempt.intent in ("go", "flee", "sneak", "traverse")
    )
    return of_leaving(table, person, for_good=False) if leaves else None


def _effort(_: Table, __: str, step: Step) -> Cost | None:
    return Cost.SMALL if step.verdict.check else Cost.TRIFLE


_RULES: tuple[Callable[[Table, str, Step], Cost | None], ...] = (
    _violence,
    _duty,
    _belongings,
    _going,
    _effort,
)


def of_step(table: Table, person: str, step: Step) -> Cost:
    return next(cost for rule in _RULES if (cost := rule(table, person, step)) is not None)


def felt(table: Table, person: str, cost: Cost) -> Cost:
    """A friend feels it less, and one who is offended more."""
    world, regard = table.world, acquaintance.of(table.world, person).regard
    if world.is_(person, T.WILLING) and cost is not Cost.NEVER:
        return Cost.TRIFLE
    if regard > 0 and cost is Cost.SMALL and not world.is_(person, T.INSULTED):
        return Cost.TRIFLE  # one good turn deserves another
    fond = world.is_(person, T.FRIENDLY) + (regard >= 2)
    return cost.moved((world.is_(person, T.INSULTED) or regard < 0) - fond)
