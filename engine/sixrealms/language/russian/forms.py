"""Russian word forms, from pymorphy3, which is slow to load and so waits until it is needed."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from sixrealms.language.words import language_of


@cache
def morphology() -> Any:
    import pymorphy3
    import pymorphy3_dicts_ru

    # Left to itself, it looks for its dictionary through every installed package.
    return pymorphy3.MorphAnalyzer(pymorphy3_dicts_ru.get_path(), "ru")


@lru_cache(maxsize=4096)
def russian_parses(word: str) -> tuple[Any, ...]:
    """Every parse. The likeliest is often wrong where a game cares: мечу, лечу, рублю."""
    if language_of(word) != "ru" or not word.replace("-", "").isalpha():
        return ()
    try:
        return tuple(morphology().parse(word))
    except ValueError:  # a letter that Unicode has no name for
        return ()


def noun_at(keys: Sequence[str]) -> int:
    """Which word of a name is its noun."""
    for at, word in enumerate(keys[:-1]):
        parses = russian_parses(word)
        owning = not at and any({"Poss", "nomn"} in p.tag for p in parses)  # `Митина миска`
        if not owning and not any(p.tag.POS in ("ADJF", "PRTF") for p in parses[:3]):
            return at
        if not any("nomn" in parse.tag for parse in russian_parses(keys[at + 1])):
            return at  # an adjective used as a noun: `часовой у ворот`
    return len(keys) - 1
