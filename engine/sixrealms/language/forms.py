"""Word forms, in whichever language the word is written."""

from functools import lru_cache

from sixrealms.language.interface import language_for
from sixrealms.language.moves import Phrase
from sixrealms.language.words import fold


@lru_cache(maxsize=8192)
def lemmas(word: str) -> frozenset[str]:
    return language_for(word).lemmas(fold(word))


@lru_cache(maxsize=8192)
def noun_forms(word: str) -> frozenset[str]:
    """As `lemmas`, but `locked` is no form of the noun `lock`."""
    return language_for(word).noun_forms(fold(word))


@lru_cache(maxsize=8192)
def is_real(word: str) -> bool:
    return language_for(word).is_real(fold(word))


@lru_cache(maxsize=8192)
def is_lifeless(noun: str) -> bool:
    return language_for(noun).is_lifeless(fold(noun))


@lru_cache(maxsize=4096)
def head_of(name: str) -> int:
    """Which word of a name is its noun: `flask of oil`, `дубовая дверь`."""
    return language_for(name).head_of([fold(word) for word in name.split()])


def is_diminutive(word: str, plain: str) -> bool:
    """`соломинкой` is a form of a diminutive of `солома`."""
    return language_for(word).is_diminutive(fold(word), plain)


def among(phrase: Phrase, words: frozenset[str]) -> bool:
    return not words.isdisjoint(lemmas(phrase.head))
