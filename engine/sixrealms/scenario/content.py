"""A scenario and the stock content, checked and ready to play."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from sixrealms.scenario.files import Source
from sixrealms.scenario.format import HeroSpec, NounSpec
from sixrealms.scenario.rule_language import Names
from sixrealms.world.conditions import Binding, Condition, Ref, Scene
from sixrealms.world.effects import Effects
from sixrealms.world.message import Message, named
from sixrealms.world.things import Nature, Position, Thing, Trait


@dataclass(frozen=True)
class Prose:
    """Message keys, each with the condition under which it is true."""

    passages: tuple[tuple[Condition, str], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.passages)

    def every(self, scene: Scene, binding: Binding) -> Iterator[Message]:
        for condition, key in self.passages:
            if (found := condition.first(scene, binding)) is not None:
                yield Message(key, named(found))

    def first(self, scene: Scene, binding: Binding) -> Message | None:
        return next(self.every(scene, binding), None)

    def nth(self, number: int) -> "Prose":
        return Prose(self.passages[number : number + 1])


@dataclass(frozen=True)
class Outcome:
    effects: Effects = ()
    say: Prose = Prose()


@dataclass(frozen=True)
class Rule:
    id: str
    condition: Condition
    outcome: Outcome
    again: bool


@dataclass(frozen=True)
class Act:
    """How the game master rules on one sort of attempt."""

    id: str
    condition: Condition
    title: Prose
    becomes: str | None  # the act that it hands over to
    recasts: Mapping[str, Ref | None]  # and the roles that change on the way
    refusal: Prose
    approach: str | None  # what is rolled; none if nothing is at stake
    difficulty: str | None
    assumes: tuple[str, ...]
    ticks: int
    success: Outcome
    failure: Outcome
    on_raise: Outcome
    risk: Prose
    aids: bool
    lenient: bool  # it stands even if its target names nothing here


@dataclass(frozen=True)
class FactorRule:
    condition: Condition
    kind: str
    weight: int
    reason: Prose
    rests: str | None
    group: str | None
    second: str | None


@dataclass(frozen=True)
class Description:
    """How a thing or a kind is named and described."""

    name: Mapping[Any, NounSpec]
    words: tuple[str, ...]
    text: Prose = Prose()
    glance: Prose = Prose()
    says: Prose = Prose()
    shrugs: Prose = Prose()
    hint: Prose = Prose()


@dataclass(frozen=True)
class Pattern:
    """What a new thing starts with."""

    kind: str
    material: str | None = None
    count: int = 1
    traits: Mapping[str, Trait] = field(default_factory=dict)
    inner: Mapping[str, tuple[Position, "Pattern"]] = field(default_factory=dict)


@dataclass(frozen=True)
class TraitInfo:
    name: Prose
    words: tuple[str, ...]
    lasts: int | None
    gained: Prose
    lost: Prose


@dataclass(frozen=True)
class Topic:
    about: tuple[str, ...]
    knowers: tuple[str, ...]
    guarded: bool
    price: str | None
    told: Outcome
    withheld: Prose


@dataclass(frozen=True)
class Challenge:
    successes: int
    failures: int
    difficulty: str
    realm: str | None
    barred: tuple[str, ...]
    intro: Prose
    steps: tuple[Act, ...]
    progress: Prose
    setbacks: Prose
    success: Outcome
    failure: Outcome


@dataclass(frozen=True)
class Approach:
    sphere: str
    name: Message
    near: tuple[str, ...]


@dataclass(frozen=True)
class Monsters:
    bodies: Mapping[str, Condition]
    features: tuple[Prose, ...]
    wants: tuple[str, ...]
    fears: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Content:
    sources: tuple[Source, ...]
    title: Prose
    intro: Prose
    goal: Prose
    hero: HeroSpec
    nature: Nature
    opening: Mapping[str, tuple[Pattern, str | None, Position]]  # each thing, and where it starts
    patterns: Mapping[str, Pattern]
    parents: Mapping[str, str | None]
    kinds: Mapping[str, Description]
    things: Mapping[str, Description]
    traits: Mapping[str, TraitInfo]
    realms: tuple[str, ...]
    approaches: Mapping[str, Approach]
    acts: tuple[Act, ...]
    factors: tuple[FactorRule, ...]
    rules: tuple[Rule, ...]
    reactions: tuple[Rule, ...]
    topics: Mapping[str, Topic]
    challenges: Mapping[str, Challenge]
    endings: Mapping[str, tuple[str, Prose]]
    texts: Mapping[str, Prose]
    monsters: Monsters
    systems: Mapping[str, Any]
    templates: Mapping[str, Mapping[str, list[str]]]  # by message key, then language
    names: Names  # what the rule language may refer to

    def descriptions(self, thing: Thing) -> Iterator[Description]:
        """The thing's own, then its kind's, and so on up."""
        if thing.id in self.things:
            yield self.things[thing.id]
        kind: str | None = thing.kind
        while kind:
            yield self.kinds[kind]
            kind = self.parents[kind]

    def name(self, thing: Thing) -> Mapping[Any, NounSpec]:
        return next(each.name for each in self.descriptions(thing) if each.name)

    def prose(self, thing: Thing, part: str) -> Prose:
        found = (getattr(each, part) for each in self.descriptions(thing))
        return next(filter(None, found), Prose())
