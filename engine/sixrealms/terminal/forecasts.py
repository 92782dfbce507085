"""The verdict on a line as it is typed, worked out beside the prompt so that no key waits."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from sixrealms import Game, Line


class Forecasts:
    def __init__(self, game: Game, redraw: Callable[[], None]) -> None:
        self.game, self.redraw = game, redraw
        self.lines: tuple[Line, ...] = ()
        self._worker = ThreadPoolExecutor(1)
        self._wanted = ""

    def want(self, text: str) -> None:
        if text != self._wanted:
            self._wanted = text
            self._worker.submit(self._work, text)

    def _work(self, text: str) -> None:
        if text == self._wanted:  # or else the player has typed on
            preview = self.game.preview(text)
            self.lines = preview.lines if preview.is_deed else ()
            self.redraw()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
