"""What a clause says of how a thing is handled: where it goes, which way it is switched."""

import re
from collections.abc import Sequence
from functools import cache

from sixrealms.language.amounts import number_of
from sixrealms.language.forms import among, is_lifeless, lemmas
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.words import fold, language_of, plain_words
from sixrealms.structs import replace

_PLACINGS = {
    "inside": ("in", "into", "inside", "within", "down"),
    "upon": ("on", "onto", "upon", "atop", "on to", "on top of", "top"),
    "beneath": ("under", "underneath", "beneath", "below"),
    "back-of": ("behind",),
    "across": ("over", "across", "through", "out"),
    "against": ("against",),
    "next-to": ("by", "beside", "near", "next to"),
    "between": ("between",),
    "straight-at": ("at",),
}


@cache
def _patterns(lang: str) -> dict[str, re.Pattern[str]]:
    table = lexicon(lang).things["handling"]
    return {name: re.compile("|".join(each)) for name, each in table.items()}


def with_handling(deed: Deed, lang: str) -> Deed:
    text = " ".join(map(fold, deed.words))
    found = {name for name, pattern in _patterns(lang).items() if pattern.search(text)}
    deed = _placed(replace(deed, handling=frozenset(found)), deed.phrases)
    for rule in (
        _put_back,
        _doffed,
        _given_some,
        _watered,
        _swept_off,
        _leant,
        _slid,
        _misplaced,
        _moved,
        _up_to,
        _in_two_places,
        _in_parting,
        _hand_on_someone,
    ):
        deed = rule(deed, lang) or deed
    return _by_its_ends(deed, lang) if deed.method == "tie" else deed


def _placed(deed: Deed, phrases: tuple[Phrase, ...]) -> Deed:
    places = {x.preposition for x in phrases if x.role in (Role.TO, Role.VIA)}
    found = {name for name, links in _PLACINGS.items() if not places.isdisjoint(links)}
    return replace(deed, phrases=phrases, handling=(deed.handling - _PLACINGS.keys()) | found)


def in_turn(deed: Deed) -> list[Deed]:
    """One deed for each place, if it puts things in two."""
    pairs = (deed.phrases[:2], deed.phrases[2:])
    return [_placed(deed, each) for each in pairs] if "in-turn" in deed.handling else []


def _object(deed: Deed) -> Phrase | None:
    thing = deed.first(Role.TARGET)
    return thing if thing and not thing.preposition else None


def _is_listed(word: str, name: str, lang: str) -> bool:
    return not lemmas(word).isdisjoint(map(fold, lexicon(lang).things[name]))


def _put_back(deed: Deed, lang: str) -> Deed | None:
    """`Return the key`, with nobody to return it to."""
    thing, unaimed = _object(deed), not deed.first(Role.TO) and deed.direction in (None, "back")
    if not (thing and unaimed and "returning" in deed.handling and deed.method in ("back", "hand")):
        return None
    portable = thing.pronoun or is_lifeless(thing.head)
    return replace(deed, intent="put", method="place", direction=None) if portable else None


def _doffed(deed: Deed, _: str) -> Deed | None:
    """A hat that is doffed to nobody is only taken off."""
    if "doffing" not in deed.handling or deed.intent != "gesture" or deed.phrases:
        return None
    worn = (Phrase(word, word, role=Role.TARGET) for word in deed.particles[:1])
    return replace(deed, intent="equip", method="doff", phrases=tuple(worn))


def _given_some(deed: Deed, _: str) -> Deed | None:
    """In «даю лошади воды», what looks like the horse's owner is what it gets."""
    beast = _object(deed)
    if deed.intent != "give" or deed.first(Role.TO) or not beast or len(beast.owners) != 1:
        return None
    if is_lifeless(beast.head) or not is_lifeless(beast.owners[0].head):
        return None
    gift = replace(beast.owners[0], role=Role.TARGET)
    return replace(deed, phrases=(gift, replace(beast, role=Role.TO, owners=(), text=beast.head)))


def _watered(deed: Deed, lang: str) -> Deed | None:
    """`Let the horse drink`, `give it a drink`."""
    thing, beast = _object(deed), deed.first(Role.TO)
    if not thing or "watering" not in deed.handling:
        return None
    if deed.intent == "give" and beast and _is_listed(thing.head, "draughts", lang):
        alive = not beast.pronoun and not language(lang).is_person(beast)
        watered = replace(beast, role=Role.TARGET, preposition="")
        return replace(deed, method="feed", phrases=(watered,)) if alive else None
    return replace(deed, intent="give", method="feed") if deed.intent == "rest" else None


def _swept_off(deed: Deed, _: str) -> Deed | None:
    """`Knock the candle off the table`."""
    off = "sweeping" in deed.handling and _object(deed) and deed.first(Role.SOURCE)
    handled = deed.intent in ("use", "put", "force")
    return replace(deed, intent="put", method="drop") if off and handled else None


