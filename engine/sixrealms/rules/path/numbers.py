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


class Numbers(Spec):
    tally: int
    raise_every: int
    difficulties: dict[str, int]
    luck: int
    lone_hero_health: int
    experience_per_pair: int
    experience_per_fate: int
    experience_per_success: int
    level_cost: int
    highest_level: int
    open_target: int
    ranks: dict[str, RankSpec]
    weapons: dict[str, int]
    armour: dict[str, int]
    ranged: list[str]


class ClicheSpec(Spec):
    name: ByLanguage[Text]
    level: int = Field(ge=1, le=7)
    covers: Many[Text]


class HeroSheetSpec(Spec):
    strength: Score = 3
    charisma: Score = 3
    agility: Score = 3
    intellect: Score = 3
    constitution: Score = 3
    wisdom: Score = 3
    key: Attribute = "strength"
    charm: Score | None = None
    cliches: dict[Sphere, ClicheSpec]
