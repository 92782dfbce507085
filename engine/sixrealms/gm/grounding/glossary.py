"""Reading a line with the words that this scene and this rule system supply."""

from functools import cache, partial

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.language import reader
from sixrealms.language.glossary import Glossary
from sixrealms.language.moves import Declaration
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

    own = {word: like for like, words in content.verbs.values() for word in words}
    glossary = Glossary(
        verbs={**own, **memory.learned},
        hero=[fold(name) for name in world.fact("hero", {}).values()],
        names_someone=lambda word: any(world.is_(x, T.CREATURE) for x in named(word)),
        names_thing=lambda word: bool(named(word)),
        names_place=names_place if content.story.atlas else None,
        mended=lambda word: finder(language_of(word)).slip_for(word),
        jargon=cache(partial(table.rules.jargon, world)),
        army=bool(world.related(world.here, T.WAGES)),
    )
    return reader.read(line, glossary)
