"""Questions about the hero and the story, rather than about a thing in sight."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, charts, sky
from sixrealms.gm.queries import descriptions, story_facts
from sixrealms.gm.story import hints, threads
from sixrealms.gm.table import Table
from sixrealms.gm.talk import shops
from sixrealms.language.moves import Phrase, Query
from sixrealms.world import tags as T
from sixrealms.world.days import DAY
from sixrealms.world.message import Named, say

_HOURS = ("morning", "day", "day", "evening", "night", "night")


def answer(finder: Finder, query: Query, about: str | None) -> bool:
    """`about` is a thing in sight that the question names. Returns whether it was answered."""
    table, sort = finder.table, query.sort
    if sort == "wares":
        _tell_wares(finder, query, about)
    elif sort == "purse":
        table.say("shop.purse", amount=shops.purse(table))
    elif sort == "health" and not about:
        table.say("heal.hero", health=descriptions.condition(table))
    elif query.gist.has("deadline") and table.content.story.clocks:
        for clock in table.content.story.clocks:
            threads.show_clock(table, clock)
    elif query.gist.has("skills"):
        descriptions.sheet(table)
    elif query.gist.has("worth") and about:
        table.say(
            "worth" if (price := shops.price_of(table, about)) else "worth.none",
            it=Named(about),
            price=price,
        )
    elif sort == "pack":
        descriptions.inventory(table)
    elif sort == "sky" and table.content.story.atlas:
        _tell_sky(finder)
    elif sort == "sky" and query.gist.has("hour"):
        _tell_hour(table)
    elif sort == "where" and not about and _tell_way(finder, query.words):
        pass
    elif not about and _asks_for_the_goal(finder, query):
        hints.goals(table)
    else:
        return False
    return True


def _tell_hour(table: Table) -> None:
    """A story with no clock face may still have a countdown."""
    if story_facts.offers(table, "time"):
        story_facts.show_time(table)
        return
    table.say("time.unkept")
    for clock in table.content.story.clocks:
        threads.show_clock(table, clock)


def _tell_wares(finder: Finder, query: Query, about: str | None) -> None:
    kinds = set[str]().union(*map(finder.words.kinds_for, query.words))
    seller = about if about and finder.world.related(about, T.SELLS) else None
    shops.wares(finder.table, seller, kinds, briefly=not query.gist.has("fully"))


def _tell_sky(finder: Finder) -> None:
    table, world = finder.table, finder.world
    hour = say(f"hour.{_HOURS[world.time % DAY * len(_HOURS) // DAY]}")
    hour = say("hour.night") if sky.is_night(world) else hour
    marks = descriptions.traits(table, world.here, sky.weather_here(table))
    table.say("answer.sky", day=sky.day(world), marks=(hour, *marks))


def _asks_for_the_goal(finder: Finder, query: Query) -> bool:
    content, asks = finder.table.content, query.sort == "way" or query.gist.has("deadline")
    return asks and bool(content.story.threads or content.goal)


def _tell_way(finder: Finder, words: tuple[str, ...]) -> bool:
    table, world = finder.table, finder.world
    for word in words[:0:-1] if atlas.overland(world, world.here) else ():
        if place := finder.on_the_map(Phrase(word, word)):
            table.say("hint.travel", "hint", it=Named(place), where=charts.bearing(table, place))
            return True
    return False
