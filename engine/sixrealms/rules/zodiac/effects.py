"""The effects that the rule language leaves to the rule system."""

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.checks import Roll
from sixrealms.rules.combat import armies
from sixrealms.rules.combat.sides import foes
from sixrealms.rules.protocol import Barred
from sixrealms.rules.zodiac import action_points, blows, days, mass_battles, rounds, wounds
from sixrealms.rules.zodiac.blows import Blow
from sixrealms.rules.zodiac.damage import Formula
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.rules.zodiac.tactics import Mind
from sixrealms.rules.zodiac.words import word
from sixrealms.world import tags as T
from sixrealms.world.events import Moved
from sixrealms.world.message import Named
from sixrealms.world.things import HERO

_ON_CREATURES = (
    "wound",
    "hurt",
    "heal",
    "revive",
    "frighten",
    "halt",
    "restore",
    "strike",
    "disarm",
)
# The damage type of each spell that a biography's sorcery can work.
_SPELLS = {
    "flame": "fire",
    "frost": "water",
    "bolt": "air",
    "thunder": "sound",
    "sunder": "earth",
    "wither": "dark",
}
_LONGEST_FINISH = 10  # rounds


def _invoke(ref: Referee, attempt: Attempt) -> None:
    try:
        plan = action_points.own_plan(ref, attempt)
    except Barred as refusal:  # the world has moved since it was judged
        return ref.board.tell(refusal.reason)
    if plan:
        plan.run()
        action_points.finish(ref, plan)
    return None


def _wound(ref: Referee, attempt: Attempt, target: str) -> None:
    """A blow that a check has landed: a spell, a throw, a stab at a sleeper."""
    tool, spell = (
        attempt.roles.get("tool"),
        next((x for x in _SPELLS if x in attempt.manners), None),
    )
    gear = ref.gear(tool)
    rounds.muster(ref, leading=True)
    if attempt.intent == "cast":
        blow = Blow(HERO, Formula.read(ref.numbers.spell), _SPELLS[spell] if spell else "force")
    elif gear and gear.type:
        blow = Blow(HERO, Formula.read(gear.damage), tool=tool, manners=attempt.manners)
    else:
        amount = max(min(ref.level, ref.score("body")), 0) + 1 + bool(tool)
        blow = Blow(HERO, Formula(0, amount), tool=tool, manners=attempt.manners)
    if not ref.world.is_(target, T.DEAD):
        blows.land(ref, blow, target)


def _blast(ref: Referee, attempt: Attempt, centre: str, roll: Roll | None) -> None:
    if (tool := attempt.roles.get("tool")) and not ref.world.is_(tool, T.RANGED):
        ref.board.use_up(tool)
    ref.tell("blast" if not roll or roll.success else "blast.wide", it=Named(centre))
    for each in [
        x for x in ref.world.creatures() if ref.apart(centre, x) <= 1 and x in ref.field.cells
    ]:
        if not roll or roll.success:
            ref.tell("also", target=Named(each))
            blows.land(ref, Blow(HERO, Formula.read(ref.numbers.blast), "fire"), each)


def _disarm(ref: Referee, target: str) -> None:
    for weapon in ref.arms(target)[:1]:
        ref.board.emit(Moved(weapon, ref.world.here))
    ref.board.mark(target, T.DISARMED, source="fight")
    ref.tell("disarms", it=Named(target))


def _batter(ref: Referee, attempt: Attempt, thing: str) -> None:
    """What is sturdy takes two blows."""
    world, part = ref.world, attempt.roles.get("part", thing)
    holds = not world.tags(part).isdisjoint((T.STURDY, T.HEAVY, T.METAL)) and not world.is_(
        part, T.CRACKED
    )
    ref.inflict(part, T.CRACKED if holds else T.BROKEN)


def _finish(ref: Referee) -> None:
    """Plain blows, until it is over or half of the hero's Health is gone."""
    world, health = ref.world, ref.world.number(HERO, T.HEALTH)
    rounds.muster(ref, leading=True)
    able = True
    for _ in range(_LONGEST_FINISH):
        if not foes(world) or not ref.fight or 2 * world.number(HERO, T.HEALTH) <= health:
            break
        if able:
            rounds.unthinking(ref)
        able = rounds.tick(ref)
    ref.board.owed_ticks += not able


def _spend_soul(ref: Referee, deed: str) -> None:
    cost = ref.numbers.soul_costs[deed]
    if ref.soul < cost:
        return ref.tell("no.dry", what=word("soul"))
    ref.shift(T.SOUL, -cost)
    ref.tell(deed, amount=cost)
    if deed == "bend":
        return ref.board.mark(ref.world.here, T.BENT, source="soul")
    return ref.board.say("taint.fades", "notice", taint=ref.board.add(HERO, T.TAINT, -1))


def _mend(ref: Referee, name: str, creature: str) -> None:
    numbers = ref.numbers
    if name == "heal":
        amount = blows.throw(ref, "dressing", Formula.read(numbers.dressing)) or 0
        wounds.heal(ref, creature, amount + ref.bonuses(HERO)["healing"])
    elif name == "halt":
        ref.board.add(creature, T.HALTS, 1)
        if wounds.health(ref, creature)[0] < wounds.health(ref, creature)[1]:
            wounds.heal(ref, creature, blows.throw(ref, "halt", Formula.read(numbers.halt)) or 0)
    elif creature == HERO:
        ref.board.clear(HERO, T.SLEEPLESS)
        days.midnight(ref)
    else:
        wounds.heal(ref, creature, wounds.health(ref, creature)[1], quietly=True)


def carry_out(
    ref: Referee, name: str, thing: str, typed: Attempt | None, roll: Roll | None
) -> None:
    attempt, world = typed or Attempt("", ""), ref.world
    if name in _ON_CREATURES:
        if world.is_(thing, T.CREATURE) and not world.is_(thing, T.DEAD):
            _on_a_creature(ref, name, thing, attempt)
    elif name in armies.EFFECTS:
        if battle := armies.battle_here(world):
            mass_battles.carry_out(ref, name, battle, roll)
    else:
        _on_anything(ref, name, thing, attempt, roll)


def _on_a_creature(ref: Referee, name: str, thing: str, attempt: Attempt) -> None:
    match name:
        case "wound":
            _wound(ref, attempt, thing)
        case "hurt":
            amount = blows.throw(ref, "mishap", Formula.read(ref.numbers.mishap))
            blows.mishap(ref, thing, amount or 0, "mishap" if thing == HERO else "unarmoured")
        case "heal" | "halt" | "restore":
            _mend(ref, name, thing)
        case "revive":
            wounds.revive(ref, thing)
        case "strike" if ref.world.is_(thing, T.COMPANION) and "to-attack" in attempt.manners:
            rounds.muster(ref, leading=True)
            Mind(ref, thing).act_early()
        case "strike" if thing != HERO:
            blows.attack(ref, thing, HERO)
        case "frighten":
            ref.inflict(thing, T.WEAKENED)
        case "disarm":
            _disarm(ref, thing)


def _on_anything(ref: Referee, name: str, thing: str, attempt: Attempt, roll: Roll | None) -> None:
    match name:
        case "invoke":
            _invoke(ref, attempt)
        case "sleep":
            days.sleep(ref)
        case "batter":
            _batter(ref, attempt, thing)
        case "blast":
            _blast(ref, attempt, thing, roll)
        case "advance":
            action_points.advance(ref, attempt)
        case "finish":
            _finish(ref)
        case "bend" | "cleanse":
            _spend_soul(ref, name)
