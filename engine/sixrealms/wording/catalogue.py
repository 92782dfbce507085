"""The templates in `scenarios/prose/`, by message key."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from sixrealms.data import SCENARIOS, read_table

_IN_BOTH = (
    "meanings.yaml",
    "fights.yaml",
    "heroes.yaml",
    "journeys.yaml",
    "authors.yaml",
    "keeping.yaml",
    "zodiac.yaml",
)


@cache
def catalogue(lang: str) -> Mapping[str, Any]:
    folder = SCENARIOS / "prose"
    both = (entry for name in _IN_BOTH for entry in read_table(folder / name).items())
    return {**read_table(folder / f"{lang}.yaml"), **{key: each[lang] for key, each in both}}
