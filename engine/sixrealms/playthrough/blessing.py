"""`test --bless`: making a playthrough's expected text what the game now says."""

import re
import shutil
from pathlib import Path

from sixrealms.errors import GameError
from sixrealms.journal.export import expected
from sixrealms.scenario import files
from sixrealms.world.message import say


def rewrite(path: Path, stale: list[tuple[list[int], str]]) -> None:
    """Each entry has the numbers of one reply's text lines, and that reply."""
    text, encoding = files.read_as_saved(path)
    lines = [[line] for line in re.split(r"\r\n|\r|\n", text)]
    for numbers, reply in stale:
        for number in numbers:
            lines[number - 1] = expected(reply) if number == numbers[0] else []
    end = "\r\n" if "\r\n" in text else "\n"
    try:
        _replace(path.resolve(), end.join(x for each in lines for x in each).encode(encoding))
    except OSError as error:
        raise GameError(say("error.write", file=str(path), cause=error.strerror or "")) from None


def _replace(path: Path, content: bytes) -> None:
    """By way of a draft, so that a full disk leaves the file as it was."""
    path.open("ab").close()  # a read-only file is refused, though its folder would allow this
    draft = path.with_name(f"{path.name}.part")
    try:
        draft.write_bytes(content)
        shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
