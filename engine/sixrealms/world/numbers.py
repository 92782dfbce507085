"""The numbers that rules can compare, set and print."""

from collections.abc import Sequence
from dataclasses import field

from sixrealms.structs import dataclass
from sixrealms.world.conditions import COMPARISONS, Binding, Condition, Ref, Scene
from sixrealms.world.days import DAY, HOUR, MINUTE
from sixrealms.world.world import World

SCORE, TURN, TIME = "score", "turn", "time"
READINGS = (TURN, "day", "hour", "minute")  # these can't be set


def turns(world: World) -> int:
    """Kept only where a scenario asks for it."""
    return int(world.fact("turns", 0))


def elapsed(world: World) -> int:
    """Ticks by the story's clock, which runs ahead of the world's where a turn has a set length."""
    return world.time + int(world.fact("ahead", 0))


class Number:
    def of(self, world: World, binding: Binding) -> int | None:
        """None if it belongs to an empty role."""
        raise NotImplementedError

    def each(self, scene: Scene, binding: Binding) -> Sequence[tuple[int, Binding]]:
        value = self.of(scene.world, binding)
        return () if value is None else ((value, binding),)


@dataclass(frozen=True)
class Plain(Number):
    value: int

    def of(self, world: World, binding: Binding) -> int:
        return self.value


@dataclass(frozen=True)
class Own(Number):
    """One of the scenario's `numbers`, or its score."""

    name: str
    first: int = field(default=0, compare=False)

    @property
    def fact(self) -> str:
        return f"number/{self.name}"

    def of(self, world: World, binding: Binding) -> int:
        return int(world.fact(self.fact, self.first))


@dataclass(frozen=True)
class OfThing(Number):
    thing: Ref
    trait: str

    def of(self, world: World, binding: Binding) -> int | None:
        if not (thing := self.thing.find(world, binding)):
            return None
        counted = self.trait == "count"
        return world.things[thing].count if counted else world.number(thing, self.trait)

    def each(self, scene: Scene, binding: Binding) -> Sequence[tuple[int, Binding]]:
        options = (option for _, option in self.thing.each(scene, binding))
        return [(self.of(scene.world, option) or 0, option) for option in options]


@dataclass(frozen=True)
class Reading(Number):
    """The turn, or what the clock shows. `time` is in minutes since the story began."""

    name: str
    starts: int  # the story's first moment, in ticks after midnight

    def of(self, world: World, binding: Binding) -> int:
        now = self.starts + elapsed(world)
        return {
            TURN: turns(world),
            TIME: elapsed(world) // MINUTE,
            "day": now // DAY + 1,
            "hour": now % DAY // HOUR,
            "minute": now % HOUR // MINUTE,
        }[self.name]


def on_the_clock(world: World, starts: int) -> str:
    hour, minute = (Reading(name, starts).of(world, {}) for name in ("hour", "minute"))
    return f"{hour:02}:{minute:02}"


@dataclass(frozen=True)
class Weighs(Condition):
    """`score >= 2`, `hero.health < it.health`."""

    left: Number
    sign: str
    right: Number

    def solve(self, scene: Scene, binding: Binding) -> Sequence[Binding]:
        return [
            whole
            for left, partial in self.left.each(scene, binding)
            for right, whole in self.right.each(scene, partial)
            if COMPARISONS[self.sign](left, right)
        ]


@dataclass(frozen=True)
class Chance(Condition):
    """Its die is keyed by the turn, so it gives the same answer however often it is tested."""

    good: int
    sides: int
    purpose: str

    def solve(self, scene: Scene, binding: Binding) -> Sequence[Binding]:
        shown = scene.world.die(f"chance/{self.purpose}", turns(scene.world), self.sides)
        return (binding,) if shown <= self.good else ()
