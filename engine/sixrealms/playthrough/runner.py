"""Playing a script against the real game, and checking what it expects."""

import tempfile
from pathlib import Path

from sixrealms.errors import GameError
from sixrealms.game import Game, Reply
from sixrealms.language.words import fold
from sixrealms.narration.narrator import Line
from sixrealms.playthrough.script import Script, Step, load
from sixrealms.scenario import rule_language
from sixrealms.scenario.source import problem
from sixrealms.world.conditions import Scene
from sixrealms.world.message import Message, say


def run(path: Path) -> Message | None:
    """The first expectation that fails, if one does. A broken file raises GameError."""
    script = load(path)
    if not any(step.verb == "resume" for step in script.steps):
        return _Run(script, None).play()
    with tempfile.TemporaryDirectory() as folder:
        return _Run(script, Path(folder) / "playthrough.sqlite").play()


def _plain(text: str) -> str:
    """Case, spacing and the style of quotes and dashes don't matter."""
    return " ".join(fold(text).translate(str.maketrans("“”«»−–—", '""""---')).split())


class _Run:
    def __init__(self, script: Script, save: Path | None) -> None:
        self.script, self.save, self.answers = script, save, list(script.hero)
        self.typed = ""
        self._open()

    def _open(self) -> None:
        script = self.script
        self.game = Game(
            script.scenario,
            seed=script.seed,
            lang=script.lang,
            rules=script.rules,
            save=self.save,
            strict=script.strict,
            _ask=self._answer if script.hero else None,
        )
        self.reply: Reply = self.game.opening

    def _answer(self, question: list[Line]) -> str:
        if not self.answers:
            raise GameError(problem(self.script.hero[-1], "play.hero", question=question[-1].text))
        return self.answers.pop(0)

    def play(self) -> Message | None:
        try:
            for step in self.script.steps:
                if failure := self._take(step):
                    where = step.argument
                    shown = say("play.shown", line=self.typed, text=self.reply.text)
                    what = say("play.failed", failure=failure, shown=shown)
                    return say("error.at", file=where.file, line=where.line, what=what)
        finally:
            self.game.close()
        return None

    def _take(self, step: Step) -> Message | None:
        text, reply, table = str(step.argument), self.reply, self.game._campaign.table
        match step.verb:
            case "type":
                self.typed, self.reply = text, self.game.step(text)
                self.game._faces.clear()
            case "dice":
                self.game._faces += map(int, text.split())
            case "resume":
                self.game.close()
                self._open()
            case "text" if _plain(text) not in _plain(reply.text):
                return say("play.text", text=text)
            case "not" if _plain(text) in _plain(reply.text):
                return say("play.not", text=text)
            case "ended" if text != (reply.ended or "no"):
                return say("play.other", name="ended", wanted=text, found=reply.ended or "no")
            case "turn" if int(text) != reply.turn:
                return say("play.other", name="turn", wanted=text, found=reply.turn)
            case "state":
                condition = rule_language.condition(step.argument, table.content.names)
                if not condition.holds(Scene(table.world), {}):
                    return say("play.state", text=text)
        return None
