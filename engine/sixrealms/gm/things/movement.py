"""Moving things and the hero about."""

from itertools import product

from sixrealms.gm.land import atlas, sky
from sixrealms.gm.queries import descriptions
from sixrealms.gm.table import Table
from sixrealms.gm.things import making, monsters
from sixrealms.world import tags as T
from sixrealms.world.events import Moved
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, Position, link

# These say where something is within a place, and end when it moves.
_STANCES = (
    *(T.NEAR, T.BEHIND, T.ATOP, T.HIDDEN, T.WIELDED, T.CELL),
    *(T.SHELTERING, T.AIMING, T.PRONE, T.CROUCHING),
    *(T.BENEATH, T.WITHIN, T.LEANING, T.HUNG),
)
# These are had to another thing, and end when that one moves.
_BY_ANOTHER = (T.NEAR, T.BENEATH, T.WITHIN, T.LEANING, T.HUNG)
_STAYING = (T.DOWNED, T.ASLEEP, T.CHAINED)


def move(
    table: Table,
    thing: str,
    to: str | None,
    position: Position = Position.IN,
    passing: bool = False,
) -> None:
    """A hero who is only `passing` gets a glimpse of the place, and no more."""
    world = table.world
    if to and (thing == HERO or (world.is_(thing, T.CREATURE) and world.beyond(to))):
        to = world.beyond(to) or world.place_of(to)
        if not world.is_(to, T.PLACE):
            return
    if to and thing in (to, *world.holders(to)):
        return  # nothing can hold itself
    if to is None and thing == HERO:
        return
    left = world.here
    if thing == HERO and to != left:
        table.rules.end_scene(table)
        _bring_along(table, to)
    _shift(table, thing, to, position)
    if thing == HERO and to != left:
        for other in world.related(HERO, T.FROM):
            table.clear(HERO, link(T.FROM, other))
        table.mark(HERO, link(T.FROM, left))
        arrive(table, passing)
    elif to:
        meet_monsters(table, introduce=True)


def _bring_along(table: Table, to: str | None) -> None:
    """Companions who can walk, and whoever the hero is carrying."""
    world = table.world
    borne = world.having(frozenset([T.BORNE]))
    for friend in [x for x in world.creatures() if world.is_(x, T.COMPANION) and x not in borne]:
        if world.is_(friend, T.WAITING):
            continue
        if world.tags(friend).isdisjoint(_STAYING) and not world.related(friend, T.HITCHED):
            move(table, friend, to)
        else:
            table.say("left-behind", it=Named(friend))
    for body in borne:
        move(table, body, to)


def _shift(table: Table, thing: str, to: str | None, position: Position) -> None:
    world = table.world
    links = frozenset(link(relation, thing) for relation in _BY_ANOTHER)
    neighbours, under = world.having(links), world.things[thing]
    table.emit(Moved(thing, to, position))
    for name in sorted(world.traits(thing)):
        if name.partition(":")[0] in _STANCES:
            table.clear(thing, name)
    for other, name in product(neighbours, sorted(links)):
        table.clear(other, name)
    for anchor in world.related(thing, T.HITCHED):
        if not world.is_(anchor, T.ITEM):
            table.clear(thing, link(T.HITCHED, anchor))
    if under.position is Position.ON and under.holder and _is_bare(table, under.holder):
        table.clear(under.holder, T.COVERED)


def _is_bare(table: Table, thing: str) -> bool:
    world = table.world
    on = (x for x in world.contents(thing) if world.things[x].position is Position.ON)
    return not any(world.is_(x, T.SOFT) for x in on)


def arrive(table: Table, passing: bool = False) -> None:
    world, seen = table.world, table.world.is_(table.world.here, T.FURNISHED)
    atlas.enter(table)
    sky.cover(table)
    if world.is_(world.here, T.UNLIT):
        table.mark(world.here, T.BENIGHTED)
    else:
        table.clear(world.here, T.BENIGHTED)
    if passing and not any(world.is_(each, T.HOSTILE) for each in world.creatures()):
        return None if seen else descriptions.sight(table)
    met = meet_monsters(table, introduce=False)
    descriptions.place(table, leaving_out=met, briefly=seen)
    for monster in met:
        descriptions.monster(table, monster)
    return None


def meet_monsters(table: Table, introduce: bool) -> list[str]:
    world = table.world
    met = [x for x in world.having(frozenset([T.MONSTER]), known=True) if not world.is_(x, T.MET)]
    for thing in met:
        monsters.meet(table, thing)
        if introduce:
            descriptions.monster(table, thing)
    return met


def create(table: Table, kind: str, holder: str) -> str:
    id = making.make(table, kind, holder)
    meet_monsters(table, introduce=True)
    return id


def reveal(table: Table, thing: str) -> None:
    table.clear(thing, T.CONCEALED)
    meet_monsters(table, introduce=True)
