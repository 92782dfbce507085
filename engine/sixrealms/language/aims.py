"""Telling what an idea is for, by the signs in `LANG/aims.yaml`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, reduce
from operator import or_
from typing import Any

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language.forms import lemmas
from sixrealms.language.moves import Sign
from sixrealms.language.words import either, fold
from sixrealms.structs import dataclass

_SHORTEST_STEM = 3
_NONE = frozenset[str]()
# These are what they are, whatever is hoped of them.
_FIRM = (
    "arm-wrestle", "outdrink", "gamble", "outrun", "outwit", "chance", "piece", "dose", "sham",
)  # fmt: skip
# Purposes so broad that a deed with a sign of its own knows better.
_BROAD = ("probe", "screen", "fetch", "fasten", "pad", "leverage", "comfort", "oblige", "weaken")


@cache
def table(lang: str) -> Any:
    return read_table(GRAMMAR / lang / "aims.yaml")


def names() -> list[str]:
    """With those that no sign shows, and that the game master settles on."""
    return [*table("en")["aims"], "sway", "ready", "alter", "colour", "undo", "peer"]


@dataclass(frozen=True, slots=True)
class Wording:
    """Every way in which a sign might name a run of words, and its verb."""

    words: frozenset[str]
    verb: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Pattern:
    verb: frozenset[str]
    wanted: tuple[frozenset[str], ...]
    barred: frozenset[str]

    def allows(self, verb: frozenset[str]) -> bool:
        return not self.verb or not self.verb.isdisjoint(verb)

    def fit(self, wording: Wording) -> int:
        """How many terms it has, if all are there."""
        if self.verb and self.verb.isdisjoint(wording.verb):
            return 0
        if any(map(wording.words.isdisjoint, self.wanted)) or self.barred & wording.words:
            return 0
        return bool(self.verb) + len(self.wanted)


@lru_cache(maxsize=4096)
def _spellings(word: str) -> frozenset[str]:
    forms = {fold(word), *lemmas(word)}
    stems = {f"{x[:n]}*" for x in forms for n in range(_SHORTEST_STEM, len(x) + 1)}
    return frozenset(forms | stems)


def wording(words: Sequence[str], verbs: Iterable[str] = (), marks: Iterable[str] = ()) -> Wording:
    """`verbs` are the verb's forms, and `marks` are what else is known of the words."""
    found = set(marks).union(*map(_spellings, words))
    runs = set[str]()
    for at, word in enumerate(words[:-1]):
        after = {fold(words[at + 1]), *lemmas(words[at + 1])}
        pairs = {f"{x}_{y}" for x in (fold(word), *lemmas(word)) for y in after}
        runs |= pairs | {f"{x}_{fold(y)}" for x in pairs for y in words[at + 2 : at + 3]}
    opening = {x for x in runs for verb in verbs if x.startswith(f"{verb}_")}
    return Wording(frozenset(found | runs), frozenset(opening.union(*map(_spellings, verbs))))


def pattern(text: str, lists: Mapping[str, str]) -> Pattern:
    def choices(term: str) -> frozenset[str]:
        named = (lists[x[1:]] if x[0] == "@" else x for x in term.lstrip("^!").split("|"))
        return either("|".join(named))

    def joined(mark: str) -> frozenset[str]:
        marked = [choices(x) for x in terms if x[0] == mark]
        return reduce(or_, marked) if marked else _NONE

    terms = text.split()
    return Pattern(joined("^"), tuple(choices(x) for x in terms if x[0] not in "^!"), joined("!"))


@cache
def _patterns(signs: str, lang: str) -> list[Pattern]:
    return [pattern(x, table(lang)["lists"]) for x in signs.split(";") if x.strip()]


@lru_cache(maxsize=4096)
def _open_to(verb: frozenset[str], signs: str, lang: str) -> list[Pattern]:
    return [x for x in _patterns(signs, lang) if x.allows(verb)]


def _fit(signs: str, words: Wording, lang: str, denials: frozenset[str] = frozenset()) -> int:
    """Given `denials`, a sign counts only if it has one of them."""
    if not (patterns := _open_to(words.verb, signs, lang)):
        return 0
    heeded = (x for x in patterns if not denials or any(denials & term for term in x.wanted))
    return max((each.fit(words) for each in heeded), default=0)


@cache
def _cued(key: str, lang: str) -> dict[str, set[str]]:
    """For each word, the aims with a sign whose first term it would meet. No others can fit."""
    found: dict[str, set[str]] = {}
    for aim, entry in table(lang)["aims"].items():
        for each in _patterns(entry.get(key, ""), lang):
            for word in each.verb or next(iter(each.wanted), frozenset[str]()):
                found.setdefault(word, set()).add(aim)
    return found


def _best(key: str, words: Wording, lang: str) -> str:
    """The aim whose sign has most terms; of those, the first."""
    if not words.words:
        return ""
    # `So as not to trip` is the opposite of a trap.
    denials = words.words.intersection(table(lang)["denials"] if key == "purpose" else ())
    aims, cued = table(lang)["aims"], _cued(key, lang)
    likely = set[str]().union(*(cued.get(x, ()) for x in (*words.words, *words.verb)))
    signs = ((aim, aims[aim][key]) for aim in aims if aim in likely)
    fits = {aim: n for aim, each in signs if (n := _fit(each, words, lang, denials))}
    return max(fits, key=fits.__getitem__, default="")


def aim_of(deed: Wording, purpose: Wording, whole: Wording, lang: str) -> tuple[str, Sign]:
    done, hoped = _best("deed", deed, lang), _best("purpose", purpose, lang)
    if not done and whole is not deed:  # `pretend to faint` has no purpose, for all its `to`
        done = _best("deed", whole, lang)
        done = done if done in _FIRM or not hoped else ""
    if done:
        firm = done in _FIRM or (hoped in _BROAD and done != "fashion")
        return done if firm else hoped or done, Sign.DEED
    if hoped:
        return hoped, Sign.PURPOSE
    hinted = _best("maybe", deed, lang)
    return hinted, Sign.HINT if hinted else Sign.NONE


def named_by(words: Wording, lang: str) -> str:
    """The aim that a noun such as `the trap` stands for."""
    return _best("purpose", words, lang)


def needs(deed: Wording, lang: str) -> tuple[str, ...]:
    return tuple(x for x, signs in table(lang)["needs"].items() if _fit(signs, deed, lang))


def is_among(name: str, deed: Wording, lang: str) -> bool:
    """Whether it has one of the signs in `undoing`, or in `mild`."""
    return bool(_fit(table(lang)[name], deed, lang))
