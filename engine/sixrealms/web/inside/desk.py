"""What the page asks of a game, as plain data. It uses only the public API."""

import shutil
from dataclasses import asdict
from pathlib import Path
from typing import Any

from sixrealms import Creation, Game, GameError, Line

Data = dict[str, Any]


def _lines(lines: tuple[Line, ...]) -> list[Data]:
    return [asdict(line) for line in lines]


class Desk:
    """Has one game open at a time. If another can't be opened, that one stays."""

    def __init__(self) -> None:
        self._game: Game | None = None
        self._lang, self._saved = "en", b""
        self._wished = self._rules = ""  # of the game whose hero is being made

    def serve(self, method: str, arguments: Data) -> Data:
        self._lang = arguments.get("lang", self._lang)
        try:
            return {"result": getattr(self, method)(**arguments)}
        except GameError as error:
            return {"refused": error.explain(self._lang)}
        except Exception as error:
            line = arguments["line"] if method == "step" else None
            report = None if line is None else self.game.bug_report(line, error)
            return {"bug": type(error).__name__, "detail": str(error), "report": report}

    @property
    def game(self) -> Game:
        assert self._game
        return self._game

    def unsaved(self) -> bytes | None:
        """The save, unless it is as it was when it was last given."""
        before, self._saved = self._saved, self.game.snapshot()
        return None if before == self._saved else self._saved

    def create(self, scenario: str, seed: str, answers: list[str], **settings: Any) -> Data:
        """Takes all the answers so far, since a dialogue that was cut short can't go on."""
        creation = Creation(scenario, seed=int(seed), **settings)
        for answer in answers:
            if creation.question:
                creation.answer(answer)
        if creation.question:
            self._wished, self._rules = scenario, settings["rules"]
            return {"question": _lines(creation.question)}
        return self._take(creation.game, [])

    def resume(self, path: str, lang: str, own_dice: bool) -> Data:
        """The file is alone in its folder, which goes when the game does."""
        try:
            if not Path(path).stat().st_size:
                Path(path).write_text("?")  # an empty file would be taken for a new campaign's
            game = Game(save=path, lang=lang, own_dice=own_dice)
        except GameError as error:
            return {"unfit": error.explain(lang).replace(path, Path(path).name)}
        try:
            return self._take(game, [asdict(entry) for entry in game.transcript()])
        except BaseException:
            game.close()
            raise

    def _take(self, game: Game, transcript: list[Data]) -> Data:
        opened = {
            "reply": asdict(game.opening),
            "view": asdict(game.view()),
            "history": game.history(),
            "transcript": transcript,
        }
        if self._game:
            self._game.close()
            if self._game.path:
                shutil.rmtree(self._game.path.parent)
        self._game, self._saved, self._wished = game, b"", ""
        return opened

    def step(self, line: str) -> Data:
        return asdict(self.game.step(line))

    def view(self) -> Data:
        return asdict(self.game.view())

    def foresee(self, text: str) -> Data:
        return {
            "preview": asdict(self.game.preview(text)),
            "completions": [asdict(each) for each in self.game.complete(text)],
        }

    def warm(self, text: str) -> None:
        """The first line that is read builds the parser, which all games share."""
        if self._wished:
            Game(self._wished, lang=self._lang, rules=self._rules).preview(text)
        else:
            self.game.preview(text)

    def transcript(self) -> list[Data]:
        return [asdict(entry) for entry in self.game.transcript()]

    def journal(self) -> str:
        return self.game.journal("html")
