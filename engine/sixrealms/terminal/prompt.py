"""The full screen: history, completion, colour, a status line, and the verdict as you type."""

import os
import re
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

from sixrealms.language.words import fold, tidy
from sixrealms.narration.narrator import Line
from sixrealms.session.game import Game
from sixrealms.terminal import glance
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
    def __init__(self, forecasts: Forecasts) -> None:
        self.forecasts = forecasts

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        before = document.text_before_cursor
        typed = re.split(r"[^\w-]", before)[-1]
        with self.forecasts.world_in_use:
            words = glance.completions(self.forecasts.campaign, first=before.strip() == typed)
        return (Completion(x, -len(typed)) for x in words if fold(x).startswith(fold(typed)))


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
        if not game:
            return self._questions.prompt("> ")
        self._session = session = self._session or self._session_for(game)
        status = glance.status(game._campaign)
        forecasts = Forecasts(game._campaign, session.app.invalidate)

        def toolbar() -> FormattedText:
            forecasts.want(session.default_buffer.text.partition("\n")[0])
            rows = [row for line in forecasts.lines for row in wrap(line, width())]
            return _formatted([*rows, [("status", f" {status} "[: width()])]])

        with closing(forecasts):
            return session.prompt("> ", bottom_toolbar=toolbar, completer=_InSight(forecasts))

    def _session_for(self, game: Game) -> PromptSession[str]:
        earlier = [
            turn.line for turn in reversed(game._campaign.save.last_turns(_HISTORY)) if turn.line
        ]
        return PromptSession(
            history=InMemoryHistory(earlier),
            style=_STYLE,
            color_depth=self._depth,
            complete_while_typing=False,
            complete_style=CompleteStyle.READLINE_LIKE,
        )
