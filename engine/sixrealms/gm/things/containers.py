"""Turning a container out, and looking under a thing."""

from sixrealms.gm.queries import descriptions
from sixrealms.gm.table import Table
from sixrealms.gm.things import likeness, making, movement, piles
from sixrealms.world import tags as T
from sixrealms.world.events import Counted
from sixrealms.world.message import Named
from sixrealms.world.things import Position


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
