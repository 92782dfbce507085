"""The effects that the rule language leaves to the rule system."""

from contextlib import suppress

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.checks import Roll
from sixrealms.rules.combat import armies
from sixrealms.rules.combat.sides import foes
from sixrealms.rules.path import (
    area_attacks,
    blows,
    circumstances,
    conditions,
    growth,
    mass_battles,
    moving,
    positioning,
    rounds,
    wounds,
)
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.path.tactics import Mind
from sixrealms.rules.protocol import Barred
from sixrealms.world import tags as T
from sixrealms.world.events import Counted
from sixrealms.world.message import Named
from sixrealms.world.things import HERO

_PLAIN_SUCCESS = Roll((), 0, True, 0)
_TIRING_LOAD = 3  # loads over
_HANDS_ON = ("traverse", "open", "close", "force", "steal", "heal", "give")
_ON_CREATURES = ("hurt", "heal", "revive", "frighten", "halt", "restore", "strike", "disarm")


def set_about(ref: Referee, attempt: Attempt) -> bool:
    """The hero closes in, or looses the shot. False if they fall short."""
    target = attempt.roles.get("target", "")
    rounds.muster(ref)
    if attempt.intent == "go" and ref.overload() >= _TIRING_LOAD:
        ref.board.mark(HERO, T.TIRED, source="load")
    if "melee" in attempt.blow or "ranged" in attempt.blow:
        return _set_about_a_blow(ref, attempt, target)
    hands_on = attempt.intent in _HANDS_ON and (
        attempt.method not in ("jump", "crawl") or "climb-foe" in attempt.labels
    )
    far = foes(ref.world) and target in ref.field.cells and not ref.world.is_(target, T.GAP)
    return _close_in(ref, target, 1) if hands_on and far else True


def _set_about_a_blow(ref: Referee, attempt: Attempt, target: str) -> bool:
    board, world = ref.board, ref.world
    board.clear(HERO, T.DEFENDING)
    if "melee" in attempt.blow and target in ref.field.cells:
        reach = circumstances.gear_of(ref, attempt).reach
        if "below" not in attempt.manners:
            moving.rise(ref, HERO)
        if not _close_in(ref, target, reach):
            return False
        board.applies(*["reach"] * (ref.field.distance(HERO, target) > 1))
    blows.spend(ref, attempt)
    _take_in_hand(ref, attempt)
    unready = (
        world.is_(HERO, T.HIDDEN) or world.is_(HERO, T.INVISIBLE) or world.is_(target, T.ASLEEP)
    )
    if unready and not foes(world) and world.is_(target, T.CREATURE):
        board.mark(target, T.SURPRISED, source="fight")
    board.mark(HERO, T.STRUCK, ticks=1)
    if "wild" in attempt.manners and "melee" in attempt.blow:
        board.mark(HERO, T.RECKLESS)
    return True


def _close_in(ref: Referee, target: str, reach: int) -> bool:
    there = moving.walk(ref, HERO, positioning.to_strike(ref, HERO, target, reach))
    if not there and ref.world.number(HERO, T.HEALTH):
        ref.board.say("move.falls-short", it=Named(target))
    return there


def _take_in_hand(ref: Referee, attempt: Attempt) -> None:
    """The weapon last used is the one that parries, and that a bare `attack` means."""
    tool, arms = attempt.roles.get("tool"), ref.weapons(HERO)
    kept = tool in arms and ("melee" in attempt.blow or ref.world.is_(str(tool), T.RANGED))
    if tool and kept and "off-hand" not in attempt.manners and not ref.world.is_(tool, T.WIELDED):
        ref.wield(tool, arms, "fight")


def _supply(ref: Referee, weapon: str) -> None:
    """Whoever holds it gets a few loads for it, unless they have some."""
    gear, holder = ref.gear(weapon), ref.world.things[weapon].holder
    if gear.calibre and holder:
        heap = ref.ammunition(holder, weapon) or ref.board.spawn(gear.calibre, holder)
        enough = max(ref.content.patterns[gear.calibre].count, 2 * gear.shots)
        ref.board.emit(Counted(heap, max(ref.world.things[heap].count, enough)))
        ref.board.say("gear.supplied", it=Named(heap), count=ref.world.things[heap].count)


def carry_out(
    ref: Referee, name: str, thing: str, typed: Attempt | None, rolled: Roll | None
) -> None:
    attempt, roll = typed or Attempt("", ""), rolled or _PLAIN_SUCCESS
    if name in _ON_CREATURES:
        if ref.world.is_(thing, T.CREATURE):
            _on_a_creature(ref, name, thing, attempt, roll)
    elif name in armies.EFFECTS:
        if battle := armies.battle_here(ref.world):
            mass_battles.carry_out(ref, name, battle, attempt, roll)
    else:
        _on_anything(ref, name, thing, attempt, roll)


def _on_a_creature(ref: Referee, name: str, thing: str, attempt: Attempt, roll: Roll) -> None:
    match name:
        case "hurt":
            wounds.harm(ref, thing, ref.dice.total("mishap", 1, 6))
        case "heal":
            mended = ref.dice.total("mending", 1 + roll.raises, 6)
            wounds.heal(ref, thing, mended + ref.bonus("healing", HERO))
            wounds.recover(ref, roll.raises if thing == HERO else 0)
        case "revive":
            wounds.revive(ref, thing)
        case "halt":
            wounds.halt(ref, thing)
        case "restore":
            wounds.restore(ref, thing)
        case "strike" if ref.world.is_(thing, T.COMPANION) and "to-attack" in attempt.manners:
            rounds.muster(ref)
            Mind(ref, thing).act_early()
        case "strike" if thing != HERO and thing in ref.field.cells:
            ref.put(thing, positioning.to_strike(ref, thing, HERO).end)
            with suppress(Barred):
                blows.strike(ref, blows.plan(ref, thing, HERO, None))
        case "frighten" if thing in ref.field.cells:
            conditions.frighten(ref, thing, HERO)
        case "disarm":
            blows.disarm(ref, attempt, thing, roll.raises)


def _on_anything(ref: Referee, name: str, thing: str, attempt: Attempt, roll: Roll) -> None:
    match name:
        case "wound":
            blows.land(ref, attempt, thing, roll.raises)
        case "batter":
            blows.batter(ref, attempt, thing)
        case "blast":
            area_attacks.blast(ref, attempt, thing, roll)
        case "suppress" if thing in ref.field.cells:
            area_attacks.suppress(ref, attempt, thing)
        case "advance":
            moving.advance(ref, attempt)
        case "withdraw" if thing in ref.field.cells:
            moving.free_attacks(ref, thing, None, set())
        case "reload":
            blows.reload(ref, HERO, thing)
        case "bend" | "cleanse":
            growth.spend_fantasy(ref, name)
        case "supply":
            _supply(ref, thing)
        case "finish":
            rounds.finish(ref)
