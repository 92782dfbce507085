"""Numbers, shares and ordinals in a noun phrase."""

from collections.abc import Sequence

from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Amount
from sixrealms.language.patterns import table
from sixrealms.language.words import fold

_LONGEST_NUMBER = 9  # digits


def number_of(word: str, lang: str) -> int | None:
    if word.isascii() and word.isdigit():
        return int(word[:_LONGEST_NUMBER])
    numbers = table(lang)["numbers"]
    pieces = [
        next((numbers[x] for x in sorted(lemmas(y)) if x in numbers), 0) for y in word.split("-")
    ]
    return sum(map(int, pieces)) if all(pieces) else None


def amount_of(words: Sequence[str], lang: str) -> Amount | None:
    """`twenty five`, `two hundred`, `a few`, `half`; and `a`, where nothing else counts."""
    total = 0
    for number in filter(None, (number_of(word, lang) for word in words)):
        total = total * number if 0 < total < number else total + number
    if total:
        return Amount(total)
    shares = table(lang)["shares"]
    if share := next((shares[x] for word in words for x in lemmas(word) if x in shares), None):
        return Amount(share=share)
    return Amount(1) if any(fold(word) in table(lang)["singular"] for word in words) else None


def nth_of(words: Sequence[str], lang: str) -> int:
    forms = set[str]().union(*map(lemmas, words))
    return next((n for n, name in enumerate(lexicon(lang).ordinals, 1) if name in forms), 0)
