"""Telling an inventive success from a plain one."""

from collections.abc import Sequence

from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor
from sixrealms.rules.board import Board
from sixrealms.world import tags as T
from sixrealms.world.events import Noted

_SEVERAL = 2  # pluses


def _methods(board: Board, attempt: Attempt, factors: Sequence[Factor]) -> list[str]:
    """A thing that the player's words put to use, or several of their ideas at once."""
    world, target = board.world, attempt.roles.get("target")
    earned = [x for x in factors if x.weight > 0 and x.words and x.kind not in ("cliche", "speed")]
    used = [x.thing for x in earned if x.thing and x.thing != target and x.thing in world.things]
    kinds = [world.things[x].kind for x in used if not world.is_(x, T.WIELDED)]
    together = ["+".join(sorted({x.kind for x in earned}))] * (len(earned) >= _SEVERAL)
    return [f"method/{attempt.intent}/{each}" for each in kinds or together]


def is_new(board: Board, attempt: Attempt, factors: Sequence[Factor]) -> bool:
    """Whether this campaign hasn't seen the method before. From here on, it has."""
    fresh = [x for x in _methods(board, attempt, factors) if not board.world.fact(x)]
    for method in fresh:
        board.emit(Noted(method, True))
    return bool(fresh)
