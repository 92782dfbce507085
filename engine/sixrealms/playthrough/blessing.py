"""`test --bless`: making a playthrough's expected text what the game now says."""

import codecs
from pathlib import Path

from sixrealms.errors import GameError
from sixrealms.playthrough.export import expected
from sixrealms.scenario import files
from sixrealms.world.message import say


def rewrite(path: Path, stale: list[tuple[list[int], str]]) -> None:
    """Each entry has the numbers of one reply's text lines, and that reply."""
    lines = [[line] for line in files.read_text(path).split("\n")]
    for numbers, reply in stale:
        for number in numbers:
            lines[number - 1] = expected(reply) if number == numbers[0] else []
    try:
        raw = path.read_bytes()
        wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        encoding = "utf-16" if wide else "utf-8-sig" if raw.startswith(codecs.BOM_UTF8) else "utf-8"
        end = "\r\n" if "\r\n" in raw.decode(encoding) else "\n"
        path.write_bytes(end.join(line for each in lines for line in each).encode(encoding))
    except OSError as error:
        raise GameError(say("error.write", file=str(path), cause=error.strerror or "")) from None
