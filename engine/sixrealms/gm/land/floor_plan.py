"""Laying a scenario's places out on a grid, by the directions of their exits."""

from collections import deque
from collections.abc import Iterable, Mapping
from itertools import count

from sixrealms.rules.combat.field import HEADINGS, Cell
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.things import link
from sixrealms.world.world import World

_STEPS = HEADINGS | {"up": (0, -1), "down": (0, 1)}
_STEPS |= {"fore": (0, -1), "aft": (0, 1), "port": (-1, 0), "starboard": (1, 0)}
_STROKES = {(1, 0): "-", (0, 1): "|", (1, 1): "\\", (1, -1): "/"}


@dataclass(frozen=True, slots=True)
class Link:
    start: str
    end: str
    direction: str | None  # none for a way that no exit names
    way: str | None  # the door or wall between


def links(world: World, place: str) -> list[Link]:
    found, named = [], set[str]()
    for direction in world.related(place, T.EXIT):
        to = str(world.value(place, link(T.EXIT, direction)))
        named.add(to)
        if world.is_(to, T.PLACE):
            found.append(Link(place, to, direction, None))
        for end in world.related(to, T.LEADS)[:1]:
            found.append(Link(place, world.place_of(to) if end == place else end, direction, to))
    for way in (each for each in world.contents(place) if each not in named):
        found += [Link(place, end, None, way) for end in world.related(way, T.LEADS)]
    return found


def lay_out(
    world: World, places: list[str], drawn: Mapping[str, str]
) -> tuple[dict[str, Cell], list[Link]]:
    """Where a place's own cell is taken, it gets the next free one along.

    `drawn` has the point of the compass for each of an author's own directions.
    """
    cells, taken, every = dict[str, Cell](), set[Cell](), list[Link]()
    wanted = set(places)
    for first in (each for each in places if each not in cells):
        waiting = deque([(first, (0, max((y + 2 for _, y in taken), default=0)), (1, 0))])
        while waiting:
            place, (x, y), (across, down) = waiting.popleft()
            if place in cells:
                continue
            along = ((x + n * across, y + n * down) for n in count())
            x, y = cells[place] = next(cell for cell in along if cell not in taken)
            taken.add(cells[place])
            for each in (x for x in links(world, place) if x.end in wanted):
                way = each.direction or ""
                step = _STEPS.get(drawn.get(way, way), (1, 1))
                waiting.append((each.end, (x + step[0], y + step[1]), step))
                every.append(each)
    left, top = (min((cell[n] for cell in taken), default=0) for n in (0, 1))
    return {place: (x - left, y - top) for place, (x, y) in cells.items()}, every


def grid(cells: Mapping[str, Cell], joined: Iterable[Link], boxes: Mapping[str, str]) -> list[str]:
    """Rows of text. The boxes are of one width, and only neighbours are joined."""
    width, depth = (max(cell[n] for cell in cells.values()) + 1 for n in (0, 1))
    box = max(map(len, boxes.values()))
    rows = [[" " * (3 if x % 2 else box) for x in range(2 * width)] for _ in range(2 * depth)]
    for place, (x, y) in cells.items():
        rows[2 * y][2 * x] = boxes[place]
    for each in joined:
        (x, y), (far_x, far_y) = sorted((cells[each.start], cells[each.end]))
        if stroke := _STROKES.get((far_x - x, far_y - y)):
            gap = len(rows[y + far_y][x + far_x])
            rows[y + far_y][x + far_x] = stroke * gap if stroke == "-" else stroke.center(gap)
    return ["".join(row).rstrip() for row in rows[:-1]]
