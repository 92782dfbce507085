"""Whether one creature can be shoved into another, or into something on the field."""

from typing import TypeVar

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.combat.referee import BaseStats
from sixrealms.rules.protocol import Barred
from sixrealms.world.message import say

S = TypeVar("S")

_FARTHEST = 2  # cells


def check(stats: BaseStats[S], attempt: Attempt) -> None:
    """Raises Barred."""
    target, into = attempt.roles.get("target"), attempt.roles.get("to")
    if not target or not into or attempt.labels.isdisjoint(("pile-up", "shove-into")):
        return
    field = stats.field
    gaps = [cell for cell, gap in field.gaps.items() if gap == into]
    edge = (stats.gait.distance(field.cells[target], x) for x in gaps if target in field.cells)
    if (far := min(edge, default=stats.apart(target, into))) > _FARTHEST:
        raise Barred(say("shove.far", cells=far))
