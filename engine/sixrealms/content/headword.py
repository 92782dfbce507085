"""A name in one language, with what its spelling doesn't tell."""

from collections.abc import Mapping
from dataclasses import field

from sixrealms.structs import dataclass


@dataclass(frozen=True, slots=True)
class Headword:
    name: str
    like: str | None = None  # a known word that an invented one declines like
    gender: str | None = None
    plural: bool | None = None
    animate: bool | None = None
    forms: Mapping[str, str] = field(default_factory=dict)  # irregular ones, by case
