"""Words that would finish a part-typed line."""

import re
from dataclasses import dataclass

from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import fold, plain_words
from sixrealms.session.campaign import Campaign
from sixrealms.world import tags as T
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_JOINING = ("the", "and", "with")


@dataclass(frozen=True)
class Completion:
    word: str
    start: int  # the word replaces the text from here on


def of(campaign: Campaign, text: str) -> tuple[Completion, ...]:
    """The names of what is in sight; at the start of a line, commands and common verbs too."""
    voice, typed = campaign.narrator.voice, re.split(r"[^\w-]", text)[-1]
    words, start = lexicon(voice.lang).table, len(text) - len(typed)
    names = map(campaign.name_of, _known_here(campaign.table.world))
    found = [x for name in names for x in plain_words(name) if len(x) > 2 and x not in _JOINING]
    found += [spellings[0] for spellings in words["directions"].values()]
    if not text[:start].strip():
        found += [spellings[0] for spellings in lexicon(voice.lang).spellings.values()]
        found += voice.phrases["verbs"].split()
    begun = fold(typed)
    return tuple(Completion(x, start) for x in sorted(set(found)) if fold(x).startswith(begun))


def _known_here(world: World) -> list[str]:
    """The place behind a door has no name for the hero until it has been visited."""
    seen = [thing for thing in world.around(known=True) if thing != HERO]
    ways = [way for way in world.exits().values() if not world.is_(way, T.CONCEALED)]
    beyond = [place for place in map(world.beyond, seen) if place and world.is_(place, T.VISITED)]
    return [world.here, *seen, *ways, *beyond]
