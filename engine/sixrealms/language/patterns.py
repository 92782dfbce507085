"""Matching the patterns of a language's YAML files against a run of words."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language.words import Word


@cache
def table(lang: str) -> Any:
    names = ("moves", "talk", "chat", "judging")
    files = (read_table(GRAMMAR / lang / f"{name}.yaml") for name in names)
    return {key: value for each in files for key, value in each.items()}


@cache
def _compiled(lang: str, section: str, name: str, last: bool = False) -> re.Pattern[str]:
    """A match starts and ends between words. One that is only a look ahead takes no word."""
    either = "|".join(table(lang)[section][name]).replace(
        "$", "(?= $)"
    )  # every word ends in a space
    either = either.replace("~", r"\w*").replace(" … ", r" (?:\S+ ){0,4}")
    either = either.replace("%", table(lang)["verb_ending"])
    end = " ?$" if last else "(?: |(?<![^ ]))"
    return re.compile(f"(?<![^ ])(?:{either}){end}")


@lru_cache(maxsize=4096)
def _spelt(key: str, lang: str) -> str:
    words = table(lang)
    if key in words["spelt"]:
        return str(words["spelt"][key])
    for ending, whole in words["endings"].items():
        stem = key.removesuffix(ending)
        if stem != key and (ending != "'s" or stem in words["before_is"]):
            return f"{stem} {whole}"
    return key or '"'


@lru_cache(maxsize=512)  # the readings of a line have most of their words in common
def _matches(text: str, lang: str, section: str) -> list[tuple[str, re.Match[str]]]:
    names = table(lang)[section]
    return [(x, found) for x in names if (found := _compiled(lang, section, x).search(text))]


def forget() -> None:
    _matches.cache_clear()


class Run:
    """Words in a row. Positions are of words; a match that ends inside `I'd` takes all of it."""

    def __init__(self, words: Sequence[Word], lang: str) -> None:
        self.words, self.lang = words, lang
        spelt = [_spelt(word.key, lang) + " " for word in words]
        self._text, self._starts = "".join(spelt), [0, *accumulate(map(len, spelt))]

    def _span(self, found: re.Match[str] | None) -> range | None:
        return found and range(*(bisect_left(self._starts, at) for at in found.span()))

    def opens(self, name: str, at: int = 0) -> int | None:
        """Where the pattern ends, if it starts at `at`."""
        found = self._span(
            _compiled(self.lang, "patterns", name).match(self._text, self._starts[at])
        )
        return None if found is None else found.stop

    def has(self, name: str, at: int = 0) -> range | None:
        pattern = _compiled(self.lang, "patterns", name)
        return self._span(pattern.search(self._text, self._starts[min(at, len(self.words))]))

    def ends(self, name: str, section: str = "patterns") -> range | None:
        return self._span(_compiled(self.lang, section, name, True).search(self._text))

    def is_all(self, name: str, at: int = 0) -> bool:
        pattern = _compiled(self.lang, "patterns", name, True)
        return bool(pattern.match(self._text, self._starts[at]))

    def past_fillers(self, at: int = 0) -> int:
        while at < len(self.words) and (end := self.opens("filler", at)):
            at = end
        return at

    def first(self, section: str, reported: bool = False) -> str:
        """The first entry that fits somewhere. Reported words are also tried as they were said."""
        names, texts = table(self.lang)[section], [self._text] * (1 + reported)
        for pattern, direct in table(self.lang)["as_said"] if reported else ():
            texts[1] = re.sub(f"(?<![^ ])(?:{pattern})(?= )", direct, texts[1])
        fits = (x for x in names if any(map(_compiled(self.lang, section, x).search, texts)))
        return next(fits, "")

    def sorts(self, section: str) -> dict[str, range]:
        """Each entry of a section that fits somewhere, in the section's order."""
        spans = ((name, self._span(x)) for name, x in _matches(self._text, self.lang, section))
        return {name: span for name, span in spans if span}
