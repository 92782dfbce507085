"""Catching a rule that keeps setting itself off, and playing the turn without it."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sixrealms.content.prose import Where
from sixrealms.rules.board import Board
from sixrealms.world.conditions import Binding
from sixrealms.world.message import say

T = TypeVar("T")

# What one rule may do.
_MOST_MADE = 150  # things in a turn
_MOST_REPEATS = 50  # for the same things, in one tick
_DEEPEST = 25  # inside its own effects


class Runaway(Exception):
    def __init__(self, where: Where) -> None:
        self.where = where


class Watch:
    """Keeps count only while a turn is being played."""

    def __init__(self, board: Board) -> None:
        self.board, self._on = board, False
        self._stopped: dict[Where, bool] = {}  # and whether the player has been told
        self._made, self._inside = Counter[Where](), Counter[Where]()
        self._repeats = Counter[tuple[object, ...]]()

    def play(self, turn: Callable[[], T], take_back: Callable[[], None]) -> T:
        try:
            self._on = True
            while True:
                for counts in (self._made, self._inside, self._repeats):
                    counts.clear()
                try:
                    return turn()
                except Runaway as runaway:
                    take_back()
                    self._stopped = dict.fromkeys([*self._stopped, runaway.where], False)
        finally:
            self._on, self._stopped = False, {}

    def has_stopped(self, where: Where | None) -> bool:
        if where is None or where not in self._stopped:
            return False
        if not self._stopped[where]:
            self._stopped[where] = True
            what = say("error.rule.runaway")
            self.board.say("error.at", "notice", file=where.file, line=where.line, what=what)
        return True

    @contextmanager
    def over(self, where: Where | None, binding: Binding) -> Iterator[None]:
        if where is None or not self._on:
            yield
            return
        world = self.board.world
        firing, made = (where, world.time, *binding.values()), world.fact("made", 0)
        self._repeats[firing] += 1
        self._inside[where] += 1
        if self._repeats[firing] > _MOST_REPEATS or self._inside[where] > _DEEPEST:
            raise Runaway(where)
        yield
        self._inside[where] -= 1
        self._made[where] += world.fact("made", 0) - made
        if self._made[where] > _MOST_MADE:
            raise Runaway(where)
