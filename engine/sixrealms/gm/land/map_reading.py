"""Studying a map, which gives the way to a place and never sets out for it."""

from itertools import islice

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, charts
from sixrealms.gm.story import notebook
from sixrealms.gm.table import Table
from sixrealms.language import purposes
from sixrealms.language.moves import Declaration
from sixrealms.world import tags as T
from sixrealms.world.message import Named, any_of

_DRAWN = 6  # places that a map adds to those known
_MAP = "map"  # the stock kind


def is_meant(table: Table, typed: Declaration) -> bool:
    """A map that the story has written is read like any other paper."""
    world = table.world
    if not atlas.overland(world, world.here) or not purposes.shown(
        typed.words, typed.lang, "studying"
    ):
        return False
    finder = Finder(table, typed.lang)
    named = [x for word in typed.words for x in finder.named_by(word)]
    papers = [x for x in named if world.is_(x, T.READABLE)]
    dealing = any(x.intent in ("trade", "give") for x in typed.readings[0].deeds)
    ours = all(world.things[x].kind == _MAP and x in world.carried() for x in papers)
    return ours and not dealing and not any(world.is_(x, T.PERSON) for x in named)


def study(table: Table, typed: Declaration) -> None:
    world = table.world
    has_one = any(world.things[x].kind == _MAP for x in world.carried())
    for place in islice(atlas.round_about(table), _DRAWN if has_one else 0):
        if not world.is_(place, T.CHARTED):
            atlas.chart(table, place)
    table.say("map.studied" if has_one else "map.recalled")
    known = [x for x in atlas.landmarks(table) if x != atlas.overland(world, world.here)]
    named = [x for x in notebook.cast_named(Finder(table, typed.lang), typed.words) if x in known]
    for place in named[:1]:
        return table.say("hint.travel", "hint", it=Named(place), where=charts.bearing(table, place))
    for number, place in enumerate(known[:_DRAWN], 1):
        kind, where = any_of(world.things[place].kind), charts.bearing(table, place)
        table.say("map.line", "list", number=number, it=Named(place), kind=kind, where=where)
    return None if known else table.say("map.blank")
