"""One thing that a biography says."""

from enum import StrEnum

from sixrealms.structs import dataclass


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
    NOTE = "note"  # whatever is none of these; its id is a `Heading`


class Heading(StrEnum):
    """What is kept in the player's own words goes under one of these."""

    TALENT = "talents"
    FLAW = "flaws"
    AIM = "aims"  # a goal, an oath, a debt, a secret or a pursuer
    BOND = "bonds"
    KEEPSAKE = "keepsakes"
    DENIAL = "denials"  # what the hero isn't, or doesn't do
    FACT = "notes"
    UNSURE = "unsure"  # a fact, until the player says otherwise


@dataclass(frozen=True)
class Statement:
    sort: Sort
    id: str = ""
    text: str = ""  # as typed
    name: str = ""  # a proper one
    denied: bool = False
    dead: bool = False
    implied: bool = False  # by a trade, and not said outright
    likely: bool = False  # a trade that only its work suggests, so that the player is asked
