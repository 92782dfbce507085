"""What every rule system's `Stats` and `Referee` have in common."""

from collections.abc import Iterable
from copy import deepcopy
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from sixrealms.content.compiled import Content
from sixrealms.rules.board import Board
from sixrealms.rules.combat.field import Cell, Field, written
from sixrealms.rules.combat.routes import Gait, Pathfinder
from sixrealms.rules.dice import Dice
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.things import HERO, link
from sixrealms.world.world import World

S = TypeVar("S")  # the system's own type of sheet


class BaseStats(Generic[S]):
    """It only reads the world, so a preview can use it."""

    gait: ClassVar[Gait]

    def __init__(self, content: Content, world: World) -> None:
        self.content, self.world = content, world

    @property
    def sheet(self) -> S:
        sheet: S = self.world.fact("sheet")
        return sheet

    @cached_property
    def field(self) -> Field:
        return Field(self.world)

    def apart(self, one: str, other: str) -> int:
        """What has no cell is always at hand."""
        cells = self.field.cells
        if one not in cells or other not in cells:
            return 1
        return self.field.gap(one, cells[one], other, self.gait.distance)

    def ways(self, mover: str) -> Pathfinder:
        return Pathfinder(self.field, mover, self.gait)


class BaseReferee(BaseStats[S]):
    """Adds the dice, and the means to change the world."""

    board: Board

    @property
    def dice(self) -> Dice:
        return self.board.dice

    def put(self, creature: str, cell: Cell) -> None:
        if written(cell) != self.world.value(creature, T.CELL):
            self.board.clear(creature, T.PERCHED)
        self.board.mark(creature, T.CELL, written(cell))
        self.resurvey()

    def resurvey(self) -> None:
        """Call it when anything has moved, come or gone."""
        self.__dict__.pop("field", None)

    def inflict(self, creature: str, condition: str) -> None:
        """One that it has already starts its count of turns afresh."""
        new = condition not in self.world.traits(creature)
        self.board.clear(creature, link(T.TURNS, condition))
        self.board.mark(creature, condition, source="fight")
        if new:
            self.board.tell_change(creature, condition, gained=True)

    def wield(self, weapon: str, instead_of: Iterable[str], source: str = "") -> None:
        for each in instead_of:
            self.board.clear(each, T.WIELDED)
        self.board.mark(weapon, T.WIELDED, source=source)

    def draft(self) -> S:
        """A copy of the sheet to write on, since the old one is kept for undo."""
        return deepcopy(self.sheet)

    def keep(self, sheet: S) -> None:
        self.board.emit(Noted("sheet", sheet))

    def earn(self, experience: int) -> None:
        if self.board.content.grows:
            self.board.add(HERO, T.EXPERIENCE, experience)
            self.board.say("experience", "notice", amount=experience)
