"""A save as a file: opening it safely, holding it, copying it and bringing it up to date."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Self

from sqlite_utils import Database

from sixrealms.errors import GameError
from sixrealms.storage import schema
from sixrealms.world.message import say

_PATIENCE = 0.5  # seconds; another game may be glancing at the file to list it
_PAGE = 4096
_CAUSES = {
    "busy": ("SQLITE_BUSY", "SQLITE_LOCKED"),
    "foreign": ("SQLITE_NOTADB", "SQLITE_CORRUPT"),
    "full": ("SQLITE_FULL", "ENOSPC", "EDQUOT", "EFBIG"),
    "unwritten": ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC"),
    "locked": ("SQLITE_READONLY", "SQLITE_PERM", "EACCES", "EPERM", "EROFS"),
}


def damaged(path: Path | None) -> GameError:
    return GameError(say("error.save.foreign", file=str(path)))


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
        known = (key for key, names in _CAUSES.items() if name.startswith(names))
        key = next((f"error.save.{key}" for key in known), "error.save")
        raise GameError(say(key, file=str(path), cause=cause)) from None


def writable(path: Path) -> bool:
    return os.access(path.parent, os.W_OK) and (not path.exists() or os.access(path, os.W_OK))


def log_of(path: Path) -> Path:
    """Where SQLite keeps the latest turns while a game is open, and after one is killed."""
    return path.with_name(f"{path.name}-wal")


def claim(path: Path) -> bool:
    """Makes an empty file unless there is one, in one step, since games may start together."""
    with plainly(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            log_of(path).unlink(missing_ok=True)  # left by a save that was removed by hand
            return True
    return False


class SaveFile:
    def __init__(self, path: Path | None, *, reading: bool = False) -> None:
        """With no path, it is kept in memory. One opened for `reading` may be read-only."""
        self.path = path
        self.backup: Path | None = None  # if a migration has just made one
        with plainly(path):
            self.db = Database(self._connect(reading), execute_plugins=False)
        try:
            with plainly(path):
                self._check()
                if not reading:
                    self.hold()
        except BaseException:
            self.close()
            raise

    def _connect(self, reading: bool) -> sqlite3.Connection:
        path, address = self.path, ":memory:"
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            address, settled = path.absolute().as_uri(), not log_of(path).exists()
            # SQLite takes a one-byte file for an empty one, and pads a last page that is cut.
            if settled and path.is_file() and path.stat().st_size % _PAGE:
                raise damaged(path)
            if not writable(path):
                if not (reading and settled):
                    raise PermissionError(errno.EACCES, "")
                address += "?immutable=1"
        return sqlite3.connect(address, timeout=_PATIENCE, isolation_level=None, uri=True)

    def _check(self) -> None:
        # Held until the game closes, so that two games can't overwrite each other.
        self.db.execute("PRAGMA locking_mode = EXCLUSIVE")
        owner, self.version = self._pragma("application_id"), self._pragma("user_version")
        self.blank = not (owner or self.version or self.db.table_names())
        if not self.blank and owner != schema.APPLICATION_ID:
            raise damaged(self.path)
        if self.version > schema.FORMAT_VERSION:
            newer = {"version": self.version, "known": schema.FORMAT_VERSION}
            raise GameError(say("error.save.newer", file=str(self.path), **newer))

    def hold(self) -> None:
        if self.blank:
            self.db.execute(f"PRAGMA page_size = {_PAGE}")
        self.db.execute("PRAGMA journal_mode = WAL")
        self.db.execute("PRAGMA synchronous = FULL")
        self.db.execute("BEGIN EXCLUSIVE")
        self.db.execute("COMMIT")

    def _pragma(self, name: str) -> int:
        return int(self.db.execute(f"PRAGMA {name}").fetchone()[0])

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """One inside another is part of it."""
        connection = self.db.conn
        if connection.in_transaction:
            yield
            return
        with plainly(self.path):
            connection.execute("BEGIN")
            try:
                yield
                connection.execute("COMMIT")
            finally:
                connection.rollback()  # a full disk may already have ended it

    def upgrade(self) -> None:
        """Brings an older format up to date, wholly or not at all, after making a backup."""
        if self.blank or not self.path or self.version == schema.FORMAT_VERSION:
            return
        stem, folder = f"{self.path.stem}-format-{self.version}", self.path.parent / "backups"
        names = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        self.backup = next(filter(claim, (folder / f"{x}{self.path.suffix}" for x in names)))
        self.copy_to(self.backup)
        with self.transaction():
            schema.migrations.apply(self.db)
        self.version = schema.FORMAT_VERSION

    def copy_to(self, claimed: Path) -> None:
        """The copy takes its name only when it is whole and on the disk."""
        draft = claimed.with_name(f"{claimed.name}.part")
        with plainly(claimed):
            try:
                draft.unlink(missing_ok=True)
                self.db.execute("VACUUM INTO ?", [draft.absolute().as_uri()])
                with draft.open("rb+") as written:
                    os.fsync(written.fileno())
                draft.replace(claimed)
            except BaseException:
                draft.unlink(missing_ok=True)
                claimed.unlink()
                raise

    def let_go(self) -> None:
        """Folds the log into the file, so that it can be moved. The lock stays where it can."""
        with plainly(self.path):
            self.db.execute("PRAGMA journal_mode = MEMORY")
        if os.name == "nt":
            self.close()

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
