"""The shape of the Path's tables, and of a ready hero's sheet in a scenario."""

from typing import Annotated, Literal

from sixrealms.content.shapes import Between, ByLanguage, Many, Spec, Text

Sphere = Literal["combat", "craft", "social"]
Attribute = Literal["strength", "charisma", "agility", "intellect", "constitution", "wisdom"]
Score = Annotated[int, Between(1, 12)]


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
    edges: Many[Literal["blunt", "cutting", "piercing"]] = []
    hands: int = 1
    armour: int = 0
    covers: Many[Literal["torso", "arm", "leg", "vitals"]] = []
    heavy: bool = False  # a heavy weapon, or heavy armour
    piercing: int = 0
    blast: int = 0  # the radius, in cells
    strength: int = 0
    block: int = 0
    range: tuple[int, int, int] | None = None
    rate: int = 1
    modes: Many[Literal["double-tap", "burst"]] = []
    reach: int = 1
    shots: int = 0  # before it must be reloaded
    reload: int = 1
    snap: bool = False
    calibre: str | None = None
    durability: int = 0
    inflicts: Many[str] = []


class BreakableSpec(Spec):
    toughness: int
    edges: list[str]


class ClicheSpec(Spec):
    name: ByLanguage[Text]
    level: Annotated[int, Between(1, 7)] = 1
    covers: Many[Text]
    specialisations: Many[Text] = []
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
    health: Annotated[int, Between(3, 72)] | None = None
    speed: Annotated[int, Between(1, 48)] | None = None
    cliches: dict[Sphere, ClicheSpec]


class GearTable(Spec):
    gear: dict[str, GearSpec]
