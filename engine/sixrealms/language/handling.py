"""What a clause says of how a thing is handled: where it goes, which way it is switched."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from sixrealms.language.amounts import number_of
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.words import fold, language_of, plain_words

_PLACINGS = {
    "inside": ("in", "into", "inside", "within", "down"),
    "upon": ("on", "onto", "upon", "atop", "on to", "on top of", "top"),
    "beneath": ("under", "underneath", "beneath", "below"),
    "back-of": ("behind",),
    "across": ("over", "across", "through"),
    "against": ("against",),
    "between": ("between",),
    "straight-at": ("at",),
}
_HANDLING = ("take", "put", "give", "use", "force", "throw", "open", "close", "sneak", "assist")


@cache
def _patterns(lang: str) -> dict[str, re.Pattern[str]]:
    table = lexicon(lang).things["handling"]
    return {name: re.compile("|".join(each)) for name, each in table.items()}


def with_handling(deed: Deed, lang: str) -> Deed:
    text = " ".join(map(fold, deed.words))
    found = {name for name, pattern in _patterns(lang).items() if pattern.search(text)}
    places = {x.preposition for x in deed.phrases if x.role in (Role.TO, Role.VIA)}
    found |= {name for name, links in _PLACINGS.items() if not places.isdisjoint(links)}
    deed = _resensed(replace(deed, handling=frozenset(found)))
    if deed.intent not in _HANDLING:
        return replace(deed, handling=frozenset())
    return _by_its_ends(deed, lang) if deed.method == "tie" else deed


def _resensed(deed: Deed) -> Deed:
    """Verbs that mean something else when a thing is their object."""
    thing = deed.first(Role.TARGET)
    direct = bool(thing and not thing.preposition)
    if direct and "returning" in deed.handling and deed.method in ("back", "hand"):
        way = deed.direction not in (None, "back") or bool(thing and fold(thing.head) == "home")
        if not way and not deed.first(Role.TO):
            return replace(deed, intent="put", method="place", direction=None)
    if "doffing" in deed.handling and deed.intent == "gesture" and not deed.phrases:
        worn = (Phrase(word, word, role=Role.TARGET) for word in deed.particles[:1])
        return replace(deed, intent="equip", method="doff", phrases=tuple(worn))
    if direct and "watering" in deed.handling and deed.intent == "rest":
        return replace(deed, intent="give", method="feed")  # `let the horse drink`
    return deed


def _by_its_ends(deed: Deed, lang: str) -> Deed:
    """`One end of the rope to the table, and the other to the chest` ties the rope to both."""
    words = {fold(word) for word in lexicon(lang).things["ends"]}
    ends = [x for x in deed.phrases if not words.isdisjoint(lemmas(x.head))]
    if not ends:
        return deed
    rest = [x for x in deed.phrases if x not in ends]
    ropes = [*(x for end in ends for x in end.owners), *(x for x in rest if x.role is Role.SOURCE)]
    rope = [replace(x, role=Role.TARGET, preposition="", amount=None) for x in ropes[:1]]
    phrases = (*rope, *(x for x in rest if x not in ropes))
    return replace(deed, phrases=phrases, handling=deed.handling | {"by-an-end"})


def digits_in(words: Sequence[str]) -> str:
    """`1234`, `1-2-3-4` and `one two three four` are all the same."""
    pieces = (x for word in words for x in re.findall(r"\d+|[^\W\d]+", word))
    return "".join(x if x.isdigit() else _spelt(x, language_of(x)) for x in pieces)


def _spelt(word: str, lang: str) -> str:
    return (
        "0" if fold(word) in lexicon(lang).things["naughts"] else str(number_of(word, lang) or "")
    )


def spells(code: str, words: Sequence[str]) -> bool:
    """Whether the code is among the words: all of its digits, or its own words in their order."""
    if not any(char.isalpha() for char in code):
        return digits_in(words) == digits_in([code])
    wanted = [fold(word) for word in plain_words(code)]
    said = [lemmas(x) for word in words for x in plain_words(word)]
    return any(
        all(word in said[at + n] for n, word in enumerate(wanted))
        for at in range(len(said) - len(wanted) + 1)
    )


def names_a_code(word: str) -> bool:
    return not lemmas(word).isdisjoint(lexicon(language_of(word)).things["codes"])


def is_a_figure(phrase: Phrase) -> bool:
    return phrase.head[:1].isdigit()
