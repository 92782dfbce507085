"""Which of the options on offer a line means, by all that is known of each."""

from collections.abc import Sequence

from sixrealms.language import gists, musings
from sixrealms.language.forms import lemmas
from sixrealms.language.moves import Declaration
from sixrealms.language.words import fold, plain_words
from sixrealms.structs import dataclass

_LIKE = 0.8
_IN_NAME, _IN_WORDS, _IN_GLOSS = 2.0, 1.5, 1.0


@dataclass(frozen=True)
class Meaning:
    name: str
    words: tuple[str, ...] = ()  # other ways to say it
    gloss: tuple[str, ...] = ()  # what it would cost or bring about


@dataclass(frozen=True)
class Leaning:
    option: int
    weight: float  # of the words that bear on this option and on no other
    rival: float  # the same, for the next best
    named: bool  # the line has every word of its name
    led: bool  # it has the first, which for a deed is the verb
    doubtful: bool  # it denies or hedges something

    @property
    def is_clear(self) -> bool:
        return self.weight - self.rival >= _IN_NAME and self.weight >= 2 * self.rival


def _full(text: str) -> list[str]:
    return [x for x in plain_words(text) if not gists.is_empty(x)]


def of(typed: Declaration, options: Sequence[Meaning]) -> Leaning | None:
    """A word counts for the option that it fits best, by as much as it fits that one better."""
    words = list(dict.fromkeys(map(fold, _full(typed.text))))
    bags = [(gists.Bag([x.name]), gists.Bag(x.words), gists.Bag(x.gloss)) for x in options]
    said, weights = gists.Bag(words), [0.0] * len(options)
    for word in words if options else ():
        fits = [_fit(word, each) for each in bags]
        best, second = sorted([*fits, 0.0], reverse=True)[:2]
        weights[fits.index(best)] += best - second
    names = [_full(x.name) for x in options]
    named = [bool(x) and all(said.likeness(word) == 1 for word in x) for x in names]
    weights = [x + _IN_NAME * whole for x, whole in zip(weights, named, strict=True)]
    if not any(weights):
        return None
    best, second = sorted([*weights, 0.0], reverse=True)[:2]
    at, table = weights.index(best), musings.table(typed.lang)
    led = any(said.likeness(x) >= _LIKE for x in names[at][:1])
    doubts = {*table["denials"], *table["hedges"], *table["turns"]}
    doubtful = not doubts.isdisjoint(fold(x) for x in plain_words(typed.text))
    return Leaning(at, best, second, named[at], led, doubtful)


def _fit(word: str, bags: Sequence[gists.Bag]) -> float:
    likeness = (max(map(x.likeness, (word, *lemmas(word)))) for x in bags)
    worth = (_IN_NAME, _IN_WORDS, _IN_GLOSS)
    return max(x * each if x >= _LIKE else 0 for x, each in zip(likeness, worth, strict=True))


def asks(typed: Declaration) -> bool:
    """Whether it ends in a question, with its mark or without."""
    last = musings.sentences(typed.text)[-1:]
    openers = musings.table(typed.lang)["question_words"]
    return any(x.asks or x.plain.split()[0] in openers for x in last)
