"""The weight that the hero carries, kept up thing by thing so that a full pack slows nothing."""

from collections.abc import Callable

from sixrealms.world.state import State
from sixrealms.world.things import HERO, Position


class Burden:
    def __init__(self, state: State) -> None:
        self._state, self._grams = state, 0
        self._weights: dict[str, int] = {}  # of each thing in hand, with all that is in it
        self._stale: set[str] | None = None  # none until the first weighing

    def touch(self, thing: str | None) -> None:
        """It has changed, and so perhaps has the weight of all that holds it."""
        things, passed = self._state.things, {HERO}
        while self._stale is not None and thing and thing not in passed:
            self._stale.add(thing)
            passed.add(thing)  # in the middle of an undo, two things may hold each other
            thing = things[thing].holder if thing in things else None

    def total(self, weigh: Callable[[str], float]) -> float:
        things = self._state.things
        for id in things if self._stale is None else self._stale:
            self._grams -= self._weights.pop(id, 0)
            it = things.get(id)
            if it and it.holder == HERO and it.position is not Position.PART:
                self._weights[id] = round(weigh(id) * 1000)
                self._grams += self._weights[id]
        self._stale = set()
        return self._grams / 1000
