"""Matching a line against an author's key phrases, such as `give|return ring`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language import gists
from sixrealms.language.forms import lemmas
from sixrealms.language.moves import Declaration
from sixrealms.language.words import fold, language_of, plain_words

_LIKE = 0.8
_LONGEST_ANSWER = 24  # words


@cache
def _words(lang: str) -> Mapping[str, list[str]]:
    table: Mapping[str, list[str]] = read_table(GRAMMAR / lang / "journeys.yaml")
    return table


@lru_cache(maxsize=4096)
def _slots(phrase: str) -> tuple[frozenset[str], ...]:
    """A word marked `+` counts twice."""
    slots = (x for slot in phrase.split() for x in [slot.lstrip("+")] * (1 + slot.startswith("+")))
    return tuple(frozenset(fold(slot).split("|")) for slot in slots)


def fit(phrases: Iterable[str], words: Sequence[str]) -> int:
    """The length of the longest phrase whose words are all there, in any order and any form."""
    forms = {form for word in words for form in (fold(word), *lemmas(word))}
    whole = (x for x in map(_slots, phrases) if not any(map(forms.isdisjoint, x)))
    return max(map(len, whole), default=0)


def words_in(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for text in texts for word in plain_words(text))


def as_phrase(line: str) -> str:
    """A line to type, as the phrase that only it fits."""
    return " ".join(plain_words(line))


def answer(typed: Declaration, options: Sequence[Sequence[str]]) -> int | None:
    """The one option that a line declares for. A question or a denial declares for none."""
    words, table = typed.words, _words(typed.lang)
    if "?" in typed.text or not 0 < len(words) <= _LONGEST_ANSWER:
        return None
    if fold(words[0]) in table["inquiring"]:
        return None

    def score(phrases: Sequence[str], said: Sequence[str]) -> int:
        denials = [word for word in said if fold(word) in table["denials"]]
        own = (x for x in phrases if language_of(x) == typed.lang)
        return fit((x for x in own if all(fit(x.split(), [no]) for no in denials)), said)

    # A denial reaches only to the next comma: `we build, and give nobody up`.
    clauses = [words, *map(plain_words, typed.text.split(","))]
    scores = [max(score(phrases, said) for said in clauses) for phrases in options]
    if not any(scores) and not any(fold(word) in table["denials"] for word in words):
        scores = [_likeness(phrases, words, typed.lang) for phrases in options]
    best = max(scores, default=0)
    return scores.index(best) if best and scores.count(best) == 1 else None


def _likeness(phrases: Sequence[str], words: Sequence[str], lang: str) -> int:
    """Whether the line has all of some phrase of two words or more, in those words or like ones."""
    said = gists.Bag(words)
    slots = (
        [x for x in _slots(each) if not all(map(gists.is_empty, x))]
        for each in phrases
        if language_of(each) == lang
    )
    whole = (
        x
        for x in slots
        if len(x) > 1 and all(any(said.likeness(word) >= _LIKE for word in slot) for slot in x)
    )
    return max(map(len, whole), default=0)


def number(typed: Declaration) -> int | None:
    """Of a line that is only a number."""
    text = typed.text.strip(".) ")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 3 else None
