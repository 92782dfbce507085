"""A Path hero's sheet. It is saved as JSON, so its keys are part of the save format."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Derived: TypeAlias = Literal["health", "speed", "charm"]


class Invented(TypedDict):
    """A specialisation in the player's own words."""

    approaches: list[str]  # none if it is any that its cliché covers
    subjects: list[str]  # words for what the act must have to do with


class Cliche(TypedDict):
    name: dict[str, str]  # by language
    covers: list[str]  # approaches
    level: int
    specialisations: list[str]
    domain: str | None  # of its magic
    experience: int  # that only this cliché can spend
    knacks: NotRequired[list[str]]
    invented: NotRequired[dict[str, Invented]]  # by their names among the specialisations


class PathSheet(TypedDict):
    attributes: dict[str, int]  # the six, Luck and Fantasy
    key: str  # the combat cliché's key attribute
    cliches: dict[str, Cliche]  # by sphere
    health: int
    speed: int
    charm: int
    rolled_on: dict[str, int]  # the pairs, as they were when those three were last rolled
    level: int
    rises: int  # of attributes, toward the next level
    perks: int  # still to choose
    may_spend: bool  # experience, at this level
    lucky: bool  # has gained Luck at this level
    disabled: list[str]  # specialisations, by wounds
