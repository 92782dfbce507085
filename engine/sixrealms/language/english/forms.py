"""English word forms, from the rules of spelling and the dictionary."""

from bisect import bisect_left
from functools import cache, lru_cache

from sixrealms.data import GRAMMAR
from sixrealms.language.lexicon import lexicon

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
