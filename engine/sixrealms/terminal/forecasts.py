"""A line's reading and verdict, worked out beside the prompt so that no key waits."""

import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from sixrealms import Game, Line

_WARMING = 120  # characters


class Forecasts:
    def __init__(self, game: Game, redraw: Callable[[], None]) -> None:
        self.game, self.redraw = game, redraw
        self.lines: tuple[Line, ...] = ()
        self._worker = ThreadPoolExecutor(1)
        self._wanted = ""

    def warm_up(self) -> None:
        """The reader's tables are built while the player reads, by having it read some prose."""
        self._worker.submit(self.game.preview, self.game.opening.text[-_WARMING:])
        self._worker.submit(gc.freeze)  # they live to the end, so are never searched for garbage

    def want(self, text: str) -> None:
        if text != self._wanted:
            self._wanted = text
            self._worker.submit(self._work, text)

    def _work(self, text: str) -> None:
        if text == self._wanted:  # or else the player has typed on
            preview = self.game.preview(text)
            meant = (Line.of("aside", preview.reading, 2),) if preview.reading else ()
            self.lines = (*meant, *(preview.lines if preview.dice or preview.reason else ()))
            self.lines = self.lines if preview.ruling != "unclear" else ()
            self.redraw()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
