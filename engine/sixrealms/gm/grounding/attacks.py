"""What is a blow and what is none, where the words alone would mislead."""

from collections.abc import Sequence

from sixrealms.gm.grounding import narrated
from sixrealms.gm.grounding.intents import AT_FOES, MOVING
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.ideas import weak_spots
from sixrealms.language.moves import Deed, Move, Phrase, Role
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T

_POKING = ("touch", "push", "hand", "place")
_BENEATH = frozenset(["under", "beneath", "between"])


def _is_a(referents: Referents, phrase: Phrase, *tags: str) -> bool:
    named = referents.finder.named_by(phrase.head)
    return any(not referents.world.tags(x).isdisjoint(tags) for x in named)


def _loosed(referents: Referents, deed: Deed) -> Deed | None:
    """An arrow is shot from the bow, and not thrown."""
    if deed.intent != "attack" or deed.method not in ("shoot", "strike", "aim"):
        return None
    world = referents.world
    own = (x for x in deed.phrases if x.role is Role.TOOL or not x.preposition)
    shots = [x for x in own if _is_a(referents, x, T.AMMUNITION)]
    armed = any(world.is_(x, T.RANGED) for x in world.carried())
    if not shots or (deed.method == "strike" and (not armed or shots[0].preposition)):
        return None
    method = "aim" if deed.method == "aim" else "shoot"
    return replace(deed, method=method, phrases=tuple(x for x in deed.phrases if x not in shots))


def _is_at_a_foe(referents: Referents, phrase: Phrase) -> bool:
    finder = referents.finder
    bodily = finder.is_body_part(phrase.head) and phrase.possessive != "my"
    return (
        (phrase.pronoun in ("he", "she", "it") and phrase.role is Role.TARGET)
        or (bodily and bool(phrase.preposition))
        or bool(finder.find(phrase, foes(referents.world), loosely=True))
        or weak_spots.is_one(referents, phrase)
    )


def _poked(referents: Referents, deed: Deed) -> Deed | None:
    """A torch or a blade that is pushed at a foe is neither a touch nor a gift."""
    if deed.method not in _POKING or not foes(referents.world):
        return None
    own = [x for x in deed.phrases if x.role is Role.TOOL or not x.preposition]
    arms = [x for x in own if _is_a(referents, x, T.WEAPON, T.TORCH)]
    aims = [x for x in deed.phrases if x not in arms and _is_at_a_foe(referents, x)]
    if deed.method in ("hand", "place"):  # a sword may be handed to a foe, or laid at its feet
        aims = [
            x for x in aims if x.preposition in ("in", "into") and "vitals" in deed.cued(x.head)
        ]
    if not arms or not aims or (deed.idea and deed.idea.aim == "dazzle"):
        return None
    tool = referents.thing(deed, replace(arms[0], role=Role.TOOL), ())
    means = (referents.phrase_for(tool, Role.TOOL),) if tool else ()
    phrases = (*means, replace(aims[0], role=Role.TARGET))
    return replace(deed, intent="attack", method="stab", phrases=phrases, direction=None, idea=None)


def _bashed(referents: Referents, deed: Deed) -> Deed | None:
    """What is smashed down on a foe is the weapon, and not the thing to be broken."""
    what = deed.first(Role.TARGET)
    if deed.method != "break" or not what or what.preposition or not foes(referents.world):
        return None
    held = [x for x in referents.finder.named_by(what.head) if x in referents.world.at_hand()]
    places = (replace(x, role=Role.TARGET) for x in deed.phrases if x.role in (Role.TO, Role.VIA))
    aim = next((x for x in places if _is_at_a_foe(referents, x)), None)
    if not held or not aim:
        return None
    phrases = (referents.phrase_for(held[0], Role.TOOL), aim)
    return replace(
        deed, intent="attack", method="strike", phrases=phrases, direction=None, idea=None
    )


def _flung(referents: Referents, deed: Deed) -> Deed | None:
    """«Бросаю ему» hands a thing to a friend, and throws it at a foe."""
    whom, against = deed.first(Role.TO), foes(referents.world)
    if deed.method != "hand" or "casting" not in deed.handling or not whom or not against:
        return None
    named = referents.finder.find(whom, against, loosely=True)
    aimed = whom.pronoun and any(x.preposition in ("in", "under") for x in deed.phrases)
    return replace(deed, intent="throw", method="toss") if named or aimed else None


def _no_part_in_the_battle(referents: Referents, deed: Deed) -> Deed | None:
    """In a battle any throw or blow is the hero's part, but a tossed hat or a prayer is none."""
    world, sorts = referents.world, deed.idea.sorts if deed.idea else frozenset()
    if deed.intent not in AT_FOES or not world.related(world.here, T.WAGES):
        return None
    friendly = {"two-edged", "friendly-touch"} <= sorts and "harsh" not in sorts
    idle = deed.method == "pray" or (friendly and not deed.first(Role.TOOL))
    return narrated.as_told(deed) if idle or _is_an_idle_throw(referents, deed) else None


def _is_an_idle_throw(referents: Referents, deed: Deed) -> bool:
    things = [x for x in deed.phrases if not x.preposition]
    if deed.intent != "throw" or any(_is_a(referents, x, T.WEAPON, T.EXPLOSIVE) for x in things):
        return False
    aims = (x for x in deed.phrases if x.preposition not in ("", "over"))
    return not deed.purpose and all(_is_a(referents, x, T.PLACE) for x in aims)


RULES = (_loosed, _poked, _bashed, _flung, _no_part_in_the_battle)


def is_footwork(referents: Referents, deed: Deed, later: Sequence[Move]) -> bool:
    """`Run up` or `duck under it`, before a blow, only says how the blow is got in."""
    blow = next((x for x in later[:1] if isinstance(x, Deed) and not x.actor), None)
    if deed.intent not in MOVING or not blow or blow.intent not in ("attack", "grapple"):
        return False
    targets, finder = deed.all(Role.TARGET), referents.finder
    if deed.intent == "go":
        nowhere = not any(x in referents.world.exits() for x in deed.particles)
        return not targets and nowhere and deed.particles in (("up",), ("in",), ("over",))
    links = (*deed.particles, *(x.preposition for x in deed.phrases))
    bodies = (x.pronoun or finder.creatures(x) or finder.is_body_part(x.head) for x in targets)
    return deed.intent != "flee" and not _BENEATH.isdisjoint(links) and any(bodies)
