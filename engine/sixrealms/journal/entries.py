"""A saved turn as passages: what was typed, told, judged and noted."""

from collections.abc import Iterator
from itertools import zip_longest

from sixrealms.storage import marks
from sixrealms.storage.save import Save
from sixrealms.structs import dataclass
from sixrealms.wording.text import harmless


@dataclass(frozen=True, slots=True)
class Passage:
    turn: int
    style: str  # typed, note, verdict, or the style that it was shown in
    text: str


def passages(save: Save) -> Iterator[Passage]:
    notes = marks.notes(save)
    for turn in save.story():
        told = zip_longest(turn.styles.split(), turn.text.split("\n"), fillvalue="")
        noted = (("note", text) for text in notes.get(turn.number, ()))
        typed = f"{turn.meant} ({turn.line})" if turn.meant else turn.line
        for style, text in (("typed", typed), *told, *noted):
            if text.strip():
                yield Passage(turn.number, style, harmless(text).strip())
