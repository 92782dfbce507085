"""The classes that a deed's verb belongs to, and the question that it is done to answer."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language import aims
from sixrealms.language.forms import lemmas
from sixrealms.language.interface import language
from sixrealms.language.moves import Whether
from sixrealms.language.words import fold

PAST = "past"  # a sort that the verb's form shows, and no sign


@cache
def _table(lang: str) -> Any:
    return read_table(GRAMMAR / lang / "deeds.yaml")


@cache
def _signs(lang: str) -> dict[str, list[aims.Pattern]]:
    table = _table(lang)
    return {
        sort: [aims.pattern(x, table["lists"]) for x in signs.split(";")]
        for sort, signs in table["sorts"].items()
    }


@lru_cache(maxsize=1024)
def _open_to(verb: frozenset[str], lang: str) -> list[tuple[str, aims.Pattern]]:
    return [(sort, x) for sort, signs in _signs(lang).items() for x in signs if x.allows(verb)]


def of(deed: aims.Wording, verb: str, lang: str) -> frozenset[str]:
    found = {sort for sort, sign in _open_to(deed.verb, lang) if sign.fit(deed)}
    return frozenset(found | ({PAST} if re.search(_table(lang)[PAST], fold(verb)) else set()))


def is_listed(word: str, name: str, lang: str) -> bool:
    return not {fold(word), *map(fold, lemmas(word))}.isdisjoint(_table(lang)[name])


def telling(words: Sequence[str], lang: str) -> tuple[str, ...]:
    """The words that say what is sought."""
    return tuple(x for x in words if len(x) > 2 and not is_listed(x, "fillers", lang))


def piece_of(name: str, like: str | None, lang: str) -> str:
    """`Piece of cheese`, from `some cheese`; `piece of bread`, from `loaf of bread`."""
    tongue = language(lang)
    stuff = (
        tongue.decline(name, like).forms.get("gen", name) if tongue.inflects else name.split()[-1]
    )
    return f"{_table(lang)['piece']} {stuff}"


def whether(words: Sequence[str], lang: str) -> Whether | None:
    """Of `to see if the stove is warm`, or «не тёплая ли печка»."""
    table, keys = _table(lang), [fold(x) for x in words]
    for at, key in enumerate(keys):
        if key in table["whether"]["before"]:
            clause = words[at + 1 :]
            copula = next((n for n, x in enumerate(clause) if fold(x) in table["copulas"]), None)
            state = () if copula is None else telling(clause[copula + 1 :], lang)
        elif key in table["whether"]["after"] and at:
            clause = [words[at - 1], *words[at + 1 :]]
            state = telling(clause[:1], lang) or telling(clause, lang)[-1:]
        else:
            continue
        exists = any(fold(x) in table["existing"] for x in clause[:2])
        named = len(state) == 1 and re.search(table["state"], fold(state[0]))
        return Whether(telling(clause, lang), state[0] if named else "", exists)
    return None
