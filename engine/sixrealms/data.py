"""Where the shipped grammars and scenarios are, in a checkout or an installed copy."""

from pathlib import Path
from typing import Any

from sixrealms.cache import kept

_PACKAGE = Path(__file__).resolve().parent

CHECKOUT = None if (_PACKAGE / "_data" / "grammar").is_dir() else _PACKAGE.parents[1]
GRAMMAR = (CHECKOUT or _PACKAGE / "_data") / "grammar"
SCENARIOS = (CHECKOUT or _PACKAGE / "_data") / "scenarios"
LANGUAGES = ("en", "ru")


def read_table(path: Path) -> Any:
    """Read one of our own data files. Authors' files go through `scenario.source`."""
    text = path.read_text("utf-8")
    return kept(("table", text), lambda: _parsed(text))


def yaml_loader() -> Any:
    """The base loader keeps `no` and `12:30` as text."""
    import yaml  # late: a start from the cache needs none

    return getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def _parsed(text: str) -> Any:
    import yaml

    return yaml.load(text, yaml_loader())
