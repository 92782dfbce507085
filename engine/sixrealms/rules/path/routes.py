"""Choosing a way across the field. Nothing here changes the world."""

from collections.abc import Callable
from typing import Any

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.field import HEADINGS, Cell, Route, apart, foes, friends
from sixrealms.rules.path.stats import Stats
from sixrealms.world.things import HERO

RUNNING_DIE = 6
RISING = CRAWLING = 2


def enemies(stats: Stats, creature: str) -> list[str]:
    world = stats.world
    return foes(world) if creature == HERO or world.is_(creature, "companion") else friends(world)


def allies(stats: Stats, creature: str) -> list[str]:
    """Those beside it who can attack and react."""
    world = stats.world
    side = friends(world) if creature == HERO or world.is_(creature, "companion") else foes(world)
    return [x for x in side if x != creature and not world.is_(x, "flat-footed")]


def moves_left(stats: Stats, creature: str, crawling: bool = False) -> int:
    world, speed = stats.world, stats.speed(creature)
    speed = min(speed, CRAWLING) if crawling else speed - RISING * world.is_(creature, "prone")
    return max(speed + world.number(creature, "ran") - world.number(creature, "steps"), 0)


def may_run(stats: Stats, creature: str) -> bool:
    return stats.world.tags(creature).isdisjoint(("rooted", "ran", "crouching"))


def best(
    stats: Stats, mover: str, rank: Callable[[Cell, int], Any], leap: int = 1
) -> tuple[Cell, Route]:
    """The cell that `rank` puts first, given what it costs."""
    routes = stats.field.routes(mover, leap)
    cell = min(routes, key=lambda each: rank(each, routes[each].cost))
    return cell, routes[cell]


def to_strike(stats: Stats, mover: str, target: str, reach: int = 1) -> tuple[Cell, Route]:
    """The nearest cell to strike from; or one that flanks, if that is as free and as safe."""
    field, left, beside = stats.field, moves_left(stats, mover), allies(stats, mover)
    start, goal = field.cells[mover], field.cells[target]
    if apart(start, goal) <= reach:
        return start, Route()

    def rank(cell: Cell, cost: int) -> tuple[int, bool, int]:
        flanking = cost <= left and field.flanks(cell, target, beside)
        return max(apart(cell, goal) - reach, 0), not flanking, cost

    return best(stats, mover, rank)


def away(stats: Stats, mover: str, most: int) -> Route:
    threats = [stats.field.cells[each] for each in enemies(stats, mover)]

    def rank(cell: Cell, cost: int) -> tuple[bool, int, int]:
        return cost > most, -min((apart(cell, x) for x in threats), default=0), cost

    return best(stats, mover, rank)[1]


def to_cover(stats: Stats, mover: str, cover: str | None = None) -> Route | None:
    field = stats.field
    threats = [field.cells[each] for each in enemies(stats, mover)]
    spots = [
        cell
        for thing, cell in field.cells.items()
        if (thing == cover or not cover)
        and (cell in field.solid or stats.world.is_(thing, "cover"))
    ]
    near = {each for spot in spots for each in (spot, *field.around(spot))}

    def rank(cell: Cell, cost: int) -> tuple[bool, int, int]:
        if cell not in near:
            return True, 0, cost
        return False, sum(not field.screen(each, cell) for each in threats), cost

    cell, route = best(stats, mover, rank)
    return route if cell in near else None


def at_a_run(attempt: Attempt) -> bool:
    fleeing = attempt.intent == "flee" and attempt.method != "withdraw"
    return fleeing or attempt.method == "run" or "hurried" in attempt.manners


def for_move(stats: Stats, attempt: Attempt) -> Route | None:
    """The way that the hero's words ask for."""
    field, target = stats.field, attempt.roles.get("target")
    most = moves_left(stats, HERO, attempt.method == "crawl")
    most += RUNNING_DIE * at_a_run(attempt)
    most = min(most, int(attempt.manners.get("paces", most)))
    start, headings = field.cells[HERO], [HEADINGS[x] for x in HEADINGS if x in attempt.heading]
    if (attempt.intent == "flee" and not headings) or not attempt.heading.isdisjoint(
        ("back", "away", "from")
    ):
        return away(stats, HERO, most)
    if attempt.method == "shelter" or (
        "behind" in attempt.heading and target not in foes(stats.world)
    ):
        return to_cover(stats, HERO, target if target in field.cells else None)
    if target and stats.world.is_(target, "gap"):
        return _over(stats, target, attempt)
    if target in field.cells:
        return _up_to(stats, str(target), attempt)
    if headings:
        (x, y), far = headings[0], max(field.width, field.depth)
        goal = start[0] + x * far, start[1] + y * far
        return best(stats, HERO, lambda at, cost: (cost > most, _squared(at, goal), cost))[1]
    nearest = min(foes(stats.world), key=lambda foe: field.distance(HERO, foe), default=None)
    return to_strike(stats, HERO, nearest)[1] if nearest else None


def _squared(one: Cell, other: Cell) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _over(stats: Stats, gap: str, attempt: Attempt) -> Route | None:
    field = stats.field
    edge = field.cells[gap][0]
    west = field.cells[HERO][0] < edge
    leap = 1 + ("leaping" in attempt.labels)  # a Strength success is worth a cell

    def rank(cell: Cell, cost: int) -> tuple[bool, int, int]:
        short = (cell[0] < edge) == west
        return short, abs(cell[0] - edge) * short, cost

    route = best(stats, HERO, rank, leap)[1]
    return route if route.steps else None


def _up_to(stats: Stats, target: str, attempt: Attempt) -> Route:
    field, beside = stats.field, allies(stats, HERO)
    if "flank" not in attempt.manners and attempt.heading.isdisjoint(("behind", "around", "round")):
        return to_strike(stats, HERO, target)[1]
    start, goal = field.cells[HERO], field.cells[target]

    def rank(cell: Cell, cost: int) -> tuple[int, bool, int, int]:
        return (
            apart(cell, goal),
            not field.flanks(cell, target, beside),
            -_squared(cell, start),
            cost,
        )

    return best(stats, HERO, rank)[1]
