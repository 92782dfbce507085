"""Lines that are said to oneself or to the game master: a vow, its renouncing, a yes to a price."""

import re
from functools import cache

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language import keywords
from sixrealms.language.moves import Declaration
from sixrealms.language.words import fold, plain_words
from sixrealms.structs import dataclass

_LONGEST = 200  # characters of a vow


@dataclass(frozen=True)
class Oath:
    text: str  # what is sworn, as typed
    words: tuple[str, ...]


@cache
def _pattern(lang: str, name: str) -> re.Pattern[str]:
    parts = read_table(GRAMMAR / lang / "journeys.yaml")[name]
    return re.compile("".join(parts), re.IGNORECASE)


def sworn(typed: Declaration) -> Oath | None:
    """`I swear to find my brother`, but not `I swear to you that…` or `I swear I didn't`."""
    line = typed.text.replace("’", "'").strip('"“”«» .!')
    found = _pattern(typed.lang, "vow").fullmatch(line) if len(line) <= _LONGEST else None
    if not found or "?" in line:
        return None
    return Oath(found["vow"], tuple(plain_words(found["vow"])))


def renounces(typed: Declaration) -> bool:
    return bool(_pattern(typed.lang, "renouncing").match(fold(typed.text)))


def pays(typed: Declaration) -> bool | None:
    """Whether a price is taken or turned down. None for a line about something else."""
    if chosen := keywords.number(typed):
        return {1: True, 2: False}.get(chosen)
    line = " ".join(map(fold, typed.words))
    found = (x for x in ("paying", "not_paying") if _pattern(typed.lang, x).fullmatch(line))
    return {"paying": True, "not_paying": False}.get(next(found, ""))
