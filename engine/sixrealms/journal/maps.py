"""What the hero has explored: the hexes of each realm, and the written places."""

from sixrealms.gm.land import atlas, charts, terrain
from sixrealms.gm.land.hexes import Hex
from sixrealms.gm.table import Table
from sixrealms.narration.voice import Voice
from sixrealms.structs import dataclass
from sixrealms.wording.text import capital
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, any_of, say


@dataclass(frozen=True)
class Tile:
    at: Hex
    land: str
    road: bool
    sign: str  # as the map in play draws it
    number: int | None  # of its landmark
    here: bool


@dataclass(frozen=True)
class Chart:
    realm: str
    tiles: list[Tile]
    landmarks: list[str]


def realms(table: Table, voice: Voice) -> list[Chart]:
    world, known = table.world, dict[str, list[str]]()
    for id in sorted(world.things):
        if world.value(id, T.HEX) and world.is_(id, T.CHARTED):
            known.setdefault(atlas.realm_of(table, id), []).append(id)
    return [_chart(table, voice, x, known[x]) for x in table.content.realms if x in known]


def _chart(table: Table, voice: Voice, realm: str, ids: list[str]) -> Chart:
    world, seed = table.world, table.dice.seed
    here = atlas.overland(world, world.here)
    listed = [id for id in world.fact(f"landmarks/{realm}", []) if id in ids]
    numbers = {id: number for number, id in enumerate(listed, 1)}

    def tile(id: str) -> Tile:
        at = atlas.where(world, id)
        ground = terrain.land(seed, at), terrain.has_road(seed, at), charts.sign(seed, at)
        return Tile(at, *ground, numbers.get(id), id == here)

    def landmark(id: str) -> str:
        place = say("book.landmark", it=Named(id), kind=any_of(world.things[id].kind))
        return capital(voice.render(_marked(table, id, place, here)))

    name = capital(voice.render(table.content.trait_name(realm, ids[0])))
    return Chart(name, list(map(tile, ids)), list(map(landmark, listed)))


def _marked(table: Table, id: str, place: Message, here: str | None) -> Message:
    if id == here:
        return say("book.here", place=place)
    return place if table.world.is_(id, T.VISITED) else say("book.unvisited", place=place)


def places(table: Table, voice: Voice) -> list[str]:
    """The written places that were visited, with the ways that the hero knows from each."""
    world, found = table.world, []
    for id in table.content.opening:
        if id not in world.things or not world.is_(id, T.VISITED) or world.value(id, T.HEX):
            continue
        ways = tuple(
            say("place.exit", direction=(say(f"direction.{direction}"),), it=Named(way))
            for direction, way in world.exits(id).items()
            if not world.is_(way, T.CONCEALED)
        )
        if ways or id == world.here or not table.content.story.atlas:
            name = _marked(table, id, say("name", name=Named(id)), world.here)
            line = say("book.place", place=name, ways=ways) if ways else name
            found.append(capital(voice.render(line)))
    return found
