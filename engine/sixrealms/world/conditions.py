"""Conditions of the rule language, and how they are matched against the world."""

import operator
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import field
from typing import TypeAlias

from sixrealms.structs import dataclass
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.things import HERO, link
from sixrealms.world.world import World

Binding: TypeAlias = Mapping[str, str]
# What a scene offers at a glance: `("act", "climb")`, or `("tag", "wet")` for something here.
Cue: TypeAlias = tuple[str, str]
Needs: TypeAlias = tuple[frozenset[Cue], ...]  # one cue from each set

# An act fills these in.
ROLES = ("target", "tool", "to", "source", "via", "part", "topic", "last", "actor")
# These try each thing in turn: all that is here, all that is carried, all that was named,
# and all whom the hero has met.
VARIABLES = ("it", "other", "gear", "mention", "someone")
_AROUND = ("it", "other", "gear")
_UNLESS_SAID = {"actor": HERO}
_HERE = (HERO, "here", *_AROUND)

COMPARISONS: Mapping[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


@dataclass(slots=True)
class Scene:
    """What a condition is asked about."""

    world: World
    known: bool = False  # see only what the hero knows
    declared: Mapping[str, Collection[str]] = field(default_factory=dict)  # act, manner, ...
    mentions: tuple[str, ...] = ()
    actor: str = HERO  # whose things are `gear`

    def candidates(self, variable: str) -> Iterable[str]:
        if variable == "mention":
            return self.mentions
        if variable == "someone":
            met: list[str] = self.world.fact("met", [])
            return met
        return (
            self.world.at_hand(self.actor) if variable == "gear" else self.world.around(self.known)
        )

    def bearers(self, variable: str, tags: frozenset[str]) -> Sequence[str]:
        """The candidates that have any of these tags."""
        world, known = self.world, self.known
        if variable in ("it", "other"):
            return world.having(tags, known)
        if variable == "gear" and tags.isdisjoint(world.present()):
            return ()
        things = (x for x in self.candidates(variable) if x in world.things)
        return [x for x in things if not tags.isdisjoint(world.tags(x, known))]


@dataclass(frozen=True, slots=True)
class Ref:
    """A thing, by role, variable or id, and the steps from it: `target.holder`."""

    name: str
    steps: tuple[str, ...] = ()
    fixed: bool = False

    def find(self, world: World, binding: Binding) -> str | None:
        name = self.name
        thing: str | None
        if self.fixed or name == HERO:
            thing = world.roles.get(name, name)
        else:
            thing = world.here if name == "here" else binding.get(name, _UNLESS_SAID.get(name))
        for step in self.steps:
            thing = thing and _follow(world, thing, step)
        return thing if thing in world.things else None

    def each(self, scene: Scene, binding: Binding) -> Sequence[tuple[str, Binding]]:
        name, world = self.name, scene.world
        if name in binding or name not in VARIABLES:
            thing = self.find(world, binding)
            return ((thing, binding),) if thing else ()
        options = ({**binding, name: thing} for thing in scene.candidates(name))
        return [(thing, option) for option in options if (thing := self.find(world, option))]


def _only(ways: Sequence[str]) -> str | None:
    return ways[0] if len(ways) == 1 else None


def _threshold(world: World, outward: bool) -> str | None:
    """The one way from indoors to outdoors, or the other way about."""
    if world.is_(world.here, T.OUTDOORS) == outward or world.is_(world.here, T.HEX):
        return None
    ends = {way: world.beyond(way) for way in world.exits().values()}
    return _only(
        [way for way, end in ends.items() if end and world.is_(end, T.OUTDOORS) == outward]
    )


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
        case "exit":  # the way out, or else the only way, or else the only one into the open
            exits = list(world.exits().values())
            return world.exits().get("out") or _only(exits) or _threshold(world, outward=True)
        case "retreat":  # the way that the hero came, or else any that lies open
            shut, back = {T.LOCKED, T.WEDGED, T.CLIMBABLE, T.SWIMMABLE}, world.related(HERO, T.FROM)
            ways = [x for x in world.exits().values() if shut.isdisjoint(world.tags(x))]
            return min(ways, key=lambda way: world.beyond(way) not in back, default=None)
        case "inward":
            return world.exits().get("in") or _threshold(world, outward=False)
        case "upward":
            return world.exits().get("up")
        case "onward":  # the only way on, other than the way that the hero came
            back = world.related(HERO, T.FROM)
            ways = [way for way in world.exits().values() if world.beyond(way) not in back]
            return _only(ways)
    return next((other for other in world.related(thing, step) if other in world.things), None)


@dataclass(frozen=True, slots=True)
class Condition:
    def solve(self, scene: Scene, binding: Binding) -> Sequence[Binding]:
        """Every way of filling the free variables that makes this true."""
        return (binding,)

    def first(self, scene: Scene, binding: Binding) -> Binding | None:
        found = self.solve(scene, binding)
        return found[0] if found else None

    def holds(self, scene: Scene, binding: Binding) -> bool:
        return self.first(scene, binding) is not None

    def distinct(self, scene: Scene, binding: Binding) -> list[Binding]:
        found = {tuple(sorted(each.items())): each for each in self.solve(scene, binding)}
        return list(found.values())

    def needs(self) -> Needs:
        """Without these it can't be true. Its tags count only if no variable is filled yet."""
        return ()


ALWAYS = Condition()


@dataclass(frozen=True, slots=True)
class Both(Condition):
    left: Condition
    right: Condition

    def solve(self, scene: Scene, binding: Binding) -> Sequence[Binding]:
        partials = self.left.solve(scene, binding)
        if len(partials) < 2:
            return partials and self.right.solve(scene, partials[0])
        return [whole for partial in partials for whole in self.right.solve(scene, partial)]

    def first(self, scene: Scene, binding: Binding) -> Binding | None:
        for partial in self.left.solve(scene, binding):
            if (whole := self.right.first(scene, partial)) is not None:
                return whole
        return None

    def needs(self) -> Needs:
        return self.left.needs() + self.right.needs()


@dataclass(frozen=True, slots=True)
class Either(Condition):
    left: Condition
    right: Condition

    def solve(self, scene: Scene, binding: Binding) -> Sequence[Binding]:
        return [*self.left.solve(scene, binding), *self.right.solve(scene, binding)]

    def first(self, scene: Scene, binding: Binding) -> Binding | None:
        found = self.left.first(scene, binding)
        return self.right.first(scene, binding) if found is None else found

    def needs(self) -> Needs:
        return tuple(a | b for a, b in zip(self.left.needs(), self.right.needs(), strict=False))


@dataclass(frozen=True, slots=True)
class Not(Condition):
    inner: Condition

    def solve(self, scene: Scene, binding: Binding) -> Sequence[Binding]:
        return (binding,) if self.inner.first(scene, binding) is None else ()


@dataclass(frozen=True, slots=True)
class Exists(Condition):
    subject: Ref

    def solve(self, scene: Scene, binding: Binding) -> Sequence[Binding]:
        return [option for _, option in self.subject.each(scene, binding)]


@dataclass(frozen=True, slots=True)
class Is(Condition):
    """`X is wet`, `X is rope|chain`, `X is not hero`."""

    subject: Ref
    tags: frozenset[str]
    things: tuple[Ref, ...] = ()
    expected: bool = True

    def fits(self, scene: Scene, thing: str, binding: Binding) -> bool:
        if not self.tags.isdisjoint(scene.world.tags(thing, scene.known)):
            return True
        if not self.things:
            return False
        named = [x.find(scene.world, binding) for x in self.things]
        return thing in named or (ids.origin_of(thing) or thing) in named

    def solve(self, scene: Scene, binding: Binding) -> Sequence[Binding]:
        subject, name = self.subject, self.subject.name
        if name in binding or name not in VARIABLES:
            if not (thing := subject.find(scene.world, binding)):
                return ()
            if self.things:
                return (binding,) if self.fits(scene, thing, binding) == self.expected else ()
            lacks = self.tags.isdisjoint(scene.world.tags(thing, scene.known))
            return () if lacks == self.expected else (binding,)
        if self._plain:
            return [{**binding, name: thing} for thing in scene.bearers(name, self.tags)]
        options = subject.each(scene, binding)
        return [each for thing, each in options if self.fits(scene, thing, each) == self.expected]

    def needs(self) -> Needs:
        here = self.subject.name in _HERE and self._plain
        return (frozenset(("tag", tag) for tag in self.tags),) if here else ()

    @property
    def _plain(self) -> bool:
        return self.expected and not (self.things or self.subject.steps or self.subject.fixed)


@dataclass(frozen=True, slots=True)
class Relates(Condition):
    """`X is in Y`, `X has Y`, `X wants Y`. Y is a thing, or a word such as `money`."""

    subject: Ref
    relation: str
    other: Ref | str
    expected: bool = True

    def solve(self, scene: Scene, binding: Binding) -> Sequence[Binding]:
        found: list[Binding] = []
        for thing, option in self._subjects(scene, binding):
            matches = self._matches(scene, thing, option)
            found += matches if self.expected else () if matches else (option,)
        return found

    def _subjects(self, scene: Scene, binding: Binding) -> Sequence[tuple[str, Binding]]:
        """`it keeps other` would try every pair of things, though few keep anything."""
        subject, name, links = self.subject, self.subject.name, scene.world.links
        free = name in _AROUND and name not in binding and not subject.steps
        if not (free and self.expected) or self.relation in ("in", "has", T.NEAR):
            return subject.each(scene, binding)
        able = [x for x in scene.candidates(name) if self.relation in links(x)]
        return [(thing, {**binding, name: thing}) for thing in able]

    def _matches(self, scene: Scene, thing: str, binding: Binding) -> Sequence[Binding]:
        if isinstance(self.other, str):
            return (binding,) if self._by_word(scene, thing, self.other) else ()
        options = self.other.each(scene, binding)
        return [option for other, option in options if self._by_thing(scene, thing, other)]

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
        if self.relation == T.NEAR and link(T.NEAR, thing) in world.traits(other):
            return True
        words = world.related(thing, self.relation, scene.known)
        if other in words or ids.origin_of(other) in words:
            return True
        # Only a want or a fear is of a whole class of things.
        tags = world.tags(other, scene.known)
        return self.relation in (T.WANTS, T.FEARS) and not tags.isdisjoint(words)


@dataclass(frozen=True, slots=True)
class Compare(Condition):
    """`here.noise >= 2`; with no subject, `time > 100`."""

    subject: Ref | None
    trait: str
    sign: str
    amount: int

    def solve(self, scene: Scene, binding: Binding) -> Sequence[Binding]:
        compare, world = COMPARISONS[self.sign], scene.world
        if self.subject is None:
            return (binding,) if compare(world.time, self.amount) else ()
        options = self.subject.each(scene, binding)
        return [each for thing, each in options if compare(self._value(world, thing), self.amount)]

    def _value(self, world: World, thing: str) -> int:
        counted = self.trait == "count"
        return world.things[thing].count if counted else world.number(thing, self.trait)

    def needs(self) -> Needs:
        subject = self.subject
        if not subject or subject.name not in _HERE or subject.steps or self.trait == "count":
            return ()
        unmarked = COMPARISONS[self.sign](0, self.amount)
        return () if unmarked else (frozenset([("tag", self.trait)]),)


@dataclass(frozen=True, slots=True)
class Declared(Condition):
    """`act is climb`, `manner is careful|stepwise`, `heading is up`, `realm is hell`."""

    what: str
    names: frozenset[str]

    def solve(self, scene: Scene, binding: Binding) -> Sequence[Binding]:
        return () if self.names.isdisjoint(scene.declared.get(self.what, ())) else (binding,)

    def needs(self) -> Needs:
        return (frozenset((self.what, name) for name in self.names),)
