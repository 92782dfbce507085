"""Tables, threads, clocks, the atlas and the oracle, checked and ready to play."""

from collections.abc import Mapping
from dataclasses import dataclass

from sixrealms.content.prose import Outcome, Prose
from sixrealms.content.timing import Span
from sixrealms.world.conditions import Condition, Ref


@dataclass(frozen=True)
class Entry:
    id: str
    condition: Condition
    outcome: Outcome
    themes: tuple[str, ...] = ()
    once: bool = False
    stops: bool = False  # it halts a journey
    scenery: tuple[str, ...] = ()
    rolls: range = range(0)  # in a table that is rolled on


@dataclass(frozen=True)
class Stage:
    opening: Outcome
    goal: Prose
    hint: Prose
    at: Ref | None
    until: Condition | None  # none for a stage that only does something


@dataclass(frozen=True)
class Thread:
    chapter: Prose
    stages: tuple[Stage, ...]


@dataclass(frozen=True)
class Clock:
    name: Prose
    days: int
    steps: tuple[Outcome, ...]
    every: Span | None = None  # none for one that is wound at dawn, on a map


@dataclass(frozen=True)
class Country:
    """The kinds of place that one realm puts on the map."""

    lands: Mapping[str, tuple[str, ...]]
    settlements: tuple[str, ...]
    sites: tuple[str, ...]


@dataclass(frozen=True)
class Story:
    roles: tuple[str, ...]
    themes: tuple[str, ...]
    names: Mapping[str, tuple[str, ...]]  # the ids of the names in each pool
    tables: Mapping[str, tuple[Entry, ...]]
    threads: Mapping[str, Thread]
    clocks: Mapping[str, Clock]
    atlas: Mapping[str, Country]  # by realm
    oracle: Mapping[str, tuple[tuple[Condition, int], ...]]  # chances in six
