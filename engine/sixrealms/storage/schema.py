"""The save format. A change is a new migration here, and a new version."""

import sqlite3

from sixrealms.world.state import encode
from sixrealms.world.things import Trait

APPLICATION_ID = 0x36524C4D  # "6RLM"
FORMAT_VERSION = 2
TABLES = ("campaign", "sources", "state", "turns", "shelf", "checkpoints", "notes")
PLAIN_TRAIT = str(encode(Trait(True)))  # most of a world's rows, so it is stored as empty text

_TURN = (
    "turn INTEGER, line TEXT, digest TEXT, told BLOB, judged INTEGER,"
    " id INTEGER, parent INTEGER, undo BLOB"
)

# By the version that each leads to.
MIGRATIONS = {
    1: [
        "CREATE TABLE campaign (key TEXT PRIMARY KEY, value TEXT)",
        "CREATE TABLE sources (id INTEGER PRIMARY KEY, name TEXT, text TEXT, stock INTEGER)",
        "CREATE TABLE state (section TEXT, owner TEXT, name TEXT, value TEXT NOT NULL,"
        " PRIMARY KEY (section, owner, name)) WITHOUT ROWID",
        f"CREATE TABLE turns ({_TURN}, PRIMARY KEY (turn))",
        f"CREATE TABLE shelf ({_TURN}, redo BLOB, PRIMARY KEY (id))",
        "CREATE TABLE checkpoints (key TEXT PRIMARY KEY, name TEXT, turn INTEGER, id INTEGER,"
        " place TEXT, memory TEXT, stale INTEGER)",
        "CREATE TABLE notes (number INTEGER PRIMARY KEY, id INTEGER, text TEXT)",
        f"PRAGMA application_id = {APPLICATION_ID}",
    ],
    # A save keeps its scenario's own files alone, and plays with the installed stock and packs.
    2: ["DELETE FROM sources WHERE stock OR name GLOB ':packs/*'"],
}


def migrate(db: sqlite3.Connection, version: int) -> None:
    """From that version, or from 0 for a blank file, within the caller's transaction."""
    for number, statements in MIGRATIONS.items():
        if number > version:
            for statement in (*statements, f"PRAGMA user_version = {number}"):
                db.execute(statement)
