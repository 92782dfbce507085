"""The hero's turn: what an attempt costs in Action Points, and whether there is room for it."""

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.combat import steering
from sixrealms.rules.combat.routes import Route
from sixrealms.rules.combat.sides import foes
from sixrealms.rules.zodiac import actions, blows, rounds, specialities, wounds
from sixrealms.rules.zodiac.referee import Plan, Referee, barred
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

_SIMPLE = {"identify": actions.identify, "aura": actions.aura, "delay": actions.delay}
_VIOLENT = ("attack", "grapple", "throw", "cast")
_HANDS_ON = ("grapple", "steal", "heal")
_HANDLING = ("take", "consume", "use", "give", "open", "close")
_MOVING = ("go", "flee", "traverse", "sneak")
_THROWN = 5  # cells
_AT_LEISURE = 99  # cells, with nobody to race


def own_plan(ref: Referee, attempt: Attempt) -> Plan | None:
    """For an attempt that the stock acts `invoke` these rules for."""
    world, target = ref.world, attempt.roles.get("target")
    if power := attempt.manners.get("power"):
        if power in _SIMPLE:
            return _SIMPLE[power](ref, attempt)
        if power in specialities.PLANS:
            return specialities.plan(ref, attempt, power)
        return actions.technique(ref, attempt, power)
    if not target or "invoked" not in attempt.manners:
        return None
    if world.is_(target, T.ONE_USE):
        return actions.item(ref, attempt)
    return (
        actions.change(ref, attempt) if attempt.intent == "equip" else actions.attack(ref, attempt)
    )


def _trick(ref: Referee, attempt: Attempt, rolled: bool) -> Plan:
    """Anything else that the player declares."""
    points, target = ref.numbers.points, attempt.roles.get("target")
    guards = attempt.intent == "defend" and attempt.method != "shelter"  # taking cover is a move
    if not rolled and not guards:
        handled = attempt.intent in _HANDLING
        return Plan(tuple, points=points["item"] * handled, action="item" if handled else "")
    afar = attempt.method == "shoot" or attempt.intent in ("throw", "cast")
    hands_on = attempt.intent in (*_HANDS_ON, *_VIOLENT) or "climb-foe" in attempt.labels
    close = hands_on and target in ref.field.cells and target != HERO
    reach = ((1, _THROWN) if afar else (1, 1)) if close else None
    violent = attempt.intent in (*_VIOLENT, "defend")
    return Plan(tuple, target, reach, points["trick"], "combat" if violent else "")


def plan_for(ref: Referee, attempt: Attempt, rolled: bool) -> Plan | None:
    """None where there is no turn to count."""
    return own_plan(ref, attempt) or (_trick(ref, attempt, rolled) if foes(ref.world) else None)


def _cells_left(ref: Referee, keeping: int = 0) -> int:
    """With this many Action Points kept back."""
    turn = ref.turn
    if ref.world.is_(HERO, T.ROOTED) or turn["action"]:
        return 0
    if not foes(ref.world):
        return _AT_LEISURE
    return max(min(ref.speed(HERO) - turn["moved"], turn["points"] - keeping), 0)


def _from_the_turn(ref: Referee, plan: Plan) -> int:
    """A Time technique draws on the bank first."""
    return max(plan.points - ref.fight.get("bank", 0) * plan.banked, 0)


def _approach(ref: Referee, plan: Plan) -> Route | None:
    """To within reach with the points to act; or else as near as all of them allow."""
    if not plan.reach or plan.target not in ref.field.cells:
        return None
    ways, goal = ref.ways(HERO), ref.field.cells[str(plan.target)]
    route = ways.toward(goal, plan.reach, _cells_left(ref, _from_the_turn(ref, plan)))
    if route.arrives:
        return route
    return replace(ways.toward(goal, plan.reach, _cells_left(ref)), arrives=False)


def afford(ref: Referee, attempt: Attempt, plan: Plan) -> None:
    """Raises Barred if the turn has no room for it."""
    _check_order(ref, attempt, plan)
    _check_points(ref, plan)
    _check_range(ref, attempt, plan)


def _check_order(ref: Referee, attempt: Attempt, plan: Plan) -> None:
    """Whether it may follow what has been done this turn."""
    turn = ref.turn
    combined = turn["action"] == "harmless" and plan.action != "item" and "power" in attempt.manners
    if turn["action"] and plan.action in ("combat", "harmless") and (not combined or turn["items"]):
        raise barred("items" if combined else "action")
    if turn.get("combined") and plan.action == "item":
        raise barred("items")
    if turn["action"] and attempt.intent in _MOVING:
        raise barred("moving")


