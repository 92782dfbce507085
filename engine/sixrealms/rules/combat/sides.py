"""Who is in the fight, and on which side."""

from sixrealms.world import tags as T
from sixrealms.world.things import HERO
from sixrealms.world.world import World


def foes(world: World) -> list[str]:
    """Those who mean the hero harm, and are still in the fight."""
    if T.HOSTILE not in world.present():
        return []
    return [
        each
        for each in world.creatures()
        if world.is_(each, T.HOSTILE)
        and not world.is_(each, T.DOWNED)
        and (not world.is_(each, T.CHAINED) or each in world.related(HERO, T.NEAR))
    ]


def company(world: World) -> list[str]:
    """Those who go where the hero does."""
    found = (each for each in world.creatures() if world.is_(each, T.COMPANION))
    return [each for each in found if not world.is_(each, T.DOWNED)]


def friends(world: World) -> list[str]:
    """The hero's side. A mount and its rider are one fighter."""
    side = [HERO, *company(world)]
    return [each for each in side if world.tags(each).isdisjoint((T.DOWNED, T.RIDDEN))]


def fighters(world: World) -> list[str]:
    return [*friends(world), *foes(world)]


def is_ours(world: World, creature: str) -> bool:
    return creature == HERO or world.is_(creature, T.COMPANION)


def enemies(world: World, creature: str) -> list[str]:
    return foes(world) if is_ours(world, creature) else friends(world)


def allies(world: World, creature: str) -> list[str]:
    """The others on its side."""
    side = friends(world) if is_ours(world, creature) else foes(world)
    return [each for each in side if each != creature]
