"""The route that a declared move asks for. Nothing here changes the world."""

from collections.abc import Callable

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.combat.field import HEADINGS, Field
from sixrealms.rules.combat.routes import Pathfinder, Route
from sixrealms.rules.combat.sides import enemies
from sixrealms.world import tags as T


def paces(attempt: Attempt, most: int) -> int:
    """A move may name fewer cells than the rules allow."""
    return min(most, int(attempt.manners.get("paces", most)))


def _retreats(attempt: Attempt) -> bool:
    aimless = attempt.intent == "flee" and attempt.heading.isdisjoint(HEADINGS)
    return aimless or not attempt.heading.isdisjoint(("back", "away", "from"))


def _shelters(field: Field, attempt: Attempt) -> bool:
    """Going behind a pillar is taking cover; going behind a creature isn't."""
    target = attempt.roles.get("target", "")
    screens = target not in field.cells or field.is_cover(target)
    return attempt.method == "shelter" or ("behind" in attempt.heading and screens)


def route_for(
    ways: Pathfinder,
    attempt: Attempt,
    most: int,
    *,
    up_to: Callable[[str], Route],
    over: Callable[[str], Route | None],
) -> Route | None:
    """None if there is no way. The rule system says how to go up to a thing, and over a gap."""
    field, world, target = ways.field, ways.world, attempt.roles.get("target", "")
    if _retreats(attempt):
        return ways.away(most)
    if _shelters(field, attempt):
        return ways.to_cover(target if target in field.cells else None)
    if target in field.cells:
        return over(target) if world.is_(target, T.GAP) else up_to(target)
    if heading := next((each for each in HEADINGS if each in attempt.heading), None):
        return ways.along(HEADINGS[heading], most)
    if against := enemies(world, ways.mover):
        return up_to(min(against, key=lambda x: ways.gait.distance(ways.start, field.cells[x])))
    return None
