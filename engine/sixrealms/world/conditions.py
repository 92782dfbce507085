"""Conditions of the rule language, and how they are matched against the world."""

import operator
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from sixrealms.world.things import HERO, link
from sixrealms.world.world import World

Binding: TypeAlias = Mapping[str, str]

# An act fills these in.
ROLES = ("target", "tool", "to", "source", "via", "part", "topic", "last", "actor")
# These try each thing in turn: all that is here, all that is carried, all that was named,
# and all whom the hero has met.
VARIABLES = ("it", "other", "gear", "mention", "someone")

COMPARISONS: Mapping[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


@dataclass(frozen=True, slots=True)
class Scene:
    """What a condition is asked about."""

    world: World
    known: bool = False  # see only what the hero knows
    declared: Mapping[str, Collection[str]] = field(default_factory=dict)  # act, manner, ...
    mentions: tuple[str, ...] = ()

    def candidates(self, variable: str) -> Iterable[str]:
        if variable == "mention":
            return self.mentions
        if variable == "someone":
            met: list[str] = self.world.fact("met", [])
            return met
        return self.world.carried() if variable == "gear" else self.world.around(self.known)


@dataclass(frozen=True, slots=True)
class Ref:
    """A thing, by role, variable or id, and the steps from it: `target.holder`."""

    name: str
    steps: tuple[str, ...] = ()
    fixed: bool = False

    def find(self, world: World, binding: Binding) -> str | None:
        thing = binding.get(self.name)
        if self.fixed or self.name == HERO:
            thing = world.roles.get(self.name, self.name)
        elif self.name == "here":
            thing = world.here
        for step in self.steps:
            thing = thing and _follow(world, thing, step)
        return thing if thing in world.things else None

    def each(self, scene: Scene, binding: Binding) -> Iterator[tuple[str, Binding]]:
        free = self.name in VARIABLES and self.name not in binding
        options = (
            ({**binding, self.name: thing} for thing in scene.candidates(self.name))
            if free
            else (binding,)
        )
        for option in options:
            if thing := self.find(scene.world, option):
                yield thing, option


def _follow(world: World, thing: str, step: str) -> str | None:
    match step:
        case "holder":
            return world.things[thing].holder
        case "whole":
            return world.whole(thing)
        case "place":
            return world.place_of(thing)
        case "beyond":
            return world.beyond(thing)
        case "exit":  # the way out, or else the only way
            exits = world.exits()
            return exits.get("out") or (next(iter(exits.values())) if len(exits) == 1 else None)
        case "inward":
            return world.exits().get("in")
        case "onward":  # the only way on, other than the way that the hero came
            back = world.related(HERO, "from")
            ways = [way for way in world.exits().values() if world.beyond(way) not in back]
            return ways[0] if len(ways) == 1 else None
    return next((other for other in world.related(thing, step) if other in world.things), None)


class Condition:
    def solve(self, scene: Scene, binding: Binding) -> Iterator[Binding]:
        """Every way of filling the free variables that makes this true."""
        yield binding

    def first(self, scene: Scene, binding: Binding) -> Binding | None:
        return next(self.solve(scene, binding), None)

    def holds(self, scene: Scene, binding: Binding) -> bool:
        return self.first(scene, binding) is not None

    def distinct(self, scene: Scene, binding: Binding) -> list[Binding]:
        found = {tuple(sorted(each.items())): each for each in self.solve(scene, binding)}
        return list(found.values())


ALWAYS = Condition()


@dataclass(frozen=True)
class Both(Condition):
    left: Condition
    right: Condition

    def solve(self, scene: Scene, binding: Binding) -> Iterator[Binding]:
        for partial in self.left.solve(scene, binding):
            yield from self.right.solve(scene, partial)


@dataclass(frozen=True)
class Either(Condition):
    left: Condition
    right: Condition

    def solve(self, scene: Scene, binding: Binding) -> Iterator[Binding]:
        yield from self.left.solve(scene, binding)
        yield from self.right.solve(scene, binding)


@dataclass(frozen=True)
class Not(Condition):
    inner: Condition

    def solve(self, scene: Scene, binding: Binding) -> Iterator[Binding]:
        if not self.inner.holds(scene, binding):
            yield binding


@dataclass(frozen=True)
class Exists(Condition):
    subject: Ref

    def solve(self, scene: Scene, binding: Binding) -> Iterator[Binding]:
        return (option for _, option in self.subject.each(scene, binding))


@dataclass(frozen=True)
class Is(Condition):
    """`X is wet`, `X is rope|chain`, `X is not hero`."""

    subject: Ref
    tags: frozenset[str]
    things: tuple[Ref, ...] = ()
    expected: bool = True

    def fits(self, scene: Scene, thing: str, binding: Binding) -> bool:
        return not self.tags.isdisjoint(scene.world.tags(thing, scene.known)) or any(
            thing == other.find(scene.world, binding) for other in self.things
        )

    def solve(self, scene: Scene, binding: Binding) -> Iterator[Binding]:
        for thing, option in self.subject.each(scene, binding):
            if self.fits(scene, thing, option) == self.expected:
                yield option


@dataclass(frozen=True)
class Relates(Condition):
    """`X is in Y`, `X has Y`, `X wants Y`. Y is a thing, or a word such as `money`."""

    subject: Ref
    relation: str
    other: Ref | str
    expected: bool = True

    def solve(self, scene: Scene, binding: Binding) -> Iterator[Binding]:
        for thing, option in self.subject.each(scene, binding):
            matches = self._matches(scene, thing, option)
            if self.expected:
                yield from matches
            elif next(matches, None) is None:
                yield option

    def _matches(self, scene: Scene, thing: str, binding: Binding) -> Iterator[Binding]:
        if isinstance(self.other, str):
            if self._by_word(scene, thing, self.other):
                yield binding
            return
        for other, option in self.other.each(scene, binding):
            if self._by_thing(scene, thing, other):
                yield option

    def _by_word(self, scene: Scene, thing: str, word: str) -> bool:
        world, known = scene.world, scene.known
        if self.relation == "in":
            return any(word in world.tags(holder, known) for holder in world.holders(thing))
        if self.relation == "has":
            return any(word in world.tags(held, known) for held in world.contents(thing))
        if word == "anything":
            return bool(world.related(thing, self.relation, known))
        return link(self.relation, word) in world.tags(thing, known)

    def _by_thing(self, scene: Scene, thing: str, other: str) -> bool:
        world = scene.world
        if self.relation == "in":
            return other in world.holders(thing)
        if self.relation == "has":
            return thing in world.holders(other)
        if self.relation == "near" and link("near", thing) in world.traits(other):
            return True
        words = world.related(thing, self.relation, scene.known)
        if other in words:
            return True
        # Only a want or a fear is of a whole class of things.
        tags = world.tags(other, scene.known)
        return self.relation in ("wants", "fears") and not tags.isdisjoint(words)


@dataclass(frozen=True)
class Compare(Condition):
    """`here.noise >= 2`; with no subject, `time > 100`."""

    subject: Ref | None
    trait: str
    sign: str
    amount: int

    def solve(self, scene: Scene, binding: Binding) -> Iterator[Binding]:
        compare, world = COMPARISONS[self.sign], scene.world
        if self.subject is None:
            if compare(world.time, self.amount):
                yield binding
            return
        for thing, option in self.subject.each(scene, binding):
            count = world.things[thing].count
            value = count if self.trait == "count" else world.number(thing, self.trait)
            if compare(value, self.amount):
                yield option


@dataclass(frozen=True)
class Declared(Condition):
    """`act is climb`, `manner is careful|stepwise`, `heading is up`, `realm is hell`."""

    what: str
    names: frozenset[str]

    def solve(self, scene: Scene, binding: Binding) -> Iterator[Binding]:
        if not self.names.isdisjoint(scene.declared.get(self.what, ())):
            yield binding
