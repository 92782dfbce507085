"""The words by which a line uses a knack or a gift."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from sixrealms.language.forms import lemmas
from sixrealms.language.glossary import Index, Jargon, Powers
from sixrealms.language.lexicon import lexicon
from sixrealms.language.lives import interests
from sixrealms.language.lives.wordbook import exact, keys_of, table
from sixrealms.language.moves import Listed
from sixrealms.language.words import language_of

OWN_GIFT = "own-gift"
BY_GIFT = "by-gift"


def entry(knack: str) -> Mapping[str, Any]:
    found: Mapping[str, Any] = table("knacks")["knacks"].get(knack, {})
    return found


def is_one(power: str) -> bool:
    return bool(entry(power))


def manners_of(knack: str) -> dict[str, str]:
    return {knack: "", "knack": ""}


@cache
def _listed(lang: str, name: str) -> Index:
    words = table("knacks")[name]
    return Index({id: each[lang] for id, each in words.items()})


def _is_meant(knack: str, listed: Listed, _: bool) -> bool:
    """To `call` is a knack only if it is a beast that is called."""
    wanted = entry(knack).get("needs")
    return not wanted or wanted in listed.get("knack-objects", ())


def _own_phrase(text: str, lang: str) -> list[str]:
    """A gift's first two words that mean anything. One everyday verb alone isn't enough."""
    keys = [x for x in keys_of(text) if x not in exact(lang, "small") and x.isalpha()][:2]
    everyday = len(keys) == 1 and any(map(lexicon(lang).bare, lemmas(keys[0])))
    return [] if everyday or not keys else [" * ".join(keys)]


@lru_cache(maxsize=8)
def jargon(lang: str, knacks: tuple[str, ...], gifts: tuple[str, ...] = ()) -> Jargon:
    """`Gifts` are the player's words for those that are no knack."""
    every = table("knacks")["knacks"]
    owned = [id for id in every if id in knacks or every[id].get("comes_with") in knacks]
    owned += [OWN_GIFT] * bool(gifts)
    outright = {id: [*entry(id).get("outright", {}).get(lang, ())] for id in owned}
    declared = {id: entry(id).get("declared", {}).get(lang, ()) for id in owned}
    by_gift = [*table("knacks")["by_gift"][lang]] * bool(gifts)
    for text in (x for x in gifts if language_of(x) == lang):
        outright[OWN_GIFT] += _own_phrase(text, lang)
        nouns = interests.nouns_in(text)[:1]
        by_gift += [f"{x} {noun}" for x in table("knacks")["by_means"][lang] for noun in nouns]
    return Jargon(
        commands=Index({}),
        orders=Index({}),
        powers=(Powers(Index(outright)), Powers(Index(declared), _is_meant)),
        manners_of=manners_of,
        lists={"knack-objects": _listed(lang, "lists"), "knack-sorts": _listed(lang, "sorts")},
        named=(),
        manners=(Index({BY_GIFT: by_gift}),),
        unbroken=(),
        small=table("knacks")["small"][lang],
    )
