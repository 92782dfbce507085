"""Moving on the field, where a range or a move may include one diagonal."""

from collections import deque
from dataclasses import dataclass

from sixrealms.rules.field import HEADINGS, Cell, Field

_WIDEST_STEP = 2  # cells of a gap that can be crossed in one's stride
_FAR = 999


def distance(one: Cell, other: Cell) -> int:
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return across + down - bool(across and down)


def _passable(field: Field, mover: str, cell: Cell) -> bool:
    if not field.inside(cell) or cell in field.solid:
        return False
    gap, world = field.gaps.get(cell), field.world
    return not gap or world.number(gap, "breadth") <= _WIDEST_STEP or world.is_(mover, "flying")


def reachable(field: Field, mover: str, cells: int) -> dict[Cell, int]:
    """Where a move can end, and how many cells it takes. Nobody passes through anyone."""
    world, start = field.world, field.cells[mover]
    barred = {cell for cell, who in field.standing.items() if not world.is_(who, "downed")}
    spent, waiting = {(start, False): 0}, deque([(start, False)])
    while waiting:
        cell, slanted = state = waiting.popleft()
        for x, y in HEADINGS.values() if spent[state] < cells else ():
            to = (cell[0] + x, cell[1] + y), slanted or bool(x and y)
            fresh = to not in spent and to[0] not in barred and not (slanted and x and y)
            if fresh and _passable(field, mover, to[0]):
                spent[to] = spent[state] + 1
                waiting.append(to)
    found: dict[Cell, int] = {}
    for (cell, _), cost in spent.items():
        if cell == start or (cell not in field.standing and cell not in field.gaps):
            found.setdefault(cell, cost)
    return found


@dataclass(frozen=True, slots=True)
class Move:
    to: Cell
    cells: int
    arrived: bool = True


def toward(field: Field, mover: str, goal: Cell, reach: tuple[int, int], cells: int) -> Move:
    """To somewhere within `reach` of the goal, or else as far that way as `cells` allow."""
    least, most = reach
    if least <= distance(field.cells[mover], goal) <= most:
        return Move(field.cells[mover], 0)
    open_ = reachable(field, mover, cells)
    if near := [cell for cell in open_ if least <= distance(cell, goal) <= most]:
        to = min(near, key=lambda cell: (open_[cell], cell))
        return Move(to, open_[to])
    wanted = (x for x in field.all() if least <= distance(x, goal) <= most)
    left = {x: 0 for x in wanted if x not in field.standing and _passable(field, mover, x)}
    waiting = deque(left)
    while waiting:
        cell = waiting.popleft()
        for to in field.around(cell):
            if to not in left and (to[0] == cell[0] or to[1] == cell[1]):
                left[to] = left[cell] + 1
                waiting += [to] * _passable(field, mover, to)
    to = min(open_, key=lambda x: (left.get(x, _FAR + distance(x, goal)), open_[x], x))
    return Move(to, open_[to], arrived=False)


def away(field: Field, mover: str, threats: list[str], cells: int) -> Move:
    open_ = reachable(field, mover, cells)

    def rank(cell: Cell) -> tuple[int, int, Cell]:
        return -min((distance(cell, field.cells[x]) for x in threats), default=0), open_[cell], cell

    to = min(open_, key=rank)
    return Move(to, open_[to])
