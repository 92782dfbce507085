"""The rooms of a site.

They lie on a grid two wide, so there is always a loop. The heart is a far corner, with two ways in:
a locked door whose key is in another room, and some other bar. It also has a way straight out.
A site with a truth has only the rooms that the truth needs.
"""

from collections.abc import Iterator
from itertools import product

from sixrealms.content.compiled import Recipe
from sixrealms.gm.land import truths
from sixrealms.gm.table import Table
from sixrealms.gm.things import making
from sixrealms.rules.combat.field import HEADINGS, Cell
from sixrealms.world import tags as T
from sixrealms.world.things import link

_NAMES = {step: name for name, step in HEADINGS.items()}


def annex(table: Table, place: str, kind: str, realm: str) -> str:
    """A site that is entered from a place, as a crypt is from a village. Returns its first room."""
    entrance = making.make(table, kind, None)
    dig(table, place, realm, entrance)
    for heart in table.world.related(place, T.HEART):
        table.mark(entrance, link(T.HEART, heart))
    return entrance


def dig(table: Table, site: str, realm: str, entrance: str | None = None) -> None:
    world, dice = table.world, table.dice
    recipe = table.content.recipe(world.things[entrance or site])
    if not recipe.rooms or not recipe.heart or world.related(site, T.HEART):
        return
    truth = truths.choose(table, site, entrance)
    length = 2 if truth else dice.pick("site", (3, 3, 4)) if len(recipe.rooms) > 6 else 3
    cells = _plan(table, length)
    rooms = {cells[0]: entrance} if entrance else {}
    kinds = iter([x for x, _ in truth.clues][len(rooms) :]) if truth else _any_rooms(table, recipe)
    for cell in cells[len(rooms) : -1]:
        rooms[cell] = making.make(table, next(kinds), None)
    outer = list(rooms.values())
    heart = making.make(table, dice.pick("site", recipe.heart), None)
    for room in (*outer, heart):
        for trait in filter(None, (realm, T.CHAMBER, link(T.UNDER, site))):
            table.mark(room, trait)
    table.mark(site, link(T.HEART, heart))
    table.mark(heart, T.INNERMOST)
    table.mark(site, link(T.EXIT, "in"), rooms[cells[0]])
    for room in (rooms[cells[0]], heart):
        table.mark(room, link(T.EXIT, "out"), site)
    for one, other in product(rooms, rooms):
        if way := _way(one, other):
            table.mark(rooms[one], link(T.EXIT, way), rooms[other])
    _guard_heart(table, recipe, rooms, heart, cells[-1])
    if truth:
        truths.lay_out(table, truth, site, outer, heart)
        for place in (*outer[bool(entrance) :], heart, *[site] * bool(truth.sign)):
            table.mark(place, T.STORIED)


def _any_rooms(table: Table, recipe: Recipe) -> Iterator[str]:
    """No kind comes twice until all have come once."""
    unused = list(recipe.rooms)
    while True:
        kind = making.choose(table, "site", unused) or recipe.rooms[0]
        unused = [each for each in unused if each != kind] or list(recipe.rooms)
        yield kind


def _plan(table: Table, length: int) -> list[Cell]:
    """Two rooms wide. The way in is at the first cell, and the heart at the last."""
    along = table.dice.pick("site", ((1, 0), (-1, 0), (0, 1), (0, -1)))
    side = table.dice.pick("site", ((along[1], along[0]), (-along[1], -along[0])))
    return [
        (n * along[0] + m * side[0], n * along[1] + m * side[1])
        for n, m in product(range(length), (0, 1))
    ]


def _guard_heart(
    table: Table, recipe: Recipe, rooms: dict[Cell, str], heart: str, end: Cell
) -> None:
    """One way to it has a locked door, whose key is in another room, and the other a guard."""
    dice, outer = table.dice, list(rooms.values())
    beside = [(rooms[cell], cell) for cell in rooms if _way(cell, end)]
    first = dice.pick("site", (0, 1))
    for at, (room, cell) in enumerate(beside):
        kinds = recipe.doors if at == first else recipe.bars
        bar = _bar(table, making.choose(table, "site", kinds), room, heart)
        table.mark(room, link(T.EXIT, _way(cell, end)), bar)
        table.mark(heart, link(T.EXIT, _way(end, cell)), room if bar == heart else bar)
        if at == first and bar != heart:
            keeper = dice.pick("site", [each for each in outer[1:] if each != room])
            table.mark(bar, T.LOCKED)
            table.mark(bar, link(T.KEY, making.make(table, T.KEY, keeper)))


def _way(start: Cell, end: Cell) -> str:
    step = end[0] - start[0], end[1] - start[1]
    return _NAMES[step] if abs(step[0]) + abs(step[1]) == 1 else ""


def _bar(table: Table, kind: str | None, room: str, heart: str) -> str:
    """Returns what the exit is: the thing to be got through, or the room behind a guard."""
    if not kind:
        return heart
    bar = making.make(table, kind, room)
    guard = table.world.is_(bar, T.CREATURE)
    table.mark(bar, link(T.GUARDS if guard else T.LEADS, heart))
    return heart if guard else bar
