"""Water is water: the word means whichever supply suits the deed, and nobody is asked which."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.structs import replace
from sixrealms.world import tags as T

_WATERS = frozenset([T.WATER, T.WATERSKIN])
_DRAWING = ("fill", "get", "pull", "place", "wet", "douse", "drink", "feed", "wipe")
_SPENDING = ("pour", "toss", "hand")


def settled(referents: Referents, deed: Deed) -> Deed:
    if deed.method not in (*_DRAWING, *_SPENDING):
        return deed
    meant = replace(deed, phrases=tuple(_meant(referents, deed, each) for each in deed.phrases))
    is_water = meant.first(Role.TARGET) != deed.first(Role.TARGET)
    poured = is_water and deed.method == "place" and "inside" in deed.handling
    return replace(meant, method="pour") if poured else meant


def _meant(referents: Referents, deed: Deed, phrase: Phrase) -> Phrase:
    finder = referents.finder
    plain = phrase.head and not (phrase.pronoun or phrase.modifiers or phrase.possessive)
    if not plain or T.WATER not in finder.words.kinds_for(phrase.head) or phrase.owners:
        return phrase
    found = finder.find(phrase, finder.within_reach(), loosely=True)
    if not found or not all(_is_common(finder, x) for x in found):
        return phrase
    if not (supplies := _supplies(finder, deed, phrase)):
        return phrase
    best = min(supplies, key=lambda x: _rank(referents, deed, x))
    chosen = referents.phrase_for(best, phrase.role)
    return replace(chosen, preposition=phrase.preposition, amount=phrase.amount)


def _is_common(finder: Finder, thing: str) -> bool:
    """An author's own water is not just any."""
    own = finder.table.content.own(thing)
    return not _WATERS.isdisjoint(finder.world.tags(thing)) and not (own and own.name)


def _supplies(finder: Finder, deed: Deed, water: Phrase) -> list[str]:
    """Those in the source that is named, or else all that aren't in what is to be filled."""
    world, reach = finder.world, finder.within_reach()
    waters = world.having(_WATERS, known=True)
    others = [x for x in deed.phrases if x is not water and not x.pronoun]
    named = {x: each.role for each in others for x in finder.find(each, reach, loosely=True)}
    roles = {x: named.get(x) or named.get(world.things[x].holder or "") for x in waters}
    if Role.SOURCE in named.values():
        return [x for x in waters if roles[x] is Role.SOURCE]
    return [x for x in waters if not roles[x]]


def _rank(referents: Referents, deed: Deed, thing: str) -> tuple[bool, ...]:
    """A stream is drawn on first, and spares what is carried. What is poured is in hand."""
    world = referents.world
    carried, endless = referents.actor in world.holders(thing), world.is_(thing, T.ENDLESS)
    to_take = deed.method == "get" and world.is_(thing, T.WATERSKIN) and not carried
    handy = endless if deed.method in _DRAWING else carried
    unfit = deed.method in ("drink", "feed") and not world.is_(thing, T.DRINKABLE)
    return unfit, not to_take, not handy, not carried, world.is_(thing, T.WATERSKIN)
