"""The save format. A change is a new migration here, and a new version."""

from sqlite_utils import Database, Migrations

from sixrealms.world.state import encode
from sixrealms.world.things import Trait

APPLICATION_ID = 0x36524C4D  # "6RLM"
FORMAT_VERSION = 2
TABLES = ("campaign", "sources", "state", "turns", "shelf", "checkpoints", "notes")
PLAIN_TRAIT = str(encode(Trait(True)))  # most of a world's rows, so it is stored as empty text

migrations = Migrations("sixrealms")


@migrations()
def version_1(db: Database) -> None:
    db.table("campaign").create({"key": str, "value": str}, pk="key")
    db.table("sources").create({"id": int, "name": str, "text": str, "stock": int}, pk="id")
    db.execute(
        "CREATE TABLE state (section TEXT, owner TEXT, name TEXT, value TEXT NOT NULL,"
        " PRIMARY KEY (section, owner, name)) WITHOUT ROWID"
    )
    shown = {"turn": int, "line": str, "digest": str, "told": bytes, "judged": int}
    turn = {**shown, "id": int, "parent": int, "undo": bytes}
    db.table("turns").create(turn, pk="turn")
    db.table("shelf").create({**turn, "redo": bytes}, pk="id")
    mark = {"key": str, "name": str, "turn": int, "id": int}
    db.table("checkpoints").create({**mark, "place": str, "memory": str, "stale": int}, pk="key")
    db.table("notes").create({"number": int, "id": int, "text": str}, pk="number")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")


@migrations()
def version_2(db: Database) -> None:
    """A save keeps its scenario's own files alone, and plays with the installed stock and packs."""
    db.execute("DELETE FROM sources WHERE stock OR name GLOB ':packs/*'")
    db.execute("PRAGMA user_version = 2")
