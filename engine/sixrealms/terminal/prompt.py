"""The full screen: history, completion, colour, a status line, and the verdict as you type."""

import os
from asyncio import get_running_loop
from collections.abc import Iterator, Sequence
from contextlib import closing

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style

from sixrealms import Game
from sixrealms.language.words import tidy
from sixrealms.narration.narrator import Line
from sixrealms.terminal import streams
from sixrealms.terminal.forecasts import Forecasts
from sixrealms.terminal.screen import PlainScreen, Spans, width, wrap

_STYLE = Style.from_dict(
    {
        "title": "bold",
        "chapter": "bold",
        "act": "bold",
        "dice": "ansicyan",
        "plus": "ansigreen",
        "minus": "ansired",
        "danger": "ansired",
        "notice": "ansiyellow",
        "question": "ansiyellow",
        "hint": "italic ansicyan",
        "aside": "ansibrightblack",
        "bottom-toolbar": "noreverse",
        "status": "reverse",
    }
)
_HISTORY = 200


def _formatted(rows: Sequence[Spans]) -> FormattedText:
    spans = [span for row in rows for span in [*row, ("", "\n")]][:-1]
    return FormattedText([(f"class:{style}" if style else "", text) for style, text in spans])


class _InSight(Completer):
    def __init__(self, game: Game) -> None:
        self.game = game

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        return (Completion(x.word, x.start - len(typed)) for x in self.game.complete(typed))


class FullScreen(PlainScreen):
    def __init__(self) -> None:
        self._depth = ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None
        self._questions: PromptSession[str] = PromptSession(color_depth=self._depth)
        self._session: PromptSession[str] | None = None
        self._pasted: list[str] = []  # lines that are still to be played

    def show(self, lines: Sequence[Line]) -> None:
        rows = [row for line in lines for row in wrap(line, width())]
        print_formatted_text(_formatted(rows), style=_STYLE, color_depth=self._depth)

    def read(self, game: Game | None = None) -> str:
        self.show([])
        if self._pasted:
            self.show([Line.of("", f"> {tidy(self._pasted[0])}")])
        else:
            self._pasted = [x for x in self._typed(game).splitlines() if x.strip()] or [""]
        return self._pasted.pop(0)

    def _typed(self, game: Game | None) -> str:
        streams.leave_if_closed()
        if not game:
            return self._questions.prompt("> ")
        first, status = not self._session, " · ".join(game.glance().status)
        self._session = session = self._session or self._session_for(game)
        forecasts = Forecasts(game, session.app.invalidate)

        def warm_up() -> None:
            """Only once the prompt is drawn, which it would otherwise hold up."""
            if first:
                get_running_loop().call_soon(forecasts.warm_up)

        def toolbar() -> FormattedText:
            forecasts.want(session.default_buffer.text.partition("\n")[0])
            rows = [row for line in forecasts.lines for row in wrap(line, width())]
            return _formatted([*rows, [("status", f" {status} "[: width()])]])

        with closing(forecasts):
            return session.prompt(
                "> ", bottom_toolbar=toolbar, completer=_InSight(game), pre_run=warm_up
            )

    def _session_for(self, game: Game) -> PromptSession[str]:
        return PromptSession(
            history=InMemoryHistory(game.history(_HISTORY)),
            style=_STYLE,
            color_depth=self._depth,
            complete_while_typing=False,
            complete_style=CompleteStyle.READLINE_LIKE,
        )
