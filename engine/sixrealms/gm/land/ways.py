"""Setting out for a place, crossing to another realm, and losing the map."""

from sixrealms.gm.land import atlas, hexes, rooms
from sixrealms.gm.story import threads
from sixrealms.gm.table import Table
from sixrealms.gm.things import movement
from sixrealms.judge.attempt import Attempt
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.things import HERO

_FORGOTTEN = 4  # hexes round the hero


def set_out(table: Table, place: str, attempt: Attempt | None) -> None:
    """`travel here` goes east or west if that was said, and otherwise onward."""
    world = table.world
    if not atlas.overland(world, world.here):
        return
    goal = atlas.overland(world, place)
    if place != goal and place in rooms.familiar(table):
        movement.move(table, HERO, place)
        return
    if place == world.here:
        side = next((x for x in ("east", "west") if attempt and x in attempt.heading), None)
        # No hex lies due east, so the way zigzags.
        half = ("south", "north")[atlas.where(world, place)[0] % 2]
        goal = world.exits().get(half + side) if side else _onward(table)
    if goal and atlas.realm_of(table, goal) == atlas.realm_of(table, world.here):
        table.emit(Noted("bound-for", goal))
        table.errand = goal
    else:
        table.say("travel.where", "question")


def sought(table: Table) -> list[str | None]:
    """The hexes that the open threads point to."""
    world = table.world
    things = (x.at.find(world, {}) for x in threads.open_stages(table) if x.at)
    return [atlas.overland(world, world.place_of(thing)) for thing in things if thing]


def _onward(table: Table) -> str | None:
    """Where the hero was bound, or else where the story lies."""
    world = table.world
    goals = [world.fact("bound-for"), *sought(table)]
    return next((x for x in goals if x and x != atlas.overland(world, world.here)), None)


def cross(table: Table, realm: str) -> None:
    """The realms overlap, so the hero comes out on the same hex; from off the map, at home."""
    world = table.world
    if realm in table.content.story.atlas:
        at = atlas.where(world, world.here) if atlas.overland(world, world.here) else (0, 0)
        for fact in ("weather", "bound-for"):
            table.emit(Noted(fact, None))
        table.clear(HERO, T.ABROAD)
        movement.move(table, HERO, atlas.place(table, realm, at))


def tell_of(table: Table, place: str) -> None:
    """Put a place's hex on the hero's map, for good."""
    if id := atlas.overland(table.world, place):
        table.mark(id, T.SOUGHT)
        atlas.chart(table, id)


def forget(table: Table) -> None:
    """All but what is in sight, and what the story is about."""
    world = table.world
    if not atlas.overland(world, world.here):
        return
    realm, centre = atlas.realm_of(table, world.here), atlas.where(world, world.here)
    for at in hexes.within(centre, _FORGOTTEN):
        id = atlas.made(world, realm, at)
        if id and hexes.apart(at, centre) > 1 and not world.is_(id, T.SOUGHT):
            table.clear(id, T.CHARTED)
