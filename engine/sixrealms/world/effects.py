"""Effects of the rule language, as data. The game master carries them out."""

from sixrealms.structs import dataclass
from sixrealms.world.conditions import Condition, Ref
from sixrealms.world.numbers import Number, OfThing, Own

# These are the rule system's to carry out, each in its own numbers.
DEEDS = (
    *("invoke", "sleep"),
    *("wound", "hurt", "heal", "revive", "strike", "frighten", "disarm", "batter", "blast"),
    *("advance", "withdraw", "reload", "suppress", "finish", "halt", "restore"),
    *("engage", "clash", "concede", "supply", "bend", "cleanse"),
)


@dataclass(frozen=True, slots=True)
class Sum:
    number: Own | OfThing
    sign: int  # 1 adds, -1 subtracts, and 0 sets
    amount: Number | tuple[int, int]  # or so many dice of so many sides


@dataclass(frozen=True, slots=True)
class Effect:
    verb: str  # the rule's name in rules.lark
    subject: Ref | None = None
    other: Ref | str | None = None
    word: str = ""
    amount: int | None = None
    sum: Sum | None = None


@dataclass(frozen=True, slots=True)
class ForEach:
    """`if C then E`: E once for every way that C is true."""

    condition: Condition
    effect: "Effect | ForEach"


@dataclass(frozen=True, slots=True)
class Casting:
    """What fills a role: a `new` thing, a place `nearby`, or the `same` thing as another."""

    how: str
    names: tuple[str, ...] = ()
    thing: Ref | None = None


Effects = tuple[Effect | ForEach, ...]
