"""Names of the story whose bearers aren't here. Asked for or reached for, they are placed."""

from collections.abc import Iterable

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, charts
from sixrealms.gm.story import notebook
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.message import Message, Named, say


def placed(finder: Finder, words: Iterable[str]) -> Message | None:
    """By the first entry of the table `whereabouts` that fits; or else by the map."""
    table, world = finder.table, finder.world
    entries = table.content.story.tables.get("whereabouts", ())
    named = notebook.cast_named(finder, words) if entries else []
    for thing in (x for x in named if not table.in_sight(x)):
        for entry in entries:
            if (found := entry.condition.first(Scene(world), {"topic": thing})) is not None:
                return entry.outcome.say.first(table.scene, found)
        place = world.place_of(thing)
        hex = atlas.overland(world, place) if place in world.things else None
        ours = atlas.overland(world, world.here)
        if hex and ours and place != thing and place != world.here and world.is_(place, T.VISITED):
            if atlas.realm_of(table, hex) == atlas.realm_of(table, ours):
                where = charts.bearing(table, hex)
                key = "absent.near" if hex == ours else "absent.far"
                return say(key, it=Named(thing), place=Named(place), where=where)
    return None
