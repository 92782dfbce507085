"""The game master's ruling on an attempt, and the events that show it."""

from dataclasses import field
from enum import StrEnum

from sixrealms.content.compiled import Act
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor
from sixrealms.rules.checks import Check
from sixrealms.structs import dataclass
from sixrealms.world.conditions import Binding
from sixrealms.world.events import Event
from sixrealms.world.message import Message


class Ruling(StrEnum):
    ROLL = "roll"
    AUTOMATIC = "automatic"
    IMPOSSIBLE = "impossible"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Verdict:
    ruling: Ruling
    attempt: Attempt | None = None
    act: Act | None = None
    binding: Binding = field(default_factory=dict)
    title: Message | None = None
    reason: Message | None = None  # why it is impossible, or unclear
    factors: tuple[Factor, ...] = ()
    check: Check | None = None
    risk: Message | None = None
    challenge: str | None = None
    ticks: int = 0
    is_the_storys: bool = False  # an author's act ruled, or handed it over to the one that did
    advice: Message | None = None  # on what would turn the tally
    on_success: tuple[Message, ...] = ()  # the deed, told back before its outcome
    on_failure: tuple[Message, ...] = ()

    @property
    def sure(self) -> bool:
        """Whether its dice could change nothing."""
        raised = self.act and (self.act.on_raise.effects or self.act.on_raise.say)
        return bool(self.check and self.check.sure and not raised)


@dataclass(frozen=True, slots=True)
class Judged(Event):
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Declined(Event):
    """Nothing was done, because it can't be or wasn't understood."""

    ruling: Ruling


@dataclass(frozen=True, slots=True)
class Foreseen(Event):
    """The answer to a `what if`. Nothing has been done."""

    verdict: Verdict
