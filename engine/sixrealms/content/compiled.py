"""A scenario and the stock content, checked and ready to play."""

from collections.abc import Mapping
from dataclasses import field
from functools import cache, lru_cache
from typing import Any

from sixrealms.content.headword import Headword
from sixrealms.content.judging import Appeal, Need
from sixrealms.content.names import Names
from sixrealms.content.piecemeal import Piecemeal
from sixrealms.content.prose import Outcome, Prose
from sixrealms.content.source import Source
from sixrealms.content.story import Entry, Story
from sixrealms.content.timing import Timing
from sixrealms.content.ways import Direction, Gate
from sixrealms.structs import dataclass, replace
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.conditions import Condition, Ref
from sixrealms.world.message import Argument, Message, Named, named, say
from sixrealms.world.numbers import TIME, Number, on_the_clock
from sixrealms.world.sieve import Sieve
from sixrealms.world.things import Nature, Position, Thing, Trait
from sixrealms.world.world import World


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    condition: Condition
    outcome: Outcome
    again: bool


@dataclass(frozen=True, slots=True)
class Act:
    """How the game master rules on one sort of attempt."""

    id: str
    named: bool  # by its author, rather than numbered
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
    example: Prose  # a line that would do it
    fits: Condition | None  # when its title and text are true of a deed other than its example
    lenient: bool  # it stands even if its target names nothing here
    free: bool  # in a fight, it doesn't use up the turn
    anyone: bool  # it speaks of `actor`, so others than the hero can do it
    stock: bool


@dataclass(frozen=True, slots=True)
class FactorRule:
    condition: Condition
    kind: str
    weight: int
    reason: Prose
    rests: str | None
    group: str | None
    second: str | None


@dataclass(frozen=True, slots=True)
class Modifier:
    """What a rule prices with a number."""

    id: str | None
    condition: Condition
    name: Prose
    adds: Mapping[Any, int]
    per: str | None
    group: str | None


@dataclass(frozen=True, slots=True)
class Recipe:
    """How a generated thing of a kind differs from the next. A tuple is of choices."""

    called: str = ""  # a pool of names
    varies: tuple[tuple[str, ...], ...] = ()
    holds: tuple[tuple[str, ...], ...] = ()
    rooms: tuple[str, ...] = ()
    heart: tuple[str, ...] = ()
    doors: tuple[str, ...] = (T.DOOR,)
    bars: tuple[str, ...] = (T.MONSTER,)


@dataclass(frozen=True, slots=True)
class Description:
    """How a thing or a kind is named and described."""

    name: Mapping[str, Headword]
    words: tuple[str, ...]
    text: Prose = Prose()
    glance: Prose = Prose()
    says: Prose = Prose()
    shrugs: Prose = Prose()
    hint: Prose = Prose()
    price: int | None = None
    weight: float | None = None
    era: str | None = None
    recipe: Mapping[str, Any] = field(default_factory=dict)  # as much of one as it states
    unlit: Prose = Prose()  # a place's text in the dark


@cache
def _called_by(word: str) -> Description:
    return Description({x: Headword(y) for x, y in ids.in_each_language(word).items()}, ())