def _leant(deed: Deed, _: str) -> Deed | None:
    """`Lean the spear against the wall` is no posture."""
    thing, leans = _object(deed), {"leaning", "against"} <= deed.handling
    if deed.intent != "gesture" or not (leans and thing and is_lifeless(thing.head)):
        return None
    bodily = among(thing, lexicon(language_of(thing.head)).body)
    return None if bodily else replace(deed, intent="put", method="place")


def _slid(deed: Deed, _: str) -> Deed | None:
    """To push a thing into, under or behind another is to put it there."""
    thing, placed = _object(deed), deed.handling & {"inside", "beneath", "back-of"}
    placed -= {"inside"} if deed.method == "sheathe" else set()  # that is its sheath
    if deed.method not in ("push", "sheathe") or not (placed and thing and is_lifeless(thing.head)):
        return None
    return replace(deed, intent="put", method="place")


def _misplaced(deed: Deed, _: str) -> Deed | None:
    """In `load three hides into the cart`, the cart is not what is put."""
    match deed.phrases:
        case [Phrase(role=Role.MENTION, preposition="") as thing, Phrase(role=Role.TARGET) as to]:
            placed = _placed(deed, (replace(thing, role=Role.TARGET), replace(to, role=Role.TO)))
            there = deed.method == "place" and placed.handling & {"inside", "upon"}
            return placed if there else None
    return None


def _moved(deed: Deed, lang: str) -> Deed | None:
    """`Move the stool next to the hearth`."""
    thing, goal = _object(deed), deed.first(Role.TO) or deed.first(Role.VIA)
    if deed.intent != "go" or not (thing and goal and _is_listed(deed.lemma, "shifting", lang)):
        return None
    portable = is_lifeless(thing.head) and not thing.amount and not deed.direction
    return replace(deed, intent="force", method="lift") if portable else None


def _up_to(deed: Deed, lang: str) -> Deed | None:
    """`Go up to the wall` climbs nothing, and `creep closer` names nothing."""
    if deed.intent not in ("go", "sneak"):
        return None
    if deed.particles == ("up", "to") and deed.method == "approach":
        return replace(deed, particles=("to",))
    rest = tuple(x for x in deed.phrases if not _is_listed(x.head, "nearer", lang))
    return replace(deed, phrases=rest)


def _in_two_places(deed: Deed, lang: str) -> Deed | None:
    """`The apple in the jug and the key in the sack`."""
    if deed.intent not in ("put", "throw") or len(deed.phrases) != 4:
        return None
    first, here, second, there = deed.phrases
    placed = all(x.role in (Role.TO, Role.VIA) for x in (here, there))
    text, joints = " ".join(map(fold, deed.words)), "|".join(lexicon(lang).things["joints"])
    links = rf"\b({joints}) {re.escape(fold(second.text))} (?!({joints})\b)\w+ "
    bare = second.role is Role.MENTION and not second.preposition
    if first.role is not Role.TARGET or not placed or not (bare or re.search(links, text)):
        return None
    second = replace(second, role=Role.TARGET, preposition="")
    return replace(deed, phrases=(first, here, second, there), handling=deed.handling | {"in-turn"})


def _in_parting(deed: Deed, lang: str) -> Deed | None:
    """`Kiss the cook goodbye` is done to the cook."""
    whom = _object(deed)
    if not whom or not whom.modifiers or not _is_listed(whom.head, "farewells", lang):
        return None
    *modifiers, head = whom.modifiers
    text = whom.text.removesuffix(whom.head).strip()
    meant = replace(whom, head=head, text=text, modifiers=tuple(modifiers))
    phrases = tuple(meant if x is whom else x for x in deed.phrases)
    return replace(deed, phrases=phrases) if deed.intent == "gesture" else None


def _hand_on_someone(deed: Deed, lang: str) -> Deed | None:
    """«Кладу ему ладонь на лоб» puts nothing down."""
    whom = deed.first(Role.TARGET)
    if deed.method != "place" or not whom or whom.pronoun not in ("he", "she"):
        return None
    laid = any(not x.preposition and _is_listed(x.head, "hands", lang) for x in deed.phrases)
    return replace(deed, intent="gesture", method="pet", phrases=(whom,)) if laid else None


def _by_its_ends(deed: Deed, lang: str) -> Deed:
    """`One end of the rope to the table, and the other to the chest` ties the rope to both."""
    ends = [x for x in deed.phrases if _is_listed(x.head, "ends", lang)]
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
    return _is_listed(word, "codes", language_of(word))


def is_a_figure(phrase: Phrase) -> bool:
    return phrase.head[:1].isdigit()
