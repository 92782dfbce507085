"""Exits that are only there while their condition is true."""

from sixrealms.gm.table import Table
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.things import link


def adjust(table: Table) -> bool:
    """Returns whether any came or went."""
    world, version = table.world, table.world.version
    for (place, direction), gate in table.content.gates.items():
        if gate.to and not gate.refusal:
            name = link(T.EXIT, direction)
            if not gate.open.holds(Scene(world), {"it": place}):
                table.clear(place, name)
            elif world.value(place, name) != gate.to:
                table.mark(place, name, gate.to)
    return world.version != version
