"""The seal that a game leaves on closing: one hash of all the world's rows, and of their digest.

Checking the digest means hashing each row apart, which takes most of a long campaign's start. A
seal that fits shows that the rows are those that were left. One that doesn't shows nothing, and
the digest is then checked as usual.
"""

import hashlib
import re
import sqlite3
from collections.abc import Iterator

from sixrealms.storage.schema import PLAIN_TRAIT

_ROW, _COLUMN = "\x1e", "\x1f"
_TRAITS = (
    "SELECT owner, group_concat(name || char(31) || value, char(30))"
    " FROM state WHERE section = 'trait' GROUP BY owner"
)
_OTHERS = "SELECT section, owner, name, value FROM state WHERE section < 'trait'"
_STRAYS = "SELECT 1 FROM state WHERE section > 'trait'"
_UNTIL = re.compile(r",[tf](?<=\d,.)")  # a number before a trait's last field


class Bulk:
    """A save's rows, read as quickly as they can be. Each thing's traits stay as one text."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.others: list[tuple[str, str, str, str]] = db.execute(_OTHERS).fetchall()
        self.traits = Traits(db.execute(_TRAITS))
        self._strays = bool(db.execute(_STRAYS).fetchone())

    def seal(self, digest: str) -> str:
        hashed = hashlib.sha256(f"{digest} {self._strays}".encode())
        for rows in (self.others, self.traits.items()):
            hashed.update(_ROW.join(map(_COLUMN.join, rows)).encode())
        return hashed.hexdigest()


class Traits(dict[str, str]):
    def of(self, owner: str) -> Iterator[tuple[str, str]]:
        """Each with its name."""
        for row in filter(None, self.get(owner, "").split(_ROW)):
            name, _, text = row.partition(_COLUMN)
            yield name, text or PLAIN_TRAIT

    def lapsing(self) -> list[str]:
        """All who have a trait that will lapse, and perhaps a few more."""
        return [owner for owner, text in self.items() if _UNTIL.search(text)]


def seal_for(db: sqlite3.Connection, digest: str) -> str:
    """Empty if a name has one of the separators in it."""
    bulk = Bulk(db)
    (count,) = db.execute("SELECT count(*) FROM state WHERE section = 'trait'").fetchone()
    joined = _ROW.join(["", *bulk.traits.values()])
    return bulk.seal(digest) if joined.count(_ROW) == count == joined.count(_COLUMN) else ""
