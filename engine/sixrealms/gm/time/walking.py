"""People on their way somewhere. They take one way a turn, or one a minute while time runs on."""

from collections import deque

from sixrealms.gm.land.floor_plan import Link, links
from sixrealms.gm.table import Table
from sixrealms.gm.things import movement
from sixrealms.gm.time import sightings
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.days import MINUTE
from sixrealms.world.events import Noted
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_MOST_PLACES = 2000
_STUCK = frozenset([T.UNAWARE, T.DOWNED, T.HELD, T.ROOTED, T.CHAINED, T.HOSTILE])
_NO_WAY = frozenset([T.WEDGED, T.CLIMBABLE, T.SWIMMABLE])


def send(table: Table, person: str, place: str) -> bool:
    """They set off as this turn ends. False, with nothing done, if they can't get there."""
    if able := is_able(table.world, person) and can_reach(table, person, place):
        set_out(table, person, place)
    return able


def set_out(table: Table, person: str, place: str) -> None:
    """If the way is shut, they wait for it to open."""
    there = table.world.place_of(person) == place
    _note(table, person, None if there else [place, table.world.time, False])


def halt(table: Table, person: str) -> None:
    _note(table, person, None)


def goal_of(world: World, person: str) -> str | None:
    return str(walk[0]) if (walk := _walks(world).get(person)) else None


def walkers(world: World) -> list[str]:
    return [person for person in _walks(world) if person in world.things]


def is_able(world: World, person: str) -> bool:
    return person != HERO and _STUCK.isdisjoint(world.tags(person))


def can_reach(table: Table, person: str, place: str) -> bool:
    return table.world.place_of(person) == place or bool(_next_link(table, person, place))


def next_step(world: World) -> int | None:
    """The tick at which someone is next to move."""
    due = (int(last) + MINUTE for _, last, _ in _walks(world).values())
    return min((each for each in due if each > world.time), default=None)


def walk_on(table: Table, watched: bool = True) -> None:
    """In the course of a long turn."""
    for person, (place, last, _) in _walks(table.world).items():
        if table.world.time >= last + MINUTE:
            _step(table, person, place, watched)


def end_turn(table: Table, began: int) -> None:
    """Whoever hasn't moved since that tick moves."""
    for person, (place, last, moved) in _walks(table.world).items():
        if not moved or last <= began:
            _step(table, person, place, True)


def _walks(world: World) -> dict[str, tuple[str, int, bool]]:
    """Each walker's goal, when they set out or last moved, and whether they have moved."""
    return dict(sorted(world.fact("walks", {}).items()))


def _note(table: Table, person: str, walk: list[object] | None) -> None:
    walks = table.world.fact("walks", {})
    if walks.get(person) != walk:
        others = {x: y for x, y in walks.items() if x != person}
        table.emit(Noted("walks", others | ({person: walk} if walk else {}) or None))


def _step(table: Table, person: str, goal: str, watched: bool) -> None:
    world = table.world
    gone = person not in world.things or goal not in world.things
    if gone or not world.things[person].holder or world.place_of(person) == goal:
        return halt(table, person)
    if is_able(world, person) and not world.result and (link := _next_link(table, person, goal)):
        with sightings.watching(table, person, told=watched, noted=watched, link=link):
            movement.move(table, person, link.end)
        _note(table, person, None if link.end == goal else [goal, world.time, True])
    return None


def _next_link(table: Table, person: str, goal: str) -> Link | None:
    world, start = table.world, table.world.place_of(person)
    first, waiting = dict[str, Link | None]({start: None}), deque([start])
    while waiting and goal not in first and len(first) < _MOST_PLACES:
        for link in links(world, waiting.popleft()):
            if link.end not in first and _can_pass(table, person, link):
                first[link.end] = first[link.start] or link
                waiting.append(link.end)
    return first.get(goal)


def _can_pass(table: Table, person: str, link: Link) -> bool:
    """People leave a door as they found it. A locked or a secret one has to be their own."""
    world, gate = table.world, table.content.gates.get((link.start, link.direction or ""))
    if world.is_(link.start, T.HEX) and world.is_(link.end, T.HEX):
        return False
    if gate and gate.binds_all and not gate.open.holds(Scene(world), {"actor": person}):
        return False
    if not link.way:
        return True
    tags, keys = world.tags(link.way), world.related(link.way, T.KEY)
    theirs = link.way in world.related(person, T.KEEPS) or any(
        key in world.things and person in world.holders(key) for key in keys
    )
    return _NO_WAY.isdisjoint(tags) and (theirs or tags.isdisjoint((T.LOCKED, T.CONCEALED)))
