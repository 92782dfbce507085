"""Standard input and output, whatever the locale and whatever is sent."""

import io
import json
import os
import signal
import sys
from collections.abc import Iterator
from typing import Any

from sixrealms.errors import GameError
from sixrealms.world.message import say

_LONGEST_KEPT = 10_000  # of a line; well past what the reader refuses
# Legal inside JSON strings, but line ends to some readers.
_LINE_ENDS = {0x85: "\\u0085", 0x2028: "\\u2028", 0x2029: "\\u2029"}

_closed_by: list[int] = []  # the signal, once one has come


def use_utf8() -> None:
    sys.stdout = sys.stdout or io.StringIO()  # closed by the shell
    for stream, encoding in (
        (sys.stdin, "utf-8-sig"),
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


def leave_when_closed() -> None:
    """Closing the window ends the game by the usual way out, which leaves its save in one file."""
    names = ("SIGHUP", "SIGTERM", "SIGBREAK")  # each system has only some
    signals = [getattr(signal, name) for name in names if hasattr(signal, name)]

    def leave(number: int, _: object) -> None:
        for each in signals:  # a shell may send another, which mustn't cut the closing short
            signal.signal(each, signal.SIG_IGN)
        _closed_by.append(number)
        leave_if_closed()

    for each in signals:
        if signal.getsignal(each) is not signal.SIG_IGN:  # as it is under `nohup`
            signal.signal(each, leave)


def leave_if_closed() -> None:
    """The signal's exit can be lost on its way out: Python drops it inside a finaliser, and a
    library may turn it into another error. So ask before reading on, or reporting any error."""
    if _closed_by:
        sys.exit(128 + _closed_by[0])


def locale_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, names), None)
    if chosen is None:
        import locale

        chosen = locale.getlocale()[0] or ""  # Windows sets no variables
    return "ru" if chosen.lower().startswith("ru") else "en"


def interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def lines() -> Iterator[str]:
    leave_if_closed()
    while sys.stdin and (line := sys.stdin.readline(_LONGEST_KEPT)):
        rest = line
        while len(rest) == _LONGEST_KEPT and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_KEPT)
        yield line.rstrip("\r\n")
        leave_if_closed()


def write(text: str = "", end: str = "\n") -> None:
    try:
        sys.stdout.write(text + end)
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        silence()
        raise GameError(say("error.output", cause=error.strerror or "")) from None


def silence() -> None:
    """Or Python would report the output's failure again as it flushes on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def write_json(record: dict[str, Any]) -> None:
    write(json.dumps(record, ensure_ascii=False).translate(_LINE_ENDS))
