"""The battlefield: square cells, what stands on them, and the sightlines between."""

import zlib
from collections.abc import Callable, Iterator
from typing import TypeAlias

from sixrealms.rules.combat.sides import is_ours
from sixrealms.world import tags as T
from sixrealms.world.things import HERO
from sixrealms.world.world import World

Cell: TypeAlias = tuple[int, int]
Metric: TypeAlias = Callable[[Cell, Cell], int]

HEADINGS: dict[str, Cell] = {
    "east": (1, 0), "west": (-1, 0), "north": (0, -1), "south": (0, 1),
    "northeast": (1, -1), "southeast": (1, 1), "southwest": (-1, 1), "northwest": (-1, -1),
}  # fmt: skip
_USUAL_SIZE = "14,9"
_LANDMARKS = frozenset([T.COVER, T.FOOTHOLD, T.HEAVY, T.HEARTH, T.CAMPFIRE, T.SCREEN])


def apart(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def heading(start: Cell, end: Cell) -> str:
    far = apart(start, end) or 1
    step = round((end[0] - start[0]) / far), round((end[1] - start[1]) / far)
    return next((name for name, each in HEADINGS.items() if each == step), "north")


def between(start: Cell, end: Cell) -> list[Cell]:
    far, (x, y) = apart(start, end), start
    across, down = end[0] - x, end[1] - y
    return [(x + round(across * n / far), y + round(down * n / far)) for n in range(1, far)]


def written(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _read(text: object) -> Cell:
    x, y = str(text).split(",")
    return int(x), int(y)


class Field:
    """Where a thing has no cell yet, its id gives it one: the same every time, with no dice."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.width, self.depth = _read(world.value(world.here, T.SIZE) or _USUAL_SIZE)
        self.cells: dict[str, Cell] = {}
        self.solid: dict[Cell, str] = {}
        self.rough: dict[Cell, str] = {}
        self.gaps: dict[Cell, str] = {}
        self.standing: dict[Cell, str] = {}
        self._great: set[str] = set()
        for thing in world.contents(world.here):
            self._lay(thing)
        creatures = [HERO, *(x for x in world.creatures() if not world.is_(x, T.RIDDEN))]
        for creature in sorted(creatures, key=lambda each: not world.value(each, T.CELL)):
            self._stand(creature)

    def _drawn(self, thing: str, least: int, most: int) -> Cell:
        if stated := self.world.value(thing, T.CELL):
            x, y = _read(stated)
            return min(x, self.width - 1), min(y, self.depth - 1)
        number = zlib.crc32(f"{self.world.here}/{thing}".encode())
        return least + number % max(most - least, 1), 1 + (number >> 8) % (self.depth - 2)

    def _lay(self, thing: str) -> None:
        tags = self.world.tags(thing)
        if not tags.isdisjoint((T.CREATURE, T.CONCEALED, T.BURNT, T.DOOR, T.WALL, T.BACKDROP)):
            return
        x, _ = cell = self._drawn(thing, 3, self.width - 1)
        if T.GAP in tags:
            wide = range(max(self.world.number(thing, T.BREADTH), 1))
            self.gaps |= {(x + n, row): thing for n in wide for row in range(self.depth)}
            self.cells[thing] = cell
        elif T.ROUGH in tags:
            self.rough |= dict.fromkeys([cell, *self.around(cell)], thing)
            self.cells[thing] = cell
        elif T.FIXED in tags and not tags.isdisjoint(_LANDMARKS):
            self.cells[thing] = cell = self._free(cell)
            if T.BROKEN not in tags:
                self.solid[cell] = thing

    def _stand(self, creature: str) -> None:
        world, cell = self.world, self._drawn(creature, self.width // 3, 2 * self.width // 3)
        if not world.value(creature, T.CELL):
            near = [self.cells[x] for x in world.related(creature, T.NEAR) if x in self.cells]
            ours = is_ours(world, creature)
            cell = near[0] if near else self.cells.get(HERO, (1, self.depth // 2)) if ours else cell
        if world.is_(creature, T.OUTSIZED) and not world.is_(creature, T.DEAD):
            self._great.add(creature)
        self.cells[creature] = self._free(cell, creature)
        self.standing |= dict.fromkeys(self.body(creature), creature)

    def _free(self, cell: Cell, creature: str = "") -> Cell:
        def fits(at: Cell) -> bool:
            return all(self.inside(x) and self.is_free(x) for x in self.body(creature, at))

        if fits(cell):
            return cell
        return min(filter(fits, self.all()), key=lambda x: (apart(x, cell), x), default=cell)

    def body(self, thing: str, at: Cell | None = None) -> tuple[Cell, ...]:
        """The cells that it fills, or would fill there. A great one's own is its north-west."""
        x, y = at or self.cells[thing]
        return (
            ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)) if thing in self._great else ((x, y),)
        )

    def gap(self, mover: str, at: Cell, other: str, metric: Metric = apart) -> int:
        """How far the mover would be from the other, if it stood there."""
        if not self._great:
            return metric(at, self.cells[other])
        return min(metric(x, y) for x in self.body(mover, at) for y in self.body(other))

    def all(self) -> Iterator[Cell]:
        return ((x, y) for y in range(self.depth) for x in range(self.width))

    def inside(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.depth

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.solid and cell not in self.gaps and cell not in self.standing

    def is_cover(self, thing: str) -> bool:
        return self.cells[thing] in self.solid or self.world.is_(thing, T.COVER)

    def around(self, cell: Cell) -> list[Cell]:
        cells = ((cell[0] + x, cell[1] + y) for x, y in HEADINGS.values())
        return [each for each in cells if self.inside(each)]

    def distance(self, one: str, other: str) -> int:
        return self.gap(one, self.cells[one], other)

    def screen(self, start: Cell, end: Cell) -> str | None:
        """What stands in a shot's way. A shooter leans round their own cover."""
        for cell in [*between(start, end), end][::-1]:
            thing = self.solid.get(cell) or self.rough.get(cell)
            own = apart(cell, start) <= 1 < apart(cell, end)
            if thing and not own and (cell in self.solid or self.world.is_(thing, T.COVER)):
                return thing
        return None

    def flanks(self, cell: Cell, target: str, allies: list[str]) -> bool:
        """Whether one of the allies is on the opposite side or corner."""
        body = self.body(target)
        (west, north), (east, south) = body[0], body[-1]

        def side(at: Cell) -> Cell:
            return (at[0] > east) - (at[0] < west), (at[1] > south) - (at[1] < north)

        if self.gap("", cell, target) != 1:
            return False
        opposite = (-side(cell)[0], -side(cell)[1])
        ring = {x for each in body for x in self.around(each) if side(x) == opposite}
        return any(self.standing.get(each) in allies for each in ring)
