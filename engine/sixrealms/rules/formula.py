"""Dice rolled for their own sake. `grammar/dice.lark` has the notation."""

import re
from functools import cache

from lark import Lark, Token, Transformer, v_args
from lark.exceptions import LarkError

from sixrealms.data import GRAMMAR
from sixrealms.rules.dice import Dice
from sixrealms.rules.thrown import MOST_DICE, MOST_SIDES, Thrown

_LONGEST = 200  # characters; brackets could otherwise go deeper than Python does
# A comment starts with a `#`, or with a word that could be no part of a formula.
_COMMENT = re.compile(r"#|\[|\s(?![dдк](?:[\d%\s]|f\b)|(?:k[hl]?|[dp][hl])\d|x\s*[\d(])[^\W\d]")
_SIGNS = str.maketrans("−–×x", "--**")


class _Unsound(LarkError):
    """It reads as dice, but can't be thrown."""


@v_args(inline=True)
class _Thrower(Transformer[Token, Thrown]):
    def __init__(self, dice: Dice) -> None:
        super().__init__()
        self.dice, self.count = dice, 0

    def number(self, digits: Token) -> Thrown:
        return Thrown(int(digits), str(digits))

    def bracketed(self, inner: Thrown) -> Thrown:
        return Thrown(inner.total, f"({inner.shown})")

    def negative(self, inner: Thrown) -> Thrown:
        return Thrown(-inner.total, f"−{_grouped(inner)}")

    def add(self, left: Thrown, right: Thrown) -> Thrown:
        sign = "" if right.shown.startswith("−") else "+"
        return Thrown(left.total + right.total, f"{left.shown} {sign}{right.shown}")

    def subtract(self, left: Thrown, right: Thrown) -> Thrown:
        return self.add(left, self.negative(right))

    def multiply(self, left: Thrown, right: Thrown) -> Thrown:
        return Thrown(left.total * right.total, f"{_grouped(left)} × {_grouped(right)}")

    def divide(self, left: Thrown, right: Thrown) -> Thrown:
        if not right.total:
            raise _Unsound
        return Thrown(left.total // right.total, f"{_grouped(left)} / {_grouped(right)}")

    def pool(self, *parts: Token | None) -> Thrown:
        count, sides, explodes, keep, number = parts
        faces = self._faces(int(count or 1), str(sides), bool(explodes))
        dropped = _dropped(faces, keep, int(number or 1)) if keep else []
        shown = (f"[{face}]" if at in dropped else str(face) for at, face in enumerate(faces))
        total = sum(face for at, face in enumerate(faces) if at not in dropped)
        return Thrown(total, " ".join(shown).replace("-", "−"))

    def _faces(self, count: int, die: str, explodes: bool) -> list[int]:
        sides = {"%": 100, "f": 3}.get(die) or int(die)
        self.count += count
        if not count or self.count > MOST_DICE or not 2 <= sides <= MOST_SIDES:
            raise _Unsound
        faces = list(self.dice.roll("roll", count, sides))
        for face in faces if explodes else ():  # and so for each die that this adds
            faces += self.dice.roll("roll", 1, sides) if face == sides else ()
        return [face - 2 for face in faces] if die == "f" else faces


def _dropped(faces: list[int], keep: str, number: int) -> list[int]:
    """The places of the dice that don't count."""
    order = sorted(range(len(faces)), key=faces.__getitem__, reverse=not keep.endswith("l"))
    return order[number:] if keep.startswith("k") else order[:number]


def _grouped(part: Thrown) -> str:
    return part.shown if re.fullmatch(r"\d+|\([^()]*\)", part.shown) else f"({part.shown})"


@cache
def _parser() -> Lark:
    return Lark((GRAMMAR / "dice.lark").read_text("utf-8"), parser="lalr", start="sum")


def throw(typed: str, dice: Dice) -> Thrown | None:
    """None if it isn't a formula, or is past the limits."""
    formula, thrower = _COMMENT.split(typed.lower())[0].translate(_SIGNS), _Thrower(dice)
    try:
        thrown = thrower.transform(_parser().parse(formula)) if len(formula) <= _LONGEST else None
    except LarkError:
        return None
    return thrown if thrower.count else None
