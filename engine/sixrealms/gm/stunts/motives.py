"""A deed that works on what a creature wants or fears. It is told by its things, not its verb."""

from sixrealms.gm.stunts.wording import Wording
from sixrealms.language.moves import Deed, Role
from sixrealms.world import tags as T

_PARTING = ("give", "throw", "put")
_DISPLAYING = (*_PARTING, "gesture", "use", "deceive", "intimidate", "persuade", "unknown")
_ONLY_SHOWN = ("show", "wave", "ring", "shake", "point", "lift", "handle")
_NOT_FOR_IT = ("light", "extinguish", "wet", "oil", "pay", "bribe")
_STRIKING = ("attack", "grapple", "throw")
_HEAPED = (T.GRITTY, T.MONEY)
_ACT = "deceive.distract"


def _audience(it: Wording) -> str | None:
    """The creature that the line names, or else the wild one here. None if a person is meant."""
    world = it.world
    named = [x for x in it.things(it.words) if x in world.creatures()]
    named = named or [x for x in it.things(it.line.words) if x in world.creatures()]
    beasts = (x for x in named if it.is_wild(x) or it.is_stray(x))
    found = it.foe or next(beasts, None) or (None if named else it.wild_one)
    return found if found and not world.is_(found, T.UNAWARE) else None


def _shown(it: Wording) -> list[str]:
    """The things that the hero has, or could pick up, among those that the move names."""
    things = it.things([*it.means_words, *it.words])
    return [x for x in things if it.is_loose(x) and not it.is_worn(x)]


def _is_stowed(it: Wording) -> bool:
    into = (x for each in it.deed.phrases if each.role is not Role.TARGET for x in each.words)
    return it.deed.intent == "put" and any(it.world.is_(x, T.HOLLOW) for x in it.things(into))


def _wants(it: Wording, creature: str, thing: str) -> bool:
    world, wanted = it.world, it.world.related(creature, T.WANTS)
    hungers = world.is_(creature, T.ANIMAL) and world.is_(thing, T.EDIBLE)
    return hungers or thing in wanted or not world.tags(thing).isdisjoint(wanted)


def _is_countable(it: Wording, thing: str) -> bool:
    many = it.world.things[thing].count > 1 or not it.world.tags(thing).isdisjoint(_HEAPED)
    return (many and not it.world.is_(thing, T.EDIBLE)) or "counting" in it.cues(it.line.words)


def tempting(it: Wording) -> Deed | None:
    deed, world = it.deed, it.world
    displays = deed.intent in _DISPLAYING or deed.method in _ONLY_SHOWN
    if not displays or deed.method in _NOT_FOR_IT or deed.speech:
        return None
    if not (creature := _audience(it)) or _is_stowed(it):
        return None
    if deed.method == "calm" and not world.is_(creature, T.HOSTILE):
        return None  # calming has its own roll, in which the food is a plus
    things, feeds = _lures(it)
    parts = deed.intent in _PARTING and deed.method not in _ONLY_SHOWN
    must_count = parts and deed.intent != "give" and world.is_(creature, T.WEAK_TO_COUNTING)
    if must_count and (counted := _to_be_counted(it, creature, things)):
        return counted
    handed = deed.intent == "give" and parts
    if handed and not feeds and not world.is_(creature, T.HOSTILE):
        return None  # a plain gift has its own rule
    return _as_bait(it, creature, things, parts)


def _lures(it: Wording) -> tuple[list[str], bool]:
    """What is held out, and whether the line speaks of food."""
    world = it.world
    things = [x for x in _shown(it) if world.is_(x, T.ITEM) and not world.is_(x, T.WEAPON)]
    feeds = "morsel" in it.cues() or T.EDIBLE in it.kinds([*it.means_words, *it.words])
    if not things and feeds and (food := it.carried(T.EDIBLE)):
        things = [food]
    return things, feeds


