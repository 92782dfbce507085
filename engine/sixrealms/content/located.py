"""Text that remembers its file and line, and the problems that point at it."""

import difflib
from collections.abc import Iterable
from typing import Self

from sixrealms.world.message import Argument, Message, say

_FEW = 45  # choices that are worth listing


class Located(str):
    """Text that knows where it was written."""

    __slots__ = ("column", "file", "line")

    file: str
    line: int
    column: int

    def at(self, file: str, line: int, column: int = 1) -> Self:
        self.file, self.line, self.column = file, line, column
        return self


def problem(where: object, key: str, /, **args: Argument) -> Message:
    what = say(f"error.{key}", **args)
    if isinstance(where, Located):
        return say("error.at", file=where.file, line=where.line, column=where.column, what=what)
    return what


def unknown(name: str, sort: str, known: Iterable[str], where: object = None) -> Message:
    """`sort` is what the name should have been: a thing, a trait, a key."""
    args: dict[str, Argument] = {"name": str(name), "sort": say(f"sort.{sort}")}
    options = sorted(known)
    few = 0 < len(options) <= _FEW
    if close := difflib.get_close_matches(name.lower(), options, 1, 0.75 if few else 0.6):
        return problem(where or name, "unknown.close", close=close[0], **args)
    if few:
        return problem(where or name, "unknown.among", choices=", ".join(options), **args)
    return problem(where or name, "unknown", **args)


def twice(name: str, earlier: Iterable[str]) -> Message:
    first = next(other for other in earlier if other == name)
    where = f"{first.file}:{first.line}" if isinstance(first, Located) else ""
    return problem(name, "twice", name=str(name), first=where)
