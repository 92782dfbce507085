"""What a verdict teaches: how far the tally is from turning, and what might turn it."""

from fractions import Fraction

from sixrealms.gm.table import Table
from sixrealms.judge import appeals, needs
from sixrealms.judge.tally import Factor, Leaning
from sixrealms.rules.checks import Check, signed
from sixrealms.rules.protocol import Task
from sixrealms.world.message import Message, say
from sixrealms.world.things import HERO

_GOOD_ENOUGH = Fraction(9, 10)
_TIPS = 3


def on(table: Table, task: Task, factors: list[Factor], check: Check) -> Message | None:
    attempt, spare = task.attempt, sum(each.weight for each in factors)
    if attempt.actor != HERO or check.chance >= _GOOD_ENOUGH or check.modifier > 0:
        return None
    tips = [
        *appeals.tips(table.content, table.world, attempt, factors),
        *needs.tips(table.content.needs, table.world, attempt, factors),
    ]
    tried = say("advice.tips", tips=tuple(tips[:_TIPS])) if tips else ""
    worth = check.modifier or table.rules.check(table.world, task, Leaning.FOR).modifier
    key, short = ("advice.lift", -spare) if check.modifier else ("advice.gain", 2 - spare)
    key += ".one" * (short == 1)
    return say(key, short=short, amount=signed(worth), tips=tried) if worth else None


def is_near(advice: Message) -> bool:
    """One plus short, which is worth saying unasked."""
    return advice.args["short"] == 1
