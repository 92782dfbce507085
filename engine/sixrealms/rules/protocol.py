"""What the game master needs of a rule system."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any, NewType, Protocol, TypeAlias, TypeVar

from sixrealms.content.prose import Outcome
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor, Leaning
from sixrealms.language.glossary import Jargon
from sixrealms.rules.board import Board
from sixrealms.rules.checks import Check, Roll
from sixrealms.rules.combat.field import Cell
from sixrealms.rules.dice import Dice
from sixrealms.structs import dataclass
from sixrealms.world.message import Message
from sixrealms.world.world import World

T = TypeVar("T")

# Plain JSON, saved with the world. Only its own system knows its shape.
Sheet = NewType("Sheet", object)
# Yields what to say, is sent each answer, and returns what it has made of them.
Dialogue: TypeAlias = Generator[list[Message], str, T]


@dataclass(frozen=True)
class Hero:
    name: dict[str, str]
    gender: str
    sheet: Sheet


@dataclass(frozen=True, slots=True)
class Task:
    """What is to be rolled, in no system's numbers."""

    approach: str
    difficulty: str  # a named one, or `block` for a blow at the target
    attempt: Attempt
    barred: tuple[str, ...] = ()  # spheres of skill that won't serve


class Barred(Exception):
    """The rules forbid an attempt as things stand."""

    def __init__(self, reason: Message) -> None:
        self.reason = reason


class Judging(Protocol):
    """Enough to give a verdict."""

    def ready_sheet(self, dice: Dice) -> Sheet:
        """The scenario's own hero."""

    def jargon(self, world: World, lang: str) -> Jargon | None:
        """The words that only this system knows. What they find comes back in `Attempt.terms`."""

    def nicknames(self, world: World, lang: str) -> Mapping[str, str]:
        """The player's own names for kinds of people, such as the hero's brother."""

    def situate(self, world: World, attempt: Attempt, task: Task | None) -> Attempt:
        """The attempt as the field has it, which may be another act. May raise Barred.

        With the manner `routine`, it needs no roll after all.
        """

    def own_factors(self, world: World, task: Task) -> list[Factor]: ...

    def also_good_at(self, world: World, task: Task, approach: str) -> bool:
        """Whether something on the sheet, other than what is rolled, covers this approach."""

    def check(self, world: World, task: Task, leaning: Leaning) -> Check: ...


class RuleSystem(Judging, Protocol):
    """Enough to play."""

    def create(self, dice: Dice) -> Dialogue[Sheet]: ...

    def ready_heroes(self) -> list[Hero]:
        """Those on offer in any scenario, beside its own."""

    def outfit(self, board: Board) -> None:
        """Give a new hero what the sheet says that they start with."""

    def generate(self, dice: Dice) -> Sheet:
        """A hero left wholly to the dice."""

    def record(self, sheet: Sheet, lang: str) -> dict[str, Any]:
        """A sheet as `generate hero --json` prints it."""

    def describe(self, world: World) -> list[Message]: ...

    def titles(self, sheet: Sheet) -> list[Message]:
        """The hero in a few words."""

    def gifts(self, sheet: Sheet) -> list[str]:
        """Traits that the sheet gives the hero, such as `magical`."""

    def callings(self, sheet: Sheet) -> dict[str, dict[str, str]]:
        """What the hero is called in each sphere, by language."""

    def lucky(self, world: World) -> bool:
        """Whether the oracle's odds are a step better for this hero."""

    def grace(self, world: World) -> int:
        """The days that the hero can spend in an alien realm untainted."""

    def appraise(self, world: World, thing: str) -> Message | None:
        """The numbers of a piece of gear."""

    def full_health(self, world: World, creature: str, dice: Dice) -> int: ...

    def speed(self, world: World, creature: str) -> int: ...

    def pace(self, world: World, creature: str) -> int:
        """Leagues a day, before the ground has its say."""

    def distance(self, one: Cell, other: Cell) -> int: ...

    def before(self, board: Board, attempt: Attempt) -> bool:
        """What must happen before the roll. False if the hero never gets as far as it."""

    def rolled(
        self, board: Board, attempt: Attempt, check: Check, roll: Roll
    ) -> tuple[Roll, Outcome | None]:
        """The roll as it finally stands, and what happens in place of the act's own outcome."""

    def after(
        self, board: Board, attempt: Attempt, check: Check, roll: Roll, factors: Sequence[Factor]
    ) -> Outcome | None:
        """What the hero's dice do besides decide. Returns anything more that is to happen."""

    def deed(
        self, board: Board, name: str, thing: str, attempt: Attempt | None, roll: Roll | None
    ) -> None:
        """One of `effects.DEEDS`."""

    def tick(self, board: Board) -> bool:
        """The others' turns. Returns whether the hero can act next."""

    def begin_battle(self, board: Board, battle: str) -> None: ...

    def end_scene(self, board: Board) -> None: ...

    def grow(self, board: Board, command: str, words: str) -> None:
        """The player's choices for the sheet: `train`, `specialise`, `perk`, or its own."""

    def reward(self, board: Board, deed: str, times: int = 1) -> None:
        """Experience for a foe, or for the successes of a `challenge`."""

    def hoard(self, board: Board, creature: str) -> tuple[int, bool]:
        """The worth of a beaten foe's coins, and whether there is something more."""
