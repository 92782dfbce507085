"""The topics of the rules' handbook, in `scenarios/prose/`."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from sixrealms.data import SCENARIOS, read_table


@cache
def topics(system: str = "") -> Mapping[str, Any]:
    """A system's own book may take a topic from the usual one by saying `same`."""
    own = SCENARIOS / "prose" / f"rules-{system}.yaml"
    table = read_table(own if own.is_file() else own.with_name("rules.yaml"))
    return {id: topics()[id] if topic == "same" else topic for id, topic in table.items()}
