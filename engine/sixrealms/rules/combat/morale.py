"""Losing heart: who may, and whether they yield or run."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from sixrealms.rules.combat.referee import BaseReferee
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.world import World

S = TypeVar("S")

_UNSHAKEABLE = (T.COMPANION, T.FEARLESS, T.DOMINATED)
_WITLESS = range(1, 6)  # the Wisdom at which a monster doesn't think of yielding


class Nerve(Protocol):
    """A rule system's say in one creature's morale."""

    def trials(self) -> Iterable[str]:
        """What shakes it now, each as the `steeled` trait that shows it to have been faced."""

    def keeps_nerve(self) -> bool:
        """Roll for it."""


def _yields(world: World, creature: str) -> bool:
    """One that can talk does, and so does one that can't run."""
    clever = world.is_(creature, T.MONSTER) and world.number(creature, T.WISDOM) not in _WITLESS
    return clever or world.is_(creature, T.PERSON) or world.is_(creature, T.ROOTED)


def loses_heart(ref: BaseReferee[S], creature: str, nerve: Nerve) -> bool:
    """Each trial is faced once a fight. Returns whether the creature has left it."""
    world = ref.world
    if not world.tags(creature).isdisjoint(_UNSHAKEABLE):
        return False
    for trial in (each for each in nerve.trials() if not world.is_(creature, each)):
        ref.board.mark(creature, trial)
        if not nerve.keeps_nerve():
            ref.inflict(creature, T.YIELDED if _yields(world, creature) else T.ROUTED)
            return True
        ref.board.say("mind.steels", it=Named(creature))
    return False
