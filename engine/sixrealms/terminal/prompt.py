"""The full screen: history, completion, colour, a status line, and the verdict as you type."""

import os
import re
from collections.abc import Iterator, Sequence

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style

from sixrealms.game import Game
from sixrealms.language.words import fold
from sixrealms.narration.narrator import Line
from sixrealms.terminal import glance
from sixrealms.terminal.screen import PlainScreen, Spans, width, wrap

_STYLE = Style.from_dict(
    {
        "title": "bold",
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
        before = document.text_before_cursor
        typed = re.split(r"[^\w-]", before)[-1]
        for word in glance.completions(
            self.game._campaign, first=not before[: -len(typed) or None].strip()
        ):
            if fold(word).startswith(fold(typed)):
                yield Completion(word, -len(typed))


class FullScreen(PlainScreen):
    def __init__(self) -> None:
        self._depth = ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None
        self._questions: PromptSession[str] = PromptSession(color_depth=self._depth)
        self._session: PromptSession[str] | None = None

    def show(self, lines: Sequence[Line]) -> None:
        rows = [row for line in lines for row in wrap(line, width())]
        print_formatted_text(_formatted(rows), style=_STYLE, color_depth=self._depth)

    def read(self, game: Game | None = None) -> str:
        self.show([])
        if not game:
            return self._questions.prompt("> ")
        self._session = session = self._session or self._session_for(game)
        status, previews = glance.status(game._campaign), dict[str, list[Line]]()

        def toolbar() -> FormattedText:
            text = session.default_buffer.text
            if text not in previews:
                previews[text] = glance.forecast(game._campaign, text)
            rows = [row for line in previews[text] for row in wrap(line, width())]
            return _formatted([*rows, [("status", f" {status} "[: width()])]])

        return session.prompt("> ", bottom_toolbar=toolbar, completer=_InSight(game))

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
