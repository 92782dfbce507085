"""From a verdict to its outcome: the roll, what follows, and the time that it took."""

from collections.abc import Callable
from functools import partial

from sixrealms.content.prose import Outcome
from sixrealms.gm.deeds import challenges, lessons, readiness
from sixrealms.gm.deeds.effects import Cause, carry_out, draw, noise, study
from sixrealms.gm.deeds.rulings import LONG, rule_on, trick
from sixrealms.gm.deeds.verdict import Judged, Verdict
from sixrealms.gm.ideas.effects import enact
from sixrealms.gm.ideas.facts import record
from sixrealms.gm.story import prices
from sixrealms.gm.table import Table
from sixrealms.gm.things import movement
from sixrealms.gm.time import clock
from sixrealms.judge.attempt import Attempt
from sixrealms.rules.checks import Roll, Rolled
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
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
    same = truth.act and verdict.act and truth.act.id == verdict.act.id
    if same or world.is_(target, T.CREATURE):
        return False
    table.say("interrupted")
    study(table, target)
    clock.pass_time(table, 1)
    return True


def felled(table: Table, since: int) -> bool:
    """Whether the hero has gone down, even if they are up again by now."""
    marks = (each for each in table.events[since:] if isinstance(each, Marked))
    return any(each.thing == HERO and each.name in (T.BEATEN, T.DYING) for each in marks)


def _pick_up(table: Table, attempt: Attempt) -> None:
    tool, actor = attempt.roles.get("tool"), attempt.actor
    tags = table.world.tags(tool) if tool else frozenset()
    portable = T.ITEM in tags and T.FIXED not in tags and (T.TENDED in tags or T.FIRE not in tags)
    if tool and portable and actor not in table.world.holders(tool):
        key = "reading.taking" if actor == HERO else "reading.fetching"
        table.say(key, "aside", it=Named(tool), actor=Named(actor))
        movement.move(table, tool, actor)


def resolve(
    table: Table,
    verdict: Verdict,
    folded: bool,
    faces: list[int],
    then: Callable[[bool], object] = lambda _: None,
) -> bool:
    """Returns whether it succeeded. A `folded` step only prepares, and takes no time of its own."""
    act, attempt, here = verdict.act, verdict.attempt, table.world.here
    assert act and attempt
    _pick_up(table, attempt)
    table.applies(*[act.id] * act.named)
    if attempt.actor == HERO and not table.rules.before(table, attempt):
        clock.pass_time(table, 0 if folded else 1)
        return False
    roll, instead = _throw(table, verdict, attempt, faces)
    success, ticks = not roll or roll.success, 0 if folded else verdict.ticks
    if ticks > 1 and not _is_left_to_it(table, attempt, ticks):
        return False
    cause = Cause(act.id, attempt, roll)
    # What follows from a favour or a haggle can't wait for the next line.
    if not instead and "cost" not in attempt.manners and prices.offer(table, verdict, cause):
        return False
    _bring_about(table, verdict, cause, success, instead, then)
    if attempt.actor == HERO:
        _carry_over(table, verdict, attempt)
    if verdict.challenge and not table.world.result:
        _count(table, verdict, verdict.challenge, success, cause)
    elif not success and act.difficulty != "block":
        _after_a_failure(table, verdict, cause, here, bool(instead))
    clock.pass_time(table, min(ticks, 1) if table.world.here == here else 1)
    return success


def _bring_about(
    table: Table,
    verdict: Verdict,
    cause: Cause,
    success: bool,
    instead: Outcome | None,
    then: Callable[[bool], object],
) -> None:
    """The act's own outcome, or the one that the rule system puts `instead` of it."""
    act, attempt = verdict.act, verdict.attempt
    assert act and attempt
    enact(table, attempt, success)
    for retold in verdict.on_success if success else verdict.on_failure:
        table.tell(retold)
    outcome = instead or (act.success if success else act.failure)
    _follow(table, verdict, outcome, cause, partial(then, success and not instead))
    if success and not instead:
        record(table, attempt)


def _after_a_failure(
    table: Table, verdict: Verdict, cause: Cause, here: str, overruled: bool
) -> None:
    """The trick is remembered, and a hero who is at leisure may meet with a mishap."""
    act, attempt = verdict.act, verdict.attempt
    assert act and attempt
    target = attempt.roles.get("target", here)
    table.mark(target, link(T.TRIED, act.id), trick(attempt), ticks=_REMEMBERED)
    at_leisure = not foes(table.world) and table.world.here == here
    if at_leisure and not overruled and attempt.actor == HERO:
        draw(table, "failure", verdict.binding, cause)


def _carry_over(table: Table, verdict: Verdict, attempt: Attempt) -> None:
    if verdict.check or verdict.factors:
        readiness.spend(table, verdict.factors)
        lessons.after_roll(table, verdict)
    else:
        readiness.keep(table, (each for each in attempt.details if not each.apart))


def _throw(
    table: Table, verdict: Verdict, attempt: Attempt, faces: list[int]
) -> tuple[Roll | None, Outcome | None]:
    """The roll, and what the rule system puts in place of the act's own outcome."""
    if not (check := verdict.check):
        return None, None
    waived = verdict.sure and not faces
    least = (1,) * check.count, check.opposed
    roll = check.resolve(*least) if waived else check.throw(table.dice, "check", faces)
    table.applies(*check.rules)
    table.emit(Judged(verdict))
    if waived:
        table.say("verdict.sure", "dice")
    else:
        table.emit(Rolled(check, roll, attempt.actor, judged=True))
    for spent in (T.PREPARED, T.RATTLED):
        table.clear(attempt.actor, spent)
    return (
        table.rules.rolled(table, attempt, check, roll) if attempt.actor == HERO else (roll, None)
    )


def _is_left_to_it(table: Table, attempt: Attempt, ticks: int) -> bool:
    """The world moves while long work goes on, and the result comes in its last tick."""
    seen, here, asleep = len(table.events), table.world.here, attempt.method == "sleep"
    undisturbed = clock.pass_time(table, ticks - 1, asleep) or ticks < LONG
    if table.world.result or table.world.here != here or felled(table, seen):
        return False
    if not undisturbed:
        table.say("woken" if asleep and clock.is_noisy(table) else "disturbed")
    return undisturbed


def _follow(
    table: Table, verdict: Verdict, outcome: Outcome, cause: Cause, then: Callable[[], object]
) -> None:
    act, attempt, check, roll = verdict.act, verdict.attempt, verdict.check, cause.roll
    assert act and attempt
    if not {"forceful", "loud"}.isdisjoint(attempt.manners):
        noise(table, 2)
    carry_out(table, outcome, {**verdict.binding, **outcome.binding}, cause)
    if roll and roll.raises:
        carry_out(table, act.on_raise, verdict.binding, cause)
    if not table.world.result:
        then()
    if not check or not roll or table.world.result or attempt.actor != HERO:
        return
    if surge := table.rules.after(table, attempt, check, roll, verdict.factors):
        carry_out(table, surge, surge.binding, Cause("surge"))


def _count(table: Table, verdict: Verdict, challenge: str, success: bool, cause: Cause) -> None:
    assert verdict.act and verdict.attempt
    kind = table.content.challenges[challenge].kind
    if kind and not verdict.act.aids:
        draw(table, f"{kind}-{'progress' if success else 'setback'}", verdict.binding, cause)
    if ending := challenges.count(table, challenge, verdict.act, verdict.attempt, success):
        carry_out(table, ending, {}, Cause(challenge))
