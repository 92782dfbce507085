"""Answers to a foe's guard and to its heavy blow."""

from sixrealms.gm.stunts.wording import Wording
from sixrealms.language.moves import Deed, Role
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T

_GUARDING = ("defend", "flee", "sneak")
_MOVING = ("go", "traverse", "gesture", "rest", "unknown")
_DUCKING = ("jump", "crouch", "flatten", "crawl")


def evading(it: Wording) -> Deed | None:
    """Any way of not being there, or of being ready. Leaving the place is flight, and no dodge."""
    world, deed, cues = it.world, it.deed, it.cues()
    if not (foe := next((x for x in foes(world) if world.is_(x, T.WINDING_UP)), None)):
        return None
    things = it.things(it.words)
    leaves = deed.intent == "flee" and deed.method != "withdraw" and "evasion" not in cues
    if leaves or any(map(world.beyond, things)) or deed.method in ("climb", "protect"):
        return None
    moves = deed.intent in _MOVING and (deed.method in _DUCKING or cues & {"cells", "elsewhere"})
    worded = deed.intent not in ("attack", "grapple", "throw") and cues & {"evasion", "steadying"}
    if not (deed.intent in _GUARDING or moves or (worded and not deed.speech)):
        return None
    cover = next((x for x in things if world.is_(x, T.FIXED) and world.is_(x, T.COVER)), None)
    braces = "evasion" not in cues and ("steadying" in cues or deed.method == "block")
    return it.as_("gesture.crouch", foe, cover, "evading", *["bracing"] * braces)


def prying(it: Wording) -> Deed | None:
    foe = it.wild_one if {"plating", "prising"} <= it.cues() else None
    if not foe or not it.world.is_(foe, T.SHELLED) or it.world.is_(foe, T.UNGUARDED):
        return None
    tools = it.things(word for each in it.deed.all(Role.TOOL) for word in each.words)
    return it.as_("grapple.grab", foe, next(filter(it.is_loose, tools), None), "prying")
