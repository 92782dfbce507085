"""Success at a price. A narrow miss hangs in the air until the next line takes the offer or not."""

from typing import Any

from sixrealms.content.compiled import Act
from sixrealms.content.prose import Outcome
from sixrealms.content.story import Entry
from sixrealms.gm.deeds.effects import Cause, carry_out
from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.table import Table
from sixrealms.judge.attempt import Attempt
from sixrealms.rules import drawing
from sixrealms.rules.checks import Check, Roll
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world.effects import DEEDS, Effect, ForEach
from sixrealms.world.events import Noted
from sixrealms.world.things import HERO

_NARROW = 10  # a miss by one part in so many of the dice's span, and by 1 in any case


def _is_narrow(check: Check, roll: Roll) -> bool:
    short = check.difficulty + roll.against - roll.total
    return not roll.success and 0 < short <= max(check.count * check.sides // _NARROW, 1)


def _needs_the_dice(effect: Effect | ForEach) -> bool:
    return _needs_the_dice(effect.effect) if isinstance(effect, ForEach) else effect.verb in DEEDS


def _can_wait(table: Table, verdict: Verdict, act: Act) -> bool:
    """Only the hero's own deed at leisure can, and only if its success needs no roll to measure."""
    leisure = not verdict.challenge and not foes(table.world)
    written = any(each is act for each in table.content.acts)
    return leisure and written and not any(map(_needs_the_dice, act.success.effects))


def offer(table: Table, verdict: Verdict, cause: Cause) -> bool:
    """Returns whether the outcome now waits on the player."""
    act, attempt, check, roll = verdict.act, cause.attempt, verdict.check, cause.roll
    if not (act and attempt and check and roll) or attempt.actor != HERO:
        return False
    if not _is_narrow(check, roll) or not _can_wait(table, verdict, act):
        return False
    scene = attempt.scene(table.world, known=False)
    if not (drawn := drawing.from_table(table, "price", scene, verdict.binding)):
        return False
    entry, binding = drawn
    kept = {x: getattr(attempt, x) for x in ("intent", "method", "speech", "making")}
    kept |= {"roles": dict(attempt.roles), "manners": dict(attempt.manners)}
    kept |= {"mentions": list(attempt.mentions), "heading": sorted(attempt.heading)}
    bindings = [dict(verdict.binding), dict(binding)]
    table.emit(Noted("price", {"act": act.id, "entry": entry.id, "of": bindings, "attempt": kept}))
    table.say("price.offer", "notice", price=entry.outcome.say.first(scene, binding) or "")
    table.say("price.how", "hint")
    return True


def entry(table: Table) -> Entry | None:
    """The price that is on offer."""
    held, prices = table.world.fact("price"), table.content.story.tables.get("price", ())
    return next((x for x in prices if held and x.id == held["entry"]), None)


def restate(table: Table) -> None:
    if price := entry(table):
        binding = table.world.fact("price")["of"][1]
        table.say("price.stakes", price=price.outcome.say.first(table.scene, binding) or "")
    table.say("price.how", "hint")


def settle(table: Table, paid: bool) -> None:
    held: dict[str, Any] = table.world.fact("price")
    price = entry(table)
    table.emit(Noted("price", None))
    act = next((x for x in table.content.acts if x.id == held["act"]), None)
    if not act or not price:  # the scenario has been updated since
        return
    kept, (binding, priced) = held["attempt"], held["of"]
    sets = {"mentions": tuple(kept["mentions"]), "heading": frozenset(kept["heading"])}
    cause = Cause(act.id, Attempt(**(kept | sets)))
    if paid:
        carry_out(table, replace(price.outcome, say=Outcome().say), priced, cause)
    carry_out(table, act.success if paid else act.failure, binding, cause)
