"""Dice as a player writes them: `3d6+2`, `d20 - d4`, `2к6`."""

import re
from dataclasses import dataclass

from sixrealms.rules.dice import Dice

MOST_DICE, MOST_SIDES = 1000, 1_000_000
_TERM = re.compile(r"([+-])(?:(\d{0,9})[dдк](\d{1,9})|(\d{1,9}))")


@dataclass(frozen=True, slots=True)
class Thrown:
    faces: tuple[int, ...]  # negative for a die that is taken away
    bonus: int

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus


def throw(formula: str, dice: Dice) -> Thrown | None:
    """None if it isn't a formula, or is past the limits."""
    text = "+" + "".join(formula.lower().replace("−", "-").split())
    if _TERM.sub("", text):
        return None
    terms = [(-1 if sign == "-" else 1, *rest) for sign, *rest in _TERM.findall(text)]
    pools = [(sign, int(count or 1), int(sides)) for sign, count, sides, _ in terms if sides]
    sound = all(count and 2 <= sides <= MOST_SIDES for _, count, sides in pools)
    if not sound or not 0 < sum(count for _, count, _ in pools) <= MOST_DICE:
        return None
    faces = (sign * x for sign, count, sides in pools for x in dice.roll("roll", count, sides))
    return Thrown(tuple(faces), sum(sign * int(flat) for sign, _, _, flat in terms if flat))
