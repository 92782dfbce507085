"""The latest turns as they were told, read back from the save."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from sixrealms.narration.narrator import Line
from sixrealms.storage import marks
from sixrealms.storage.save import Save, Turn
from sixrealms.wording.text import harmless

_GAP = "   "  # between the parts of a verdict
_SIGNS = {"+ ": "plus", "++": "plus", "− ": "minus", "−−": "minus"}


@dataclass(frozen=True)
class Entry:
    turn: int
    typed: str  # empty for the opening
    lines: tuple[Line, ...]
    notes: tuple[str, ...]  # the player's own


def of(save: Save, count: int) -> tuple[Entry, ...]:
    notes = marks.notes(save)
    return tuple(
        Entry(x.number, harmless(x.line), tuple(_lines(x)), tuple(notes.get(x.number, ())))
        for x in reversed(save.last_turns(max(count, 0)))
    )


def _lines(turn: Turn) -> Iterator[Line]:
    """A save keeps one style for a whole line, or none if it is of the first format."""
    for style, text in zip_longest(turn.styles.split(), turn.text.split("\n"), fillvalue=""):
        shown = harmless(text).lstrip(" ")
        if not shown:
            yield Line(())
        elif style == "verdict":
            yield Line(_verdict(shown), len(text) - len(text.lstrip(" ")))
        else:
            yield Line.of(style or "story", harmless(text))


def _verdict(text: str) -> tuple[tuple[str, str], ...]:
    parts = enumerate(text.split(_GAP))
    return tuple((_SIGNS.get(x[:2], "dice"), f"{_GAP}{x}" if at else x) for at, x in parts)
