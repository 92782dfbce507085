"""A check: its dice, its exact odds and its result. One sum serves both, so they can't differ."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from sixrealms.world.message import Message


@cache
def ways(count: int, sides: int) -> dict[int, int]:
    """How many rolls of the dice give each total."""
    totals = {0: 1}
    for _ in range(count):
        rolled: dict[int, int] = {}
        for total, number in totals.items():
            for shown in range(1, sides + 1):
                rolled[total + shown] = rolled.get(total + shown, 0) + number
        totals = rolled
    return totals


@dataclass(frozen=True, slots=True)
class Roll:
    faces: tuple[int, ...]
    bonus: int
    success: bool
    raises: int

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus


@dataclass(frozen=True, slots=True)
class Check:
    rolled_with: Message
    count: int
    sides: int
    difficulty: int
    modifier: int = 0  # what the tally is worth
    priced: tuple[tuple[Message, int], ...] = ()  # shown, but not tallied again
    raise_every: int | None = None

    @property
    def bonus(self) -> int:
        return self.modifier + sum(amount for _, amount in self.priced)

    @property
    def chance(self) -> Fraction:
        totals = ways(self.count, self.sides)
        good = sum(number for total, number in totals.items() if self._margin(total) >= 0)
        return Fraction(good, self.sides**self.count)

    def resolve(self, faces: tuple[int, ...]) -> Roll:
        margin = self._margin(sum(faces))
        raises = max(margin, 0) // self.raise_every if self.raise_every else 0
        return Roll(faces, self.bonus, margin >= 0, raises)

    def _margin(self, total: int) -> int:
        return total + self.bonus - self.difficulty
