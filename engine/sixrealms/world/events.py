"""Typed events. Nothing else changes the world, and the prose is made from them."""

from typing import Any

from sixrealms.structs import dataclass
from sixrealms.world.message import Message
from sixrealms.world.things import Position, Thing, Trait


@dataclass(frozen=True, slots=True)
class Event:
    pass


@dataclass(frozen=True, slots=True)
class Made(Event):
    """A thing comes to be, or takes a new shape under the same id."""

    thing: Thing


@dataclass(frozen=True, slots=True)
class Moved(Event):
    thing: str
    to: str | None
    position: Position = Position.IN


@dataclass(frozen=True, slots=True)
class Counted(Event):
    thing: str
    count: int


@dataclass(frozen=True, slots=True)
class Marked(Event):
    thing: str
    name: str
    trait: Trait


@dataclass(frozen=True, slots=True)
class Cleared(Event):
    thing: str
    name: str


@dataclass(frozen=True, slots=True)
class Noted(Event):
    """Bookkeeping that belongs to no one thing: a dice counter, a sheet, a spent trigger."""

    fact: str
    value: Any


@dataclass(frozen=True, slots=True)
class Ticked(Event):
    time: int


@dataclass(frozen=True, slots=True)
class Ended(Event):
    ending: str
    result: str


@dataclass(frozen=True, slots=True)
class Applied(Event):
    """A named rule has come into play. It changes nothing."""

    rule: str


@dataclass(frozen=True, slots=True)
class Advanced(Event):
    """A thread has passed a stage. It changes nothing."""

    thread: str
    stage: int


@dataclass(frozen=True, slots=True)
class Paused(Event):
    """Someone else's turn begins, and with it a paragraph. It changes nothing."""


@dataclass(frozen=True, slots=True)
class Told(Event):
    """A sentence for the player. It changes nothing."""

    message: Message
    style: str = "story"
