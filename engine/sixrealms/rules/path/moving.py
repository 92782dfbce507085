"""Moving on the field: rising, running, and the blows that a withdrawal draws."""

from contextlib import suppress

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.combat.field import Cell, apart
from sixrealms.rules.combat.routes import Route
from sixrealms.rules.combat.sides import enemies, foes, is_ours
from sixrealms.rules.path import blows, positioning
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.protocol import Barred
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link


def rise(ref: Referee, creature: str) -> None:
    if ref.world.is_(creature, T.PRONE) and not ref.world.is_(creature, T.ROOTED):
        ref.board.lift(creature, T.PRONE)
        ref.board.add(creature, T.STEPS, positioning.RISING)


def run(ref: Referee, creature: str) -> None:
    """A side shares one running roll a round."""
    board, world = ref.board, ref.world
    side = "ours" if is_ours(world, creature) else "theirs"
    time, cells = world.fact(f"running/{side}", (None, 0))
    if time != world.time:
        cells = ref.dice.total(f"running/{side}", 1, positioning.RUNNING_DIE)
        board.emit(Noted(f"running/{side}", [world.time, cells]))
    board.mark(creature, T.RAN, cells)
    board.applies("run")
    if creature == HERO:
        board.say("move.runs", "dice", cells=cells)


def free_attacks(ref: Referee, mover: str, to: Cell | None, spent: set[str]) -> None:
    """From each foe that the mover is leaving; with no `to`, from all next to it."""
    world = ref.world
    if world.is_(mover, T.INVISIBLE) or world.is_(mover, T.SLIPPERY) or world.is_(mover, T.HIDDEN):
        return
    for foe in enemies(ref.world, mover):
        if foe in spent or world.is_(foe, T.FLAT_FOOTED) or world.is_(mover, T.DOWNED):
            continue
        if ref.field.distance(foe, mover) == 1 and (not to or ref.field.gap(mover, to, foe) > 1):
            spent.add(foe)
            arms = [each for each in ref.weapons(foe) if not world.is_(each, T.RANGED)]
            with suppress(Barred):
                task = blows.plan(ref, foe, mover, next(iter(arms), None))
                ref.board.applies("withdraw")
                ref.board.say("move.exposed", it=Named(mover))
                blows.strike(ref, task)


def walk(
    ref: Referee, mover: str, route: Route, running: bool = True, crawling: bool = False
) -> bool:
    """As far along as this turn allows. Returns whether it got there."""
    board, world = ref.board, ref.world
    if not route.steps:
        return True
    for perch in world.related(mover, T.ATOP):
        board.clear(mover, link(T.ATOP, perch))
    if not foes(world):  # with nobody to race, there is time
        ref.put(mover, route.end)
        return True
    if not crawling:
        rise(ref, mover)
    if (
        running
        and route.cost > positioning.moves_left(ref, mover)
        and positioning.may_run(ref, mover)
    ):
        run(ref, mover)
    route = ref.ways(mover).cut(route, positioning.moves_left(ref, mover, crawling))
    if not _gets_through(ref, mover, route):
        return False
    if route.steps:
        ref.put(mover, route.end)
        board.add(mover, T.STEPS, route.cost)
        for stance in (T.AIMING, T.SHELTERING):
            board.clear(mover, stance)
    return route.arrives


def _gets_through(ref: Referee, mover: str, route: Route) -> bool:
    """Step by step, past the enemies' free attacks. One who is stopped is left on that cell."""
    field, at, spent = ref.field, route.start, set[str]()
    near = enemies(ref.world, mover)
    for cell, _ in route.steps:
        if any(field.gap(mover, at, foe) == 1 < field.gap(mover, cell, foe) for foe in near):
            ref.put(mover, at)
            free_attacks(ref, mover, cell, spent)
            if not ref.world.tags(mover).isdisjoint((T.DOWNED, T.ROOTED, T.BEATEN)):
                return False
        ref.board.applies(
            *["jump"] * (apart(at, cell) > 1), *["rough-ground"] * (cell in field.rough)
        )
        at = cell
    return True


def advance(ref: Referee, attempt: Attempt) -> None:
    """The hero moves as their words ask."""
    board, route = ref.board, positioning.for_move(ref, attempt)
    if route is None:
        return board.say("move.no-way")
    start, crawling = ref.field.cells[HERO], attempt.method == "crawl"
    hasty = attempt.method in ("jump", "shelter") or positioning.at_a_run(attempt)
    arrived = walk(ref, HERO, route, hasty, crawling)
    if not ref.world.number(HERO, T.HEALTH):
        return None
    if arrived and (attempt.method == "shelter" or "behind" in attempt.heading):
        threats = [ref.field.cells[foe] for foe in foes(ref.world)]
        if screen := next(
            filter(None, (ref.field.screen(x, ref.field.cells[HERO]) for x in threats)), None
        ):
            board.mark(HERO, T.SHELTERING, source="fight")
            return board.say("move.shelters", it=Named(screen))
    cells = apart(start, ref.field.cells[HERO])
    key = "crawls" if crawling else "moves" if arrived else "short"
    return board.say(f"move.{key if cells else 'stays'}", cells=cells)
