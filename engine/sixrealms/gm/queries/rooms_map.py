"""The map of the rooms that the hero has been to."""

from sixrealms.gm.land import atlas, floor_plan
from sixrealms.gm.table import Table
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say

_MOST_ROOMS = 26


def is_of_use(table: Table) -> bool:
    """On the road, in a fight or in a room with no way out, `map` shows something else."""
    world = table.world
    indoors = not atlas.overland(world, world.here) and not foes(world)
    return indoors and bool(floor_plan.links(world, world.here))


def show(table: Table) -> None:
    world, rooms = table.world, _known(table)
    drawn = {id: each.drawn for id, each in table.content.directions.items() if each.drawn}
    cells, links = floor_plan.lay_out(world, rooms, drawn)
    signs = {room: chr(ord("A") + number) for number, room in enumerate(rooms)}
    boxes = {room: f"({x})" if room == world.here else f"[{x}]" for room, x in signs.items()}
    if len(rooms) > 1:
        for row in floor_plan.grid(cells, [x for x in links if _is_known(table, x)], boxes):
            table.say("name", "art", name=row)
    for room, sign in signs.items():
        ways = tuple(_way(table, x) for x in floor_plan.links(world, room) if _is_known(table, x))
        name = say("plan.here" if room == world.here else "name", name=Named(room))
        table.say("plan.room" if ways else "plan.alone", "list", sign=sign, name=name, ways=ways)
    table.say("plan.field", "hint")


def _known(table: Table) -> list[str]:
    """The nearest, in the author's order, so that a room keeps its letter."""
    world, found = table.world, [table.world.here]
    for room in found:
        ends = (x.end for x in floor_plan.links(world, room) if _is_known(table, x))
        found += [x for x in dict.fromkeys(ends) if x not in found and world.is_(x, T.VISITED)]
        if len(found) >= _MOST_ROOMS:
            break
    order = {id: number for number, id in enumerate(table.content.opening)}
    return sorted(found[:_MOST_ROOMS], key=lambda id: order.get(id, len(order)))


def _is_known(table: Table, link: floor_plan.Link) -> bool:
    return not table.world.is_(link.way or link.end, T.CONCEALED)


def _way(table: Table, link: floor_plan.Link) -> Message:
    """What lies behind a door has no name until it has been seen."""
    seen = table.world.is_(link.end, T.VISITED)
    it = Named(link.end if seen else link.way or link.end)
    if not link.direction:
        return say("name" if seen else "plan.untried", name=it)
    way = say("place.exit", direction=(say(f"direction.{link.direction}"),), it=it)
    return way if seen else say("plan.untried", name=way)
