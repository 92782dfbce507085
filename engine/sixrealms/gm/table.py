"""The game master's table: the board, and the rule system that is played on it."""

from sixrealms.rules.board import Board
from sixrealms.rules.protocol import Judging, RuleSystem
from sixrealms.scenario.content import Content


class Table(Board):
    def __init__(self, content: Content, judging: Judging, seed: int) -> None:
        super().__init__(content, seed)
        self.judging = judging

    @property
    def rules(self) -> RuleSystem:
        return self.judging  # type: ignore[return-value]  # a game starts only with a whole system
