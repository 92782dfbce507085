"""The shape of the Zodiac's data, which is in `scenarios/stock/zodiac/`."""

from typing import Annotated, Literal

from sixrealms.content.shapes import Between, ByLanguage, Many, Spec, Text

Characteristic = Literal["agility", "body", "mind", "intuition"]
Aspect = Literal["time", "mana", "life", "soul"]
Sign = Literal[
    "aries", "taurus", "gemini", "cancer", "leo", "virgo", "libra", "scorpio", "sagittarius",
    "capricorn", "aquarius", "pisces", "ophiuchus", "cetus",
]  # fmt: skip
DamageType = Literal[
    "physical", "fire", "air", "water", "earth", "light", "dark", "force", "sound",
    "supernatural", "mystic",
]  # fmt: skip
Score = Annotated[int, Between(-3, 7)]
Level = Annotated[int, Between(1, 10)]
Names = ByLanguage[str]


class Blood(Spec):
    archetype: str
    scores: dict[str, int]
    cheap: str  # the element whose Signs are half price


class SignSpec(Spec):
    element: str
    speciality: str
    covers: list[str] = []


class Trait(Spec):
    """What a race or a gift in a biography brings."""

    covers: list[str] = []
    against: list[str] = []
    trait: str = ""
    speed: int = 0
    gold: int = 0


class Rank(Spec):
    level: int
    health: tuple[int, int]
    attacks: list[str]
    defences: int
    hoard: int


class Title(Spec):
    name: Names
    deed: str
    times: int
    adds: dict[str, int]


class Eidolon(Spec):
    name: Names
    element: str
    damage: str
    type: DamageType
    level: int = 1
    range: int = 1
    heals: int = 0
    adds: dict[str, int] = {}


class Signature(Spec):
    bonus: int
    soul: int
    ticks: int
    beyond: list[str]


class Numbers(Spec):
    bloods: list[Blood]
    elements: dict[str, str]
    skill_points: int
    gold: int
    dearest_level: int
    veteran: dict[str, int]
    kit: list[str]
    signs: dict[str, SignSpec]
    tally: int
    difficulties: dict[str, int]
    strengths: dict[str, int]
    in_a_challenge: dict[str, str]
    special: list[str]
    routine: list[str]
    biography: dict[str, int]
    characteristics: dict[str, list[str]]
    opposed: list[str]
    all_must: list[str]
    retry_after: int
    signature: Signature
    most_covered: int
    trades: dict[str, Names]
    races: dict[str, Trait]
    gifts: dict[str, Trait]
    speed: int
    march: int
    points: dict[str, int]
    trance: dict[str, int]
    longest_frenzy: int
    lasting: dict[str, int]
    conditions: dict[str, dict[str, int]]
    mishap: str
    dressing: str
    halt: str
    spell: str
    blast: str
    soul_costs: dict[str, int]
    ranks: dict[str, Rank]
    health_per_level: int
    technique_range: int
    types: dict[str, list[str]]
    costs: dict[str, list[int]]
    rebate: int
    health: list[int]
    soul: list[int]
    experience: dict[str, int]
    spheres: dict[str, int]
    titles: dict[str, Title]
    first_titles: list[str]
    first_summons: list[str]
    eidolons: dict[str, Eidolon]


class Effect(Spec):
    """What a technique, a potion or a card does."""

    strikes: bool = False
    damage: str = ""
    type: DamageType = "physical"
    range: int = 1
    area: Literal["one", "adjacent", "burst"] = "one"
    heals: str = ""
    others: bool = False
    drains: bool = False
    inflicts: str = ""
    grants: str = ""
    turns: int = 0
    restores: dict[str, int] = {}

    @property
    def harmful(self) -> bool:
        return bool(self.strikes or self.damage or self.inflicts)


class Technique(Effect):
    name: Names
    aspect: Aspect
    cost: int = 0
    units: int = 0
    weapon: str = ""
    answers: bool = False
    passive: dict[str, int] = {}
    of: Many[str] = []  # the types of monster that have it
    level: int = 1


class Techniques(Spec):
    techniques: dict[str, Technique]


class Gear(Spec):
    element: str
    level: int = 1
    type: str = ""  # of weapon
    slot: str = ""
    hands: int = 1
    damage: str = "0"
    second: int = 0  # a spear's, to the cell beyond
    range: tuple[int, int] = (1, 1)
    adds: dict[str, int] = {}
    technique: str = ""
    bloods: list[int] = []
    effect: Effect | None = None


class GearTable(Spec):
    likenesses: dict[str, str]
    makeshift: dict[str, Gear]
    recipes: dict[str, list[str]]
    gear: dict[str, Gear]


class HeroSheetSpec(Spec):
    """A ready hero's choices. What isn't stated follows from the rest."""

    biography: Names = {}
    sign: Sign = "sagittarius"
    blood: Annotated[int, Between(1, 4)] = 3
    rhesus: Literal["positive", "negative"] = "positive"
    skills: dict[Sign, Level] = {}
    level: Level = 1
    health_level: Level = 1
    soul_level: Level = 1
    agility: Score | None = None
    body: Score | None = None
    mind: Score | None = None
    intuition: Score | None = None
    covers: Many[Text] = []
    against: Many[Text] = []
    weapon: Text | None = None
    gear: Many[Text] = []
    aspect: Aspect = "life"


class ReadyHero(Spec):
    name: Names
    gender: Literal["m", "f"]
    sheet: HeroSheetSpec


class ReadyHeroes(Spec):
    heroes: list[ReadyHero]
