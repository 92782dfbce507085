"""A fight from round to round: who goes when, how it ends, and settling a lopsided one."""

from contextlib import suppress

from sixrealms.rules.checks import Rolled
from sixrealms.rules.combat import mustering
from sixrealms.rules.combat.field import written
from sixrealms.rules.combat.sides import fighters, foes, friends
from sixrealms.rules.path import blows, conditions, dice_pools, moving, positioning
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.path.stats import Stats
from sixrealms.rules.path.tactics import Mind
from sixrealms.rules.protocol import Barred, Task
from sixrealms.world import tags as T
from sixrealms.world.events import Marked, Paused, Ticked, Told
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO, Trait

_ONE_FIGHT = (T.ROARED, T.WARNING, T.AIMING, T.CROUCHING, T.SHELTERING)
_SETTLED_WITHIN = 20  # rounds


def tick(ref: Referee) -> bool:
    world = ref.world
    conditions.end_turn(ref, HERO)
    others = world.creatures()
    if foes(world):
        others = _order(ref)
    for creature in others:
        if (
            not world.is_(creature, T.DEAD)
            and not world.is_(HERO, T.BEATEN)
            and not world.is_(HERO, T.DEAD)
        ):
            _turn(ref, creature)
    if world.fact("fight") and not foes(world):
        end(ref)
    if world.is_(HERO, T.DYING) and not world.fact("strict") and foes(world) and not friends(world):
        ref.board.clear(HERO, T.DYING)
        ref.board.mark(HERO, T.BEATEN, source="harm")
    conditions.begin_turn(ref, HERO)
    if world.is_(HERO, T.BEATEN) or world.is_(HERO, T.DEAD):
        return True
    able = conditions.can_act(ref, HERO) and not world.is_(HERO, T.DOMINATED)
    if not able and not world.is_(HERO, T.DYING):
        ref.board.say("fight.lost-turn", "aside")
    return able


def _turn(ref: Referee, creature: str) -> None:
    world = ref.world
    conditions.begin_turn(ref, creature)
    fighting = foes(world) and creature in fighters(world)
    if fighting and conditions.can_act(ref, creature) and not world.is_(creature, T.DISTRACTED):
        ref.board.emit(Paused())
        Mind(ref, creature).act()
    conditions.end_turn(ref, creature)


def muster(ref: Referee) -> None:
    """The order is by Wit. The fight keeps count of its foes, for their morale."""
    fight, against = ref.world.fact("fight"), foes(ref.world)

    def initiative(creature: str) -> int:
        wit = ref.dice.total(f"initiative/{creature}", 1, ref.score(creature, "wit"))
        return wit + ref.bonus("initiative", creature)

    def record(newcomers: list[str]) -> dict[str, int]:
        joined = sum(each in against for each in newcomers)
        return {"foes": joined + (fight["foes"] if fight else 0)}

    if fight and not against:
        end(ref)
    mustering.muster(ref, initiative, record)


def _order(ref: Referee) -> list[str]:
    """Those whose turns fall before the hero's next: the slower ones, and then the faster."""
    begun = ref.world.fact("fight") or ref.world.is_(HERO, T.STRUCK)
    muster(ref)
    faster, slower = mustering.before_and_after(ref.world, HERO)
    # A hero who didn't start it still gets in before the slower ones.
    return [*slower, *faster] if begun else faster


def end(ref: Referee) -> None:
    mustering.disband(ref.board, _ONE_FIGHT)
    if not ref.world.is_(HERO, T.DOWNED):
        ref.board.lift(HERO, T.PRONE)


def _weapon(stats: Stats, creature: str) -> str | None:
    """For plain blows: one to swing, or else one to shoot with."""
    arms = [each for each in stats.weapons(creature) if not stats.gear(each).blast]
    ready = [each for each in arms if stats.rounds(creature, each) != 0]
    return min(ready, key=lambda each: stats.world.is_(each, T.RANGED), default=None)


def _plain_blow(stats: Stats, actor: str, target: str) -> Task | None:
    """A bow that can't be drawn, with a foe so close, gives way to fists."""
    for weapon in (_weapon(stats, actor), None):
        with suppress(Barred):
            task = blows.plan(stats, actor, target, weapon)
            return task if task.attempt.blow else None
    return None


def _harm_a_round(stats: Stats, actor: str, target: str) -> float:
    """As if the two stood toe to toe."""
    world, beside = stats.world, stats.field.around(stats.field.cells[target])[0]
    with world.supposing():
        world.apply(Marked(actor, T.CELL, Trait(written(beside))))
        task = _plain_blow(Stats(stats.tables, world), actor, target)
        if not task:
            return 0
        return float(dice_pools.check(stats, task).chance) * blows.mean_damage(stats, task.attempt)


def check_lopsided(stats: Stats) -> None:
    """It is, if the likely cost is under a third of the hero's Health."""
    world, rounds, cost = stats.world, 0.0, 0.0
    for foe in foes(world):
        usual = stats.rank(foe).health_dice * (stats.score(foe, "mettle") + 1) / 2
        dealt = sum(_harm_a_round(stats, each, foe) for each in friends(world))
        rounds += usual / (1 + world.is_(foe, T.HURT)) / max(dealt, 0.01)
        cost += rounds * _harm_a_round(stats, foe, HERO)
    if cost * 3 > world.number(HERO, T.HEALTH) or rounds > _SETTLED_WITHIN:
        raise Barred(say("fight.too-close"))


def finish(ref: Referee) -> None:
    """Plain blows on the real dice, told in a line. It stops if it starts to go badly."""
    board, world = ref.board, ref.world
    seen, health, against = len(board.events), world.number(HERO, T.HEALTH), foes(world)
    rounds = 0
    while foes(world) and rounds < _SETTLED_WITHIN and 2 * world.number(HERO, T.HEALTH) > health:
        rounds += 1
        foe = min(foes(world), key=lambda each: ref.field.distance(HERO, each))
        weapon = _weapon(ref, HERO)
        shoots = weapon and world.is_(weapon, T.RANGED)
        closed = shoots or moving.walk(ref, HERO, positioning.to_strike(ref, HERO, foe))
        if closed and not world.is_(HERO, T.INERT) and (task := _plain_blow(ref, HERO, foe)):
            blows.strike(ref, task)
        board.emit(Ticked(world.time + 1))
        tick(ref)
    board.events[seen:] = [
        each
        for each in board.events[seen:]
        if not isinstance(each, Rolled) and (not isinstance(each, Told) or each.style == "notice")
    ]
    lost = health - world.number(HERO, T.HEALTH)
    board.say("fight.unsettled" if foes(world) else "fight.settled", rounds=rounds, amount=lost)
    for foe in against:
        for fate in (x for x in (T.DEAD, T.YIELDED, T.ROUTED) if world.is_(foe, x)):
            board.say(f"fight.fate.{fate}", it=Named(foe))
