"""Reading an hour of the day, and a span of time."""

import re

from sixrealms.content.located import problem
from sixrealms.content.timing import Span
from sixrealms.errors import GameError
from sixrealms.world.days import DAY, HOUR, MINUTE

_HOUR = re.compile(r"(\d{1,2})(?:[:.]([0-5]\d)(?::00)?)?\s*(?:([ap])\.?m\.?)?", re.IGNORECASE)
_NAMED_HOURS = {"midnight": 0, "noon": 12 * HOUR}
_SPAN = re.compile(r"(\d{1,5})\s*(turn|min|minute|hour|day)s?", re.IGNORECASE)
_TICKS = {"min": MINUTE, "minute": MINUTE, "hour": HOUR, "day": DAY}


def hour(text: str, where: object) -> int:
    """In ticks after midnight."""
    if text.lower() in _NAMED_HOURS:
        return _NAMED_HOURS[text.lower()]
    found = _HOUR.fullmatch(text.strip())
    if not found or not (found[2] or found[3]) or int(found[1]) > (12 if found[3] else 24):
        raise GameError(problem(where, "time.hour", text=str(text)))
    hours = int(found[1]) % 12 + 12 * (found[3] in "pP") if found[3] else int(found[1])
    return (hours * HOUR + int(found[2] or 0) * MINUTE) % DAY


def span(text: str, where: object) -> Span:
    found = _SPAN.fullmatch(text.strip())
    if not found or not int(found[1]):
        raise GameError(problem(where, "time.span", text=str(text)))
    unit = found[2].lower()
    return Span(int(found[1]) * _TICKS.get(unit, 1), in_turns=unit == "turn")