def _check_points(ref: Referee, plan: Plan) -> None:
    left = ref.turn["points"]
    if _from_the_turn(ref, plan) > left and (foes(ref.world) or plan.banked):
        raise barred("points", cost=plan.points, left=left + ref.fight.get("bank", 0) * plan.banked)


def _check_range(ref: Referee, attempt: Attempt, plan: Plan) -> None:
    """Getting nearer is worth a turn, but not in place of something that costs none."""
    route = _approach(ref, plan)
    if not route or not plan.reach or route.arrives:
        return
    if not route.steps or "effortless" in attempt.manners:
        target, (least, most) = str(plan.target), plan.reach
        far = ref.apart(HERO, target)
        key = "near" if far < least else "far"
        raise barred(key, it=Named(target), cells=far, least=least, most=most)


def _walk(ref: Referee, route: Route) -> None:
    if cells := route.cost:
        ref.put(HERO, route.end)
        ref.board.lift(HERO, T.PRONE)
        for perch in ref.world.related(HERO, T.ATOP):
            ref.board.clear(HERO, link(T.ATOP, perch))
        ref.note_turn(points=ref.turn["points"] - cells, moved=ref.turn["moved"] + cells)


def begin(ref: Referee, plan: Plan) -> bool:
    """Take up position and pay. False if the hero only gets nearer."""
    board, world, target = ref.board, ref.world, plan.target
    rounds.muster(ref, leading=True)
    if plan.draws and not world.is_(plan.draws, T.WIELDED):
        ref.wield(plan.draws, ref.arms(), "gear")
    if route := _approach(ref, plan):
        _walk(ref, route)
        if route.steps and ref.fight:
            key = "steps" if route.arrives else "falls-short"
            ref.tell(key, it=Named(str(target)), cells=route.cost)
        if not route.arrives:
            return False
    if (
        plan.hostile
        and target
        and not world.is_(target, T.DOWNED)
        and not world.is_(target, T.HOSTILE)
    ):
        if not ref.fight and not world.tags(HERO).isdisjoint((T.HIDDEN, T.INVISIBLE)):
            board.mark(target, T.SURPRISED, source="fight")
        board.clear(target, T.COMPANION)
        board.mark(target, T.HOSTILE, source="fight")
        rounds.muster(ref, leading=True)
    turn, own = ref.turn, _from_the_turn(ref, plan)
    if own < plan.points:
        ref.note(bank=ref.fight["bank"] - plan.points + own)
    ref.note_turn(points=turn["points"] - own, items=turn["items"] or plan.action == "item")
    if plan.action in ("combat", "harmless"):
        combined = turn["action"] == "harmless"
        ref.note_turn(action="combat" if combined else plan.action, combined=combined)
    return True


def finish(ref: Referee, plan: Plan) -> None:
    """What the deed draws down on the hero."""
    combined = ref.turn.get("combined") and plan.action in ("combat", "harmless")
    ref.board.applies(*["combined-action"] * bool(combined))
    if plan.provokes or combined:
        blows.counter_attacks(ref)
    rounds.muster(ref)
    rounds.wind_up(ref)
    if not ref.world.tags(HERO).isdisjoint((*wounds.FRENZIED, T.DYING)):
        ref.board.owed_ticks += 1  # the rest of the turn isn't the player's


def _over(ref: Referee, attempt: Attempt, gap: str, cells: int) -> Route:
    """A leap that a check has won clears any breadth, and takes the whole move."""
    ways, field = ref.ways(HERO), ref.field
    (x, y), edge, wide = ways.start, field.cells[gap][0], max(ref.world.number(gap, T.BREADTH), 1)
    far_side = (edge + wide if x < edge else edge - 1, y)
    if "leaping" in attempt.labels and field.inside(far_side) and far_side not in field.standing:
        return Route(ways.start, ((far_side, cells),))
    return ways.toward(far_side, (0, 0), cells)


def advance(ref: Referee, attempt: Attempt) -> None:
    """The hero moves as their words ask."""
    ways, cells = ref.ways(HERO), steering.paces(attempt, _cells_left(ref))
    route = steering.route_for(
        ways,
        attempt,
        cells,
        up_to=lambda target: ways.toward(ref.field.cells[target], (0, 1), cells),
        over=lambda gap: _over(ref, attempt, gap, cells),
    )
    if route is None:
        return ref.board.say("move.no-way")
    route = ways.cut(route, cells)
    _walk(ref, route)
    return ref.board.say("move.moves" if route.cost else "move.stays", cells=route.cost)
