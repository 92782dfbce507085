"""Whom or what an idea is done to, and with what. That depends on its aim."""

from sixrealms.gm.ideas import aims
from sixrealms.gm.ideas.casting import Cast
from sixrealms.language.moves import Role
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_AT_FIXTURES = ("weaken", "breach", "spy", "inscribe", "lockwork", "quench", "ignite")


def of(cast: Cast, aim: str) -> dict[Role, str]:
    if aim == aims.PEER:
        return {Role.TARGET: cast.someone} if cast.someone else {}
    things = [x for x in cast.used if not cast.world.is_(x, T.CREATURE)]
    tool = next((x for x in things if _is_means(cast, x)), None)
    if aim in aims.AT_SOMEONE:
        target = cast.someone or _likeliest(cast, aim)
    elif aim in aims.MAYBE_AT_SOMEONE and cast.someone:
        target = cast.someone
    else:
        hoped = [x for x in cast.hoped if not cast.world.is_(x, T.CREATURE)]
        worked_on = _fittest(cast, aim, [x for x in (*things, *hoped) if x != tool])
        target = next(iter(worked_on), None if aim == "probe" else tool)
    found = {Role.TARGET: target, Role.TOOL: tool, Role.TO: cast.someone}
    return {role: x for role, x in found.items() if x and (role is Role.TARGET or x != target)}


def _likeliest(cast: Cast, aim: str) -> str | None:
    """A foe before a bystander, whoever was last dealt with, and a stranger before a friend."""
    world, memory = cast.world, cast.referents.memory
    awake = [x for x in world.creatures() if world.sees(x) and not world.is_(x, T.UNAWARE)]
    if aim in aims.UNKIND:
        awake = list(foes(world)) or [x for x in awake if not world.is_(x, T.COMPANION)]
    if aim == "bait" and any(map(cast.finder.words.kinds_for, cast.idea.hopes)) and not foes(world):
        return None  # it is for mice, or for fish, and not for whoever is about
    if aim == "bait":
        awake = [x for x in awake if not world.is_(x, T.PERSON) or world.is_(x, T.HOSTILE)]
    else:
        awake = [x for x in awake if not world.is_(x, T.ANIMAL) or world.is_(x, T.HOSTILE)]
    recent = [memory.listener, *memory.focus]

    def remoteness(who: str) -> tuple[bool, int]:
        since = recent.index(who) if who in recent else len(recent)
        return world.is_(who, T.COMPANION), since

    return min(awake, key=remoteness, default=None)


def _fittest(cast: Cast, aim: str, things: list[str]) -> list[str]:
    """One jams a lock with wax, and not wax with a lock."""
    world = cast.world
    if aim == "probe":  # one sounds a well with a stone, and bites a coin
        big = [x for x in things if not world.is_(x, T.ITEM) and not world.is_(x, T.FIRE)]
        instrument = any(x.is_loose for x in cast.details) or cast.is_on_the_floor
        things = [x for x in things if x in big or not world.is_(x, T.SCENERY)]
        return [x for x in cast.hoped if x in things] or big or ([] if instrument else things)
    if aim in _AT_FIXTURES:
        return sorted(things, key=lambda x: (HERO in world.holders(x), world.is_(x, T.ITEM)))
    if aim == "fetch":
        return sorted(things, key=lambda x: (world.is_(x, T.FIXED), HERO in world.holders(x)))
    return things


def _is_means(cast: Cast, thing: str) -> bool:
    world = cast.world
    holders = [x for x in world.holders(thing) if world.is_(x, T.CREATURE)]
    portable = world.is_(thing, T.ITEM) and holders in ([], [HERO])
    return portable and any(cast.thing(x.head) == thing for x in cast.deed.all(Role.TOOL))
