"""Leaving out the rules that can't be true in a scene, before any of them is tried."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from sixrealms.world.conditions import Condition, Cue, Needs, Scene

_MOST_KEPT = 256


class Conditional(Protocol):
    @property
    def condition(self) -> Condition: ...


T = TypeVar("T", bound=Conditional)


class Sieve(Generic[T]):
    """Rules in their order. What passes the sieve still has to be tried."""

    def __init__(self, rules: Iterable[T]) -> None:
        self._rules = tuple(rules)
        self._by_words: dict[frozenset[Cue], list[T]] = {}
        self._by_tags: dict[frozenset[str], list[T]] = {}

    def __iter__(self) -> Iterator[T]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def for_attempt(self, scene: Scene) -> list[T]:
        """Those that suit what was declared."""
        cues = frozenset((what, x) for what, names in scene.declared.items() for x in names)
        if cues not in self._by_words:
            _keep(self._by_words, cues, self._meeting(self._needs_of_words, cues))
        return self._by_words[cues]

    def for_place(self, scene: Scene) -> list[T]:
        """Those that suit what is here, when nothing is declared and no variable is filled."""
        tags = scene.world.present() & self._tags
        if tags not in self._by_tags:
            cues = frozenset(("tag", tag) for tag in tags)
            _keep(self._by_tags, tags, self._meeting(self._needs, cues))
        return self._by_tags[tags]

    def _meeting(self, needs: list[Needs], cues: frozenset[Cue]) -> list[T]:
        pairs = zip(self._rules, needs, strict=True)
        return [rule for rule, sets in pairs if not any(map(cues.isdisjoint, sets))]

    @cached_property
    def _needs(self) -> list[Needs]:
        return [rule.condition.needs() for rule in self._rules]

    @cached_property
    def _tags(self) -> frozenset[str]:
        """Places that differ only in other tags get the same rules."""
        cues = (cue for needs in self._needs for each in needs for cue in each)
        return frozenset(name for what, name in cues if what == "tag")

    @cached_property
    def _needs_of_words(self) -> list[Needs]:
        return [
            tuple(cues for cues in needs if all(what != "tag" for what, _ in cues))
            for needs in self._needs
        ]


K = TypeVar("K")


def _keep(table: dict[K, list[T]], key: K, rules: list[T]) -> None:
    if len(table) >= _MOST_KEPT:
        table.clear()
    table[key] = rules
