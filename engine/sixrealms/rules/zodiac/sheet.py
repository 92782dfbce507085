"""A Zodiac hero's sheet, and what is noted during a fight.

These are saved as JSON, so their keys are part of the save format.
"""

from typing import Literal, NotRequired, TypedDict


class Tie(TypedDict):
    """Someone from the biography."""

    kind: str
    name: dict[str, str]  # by language, if one was given
    dead: NotRequired[bool]


class Gift(TypedDict):
    """Something that only the biography allows."""

    words: str  # the player's
    power: str  # a knack or a domain of magic; empty if only the words describe it
    limit: str


class Life(TypedDict):
    """What was read out of the biography."""

    race: str
    home: dict[str, str]  # by language
    domain: str  # of magic, if any
    covers: list[str]  # approaches
    against: list[str]
    gifts: list[str]
    ties: list[Tie]
    # The rest are in the player's own words.
    people: NotRequired[str]  # the race
    powers: NotRequired[list[Gift]]
    fears: NotRequired[list[str]]
    notes: NotRequired[list[str]]  # whatever else it says
    sayings: NotRequired[dict[str, list[str]]]  # by heading, for those that are more than notes


class Summons(TypedDict):
    kind: str
    traits: dict[str, int]


class Start(TypedDict):
    """What the hero is given when the campaign opens."""

    weapon: str | None
    gear: list[str]
    gold: int
    experience: int
    units: int
    called: NotRequired[dict[str, str]]  # the player's own names for these, by kind


class Tomorrow(TypedDict, total=False):
    """Changes to the sheet that wait for midnight."""

    title: str
    slots: list[str]
    aspect: str


class ZodiacSheet(TypedDict):
    biography: dict[str, str]  # by language
    life: Life
    blood: int
    rhesus: str
    sign: str
    scores: dict[str, int]  # by characteristic
    source: str  # the characteristic that gives Mana
    levels: dict[str, int]  # of Signs, Health and Soul
    aspect: str
    known: list[str]  # techniques
    slots: list[str]
    tomorrow: Tomorrow
    titles: list[str]
    title: str  # the one that is worn
    summons: list[Summons]
    deeds: dict[str, int]  # counted toward Titles
    spheres: dict[str, int]  # by Sign
    signatures: dict[str, str]  # each signature act's terms, by approach
    study: str  # the piece of gear that is chosen to get Aspect Units
    blocks: bool  # a Medium may choose not to
    start: Start


class Fight(TypedDict, total=False):
    foes: list[str]  # all who have been in it
    synchronised: bool  # the extra turn is still to come
    fresh_round: bool  # the hero's turn is the round's last, so only the quicker foes act next
    bank: int  # Action Points, for Time techniques
    used: list[list[str]]  # who has used which technique this round
    countered: list[str]  # who has counter-attacked this round
    turned: list[str]  # foes won over by a Libra
    frenzy: int  # turns lost to rage, panic or dying
    trance: int  # turns left of it
    visions: int  # free techniques left in it
    eidolon: str
    rounds: int  # left as that eidolon
    song: str  # the Title that a Bard spreads


class Turn(TypedDict, total=False):
    """The hero's."""

    points: int
    moved: int  # cells
    action: Literal["", "harmless", "combat"]
    items: bool
    combined: bool
    again: bool  # a Leo's missed technique leaves the turn open
    delayed: bool  # put off to the round's end
    late: bool  # being taken there
