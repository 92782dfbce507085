"""The shape of a scenario file. docs/scenarios.md explains each key."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator

T = TypeVar("T")


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError
    return value


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [] if value == "" else [value]


def _keyed(value: Any) -> Any:
    """`[a, b]` and a bare `a:` stand for entries with nothing more to say."""
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        return {name: {} for name in value}
    if isinstance(value, dict):
        return {name: {} if entry == "" else entry for name, entry in value.items()}
    return {} if value == "" else value


def _in_both(value: Any) -> Any:
    return value if isinstance(value, dict) else {"en": value, "ru": value}


def _as_noun(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


def _as_exit(value: Any) -> Any:
    return {"to": value} if isinstance(value, str) else value


# Kept as the very object that was read, which knows its file and line.
Text = Annotated[str, PlainValidator(_text)]
Many = Annotated[list[T], BeforeValidator(_listed)]
Keyed = Annotated[dict[Text, T], BeforeValidator(_keyed)]
Lang = Literal["en", "ru"]
ByLanguage = Annotated[dict[Lang, T], BeforeValidator(_in_both)]
Difficulty = Literal["easy", "fair", "hard", "very-hard", "heroic", "legendary"]
Sphere = Literal["combat", "craft", "social"]
Rank = Literal["minion", "common", "elite", "boss"]
Era = Literal["ancient", "medieval", "modern", "future"]
Compass = Literal[
    "north", "south", "east", "west", "northeast", "northwest", "southeast", "southwest",
]  # fmt: skip
Switch = Literal["experience", "surges", "fights", "magic", "oracle", "creation", "health"]
Count = Annotated[int, Field(ge=-999_999_999, le=999_999_999)]
Span = Annotated[int, Field(ge=1, le=60)]
Far = Annotated[int, Field(ge=-10_000, le=10_000)]
Side = Annotated[int, Field(ge=4, le=60)]
Stat = Literal[
    "roll", "defence", "damage", "speed", "toughness", "load", "save", "initiative",
    "healing", "actions", "nerve", "fate", "finds", "discount", "reload", "march", "harm", "bypass",
]  # fmt: skip
FactorKind = Literal[
    "cliche", "difficulty", "speed", "possibility", "tool", "position",
    "target", "surroundings", "state", "knowledge", "realm",
]  # fmt: skip


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class PassageSpec(Spec):
    if_: Text | None = Field(default=None, alias="if")
    en: Many[Text] = []
    ru: Many[Text] = []


ProseSpec = Many[Annotated[PassageSpec, BeforeValidator(_in_both)]]


class NounSpec(Spec):
    name: Text
    like: Text | None = None  # a known word that an invented one declines like
    gender: Literal["m", "f", "n"] | None = None
    plural: bool | None = None
    animate: bool | None = None
    forms: dict[Literal["gen", "dat", "acc", "ins", "prep", "loc"], Text] = {}


Name = ByLanguage[Annotated[NounSpec, BeforeValidator(_as_noun)]]
Words = ByLanguage[Many[Text]]


class FactsSpec(Spec):
    is_: Many[Text] = Field(default=[], alias="is")
    wants: Many[Text] = []
    fears: Many[Text] = []


class ThingSpec(FactsSpec):
    kind: Text | None = None
    name: Name = {}
    words: Words = {}
    text: ProseSpec = []
    glance: ProseSpec = []
    says: ProseSpec = []
    shrugs: ProseSpec = []
    material: Text | None = None
    count: int | None = Field(default=None, ge=1, le=1_000_000)
    in_: Text | None = Field(default=None, alias="in")
    on: Text | None = None
    has: Many[Text] = []
    wears: Many[Text] = []
    parts: Keyed["ThingSpec"] = {}
    secret: FactsSpec = FactsSpec()
    difficulty: dict[Text, Difficulty] = {}
    rank: Rank | None = None
    values: dict[Text, Annotated[int, Field(ge=-1000, le=1000)]] = {}
    key: Many[Text] = []
    leads: Many[Text] = []
    guards: Many[Text] = []
    keeps: Many[Text] = []
    near: Many[Text] = []
    beneath: Many[Text] = []
    behind: Many[Text] = []
    code: Words = {}
    password: Words = {}
    dial: int | None = Field(default=None, ge=1, le=1_000_000)
    settings: Many[Text] = []
    under: Many[Text] = []
    clue: Many[Text] = []
    sells: Many[Text] = []
    price: int | None = Field(default=None, ge=0)
    weight: float | None = Field(default=None, ge=0, le=1_000_000)
    era: Era | None = None
    at: tuple[Span, Span] | None = None
    called: Text | None = None
    varies: Many[Text] = []
    holds: Many[Text] = []
    rooms: Many[Text] = []
    heart: Many[Text] = []
    doors: Many[Text] = []
    bars: Many[Text] = []
    schedule: Many[Text] = []


class ExitSpec(Spec):
    to: Text | None = None
    if_: Text | None = Field(default=None, alias="if")
    refuse: ProseSpec = []


class DirectionSpec(Spec):
    name: ByLanguage[Text] = {}
    words: Words = {}
    drawn: Compass | None = None


class TimeSpec(Spec):
    starts: Text | None = None
    turn: Text | None = None


class PlaceSpec(ThingSpec):
    decor: Many[Name] = []
    figurative: Many[Text] = []
    hex: tuple[Far, Far] | None = None
    size: tuple[Side, Side] | None = None
    exits: dict[Text, Annotated[ExitSpec, BeforeValidator(_as_exit)]] = {}
    realm: Text | None = None
    hint: ProseSpec = []
    unlit: ProseSpec = []


class TraitSpec(Spec):
    name: ProseSpec = []
    words: Words = {}
    implies: Many[Text] = []
    excludes: Many[Text] = []
    relation: bool = False
    lasts: int | None = Field(default=None, ge=1)
    gained: ProseSpec = []
    lost: ProseSpec = []


class RealmSpec(TraitSpec):
    way: ProseSpec = []


class PerkSpec(TraitSpec):
    text: ProseSpec = []


class DomainSpec(TraitSpec):
    spells: Many[Text] = []


class OutcomeSpec(Spec):
    cast: dict[Text, Text] = {}
    do: Many[Text] = []
    say: ProseSpec = []
    recall: ProseSpec = []


class RuleSpec(OutcomeSpec):
    when: Text
    if_: Text | None = Field(default=None, alias="if")
    again: bool = False


class ActSpec(OutcomeSpec):
    when: Text
    if_: Text | None = Field(default=None, alias="if")
    id: Text | None = None
    title: ProseSpec = []
    instead: dict[Text, Text] = {}
    refuse: ProseSpec = []
    roll: Text | None = None
    difficulty: Literal[Difficulty, "block"] | None = None
    assumes: Many[Text] = []
    ticks: int = Field(default=1, ge=0, le=10_000)
    failure: OutcomeSpec = OutcomeSpec()
    raise_: OutcomeSpec = Field(default=OutcomeSpec(), alias="raise")
    risk: ProseSpec = []
    aids: bool = False
    example: ProseSpec = []
    fits: Text | None = None
    lenient: bool = False
    free: bool = False


class FactorSpec(Spec):
    when: Text
    if_: Text | None = Field(default=None, alias="if")
    kind: FactorKind
    weight: int = Field(ge=-2, le=2)
    because: ProseSpec
    rests: Text | None = None
    group: Text | None = None
    second: Text | None = None


class ModifierSpec(Spec):
    id: Text | None = None
    when: Text
    if_: Text | None = Field(default=None, alias="if")
    name: ProseSpec = []
    adds: dict[Stat, Annotated[int, Field(ge=-100, le=100)]] = {}
    per: Text | None = None
    group: Text | None = None


class UnitSpec(Spec):
    name: ProseSpec
    count: int = Field(ge=1, le=10_000_000)
    worth: float = Field(default=1, gt=0, le=1000)


class ArmySpec(Spec):
    units: list[UnitSpec] = Field(min_length=1)
    commander: Rank = "common"
    support: Literal["none", "light", "medium", "heavy"] = "none"
    ground: Literal["none", "slight", "fair", "great"] = "none"
    is_: Many[Literal["fearless", "fortified", "cornered"]] = Field(default=[], alias="is")


class BattleSpec(Spec):
    name: Name = {}
    words: Words = {}
    intro: ProseSpec = []
    ours: ArmySpec
    theirs: ArmySpec


class TopicSpec(OutcomeSpec):
    name: Name = {}
    words: Words = {}
    about: Many[Text] = []
    knower: Many[Text] = []
    guarded: bool = False
    price: Text | None = None
    withheld: ProseSpec = []


class ChallengeSpec(Spec):
    kind: Text | None = None
    name: Name = {}
    successes: int | None = Field(default=None, ge=1, le=100)
    failures: int | None = Field(default=None, ge=1, le=100)
    difficulty: Difficulty | None = None
    pitched: bool = False
    realm: Text | None = None
    barred: Many[Sphere] = []
    pace: Literal["round", "halt", "rest"] = "round"
    intro: ProseSpec = []
    steps: list[ActSpec] = []
    progress: ProseSpec = []
    setbacks: ProseSpec = []
    gains: ProseSpec = []
    slips: ProseSpec = []
    success: OutcomeSpec = OutcomeSpec()
    failure: OutcomeSpec = OutcomeSpec()


class EndingSpec(Spec):
    result: Literal["won", "lost"]
    say: ProseSpec = []


class VerbSpec(Spec):
    like: Text
    words: Words


class ApproachSpec(Spec):
    sphere: Sphere
    name: ProseSpec
    near: Many[Text] = []
    raw: bool = False  # no cliché covers it


class HeroSpec(Spec):
    is_: Many[Text] = Field(default=[], alias="is")
    name: ByLanguage[Text] = {}
    gender: Literal["m", "f"] = "m"
    text: ProseSpec = []
    has: Many[Text] = []
    wears: Many[Text] = []
    knows: Many[Text] = []
    sheets: dict[Text, Any] = {}


class MonstersSpec(Spec):
    """Each table has the condition under which an entry fits the rolls and the place."""

    bodies: dict[Text, Text] = {}
    habitats: dict[Text, Text] = {}
    traits: dict[Text, dict[Text, Text]] = {}
    wants: dict[Text, Text] = {}
    fears: dict[Text, Text] = {}
    features: list[ProseSpec] = []
    tells: ProseSpec = []
