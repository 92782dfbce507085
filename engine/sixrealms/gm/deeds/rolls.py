"""From a verdict to its outcome: the roll, what follows, and the time that it took."""

from sixrealms.gm.deeds import challenges
from sixrealms.gm.deeds.effects import Cause, carry_out, draw, noise, study
from sixrealms.gm.deeds.rulings import LONG, rule_on, trick
from sixrealms.gm.deeds.verdict import Judged, Verdict
from sixrealms.gm.table import Table
from sixrealms.gm.things import movement
from sixrealms.gm.time import clock
from sixrealms.judge.attempt import Attempt
from sixrealms.rules.checks import Rolled
from sixrealms.rules.combat.sides import foes
from sixrealms.world.events import Marked
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

_REMEMBERED = 60  # ticks for which a failed trick is still fresh


def interrupted(table: Table, attempt: Attempt, verdict: Verdict) -> bool:
    """A hidden fact that would change the ruling comes out before any roll."""
    world, target = table.world, verdict.binding.get("target")
    if not target or all(trait.known for trait in world.traits(target).values()):
        return False
    truth = rule_on(table, attempt, known=False)
    if truth.act is verdict.act or world.is_(target, "creature"):
        return False
    table.say("interrupted")
    study(table, target)
    clock.pass_time(table, 1)
    return True


def felled(table: Table, since: int) -> bool:
    """Whether the hero has gone down, even if they are up again by now."""
    marks = (each for each in table.events[since:] if isinstance(each, Marked))
    return any(each.thing == HERO and each.name in ("beaten", "dying") for each in marks)


def _pick_up(table: Table, tool: str | None) -> None:
    tags = table.world.tags(tool) if tool else frozenset()
    portable = "item" in tags and "fixed" not in tags and ("tended" in tags or "fire" not in tags)
    if tool and portable and HERO not in table.world.holders(tool):
        table.say("reading.taking", "aside", it=Named(tool))
        movement.move(table, tool, HERO)


def resolve(table: Table, verdict: Verdict, folded: bool, faces: list[int]) -> bool:
    """Returns whether it succeeded. A `folded` step only prepares, and takes no time of its own."""
    act, attempt, check = verdict.act, verdict.attempt, verdict.check
    assert act and attempt
    roll, surge, instead, here = None, None, None, table.world.here
    _pick_up(table, attempt.roles.get("tool"))
    table.applies(*[act.id] * act.named)
    if not table.rules.before(table, attempt):
        clock.pass_time(table, 0 if folded else 1)
        return False
    if check:
        roll = check.throw(table.dice, "check", faces)
        table.applies(*check.rules)
        table.emit(Judged(verdict))
        table.emit(Rolled(check, roll, HERO, judged=True))
        for spent in ("prepared", "rattled"):
            table.clear(HERO, spent)
        roll, instead = table.rules.rolled(table, attempt, check, roll)
    success = roll.success if roll else True
    # The world moves while long work goes on, and the result comes in its last tick.
    ticks = 0 if folded else verdict.ticks
    if ticks > 1:
        seen = len(table.events)
        asleep = attempt.method == "sleep"
        undisturbed = clock.pass_time(table, ticks - 1, asleep) or ticks < LONG
        if table.world.result or table.world.here != here or felled(table, seen):
            return False
        if not undisturbed:
            table.say("woken" if asleep and clock.is_noisy(table) else "disturbed")
            return False
    if not {"forceful", "loud"}.isdisjoint(attempt.manners):
        noise(table, 2)
    cause = Cause(act.id, attempt, roll)
    outcome = instead or (act.success if success else act.failure)
    carry_out(table, outcome, {**verdict.binding, **outcome.binding}, cause)
    if roll and roll.raises:
        carry_out(table, act.on_raise, verdict.binding, cause)
    if check and roll and not table.world.result:
        surge = table.rules.after(table, attempt, check, roll, verdict.factors)
    if surge:
        carry_out(table, surge, surge.binding, Cause("surge"))
    if verdict.challenge and not table.world.result:
        kind = table.content.challenges[verdict.challenge].kind
        if kind and not act.aids:
            draw(table, f"{kind}-{'progress' if success else 'setback'}", verdict.binding, cause)
        if ending := challenges.count(table, verdict.challenge, act, success):
            carry_out(table, ending, {}, Cause(verdict.challenge))
    elif not success and act.difficulty != "block":
        target = attempt.roles.get("target", here)
        table.mark(target, link("tried", act.id), trick(attempt), ticks=_REMEMBERED)
        if not foes(table.world) and table.world.here == here and not instead:
            draw(table, "failure", verdict.binding, cause)
    clock.pass_time(table, min(ticks, 1) if table.world.here == here else 1)
    return success
