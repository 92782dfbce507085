"""One thing that a biography says."""

from dataclasses import dataclass
from enum import StrEnum


class Sort(StrEnum):
    RACE = "race"
    TRADE = "trade"  # its id is a calling
    SKILL = "skill"  # an approach
    WEAKNESS = "weakness"  # an approach
    FEAR = "fear"
    TRAIT = "trait"  # one of a rule system's fixed gifts and burdens
    GIFT = "gift"  # a knack, or none for one that only its words describe
    LIMIT = "limit"  # of the last gift
    KIN = "kin"
    HOME = "home"
    STRANGE = "strange"  # a trade that the word lists don't know
    NOTE = "note"  # whatever is none of these


@dataclass(frozen=True)
class Statement:
    sort: Sort
    id: str = ""
    text: str = ""  # as typed
    name: str = ""  # a proper one
    denied: bool = False
    dead: bool = False
    implied: bool = False  # by a trade, and not said outright
