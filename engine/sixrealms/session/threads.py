"""Letting any thread call a game."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# One lock for all games, since they share compiled content, parsers and the caches inside those.
_ENGINE = threading.RLock()


def alone(call: Callable[P, T]) -> Callable[P, T]:
    """The call waits until no other thread is inside the engine."""

    @wraps(call)
    def waiting(*args: P.args, **named: P.kwargs) -> T:
        with _ENGINE:
            return call(*args, **named)

    return waiting
