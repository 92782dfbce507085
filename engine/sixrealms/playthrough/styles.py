"""Two bots that follow the same hints and differ only in their words, to see what details buy."""

from collections.abc import Sequence

from sixrealms import Game
from sixrealms.playthrough.bots import Heeding
from sixrealms.wording.catalogue import catalogue

_ENOUGH = 85  # per cent, at which nothing more is added
_MOST_DETAILS = 2
_MOST_THINGS = 3  # of the pack, and of the place


class Bare(Heeding):
    """Types any line that a hint quotes, just as it is, and never asks the odds.

    In a fight it deals plain blows, whatever the foe's guard.
    """

    def _counter(self, lines: Sequence[str]) -> str | None:
        return None

    def _likeliest(self, lines: list[str], spot: str) -> str:
        self.random.shuffle(lines)
        return min(lines, key=lambda line: self.tried[spot, line])


class Detailed(Heeding):
    """Adds to a risky line whichever manners, gear and scenery better its odds."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        words = catalogue(game.lang)
        self.manners, self.using = words["bot.manners"].split("; "), words["bot.using"]
        self.latest = "", ""

    def next_line(self, shown: str) -> str:
        line = super().next_line(shown)
        # A line that comes twice running, as blows do, keeps its details.
        if line != self.latest[0]:
            self.latest = line, self._described(line)
        return self.latest[1]

    def _described(self, line: str) -> str:
        best = self.game.preview(line)
        if best.ruling != "roll":
            return line
        percent, details = best.percent, self._details()
        pluses = sum(factor.weight for factor in best.factors)
        for _ in range(_MOST_DETAILS):
            if percent >= _ENOUGH:
                break
            tried = [(*self._weigh(f"{line}{x}", best.reading), f"{line}{x}") for x in details]
            # One plus may move nothing by itself, and still be half of what is needed.
            if (top := max(tried))[:2] > (percent, pluses):
                percent, pluses, line = top
        return line

    def _details(self) -> list[str]:
        view = self.game.view()
        things = (*view.pack[:_MOST_THINGS], *view.things[:_MOST_THINGS])
        used = (self.using.replace("THING", each.name) for each in things)
        return [f", {each}" for each in (*self.manners, *used)]

    def _weigh(self, line: str, meant: str | None) -> tuple[int, int]:
        """A detail that turns the line into another deed is worth nothing."""
        seen = self.game.preview(line)
        same = seen.ruling == "roll" and seen.reading == meant
        return (seen.percent, sum(x.weight for x in seen.factors)) if same else (-1, 0)
