"""Standard input and output, whatever the locale and whatever is sent."""

import io
import json
import os
import sys
from collections.abc import Iterator
from typing import Any

# Legal inside JSON strings, but line ends to some readers.
_LINE_ENDS = {0x85: "\\u0085", 0x2028: "\\u2028", 0x2029: "\\u2029"}


def use_utf8() -> None:
    for stream, encoding in (
        (sys.stdin, "utf-8-sig"),
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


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
    while sys.stdin and (line := sys.stdin.readline()):
        yield line.rstrip("\r\n")


def write(text: str = "", end: str = "\n") -> None:
    sys.stdout.write(text + end)
    sys.stdout.flush()


def write_json(record: dict[str, Any]) -> None:
    write(json.dumps(record, ensure_ascii=False).translate(_LINE_ENDS))
