"""The words that a scene and a rule system lend to the reader."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import field

from sixrealms.language.forms import lemmas
from sixrealms.language.moves import Listed
from sixrealms.language.words import plain_words
from sixrealms.structs import dataclass

_WIDEST_GAP = 4  # words


@dataclass(frozen=True, slots=True)
class Found:
    id: str
    at: tuple[int, ...]  # the words that it took


class Index:
    """Phrases, in any form of their words. In a phrase, a|b is either, and * a few other words."""

    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        self._by_start: dict[str, list[tuple[str, list[frozenset[str]]]]] = {}
        for id, each in phrases.items():
            for phrase in each:
                forms = [frozenset() if x == "*" else _either(x) for x in phrase.split()]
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


def _either(words: str) -> frozenset[str]:
    return frozenset().union(*map(lemmas, words.split("|")))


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


@dataclass(frozen=True)
class Powers:
    """Phrases that may declare a power."""

    index: Index
    # Given its id, what else the clause lists, and whether `use` stands before it.
    is_meant: Callable[[str, Listed, bool], bool] = lambda *_: True


@dataclass(frozen=True)
class Jargon:
    """A rule system's own words, in one language, as things stand."""

    commands: Index  # whole lines
    orders: Index  # commands that more words follow
    powers: Sequence[Powers]
    manners_of: Callable[[str], Mapping[str, str]]  # a power's, for the stock acts
    lists: Mapping[str, Index]  # what a power may be used with, or on
    named: Sequence[Index]  # those of them that name no thing in the scene
    manners: Sequence[Index]
    unbroken: Collection[str]  # powers whose words may have an `and` of their own
    small: Mapping[str, Collection[str]]  # its `users`, `joints`, `links` and `fillers`


@dataclass(frozen=True)
class Glossary:
    """With none of these, a line is read as if in an empty room."""

    verbs: Mapping[str, str] = field(default_factory=dict)  # lemmas, as `intent.method`
    own_verbs: Collection[str] = ()  # those of them that are the scenario's, which outrank commands
    directions: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the scenario's own
    offers: Callable[[str], bool] = lambda _: False  # a command that only some stories have
    hero: Collection[str] = ()  # names, folded
    names_someone: Callable[[str], bool] = lambda _: False  # who is here
    expected: Callable[[str], str | None] = lambda _: None  # someone who comes and goes
    names_thing: Callable[[str], bool] = lambda _: False
    names_place: Callable[[str], bool] | None = None  # by a whole name, on the map
    mended: Callable[[str], str | None] = lambda _: None  # a slip for something here
    jargon: Callable[[str], Jargon | None] = lambda _: None  # by language
    army: bool = False  # the hero leads one
