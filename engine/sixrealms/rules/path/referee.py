"""The Path's numbers with the board to play them on."""

from copy import deepcopy
from dataclasses import replace

from sixrealms.rules.board import Board
from sixrealms.rules.checks import Check, Roll, Rolled, signed
from sixrealms.rules.field import Cell, written
from sixrealms.rules.path.stats import Stats, Tables
from sixrealms.rules.protocol import Sheet
from sixrealms.world.events import Noted
from sixrealms.world.message import Named, say
from sixrealms.world.things import link


class Referee(Stats):
    def __init__(self, tables: Tables, board: Board) -> None:
        super().__init__(tables, board.world)
        self.board, self.dice = board, board.dice

    def roll(self, check: Check, by: str, purpose: str) -> Roll:
        """A blow's or a feat's numbers go into the sentence that tells of it."""
        roll = check.throw(self.dice, f"{purpose}/{by}")
        total = signed(roll.total).lstrip("+")
        shown = say("roll.brief", total=total, against=check.difficulty + roll.against)
        if check.basis == purpose:
            shown = say("roll.feat", what=say(f"path.{purpose}"), roll=shown)
        reasons = (say("roll.reason", name=name, amount=signed(n)) for name, n in check.priced)
        brief = say("roll.reasons", parts=(shown, *reasons)) if check.basis else None
        self.board.applies(*check.rules)
        self.board.emit(Rolled(check, roll, by, brief=brief))
        return roll

    def feat(
        self, creature: str, attribute: str, difficulty: int, bonus: int = 0, opposed: int = 0
    ) -> Roll:
        """An attribute or a pair, as one die."""
        name = say("path.whose", it=Named(creature), what=say(f"path.{attribute}"))
        check = Check(name, 1, max(self.score(creature, attribute), 2), difficulty, bonus)
        check = replace(
            check, raise_every=self.numbers.raise_every, opposed=opposed, basis=attribute
        )
        return self.roll(check, creature, attribute)

    def put(self, creature: str, cell: Cell) -> None:
        self.board.mark(creature, "cell", written(cell))
        self.resurvey()

    def resurvey(self) -> None:
        self.__dict__.pop("field", None)

    def inflict(self, creature: str, condition: str, ticks: int | None = None) -> None:
        new = condition not in self.world.traits(creature)
        self.board.clear(creature, link("turns", condition))
        self.board.mark(creature, condition, source="fight", ticks=ticks)
        if new:
            self.board.tell_change(creature, condition, gained=True)

    def draft(self) -> Sheet:
        """A copy of the sheet to write on, since the old one is kept for undo."""
        return deepcopy(self.sheet)

    def keep(self, sheet: Sheet) -> None:
        self.board.emit(Noted("sheet", sheet))
