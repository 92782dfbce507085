"""A Path hero's sheet, and the values that follow from the attributes."""

from collections.abc import Mapping
from typing import Any, get_args

from sixrealms.rules.dice import Dice
from sixrealms.rules.path.numbers import Attribute, Numbers
from sixrealms.rules.protocol import Sheet

ATTRIBUTES: tuple[str, ...] = get_args(Attribute)
PAIR_OF = {"combat": "valour", "craft": "wit", "social": "mettle"}


def even(number: int) -> int:
    return number + number % 2


def pairs(attributes: Mapping[str, int], key: str) -> dict[str, int]:
    return {
        "valour": even(attributes["charisma"] + attributes[key]),
        "wit": even(attributes["agility"] + attributes["intellect"]),
        "mettle": even(attributes["constitution"] + attributes["wisdom"]),
        "fate": attributes["luck"] + attributes["fantasy"],
    }


def level_for(experience: int, numbers: Numbers) -> tuple[int, int]:
    """The level that this much experience buys, and what is left over."""
    level = 0
    while level < numbers.highest_level and experience >= numbers.level_cost * (level + 1):
        level += 1
        experience -= numbers.level_cost * level
    return level, experience


def finished(
    attributes: dict[str, int], key: str, cliches: dict[str, Any], numbers: Numbers, dice: Dice
) -> Sheet:
    paired = pairs(attributes, key)
    return {
        "attributes": attributes,
        "key": key,
        "cliches": cliches,
        "health": dice.total("hero/health", 3, paired["mettle"]) + numbers.lone_hero_health,
        "speed": dice.total("hero/speed", 2, paired["wit"]),
        "charm": dice.total("hero/charm", 1, paired["valour"]),
    }
