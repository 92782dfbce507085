"""The seal that a game leaves on closing: one hash of all the world's rows, and of their digest.

Checking the digest means hashing each row apart, which takes most of a long campaign's start. A
seal that fits shows that the rows are those that were left. One that doesn't shows nothing, and
the digest is then checked as usual.
"""

import hashlib
import re
import sqlite3
from collections.abc import Iterator
from itertools import chain, islice

from sixrealms.storage.schema import PLAIN_TRAIT

_ROW, _COLUMN = "\x1e", "\x1f"
_TRAITS = (
    "SELECT owner, group_concat(name || char(31) || value, char(30))"
    " FROM state WHERE section = 'trait' GROUP BY owner"
)
_OTHERS = "SELECT section, owner, name, value FROM state WHERE section < 'trait'"
_STRAYS = "SELECT 1 FROM state WHERE section > 'trait'"
_UNSPLITTABLE = "SELECT 1 FROM state WHERE instr(name, char(30)) OR instr(name, char(31))"
_AT_ONCE = 500  # rows
_UNTIL = re.compile(r",[tf](?<=\d,.)")  # a number before a trait's last field


class Bulk:
    """A save's rows, read as quickly as they can be. Each thing's traits stay as one text."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.others: list[tuple[str, str, str, str]] = db.execute(_OTHERS).fetchall()
        self.traits = Traits(db.execute(_TRAITS))
        self._strays = bool(db.execute(_STRAYS).fetchone())

    def seal(self, digest: str) -> str:
        return "" if self._strays else _seal(digest, chain(self.others, self.traits.items()))


class Traits(dict[str, str]):
    def of(self, owner: str) -> Iterator[tuple[str, str]]:
        """Each with its name."""
        for row in filter(None, self.get(owner, "").split(_ROW)):
            name, _, text = row.partition(_COLUMN)
            yield name, text or PLAIN_TRAIT

    def lapsing(self) -> list[str]:
        """All who have a trait that will lapse, and perhaps a few more."""
        return [owner for owner, text in self.items() if _UNTIL.search(text)]


def _seal(heading: str, rows: Iterator[tuple[str, ...]]) -> str:
    hashed = hashlib.sha256(heading.encode())
    while some := list(islice(rows, _AT_ONCE)):
        hashed.update(_ROW.join(map(_COLUMN.join, some)).encode())
    return hashed.hexdigest()


def seal_for(db: sqlite3.Connection, digest: str) -> str:
    """Empty if the rows couldn't be read in bulk. Few of them are in memory at a time."""
    if db.execute(_STRAYS).fetchone() or db.execute(_UNSPLITTABLE).fetchone():
        return ""
    return _seal(digest, chain(db.execute(_OTHERS), db.execute(_TRAITS)))
