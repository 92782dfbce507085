"""Matching a line against an author's key phrases, such as `give|return ring`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from sixrealms.language.forms import lemmas
from sixrealms.language.moves import Declaration
from sixrealms.language.words import fold, plain_words


@lru_cache(maxsize=4096)
def slots(phrase: str) -> tuple[frozenset[str], ...]:
    """A word marked `+` counts twice."""
    each = (x for slot in phrase.split() for x in [slot.lstrip("+")] * (1 + slot.startswith("+")))
    return tuple(frozenset(fold(slot).split("|")) for slot in each)


def fit(phrases: Iterable[str], words: Sequence[str]) -> int:
    """The length of the longest phrase whose words are all there, in any order and any form."""
    forms = {form for word in words for form in (fold(word), *lemmas(word))}
    whole = (x for x in map(slots, phrases) if not any(map(forms.isdisjoint, x)))
    return max(map(len, whole), default=0)


def words_in(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for text in texts for word in plain_words(text))


def as_phrase(line: str) -> str:
    """A line to type, as the phrase that only it fits."""
    return " ".join(plain_words(line))


def number(typed: Declaration) -> int | None:
    """Of a line that is only a number."""
    text = typed.text.strip(".) ")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 3 else None
