"""A check: its dice, its exact odds and its result. One sum serves both, so they can't differ."""

from fractions import Fraction
from functools import cache

from sixrealms.rules.dice import Dice
from sixrealms.structs import dataclass
from sixrealms.world.events import Event
from sixrealms.world.message import Message


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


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
    against: int = 0  # what the opposing die showed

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
    opposed: int = 0  # the sides of a die that is added to the difficulty
    notes: tuple[Message, ...] = ()  # on what moves the difficulty or the damage
    rules: tuple[str, ...] = ()  # the named rules that bear on it
    basis: str = ""  # what is rolled, in the system's own terms
    eventful: bool = False  # worth rolling even with no chance, since a failure does something
    telling: bool = False  # its total matters, as a blow's does

    @property
    def bonus(self) -> int:
        return self.modifier + sum(amount for _, amount in self.priced)

    @property
    def outcomes(self) -> tuple[int, int]:
        """How many throws succeed, and how many there are."""
        totals = ways(self.count, self.sides).items()
        faces = range(1, self.opposed + 1) or (0,)
        good = sum(n for total, n in totals for face in faces if self._margin(total, face) >= 0)
        return good, self.sides**self.count * len(faces)

    @property
    def chance(self) -> Fraction:
        return Fraction(*self.outcomes)

    @property
    def sure(self) -> bool:
        """No throw can fail, and the system reads nothing else from the dice."""
        return self.chance == 1 and not self.telling

    def resolve(self, faces: tuple[int, ...], against: int = 0) -> Roll:
        margin = self._margin(sum(faces), against)
        raises = max(margin, 0) // self.raise_every if self.raise_every else 0
        return Roll(faces, self.bonus, margin >= 0, raises, against)

    def throw(self, dice: Dice, purpose: str, forced: list[int] | None = None) -> Roll:
        """`forced` faces stand in for the dice, for as long as they last."""
        rolled = dice.roll(purpose, self.count, self.sides)
        against = dice.total(f"{purpose}/against", 1, self.opposed) if self.opposed else 0
        return self.resolve(tuple(forced.pop(0) if forced else face for face in rolled), against)

    def _margin(self, total: int, against: int) -> int:
        return total + self.bonus - self.difficulty - against


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    check: Check
    roll: Roll
    by: str
    judged: bool = False  # the hero's own attempt, whose verdict has been shown
    brief: Message | None = None  # to show within the sentence that follows, in place of a line
