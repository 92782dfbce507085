"""Names of the story whose bearers aren't here. Asked for or reached for, they are placed."""

from collections.abc import Iterable

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, charts
from sixrealms.gm.story import notebook
from sixrealms.gm.table import Table
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.message import Message, Named, say


def placed(finder: Finder, words: Iterable[str]) -> Message | None:
    """By the first entry of the table `whereabouts` that fits; or else by the map."""
    table, world = finder.table, finder.world
    entries = table.content.story.tables.get("whereabouts", ())
    named = notebook.cast_named(finder, words) if entries else []
    near = finder.within_reach()
    unmasked = {name for x in near for name in world.related(x, T.KNOWN_AS)}
    for thing in (x for x in named if not table.in_sight(x) and x not in unmasked):
        for entry in entries:
            if (found := entry.condition.first(Scene(world), {"topic": thing})) is not None:
                return entry.outcome.say.first(table.scene, found)
        if message := _by_the_map(table, thing):
            return message
    return None


def introduced(finder: Finder, words: Iterable[str]) -> list[Message]:
    """Who they are, by the first entry of the table `who` that fits; and then where."""
    table, world = finder.table, finder.world
    for thing in notebook.cast_named(finder, words):
        for entry in table.content.story.tables.get("who", ()):
            if (found := entry.condition.first(Scene(world), {"topic": thing})) is not None:
                told = entry.outcome.say.first(table.scene, found), _bearing(table, thing)
                return [x for x in told if x]
    return []


def _bearing(table: Table, thing: str) -> Message | None:
    world, place = table.world, table.world.place_of(thing)
    there, ours = atlas.overland(world, place), atlas.overland(world, world.here)
    if not there or not ours or there == ours or not world.is_(there, T.CHARTED):
        return None
    if atlas.realm_of(table, there) != atlas.realm_of(table, ours):
        return None
    return say(
        "absent.far", it=Named(thing), place=Named(there), where=charts.bearing(table, there)
    )


def _by_the_map(table: Table, thing: str) -> Message | None:
    """Only of what is in a place that the hero has been to, in this realm."""
    world, place = table.world, table.world.place_of(thing)
    if place in (thing, world.here) or not world.is_(place, T.VISITED):
        return None
    there, ours = atlas.overland(world, place), atlas.overland(world, world.here)
    if not there or not ours or atlas.realm_of(table, there) != atlas.realm_of(table, ours):
        return None
    key = "absent.near" if there == ours else "absent.far"
    return say(key, it=Named(thing), place=Named(place), where=charts.bearing(table, there))
