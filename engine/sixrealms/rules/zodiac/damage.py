"""Damage as arithmetic: formulas, criticals, and what defences and Soul make of a hit."""

from collections.abc import Mapping

from sixrealms.structs import dataclass

DEFENCES = ("pd", "pdd", "md-mana", "md-life", "md-time", "md-soul")
STOPPED_BY = {
    "fixed": "pd", "variable": "pdd", "fire": "md-mana", "air": "md-mana", "water": "md-life",
    "earth": "md-life", "light": "md-time", "dark": "md-time", "force": "md-soul",
    "sound": "md-soul",
}  # fmt: skip
PHYSICAL, SPECIAL = ("fixed", "variable"), ("supernatural", "mystic")
_SOUL_FOR_MAGIC = {"trickster": 2, "fighter": 1}
_FIGHTERS_MOST = 2


@dataclass(frozen=True, slots=True)
class Formula:
    sides: int  # 0 for no die
    constant: int

    @classmethod
    def read(cls, text: str) -> "Formula":
        die, _, constant = text.partition("+") if text.startswith("d") else ("d0", "", text)
        return cls(int(die[1:]), int(constant or 0))

    def __str__(self) -> str:
        if not self.sides:
            return str(self.constant)
        return f"d{self.sides}+{self.constant}" if self.constant else f"d{self.sides}"

    def sort(self, type: str) -> str:
        """Physical damage is of two types, by whether it has a die in it."""
        return PHYSICAL[bool(self.sides)] if type == "physical" else type


def farthest(blood: int) -> int:
    return 4 if blood <= 2 else 1


def critical(formula: Formula, shown: int, blood: int, special: bool = False) -> int | None:
    """What a die's 1 comes to, by the d4. None is a miss."""
    if shown == blood:
        return formula.sides * (1 if special else 2)
    return 1 + formula.constant if shown == farthest(blood) else None


def shifted(shown: int, *wanted: int) -> int:
    """A Capricorn moves a d4 by 1, to the first of these that it can. 1 and 4 touch."""
    return next((each for each in wanted if (each - shown) % 4 != 2), shown)


@dataclass(frozen=True, slots=True)
class Toll:
    health: int
    soul: int
    stopped: int


def soak(
    amount: int, type: str, defences: Mapping[str, int], archetype: str = "", level: int = 1
) -> Toll:
    """Those of no archetype have no Soul to pay with."""
    if type == "mystic":
        if not (guard := sum(defences.values())):
            return Toll(level, 0, 0)
        return Toll(max(amount - guard, 0), 0, min(guard, amount))
    stopped = min(max(defences.get(STOPPED_BY.get(type, ""), 0), 0), amount)
    through = amount - stopped
    if type in PHYSICAL:
        soul = min(stopped, _FIGHTERS_MOST) if archetype == "fighter" else stopped
        return Toll(through, soul * bool(archetype), stopped)
    magic = bool(through) and type not in SPECIAL
    return Toll(through, _SOUL_FOR_MAGIC.get(archetype, 0) * magic, stopped)
