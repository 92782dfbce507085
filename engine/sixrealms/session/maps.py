"""The map as plain data: the country on the road, and otherwise the battlefield."""

from collections.abc import Iterator
from dataclasses import dataclass

from sixrealms.gm.land import atlas, charts, hexes, terrain
from sixrealms.gm.queries import battlefield, rooms_map
from sixrealms.gm.table import Table
from sixrealms.narration.narrator import Line
from sixrealms.rules.combat.field import Field
from sixrealms.rules.combat.sides import foes
from sixrealms.session.campaign import Campaign
from sixrealms.world import tags as T
from sixrealms.world.message import Translated, say
from sixrealms.world.things import HERO


@dataclass(frozen=True)
class Piece:
    id: str
    name: str
    x: int
    y: int


@dataclass(frozen=True)
class Battlefield:
    width: int
    depth: int
    pieces: tuple[Piece, ...]
    solid: tuple[tuple[int, int], ...]
    rough: tuple[tuple[int, int], ...]
    gaps: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Hex:
    q: int
    r: int
    land: str
    road: bool
    landmark: str | None  # its name


@dataclass(frozen=True)
class Country:
    realm: str
    here: tuple[int, int]
    hexes: tuple[Hex, ...]


@dataclass(frozen=True)
class Map:
    lines: tuple[Line, ...]  # as `map` shows it
    battlefield: Battlefield | None = None
    country: Country | None = None
    rooms: bool = False  # the lines are a plan of the rooms, and not of the battlefield


def _on_the_road(table: Table) -> bool:
    return bool(atlas.overland(table.world, table.world.here)) and not foes(table.world)


def draw(table: Table) -> None:
    (charts.show if _on_the_road(table) else battlefield.sketch)(table)


def of(campaign: Campaign) -> Map:
    if _on_the_road(campaign.table):
        return Map(campaign.shown(draw), country=_country(campaign))
    rooms = rooms_map.is_of_use(campaign.table)
    lines = campaign.shown(rooms_map.show if rooms else draw)
    return Map(lines, battlefield=_battlefield(campaign), rooms=rooms)


def _battlefield(campaign: Campaign) -> Battlefield:
    world, field = campaign.table.world, Field(campaign.table.world)
    hero = campaign.narrator.voice.render(say("name", name=Translated(world.fact("hero"))))
    pieces = tuple(
        Piece(id, hero if id == HERO else campaign.name_of(id), *cell)
        for id, cell in sorted(field.cells.items())
        if world.sees(id)
    )
    solid, rough, gaps = (tuple(sorted(x)) for x in (field.solid, field.rough, field.gaps))
    return Battlefield(field.width, field.depth, pieces, solid, rough, gaps)


def _country(campaign: Campaign) -> Country:
    table, world, seed = campaign.table, campaign.table.world, campaign.table.dice.seed
    realm, here = atlas.realm_of(table, world.here), atlas.where(world, world.here)

    def charted() -> Iterator[Hex]:
        for at in hexes.within(here, charts.RADIUS):
            id = atlas.made(world, realm, at)
            if id and (at == here or world.is_(id, T.CHARTED)):
                landmark = None if world.is_(id, T.WILD) else campaign.name_of(id)
                yield Hex(*at, terrain.land(seed, at), terrain.has_road(seed, at), landmark)

    name = campaign.narrator.voice.render(table.content.trait_name(realm, world.here))
    return Country(name, here, tuple(charted()))
