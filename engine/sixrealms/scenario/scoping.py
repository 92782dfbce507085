"""Content that belongs to one rule system: a file or an entry that says `system: NAME`."""

from typing import Any

SYSTEMS = ("path", "zodiac")
USUAL = SYSTEMS[0]


def owner(entry: Any) -> str | None:
    named = entry.get("system") if isinstance(entry, dict) else None
    return str(named) if isinstance(named, str) and named in SYSTEMS else None


def under(system: str, raw: Any) -> Any:
    """A file as this system reads it."""

    def kept(entry: Any) -> bool:
        return owner(entry) in (None, system)

    if not kept(raw):
        return {}
    if isinstance(raw, list):
        return [under(system, entry) for entry in raw if kept(entry)]
    if isinstance(raw, dict):
        own = {key: x for key, x in raw.items() if key != "system" or not owner(raw)}
        return {key: under(system, entry) for key, entry in own.items() if kept(entry)}
    return raw
