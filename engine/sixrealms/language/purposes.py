"""Signs of what a line is for, from `purposes.yaml`, and the aims that a player states."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language import musings
from sixrealms.language.moves import Declaration
from sixrealms.language.words import fold, plain_words
from sixrealms.structs import dataclass


@dataclass(frozen=True)
class Aim:
    text: str  # as typed
    words: tuple[str, ...]
    firm: bool  # it is called a plan or a dream, and not merely wanted
    pledged: bool  # `I will…`
    besides: str  # the line's other sentences


@cache
def _table(lang: str) -> Any:
    return read_table(GRAMMAR / lang / "purposes.yaml")


@cache
def _sign(lang: str, name: str) -> re.Pattern[str]:
    return re.compile("".join(_table(lang)["signs"][name]))


@cache
def _stating(lang: str) -> re.Pattern[str]:
    return re.compile("".join(_table(lang)["stated"]), re.IGNORECASE)


def shown(words: Iterable[str], lang: str, name: str) -> str:
    """The words that show that sign, if any do."""
    found = _sign(lang, name).search(" ".join(map(fold, words)).replace("’", "'"))
    return found[0] if found else ""


def aim(typed: Declaration) -> Aim | None:
    """Whatever the hero says that they want or mean to do, be it great or small."""
    said = musings.sentences(typed.text)
    for sentence in (x for x in said if not x.asks):
        if found := _stating(typed.lang).fullmatch(sentence.text.strip('"“”«» .!…')):
            parts = found.groupdict()
            seeking = _table(typed.lang)["seeking"]
            text = re.sub(
                seeking["said"], seeking["kept"], parts["aim"] or parts["bare"], flags=re.I
            )
            rest = " ".join(x.text for x in said if x is not sentence)
            firm, pledged = bool(parts["firm"]), bool(parts["pledge"])
            return Aim(text, tuple(plain_words(text)), firm, pledged, rest)
    return None
