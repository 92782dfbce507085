"""Which of a person's wants have been met, so that they don't go on asking."""

from sixrealms.language import framing
from sixrealms.world import tags as T
from sixrealms.world.world import World


def _has(world: World, person: str, want: str) -> bool:
    """`want` is a thing, which may have been eaten since, or a kind. Nobody has enough money."""
    if want in world.things:
        return world.things[want].holder in (person, None)
    held = (x for x in world.carried(person) if not world.is_(x, T.MONEY))
    return any(world.things[x].kind == want for x in held)


def met(world: World, person: str) -> list[str]:
    wants = world.related(person, T.WANTS) if world.is_(person, T.GRATEFUL) else ()
    return [x for x in wants if _has(world, person, x)]


def unmet(world: World, person: str) -> list[str]:
    had = met(world, person)
    return [x for x in world.related(person, T.WANTS) if x not in had]


def is_stale(world: World, person: str, words: str) -> bool:
    """They speak of a need, and the speaker has none left."""
    content = met(world, person) and not unmet(world, person)
    return bool(content) and framing.shows(words, "need")