def _to_be_counted(it: Wording, creature: str, things: list[str]) -> Deed | None:
    heap = next((x for x in things if _is_countable(it, x)), None)
    if heap or (not things and (it.deed.method == "scatter" or it.cues() & {"counting", "grit"})):
        return it.as_(_ACT, creature, heap, "tempting", "counted")
    return None


def _as_bait(it: Wording, creature: str, things: list[str], parts: bool) -> Deed | None:
    """`parts` is whether the hero lets go of it."""
    deed, world = it.deed, it.world
    bait = next((x for x in things if _wants(it, creature, x)), None)
    if bait:
        return it.as_(_ACT, creature, bait, "tempting", *["proffered"] * parts)
    food = next((x for x in things if world.is_(x, T.EDIBLE)), None)
    if food and parts and (it.foe or deed.intent == "throw"):
        return it.as_(_ACT, creature, food, "tempting", "spurned", "proffered")
    return None


def _dreads(it: Wording, creature: str, tags: frozenset[str]) -> bool:
    world = it.world
    feared = {*world.related(creature, T.FEARS)}
    for weakness, bane in (
        *((T.ANIMAL, T.FIRE), (T.WEAK_TO_FIRE, T.FIRE), (T.WEAK_TO_LIGHT, T.BRIGHT)),
        *((T.ANIMAL, T.RINGING), (T.WEAK_TO_NOISE, T.RINGING)),
    ):
        feared.update([bane] * world.is_(creature, weakness))
    return not tags.isdisjoint(feared)


def _means_to_scare(it: Wording) -> bool:
    return "scare" in it.cues() or bool(it.deed.idea and it.deed.idea.aim == "spook")


def scaring(it: Wording) -> Deed | None:
    """A blow or a throw is left alone, unless the line says that it is only to scare."""
    deed, world, meant = it.deed, it.world, _means_to_scare(it)
    if not (creature := _audience(it)) or deed.method == "taunt":
        return None
    noisy = "din" in it.cues(it.line.words if meant else deed.verb.split())
    if not (_is_a_display(it, noisy) or meant):
        return None
    flame = it.flame
    means = _means_of_fright(it, flame)
    feared = next((x for x, tags in means if _dreads(it, creature, tags)), None)
    heeded = noisy and (meant or world.is_(creature, T.WEAK_TO_NOISE) or bool(means))
    dreaded = bool(feared) or (heeded and _dreads(it, creature, frozenset([T.RINGING])))
    if not dreaded and not (meant and (flame or noisy)):
        return None
    tool = feared or flame
    manners = ["dreaded"] * dreaded + ["din"] * noisy + ["flame"] * bool(flame)
    portable = tool and not world.is_(tool, T.FIXED)
    return it.as_("intimidate.scare", creature, tool if portable else None, "scaring", *manners)


def _is_a_display(it: Wording, noisy: bool) -> bool:
    deed = it.deed
    at_it = deed.intent in _STRIKING and bool(it.foe)
    held_out = deed.intent in ("give", "put") and any(x.pronoun == "me" for x in deed.all(Role.VIA))
    shows = deed.intent in ("gesture", "intimidate") or deed.method in _ONLY_SHOWN or held_out
    return not at_it and (shows or noisy) and not (noisy and deed.speech)


def _means_of_fright(it: Wording, flame: str | None) -> list[tuple[str, frozenset[str]]]:
    """Each with its tags, a flame first."""
    means = [(x, it.world.tags(x)) for x in _shown(it) if x != flame]
    means[:0] = [(flame, frozenset((T.FIRE, T.BRIGHT)))] if flame else []
    return means


def lulling(it: Wording) -> Deed | None:
    creature = _audience(it) if it.deed.intent == "perform" else None
    if creature and it.is_wild(creature) and it.world.is_(creature, T.WEAK_TO_SONG):
        return it.as_(f"perform.{it.deed.method}", creature, None, "lulling")
    return None
