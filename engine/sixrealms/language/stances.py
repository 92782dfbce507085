"""Which of several options a line declares for, leans to or speaks against.

Each clause is weighed alone, so that neither a denial nor a phrase reaches into the next.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from sixrealms.language import gists, keywords, musings
from sixrealms.language.forms import lemmas
from sixrealms.language.musings import Sentence
from sixrealms.language.words import fold, language_of, plain_words
from sixrealms.structs import dataclass, replace

_LIKE = 0.8
_LOOSE = 1.25  # what a phrase loses by being matched in meaning, and not in its own words
_CALL = 2  # words, at most, in a form of address
_BREAK = re.compile(r"[,;:—–]| - ")
_AT_STAKE, _ANY_DENIAL = "*", frozenset(["not", "не"])


@dataclass(frozen=True)
class Side:
    labels: tuple[str, ...]
    phrases: tuple[str, ...]
    senses: tuple[str, ...]  # keys of `senses` in sagas.yaml


@dataclass(frozen=True)
class Matter:
    """What the choice is about."""

    stake: frozenset[str]  # words for the thing at stake
    belongs: Callable[[str], bool]  # a word of the question, or the name of someone in it
    is_a_name: Callable[[str], bool]  # that someone here might be called by
    is_a_thing: Callable[[str], bool]  # a word for any thing at all
    is_foreign: Callable[[str], bool]  # a word for some other thing that is here


@dataclass(frozen=True)
class Stance:
    option: int
    sure: bool
    denied: bool = False  # the line only rules it out
    verbatim: bool = False  # it has the words of the option's own label


@dataclass(frozen=True)
class _Fit:
    option: int
    weight: float
    sure: bool
    denied: bool
    verbatim: bool


def denies(phrase: str) -> bool:
    return any(slot <= _ANY_DENIAL for slot in keywords.slots(phrase))


def of(said: Sequence[Sentence], lang: str, sides: Sequence[Side], matter: Matter) -> Stance | None:
    sentences = [x for x in said if not x.asks]
    for at, side in enumerate(sides):
        if [x.plain for x in sentences] in ([fold(label)] for label in side.labels):
            return Stance(at, True, verbatim=True)
    inquiring = musings.table(lang)["inquiring"]
    stated = (x for x in sentences if x.plain.split()[0] not in inquiring)
    fits = list[_Fit]()
    for words in (x for sentence in stated for x in _cut(sentence, lang, matter)):
        if (
            words and words[0] in musings.table(lang)["turns"]
        ):  # `I agree, but…` has agreed to nothing
            fits = [replace(x, sure=False) for x in fits]
        else:
            fits += _Clause(words, lang, matter).best(sides)
    return _weigh(fits, len(sides))


def _cut(sentence: Sentence, lang: str, matter: Matter) -> Iterator[list[str]]:
    """`Keep it, grandmother` is `you keep it`."""
    table = musings.table(lang)
    pieces = [[fold(x) for x in plain_words(piece)] for piece in _BREAK.split(sentence.text)]
    called = any(
        0 < len(x) <= _CALL and matter.is_a_name(x[-1]) for x in pieces[:: len(pieces) - 1 or 1]
    )
    for piece in pieces:
        for _, words in groupby(piece, table["joints"].__contains__):
            clause = list(words)
            bidden = called and len(pieces) > 1 and clause[:1] and clause[0] in table["bidding"]
            yield [table["you"], *clause] if bidden else clause


def _weigh(fits: list[_Fit], options: int) -> Stance | None:
    """A line with something for each of two options is asked about, and never guessed at."""
    against = {x.option for x in fits if x.denied and x.weight >= 1}
    backed = [x for x in fits if not x.denied and x.option not in against]
    if not backed:
        return _by_elimination(fits, against, options)
    best = max(backed, key=lambda x: (x.sure, x.weight))
    rivals = (x for x in backed if x.option != best.option and (x.sure or x.weight >= best.weight))
    verbatim = any(x.verbatim for x in backed if x.option == best.option)
    return Stance(best.option, best.sure and not any(rivals), verbatim=verbatim)


def _by_elimination(fits: list[_Fit], against: set[int], options: int) -> Stance | None:
    rest = set(range(options)) - against
    if not against or not any(x.sure for x in fits) or not all(x.denied for x in fits):
        return None
    return Stance(rest.pop(), False) if len(rest) == 1 else Stance(min(against), True, True)


class _Clause:
    def __init__(self, words: list[str], lang: str, matter: Matter) -> None:
        self.words, self.lang, self.matter, self.table = words, lang, matter, musings.table(lang)
        self.forms = [{x, x.partition("'")[0], *lemmas(x)} for x in words]
        self.denials = {at for at, x in enumerate(words) if x in self.table["denials"]}

    def best(self, sides: Sequence[Side]) -> list[_Fit]:
        """The longest phrase has the clause, or shares it if there is a tie."""
        found = (
            self._fit(at, x, x in side.labels)
            for at, side in enumerate(sides)
            for x in self._phrases(side)
        )
        fits = [x for x in found if x] if self.words else []
        top = max(((x.weight, not x.denied) for x in fits), default=None)
        return [x for x in fits if (x.weight, not x.denied) == top]

    def _phrases(self, side: Side) -> Iterator[str]:
        yield from (x for x in (*side.labels, *side.phrases) if language_of(x) == self.lang)
        yield from (x for sense in side.senses for x in self.table["senses"][sense])

    def _filling(self, slot: frozenset[str]) -> set[int]:
        if slot <= _ANY_DENIAL:
            return self.denials
        if _AT_STAKE in slot:
            its = {at for at, x in enumerate(self.words) if x in self.table["it"]}
            return its | {at for at, x in enumerate(self.forms) if x & self.matter.stake}
        return {at for at, forms in enumerate(self.forms) if forms & slot}

    def _alike(self, slot: frozenset[str]) -> set[int]:
        bag = gists.Bag(slot)
        return {at for at, x in enumerate(self.words) if _LIKE <= bag.likeness(x) < 1}

    def _left_over(self, used: set[int]) -> list[str]:
        """The words that mean something, and belong neither to the phrase nor to the matter."""
        rest = (x for at, x in enumerate(self.words) if at not in used and not gists.is_empty(x))
        return [x for x in rest if x not in self.table["fillers"] and not self.matter.belongs(x)]

    def _fit(self, option: int, phrase: str, is_label: bool) -> _Fit | None:
        slots, used, loose = keywords.slots(phrase), set[int](), 0
        said = set[int]()  # the words that fill a slot exactly, and not as the thing at stake
        for slot in slots:
            exact = self._filling(slot)
            loose += not exact
            if loose > 1 or not (filled := exact or self._alike(slot)):
                return None
            used |= filled
            said |= exact if _AT_STAKE not in slot else set()
        full = sum(_AT_STAKE in x or not all(map(gists.is_empty, x)) for x in set(slots))
        rest = self._left_over(used)
        if full < 2 and (any(map(self.matter.is_foreign, rest)) or len(rest) > 3 - 3 * loose):
            return None
        hedged = any(x in self.table["hedges"] for x in self.words)
        spare = 0 if loose or any(map(self.matter.is_a_thing, rest)) else len(slots) - 1
        sure = not hedged and len(rest) <= spare and (not loose or full > 1)
        verbatim = is_label and not loose
        sure = sure and (verbatim or not self._only_names(said))
        return _Fit(option, len(slots) - _LOOSE * loose, sure, bool(self.denials - used), verbatim)

    def _only_names(self, places: set[int]) -> bool:
        """Naming the thing at stake doesn't say what is to be done with it."""
        return all(self.forms[at] & self.matter.stake for at in places)
