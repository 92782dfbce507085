"""Questions about the hero and the story, rather than about a thing in sight."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, charts, sky
from sixrealms.gm.queries import descriptions
from sixrealms.gm.story import hints
from sixrealms.gm.talk import shops
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Phrase
from sixrealms.world.days import DAY
from sixrealms.world.message import Named, say

_HOURS = ("morning", "day", "day", "evening", "night", "night")


def sort_of(words: list[str], lang: str) -> str | None:
    """The first sort of question that has an entry with all its words among these."""
    forms = set[str]().union(*map(lemmas, words))
    sorts = lexicon(lang).questions.items()
    return next((x for x, each in sorts if any(forms.issuperset(y.split()) for y in each)), None)


def answer(finder: Finder, words: list[str], about: str | None) -> bool:
    """`about` is a thing in sight that the question names. Returns whether it was answered."""
    table, world, sort = finder.table, finder.world, sort_of(words, finder.lang)
    if sort == "wares":
        kinds = set[str]().union(*map(finder.words.kinds_for, words))
        shops.wares(table, about if about and world.related(about, "sells") else None, kinds)
    elif sort == "purse":
        table.say("shop.purse", amount=shops.purse(table))
    elif sort == "health" and not about:
        table.say("heal.hero", health=descriptions.condition(table))
    elif sort == "pack":
        descriptions.inventory(table)
    elif sort == "sky" and table.content.story.atlas:
        hour = say(f"hour.{_HOURS[world.time % DAY * len(_HOURS) // DAY]}")
        hour = say("hour.night") if sky.is_night(world) else hour
        marks = descriptions.traits(table, world.here, sky.weather_here(table))
        table.say("answer.sky", day=sky.day(world), marks=(hour, *marks))
    elif sort == "whereabouts" and not about and _tell_way(finder, words):
        pass
    elif sort in ("way", "whereabouts") and not about and table.content.story.threads:
        hints.goals(table)
    else:
        return False
    return True


def _tell_way(finder: Finder, words: list[str]) -> bool:
    table, world = finder.table, finder.world
    for word in words[:0:-1] if atlas.overland(world, world.here) else ():
        if place := finder.on_the_map(Phrase(word, word)):
            table.say("hint.travel", "hint", it=Named(place), where=charts.bearing(table, place))
            return True
    return False
