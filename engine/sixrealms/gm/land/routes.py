"""The ways between places that the hero has been to. Journeys from hex to hex are not these."""

from collections import deque
from collections.abc import Iterator

from sixrealms.world import tags as T
from sixrealms.world.world import World

_MOST_PLACES = 300
_HARD = (T.LOCKED, T.CLIMBABLE, T.SWIMMABLE)


def ways_from(world: World, place: str) -> Iterator[tuple[str, str]]:
    """Each way out, with the place that it leads to."""
    doors = (x for x in world.contents(place) if world.related(x, T.LEADS))
    for way in (*world.exits(place).values(), *doors):
        if world.is_(way, T.CONCEALED):
            continue
        ends = [way] if world.is_(way, T.PLACE) else world.related(way, T.LEADS)
        for end in ends[:1]:
            yield way, world.place_of(way) if end == place else end


def known(world: World) -> dict[str, str]:
    """Each place that can be walked back to, the nearest first, with the first way to take.

    Any walk round is better than a lock, a climb or a swim.
    """
    first, easy, hard = dict[str, str](), deque([(world.here, "")]), deque[tuple[str, str]]()
    while (easy or hard) and len(first) < _MOST_PLACES:
        place, start = (easy or hard).popleft()
        if place in first:
            continue
        first[place] = start
        for way, end in ways_from(world, place):
            overland = world.is_(place, T.HEX) and world.is_(end, T.HEX)
            if end not in first and world.is_(end, T.VISITED) and not overland:
                (easy if world.tags(way).isdisjoint(_HARD) else hard).append((end, start or way))
    return first


def glimpsed(world: World) -> dict[str, str]:
    """Places one way beyond a known one, where nothing shut hides them; with the first way."""
    found = dict[str, str]()
    for place, first in known(world).items():
        for way, end in ways_from(world, place):
            fresh = world.tags(end).isdisjoint((T.VISITED, T.HEX, T.CONCEALED))
            if fresh and world.tags(way).isdisjoint(_HARD):
                found.setdefault(end, first or way)
    return found


def leg(world: World, goal: str) -> tuple[str, bool] | None:
    """The next way to take, and whether it is the last."""
    way = known(world).get(goal) or glimpsed(world).get(goal)
    return (way, world.beyond(way) == goal) if way else None
