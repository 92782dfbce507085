"""Word forms: from a typed word to its dictionary forms, in either language."""

from bisect import bisect_left
from functools import cache, lru_cache
from typing import Any

from sixrealms.data import GRAMMAR
from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import fold, language_of

_ENDINGS = (
    ("ies", "y"), ("ied", "y"), ("s", ""), ("es", ""),
    ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
)  # fmt: skip


@lru_cache(maxsize=8192)
def english_stems(word: str) -> tuple[str, ...]:
    """The word itself, then all that it could be a form of."""
    stems = [word]
    if irregular := lexicon("en").table["irregular"].get(word):
        stems.append(irregular)
    for ending, plain in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem + plain) > 1 and not word.endswith("ss"):
            stems.append(stem + plain)
            if not plain and ending[-1] != "s" and len(stem) > 2 and stem[-1] == stem[-2]:
                stems.append(stem[:-1])
    return tuple(stems)


@cache
def _dictionary() -> bytes:
    """Searched as it is: its lines as strings would take six times the memory."""
    return (GRAMMAR / "en" / "dictionary.txt").read_bytes()


def _entry(word: str) -> list[str]:
    text, wanted = _dictionary(), f"{word}\t".encode(errors="replace")

    def line_at(at: int) -> bytes:
        return text[text.rfind(b"\n", 0, at) + 1 : text.find(b"\n", at)]

    at = bisect_left(range(len(text)), wanted, key=line_at)
    line = line_at(at)
    return line.decode().rstrip("\r").split("\t")[1:] if line.startswith(wanted) else []


@lru_cache(maxsize=8192)
def english_classes(word: str) -> str:
    """Noun, verb, adjective, adverb as `nvar`, commonest first; empty if it is no word.

    A noun may also be `e` (an act or event), `p` (a person), `c` (a creature) or `t` (lifeless).
    """
    classes = ""
    for stem in english_stems(word):
        found = "".join(_entry(stem)[:1])
        plural = word.endswith("s") and len(stem) > 2  # `aks` is a slip, not two of `AK`
        allowed = "nvarepct" if stem == word else "nvepct" if plural else "v"
        classes += "".join(kind for kind in found if kind in allowed and kind not in classes)
    return classes


def english_guess(word: str) -> tuple[str, str] | None:
    """A rare verb's dictionary form, and the sense that its synonyms have."""
    for stem in english_stems(word):
        if len(entry := _entry(stem)) > 1:
            return stem, entry[1]
    return None


@cache
def morphology() -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer()


@lru_cache(maxsize=4096)
def russian_parses(word: str) -> tuple[Any, ...]:
    """Every parse. The likeliest is often wrong where a game cares: мечу, лечу, рублю."""
    if language_of(word) != "ru" or not word.replace("-", "").isalpha():
        return ()
    try:
        return tuple(morphology().parse(word))
    except ValueError:  # a letter that Unicode has no name for
        return ()


@lru_cache(maxsize=8192)
def lemmas(word: str) -> frozenset[str]:
    key = fold(word)
    if language_of(key) == "en":
        return frozenset(english_stems(key.removesuffix("'s")))
    return frozenset([key, *(fold(parse.normal_form) for parse in russian_parses(key))])


@lru_cache(maxsize=8192)
def is_real(word: str) -> bool:
    key = fold(word)
    if language_of(key) == "en":
        return bool(english_classes(key))
    return any(parse.is_known for parse in russian_parses(key))


@lru_cache(maxsize=4096)
def head_of(name: str) -> int:
    """Which word of a name is its noun: `flask of oil`, `дубовая дверь`."""
    words = [fold(word) for word in name.split()]
    if language_of(name) == "en":
        links = [at for at, word in enumerate(words) if at and word in ("of", "with", "and", "the")]
        return (links[0] if links else len(words)) - 1
    for at, word in enumerate(words[:-1]):
        parses = russian_parses(word)
        owning = not at and any({"Poss", "nomn"} in p.tag for p in parses)  # `Митина миска`
        if not owning and not any(p.tag.POS in ("ADJF", "PRTF") for p in parses[:3]):
            return at
        if not any("nomn" in parse.tag for parse in russian_parses(words[at + 1])):
            return at  # an adjective used as a noun: `часовой у ворот`
    return len(words) - 1


def is_diminutive(word: str, plain: str) -> bool:
    """`соломинкой` is a form of a diminutive of `солома`."""
    stem = plain.rstrip("аяоеьыи")
    suffixes = lexicon("ru").table["diminutives"] if language_of(word) == "ru" else ()
    return len(stem) > 2 and any(stem + suffix in lemmas(word) for suffix in suffixes)


@lru_cache(maxsize=8192)
def noun_forms(word: str) -> frozenset[str]:
    """As `lemmas`, but `locked` is no form of the noun `lock`."""
    key = fold(word)
    return frozenset([key]) if key.endswith(("ed", "ing")) else lemmas(word)


@lru_cache(maxsize=8192)
def is_lifeless(noun: str) -> bool:
    key = fold(noun)
    if language_of(key) == "en":
        return "t" in english_classes(key)
    parses = [parse for parse in russian_parses(key) if parse.tag.POS == "NOUN"]
    return bool(parses) and all(parse.is_known and "inan" in parse.tag for parse in parses)
