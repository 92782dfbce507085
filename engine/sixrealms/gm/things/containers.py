"""How much a container holds, turning one out, and looking under a thing."""

from collections.abc import Mapping

from sixrealms.gm.queries import descriptions
from sixrealms.gm.table import Table
from sixrealms.gm.things import likeness, making, movement, piles
from sixrealms.world import tags as T
from sixrealms.world.events import Counted
from sixrealms.world.message import Named
from sixrealms.world.things import Position
from sixrealms.world.world import World

# In apples. The first trait that a thing has decides.
_ROOM = {T.NARROW: 2, T.CRAMPED: 8, T.ITEM: 40}
_BULK = {
    T.MONEY: 0.002,
    T.MINUTE: 0.05,
    T.PAPER: 0.05,
    T.HEAVY: 12,
    T.HEFTY: 4,
    T.WEAPON: 3,
    T.CLOTH: 3,
}
_FURNITURE = 200


def has_room(table: Table, container: str, thing: str, count: int | None) -> bool:
    """For so many of a pile, or else for all of it, beside what is there."""
    world = table.world

    def bulk(id: str, count: int | None = None) -> float:
        it = world.things[id]
        if world.is_(id, T.LIQUID) or likeness.is_measured(table.content, it):
            return 1
        return _by_trait(world, id, _BULK, 1) * (count or it.count)

    inside = (x for x in world.carried(container) if world.things[x].position is Position.IN)
    taken = sum(bulk(x) for x in inside if x != thing)
    return taken + bulk(thing, count) <= _by_trait(world, container, _ROOM, _FURNITURE)


def _by_trait(world: World, thing: str, sizes: Mapping[str, float], otherwise: float) -> float:
    return next((size for trait, size in sizes.items() if world.is_(thing, trait)), otherwise)


def turn_out(table: Table, container: str, to: str | None) -> None:
    """On to the floor, or on to or into `to`."""
    world = table.world
    inside = (x for x in world.carried(container) if world.things[x].position is Position.IN)
    things = [x for x in inside if world.is_(x, T.ITEM) and not world.is_(x, T.FIXED)]
    things = [_loose_coins(table, container)] if world.is_(container, T.MONEY) else things
    for thing in things:
        movement.reveal(table, thing)
    table.say("emptied", things=descriptions.numbered(table, things))
    on = bool(to and not world.is_(to, T.HOLLOW))
    for thing in things:
        movement.move(table, thing, to or world.here, Position.ON if on else Position.IN)
    for thing in things:
        piles.merge(table, thing)


def _loose_coins(table: Table, money: str) -> str:
    """A `purse of coins` is one pile, which becomes coins and an empty purse."""
    it = table.world.things[money]
    if not likeness.is_named_whole(table.content, it) or not it.holder:
        return money
    coins = making.make(table, it.kind, it.holder)
    table.emit(Counted(coins, it.count))
    making.make(table, T.EMPTY_PURSE, it.holder)
    movement.move(table, money, None)
    return coins


def look_round(table: Table, thing: str) -> None:
    """Under it and behind it. What is hidden in an open thing turns up too."""
    world = table.world
    hidden = [x for x in world.around() if world.is_(x, T.CONCEALED)]
    within = () if world.is_(thing, T.CLOSED) else world.contents(thing)
    found = [x for x in hidden if x in within or thing in descriptions.placed_by(world, x)]
    for each in found:
        movement.reveal(table, each)
    things = descriptions.numbered(table, sorted({*found, *descriptions.tucked(table, thing)}))
    if things or not world.related(thing, T.SHOWS):
        table.say("search.found" if things else "search.nothing", it=Named(thing), things=things)
