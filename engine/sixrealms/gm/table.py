"""The game master's table: the board, and the rule system that is played on it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sixrealms.content.compiled import Content
from sixrealms.gm.time.runaway import Watch
from sixrealms.rules.board import Board
from sixrealms.rules.protocol import RuleSystem


class Table(Board):
    def __init__(self, content: Content, rules: RuleSystem, seed: int) -> None:
        super().__init__(content, seed)
        self.rules, self.watch = rules, Watch(self)
        self.turn_began = 0  # the tick at which the hero started to act
        self.errand: str | None = None  # a place to journey to, or the hero, to make camp
        self.off_duty = False  # the line in hand is no try at the challenge here

    @contextmanager
    def trial(self) -> Iterator[None]:
        """All that happens inside is taken back, and none of it is told."""
        seen = len(self.events)
        try:
            with self.world.supposing():
                yield
        finally:
            del self.events[seen:]
