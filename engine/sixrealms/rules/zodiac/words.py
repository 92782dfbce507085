"""Finding the Zodiac's own words in what a player types, and naming its messages."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language.forms import lemmas
from sixrealms.language.words import fold, language_of, plain_words
from sixrealms.world.message import Argument, Message

_WIDEST_GAP = 4  # words


def word(key: str, /, **args: Argument) -> Message:
    return Message(f"zodiac.{key}", args)


@cache
def grammar(lang: str) -> Any:
    return read_table(GRAMMAR / lang / "zodiac.yaml")


@dataclass(frozen=True, slots=True)
class Found:
    id: str
    at: tuple[int, ...]  # the words that it took


class Index:
    """Phrases, in any form of their words."""

    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        self._by_start: dict[str, list[tuple[str, list[frozenset[str]]]]] = {}
        for id, each in phrases.items():
            for phrase in each:
                forms = [frozenset() if x == "*" else lemmas(x) for x in phrase.split()]
                for start in forms[0]:
                    self._by_start.setdefault(start, []).append((id, forms))

    def every(self, words: Sequence[str]) -> list[Found]:
        """From the left, the longest that fits at each place."""
        typed, found = [lemmas(each) for each in words], list[Found]()
        for at, forms in enumerate(typed):
            if found and at in found[-1].at:
                continue
            options = (x for form in sorted(forms) for x in self._by_start.get(form, ()))
            fits = [Found(id, x) for id, phrase in options if (x := _fit(phrase, typed, at))]
            found += sorted(fits, key=lambda each: -len(each.at))[:1]
        return found

    def ids(self, text: str) -> list[str]:
        return [each.id for each in self.every(plain_words(text))]


def _fit(phrase: list[frozenset[str]], typed: list[frozenset[str]], at: int) -> tuple[int, ...]:
    taken, gap = list[int](), 0
    for forms in phrase:
        if not forms:
            gap = _WIDEST_GAP
            continue
        ahead = range(at, min(at + gap + 1, len(typed)))
        place = next((n for n in ahead if not forms.isdisjoint(typed[n])), None)
        if place is None:
            return ()
        taken.append(place)
        at, gap = place + 1, 0
    return tuple(taken)


@cache
def section(lang: str, *path: str) -> Index:
    table = grammar(lang)
    for key in path:
        table = table[key]
    return Index(table if isinstance(table, dict) else {path[-1]: table})


@cache
def _some_names(lang: str, among: tuple[str, ...]) -> Index:
    return Index({id: grammar(lang)["names"].get(id, ()) for id in among})


def named(text: str, among: Iterable[str]) -> list[str]:
    """Which of these Signs, characteristics, Aspects and so on the text names."""
    return _some_names(language_of(text), tuple(among)).ids(text)


def counted(text: str, index: Index) -> list[str]:
    """`Taurus, Virgo 2` and `two rings of life`, with each as often as it is asked for."""
    lang, found = language_of(text), list[str]()
    for piece in text.split(","):
        words = plain_words(piece)
        numbers = [str(grammar(lang)["counts"].get(fold(each), each)) for each in words]
        leading = bool(numbers) and numbers[0].isdigit()
        for each in index.every(words):
            before = numbers[each.at[0] - 1] if each.at[0] else ""
            after = "".join(numbers[each.at[-1] + 1 : each.at[-1] + 2])
            spelt = before != words[each.at[0] - 1] if each.at[0] else False
            number = before if leading or spelt else after
            found += [each.id] * (int(number) if number in tuple("123456789") else 1)
    return found
