"""Keeping play going when a turn fails. `Game.step` raises, so tests and bots still see it."""

from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from sixrealms import Game, Reply
from sixrealms.errors import GameError
from sixrealms.narration.narrator import Line, text_of
from sixrealms.narration.voice import Voice
from sixrealms.storage.file import claim
from sixrealms.terminal import streams
from sixrealms.world.message import Message, say


class Net:
    def __init__(self, game: Game, saves: Path, patient: bool) -> None:
        """A `patient` player can make room on the disk and try again; a script can't."""
        self.game, self.folder, self.patient = game, saves / "reports", patient
        self.bugs, self._last = 0, game.opening

    def step(self, line: str) -> Reply:
        try:
            self._last = self.game.step(line)
        except Exception as error:
            streams.leave_if_closed()
            if not isinstance(error, GameError):
                return self._bug(line, error)
            if not self.patient:
                raise
            return self._notice([], *error.problems, say("mishap.unsaved"))
        return self._last

    def _bug(self, line: str, error: Exception) -> Reply:
        self.bugs += 1
        report = self._report(line, error)
        told = say("mishap.report", file=report) if report else say("mishap.no-report")
        cause = say("mishap.bug", cause=type(error).__name__)
        return self._notice([{"type": "bug", "report": report}], cause, told)

    def _notice(self, events: list[dict[str, Any]], *messages: Message) -> Reply:
        """A line that failed has changed nothing, so things stand as the last reply had them."""
        voice, last = Voice(self.game.lang), self._last
        lines = tuple(Line.of("notice", voice.render(message)) for message in messages)
        return Reply(text_of(lines), last.turn, last.state, last.ended, events, lines)

    def _report(self, line: str, error: Exception) -> str | None:
        stamp = f"bug-{datetime.now():%Y-%m-%d}"
        try:
            text = self.game.bug_report(line, error)
            path = next(filter(claim, (self.folder / f"{stamp}-{n}.play" for n in count(1))))
            path.write_text(text, "utf-8", errors="replace")
        except (GameError, OSError):
            return None
        return str(path)
