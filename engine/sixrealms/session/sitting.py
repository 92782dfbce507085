"""A sitting: a campaign, with all that lasts only until the game is closed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sixrealms.gm.table import Table
from sixrealms.narration import records
from sixrealms.narration.narrator import Line, text_of
from sixrealms.session.campaign import Campaign


@dataclass(frozen=True)
class Reply:
    """What one line led to. `play --json` prints the first five fields."""

    text: str
    turn: int
    state: str
    ended: str | None
    events: list[dict[str, Any]]
    lines: tuple[Line, ...] = field(default=(), repr=False, compare=False)
    quit: bool = False
    restart: bool = False


@dataclass
class Sitting:
    campaign: Campaign
    own_dice: bool = False
    dev: bool = False
    faces: list[int] = field(default_factory=list)  # forced on the hero's next dice
    why: tuple[Line, ...] = ()  # the last verdict, in full
    loose_dice: int = 0  # how many times `roll` has been typed

    @property
    def table(self) -> Table:
        return self.campaign.table

    def copy(self) -> "Sitting":
        return replace(self, campaign=self.campaign.copy(), faces=list(self.faces))

    def last_verdict(self) -> tuple[Line, ...]:
        saved = "" if self.why else self.campaign.save.last_why()
        return self.why or tuple(Line.of("dice", text) for text in saved.splitlines())

    def wholly(self, play: Callable[[], Reply]) -> Reply:
        """If `play` raises, none of it happened."""
        faces = list(self.faces)

        def take_back() -> None:
            self.campaign.roll_back()
            self.why, self.faces[:] = (), faces

        try:
            return self.table.watch.play(play, take_back)
        except BaseException:
            take_back()
            raise

    def reply(
        self, more: Sequence[Line] = (), keep: Callable[[list[Line]], None] | None = None
    ) -> Reply:
        """Puts the table's events into words. `keep` saves those before anyone sees them."""
        narrator, events, world = self.campaign.narrator, self.table.take_events(), self.table.world
        lines = [*narrator.narrate(events), *more]
        happened = records.happenings(events, narrator.voice)
        if keep:
            keep(lines)
        turn = self.campaign.turn
        return Reply(text_of(lines), turn, world.digest, world.result, happened, tuple(lines))
