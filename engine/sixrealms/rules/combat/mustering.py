"""A fight's start and end: giving newcomers their cells, numbers and turns, and clearing up."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from sixrealms.rules.board import Board
from sixrealms.rules.combat.field import written
from sixrealms.rules.combat.referee import BaseReferee
from sixrealms.rules.combat.sides import fighters, foes
from sixrealms.world import tags as T
from sixrealms.world.events import Moved, Noted
from sixrealms.world.message import Named
from sixrealms.world.things import HERO
from sixrealms.world.world import World

S = TypeVar("S")

_ONE_FIGHT = (
    *(T.INITIATIVE, T.STEELED, T.HUNTS, T.GRIPS, T.TREATED, T.EXERTED, T.PERCHED),
    *(T.WINDING_UP, T.TACKLING),
)


def muster(
    ref: BaseReferee[S],
    initiative: Callable[[str], int],
    record: Callable[[list[str]], Mapping[str, object]],
) -> bool:
    """Newcomers join the fight. Returns whether they have begun it.

    `initiative` rolls for one of them. `record` is given them all, and returns what the rule
    system keeps in the fact `fight`, which must not be empty.
    """
    board, world = ref.board, ref.world
    begins, against = not world.fact("fight"), foes(world)
    newcomers = [each for each in fighters(world) if not world.is_(each, T.INITIATIVE)]
    if not against or not (begins or newcomers):
        return False
    _take_cells(ref)
    for creature in newcomers:
        board.mark(creature, T.INITIATIVE, initiative(creature))
    for foe in against:
        board.mark(foe, T.FOUGHT)
    _number(board, against)
    board.emit(Noted("fight", record(newcomers)))
    if begins:
        fighting = fighters(world)
        names = tuple(Named(each) for each in order(world) if each in fighting)
        board.say("fight.begins", "notice", order=names)
    return begins


def _take_cells(ref: BaseReferee[S]) -> None:
    """Written down, so that nobody shifts when someone else comes or goes."""
    world = ref.world
    for creature, cell in ref.field.cells.items():
        if world.is_(creature, T.CREATURE) and not world.value(creature, T.CELL):
            ref.board.mark(creature, T.CELL, written(cell))


def _number(board: Board, against: list[str]) -> None:
    """Foes of one name are told apart as the first, the second and so on."""
    world, name = board.world, board.content.name
    for foe in against:
        alike = [x for x in against if name(world.things[x]) == name(world.things[foe])]
        kin = [x for x in world.around() if world.things[x].kind == world.things[foe].kind]
        if len(alike) > 1 and not world.is_(foe, T.NTH):
            board.mark(foe, T.NTH, max(world.number(each, T.NTH) for each in kin) + 1)


def order(world: World) -> list[str]:
    """Everyone here, the quickest first. Foes lose ties."""
    everyone = [HERO, *world.creatures()]
    return sorted(everyone, key=lambda x: (-world.number(x, T.INITIATIVE), world.is_(x, T.HOSTILE)))


def before_and_after(world: World, creature: str) -> tuple[list[str], list[str]]:
    """Those whose turns come earlier in a round than this one's, and those whose come later."""
    everyone = order(world)
    at = everyone.index(creature)
    return everyone[:at], everyone[at + 1 :]


def dismiss(ref: BaseReferee[S], creature: str) -> None:
    ref.board.emit(Moved(creature, None))
    ref.resurvey()


def disband(board: Board, passing: Collection[str]) -> None:
    """End the fight. `passing` are the rule system's own traits that last no longer than one."""
    world, ended = board.world, {*_ONE_FIGHT, *passing}
    board.emit(Noted("fight", None))
    for creature in (HERO, *world.creatures()):
        for name in list(world.traits(creature)):
            if name.partition(":")[0] in ended:
                board.clear(creature, name)
