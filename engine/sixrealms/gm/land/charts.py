"""The overland map: as a drawing, and in sentences."""

from collections.abc import Callable

from sixrealms.gm.land import atlas, hexes, sky, terrain
from sixrealms.gm.land.hexes import Hex
from sixrealms.gm.table import Table
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, any_of, say

RADIUS = 5
_SIGNS = {"field": ",", "steppe": ".", "hills": "n", "forest": "f", "mountains": "^", "swamp": "~"}
_MOST_LISTED = 9


def sign(seed: int, at: Hex) -> str:
    return _SIGNS[terrain.land(seed, at)] + ("=" if terrain.has_road(seed, at) else " ")


def drawing(centre: Hex, mark: Callable[[Hex], str]) -> list[str]:
    """Each column of hexes sits half a row lower than the one to its west."""
    rows = [["   "] * (2 * RADIUS + 1) for _ in range(4 * RADIUS + 1)]
    for q, r in hexes.within((0, 0), RADIUS):
        rows[2 * r + q + 2 * RADIUS][q + RADIUS] = f"{mark((centre[0] + q, centre[1] + r)):3}"
    lines = ["".join(row).rstrip() for row in rows]
    used = [at for at, line in enumerate(lines) if line]
    return lines[used[0] : used[-1] + 1]


def bearing(table: Table, place: str) -> Message:
    world = table.world
    start, end = atlas.where(world, world.here), atlas.where(world, place)
    way = say(f"direction.to.{hexes.toward(start, end)}")
    if start == end:
        return say("map.here")
    return say("map.far", leagues=6 * hexes.apart(start, end), direction=way)


def reveal(table: Table) -> None:
    """All that a map would have room for."""
    realm, centre = (
        atlas.realm_of(table, table.world.here),
        atlas.where(table.world, table.world.here),
    )
    for at in hexes.within(centre, RADIUS):
        atlas.chart(table, atlas.place(table, realm, at))


def show(table: Table) -> None:
    world, seed = table.world, table.dice.seed
    realm, centre = atlas.realm_of(table, world.here), atlas.where(world, world.here)
    listed = atlas.landmarks(table)[:_MOST_LISTED]

    def mark(at: Hex) -> str:
        id = atlas.made(world, realm, at)
        if at == centre:
            return "@"
        if not id or not world.is_(id, T.CHARTED):
            return ""
        return str(listed.index(id) + 1) if id in listed else sign(seed, at)

    for line in drawing(centre, mark):
        table.say("map.row", "art", row=line)
    table.say("map.legend", "art-key")
    name = table.content.trait_name(realm, world.here)
    table.say("map.heading", "list", realm=name, day=sky.day(world), it=Named(world.here))
    for number, id in enumerate(listed, 1):
        kind = any_of(world.things[id].kind)
        table.say(
            "map.line", "list", number=number, it=Named(id), kind=kind, where=bearing(table, id)
        )
