"""Hexes as places: made as the hero nears them, and then kept."""

from collections.abc import Iterator

from sixrealms.gm.land import hexes, sites, terrain, truths
from sixrealms.gm.land.hexes import Hex
from sixrealms.gm.table import Table
from sixrealms.gm.things import making
from sixrealms.rules import drawing
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.things import Position, link
from sixrealms.world.world import World

_LAND_TRAITS = {
    "field": T.FARMLAND, "steppe": T.GRASSLAND, "hills": T.HILLY,
    "forest": T.FORESTED, "mountains": T.MOUNTAINOUS, "swamp": T.SWAMPY,
}  # fmt: skip
_FARTHEST = 12


def realm_of(table: Table, place: str) -> str:
    return next((x for x in table.content.realms if table.world.is_(place, x)), "")


def overland(world: World, place: str) -> str | None:
    """The hex that a place is, or lies in."""
    if world.value(place, T.HEX):
        return place
    return next(iter(world.related(place, T.UNDER)), None)


def where(world: World, place: str) -> Hex:
    q, r = str(world.value(overland(world, place) or place, T.HEX)).split(",")
    return int(q), int(r)


def made(world: World, realm: str, at: Hex) -> str | None:
    id: str | None = world.fact(f"hex/{realm}/{at[0]},{at[1]}")
    return id


def place(table: Table, realm: str, at: Hex) -> str:
    if id := made(table.world, realm, at):
        return id
    seed, country = table.dice.seed, table.content.story.atlas[realm]
    land, sort = terrain.land(seed, at), terrain.landmark(seed, at)
    kinds = getattr(country, sort) if sort else country.lands[land]
    # A kind that names its land, as a marsh village does, goes nowhere else.
    others = set(_LAND_TRAITS.values()) - {_LAND_TRAITS[land]}
    suited = [x for x in kinds if others.isdisjoint(table.content.tags_of(x))] or kinds
    id = making.make(table, making.choose(table, "atlas", suited) or suited[0], None)
    adopt(table, id, realm, at)
    return id


def adopt(table: Table, id: str, realm: str, at: Hex) -> None:
    """Put a place on the map."""
    seed = table.dice.seed
    sort = terrain.landmark(seed, at)
    table.emit(Noted(f"hex/{realm}/{at[0]},{at[1]}", id))
    table.mark(id, T.HEX, f"{at[0]},{at[1]}")
    traits = [realm, T.OUTDOORS, _LAND_TRAITS[terrain.land(seed, at)]]
    traits += [T.ROADSIDE] * terrain.has_road(seed, at)
    if table.world.generated(id):  # an author's own place is what they say it is
        traits += {"settlements": [T.SETTLED], "sites": [T.HAUNT], None: [T.WILD]}[sort]
    for trait in traits:
        table.mark(id, trait)


def pin(table: Table) -> None:
    """The places that their author gave a hex."""
    for id in (each for each in table.content.opening if table.world.value(each, T.HEX)):
        adopt(table, id, realm_of(table, id), where(table.world, id))
        if table.world.is_(id, T.CHARTED):
            table.clear(id, T.CHARTED)
            chart(table, id)


def chart(table: Table, id: str) -> None:
    """The hero has seen it, or been told where it is."""
    world, fact = table.world, f"landmarks/{realm_of(table, id)}"
    if not world.is_(id, T.CHARTED):
        table.mark(id, T.CHARTED)
        if not world.is_(id, T.WILD) and id not in world.listed(fact):
            table.append(fact, id)


def ever_charted(table: Table) -> list[str]:
    """The landmarks of this realm, with those that have been forgotten."""
    return table.world.listed(f"landmarks/{realm_of(table, table.world.here)}")


def landmarks(table: Table) -> list[str]:
    """Those known in this realm, the nearest first."""
    world = table.world
    if not overland(world, world.here):
        return []
    here, ids = where(world, world.here), ever_charted(table)
    known = (id for id in ids if world.is_(id, T.CHARTED))
    return sorted(known, key=lambda id: hexes.apart(here, where(world, id)))


def nearby(table: Table, tag: str) -> str | None:
    """The nearest settlement or site that hasn't been visited, and isn't in the story already."""
    world = table.world
    for id in round_about(table):
        if world.is_(id, tag) and world.tags(id).isdisjoint((T.VISITED, T.SOUGHT)):
            table.mark(id, T.SOUGHT)
            chart(table, id)
            sites.dig(table, id, realm_of(table, world.here))
            return id
    return None


def round_about(table: Table) -> Iterator[str]:
    """The settlements and sites of this realm, known or not, the nearest first."""
    world = table.world
    if overland(world, world.here):
        realm = realm_of(table, world.here)
        for at in _outward(where(world, world.here)):
            if terrain.landmark(table.dice.seed, at):
                yield place(table, realm, at)


def _outward(centre: Hex) -> Iterator[Hex]:
    ring = sorted(hexes.within(centre, _FARTHEST), key=lambda at: hexes.apart(centre, at))
    return iter(ring[1:])


def enter(table: Table) -> None:
    """What is made when the hero comes to a place: its neighbours, its contents and its look."""
    world, here = table.world, table.world.here
    if world.value(here, T.HEX):
        realm, at = realm_of(table, here), where(world, here)
        chart(table, here)
        for way in hexes.WAYS:
            neighbour = place(table, realm, hexes.step(at, way))
            chart(table, neighbour)
            if not world.is_(here, link(T.EXIT, way)):
                table.mark(here, link(T.EXIT, way), neighbour)
    if world.generated(here) and not world.is_(here, T.FURNISHED):
        _furnish(table, here)
    truths.enter(table)


def _furnish(table: Table, here: str) -> None:
    world = table.world
    table.mark(here, T.FURNISHED)
    making.furnish(table, here)
    sites.dig(table, here, realm_of(table, here))
    if not world.is_(here, T.STORIED) and (drawn := drawing.from_table(table, "sight")):
        entry, present = drawn[0], {world.things[x].kind for x in world.contents(here)}
        for kind in (each for each in entry.scenery if each not in present):
            table.make(f"{here}-{kind}", table.content.patterns[kind], here, Position.IN)
            table.mark(f"{here}-{kind}", T.SCENERY)
        for message in filter(None, [entry.outcome.say.first(table.scene, {})]):
            table.mark(here, T.SIGHT, message.key)
