"""Wrapping, and the plain screen: lines in, lines out, nothing redrawn."""

import re
import shutil
import sys
from collections.abc import Sequence

from sixrealms import Game
from sixrealms.language.words import tidy
from sixrealms.narration.narrator import Line
from sixrealms.narration.voice import Voice
from sixrealms.terminal import streams
from sixrealms.terminal.spoken import spoken

Spans = list[tuple[str, str]]
_WIDEST = 100  # longer lines are hard to read


def width() -> int:
    return max(min(shutil.get_terminal_size().columns - 1, _WIDEST), 20)


def wrap(line: Line, columns: int) -> list[Spans]:
    """Break between words; a factor stays whole on one row if it can."""
    if line.spans and line.spans[0][0] == "art":  # a picture is squeezed rather than folded
        return [[("art", line.text if len(line.text) <= columns else line.text[::2])]]
    rows: list[Spans] = [[("", " " * line.indent)]]
    used = line.indent
    for style, text in line.spans:
        whole = text.startswith("   ") and line.indent + len(text.strip()) <= columns
        longest = columns - line.indent  # a path, say, is cut rather than left to overflow
        for word in [text] if whole else re.findall(rf" *[^ ]{{1,{longest}}}(?: +$)?", text):
            if used + len(word) > columns and used > line.indent:
                rows.append([("", " " * line.indent)])
                used, word = line.indent, word.lstrip()
            rows[-1].append((style, word))
            used += len(word)
    return rows


class PlainScreen:
    def __init__(self, voice: Voice | None = None) -> None:
        """With a `voice`, signs are put into words for a screen reader."""
        self._input, self._voice = streams.lines(), voice

    def show(self, lines: Sequence[Line]) -> None:
        for line in (each for each in lines if not each.drawn):
            line = spoken(line, self._voice) if self._voice else line
            rows = wrap(line, width()) if sys.stdout.isatty() else [[("", line.text)]]
            for row in rows:
                streams.write("".join(text for _, text in row))

    def read(self, game: Game | None = None) -> str:
        """Raises EOFError at the end of input."""
        if streams.interactive():
            streams.write("\n> ", end="")
        line = next(self._input, None)
        if line is None:
            raise EOFError
        if not streams.interactive():
            streams.write(f"\n> {tidy(line)}")
        return line

    def ask(self, lines: Sequence[Line]) -> str:
        self.show(lines)
        return self.read()
