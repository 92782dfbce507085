"""Exits that depend on something, and directions that an author has named."""

from sixrealms.content.prose import Prose
from sixrealms.structs import dataclass
from sixrealms.world.conditions import Condition


@dataclass(frozen=True)
class Gate:
    to: str | None  # none for a way that is always refused
    open: Condition
    refusal: Prose  # with none, the exit isn't there until it is open
    binds_all: bool  # and not the hero alone
    twinned: bool  # another exit of its place leads to the same one


@dataclass(frozen=True)
class Direction:
    """One of an author's own."""

    words: tuple[str, ...]  # folded, of both languages
    drawn: str | None  # the point of the compass that a map draws it to
