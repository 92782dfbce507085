"""The hero's turn: what an attempt costs in Action Points, and whether there is room for it."""

from dataclasses import replace

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.field import HEADINGS, foes
from sixrealms.rules.zodiac import actions, blows, grid, rounds, specialities, wounds
from sixrealms.rules.zodiac.grid import Move
from sixrealms.rules.zodiac.referee import Plan, Referee, barred
from sixrealms.world.message import Named
from sixrealms.world.things import HERO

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
    if world.is_(target, "one-use"):
        return actions.item(ref, attempt)
    return (
        actions.change(ref, attempt) if attempt.intent == "equip" else actions.attack(ref, attempt)
    )


def _trick(ref: Referee, attempt: Attempt, rolled: bool) -> Plan:
    """Anything else that the player declares."""
    points, target = ref.numbers.points, attempt.roles.get("target")
    if not rolled and attempt.intent != "defend":
        handled = attempt.intent in _HANDLING
        return Plan(tuple, points=points["item"] * handled, action="item" if handled else "")
    afar = attempt.method == "shoot" or attempt.intent in ("throw", "cast")
    close = (
        attempt.intent in (*_HANDS_ON, *_VIOLENT) and target in ref.field.cells and target != HERO
    )
    reach = ((1, _THROWN) if afar else (1, 1)) if close else None
    violent = attempt.intent in (*_VIOLENT, "defend")
    return Plan(tuple, target, reach, points["trick"], "combat" if violent else "")


def plan_for(ref: Referee, attempt: Attempt, rolled: bool) -> Plan | None:
    """None where there is no turn to count."""
    return own_plan(ref, attempt) or (_trick(ref, attempt, rolled) if foes(ref.world) else None)


def _cells_left(ref: Referee, keeping: int = 0) -> int:
    """With this many Action Points kept back."""
    turn = ref.turn
    if ref.world.is_(HERO, "rooted") or turn["action"]:
        return 0
    if not foes(ref.world):
        return _AT_LEISURE
    return max(min(ref.speed(HERO) - int(turn["moved"]), int(turn["points"]) - keeping), 0)


def _from_the_turn(ref: Referee, plan: Plan) -> int:
    """A Time technique draws on the bank first."""
    return max(plan.points - int(ref.fight.get("bank", 0)) * plan.banked, 0)


def _approach(ref: Referee, plan: Plan) -> Move | None:
    if not plan.reach or plan.target not in ref.field.cells:
        return None
    goal = ref.field.cells[str(plan.target)]
    move = grid.toward(
        ref.field, HERO, goal, plan.reach, _cells_left(ref, _from_the_turn(ref, plan))
    )
    if move.arrived:
        return move
    move = grid.toward(ref.field, HERO, goal, plan.reach, _cells_left(ref))
    return replace(move, arrived=False)


def afford(ref: Referee, attempt: Attempt, plan: Plan) -> None:
    turn = ref.turn
    combined = turn["action"] == "harmless" and plan.action != "item" and "power" in attempt.manners
    if turn["action"] and plan.action in ("combat", "harmless") and (not combined or turn["items"]):
        raise barred("items" if combined else "action")
    if turn.get("combined") and plan.action == "item":
        raise barred("items")
    if turn["action"] and attempt.intent in _MOVING:
        raise barred("moving")
    if _from_the_turn(ref, plan) > turn["points"] and (foes(ref.world) or plan.banked):
        raise barred(
            "points", cost=plan.points, left=turn["points"] + ref.fight.get("bank", 0) * plan.banked
        )
    move = _approach(ref, plan)
    if (
        move
        and plan.reach
        and not move.arrived
        and (not move.cells or "effortless" in attempt.manners)
    ):
        far, (least, most) = ref.apart(HERO, str(plan.target)), plan.reach
        raise barred(
            "near" if far < least else "far",
            it=Named(str(plan.target)),
            cells=far,
            least=least,
            most=most,
        )


def _walk(ref: Referee, move: Move) -> None:
    if move.cells:
        ref.put(HERO, move.to)
        ref.board.lift(HERO, "prone")
        ref.note_turn(points=ref.turn["points"] - move.cells, moved=ref.turn["moved"] + move.cells)


def begin(ref: Referee, plan: Plan) -> bool:
    """Take up position and pay. False if the hero only gets nearer."""
    board, world, target = ref.board, ref.world, plan.target
    rounds.muster(ref, leading=True)
    if plan.draws and not world.is_(plan.draws, "wielded"):
        for each in ref.arms():
            board.clear(each, "wielded")
        board.mark(plan.draws, "wielded", source="gear")
    if move := _approach(ref, plan):
        _walk(ref, move)
        if move.cells and ref.fight:
            ref.tell(
                "steps" if move.arrived else "falls-short", it=Named(str(target)), cells=move.cells
            )
        if not move.arrived:
            return False
    if (
        plan.hostile
        and target
        and not world.is_(target, "downed")
        and not world.is_(target, "hostile")
    ):
        if not ref.fight and not world.tags(HERO).isdisjoint(("hidden", "invisible")):
            board.mark(target, "surprised", source="fight")
        board.clear(target, "companion")
        board.mark(target, "hostile", source="fight")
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
    if not ref.world.tags(HERO).isdisjoint((*wounds.FRENZIED, "dying")):
        ref.board.owed_ticks += 1  # the rest of the turn isn't the player's


def advance(ref: Referee, attempt: Attempt) -> None:
    """The hero moves as their words ask."""
    field, target, against = ref.field, attempt.roles.get("target"), foes(ref.world)
    cells, (x, y) = _cells_left(ref), field.cells[HERO]
    cells = min(cells, int(attempt.manners.get("paces", cells)))
    ways = [HEADINGS[each] for each in HEADINGS if each in attempt.heading]
    cover = [thing for thing in field.solid.values() if attempt.method == "shelter"]
    if attempt.intent == "flee" or not attempt.heading.isdisjoint(("back", "away", "from")):
        move = grid.away(field, HERO, against, cells)
    elif target and ref.world.is_(target, "gap"):
        edge, wide = field.cells[target][0], max(ref.world.number(target, "breadth"), 1)
        far_side = (edge + wide if x < edge else edge - 1, y)
        leaps = (
            "leaping" in attempt.labels
            and field.inside(far_side)
            and far_side not in field.standing
        )
        move = Move(far_side, cells) if leaps else grid.toward(field, HERO, far_side, (0, 0), cells)
    elif ways and target not in field.cells:
        goal = (
            min(max(x + ways[0][0] * cells, 0), field.width - 1),
            min(max(y + ways[0][1] * cells, 0), field.depth - 1),
        )
        move = grid.toward(field, HERO, goal, (0, 0), cells)
    else:
        options = [target] if target and target in field.cells else cover or against or [HERO]
        nearest = min(options, key=lambda each: ref.apart(HERO, each))
        move = grid.toward(field, HERO, field.cells[nearest], (0, 1), cells)
    _walk(ref, move)
    ref.board.say("move.moves" if move.cells else "move.stays", cells=move.cells)
