"""Reading a line with the words that this scene and this rule system supply."""

from functools import cache, partial

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.queries import story_facts
from sixrealms.gm.table import Table
from sixrealms.gm.time import walking
from sixrealms.language import reader
from sixrealms.language.glossary import Glossary
from sixrealms.language.moves import Declaration, Phrase
from sixrealms.language.words import fold, language_of
from sixrealms.world import tags as T


def read(table: Table, memory: Memory, line: str) -> Declaration:
    world, content = table.world, table.content

    @cache
    def finder(lang: str) -> Finder:
        return Finder(table, lang)

    def named(word: str) -> list[str]:
        return finder(language_of(word)).named_by(word)

    def names_place(name: str) -> bool:
        return bool(finder(language_of(name)).landmark_called(name))

    def names_someone(words: str) -> bool:
        """One word of a name, or else all of it."""
        there = [x for x in named(words.split()[-1]) if world.is_(x, T.CREATURE)] if words else []
        names = (content.name(world.things[x]).get(language_of(words)) for x in there)
        return (
            any(x and fold(x.name) == fold(words) for x in names) if " " in words else bool(there)
        )

    def expected(word: str) -> str | None:
        moving = [*content.timing.schedules, *walking.walkers(world)]
        return next(iter(finder(language_of(word)).find(Phrase(word, word), moving, True)), None)

    own = {word: like for like, words in content.verbs.values() for word in words}
    glossary = Glossary(
        verbs={**own, **memory.learned},
        own_verbs=own.keys(),
        directions={id: each.words for id, each in content.directions.items()},
        offers=partial(story_facts.offers, table),
        hero=[fold(name) for name in world.fact("hero", {}).values()],
        names_someone=names_someone,
        expected=expected,
        names_thing=lambda word: bool(named(word)),
        names_place=names_place if content.story.atlas else None,
        mended=lambda word: finder(language_of(word)).slip_for(word),
        jargon=cache(partial(table.rules.jargon, world)),
        army=bool(world.related(world.here, T.WAGES)),
    )
    return reader.read(line, glossary)
