"""Dice keyed by seed, purpose and a counter, so that no roll can shift another purpose's."""

import hashlib
import itertools
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")

LARGEST_SEED = 2**64 - 1
_MOST_EXPLOSIONS = 20


def face(seed: int, purpose: str, counter: int, sides: int) -> int:
    """A hash, not `random`: the same on every Python. At 128 bits the modulo's bias is nil."""
    digest = hashlib.blake2b(f"{seed}/{purpose}/{counter}".encode(), digest_size=16).digest()
    return int.from_bytes(digest) % sides + 1


class Dice:
    def __init__(self, seed: int, take_counter: Callable[[str], int] | None = None) -> None:
        """With no `take_counter` to keep the counters somewhere, they start from nought."""
        own: defaultdict[str, itertools.count[int]] = defaultdict(itertools.count)
        self.seed = seed
        self._take_counter = take_counter or (lambda purpose: next(own[purpose]))
        self.all_show: int | None = None  # what a playthrough has every die show

    def apart(self) -> "Dice":
        """The same dice with counters of their own, for what comes before a campaign."""
        dice = Dice(self.seed)
        dice.all_show = self.all_show
        return dice

    def shown(self, purpose: str, counter: int, sides: int) -> int:
        return (
            min(self.all_show, sides) if self.all_show else face(self.seed, purpose, counter, sides)
        )

    def roll(self, purpose: str, count: int, sides: int) -> tuple[int, ...]:
        throw, sides = self._take_counter(purpose), max(sides, 2)
        return tuple(self.shown(f"{purpose}/{die}", throw, sides) for die in range(count))

    def total(self, purpose: str, count: int, sides: int) -> int:
        return sum(self.roll(purpose, count, sides))

    def exploding(self, purpose: str, sides: int) -> int:
        """A die that is rolled again, and added, each time that it shows its maximum."""
        total = 0
        for _ in range(_MOST_EXPLOSIONS):
            shown = self.total(purpose, 1, sides)
            total += shown
            if shown < max(sides, 2):
                break
        return total

    def pick(self, purpose: str, options: Sequence[T]) -> T:
        return options[self.shown(purpose, self._take_counter(purpose), len(options)) - 1]
