"""The Path's numbers with the board to play them on."""

from sixrealms.rules.board import Board
from sixrealms.rules.checks import Check, Roll, Rolled, signed
from sixrealms.rules.combat.referee import BaseReferee
from sixrealms.rules.path.sheet import PathSheet
from sixrealms.rules.path.stats import Stats, Tables
from sixrealms.structs import replace
from sixrealms.world.message import Named, say


class Referee(Stats, BaseReferee[PathSheet]):
    def __init__(self, tables: Tables, board: Board) -> None:
        super().__init__(tables, board.world)
        self.board = board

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
