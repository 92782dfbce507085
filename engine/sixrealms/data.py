"""Where the shipped grammars and scenarios are, in a checkout or an installed copy."""

from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parent

CHECKOUT = None if (_PACKAGE / "_data" / "grammar").is_dir() else _PACKAGE.parents[1]
GRAMMAR = (CHECKOUT or _PACKAGE / "_data") / "grammar"
SCENARIOS = (CHECKOUT or _PACKAGE / "_data") / "scenarios"
LANGUAGES = ("en", "ru")

# The base loader keeps `no` and `12:30` as text.
YamlLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_table(path: Path) -> Any:
    """Read one of our own data files. Authors' files go through `scenario.source`."""
    return yaml.load(path.read_text("utf-8"), YamlLoader)
