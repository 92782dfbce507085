"""A mass battle's two armies, as tokens: setting them out, taking them off, and the result."""

from collections.abc import Mapping

from sixrealms.content.compiled import Content
from sixrealms.rules.board import Board
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import link
from sixrealms.world.world import World

SIDES = (T.OURS, T.THEIRS)
EFFECTS = ("engage", "clash", "concede")  # of the rule language, which need a battle
_TOKENS = 10


def battle_here(world: World) -> str | None:
    return next(iter(world.related(world.here, T.WAGES)), None)


def first_tokens(content: Content, battle: str) -> dict[str, int]:
    """The stronger army has ten, and the other its share."""
    armies = content.battles[battle].armies
    might = {side: sum(x.count * x.worth for x in armies[side].units) for side in SIDES}
    return {side: max(int(_TOKENS * might[side] / max(might.values()) + 0.5), 1) for side in SIDES}


def begin(board: Board, battle: str) -> None:
    tokens = first_tokens(board.content, battle)
    for name in list(board.world.traits(battle)):
        board.clear(battle, name)
    board.mark(board.world.here, link(T.WAGES, battle))
    for side, count in tokens.items():
        board.mark(battle, side, count)
    for message in board.content.battles[battle].intro.every(board.scene, {}):
        board.tell(message)
    board.say("battle.begins", "notice", name=Named(battle), **tokens)


def losses(world: World, battle: str, ours: int, theirs: int) -> dict[str, int]:
    """No side loses more tokens than it has."""
    hits = {T.OURS: ours, T.THEIRS: theirs}
    return {side: min(hits[side], world.number(battle, side)) for side in SIDES}


def end_round(board: Board, battle: str, lost: Mapping[str, int]) -> dict[str, int]:
    """Returns the tokens that are left."""
    left = {side: board.add(battle, side, -lost[side]) for side in SIDES}
    board.clear(battle, T.HELP)
    board.say("battle.round", "notice", **left, ours_lost=lost[T.OURS], theirs_lost=lost[T.THEIRS])
    return left


def decide(board: Board, battle: str, loser: str) -> None:
    board.clear(board.world.here, link(T.WAGES, battle))
    board.mark(battle, T.LOST if loser == T.OURS else T.WON)
