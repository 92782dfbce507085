"""Matching the patterns of a language's YAML files against a run of words."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate
from typing import Any, TypeVar, cast

from sixrealms.cache import kept
from sixrealms.data import GRAMMAR, read_table
from sixrealms.language import screening
from sixrealms.language.words import Word

F = TypeVar("F", bound=Callable[..., Any])

_memos: list[Any] = []


def by_text(work: F) -> F:
    """Keeps what is worked out from a line's words, which its readings mostly have in common."""
    _memos.append(memo := lru_cache(maxsize=512)(work))
    return cast("F", memo)


def forget() -> None:
    for memo in _memos:
        memo.cache_clear()


@cache
def table(lang: str) -> Any:
    names = ("moves", "talk", "chat", "judging")
    files = (read_table(GRAMMAR / lang / f"{name}.yaml") for name in names)
    return {key: value for each in files for key, value in each.items()}


def _source(lang: str, section: str, name: str) -> str:
    either = "|".join(table(lang)[section][name]).replace(
        "$", "(?= $)"
    )  # every word ends in a space
    either = either.replace("~", r"\w*").replace(" … ", r" (?:\S+ ){0,4}")
    return either.replace("%", table(lang)["verb_ending"])


@cache
def _compiled(lang: str, section: str, name: str, last: bool = False) -> re.Pattern[str]:
    """A match starts and ends between words. One that is only a look ahead takes no word."""
    end = " ?$" if last else "(?: |(?<![^ ]))"
    return re.compile(f"(?<![^ ])(?:{_source(lang, section, name)}){end}")


@cache
def _screen(lang: str, section: str) -> tuple[list[str], Callable[[str], tuple[int, ...]]]:
    """A section's names, and the places among them of those that a word may help to match."""
    sources = {name: _source(lang, section, name) for name in table(lang)[section]}
    cues = kept(("cues", *sources.values()), lambda: screening.index(sources))
    return list(sources), lru_cache(maxsize=1024)(partial(screening.cued_by, cues=cues))


def _likely(text: str, lang: str, section: str) -> list[str]:
    """The entries that may fit, in the section's order."""
    names, cued_by = _screen(lang, section)
    return [names[at] for at in sorted(set[int]().union(*map(cued_by, text.split(" "))))]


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


@by_text
def _matches(text: str, lang: str, section: str) -> list[tuple[str, re.Match[str]]]:
    names = _likely(text, lang, section)
    return [(x, found) for x in names if (found := _compiled(lang, section, x).search(text))]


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
        texts = [self._text] * (1 + reported)
        for pattern, direct in table(self.lang)["as_said"] if reported else ():
            texts[1] = re.sub(f"(?<![^ ])(?:{pattern})(?= )", direct, texts[1])
        names = _likely(" ".join(texts), self.lang, section)
        fits = (x for x in names if any(map(_compiled(self.lang, section, x).search, texts)))
        return next(fits, "")

    def sorts(self, section: str) -> dict[str, range]:
        """Each entry of a section that fits somewhere, in the section's order."""
        spans = ((name, self._span(x)) for name, x in _matches(self._text, self.lang, section))
        return {name: span for name, span in spans if span}
