"""What a hero's own words have to do with."""

from collections.abc import Iterable
from functools import lru_cache

from sixrealms.language.forms import lemmas
from sixrealms.language.interface import language
from sixrealms.language.lives.wordbook import book, exact, keys_of, shared, table, words_of
from sixrealms.language.words import fold, language_of
from sixrealms.structs import dataclass


@dataclass(frozen=True)
class Interest:
    word: str
    things: frozenset[str]  # traits, kinds and materials
    places: frozenset[str]
    field: str  # its entry in interests.yaml, if it has one

    def is_among(self, words: Iterable[str]) -> bool:
        """Only its own language's are looked up, so that the other's dictionary stays shut."""
        lang, own = language_of(self.word), lemmas(self.word)
        return any(not own.isdisjoint(lemmas(x)) for x in words if language_of(x) == lang)

    def is_in_a_name(self, names: Iterable[str]) -> bool:
        return self.is_among(key for name in names for key in keys_of(name)[-2:])


@lru_cache(maxsize=256)
def of(word: str) -> Interest:
    found = shared(language_of(word), "interests", "interests").at([fold(word)], 0)
    entry = table("interests")["interests"][found.id] if found else {}
    things, places = (frozenset(entry.get(x, ())) for x in ("things", "places"))
    return Interest(word, things, places, found.id if found else "")


@lru_cache(maxsize=64)
def nouns_in(text: str) -> tuple[str, ...]:
    """The words of a note or a fear that could bear on something."""
    lang = language_of(text)
    syntax, listed = language(lang).telling, shared(lang, "interests", "interests")
    idle = exact(lang, "small") | exact(lang, "prepositions") | exact(lang, "filler")
    return tuple(
        word.text
        for word in words_of(text)
        if word.key not in idle and not any(book(lang, x).has(word.key) for x in ("anyone", "ages"))
        if listed.has(word.key) or syntax.is_noun(word.key)
    )
