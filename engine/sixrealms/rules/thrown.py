"""What a dice formula comes to. It is apart from `formula`, whose parser is slow to import."""

from sixrealms.structs import dataclass

MOST_DICE, MOST_SIDES = 1000, 1_000_000


@dataclass(frozen=True, slots=True)
class Thrown:
    total: int
    shown: str  # the faces and the sums done on them; a die that is dropped is in square brackets
