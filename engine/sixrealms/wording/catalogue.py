"""The templates in `scenarios/prose/`, by message key."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from sixrealms.data import SCENARIOS, read_table

# Every other file has each message in both languages. The handbook and the help aren't messages.
_APART = ("en.yaml", "ru.yaml", "commands.yaml", "rules.yaml", "rules-zodiac.yaml")


@cache
def catalogue(lang: str) -> Mapping[str, Any]:
    folder = SCENARIOS / "prose"
    files = sorted(path for path in folder.glob("*.yaml") if path.name not in _APART)
    both = (entry for path in files for entry in read_table(path).items())
    return {**read_table(folder / f"{lang}.yaml"), **{key: each[lang] for key, each in both}}
