"""Whether a database is a whole save. Nothing here writes to it."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from sixrealms.errors import GameError
from sixrealms.storage import schema
from sixrealms.storage.troubles import NEWER, damaged
from sixrealms.world.message import say
from sixrealms.world.state import Key, digest_of


def pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def is_blank(db: sqlite3.Connection) -> bool:
    marked = pragma(db, "application_id") or pragma(db, "user_version")
    return not marked and not db.execute("SELECT 1 FROM sqlite_master").fetchone()


def check_header(db: sqlite3.Connection, path: Path | None) -> None:
    """That this game made it, in a format that this version knows."""
    if pragma(db, "application_id") != schema.APPLICATION_ID:
        raise damaged(path)
    if (version := pragma(db, "user_version")) > schema.FORMAT_VERSION:
        raise GameError(say(NEWER, file=str(path), version=version, known=schema.FORMAT_VERSION))


def check_tables(db: sqlite3.Connection, path: Path | None) -> None:
    """A save has no view and no trigger. One in someone else's file could run for ever."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage"
    if not {name for (name,) in db.execute(query)}.issuperset(schema.TABLES):
        raise damaged(path)
    others = "SELECT 1 FROM sqlite_master WHERE type IS NOT 'table' AND type IS NOT 'index'"
    if db.execute(others).fetchone():
        raise damaged(path)


def check_whole(db: sqlite3.Connection, path: Path | None) -> None:
    """Reads all of the file, so it is kept for after a crash and before a migration."""
    check_header(db, path)
    check_tables(db, path)
    try:
        sound = db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
        last = db.execute("SELECT digest FROM turns ORDER BY turn DESC LIMIT 1").fetchone()
        if not sound or last != (digest_of(state_rows(db)),):
            raise damaged(path)
    except (TypeError, sqlite3.OperationalError):  # a column is gone, or isn't text
        raise damaged(path) from None


def state_rows(db: sqlite3.Connection) -> Iterator[tuple[Key, str]]:
    for section, owner, name, text in db.execute("SELECT section, owner, name, value FROM state"):
        yield (section, owner, name), text or schema.PLAIN_TRAIT
