"""Drawing up a Path hero's sheet, and the values that follow from the attributes."""

from collections.abc import Mapping
from typing import get_args

from sixrealms.rules.dice import Dice
from sixrealms.rules.path.numbers import Attribute, ClicheSpec, HeroSheetSpec, Numbers
from sixrealms.rules.path.sheet import Cliche, Derived, PathSheet

ATTRIBUTES: tuple[str, ...] = get_args(Attribute)
PAIR_OF = {"combat": "valour", "craft": "wit", "social": "mettle"}
DERIVED: dict[Derived, tuple[int, str]] = {
    "health": (3, "mettle"),
    "speed": (2, "wit"),
    "charm": (1, "valour"),
}


def even(number: int) -> int:
    return number + number % 2


def members(die: str, key: str) -> tuple[str, ...]:
    """The attributes of a pair; an attribute stands for itself."""
    both = {"valour": ("charisma", key), "wit": ("agility", "intellect")}
    return (both | {"mettle": ("constitution", "wisdom")}).get(die, (die,))


def pairs(attributes: Mapping[str, int], key: str) -> dict[str, int]:
    sums = {pair: even(sum(attributes[x] for x in members(pair, key))) for pair in PAIR_OF.values()}
    return sums | {"fate": attributes["luck"] + attributes["fantasy"]}


def cliches(sheet: PathSheet) -> dict[str, Cliche]:
    """In a fixed order, whatever order a save gave them back in."""
    return {sphere: sheet["cliches"][sphere] for sphere in PAIR_OF if sphere in sheet["cliches"]}


def earned(paired: Mapping[str, int], numbers: Numbers) -> dict[str, int]:
    """Each cliché's starting experience."""
    return {sphere: numbers.experience_per_pair * paired[pair] for sphere, pair in PAIR_OF.items()}


def level_for(experience: int, numbers: Numbers) -> tuple[int, int]:
    """The level that this much experience buys, and what is left over."""
    level = 0
    while level < numbers.highest_level and experience >= numbers.level_cost * (level + 1):
        level += 1
        experience -= numbers.level_cost * level
    return level, experience


def finished(
    attributes: dict[str, int], key: str, chosen: dict[str, Cliche], dice: Dice
) -> PathSheet:
    paired = pairs(attributes, key)
    rolled = {
        x: dice.total(f"hero/{x}", count, paired[pair]) for x, (count, pair) in DERIVED.items()
    }
    return {
        "attributes": attributes,
        "key": key,
        "cliches": chosen,
        "health": rolled["health"],
        "speed": rolled["speed"],
        "charm": rolled["charm"],
        "rolled_on": paired,
        "level": 1,
        "rises": 0,
        "perks": 0,
        "may_spend": True,
        "lucky": False,
        "disabled": [],
    }


def _written(cliche: ClicheSpec) -> Cliche:
    special = [str(name) for name in cliche.specialisations]
    return {
        "name": {lang: str(name) for lang, name in cliche.name.items()},
        "covers": list(dict.fromkeys([*map(str, cliche.covers), *special])),
        "level": cliche.level,
        "specialisations": special,
        "domain": cliche.domain and str(cliche.domain),
        "experience": 0,
    }


def ready(spec: HeroSheetSpec, numbers: Numbers, dice: Dice) -> PathSheet:
    attributes = {name: getattr(spec, name) for name in ATTRIBUTES}
    attributes |= {"luck": numbers.luck, "fantasy": 0}
    chosen = {str(sphere): _written(cliche) for sphere, cliche in spec.cliches.items()}
    sheet = finished(attributes, spec.key, chosen, dice)
    for name in DERIVED:
        sheet[name] = getattr(spec, name) or sheet[name]
    return sheet


def generated(numbers: Numbers, dice: Dice) -> PathSheet:
    """No Luck is spent, and all of Fate's experience goes to the combat cliché."""
    attributes = dict(zip(ATTRIBUTES, dice.roll("hero", 6, 6), strict=True))
    attributes |= {"luck": numbers.luck, "fantasy": 0}
    drawn = {str(x): dice.pick("hero/cliche", options) for x, options in numbers.cliches.items()}
    paired = pairs(attributes, drawn["combat"].key)
    experience = earned(paired, numbers)
    experience["combat"] += numbers.experience_per_fate * paired["fate"]
    chosen = {sphere: _written(cliche) for sphere, cliche in drawn.items()}
    for sphere, cliche in chosen.items():
        cliche["level"], cliche["experience"] = level_for(experience[sphere], numbers)
    return finished(attributes, drawn["combat"].key, chosen, dice)
