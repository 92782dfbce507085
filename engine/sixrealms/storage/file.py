"""A save as a file: opening it safely, holding it, copying it and bringing it up to date."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath
from typing import Self

from sixrealms.errors import GameError
from sixrealms.storage import schema, soundness
from sixrealms.storage.troubles import DAMAGED, damaged, plainly, writable
from sixrealms.world.message import say

_PATIENCE = 0.5  # seconds; another game may be glancing at the file to list it
_PAGE = 4096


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


def address_of(path: PurePath) -> str:
    """SQLite takes no host in a URI, so that of a Windows share has to be part of the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def connect(path: Path | None, options: str = "") -> sqlite3.Connection:
    address = f"{address_of(path.absolute())}?{options}" if path else ":memory:"
    # Give it no Python callback. SQLite swallows what one raises, even on a closing signal or
    # Ctrl-C, and reports the statement as failed, which would pass for damage.
    return sqlite3.connect(
        address, timeout=_PATIENCE, isolation_level=None, uri=True, check_same_thread=False
    )


def _check_log(path: Path) -> None:
    """Closing a file folds its log into it, even another file's log. So look read-only first."""
    try:
        _check_read_only(path, "mode=ro")
    except GameError as error:
        if error.problems[0].key != DAMAGED:
            raise
        _check_read_only(path, "immutable=1")  # which ignores the log
        log = str(log_of(path))
        raise GameError(say("error.save.stale-log", file=str(path), log=log)) from None
    finally:
        with suppress(OSError):
            path.with_name(f"{path.name}-shm").unlink()  # the index that looking made


def _check_read_only(path: Path, options: str) -> None:
    with plainly(path), closing(connect(path, options)) as db:
        if not soundness.is_blank(db):
            soundness.check_whole(db, path)


class SaveFile:
    def __init__(self, path: Path | None, *, reading: bool = False) -> None:
        """With no path, it is kept in memory. One opened for `reading` may be read-only."""
        self.path, self._reading, self._logging = path, reading, False
        self.backup: Path | None = None  # if a migration has just made one
        self.logged = bool(path and log_of(path).exists())  # so it wasn't closed, or is in use
        with plainly(path):
            self.db = self._connect()
        try:
            with plainly(path):
                self._take()
        except BaseException:
            self.close()
            raise

    def _connect(self) -> sqlite3.Connection:
        if not (path := self.path):
            return connect(None)
        path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite takes a one-byte file for an empty one, and pads a last page that is cut.
        if not self.logged and path.is_file() and path.stat().st_size % _PAGE:
            raise damaged(path)
        if not writable(path):
            if self.logged or not self._reading:
                raise PermissionError(errno.EACCES, "")
            return connect(path, "immutable=1")
        if self.logged and path.exists():
            _check_log(path)
        return connect(path)

    def _take(self) -> None:
        """Changes nothing in a save, so that one which turns out to be bad is left as it was."""
        db = self.db
        # Held until the game closes, so that two games can't overwrite each other.
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        self.blank, self.version = soundness.is_blank(db), soundness.pragma(db, "user_version")
        if not self.blank:
            soundness.check_header(db, self.path)
        if not self._reading:
            db.execute(f"PRAGMA page_size = {_PAGE}")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("BEGIN EXCLUSIVE")
            db.execute("COMMIT")

    def has_campaign(self) -> bool:
        """False if the file is new. One that is unfit to read raises GameError."""
        with plainly(self.path):
            if not self.blank:
                soundness.check_tables(self.db, self.path)
            elif not self.logged and self.db.execute("PRAGMA journal_mode").fetchone() == ("wal",):
                raise GameError(say("error.save.no-log", file=str(self.path)))
        return not self.blank

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """One inside another is part of it."""
        connection = self.db
        if connection.in_transaction:
            yield
            return
        with plainly(self.path):
            # The opening goes into the file itself, which is then a campaign even without its log.
            if not self.blank and not self._logging:
                connection.execute("PRAGMA journal_mode = WAL")
                self._logging = True
            connection.execute("BEGIN")
            try:
                yield
                connection.execute("COMMIT")
            finally:
                connection.rollback()  # a full disk may already have ended it

    def upgrade(self) -> None:
        """Brings an older format up to date, wholly or not at all, after making a backup.

        A save that is only being read is brought up to date in memory.
        """
        if self.blank or not self.path or self.version == schema.FORMAT_VERSION:
            return
        with plainly(self.path):
            soundness.check_whole(self.db, self.path)
            if self._reading:
                self.db.backup(copy := connect(None))
                self.close()
                self.db = copy
            else:
                self._back_up(self.path)
        with self.transaction():
            schema.migrate(self.db, self.version)
        self.version = schema.FORMAT_VERSION
        with suppress(sqlite3.Error):  # it only gives back the room that was freed
            self.db.execute("VACUUM")

    def _back_up(self, path: Path) -> None:
        stem, folder = f"{path.stem}-format-{self.version}", path.parent / "backups"
        names = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        self.backup = next(filter(claim, (folder / f"{x}{path.suffix}" for x in names)))
        self.copy_to(self.backup)

    def copy_to(self, claimed: Path) -> None:
        """The copy takes its name only when it is whole and on the disk."""
        draft = claimed.with_name(f"{claimed.name}.part")
        with plainly(claimed):
            try:
                draft.unlink(missing_ok=True)
                self.db.execute("VACUUM INTO ?", [address_of(draft.absolute())])
                with draft.open("rb+") as written:
                    os.fsync(written.fileno())
                draft.replace(claimed)
            except BaseException:
                draft.unlink(missing_ok=True)
                claimed.unlink()
                raise

    def in_memory(self) -> Self:
        """A copy that has nothing more to do with the file."""
        copy = type(self)(None)
        with plainly(self.path):
            self.db.backup(copy.db)
        copy.blank, copy.version = self.blank, self.version
        return copy

    def contents(self) -> bytes:
        """With the turns that are still in the log."""
        with plainly(self.path):
            return bytes(self.db.serialize())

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
