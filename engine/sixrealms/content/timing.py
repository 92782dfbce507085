"""How a scenario keeps time, and where its people are to be."""

from collections.abc import Mapping
from dataclasses import field

from sixrealms.structs import dataclass
from sixrealms.world import numbers
from sixrealms.world.days import DAWN, MINUTE
from sixrealms.world.world import World


@dataclass(frozen=True)
class Span:
    """So many turns, or so many ticks by the story's clock."""

    length: int
    in_turns: bool = False

    def now(self, world: World) -> int:
        """In its own unit. Time counts in whole minutes, as a clock's face does."""
        return numbers.turns(world) if self.in_turns else numbers.elapsed(world) // MINUTE * MINUTE

    def left(self, world: World, since: int) -> int:
        return since + self.length - self.now(world)


@dataclass(frozen=True)
class Stop:
    place: str
    at: int | None  # ticks from the story's start; none for a stop of the round
    stay: Span | None  # none for an appointment that is kept until the next


@dataclass(frozen=True)
class Timing:
    starts: int = DAWN  # ticks after midnight
    shown: bool = False  # the author has set the hour, so the player is told it
    turn: int = 0  # the least that a turn moves the clock on
    schedules: Mapping[str, tuple[Stop, ...]] = field(default_factory=dict)
    counts_turns: bool = False
    counts_minutes: bool = False
