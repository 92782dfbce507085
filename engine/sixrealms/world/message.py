"""What the game has to say, before it is put into any language."""

from collections.abc import Mapping
from dataclasses import field
from functools import lru_cache
from typing import TypeAlias

from sixrealms.structs import dataclass
from sixrealms.world import ids

EXCERPT = "excerpt"  # the key of a message whose template is its own argument of that name


@dataclass(frozen=True, slots=True)
class Named:
    """A thing, to be named in whatever case the sentence needs."""

    thing: str
    count: int = 0  # so many of it, if that is to be said


@dataclass(frozen=True, slots=True)
class Translated:
    """Somebody's own words, by language."""

    words: Mapping[str, str]


# A plain string is somebody's own words, and is shown as it is.
Argument: TypeAlias = "str | int | Named | Translated | Message | tuple[Argument, ...]"


@dataclass(frozen=True, slots=True)
class Message:
    key: str
    args: Mapping[str, Argument] = field(default_factory=dict)
    variant: int | None = None  # of its wordings; by default, the clock chooses


def say(key: str, /, **args: Argument) -> Message:
    return Message(key, args)


def any_of(kind: str, count: int = 0) -> Named:
    """A kind standing for itself: `a coin`, and no coin in particular."""
    return Named(ids.any_id(kind), count)


def named(roles: Mapping[str, str]) -> dict[str, Argument]:
    return dict(zip(roles, map(_named, roles.values()), strict=True))


_named = lru_cache(maxsize=1024)(Named)  # every message of a story names all its roles
