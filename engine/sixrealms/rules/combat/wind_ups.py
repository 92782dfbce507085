"""A guarded foe's heavy blow, which it shows a round ahead."""

from typing import Any

from sixrealms.rules.combat import guards
from sixrealms.rules.combat.ploys import Fighter
from sixrealms.rules.combat.referee import BaseReferee
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_REACH = 2  # cells
_ANSWERS = (T.DEFENDING, T.SHELTERING, T.HIDDEN, T.INVISIBLE)
_SHARE = 3  # it takes one part in so many of full Health


def begins(ref: BaseReferee[Any], foe: str, target: str) -> bool:
    """Two times in three, while its guard holds and it hasn't just done so."""
    board, world = ref.board, ref.world
    if target != HERO or not guards.holds(world, foe) or world.is_(foe, T.WOUND_DOWN):
        return False
    if ref.apart(foe, HERO) > _REACH or world.related(HERO, T.ATOP) or world.is_(HERO, T.INERT):
        return False
    if ref.dice.total(f"wind-up/{foe}", 1, 3) == 1:
        return False
    board.mark(foe, T.WINDING_UP, source="fight")
    board.mark(foe, T.WOUND_DOWN)
    guards.tell(board, "wind-up", foe, "danger")
    return True


def falls(ref: BaseReferee[Any], fighter: Fighter) -> bool:
    """The blow that it showed last turn, if nothing has spoiled it."""
    board, world, foe = ref.board, ref.world, fighter.me
    if not world.is_(foe, T.WINDING_UP):
        return False
    board.clear(foe, T.WINDING_UP)
    away = ref.apart(foe, HERO) > _REACH or world.related(HERO, T.ATOP)
    if away or not world.tags(HERO).isdisjoint(_ANSWERS):
        board.say("guard.misses")
        board.mark(foe, T.OVERREACHED, ticks=2)
    else:
        board.say("guard.smites", "danger")
        fighter.hurts(HERO, world.number(HERO, T.FULL_HEALTH) // _SHARE + 1)
    return True
