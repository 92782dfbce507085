"""What can go wrong with a save's file, in the player's terms."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sixrealms.errors import GameError
from sixrealms.world.message import say

DAMAGED, BUSY, NEWER = "error.save.foreign", "error.save.busy", "error.save.newer"
_CAUSES = {
    BUSY: ("SQLITE_BUSY", "SQLITE_LOCKED"),
    DAMAGED: ("SQLITE_NOTADB", "SQLITE_CORRUPT"),
    "error.save.full": ("SQLITE_FULL", "ENOSPC", "EDQUOT", "EFBIG"),
    "error.save.unwritten": ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC"),
    "error.save.locked": ("SQLITE_READONLY", "SQLITE_PERM", "EACCES", "EPERM", "EROFS"),
}


def damaged(path: Path | None) -> GameError:
    return GameError(say(DAMAGED, file=str(path)))


def writable(path: Path) -> bool:
    return os.access(path.parent, os.W_OK) and (not path.exists() or os.access(path, os.W_OK))


@contextmanager
def plainly(path: Path | None) -> Iterator[None]:
    """Turns what SQLite or the system reports into a message for the player."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        if isinstance(error, OSError):
            name, cause = errno.errorcode.get(error.errno or 0, ""), error.strerror or ""
        else:
            name, cause = getattr(error, "sqlite_errorname", ""), str(error)
        if name.startswith("SQLITE_CANTOPEN") and path and not writable(path):
            name = "EACCES"
        key = next((key for key, names in _CAUSES.items() if name.startswith(names)), "error.save")
        raise GameError(say(key, file=str(path), cause=cause)) from None
