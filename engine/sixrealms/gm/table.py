"""The game master's table: the board, and the rule system that is played on it."""

from collections.abc import Mapping

from sixrealms.language.declaration import Declaration
from sixrealms.language.reader import read
from sixrealms.rules.board import Board
from sixrealms.rules.protocol import Judging, RuleSystem
from sixrealms.scenario.content import Content


class Table(Board):
    def __init__(self, content: Content, judging: Judging, seed: int) -> None:
        super().__init__(content, seed)
        self.judging = judging
        self.errand: str | None = None  # a place to journey to, or the hero, to make camp

    def read(self, line: str, learned: Mapping[str, str]) -> Declaration:
        """With the author's own verbs, and those that the player has taught."""
        own = {word: like for like, words in self.content.verbs.values() for word in words}
        return read(line, {**own, **learned})

    @property
    def rules(self) -> RuleSystem:
        return self.judging  # type: ignore[return-value]  # a game starts only with a whole system
