"""Tables, threads, clocks, the atlas and the oracle, checked and ready to play."""

from collections.abc import Mapping

from sixrealms.content.piecemeal import Piecemeal
from sixrealms.content.prose import Outcome, Prose
from sixrealms.content.timing import Span
from sixrealms.structs import dataclass
from sixrealms.world.conditions import Condition, Ref


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    condition: Condition
    outcome: Outcome
    themes: tuple[str, ...] = ()
    once: bool = False
    stops: bool = False  # it halts a journey
    scenery: tuple[str, ...] = ()
    rolls: range = range(0)  # in a table that is rolled on
    phrases: tuple[str, ...] = ()  # of which the player's line must have one
    dealt: bool = False  # the seed picks it by turn, and not by a die


@dataclass(frozen=True, slots=True)
class Stage:
    opening: Outcome
    goal: Prose
    hint: Prose
    at: Ref | None
    until: Condition | None  # none for a stage that only does something
    clue: Prose = Prose()  # shown before the hint is


@dataclass(frozen=True, slots=True)
class Thread:
    chapter: Prose
    stages: tuple[Stage, ...]
    side: bool = False


@dataclass(frozen=True, slots=True)
class Clock:
    name: Prose
    days: int
    steps: tuple[Outcome, ...]
    every: Span | None = None  # none for one that is wound at dawn, on a map
    repeats: bool = False


@dataclass(frozen=True, slots=True)
class Country:
    """The kinds of place that one realm puts on the map."""

    lands: Mapping[str, tuple[str, ...]]
    settlements: tuple[str, ...]
    sites: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Option:
    line: Prose
    labels: tuple[str, ...]  # its line in each language, as a key phrase
    phrases: tuple[str, ...]
    senses: tuple[str, ...]
    grave: bool  # it costs or betrays, so any words but its own are confirmed
    barred: Prose  # why it isn't offered
    stakes: Prose  # what the hero can foresee of it
    offered: Condition
    deed: Condition | None  # what counts as choosing it, with nothing said
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Dilemma:
    question: Prose
    options: tuple[Option, ...]
    left: Outcome | None  # if the hero walks away. With none, it waits
    about: tuple[str, ...]  # words for the thing at stake


@dataclass(frozen=True, slots=True)
class Truth:
    """What happened at a site. Its things are given as kinds."""

    entry: Entry  # when it fits; its outcome is the rumour of it
    sites: frozenset[str]
    sign: str | None
    clues: tuple[tuple[str, str], ...]  # each room, with its clue
    topics: tuple[str, ...]
    dweller: str
    prize: str
    answer: Outcome
    choice: str
    guesses: tuple[str, ...]  # key phrases of a right theory
    alias: str  # the role that the dweller turns out to be, if any


@dataclass(frozen=True)
class Story(Piecemeal):
    roles: tuple[str, ...]
    themes: tuple[str, ...]
    names: Mapping[str, tuple[str, ...]]  # the ids of the names in each pool
    tables: Mapping[str, tuple[Entry, ...]]
    threads: Mapping[str, Thread]
    clocks: Mapping[str, Clock]
    atlas: Mapping[str, Country]  # by realm
    oracle: Mapping[str, tuple[tuple[Condition, int], ...]]  # chances in six
    truths: Mapping[str, Truth]
    dilemmas: Mapping[str, Dilemma]
