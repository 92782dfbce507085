"""Keeping play going when a turn fails. `Game.step` raises, so tests and bots still see it."""

from datetime import datetime
from itertools import count
from pathlib import Path

from sixrealms.errors import GameError
from sixrealms.language.words import tidy
from sixrealms.narration.narrator import Line
from sixrealms.narration.voice import Voice
from sixrealms.playthrough import export
from sixrealms.session.game import Game, Reply
from sixrealms.storage.file import claim
from sixrealms.world.message import Message, say


class Net:
    def __init__(self, game: Game, saves: Path, patient: bool) -> None:
        """A `patient` player can make room on the disk and try again; a script can't."""
        self.game, self.folder, self.patient = game, saves / "reports", patient
        self.bugs = 0

    def step(self, line: str) -> Reply:
        try:
            return self.game.step(line)
        except GameError as error:
            if not self.patient:
                raise
            return self.game._reply(self._lines(*error.problems, say("mishap.unsaved")), [])
        except Exception as error:
            self.bugs += 1
            report = self._report(line, error)
            told = say("mishap.report", file=report) if report else say("mishap.no-report")
            lines = self._lines(say("mishap.bug", cause=type(error).__name__), told)
            return self.game._reply(lines, [{"type": "bug", "report": report}])

    def _lines(self, *messages: Message) -> list[Line]:
        voice = Voice(self.game._campaign.narrator.voice.lang)
        return [Line.of("notice", voice.render(message)) for message in messages]

    def _report(self, line: str, error: Exception) -> str | None:
        stamp = f"bug-{datetime.now():%Y-%m-%d}"
        try:
            text = export.report(self.game._campaign.save, tidy(line), error)
            path = next(filter(claim, (self.folder / f"{stamp}-{n}.play" for n in count(1))))
            path.write_text(text, "utf-8", errors="replace")
        except (GameError, OSError):
            return None
        return str(path)
