"""Midnight, sleep, and sleepless nights."""

from sixrealms.rules.combat.sides import foes, friends
from sixrealms.rules.zodiac import wounds
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.world import tags as T
from sixrealms.world.days import DAY, DUSK
from sixrealms.world.events import Noted
from sixrealms.world.things import HERO

_MIDNIGHT = 11_700  # ticks from dawn


def midnight(ref: Referee) -> None:
    """Health and Soul refill, uses come back, and the changes that were asked for are made."""
    board, world, sheet = ref.board, ref.world, ref.draft()
    if changes := sheet["tomorrow"]:
        ref.keep({**sheet, **changes, "tomorrow": {}})
        ref.tell("midnight.changes", "notice")
    board.emit(Noted("zodiac/used", None))
    ref.refresh()
    for each in friends(world):
        board.clear(each, T.HALTS)
        board.clear(each, T.TREATED)
        if 0 < world.number(each, T.HEALTH) < world.number(each, T.FULL_HEALTH):
            wounds.heal(ref, each, world.number(each, T.FULL_HEALTH), quietly=True)
    for pool in (T.SOUL, T.MANA):
        board.mark(HERO, pool, ref.most(pool))


def sleep(ref: Referee) -> None:
    """It answers for the night that it runs into."""
    ref.board.clear(HERO, T.SLEEPLESS)
    ref.board.emit(Noted("zodiac/slept", ref.world.time // DAY + 1))


def _crossed(ref: Referee, name: str, count: int) -> bool:
    if fresh := count > ref.world.fact(f"zodiac/{name}", 0):
        ref.board.emit(Noted(f"zodiac/{name}", count))
    return bool(fresh)


def keep_time(ref: Referee) -> None:
    world, time = ref.world, ref.world.time
    if not foes(world) and _crossed(ref, "midnights", (time + DAY - _MIDNIGHT) // DAY):
        drained = ref.soul < ref.most(T.SOUL) or world.number(HERO, T.HEALTH) < ref.most(T.HEALTH)
        midnight(ref)
        if drained:
            ref.tell("midnight", "notice")
    if _crossed(ref, "dawns", time // DAY) and world.fact("zodiac/slept", 0) < time // DAY:
        nights = ref.board.add(HERO, T.SLEEPLESS, 1)
        ref.tell("sleepless", "danger", scores=2 * nights, signs=nights)
    night = time % DAY >= DUSK and not foes(world)
    if world.is_(HERO, T.NIGHT_SHAPED) and night != world.is_(HERO, T.MUSHROOMED):
        (ref.inflict if night else ref.board.lift)(HERO, T.MUSHROOMED)
