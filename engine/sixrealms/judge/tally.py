"""Pluses, minuses, and which way they lean."""

from collections.abc import Sequence
from enum import Enum

from sixrealms.structs import dataclass
from sixrealms.world.message import Message


@dataclass(frozen=True, slots=True)
class Factor:
    kind: str
    weight: int
    reason: Message
    words: str | None = None  # the part of the declaration that earned it
    thing: str | None = None  # that it rests on
    group: str | None = None  # of which only one counts


class Leaning(Enum):
    AGAINST = -1
    EVEN = 0
    FOR = 1


def tally(factors: Sequence[Factor]) -> Leaning:
    pluses = sum(factor.weight for factor in factors if factor.weight > 0)
    minuses = -sum(factor.weight for factor in factors if factor.weight < 0)
    if pluses + minuses < 2:  # a case with one slight factor isn't judged
        return Leaning.EVEN
    if minuses > pluses:
        return Leaning.AGAINST
    return Leaning.FOR if pluses - minuses >= 2 else Leaning.EVEN
