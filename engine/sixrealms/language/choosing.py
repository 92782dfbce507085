"""Matching a few typed words against named options, and against the cue words."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from sixrealms.language.forms import is_real, lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.spelling import nearest
from sixrealms.language.words import fold, language_of, plain_words


def _words(text: str) -> list[str]:
    return plain_words(fold(text).replace("-", " "))


def best_named(answer: str, names: Mapping[str, Sequence[str]]) -> str | None:
    """An option by its number, or the one with a name that shares most with the answer."""
    typed, options, lang = _words(answer), list(names), language_of(answer)
    if len(typed) == 1 and typed[0].isascii() and typed[0].isdigit() and len(typed[0]) < 4:
        return options[int(typed[0]) - 1] if 0 < int(typed[0]) <= len(options) else None
    spelt = {
        x: [_words(name) for name in (x, *names[x]) if language_of(name) == lang] for x in options
    }
    known = sorted({word for each in spelt.values() for name in each for word in name})
    typed = [word if is_real(word) else nearest(word, known) or word for word in typed]
    forms = set[str]().union(*map(lemmas, typed))

    def score(name: list[str]) -> tuple[int, float]:
        shared = sum(
            (len(word) > 2 or len(name) == 1) and not forms.isdisjoint(lemmas(word))
            for word in name
        )
        return shared, shared / max(len(name), 1)

    scores = {option: max(map(score, spelt[option]), default=(0, 0.0)) for option in options}
    best = max(options, key=scores.__getitem__, default=None)
    return best if best and scores[best][0] else None


@cache
def _cues(lang: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for cue, words in lexicon(lang).cues.items():
        for word in words:
            found.setdefault(fold(word), []).append(cue)
    return found


def cues_among(words: Iterable[str], lang: str) -> list[tuple[str, str]]:
    """Each cue among these words, with the word that gave it."""
    table = _cues(lang)
    return [(cue, x) for x in words for form in sorted(lemmas(x)) for cue in table.get(form, ())]
