"""Ending a fight, or keeping out of one, and the orders that hold a companion to it."""

from sixrealms.gm.stunts.wording import Wording
from sixrealms.language.moves import Deed, Manner, Role, Speech
from sixrealms.rules.combat.sides import company, foes
from sixrealms.world import tags as T

_ACT = "deceive.distract"
_VIOLENT = ("attack", "grapple", "throw", "cast")


def _is_violent(it: Wording) -> bool:
    return any(x.intent in _VIOLENT for x in it.line.actions)


def parting(it: Wording) -> Deed | None:
    """Letting a creature go, or backing calmly away from it."""
    world, deed, cues = it.world, it.deed, it.cues()
    if not (foe := it.foe or it.wild_one) or _is_violent(it):
        return None
    if not world.tags(foe).isdisjoint((T.HELD, T.BOUND, T.CHAINED, T.ENTANGLED, T.UNAWARE)):
        return None
    things = [x for x in it.things(it.words) if x != foe]
    if any(world.beyond(x) or x in world.at_hand() for x in things) or deed.tone == "query":
        return None
    own = "own-name" in cues and deed.speech  # `let me go` is a plea
    if not own and ({"letting", "departing"} <= cues or "mercy" in cues):
        return it.as_(_ACT, foe, None, "sparing-it")
    backs = deed.method == "withdraw" or (deed.intent == "go" and "elsewhere" in cues)
    calm = "gentle" in it.cues(it.line.words) or (deed.method == "withdraw" and not foes(world))
    return it.as_(_ACT, foe, None, "backing-off") if backs and calm else None


def flight(it: Wording) -> Deed | None:
    """In a fight, to run or ride with nowhere named is to run away."""
    world, deed = it.world, it.deed
    if not foes(world) or deed.method not in ("run", "ride") or deed.direction or _is_violent(it):
        return None
    if any(not world.is_(x, T.COMPANION) for x in it.things(it.words)) or "cells" in it.cues():
        return None
    if any(x.pronoun and x.preposition in ("at", "to", "toward") for x in deed.phrases):
        return None
    return it.as_("flee.retreat", None, None, "fleeing")


def order(it: Wording, speech: Speech) -> Deed | None:
    """To hold a foe for the hero, or to hold off."""
    world, cues = it.world, it.cues(it.line.words)
    called = it.things(speech.called.words) if speech.called else []
    who = next((x for x in called if x in company(world)), None)
    if not who or not (foe := it.wild_one) or it.deed.tone == "query":
        return None
    asked = speech.demands
    attacks = any(x.intent == "attack" for x in asked)
    if any(x.method == "refrain" for x in asked) or ("desisting" in cues and not attacks):
        return _ordered(it, who, None, "to-forbear")
    others = [x for x in it.things(it.line.words) if x != who and not it.is_wild(x)]
    pointed = any(x.pronoun not in (None, "me") for each in asked for x in each.phrases)
    named = next(filter(it.is_wild, it.things(it.line.words)), None)
    if "pinning" in cues and not attacks and (named or (pointed and not others)):
        return _ordered(it, who, named or foe, "to-attack", "to-hold")
    return None


def _ordered(it: Wording, who: str, foe: str | None, *orders: str) -> Deed:
    phrases = [it.referents.phrase_for(who)]
    phrases += [it.referents.phrase_for(foe, Role.TO)] if foe else []
    manners = tuple(Manner(x, it.deed.verb) for x in ("order", *orders))
    return Deed("persuade", "command", it.deed.verb, phrases=tuple(phrases), manners=manners)
