"""Finding a way across the field. Nothing here changes the world."""

import heapq
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import count
from math import inf
from typing import TypeAlias

from sixrealms.rules.combat.field import HEADINGS, Cell, Field
from sixrealms.rules.combat.sides import enemies
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T

# Of a cell and the cost of getting there. The lowest is the best.
Rank: TypeAlias = Callable[[Cell, int], tuple[float, ...]]
Reach: TypeAlias = tuple[int, int]  # the least and the most cells

_CUT_OFF = 999  # cells, from where there is no way at all


@dataclass(frozen=True, slots=True)
class Gait:
    """A rule system's way of counting cells."""

    leap: int  # the widest gap that can be crossed from a standstill
    run_up: int = 0  # and how much wider on the run
    rough: int = 0  # what rough ground adds to a step
    diagonals: int | None = None  # the most in one move or range, if there is a limit

    def distance(self, one: Cell, other: Cell) -> int:
        across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
        saved = min(across, down)
        return across + down - (saved if self.diagonals is None else min(saved, self.diagonals))


@dataclass(frozen=True, slots=True)
class Route:
    start: Cell
    steps: tuple[tuple[Cell, int], ...] = ()  # each cell, and what it costs to be there
    arrives: bool = True  # False if it is only a part of the way

    @property
    def end(self) -> Cell:
        return self.steps[-1][0] if self.steps else self.start

    @property
    def cost(self) -> int:
        return self.steps[-1][1] if self.steps else 0


def squared(one: Cell, other: Cell) -> int:
    """The straight line's length, which tells apart cells that are equally many steps away."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


class Pathfinder:
    """The ways that are open to one creature. Nobody passes through anyone who is standing."""

    def __init__(self, field: Field, mover: str, gait: Gait) -> None:
        self.field, self.mover, self.gait = field, mover, gait
        self.world, self.start = field.world, field.cells[mover]
        self._flying = self.world.is_(mover, T.FLYING)
        self._great = len(field.body(mover)) > 1

    def _strides(self, cell: Cell, running: bool) -> Iterator[tuple[Cell, int, bool]]:
        """Where one step or leap lands, what it costs, and whether it uses up a diagonal."""
        field, gait, counted = self.field, self.gait, self.gait.diagonals is not None
        widest = inf if self._flying else gait.leap + gait.run_up * running
        rough = 0 if self._flying else gait.rough
        for x, y in HEADINGS.values():
            to, crossed, diagonal = (cell[0] + x, cell[1] + y), 0, counted and bool(x and y)
            while to in field.gaps:  # a leap goes straight on after its one diagonal
                to, crossed = (to[0] + x, to[1] + (0 if diagonal else y)), crossed + 1
            if crossed <= widest and to not in field.solid and field.inside(to) and self._fits(to):
                yield to, crossed + 1 + rough * (to in field.rough), diagonal

    def _fits(self, cell: Cell) -> bool:
        """A great creature needs room for the rest of itself."""
        field = self.field
        return not self._great or all(
            field.inside(x) and (field.is_free(x) or field.standing.get(x) == self.mover)
            for x in field.body(self.mover, cell)[1:]
        )

    def _search(
        self, starts: Iterable[Cell], barred: Container[Cell], diagonals: int, most: float
    ) -> dict[Cell, Route]:
        """Dijkstra's, over a cell and the diagonals left. Cells come nearest first."""
        found: dict[Cell, Route] = {}
        cheapest, pushed = {(cell, diagonals): 0 for cell in starts}, count()
        waiting = [(0, next(pushed), cell, left, Route(cell)) for cell, left in cheapest]
        while waiting:
            spent, _, cell, left, route = heapq.heappop(waiting)
            if spent > cheapest[cell, left]:
                continue
            found.setdefault(cell, route)
            for to, price, diagonal in self._strides(cell, running=bool(route.steps)):
                cost, state = spent + price, (to, left - diagonal)
                allowed = cost <= most and diagonal <= left and to not in barred
                if allowed and cost < cheapest.get(state, inf):
                    cheapest[state] = cost
                    longer = Route(route.start, (*route.steps, (to, cost)))
                    heapq.heappush(waiting, (cost, next(pushed), *state, longer))
        return found

    def routes(self, most: float = inf) -> dict[Cell, Route]:
        """The cheapest way to each cell where a move can end."""
        standing = {cell: x for cell, x in self.field.standing.items() if x != self.mover}
        barred = {cell for cell, who in standing.items() if not self.world.is_(who, T.DOWNED)}
        found = self._search([self.start], barred, self.gait.diagonals or 0, most)
        return {cell: x for cell, x in found.items() if cell == self.start or cell not in standing}

    def best(self, rank: Rank, most: float = inf) -> Route:
        return min(self.routes(most).values(), key=lambda each: rank(each.end, each.cost))

    def cut(self, route: Route, most: int) -> Route:
        """As much of it as `most` pays for. Nobody stops on the fallen."""
        steps = [(cell, cost) for cell, cost in route.steps if cost <= most]
        while steps and self.field.standing.get(steps[-1][0], self.mover) != self.mover:
            steps.pop()
        return Route(route.start, tuple(steps), route.arrives and len(steps) == len(route.steps))

    def toward(self, goal: Cell, reach: Reach, most: int) -> Route:
        """To within reach of the goal, or else to where the least of the walk is left."""
        field, distance, who = self.field, self.gait.distance, self.field.standing.get(goal)

        def within(cell: Cell) -> bool:
            far = field.gap(self.mover, cell, who, distance) if who else distance(cell, goal)
            return reach[0] <= far <= reach[1]

        if within(self.start):
            return Route(self.start)
        routes = self.routes(most).values()
        if near := [each for each in routes if within(each.end)]:
            return min(near, key=lambda each: (each.cost, each.end))
        # Creatures are no obstacle to the rest of the walk, since they will have moved by then.
        wanted = (x for x in field.all() if within(x) and field.is_free(x))
        left = {cell: x.cost for cell, x in self._search(wanted, (), 0, inf).items()}

        def rank(each: Route) -> tuple[int, int, Cell]:
            return left.get(each.end, _CUT_OFF + distance(each.end, goal)), each.cost, each.end

        return replace(min(routes, key=rank), arrives=False)

    def _threats(self) -> list[Cell]:
        return [self.field.cells[each] for each in enemies(self.world, self.mover)]

    def away(self, most: int) -> Route:
        """As far as can be from the nearest enemy."""
        threats, distance = self._threats(), self.gait.distance

        def rank(cell: Cell, cost: int) -> tuple[int, int]:
            return -min((distance(cell, each) for each in threats), default=0), cost

        return self.best(rank, most)

    def along(self, heading: Cell, most: int) -> Route:
        far = max(self.field.width, self.field.depth)
        goal = self.start[0] + heading[0] * far, self.start[1] + heading[1] * far
        return self.best(lambda cell, cost: (squared(cell, goal), cost), most)

    def to_cover(self, cover: str | None = None) -> Route | None:
        """Next to this cover, or to any, where the fewest enemies have a clear shot."""
        field, threats = self.field, self._threats()
        spots = [field.cells[x] for x in ([cover] if cover else field.cells) if field.is_cover(x)]
        near = {each for spot in spots for each in (spot, *field.around(spot))}

        def rank(route: Route) -> tuple[int, int]:
            return sum(not field.screen(each, route.end) for each in threats), route.cost

        return min((x for x in self.routes().values() if x.end in near), key=rank, default=None)
