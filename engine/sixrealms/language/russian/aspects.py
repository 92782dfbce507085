"""A verb's other aspect and its noun, so that the word lists need each sense only once."""

from collections.abc import Iterator
from functools import lru_cache

from sixrealms.language.lexicon import lexicon
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.words import fold


def _is(verb: str, aspect: str) -> bool:
    return any(x.is_known and x.tag.POS == "INFN" and aspect in x.tag for x in russian_parses(verb))


def _vowels(verb: str, old: str, new: str) -> list[str]:
    """The root as it is, and with its last vowel changed: `осмотреть`, `осматривать`."""
    before, found, after = verb.rpartition(old)
    return [verb, before + new + after] if found else [verb]


@lru_cache(maxsize=4096)
def partners(lemma: str) -> tuple[str, ...]:
    """`вставлять` for `вставить`, and the other way about."""
    pairs = (fold(pair).split() for pair in lexicon("ru").table["aspect_pairs"])
    if listed := [x for verbs in pairs if lemma in verbs for x in verbs if x != lemma]:
        return tuple(listed)
    plain = lemma.removesuffix("ся").removesuffix("сь")
    found = set()
    for verb, own, other in _by_ending(plain):
        whole = verb + ("" if plain == lemma else "сь" if verb.endswith("и") else "ся")
        # `вставать` goes with `встать`, and never with `вставить`.
        if {plain[-5:], verb[-5:]} != {"авать", "авить"} and _is(lemma, own) and _is(whole, other):
            found.add(whole)
    return tuple(sorted(found))


def _by_ending(verb: str) -> Iterator[tuple[str, str, str]]:
    """Each partner that its ending suggests, with the aspects that the two must then have."""
    for lasting, endings in lexicon("ru").table["aspect_endings"].items():
        for done in endings:
            if verb.endswith(lasting):
                roots = _vowels(verb.removesuffix(lasting), "а", "о")
                yield from ((root + done, "impf", "perf") for root in roots)
            if verb.endswith(done):
                roots = _vowels(verb.removesuffix(done), "о", "а")
                yield from ((root + lasting, "perf", "impf") for root in roots)


def verbs_behind(noun: str) -> list[str]:
    """What a noun may be the doing of: `проверить` for `проверка`."""
    endings = lexicon("ru").table["deed_endings"].items()
    return [noun.removesuffix(x) + y for x, verbal in endings if noun.endswith(x) for y in verbal]


@lru_cache(maxsize=4096)
def lenders(lemma: str) -> tuple[str, ...]:
    """The verbs whose idioms it shares: `поиграть с огнём` is `играть с огнём`."""
    briefly = lemma[2:] if lemma.startswith("по") else "по" + lemma
    pair = _is(max(lemma, briefly, key=len), "perf") and _is(min(lemma, briefly, key=len), "impf")
    plainer = ("сделать", "делать") if lemma in lexicon("ru").table["performing"] else ()
    return (*partners(lemma), *([briefly] if pair else []), *plainer)
