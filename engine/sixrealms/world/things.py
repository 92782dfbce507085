"""A thing, a trait, and what kinds and traits mean."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from enum import StrEnum
from typing import TypeAlias

from sixrealms.structs import dataclass

HERO = "hero"

Value: TypeAlias = bool | int | str


class Position(StrEnum):
    IN = "in"
    ON = "on"
    WORN = "worn"
    PART = "part"


@dataclass(frozen=True, slots=True)
class Thing:
    id: str
    kind: str
    material: str | None = None
    count: int = 1
    holder: str | None = None  # none for a place, and for what is gone or off stage
    position: Position = Position.IN


@dataclass(frozen=True, slots=True)
class Trait:
    value: Value = True
    source: str = ""  # the rule that set it; empty for what the author stated
    until: int | None = None  # the tick at which it lapses
    known: bool = True


def link(relation: str, other: str) -> str:
    """A relation is kept as a trait, such as `wants:money`."""
    return f"{relation}:{other}"


@dataclass(frozen=True)
class Nature:
    """What follows from being of a kind or a material, or from having a trait."""

    implies: Mapping[str, tuple[str, ...]]
    excludes: Mapping[str, tuple[str, ...]]
    _closures: dict[str, frozenset[str]] = field(default_factory=dict, compare=False, repr=False)

    def closure(self, names: Iterable[str]) -> frozenset[str]:
        own = frozenset(names)
        return own.union(*[self._following(name) for name in own if name in self.implies])

    def _following(self, start: str) -> frozenset[str]:
        if start in self._closures:
            return self._closures[start]
        found, waiting = set(), [start]
        while waiting:
            name = waiting.pop()
            if name not in found:
                found.add(name)
                waiting.extend(self.implies.get(name, ()))
        return self._closures.setdefault(start, frozenset(found))
