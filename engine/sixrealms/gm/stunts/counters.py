"""Answers to a foe's guard and to its heavy blow."""

from sixrealms.gm.stunts.wording import Wording
from sixrealms.language import purposes
from sixrealms.language.moves import Deed, Role
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T

_GUARDING = ("defend", "flee", "sneak")
_MOVING = ("go", "traverse", "gesture")
_HARMLESS = ("observe", "search", "talk", "equip")
_DUCKING = ("jump", "crouch", "flatten", "crawl")


def _gets_clear(it: Wording) -> bool:
    """In `scramble out of its way`, the way is no exit."""
    moving = it.deed.intent in (*_MOVING, *_GUARDING, "unknown") and not it.deed.direction
    return (moving or it.deed.direction == "out") and {"clearing", "its-path"} <= it.cues()


def dodging(it: Wording) -> Deed | None:
    """With no heavy blow on its way, to step aside from a guarded foe is to defend oneself."""
    guarded = any(it.world.is_(x, T.WELL_GUARDED) for x in foes(it.world))
    aside = it.deed.intent == "go" and "evasion" in it.cues() and not it.things(it.words)
    alone = len(it.line.actions) == 1
    return (
        it.as_("defend.dodge", None, None)
        if guarded and alone and (aside or _gets_clear(it))
        else None
    )


def evading(it: Wording) -> Deed | None:
    """Any way of not being there, or of being ready. Leaving the place is flight, and no dodge."""
    world, deed, cues = it.world, it.deed, it.cues()
    if not (foe := next((x for x in foes(world) if world.is_(x, T.WINDING_UP)), None)):
        return None
    if _gets_clear(it):
        return it.as_("gesture.crouch", foe, None, "evading")
    things = it.things(it.words)
    if _is_no_dodge(it, cues, things):
        return None
    if not _dodges_or_guards(it, cues):
        return None
    cover = next((x for x in things if world.is_(x, T.FIXED) and world.is_(x, T.COVER)), None)
    braces = "evasion" not in cues and ("steadying" in cues or deed.method == "block")
    return it.as_("gesture.crouch", foe, cover, "evading", *["bracing"] * braces)


def _is_no_dodge(it: Wording, cues: set[str], things: list[str]) -> bool:
    world, deed = it.world, it.deed
    leaves = deed.intent == "flee" and deed.method != "withdraw" and "evasion" not in cues
    return (
        leaves
        or deed.direction in world.exits()
        or any(map(world.beyond, things))
        or deed.method in ("climb", "protect")
    )


def _dodges_or_guards(it: Wording, cues: set[str]) -> bool:
    deed = it.deed
    steps = deed.intent == "go" and deed.method not in ("run", "ride", "approach") and not it.foe
    bides = deed.method == "wait" and it.cues(it.line.words) & {"evasion", "onrush", "rush"}
    moves = steps or bides or (deed.intent in _MOVING and deed.method in _DUCKING)
    worded = deed.intent not in ("attack", "grapple", "throw") and cues & {"evasion", "steadying"}
    return bool(deed.intent in _GUARDING or moves or (worded and not deed.speech))


def at_the_plates(it: Wording) -> Deed | None:
    """A plate is no thing of its own: to work at one is to prise it off, or to stab past it."""
    world, cues = it.world, it.cues()
    foe = it.wild_one if "plating" in cues and it.deed.intent not in _HARMLESS else None
    if not foe or not world.is_(foe, T.SHELLED) or any(map(it.is_worn, it.things(it.words))):
        return None
    tool = it.means(T.ITEM)
    if "prising" in it.cues(it.line.words) and not world.is_(foe, T.UNGUARDED):
        return it.as_("grapple.grab", foe, tool, "prying")
    return it.as_("attack.stab", foe, tool, "gap") if cues & {"gap", "underside"} else None


def overturning(it: Wording) -> Deed | None:
    cues = it.cues()
    turns = "flipping" in cues or {"turning", "topside"} <= cues
    if not turns or it.deed.intent in (*_HARMLESS, "attack"):
        return None
    meant = any(x.pronoun for x in it.deed.all(Role.TARGET)) and not it.means(T.ITEM, T.FIXED)
    foe = it.foe or (it.wild_one if meant and foes(it.world) else None)
    return it.as_("grapple.trip", foe, None) if foe else None


def finishing(it: Wording) -> Deed | None:
    """In a fight, `finish it` is a blow."""
    if it.deed.intent == "attack" or not foes(it.world):
        return None
    meant = purposes.shown(it.line.words, it.line.lang, "finishing")
    others = not it.foe and any(not x.pronoun for x in it.deed.all(Role.TARGET))
    return it.as_("attack.strike", it.foe or it.wild_one, None) if meant and not others else None


def gritting(it: Wording) -> Deed | None:
    """There is always some dirt underfoot."""
    flung = it.deed.intent in ("throw", "attack") or it.deed.method == "scatter"
    if not flung or not {"grit", "vitals"} <= it.cues() or it.means(T.ITEM):
        return None
    foe = it.foe or it.wild_one
    return it.as_("deceive.feint", foe, None, "gritting") if foe else None
