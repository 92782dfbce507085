"""The verdict on a line as it is typed, worked out beside the prompt so that no key waits."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from sixrealms.narration.narrator import Line
from sixrealms.session.campaign import Campaign
from sixrealms.terminal import glance


class Forecasts:
    def __init__(self, campaign: Campaign, redraw: Callable[[], None]) -> None:
        self.campaign, self.redraw = campaign, redraw
        self.lines: list[Line] = []
        # A preview tries things out on the world, so nothing else may look meanwhile.
        self.world_in_use = threading.Lock()
        self._worker = ThreadPoolExecutor(1)
        self._wanted = ""

    def want(self, text: str) -> None:
        if text != self._wanted:
            self._wanted = text
            self._worker.submit(self._work, text)

    def _work(self, text: str) -> None:
        if text == self._wanted:  # or else the player has typed on
            with self.world_in_use:
                self.lines = glance.forecast(self.campaign, text)
            self.redraw()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
