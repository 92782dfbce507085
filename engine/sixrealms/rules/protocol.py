"""What the game master needs of a rule system."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, runtime_checkable

from sixrealms.judge.tally import Factor, Leaning
from sixrealms.rules.checks import Check
from sixrealms.rules.dice import Dice
from sixrealms.world.message import Message
from sixrealms.world.world import World

# Plain JSON, saved with the world. Only its own system looks inside.
Sheet: TypeAlias = dict[str, Any]
# Yields what to say, is sent the answer, and returns the finished sheet.
Dialogue: TypeAlias = Generator[list[Message], str, Sheet]


def sheet_of(world: World) -> Sheet:
    sheet: Sheet = world.fact("sheet")
    return sheet


@dataclass(frozen=True, slots=True)
class Task:
    """What is to be rolled, in no system's numbers."""

    approach: str
    difficulty: str  # a named one, or `block` for a blow at the target
    target: str | None = None
    barred: tuple[str, ...] = ()  # spheres of skill that won't serve


class Judging(Protocol):
    """Enough to give a verdict."""

    def ready_sheet(self, dice: Dice) -> Sheet:
        """The scenario's own hero."""

    def own_factors(self, world: World, task: Task) -> list[Factor]: ...

    def also_good_at(self, world: World, task: Task, approach: str) -> bool:
        """Whether something on the sheet, other than what is rolled, covers this approach."""

    def check(self, world: World, task: Task, leaning: Leaning) -> Check: ...


@runtime_checkable
class RuleSystem(Judging, Protocol):
    """Enough to play."""

    def create(self, dice: Dice) -> Dialogue: ...

    def describe(self, sheet: Sheet) -> list[Message]: ...

    def titles(self, sheet: Sheet) -> list[Message]:
        """The hero in a few words."""

    def gifts(self, sheet: Sheet) -> list[str]:
        """Traits that the sheet gives the hero, such as `magical`."""

    def full_health(self, world: World, creature: str, dice: Dice) -> int: ...

    def blow(self, world: World, foe: str) -> Check:
        """A foe's attack on the hero."""

    def damage(
        self, world: World, attacker: str, weapon: str | None, raises: int, dice: Dice
    ) -> int: ...

    def mishap(self, dice: Dice) -> int:
        """The harm of a fall or a burn."""

    def mending(self, raises: int, dice: Dice) -> int: ...

    def reward(self, deed: str, times: int = 1) -> int:
        """Experience for a foe of this rank, or for the successes of a `challenge`."""
