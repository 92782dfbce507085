"""A foe's specialisations: the ways of fighting that a heavy wound takes from it."""

from collections.abc import Mapping

from sixrealms.rules.board import Board
from sixrealms.world import tags as T
from sixrealms.world.message import Argument, Named, say
from sixrealms.world.things import link
from sixrealms.world.world import World

_NATURES = (
    *(T.MAGICAL, T.DREADFUL, T.GRASPING, T.SPITTING, T.CUNNING, T.FEROCIOUS),
    *(T.RENDING, T.VENOMOUS, T.CRUSHING, T.CHILLING, T.DAZZLING),
)
_UNTIL_RESTED = 600  # ticks


def is_stripped(world: World, creature: str, special: str) -> bool:
    return world.is_(creature, link(T.STRIPPED, special))


def can(world: World, creature: str, special: str) -> bool:
    return world.is_(creature, special) and not is_stripped(world, creature, special)


def note_use(board: Board, creature: str, special: str) -> None:
    board.mark(creature, link(T.EXERTED, special), board.world.time + 1)


def strip(board: Board, creature: str, count: int, own: Mapping[str, Argument]) -> None:
    """The last used go first. `Own` are the rule system's, each with its name."""
    world = board.world
    every = {x: say(f"special.{x}") for x in _NATURES if world.is_(creature, x)} | {**own}
    left = [each for each in every if not is_stripped(world, creature, each)]
    left.sort(key=lambda each: -world.number(creature, link(T.EXERTED, each)))
    for each in left[:count]:
        board.mark(creature, link(T.STRIPPED, each), source="harm", ticks=_UNTIL_RESTED)
    if lost := tuple(every[each] for each in left[:count]):
        board.applies("wounds")
        board.say("special.lost", "notice", it=Named(creature), things=lost)


def most_of_a_blow(board: Board, creature: str, amount: int) -> int:
    """No one blow takes more than half of a boss's full Health."""
    most = max(board.world.number(creature, T.FULL_HEALTH) // 2, 1)
    world = board.world
    if (
        amount <= most
        or world.number(creature, T.HEALTH) <= most
        or not world.is_(creature, T.BOSS)
    ):
        return amount
    board.say("special.endures", it=Named(creature))
    return most
