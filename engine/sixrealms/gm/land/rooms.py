"""Finding the way among the rooms that an author wrote under one hex."""

from collections import deque

from sixrealms.gm.land import atlas
from sixrealms.gm.table import Table
from sixrealms.world import tags as T
from sixrealms.world.things import link
from sixrealms.world.world import World


def barred(world: World, room: str, to: str) -> bool:
    guards = (x for x in world.contents(room) if to in world.related(x, T.GUARDS))
    return not world.is_(to, T.PLACE) or any(not world.is_(x, T.YIELDING) for x in guards)


def first_steps(table: Table) -> dict[str, str]:
    """For each written place of this hex that nothing bars, the exit from here that leads to it."""
    world, written = table.world, table.content.opening
    above = atlas.overland(world, world.here)
    waiting, steps = deque([world.here]), {world.here: ""}
    while above and waiting:
        room = waiting.popleft()
        for way in world.related(room, T.EXIT):
            to = str(world.value(room, link(T.EXIT, way)))
            if not world.is_(to, T.LOCKED):
                to = world.beyond(to) or to
            ours = to in written and atlas.overland(world, to) == above
            if ours and to not in steps and not barred(world, room, to):
                steps[to] = steps[room] or way
                waiting.append(to)
    return {place: way for place, way in steps.items() if way}


def familiar(table: Table) -> list[str]:
    """Those that can be walked to by name: the visited, and those that open off the hex."""
    world = table.world
    above = atlas.overland(world, world.here) or world.here
    doorsteps = {world.value(above, link(T.EXIT, way)) for way in world.related(above, T.EXIT)}
    return [x for x in first_steps(table) if x in doorsteps or world.is_(x, T.VISITED)]
