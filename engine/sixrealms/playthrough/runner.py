"""Playing a script against the real game, and checking what it expects."""

import difflib
import json
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import Any

from sixrealms import Creation, Game, Line, Reply
from sixrealms.content.located import problem
from sixrealms.errors import GameError
from sixrealms.language.words import fold
from sixrealms.playthrough import blessing
from sixrealms.playthrough.script import Script, Step, load
from sixrealms.world.message import Message, say


def run(path: Path) -> Message | None:
    """The first expectation that fails, if one does. A broken file raises GameError."""
    with _running(path) as game:
        return next(game.failures(), None)


def bless(path: Path) -> bool:
    """Rewrites the text that no longer matches, and nothing else. Returns whether there was any."""
    with _running(path) as game:
        list(game.failures())
    if stale := [(lines, text) for lines, text, failed in game.replies if failed]:
        blessing.rewrite(path, stale)
    return bool(stale)


@contextmanager
def _running(path: Path) -> Iterator["_Run"]:
    script = load(path)
    with tempfile.TemporaryDirectory() as folder:
        resumes = any(step.verb == "resume" for step in script.steps)
        game = _Run(script, Path(folder) / "playthrough.sqlite" if resumes else None)
        try:
            yield game
        finally:
            game.game.close()


def _plain(text: str) -> str:
    """Case, spacing and the style of quotes and dashes don't matter."""
    return " ".join(fold(text).translate(str.maketrans("“”«»−–—", '""""---')).split())


def _has_factor(reply: Reply, wanted: str) -> bool:
    weight, _, words = _plain(wanted).partition(" ")
    factors = (factor for event in reply.events for factor in event.get("factors", ()))
    return any(x["weight"] == int(weight) and words in _plain(x["reason"]) for x in factors)


def _has_event(reply: Reply, wanted: str) -> bool:
    """`rolled success=true by=hero`"""
    type, *pairs = wanted.split() or [""]
    fields = [("type", type), *(pair.partition("=")[::2] for pair in pairs)]
    return any(
        all(
            name in event and value in (event[name], json.dumps(event[name]))
            for name, value in fields
        )
        for event in reply.events
    )


def _difference(wanted: str, text: str) -> list[str]:
    """Against the reply's most similar line or sentence."""
    pieces = [x.strip() for line in text.splitlines() for x in (line, *line.split(". "))]
    close = difflib.get_close_matches(wanted, pieces, 1, 0.4)
    return [line.rstrip("\n") for line in difflib.ndiff([wanted], close)]


class _Run:
    def __init__(self, script: Script, save: Path | None) -> None:
        self.script, self.save, self.answers = script, save, list(script.hero)
        self.typed, self.loaded = "", None
        for step in takewhile(lambda step: step.verb != "type", script.steps):
            self.loaded = int(step.argument) if step.verb == "all-dice" else self.loaded
        # For each reply: the lines that expect text of it, its text, and those that failed.
        self.replies: list[tuple[list[int], str, list[str]]] = []
        self._open()

    def _open(self) -> None:
        script = self.script
        settings: dict[str, Any] = {
            "seed": script.seed,
            "lang": script.lang,
            "rules": script.rules,
            "save": self.save,
            "strict": script.strict,
            "own_dice": script.own_dice,
            "dev": script.dev,
            "all_dice": self.loaded,
        }
        if script.hero:
            creation = Creation(script.scenario, **settings)
            while creation.question:
                creation.answer(self._answer(creation.question))
            self.game = creation.game
        else:
            self.game = Game(script.scenario, **settings)
        self._heard(self.game.opening)

    def _heard(self, reply: Reply) -> None:
        self.reply = reply
        self.replies.append(([], reply.text, []))

    def _answer(self, question: Sequence[Line]) -> str:
        if not self.answers:
            raise GameError(problem(self.script.hero[-1], "play.hero", question=question[-1].text))
        return self.answers.pop(0)

    def failures(self) -> Iterator[Message]:
        for step in self.script.steps:
            if failure := self._take(step):
                where, text = step.argument, self.reply.text
                more = _difference(where, text) if step.verb == "text" else []
                judged = any(event["type"] == "judged" for event in self.reply.events)
                more += [line.text for line in self.game.why()] if judged else []
                shown = say(
                    "play.shown", line=self.typed, text="\n".join([text, *[""] * bool(more), *more])
                )
                what = say("play.failed", failure=failure, shown=shown)
                yield say("error.at", file=where.file, line=where.line, what=what)

    def _take(self, step: Step) -> Message | None:
        text, game = str(step.argument), self.game
        match step.verb:
            case "type":
                self.typed = text
                self._heard(game.step(text))
                if not self.script.dev:  # `/dice` last until they are used
                    game.force_dice()
            case "dice":
                game.force_dice(*game.forced_dice, *map(int, text.split()))
            case "all-dice":
                self.loaded = int(text)
                game.force_all_dice(self.loaded)
            case "resume":
                game.close()
                self._open()
            case _:
                return self._unmet(step)
        return None

    def _unmet(self, step: Step) -> Message | None:
        text, reply = str(step.argument), self.reply
        match step.verb:
            case "text":
                self.replies[-1][0].append(step.argument.line)
                if _plain(text) not in _plain(reply.text):
                    self.replies[-1][2].append(text)
                    return say("play.text", text=text)
            case "factor" if not _has_factor(reply, text):
                return say("play.factor", text=text)
            case "event" if not _has_event(reply, text):
                types = tuple(dict.fromkeys(event["type"] for event in reply.events))
                return say("play.event", text=text, types=types or "—")
            case "not" if _plain(text) in _plain(reply.text):
                return say("play.not", text=text)
            case "ended" if text != (reply.ended or "no"):
                return say("play.other", name="ended", wanted=text, found=reply.ended or "no")
            case "turn" if int(text) != reply.turn:
                return say("play.other", name="turn", wanted=text, found=reply.turn)
            case "state" if not self.game.holds(step.argument):
                return say("play.state", text=text)
        return None
