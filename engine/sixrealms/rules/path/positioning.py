"""How far a fighter can move this turn, and the best place to strike from."""

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.combat import steering
from sixrealms.rules.combat.field import Cell
from sixrealms.rules.combat.routes import Pathfinder, Route, squared
from sixrealms.rules.combat.sides import allies
from sixrealms.rules.path.stats import Stats
from sixrealms.structs import replace
from sixrealms.world import tags as T

RUNNING_DIE = 6
RISING = CRAWLING = 2


def helpers(stats: Stats, creature: str) -> list[str]:
    """The allies who can attack and react."""
    return [x for x in allies(stats.world, creature) if not stats.world.is_(x, T.FLAT_FOOTED)]


def moves_left(stats: Stats, creature: str, crawling: bool = False) -> int:
    world, speed = stats.world, stats.speed(creature)
    speed = min(speed, CRAWLING) if crawling else speed - RISING * world.is_(creature, T.PRONE)
    return max(speed + world.number(creature, T.RAN) - world.number(creature, T.STEPS), 0)


def may_run(stats: Stats, creature: str) -> bool:
    return stats.world.tags(creature).isdisjoint((T.ROOTED, T.RAN, T.CROUCHING))


def to_strike(stats: Stats, mover: str, target: str, reach: int = 1) -> Route:
    """The nearest cell to strike from; or one that flanks, if that is as free and as safe."""
    field, left, beside = stats.field, moves_left(stats, mover), helpers(stats, mover)
    if field.distance(mover, target) <= reach:
        return Route(field.cells[mover])

    def rank(cell: Cell, cost: int) -> tuple[int, bool, int]:
        flanking = cost <= left and field.flanks(cell, target, beside)
        return max(field.gap(mover, cell, target) - reach, 0), not flanking, cost

    return stats.ways(mover).best(rank)


def away(stats: Stats, mover: str) -> Route:
    return stats.ways(mover).away(moves_left(stats, mover))


def at_a_run(attempt: Attempt) -> bool:
    fleeing = attempt.intent == "flee" and attempt.method != "withdraw"
    return fleeing or attempt.method == "run" or "hurried" in attempt.manners


def for_move(stats: Stats, attempt: Attempt) -> Route | None:
    most = moves_left(stats, attempt.actor, attempt.method == "crawl")
    most += RUNNING_DIE * at_a_run(attempt)
    return steering.route_for(
        stats.ways(attempt.actor),
        attempt,
        steering.paces(attempt, most),
        up_to=lambda target: _up_to(stats, attempt, target),
        over=lambda gap: _over(stats, attempt, gap),
    )


def _over(stats: Stats, attempt: Attempt, gap: str) -> Route | None:
    leap = stats.gait.leap + ("leaping" in attempt.labels)  # a Strength success is worth a cell
    ways = Pathfinder(stats.field, attempt.actor, replace(stats.gait, leap=leap))
    edge = stats.field.cells[gap][0]
    west = ways.start[0] < edge

    def rank(cell: Cell, cost: int) -> tuple[bool, int, int]:
        short = (cell[0] < edge) == west
        return short, abs(cell[0] - edge) * short, cost

    route = ways.best(rank)
    return route if route.steps else None


def _up_to(stats: Stats, attempt: Attempt, target: str) -> Route:
    """By the shortest way, or round to the far side of one that is named."""
    field, mover = stats.field, attempt.actor
    circles = "flank" in attempt.manners or attempt.heading & {"behind", "around", "round"}
    if not circles or target != attempt.roles.get("target"):
        return to_strike(stats, mover, target)
    start, beside = field.cells[mover], helpers(stats, mover)

    def rank(cell: Cell, cost: int) -> tuple[int, bool, int, int]:
        flanks = field.flanks(cell, target, beside)
        return field.gap(mover, cell, target), not flanks, -squared(cell, start), cost

    return stats.ways(mover).best(rank)
