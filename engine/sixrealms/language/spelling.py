"""Typos, and text typed in the wrong keyboard layout."""

from collections.abc import Callable, Collection

_LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"
_CYRILLIC = "йцукенгшщзхъфывапролджэячсмитьбюё"
_LAYOUTS = {"en": str.maketrans(_LATIN, _CYRILLIC), "ru": str.maketrans(_CYRILLIC, _LATIN)}
_REDUCED = str.maketrans("ое", "аи")


def other_layout(text: str, lang: str) -> str:
    return text.lower().translate(_LAYOUTS[lang])


def nearest(
    word: str, known: Collection[str], rank: Callable[[str], int] = lambda _: 0
) -> str | None:
    """The known word that `word` is most likely a slip for."""
    if len(word) < 3 or not word.isalpha():
        return None
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    # Unstressed о and а, е and и sound alike, so any number of those is one slip.
    alike = (other for other in known if len(other) == len(word) and other[0] == word[0])
    heard = word.translate(_REDUCED)
    if same := sorted(other for other in alike if other.translate(_REDUCED) == heard):
        return min(same, key=rank)
    slips = 1 if len(word) < 8 else 2
    found = process.extract(word, list(known), scorer=OSA.distance, score_cutoff=slips, limit=None)
    # In a three-letter word, one changed letter is another word rather than a slip.
    options = [
        (distance, sorted(other) != sorted(word), other[0] != word[0], rank(other), other)
        for other, distance, _ in found
        if len(word) > 3 or len(other) > 3 or sorted(other) == sorted(word)
    ]
    return min(options)[-1] if options else None
