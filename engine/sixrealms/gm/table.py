"""The game master's table: the board, and the rule system that is played on it."""

from collections.abc import Mapping

from sixrealms.content.compiled import Content
from sixrealms.gm.time.runaway import Watch
from sixrealms.language.moves import Declaration
from sixrealms.language.reader import read
from sixrealms.rules.board import Board
from sixrealms.rules.protocol import RuleSystem


class Table(Board):
    def __init__(self, content: Content, rules: RuleSystem, seed: int) -> None:
        super().__init__(content, seed)
        self.rules, self.watch = rules, Watch(self)
        self.errand: str | None = None  # a place to journey to, or the hero, to make camp

    def verbs(self, learned: Mapping[str, str]) -> dict[str, str]:
        """The author's own, and those that the player has taught."""
        own = {word: like for like, words in self.content.verbs.values() for word in words}
        return {**own, **learned}

    def read(self, line: str, learned: Mapping[str, str]) -> Declaration:
        return read(line, self.verbs(learned))
