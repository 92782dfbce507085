"""What the dictionary and the word lists say of a word on its own."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from sixrealms.language.lexicon import Phrases, lexicon
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.words import fold

Parses = tuple[Any, ...]  # pymorphy's readings of one word, likeliest first
Cases = frozenset[str]

VERBAL = ("VERB", "INFN", "GRND")
ADJECTIVAL = ("ADJF", "PRTF", "NUMR")
ALL_CASES = frozenset(["nomn", "gent", "datv", "accs", "ablt", "loct"])
PERSONAL = ("его", "ее", "их")  # each is both an object and a possessive
_MANS_ENDINGS = {"а": ("gent", "accs"), "я": ("gent", "accs"), "у": ("datv",), "ю": ("datv",)}
_MAIN_CASES = {"gen2": "gent", "acc2": "accs", "loc2": "loct"}


@cache
def phrase_list(name: str) -> Phrases:
    """A list of words.yaml, in which each phrase stands for itself."""
    return Phrases({phrase: [phrase] for phrase in lexicon("ru").table[name]})


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(map(fold, lexicon("ru").table[name]))


@lru_cache(maxsize=16384)
def parses_as(word: str, classes: tuple[str, ...]) -> Parses:
    parses = russian_parses(word)
    if parses and parses[0].tag.POS in ("PREP", "CONJ", "PRCL"):
        # `в` is not short for `век`, nor `из` a form of `Иза`.
        parses = tuple(x for x in parses if not {"Abbr", "Name", "Surn"} & x.tag.grammemes)
    return tuple(parse for parse in parses if parse.tag.POS in classes)


@lru_cache(maxsize=4096)
def is_verb(word: str) -> bool:
    """Whether the word can be nothing else, unless a name: `иду` is also a form of `Ида`."""
    parses = [x for x in russian_parses(word) if not {"Name", "Surn", "Geox"} & x.tag.grammemes]
    return bool(parses) and all(parse.tag.POS in VERBAL for parse in parses)


def marked(parses: Iterable[Any], *grammemes: str) -> Parses:
    """Those that have all of these marks."""
    return tuple(x for x in parses if x.tag.grammemes.issuperset(grammemes))


def cases_of(parses: Iterable[Any]) -> Cases:
    return frozenset([_case_in(parse.tag.grammemes) for parse in parses])


@cache
def _case_in(grammemes: frozenset[str]) -> str:
    """The dictionary works a tag's case out anew each time, and slowly."""
    case = next(iter(grammemes & {*ALL_CASES, *_MAIN_CASES, "voct", "gen1", "loc1"}), "")
    return _MAIN_CASES.get(case, case)


@lru_cache(maxsize=4096)
def agreement(adjective: str, noun: str) -> Cases:
    """The cases in which two words agree in number and gender too."""
    return cases_of(
        x
        for x in parses_as(adjective, ADJECTIVAL)
        for y in parses_as(noun, ("NOUN", *ADJECTIVAL))
        if cases_of([x]) == cases_of([y]) and _alike(x.tag, y.tag)
    )


def _alike(one: Any, other: Any) -> bool:
    genders = {str(one.gender), str(other.gender)} & {"masc", "femn", "neut"}
    numbers = {str(one.number), str(other.number)} & {"sing", "plur"}
    return len(numbers) < 2 and (len(genders) < 2 or "plur" in numbers)


def could_be_subject(nouns: Iterable[Any], verbal: Parses) -> bool:
    """Whether a noun is a nominative of its verb's number and gender."""
    return any(_takes_verb(noun.tag, verbal) for noun in marked(nouns, "nomn"))


def _takes_verb(noun: Any, verbal: Parses) -> bool:
    if "Abbr" in noun and all("intr" in verb.tag for verb in verbal):
        return True  # an abbreviation's gender is anyone's guess
    return any(x.tag.number == noun.number and x.tag.gender in (None, noun.gender) for x in verbal)


def is_third_person(verbal: Parses) -> bool:
    """A past tense counts, since it shows no person."""
    own = (x.tag.POS != "VERB" or {"1per", "2per", "impr"} & x.tag.grammemes for x in verbal)
    return bool(verbal) and not any(own)


def pronoun(word: str) -> str:
    """Which pronoun it is, by its English name, if any."""
    if person := lexicon("ru").table["that_person"].get(word):
        return str(person)
    for parse in russian_parses(word):
        found = lexicon("ru").pronouns.match([fold(parse.normal_form)])
        if found and parse.tag.POS != "NOUN":
            return found[0]
    return ""


@lru_cache(maxsize=4096)
def as_mans_name(word: str) -> Cases:
    """The dictionary takes a strange `Оска` for a woman's name, but it may be a man's, declined."""
    parses = russian_parses(word)
    if any(x.is_known for x in parses):
        return frozenset()
    return frozenset(_MANS_ENDINGS.get(word[-1:], ()))
