"""Whom a fighter goes for. Nothing here changes the world."""

from collections.abc import Iterable
from typing import TypeVar

from sixrealms.rules.combat import specials
from sixrealms.rules.combat.referee import BaseStats
from sixrealms.rules.combat.sides import allies, enemies
from sixrealms.world import tags as T
from sixrealms.world.things import HERO
from sixrealms.world.world import World

S = TypeVar("S")

_PASSED_OVER = (T.HIDDEN, T.INVISIBLE, T.BEATEN)
_LONG_REACHED = (T.PERSON, T.OUTSIZED, T.FLYING, T.SPITTING, T.MAGICAL, T.SURE_CLIMBER)
_TALL = (T.CLIMBABLE, T.HIGH, T.HEAVY)


def target(stats: BaseStats[S], fighter: str, turned: bool) -> str | None:
    """The one that it is set on, or else the nearest. One that is `turned` fights its own side."""
    world, tags = stats.world, stats.world.tags(fighter)
    others = allies(world, fighter) if turned else enemies(world, fighter)
    seen = [each for each in others if world.tags(each).isdisjoint(_PASSED_OVER)]
    wanted = [
        *world.related(fighter, T.HUNTS),
        *world.related(fighter, T.HEEDS) * (T.MARKED in tags),
    ]
    centre = HERO if T.SHIELDING in tags else fighter

    def rank(each: str) -> tuple[bool, bool, bool, int]:
        easy = specials.can(world, fighter, T.CUNNING) and world.is_(each, T.HURT)
        above = bool(perch_beyond(world, fighter, each))
        return above, each not in wanted, not easy, stats.apart(centre, each)

    return min(seen, key=rank, default=None)


def perch_beyond(world: World, beast: str, target: str) -> str | None:
    """What the target stands on, if the beast has no means to get at it up there."""
    armed = any(world.is_(each, T.WEAPON) for each in world.carried(beast))
    if armed or not world.tags(beast).isdisjoint(_LONG_REACHED):
        return None
    perches = (x for x in world.related(target, T.ATOP) if not world.is_(x, T.CREATURE))
    return next((x for x in perches if not world.tags(x).isdisjoint(_TALL)), None)


def hiding_from(world: World, seeker: str) -> str | None:
    """An enemy whom a search could find."""
    hidden = (each for each in enemies(world, seeker) if world.is_(each, T.HIDDEN))
    return next((each for each in hidden if not world.is_(each, T.INVISIBLE)), None)


def patient(stats: BaseStats[S], healer: str, urgent: Iterable[str]) -> str | None:
    """The urgent come before anyone that it was told to tend."""
    waiting = (*urgent, *stats.world.related(healer, T.TENDS))
    return next((each for each in waiting if each in stats.field.cells), None)


def holder(world: World, creature: str) -> str | None:
    everyone = (HERO, *world.creatures())
    return next((each for each in everyone if creature in world.related(each, T.GRIPS)), None)
