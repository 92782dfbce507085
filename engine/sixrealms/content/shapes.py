"""Declaring the shape of a rule system's tables without pydantic, which a cached start never loads.

`scenario.shaping` checks data against these. An alias stands for its namesake in the format.
"""

from typing import Annotated, Any, Literal, TypeVar, dataclass_transform

from sixrealms.structs import dataclass

T = TypeVar("T")

Text = Annotated[str, "Text"]
Many = Annotated[list[T], "Many"]
ByLanguage = Annotated[dict[Literal["en", "ru"], T], "ByLanguage"]


@dataclass(frozen=True)
class Between:
    """Annotates a number with its lowest and highest values."""

    lowest: int
    highest: int


@dataclass_transform(kw_only_default=True)
class Spec:
    """Its defaults stay on the class, so `vars` gives just what was stated."""

    def __init__(self, **stated: Any) -> None:
        vars(self).update(stated)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"
