"""The Zodiac's numbers with the board to play them on."""

from collections.abc import Callable
from typing import Literal, Unpack

from sixrealms.rules.board import Board
from sixrealms.rules.combat.referee import BaseReferee
from sixrealms.rules.protocol import Barred
from sixrealms.rules.zodiac.book import Book
from sixrealms.rules.zodiac.sheet import Fight, Turn, ZodiacSheet
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import word
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.events import Moved, Noted
from sixrealms.world.message import Argument
from sixrealms.world.things import HERO, Position, link
from sixrealms.world.world import World


def barred(key: str, /, **args: Argument) -> Barred:
    return Barred(word(f"no.{key}", **args))


@dataclass(frozen=True)
class Plan:
    """Something that the hero may do. Making one checks it, and changes nothing until it is run."""

    run: Callable[[], object]
    target: str | None = None
    reach: tuple[int, int] | None = None  # of the target, if the hero must walk to it
    points: int = 0
    action: Literal["", "item", "harmless", "combat"] = ""
    hostile: bool = False
    provokes: bool = False
    draws: str | None = None  # a weapon to take in hand first
    banked: bool = False  # banked Action Points may pay
    strength: int = 0  # of the special check, for a borrowed speciality
    failed: Callable[[], object] | None = None


class Referee(Stats, BaseReferee[ZodiacSheet]):
    def __init__(self, book: Book, board: Board) -> None:
        super().__init__(book, board.world)
        self.board = board

    @classmethod
    def onlooker(cls, book: Book, world: World) -> "Referee":
        """For making plans that won't be run."""
        board = Board(book.content, 0)
        board.world = world
        return cls(book, board)

    def tell(self, key: str, style: str = "story", /, **args: Argument) -> None:
        self.board.tell(word(key, **args), style)

    def roll(self, purpose: str, sides: int) -> int:
        return self.dice.total(f"zodiac/{purpose}", 1, sides)

    def chance(self, purpose: str, percent: int) -> bool:
        """A percentage is a d20: 20% is 1–4."""
        return self.roll(purpose, 20) * 5 <= percent

    def favoured(self, sign: str, percent: int = 20, grown: int = 0) -> bool:
        """Whether this Sign's special power comes off."""
        return self.aura(sign) and self.chance(sign, grown if grown and self.grown else percent)

    def shine(self, sign: str, /, **args: Argument) -> None:
        self.board.applies(f"power-{sign}")
        self.tell(f"shines.{sign}", **args)

    def note(self, **changes: Unpack[Fight]) -> None:
        if self.fight:
            self.board.emit(Noted("fight", self.fight | changes))

    def note_turn(self, **changes: Unpack[Turn]) -> None:
        if self.fight:
            self.board.emit(Noted("turn", self.turn | changes))

    def use(self, what: str) -> None:
        used = self.world.fact("zodiac/used", {})
        self.board.emit(Noted("zodiac/used", used | {what: self.used(what) + 1}))

    def shift(self, pool: str, amount: int) -> None:
        """The hero's Soul or Mana, within its bounds."""
        now = self.world.number(HERO, pool)
        self.board.mark(HERO, pool, max(min(now + amount, max(self.most(pool), now)), 0))

    def refresh(self) -> None:
        """The most that the hero can have follows gear, Titles and levels."""
        world, full = self.world, self.most(T.HEALTH)
        if full != world.number(HERO, T.FULL_HEALTH):
            self.board.mark(HERO, T.FULL_HEALTH, full)
        for pool in (T.HEALTH, T.SOUL, T.MANA):
            if world.number(HERO, pool) > (most := full if pool == T.HEALTH else self.most(pool)):
                self.board.mark(HERO, pool, most)

    def make(
        self, kind: str, holder: str = HERO, position: Position = Position.IN, called: str = ""
    ) -> str:
        thing = self.board.spawn(kind, holder, called)
        if position is not Position.IN:
            self.board.emit(Moved(thing, holder, position))
        self.resurvey()
        return thing

    def inflict(self, creature: str, condition: str, turns: int = 0) -> None:
        """With no `turns`, it lasts as long as that condition usually does."""
        super().inflict(creature, condition)
        if turns:
            self.board.mark(creature, link(T.TURNS, condition), turns)

    def count_down(self, creature: str, condition: str) -> None:
        counter = link(T.TURNS, condition)
        left = self.world.number(creature, counter) or self.numbers.lasting.get(condition, 1)
        if left > 1:
            self.board.mark(creature, counter, left - 1)
        else:
            self.board.lift(creature, condition)

    def credit(self, deed: str) -> None:
        """Count a deed toward the Titles. The first that is earned is worn at once."""
        if not self.content.grows:
            return
        sheet = self.draft()
        done = sheet["deeds"][deed] = sheet["deeds"].get(deed, 0) + 1
        for id, title in self.numbers.titles.items():
            if title.deed == deed and done >= title.times and id not in sheet["titles"]:
                sheet["titles"].append(id)
                sheet["title"] = sheet["title"] or id
                self.tell("title.earned", "notice", name=self.book.name("titles", id))
        self.keep(sheet)