@dataclass(frozen=True, slots=True)
class Pattern:
    """What a new thing starts with."""

    kind: str
    material: str | None = None
    count: int = 1
    traits: Mapping[str, Trait] = field(default_factory=dict)
    inner: Mapping[str, tuple[Position, "Pattern"]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class TraitInfo:
    name: Prose
    words: tuple[str, ...]
    lasts: int | None
    gained: Prose
    lost: Prose
    way: Prose  # how to cross into a realm


@dataclass(frozen=True, slots=True)
class Topic:
    about: tuple[str, ...]
    knowers: tuple[str, ...]
    guarded: bool
    price: str | None
    told: Outcome
    withheld: Prose


@dataclass(frozen=True, slots=True)
class Challenge:
    kind: str | None
    successes: int
    failures: int
    difficulty: str
    pitched: bool  # a step that the hero would find easy is a band harder
    realm: str | None
    barred: tuple[str, ...]
    intro: Prose
    steps: tuple[Act, ...]
    written: int  # how many of them are the author's; these come first
    progress: Prose
    setbacks: Prose
    gains: Prose  # for a success by a deed that no step's text fits
    slips: Prose  # and for a failure
    success: Outcome
    failure: Outcome
    pace: str  # what each check takes: a round, a halt or a rest


@dataclass(frozen=True, slots=True)
class Approach:
    sphere: str
    name: Message
    near: tuple[str, ...]
    raw: bool


@dataclass(frozen=True, slots=True)
class Hero:
    name: Mapping[str, str]  # by language
    gender: str
    knows: tuple[str, ...]
    sheets: Mapping[str, Any]  # by rule system, which checks its own


@dataclass(frozen=True, slots=True)
class Unit:
    count: int
    worth: float


@dataclass(frozen=True, slots=True)
class Army:
    units: tuple[Unit, ...]
    commander: str  # a rank
    support: str
    ground: str
    is_: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Battle:
    intro: Prose
    armies: Mapping[str, Army]  # `ours` and `theirs`
    units: tuple[Prose, ...]  # the names of ours


@dataclass(frozen=True, slots=True)
class Monsters:
    bodies: Mapping[str, Condition]
    habitats: Mapping[str, Condition]
    traits: Mapping[str, Mapping[str, Condition]]
    wants: Mapping[str, Condition]
    fears: Mapping[str, Condition]
    features: tuple[Prose, ...]
    tells: Prose


@dataclass(frozen=True, eq=False)
class Content(Piecemeal):
    sources: tuple[Source, ...]
    system: str  # the rule system that it was read for
    title: Prose
    intro: Prose
    goal: Prose
    hints: Prose
    story: Story
    called: Mapping[str, Description]  # the names in the pools
    verbs: Mapping[str, tuple[str, tuple[str, ...]]]  # the act that each is like, and its words
    hero: Hero
    nature: Nature
    opening: Mapping[str, tuple[Pattern, str | None, Position]]  # each thing, and where it starts
    patterns: Mapping[str, Pattern]
    parents: Mapping[str, str | None]
    kinds: Mapping[str, Description]
    things: Mapping[str, Description]
    traits: Mapping[str, TraitInfo]
    realms: tuple[str, ...]
    approaches: Mapping[str, Approach]
    acts: Sieve[Act]
    factors: Sieve[FactorRule]
    needs: tuple[Need, ...]
    appeals: Mapping[str, Appeal]
    rules: Sieve[Rule]
    reactions: Sieve[Rule]
    topics: Mapping[str, Topic]
    challenges: Mapping[str, Challenge]
    endings: Mapping[str, tuple[str, Prose]]
    stock_endings: frozenset[str]
    texts: Mapping[str, Prose]
    monsters: Monsters
    perks: Mapping[str, Prose]
    domains: Mapping[str, tuple[str, ...]]  # the spells of each
    modifiers: Mapping[str, Sieve[Modifier]]  # by what they add to
    surges: Mapping[str, tuple[Entry, ...]]
    battles: Mapping[str, Battle]
    era: str
    coin: int  # in units of price
    author: Prose
    about: Prose
    most_points: int | None  # that can be scored; 0 if that isn't told, and none with no score
    without: frozenset[str]  # what the story has switched off
    directions: Mapping[str, Direction]
    gates: Mapping[tuple[str, str], Gate]  # by place and direction
    timing: Timing
    chancy: tuple[str, ...]  # the rules whose `chance` may fire them on every turn
    figures: Mapping[str, Mapping[str, Number]]  # that a message prints, by its key and slot
    moments: tuple[int, ...]  # the ticks that some rule is waiting for
    systems: Mapping[str, Any]
    templates: Mapping[str, Mapping[str, list[str]]]  # by message key, then language
    names: Names  # what the rule language may refer to
    _tags: dict[str, frozenset[str]] = field(default_factory=dict, repr=False)

    @property
    def grows(self) -> bool:
        """Whether the hero gains by play: experience, rises, tokens and titles."""
        return "experience" not in self.without

    def own(self, id: str) -> Description | None:
        """A generated thing carries its name in its id."""
        stem = ids.stem_of(id)
        if word := ids.word_in(stem):
            return _called_by(word)
        return self.things.get(ids.origin_of(id) or id) or self.called.get(stem)

    def descriptions(self, thing: Thing) -> tuple[Description, ...]:
        """The thing's own, then its kind's, and so on up."""
        return _descriptions(self, thing.id, thing.kind)

    def name(self, thing: Thing) -> Mapping[str, Headword]:
        return next(each.name for each in self.descriptions(thing) if each.name)

    def stated(self, thing: Thing, part: str) -> Any:
        """Its price, weight or era."""
        found = (getattr(each, part) for each in self.descriptions(thing))
        return next((each for each in found if each is not None), None)

    def recipe(self, thing: Thing) -> Recipe:
        stated = [each.recipe for each in self.descriptions(thing)]
        return Recipe(**{key: value for each in stated[::-1] for key, value in each.items()})

    def tags_of(self, kind: str) -> frozenset[str]:
        """All that a new thing of this kind would be."""
        if kind not in self._tags:
            pattern = self.patterns[kind]
            own = [kind, *filter(None, [pattern.material]), *pattern.traits]
            self._tags[kind] = self.nature.closure(own)
        return self._tags[kind]

    def trait_name(self, trait: str, thing: str) -> Message:
        passages = self.traits[trait].name.passages
        return (
            Message(passages[-1][1], named({"it": thing})) if passages else say("name", name=trait)
        )

    def with_figures(self, message: Message, world: World) -> Message:
        """With the numbers that its text prints, as they stand, unless it has them already."""
        if not (figures := self.figures.get(message.key)):
            return message
        things = {x: y.thing for x, y in message.args.items() if isinstance(y, Named)}
        values: dict[str, Argument] = {x: y.of(world, things) or 0 for x, y in figures.items()}
        if TIME in values:
            values[TIME] = on_the_clock(world, self.timing.starts)
        return replace(message, args={**values, **message.args})

    def prose(self, thing: Thing, part: str) -> Prose:
        for each in self.descriptions(thing):
            found: Prose = getattr(each, part)
            if found.passages:
                return found
        return Prose()


@lru_cache(maxsize=2048)
def _descriptions(content: Content, id: str, kind: str | None) -> tuple[Description, ...]:
    found = [own] if (own := content.own(id)) else []
    while kind:
        found.append(content.kinds[kind])
        kind = content.parents[kind]
    return tuple(found)
