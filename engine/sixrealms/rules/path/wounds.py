"""Health: harm, wounds, dying and mending."""

from sixrealms.rules.combat import specials
from sixrealms.rules.combat.sides import friends
from sixrealms.rules.dice import Dice
from sixrealms.rules.path.cliches import special_name
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.path.stats import Stats
from sixrealms.world import tags as T
from sixrealms.world.days import DAY
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

_STEPS_TO_DEATH = 3
_HALTS_A_DAY = 2


def full_health(stats: Stats, creature: str, dice: Dice) -> int:
    if creature == HERO:
        lone = 0 if stats.world.fact("strict") else stats.numbers.lone_hero_health
        return stats.sheet["health"] + lone
    count = stats.rank(creature).health_dice
    return dice.total(f"health/{creature}", count, stats.score(creature, "mettle"))


def health(ref: Referee, creature: str) -> tuple[int, int]:
    """Rolled only when it first matters."""
    world = ref.world
    if not world.is_(creature, T.FULL_HEALTH):
        full = full_health(ref, creature, ref.dice)
        ref.board.mark(creature, T.FULL_HEALTH, full)
        ref.board.mark(creature, T.HEALTH, full)
    return world.number(creature, T.HEALTH), world.number(creature, T.FULL_HEALTH)


def _standing(ref: Referee) -> Message:
    now, full = health(ref, HERO)
    return say("hero.health", health=now, full=full)


def disabled_by(damage: int, toughness: int) -> int:
    return damage // toughness if damage > toughness else 0


def harm(
    ref: Referee, creature: str, amount: int, lethal: bool = True, sum: Message | str = ""
) -> None:
    board, world = ref.board, ref.world
    if not world.is_(creature, T.CREATURE) or world.is_(creature, T.DEAD):
        return
    now, full = health(ref, creature)
    amount = specials.most_of_a_blow(board, creature, amount)
    now = max(now - amount, 0)
    board.mark(creature, T.HEALTH, now)
    board.clear(creature, T.DISTRACTED)
    if world.is_(creature, T.HOSTILE):
        board.mark(creature, T.FOUGHT)
    newly = now * 2 <= full and not world.is_(creature, T.HURT)
    if newly:
        board.mark(creature, T.HURT, source="harm")
    if creature == HERO:
        board.say("harm.hero", "danger", amount=amount, sum=sum, health=_standing(ref))
        _wound(ref, disabled_by(amount, ref.toughness(HERO)))
    else:
        fate = T.UNCONSCIOUS if not lethal or world.is_(creature, T.COMPANION) else T.DEAD
        state = fate if not now else "reeling" if newly else "standing"
        board.say(f"harm.{state}", it=Named(creature), amount=amount, sum=sum)
        specials.strip(
            board, creature, disabled_by(amount, ref.toughness(creature)) * bool(now), {}
        )
    if not now:
        _fall(ref, creature, lethal)


def _fall(ref: Referee, creature: str, lethal: bool) -> None:
    board, world = ref.board, ref.world
    if creature != HERO and not world.is_(creature, T.COMPANION):
        board.mark(creature, T.DEAD if lethal else T.UNCONSCIOUS, source="harm")
    elif creature == HERO and not world.fact("strict") and friends(world) == [HERO]:
        board.mark(HERO, T.BEATEN, source="harm")
    else:
        ref.inflict(creature, T.DYING)
        board.mark(creature, T.PRONE, source="harm")
    board.clear(creature, T.BLEEDING)
    ref.resurvey()


def _wound(ref: Referee, count: int) -> None:
    """A heavy blow takes specialisations, the last used first."""
    sheet = ref.draft()
    owned = [each for cliche in sheet["cliches"].values() for each in cliche["specialisations"]]
    order = dict.fromkeys([*ref.world.fact("used", []), *owned])
    if lost := [each for each in order if each not in sheet["disabled"]][:count]:
        ref.keep(sheet | {"disabled": [*sheet["disabled"], *lost]})
        ref.board.applies("wounds")
        names = tuple(special_name(ref.content, each) for each in lost)
        ref.board.say("path.wounded", "danger", ground=names)


def recover(ref: Referee, count: int) -> None:
    disabled = ref.sheet["disabled"]
    if back := disabled[:count]:
        ref.keep(ref.draft() | {"disabled": disabled[count:]})
        names = tuple(special_name(ref.content, each) for each in back)
        ref.board.say("path.recovered", "notice", ground=names)


def linger(ref: Referee, creature: str) -> None:
    """The end of a dying creature's turn."""
    board, it = ref.board, Named(creature)
    shown = ref.dice.total(f"dying/{creature}", 1, 20)
    if shown == 20:
        board.say("dying.wakes", "notice", it=it)
        heal(ref, creature, 1)
    elif shown >= 10:
        board.say("dying.holds", "dice", it=it, shown=shown)
    elif (steps := board.add(creature, T.DEATH_STEPS, 1)) < _STEPS_TO_DEATH:
        board.say("dying.slips", "dice", it=it, shown=shown, steps=steps)
    elif creature == HERO and not ref.world.fact("strict"):
        board.clear(HERO, T.DYING)
        board.mark(HERO, T.BEATEN, source="harm")
    else:
        board.say("dying.dies", "danger", it=it, shown=shown)
        board.mark(creature, T.DEAD, source="harm")


def heal(ref: Referee, creature: str, amount: int) -> None:
    now, full = health(ref, creature)
    healed = min(full, now + amount)
    ref.board.mark(creature, T.HEALTH, healed)
    ref.board.clear(creature, T.DYING)
    ref.board.lift(creature, T.BLEEDING)
    if healed * 2 > full:
        ref.board.clear(creature, T.HURT)
    if creature == HERO and healed > now:
        ref.board.say("heal.hero", "notice", health=_standing(ref))


def revive(ref: Referee, creature: str) -> None:
    now, full = health(ref, creature)
    for name in (T.BEATEN, T.DEATH_STEPS, T.PRONE, T.HELD, *ref.numbers.saves):
        ref.board.clear(creature, name)
    heal(ref, creature, max(full // 2 + 1 - now, 0))


def halt(ref: Referee, creature: str) -> None:
    """An hour's rest."""
    board, world = ref.board, ref.world
    board.clear(creature, T.DEATH_STEPS)
    halts = world.traits(creature).get(T.HALTS)
    if halts and int(halts.value) >= _HALTS_A_DAY:
        return board.say("path.halt.spent") if creature == HERO else None
    left = halts.until - world.time if halts and halts.until else DAY
    board.mark(creature, T.HALTS, world.number(creature, T.HALTS) + 1, ticks=left)
    mended = ref.dice.total("halt", 1, ref.score(creature, "mettle"))
    heal(ref, creature, mended + ref.bonus("healing", creature))
    return _rested(ref, creature)


def restore(ref: Referee, creature: str) -> None:
    """A safe night."""
    for name in (T.HALTS, T.DEATH_STEPS, T.TREATED):
        ref.board.clear(creature, name)
    heal(ref, creature, health(ref, creature)[1])
    _rested(ref, creature)


def _rested(ref: Referee, creature: str) -> None:
    if creature == HERO:
        recover(ref, len(ref.sheet["disabled"]))
