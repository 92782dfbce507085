"""Ending a fight, or keeping out of one, and the orders that hold a companion to it."""

from sixrealms.gm.stunts.wording import Wording
from sixrealms.gm.table import Table
from sixrealms.language.moves import Deed, Manner, Role, Speech
from sixrealms.rules.combat.sides import company, foes
from sixrealms.structs import replace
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
    if _lets_it_go(deed, cues):
        return _at_once(it, foe, "sparing-it")
    hostile_beast = world.is_(foe, T.HOSTILE) and not world.is_(foe, T.PERSON)
    if hostile_beast and (deed.method == "calm" or (deed.speech and "soothing" in cues)):
        return _at_once(it, foe, "backing-off", "soothing")
    return _at_once(it, foe, "backing-off") if _backs_away_calmly(it, cues) else None


def _lets_it_go(deed: Deed, cues: set[str]) -> bool:
    pleads = any(x.pronoun == "me" for x in deed.phrases) or "pleader" in cues  # `let me go`
    return not pleads and ({"letting", "departing"} <= cues or "mercy" in cues)


def _backs_away_calmly(it: Wording, cues: set[str]) -> bool:
    world, deed = it.world, it.deed
    backs = deed.method == "withdraw" or (deed.intent == "go" and "elsewhere" in cues)
    calm = "gentle" in it.cues(it.line.words) or (deed.method == "withdraw" and not foes(world))
    return backs and calm


def _at_once(it: Wording, foe: str, *manners: str) -> Deed:
    """`Slowly` is the whole point here, and mustn't cost more rounds."""
    deed = it.as_(_ACT, foe, None, *manners)
    return replace(deed, manners=tuple(x for x in deed.manners if x.kind != "careful"))


def freeing(it: Wording) -> Deed | None:
    """A cloth over a snared animal quietens it, and whatever is done to the snare frees it."""
    caught = (x for x in it.world.creatures() if it.is_stray(x) and it.world.is_(x, T.BOUND))
    if not (beast := next(caught, None)):
        return None
    cloth = it.means(T.CLOTH) if beast in it.things(it.words) else None
    if cloth and it.deed.intent in ("throw", "put", "close"):
        return it.as_(_ACT, beast, cloth, "swaddling")
    undoes = it.deed.intent in ("open", "force", "assist", "use", "unknown") or it.says("prising")
    return it.as_("assist.free", beast, None) if undoes and "noose" in it.cues() else None


def flight(it: Wording) -> Deed | None:
    """In a fight, to run or ride with nowhere named is to run away."""
    world, deed = it.world, it.deed
    runs = [x for x in it.line.actions if x.intent == "go" and x.method in ("run", "ride")]
    if not foes(world) or deed.intent != "go" or not runs or _is_violent(it):
        return None
    if any(x.direction or x.particles or any(p.preposition for p in x.phrases) for x in runs):
        return None
    named = it.things(word for x in runs for word in x.words)
    if any(not world.is_(x, T.COMPANION) for x in named) or "cells" in it.cues(it.line.words):
        return None
    return it.as_("flee.retreat", None, None, "fleeing")


def call_off(table: Table) -> None:
    """While the hero runs, nobody stays to strike."""
    for each in company(table.world):
        table.mark(each, T.FORBEARING, ticks=2)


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
    pointed = _points_at_the_foe(it, speech, who)
    named = next(filter(it.is_wild, it.things(it.line.words)), None)
    if "pinning" in cues and not attacks and (named or pointed):
        return _ordered(it, who, named or foe, "to-attack", "to-hold")
    return None


def _points_at_the_foe(it: Wording, speech: Speech, who: str) -> bool:
    """By a pronoun, with nothing else in the line that it could stand for."""
    others = [x for x in it.things(it.line.words) if x != who and not it.is_wild(x)]
    pointed = any(x.pronoun not in (None, "me") for each in speech.demands for x in each.phrases)
    return pointed and not others


def _ordered(it: Wording, who: str, foe: str | None, *orders: str) -> Deed:
    phrases = [it.referents.phrase_for(who)]
    phrases += [it.referents.phrase_for(foe, Role.TO)] if foe else []
    manners = tuple(Manner(x, it.deed.verb) for x in ("order", *orders))
    return Deed("persuade", "command", it.deed.verb, phrases=tuple(phrases), manners=manners)
