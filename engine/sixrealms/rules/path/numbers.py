"""The shape of the Path's tables, and of a ready hero's sheet in a scenario."""

from typing import Annotated, Literal

from pydantic import Field

from sixrealms.scenario.format import ByLanguage, Many, Spec, Sphere, Text

Attribute = Literal["strength", "charisma", "agility", "intellect", "constitution", "wisdom"]
Score = Annotated[int, Field(ge=1, le=12)]


class RankSpec(Spec):
    health_dice: int
    level: int
    weapon: int
    armour: int
    experience: int
    breaks_at: float  # the share of its Health at which it may lose heart
    hoard: int  # d6 of coin
    lore: int  # d6, as a commander


class GearSpec(Spec):
    die: int = 0
    dice: int = 1
    edges: Many[Literal["blunt", "cutting", "piercing"]] = Field(default_factory=list)
    hands: int = 1
    armour: int = 0
    covers: Many[Literal["torso", "arm", "leg", "vitals"]] = Field(default_factory=list)
    heavy: bool = False  # a heavy weapon, or heavy armour
    piercing: int = 0
    blast: int = 0  # the radius, in cells
    strength: int = 0
    block: int = 0
    range: tuple[int, int, int] | None = None
    rate: int = 1
    modes: Many[Literal["double-tap", "burst"]] = Field(default_factory=list)
    reach: int = 1
    shots: int = 0  # before it must be reloaded
    reload: int = 1
    snap: bool = False
    calibre: str | None = None
    durability: int = 0
    inflicts: Many[str] = Field(default_factory=list)


class BreakableSpec(Spec):
    toughness: int
    edges: list[str]


class ClicheSpec(Spec):
    name: ByLanguage[Text]
    level: int = Field(default=1, ge=1, le=7)
    covers: Many[Text]
    specialisations: Many[Text] = Field(default_factory=list)
    domain: Text | None = None
    key: Attribute = "strength"


class Numbers(Spec):
    tally: int
    raise_every: int
    difficulties: dict[str, int]
    luck: int
    lone_hero_health: int
    experience_per_pair: int
    experience_per_fate: int
    experience_per_success: int
    experience_per_scene: int
    level_cost: int
    specialisation_cost: int
    highest_level: int
    highest_score: int
    rises_per_level: int
    load_per_strength: int
    usual_weights: dict[str, float]
    ranks: dict[str, RankSpec]
    feats: dict[str, list[str]]
    opposed: list[str]
    ranged: list[str]
    thrown: tuple[int, int, int]
    spell: GearSpec
    makeshift: dict[str, int]
    obstacles: dict[str, int]
    breakables: dict[str, BreakableSpec]
    saves: dict[str, int]
    inflicts: dict[str, str]
    cliches: dict[Sphere, list[ClicheSpec]]


class HeroSheetSpec(Spec):
    strength: Score = 3
    charisma: Score = 3
    agility: Score = 3
    intellect: Score = 3
    constitution: Score = 3
    wisdom: Score = 3
    key: Attribute = "strength"
    charm: Score | None = None
    health: int | None = Field(default=None, ge=3, le=72)
    speed: int | None = Field(default=None, ge=1, le=48)
    cliches: dict[Sphere, ClicheSpec]


class GearTable(Spec):
    gear: dict[str, GearSpec]
