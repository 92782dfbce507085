"""Lines that are put to the story itself: taking a price, deciding a dilemma, swearing a vow."""

from collections.abc import Callable
from dataclasses import dataclass

from sixrealms.gm.deeds.effects import Cause, carry_out
from sixrealms.gm.memory import Memory
from sixrealms.gm.story import dilemmas, director, prices, vows
from sixrealms.gm.table import Table
from sixrealms.gm.time import clock
from sixrealms.language import oaths
from sixrealms.language.moves import Declaration
from sixrealms.rules.combat.sides import foes
from sixrealms.world.message import Message, say


@dataclass(frozen=True)
class _Commitment:
    meaning: Message
    make: Callable[[], None]


def _to_a_price(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    paid = oaths.pays(typed) if table.world.fact("price") else None
    if paid is None:
        return None
    meaning = say("price.paid" if paid else "price.refused")
    return _Commitment(meaning, lambda: prices.settle(table, paid))


def _to_a_dilemma(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    id = None if foes(table.world) else dilemmas.current(table)
    if not id or not (option := dilemmas.chosen_by(table, typed, not memory.question)):
        return None

    def decide() -> None:
        dilemmas.decide(table, id)
        carry_out(table, option.outcome, {}, Cause(id))

    return _Commitment(option.line.first(table.scene, {}) or say("dilemma.decide"), decide)


def _to_a_vow(table: Table, _: Memory, typed: Declaration) -> _Commitment | None:
    if not vows.are_heard(table):
        return None
    if oaths.renounces(typed):
        return _Commitment(say("vow.renouncing"), lambda: vows.renounce(table))
    if oath := oaths.sworn(typed):
        meaning = say("vow.swearing", words=oath.text)
        return _Commitment(meaning, lambda: vows.swear(table, oath, typed.lang))
    return None


def _found(table: Table, memory: Memory, typed: Declaration) -> _Commitment | None:
    rules = () if table.world.result else (_to_a_price, _to_a_vow, _to_a_dilemma)
    return next(filter(None, (rule(table, memory, typed) for rule in rules)), None)


def meaning(table: Table, memory: Memory, typed: Declaration) -> Message | None:
    found = _found(table, memory, typed)
    return found.meaning if found else None


def take_up(table: Table, memory: Memory, typed: Declaration) -> bool:
    """Returns whether that was all that the line had to say. Any other line turns a price down."""
    if table.world.fact("price") and not table.world.result and oaths.pays(typed) is None:
        prices.settle(table, paid=False)
        clock.settle(table)
    if not (found := _found(table, memory, typed)):
        return False
    memory.question = None
    found.make()
    if table.world.changed:
        clock.pass_time(table, 1)
        director.follow_up(table)
    return True
