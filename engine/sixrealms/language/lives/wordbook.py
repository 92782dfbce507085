"""Word lists for running prose about a hero, and finding their phrases in it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language.forms import lemmas
from sixrealms.language.glossary import Found
from sixrealms.language.words import Word, either, entry_words, fold, language_of

_WORD = re.compile(r"\w+(?:['’]\w+)*")
_WIDEST_GAP = 3  # words


def words_of(text: str, start: int = 0) -> list[Word]:
    """A hyphen parts two words: a `bell-founder` has to do with bells."""
    found = _WORD.finditer(text)
    return [Word(x.group(), start + x.start(), start + x.end(), fold(x.group())) for x in found]


def keys_of(text: str) -> list[str]:
    return [word.key for word in words_of(text)]


class Wordbook:
    """Phrases in dictionary form. `a|b` is either word, `=a` that form alone, and `*` a gap."""

    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        self._by_start: dict[str, list[tuple[str, list[frozenset[str]]]]] = {}
        for id, each in phrases.items():
            for phrase in each:
                parts = [*map(either, entry_words(phrase.replace("-", " ")))]
                for start in parts[0]:
                    self._by_start.setdefault(start, []).append((id, parts))

    @cached_property
    def singles(self) -> dict[str, str]:
        entries = self._by_start.items()
        return {start: id for start, each in entries for id, parts in each if len(parts) == 1}

    def all_at(self, keys: Sequence[str], at: int) -> list[Found]:
        if at >= len(keys):
            return []
        forms = sorted(_forms(keys[at]), key=lambda form: (form.lstrip("=") != keys[at], form))
        options = (x for form in forms for x in self._by_start.get(form, ()))
        return [Found(id, x) for id, parts in options if (x := _fit(parts, keys, at))]

    def at(self, keys: Sequence[str], at: int) -> Found | None:
        """The longest that starts here; of equals, the one that is spelt as typed."""
        return max(self.all_at(keys, at), key=lambda each: len(each.at), default=None)

    def every(self, keys: Sequence[str]) -> list[Found]:
        found, taken = list[Found](), set[int]()
        for at in range(len(keys)):
            if at not in taken and (each := self.at(keys, at)):
                found.append(each)
                taken.update(each.at)
        return found

    def first(self, keys: Sequence[str]) -> Found | None:
        return next(filter(None, (self.at(keys, at) for at in range(len(keys)))), None)

    def has(self, key: str) -> bool:
        return bool(self.at([key], 0))


@lru_cache(maxsize=4096)
def _forms(key: str) -> frozenset[str]:
    if not key:
        return frozenset()
    plain = table(f"{language_of(key)}/lives")["irregular"].get(key, key)
    return lemmas(key) | {key, f"={key}", plain}


def _fit(parts: list[frozenset[str]], keys: Sequence[str], at: int) -> tuple[int, ...]:
    taken, gap = list[int](), 0
    for part in parts:
        if "*" in part:
            gap = _WIDEST_GAP
            continue
        ahead = range(at, min(at + gap + 1, len(keys)))
        place = next((n for n in ahead if not part.isdisjoint(_forms(keys[n]))), None)
        if place is None:
            return ()
        taken.append(place)
        at, gap = place + 1, 0
    return tuple(taken)


@cache
def table(name: str) -> Any:
    return read_table(GRAMMAR / f"{name}.yaml")


@cache
def book(lang: str, name: str) -> Wordbook:
    """A section of the language's lives.yaml."""
    section = table(f"{lang}/lives")[name]
    return Wordbook(section if isinstance(section, dict) else {name: section})


@cache
def exact(lang: str, name: str) -> frozenset[str]:
    """A list of lives.yaml whose words count only as they are spelt."""
    return frozenset(map(fold, table(f"{lang}/lives")[name]))


@cache
def shared(lang: str, file: str, section: str, field: str = "") -> Wordbook:
    """A section of a file that has both languages' words side by side."""
    entries = table(file)[section].items()
    return Wordbook({id: (x.get(field, {}) if field else x).get(lang, ()) for id, x in entries})
