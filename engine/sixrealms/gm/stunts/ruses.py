"""Telling which stunt a move is. What each one does is in stock/acts/artifice.yaml."""

from collections.abc import Callable

from sixrealms.gm.stunts import counters, motives, truces
from sixrealms.gm.stunts.wording import Wording
from sixrealms.language.moves import Deed, Role
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T

# Whatever is done to a foe with a net or a flame under these, it is meant to tell.
_WIELDING = (
    *("throw", "attack", "grapple", "put", "use", "force", "equip", "close", "craft"),
    *("gesture", "intimidate", "defend", "unknown"),
)
_FLUNG, _AT_CLOSE_QUARTERS = "throw.toss", "grapple.grab"


def _wields(it: Wording) -> bool:
    shown = it.deed.method in ("show", "distract", "feint", "touch") or it.says("snare")
    return bool(it.foe) and (it.deed.intent in _WIELDING or shown) and not it.deed.speech


def _snare(it: Wording) -> Deed | None:
    if not _wields(it) or not (tool := it.means(T.NET, T.ROPE, T.CLOTH, T.SACK)):
        return None
    cloth = it.world.tags(tool).isdisjoint((T.NET, T.ROPE))
    if not _is_portable(it, tool) or _is_no_cast(it, tool, cloth):
        return None
    hoods = cloth and "leg" not in it.cues()
    return it.as_(_FLUNG, it.foe, tool, "hooding" if hoods else "entangling")


def _is_no_cast(it: Wording, tool: str, cloth: bool) -> bool:
    """Binding by hand, tucking a beast in and flapping a cloak all have their own rules."""
    deed, aimed = it.deed, it.cues() & {"leg", "vitals"}
    if it.says("snare"):
        return False
    if deed.intent in ("gesture", "intimidate", "deceive", "give", "defend", "observe"):
        return True
    if it.world.is_(tool, T.NET):
        return False
    if not cloth:
        return deed.method in ("stab", "choke") or (deed.method in ("bind", "tie") and not aimed)
    gentle = deed.intent != "throw" and not aimed and it.foe not in foes(it.world)
    return gentle or deed.method in ("stab", "choke")


def _is_portable(it: Wording, thing: str) -> bool:
    return it.world.tags(thing).isdisjoint((T.FIXED, T.HEAVY, T.BURNING))


def _flame(it: Wording) -> Deed | None:
    if not _wields(it) or it.means(T.WEAPON, T.LANTERN):
        return None
    world, cues = it.world, it.cues([*it.means_words, *it.deed.verb.split()])
    hearths = (x for x in world.around() if world.is_(x, T.BURNING) and world.is_(x, T.FIXED))
    if not (tool := it.flame or (next(hearths, None) if "brand" in cues else None)):
        return None
    flung = it.deed.intent == "throw"
    return it.as_(_FLUNG if flung else _AT_CLOSE_QUARTERS, it.foe, tool, "branding")


def _bane(it: Wording) -> Deed | None:
    """Salt can be had from any rations."""
    if not _wields(it) or not it.foe or it.means(T.WEAPON):
        return None
    world, kinds = it.world, it.kinds(it.means_words)
    if T.SALT in kinds:
        tool = it.means(T.SALT) or it.carried(T.SALT)
        if not tool or world.is_(it.foe, T.WEAK_TO_SALT):
            tool = tool or it.carried(T.EDIBLE)
            return it.as_(_FLUNG, it.foe, tool, "salting")
    wets = "flood" in it.cues(it.deed.verb.split()) or T.WATER in kinds
    water = it.means(T.WATER, T.WATERSKIN) or (it.carried(T.WATER, T.WATERSKIN) if wets else None)
    if water and world.is_(it.foe, T.WEAK_TO_WATER):
        return it.as_(_FLUNG, it.foe, water, "dousing")
    if world.is_(it.foe, T.WEAK_TO_LIGHT) and (lamp := it.means(T.BRIGHT)):
        return it.as_("deceive.feint", it.foe, lamp, "glaring")
    return None


def _din(it: Wording) -> Deed | None:
    deafened = [x for x in foes(it.world) if it.world.is_(x, T.WEAK_TO_NOISE)]
    bangs = it.deed.intent in ("perform", "attack", "force", "use", "gesture", "knock")
    struck = it.deed.intent == "attack" and it.deed.first(Role.TOOL) and it.foe
    if deafened and bangs and not struck and (tool := it.means(T.RINGING)):
        return it.as_("deceive.feint", deafened[0], tool, "dinning")
    return None


def lure(it: Wording) -> Deed | None:
    """It says that it is one; or it is a tale of what a monster wants, lying elsewhere."""
    world, words = it.world, it.line.words
    named = [x for x in it.things(words) if it.is_wild(x)]
    if not (foe := it.foe or next(iter([*named, *foes(world)]), None)):
        return None
    craved = not it.kinds(words).isdisjoint(world.related(foe, T.WANTS))
    told = it.deed.intent in ("talk", "deceive") and it.deed.tone != "query"
    tale = told and craved and "elsewhere" in it.cues(words) and not world.is_(foe, T.ANIMAL)
    if not tale and not _says_lure(it):
        return None
    baits = (x for x in it.things(it.words) if x in world.at_hand())
    bait = next((x for x in baits if not world.tags(x).isdisjoint((T.EDIBLE, T.RINGING))), None)
    return it.as_("deceive.distract", foe, None if tale else bait, "luring", *["craved"] * craved)


def _says_lure(it: Wording) -> bool:
    cues = it.cues()
    hazard = any(it.world.is_(x, T.GAP) or it.world.is_(x, T.PIT) for x in it.things(it.words))
    meant = "lure" in cues or {"leading", "elsewhere"} <= cues
    return meant and not hazard and it.deed.intent != "attack"


def sidestep(it: Wording) -> Deed | None:
    """Drawing a charge and leaping clear is one deed, however many clauses it takes."""
    world, words, cues = it.world, it.line.words, it.cues(it.line.words)
    things = it.things(words)
    foe = next((x for x in (*things, *foes(world)) if it.is_wild(x)), None)
    if not foe or "sidestep" not in cues or any(x.intent == "attack" for x in it.line.actions[:1]):
        return None
    solid = (x for x in things if world.is_(x, T.FIXED))
    wall = next((x for x in solid if not world.tags(x).isdisjoint(_OBSTACLES)), None)
    taunts = any(x.method == "taunt" or (x.speech and "onrush" in cues) for x in it.line.actions)
    if not (taunts or world.is_(foe, T.GOADED) or (wall and "onrush" in cues)):
        return None
    return it.as_("deceive.feint", foe, wall, "sidestepping")


_OBSTACLES = (T.COVER, T.CLIMBABLE, T.HEAVY, T.GAP, T.PIT, T.BURNING)
RUSES: tuple[Callable[[Wording], Deed | None], ...] = (
    *(counters.evading, counters.at_the_plates, sidestep, motives.tempting, lure, _snare, _bane),
    *(_din, motives.scaring, _flame, motives.lulling, counters.overturning, counters.gritting),
    *(truces.parting, truces.flight, counters.dodging, counters.finishing),
)
