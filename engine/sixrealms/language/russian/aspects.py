"""A verb's other aspect and its noun, so that the word lists need each sense only once."""

from functools import lru_cache

from sixrealms.language.lexicon import lexicon
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.words import fold


def _is(verb: str, aspect: str) -> bool:
    return any(x.is_known and x.tag.POS == "INFN" and aspect in x.tag for x in russian_parses(verb))


def _vowels(verb: str, old: str, new: str) -> list[str]:
    """`осматривать` is to `осмотреть` as `а` is to `о`, in the last syllable of the root."""
    before, found, after = verb.rpartition(old)
    return [verb, before + new + after] if found else [verb]


@lru_cache(maxsize=4096)
def partners(lemma: str) -> tuple[str, ...]:
    """`вставлять` for `вставить`, and the other way about."""
    table = lexicon("ru").table
    plain = lemma.removesuffix("ся").removesuffix("сь")
    reflexive = plain != lemma

    def whole(verb: str) -> str:
        return verb + ("" if not reflexive else "сь" if verb.endswith("и") else "ся")

    found = []
    for pair in table["aspect_pairs"]:
        verbs = fold(pair).split()
        found += [x for x in verbs if x != lemma] if lemma in verbs else []
    if found:
        return tuple(found)
    for lasting, endings in table["aspect_endings"].items():
        for done in endings:
            if plain.endswith(lasting) and _is(lemma, "impf"):
                roots = _vowels(plain.removesuffix(lasting), "а", "о")
                found += [x for root in roots if _is(x := whole(root + done), "perf")]
            if plain.endswith(done) and _is(lemma, "perf"):
                roots = _vowels(plain.removesuffix(done), "о", "а")
                found += [x for root in roots if _is(x := whole(root + lasting), "impf")]
    # `вставать` goes with `встать`, and never with `вставить`.
    odd = (x for x in found if {plain[-5:], x.removesuffix("ся")[-5:]} == {"авать", "авить"})
    return tuple(sorted(set(found) - set(odd)))


def verbs_behind(noun: str) -> list[str]:
    """What a noun may be the doing of: `проверить` for `проверка`."""
    endings = lexicon("ru").table["deed_endings"].items()
    return [noun.removesuffix(x) + y for x, verbal in endings if noun.endswith(x) for y in verbal]


@lru_cache(maxsize=4096)
def lenders(lemma: str) -> tuple[str, ...]:
    """The verbs whose idioms it shares: `поиграть с огнём` is `играть с огнём`."""
    briefly = lemma[2:] if lemma.startswith("по") else "по" + lemma
    pair = _is(max(lemma, briefly, key=len), "perf") and _is(min(lemma, briefly, key=len), "impf")
    return (*partners(lemma), *([briefly] if pair else []))
