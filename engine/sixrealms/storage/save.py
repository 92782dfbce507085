"""A campaign's save. It holds state, never a replay, and each turn is one transaction."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlite_utils import Database

from sixrealms.errors import GameError
from sixrealms.scenario.files import Source
from sixrealms.storage.schema import APPLICATION_ID, FORMAT_VERSION, migrations
from sixrealms.world.message import say
from sixrealms.world.state import Rows

_PATIENCE = 0.5  # seconds; another game may be glancing at the file to list it


@dataclass(frozen=True)
class Turn:
    number: int
    line: str
    text: str
    why: str
    digest: str


class Save:
    def __init__(self, path: Path | None) -> None:
        """With no path, the campaign is kept in memory."""
        self.path = path
        with self._guard():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(
                path or ":memory:", timeout=_PATIENCE, isolation_level=None
            )
            self.db = Database(connection, execute_plugins=False)
        try:
            self._claim()
        except GameError:
            self.close()
            raise

    def _claim(self) -> None:
        with self._guard():
            # Held until the game closes, so that two games can't overwrite each other.
            self.db.execute("PRAGMA locking_mode = EXCLUSIVE")
            self.blank = not self.db.table_names()
            if not self.blank and self._pragma("application_id") != APPLICATION_ID:
                raise GameError(say("error.save.foreign", file=str(self.path)))
            if (version := self._pragma("user_version")) > FORMAT_VERSION:
                newer = {"version": version, "known": FORMAT_VERSION}
                raise GameError(say("error.save.newer", file=str(self.path), **newer))
            self.db.execute("PRAGMA journal_mode = WAL")
            self.db.execute("PRAGMA synchronous = FULL")
            self.db.execute("BEGIN EXCLUSIVE")
            self.db.execute("COMMIT")

    def _pragma(self, name: str) -> int:
        return int(self.db.execute(f"PRAGMA {name}").fetchone()[0])

    @contextmanager
    def _guard(self) -> Iterator[None]:
        file = str(self.path)
        try:
            yield
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
                raise GameError(say("error.save.busy", file=file)) from None
            if name.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
                raise GameError(say("error.save.foreign", file=file)) from None
            raise GameError(say("error.save", file=file, cause=str(error))) from None
        except OSError as error:
            raise GameError(say("error.save", file=file, cause=error.strerror or "")) from None

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._guard(), self.db.atomic():
            yield

    def close(self) -> None:
        self.db.close()

    def begin(
        self, settings: Mapping[str, str], sources: Sequence[Source], rows: Rows, opening: Turn
    ) -> None:
        with self._transaction():
            migrations.apply(self.db)
            self._set(settings)
            self._add_sources(sources)
            self._add_turn(opening, {}, rows)
        self.blank = False

    def move_to(self, sources: Sequence[Source], rows: Rows, digest: str) -> None:
        """Take a new version of the scenario. Earlier turns stay, but can't be undone."""
        with self._transaction():
            last = self.last_turns(1)[0].number
            self.db.execute("DELETE FROM sources")
            self._add_sources(sources)
            self._write_rows(rows)
            self.db.execute("UPDATE turns SET digest = ? WHERE turn = ?", [digest, last])
            self._set({"updated": str(last)})

    def _add_sources(self, sources: Sequence[Source]) -> None:
        files = [(source.name, source.text, source.stock) for source in sources]
        self.db.conn.executemany("INSERT INTO sources VALUES (NULL, ?, ?, ?)", files)

    def write_turn(
        self, turn: Turn, before: Rows, after: Rows, settings: Mapping[str, str]
    ) -> None:
        with self._transaction():
            self._add_turn(turn, before, after)
            self._set(settings)

    def write_settings(self, settings: Mapping[str, str]) -> None:
        with self._transaction():
            self._set(settings)

    def take_back(self) -> tuple[Rows, str]:
        """Undo the last turn. Returns the rows and the memory as they were before it."""
        with self._transaction():
            query = "SELECT turn, undo, memory FROM turns ORDER BY turn DESC LIMIT 1"
            number, undo, memory = self.db.execute(query).fetchone()
            rows = {(section, owner, name): text for section, owner, name, text in json.loads(undo)}
            self._write_rows(rows)
            self.db.execute("DELETE FROM turns WHERE turn = ?", [number])
            self._set({"memory": memory, "ended": ""})
        return rows, memory

    def _add_turn(self, turn: Turn, before: Rows, after: Rows) -> None:
        undo = json.dumps([[*key, text] for key, text in before.items()], separators=(",", ":"))
        self._write_rows(after)
        self.db.execute(
            "INSERT INTO turns SELECT ?, ?, ?, ?, ?, ?, value FROM campaign WHERE key = 'memory'",
            [turn.number, turn.line, turn.text, turn.why, turn.digest, undo],
        )

    def _write_rows(self, rows: Rows) -> None:
        kept = [(*key, text) for key, text in rows.items() if text is not None]
        gone = [key for key, text in rows.items() if text is None]
        run = self.db.conn.executemany
        run("INSERT OR REPLACE INTO state VALUES (?, ?, ?, ?)", kept)
        run("DELETE FROM state WHERE section = ? AND owner = ? AND name = ?", gone)

    def _set(self, settings: Mapping[str, str]) -> None:
        self.db.conn.executemany("INSERT OR REPLACE INTO campaign VALUES (?, ?)", settings.items())

    def settings(self) -> dict[str, str]:
        with self._guard():
            return dict(self.db.execute("SELECT key, value FROM campaign"))

    def sources(self) -> tuple[Source, ...]:
        with self._guard():
            rows = self.db.execute("SELECT name, text, stock FROM sources ORDER BY id")
            return tuple(Source(name, text, bool(stock)) for name, text, stock in rows)

    def rows(self) -> Rows:
        with self._guard():
            rows = self.db.execute("SELECT section, owner, name, value FROM state")
            return {(section, owner, name): value for section, owner, name, value in rows}

    def last_turns(self, count: int) -> list[Turn]:
        """The latest first."""
        with self._guard():
            query = "SELECT turn, line, text, why, digest FROM turns ORDER BY turn DESC LIMIT ?"
            return [Turn(*row) for row in self.db.execute(query, [count])]

    def played(self) -> list[tuple[Turn, str]]:
        """Each turn after the opening, with the conversation's memory just before it."""
        with self._guard():
            query = (
                "SELECT turn, line, text, why, digest, memory FROM turns WHERE turn ORDER BY turn"
            )
            return [(Turn(*row[:-1]), row[-1]) for row in self.db.execute(query)]

    def last_why(self) -> str:
        with self._guard():
            query = "SELECT why FROM turns WHERE why != '' ORDER BY turn DESC LIMIT 1"
            return next((str(why) for (why,) in self.db.execute(query)), "")
