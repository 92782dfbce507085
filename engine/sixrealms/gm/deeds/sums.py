"""Setting numbers, and adding to them."""

from sixrealms.gm.table import Table
from sixrealms.world.conditions import Binding
from sixrealms.world.effects import Sum
from sixrealms.world.events import Counted, Noted
from sixrealms.world.numbers import SCORE, Number, Own

_LARGEST = 999_999_999


def work_out(table: Table, sum: Sum, binding: Binding) -> None:
    world, number = table.world, sum.number
    was, amount = number.of(world, binding), _amount(table, sum, binding)
    if was is None or amount is None:
        return
    value = max(-_LARGEST, min(was + sum.sign * amount if sum.sign else amount, _LARGEST))
    if isinstance(number, Own):
        table.emit(Noted(number.fact, value))
        if number.name == SCORE and value != was:
            key = "score.up" if value > was else "score.down"
            table.say(key, "notice", points=abs(value - was))
    elif thing := number.thing.find(world, binding):
        if number.trait == "count":
            table.emit(Counted(thing, max(value, 1)))
        else:
            table.mark(thing, number.trait, value)


def _amount(table: Table, sum: Sum, binding: Binding) -> int | None:
    if isinstance(sum.amount, Number):
        return sum.amount.of(table.world, binding)
    return table.dice.total("rule-dice", *sum.amount)
