"""A campaign's save. It holds state, never a replay, and each turn is one transaction."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from sixrealms.content.source import Source
from sixrealms.errors import GameError
from sixrealms.storage import schema, sealing, soundness
from sixrealms.storage.file import SaveFile
from sixrealms.storage.schema import PLAIN_TRAIT
from sixrealms.storage.troubles import damaged, plainly
from sixrealms.structs import dataclass
from sixrealms.world.state import Key, Rows, State

_SHOWN = "turn, line, digest, told"
_WHOLE = f"{_SHOWN}, judged, id, parent, undo"
_LAST_ID = "coalesce((SELECT id FROM turns ORDER BY turn DESC LIMIT 1), 0)"
_BEFORE_A_TURN = f"""SELECT
    {_LAST_ID},
    coalesce((SELECT max(id) FROM shelf), 0),
    (SELECT value FROM campaign WHERE key = 'memory')"""
# Unlike REPLACE, this leaves the index alone, so a turn has one page fewer to write.
_SET = "INSERT INTO campaign VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value"
_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


@dataclass(frozen=True)
class Turn:
    number: int
    line: str
    text: str
    why: str
    digest: str
    styles: str = ""  # a word for each line of the text
    meant: str = ""  # the declaration, if the line only answered for it or repeated it


class Save(SaveFile):
    """`turns` is the story as it stands. A turn that is taken back goes to the `shelf`."""

    _played = False  # since it was opened

    def begin(
        self, settings: Mapping[str, str], sources: Sequence[Source], rows: Rows, opening: Turn
    ) -> None:
        with self.transaction():
            schema.migrate(self.db, 0)
            self._set(settings)
            self._add_sources(sources)
            self._add_turn(opening, {}, rows)
        self.blank = False

    def move_to(self, sources: Sequence[Source], rows: Rows, digest: str) -> None:
        """Take a new version of the scenario. Earlier turns stay, but can't be returned to."""
        with self.transaction():
            last = self.last_turns(1)[0].number
            self.db.execute("DELETE FROM sources")
            self._add_sources(sources)
            self._write_rows(rows)
            self.db.execute("UPDATE turns SET digest = ? WHERE turn = ?", [digest, last])
            self.db.execute("UPDATE checkpoints SET stale = 1")
            self._set({"updated": str(last)})

    def _add_sources(self, sources: Sequence[Source]) -> None:
        files = [(source.name, source.text) for source in sources if source.own]
        self.db.executemany("INSERT INTO sources VALUES (NULL, ?, ?, 0)", files)

    def write_turn(
        self, turn: Turn, before: Rows, after: Rows, settings: Mapping[str, str]
    ) -> None:
        with self.transaction():
            self._add_turn(turn, before, after)
            self._set(settings)
        self._played = True

    def close(self) -> None:
        played, self._played = self._played, False
        try:
            with suppress(GameError, sqlite3.Error):  # without a seal, a start is only slower
                if played and self.path:
                    seal = sealing.seal_for(self.db, self.last_turns(1)[0].digest)
                    self.write_settings({"seal": seal})
        finally:
            super().close()

    def fill(self, world: State) -> None:
        """An empty world. Its digest then shows whether the rows were sound."""
        if seal := self.settings().get("seal"):
            with plainly(self.path):
                bulk, digest = sealing.Bulk(self.db), self.last_turns(1)[0].digest
            if bulk.seal(digest) == seal:
                return world.adopt(digest, bulk.others, bulk.traits.of, bulk.traits.lapsing())
        return world.load(self.each_row())

    def write_settings(self, settings: Mapping[str, str]) -> None:
        with self.transaction():
            self._set(settings)

    def take_back(self) -> Rows:
        """Undo the last turn. Returns the rows that it changed, as they were before it."""
        with self.transaction():
            query = "SELECT turn, undo FROM turns ORDER BY turn DESC LIMIT 1"
            number, undo = self.db.execute(query).fetchone()
            memory, *listed = self._unpack(undo)
            rows = _keyed(listed)
            redo = _pack([[*key, self._row(key)] for key in rows])
            shelve = f"INSERT INTO shelf ({_WHOLE}, redo) SELECT {_WHOLE}, ? FROM turns"
            self.db.execute(f"{shelve} WHERE turn = ?", [redo, number])
            self.db.execute("DELETE FROM turns WHERE turn = ?", [number])
            self._write_rows(rows)
            self._set({"memory": memory})
        return rows

    def put_back(self, id: int) -> Rows:
        """Redo a shelved turn whose parent is the last. Returns the rows that it changed."""
        with self.transaction():
            rows = _keyed(self._unpack(self.ask("SELECT redo FROM shelf WHERE id = ?", id)[0][0]))
            restore = f"INSERT INTO turns ({_WHOLE}) SELECT {_WHOLE} FROM shelf WHERE id = ?"
            self.db.execute(restore, [id])
            self.db.execute("DELETE FROM shelf WHERE id = ?", [id])
            self._write_rows(rows)
        return rows

    def _add_turn(self, turn: Turn, before: Rows, after: Rows) -> None:
        parent, shelved, memory = self.db.execute(_BEFORE_A_TURN).fetchone()
        id = max(parent, shelved) + 1
        told = _pack([turn.text, turn.why, turn.styles, turn.meant])
        undo = _pack([memory, *([*key, text] for key, text in before.items())])
        self._write_rows(after)
        self.db.execute(
            f"INSERT INTO turns ({_WHOLE}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [turn.number, turn.line, turn.digest, told, bool(turn.why), id, parent, undo],
        )

    def _unpack(self, packed: bytes) -> Any:
        try:
            return json.loads(zlib.decompress(packed))
        except (zlib.error, ValueError, TypeError):
            raise damaged(self.path) from None

    def _turn(self, number: int, line: str, digest: str, told: bytes) -> Turn:
        text, why, styles, meant = self._unpack(told)
        self._check_text(line, digest)
        return Turn(number, line, text, why, digest, styles, meant)

    def _row(self, key: Key) -> str | None:
        query = "SELECT value FROM state WHERE section = ? AND owner = ? AND name = ?"
        return next((value or PLAIN_TRAIT for (value,) in self.ask(query, *key)), None)

    def _write_rows(self, rows: Rows) -> None:
        kept = [(*key, "" if x == PLAIN_TRAIT else x) for key, x in rows.items() if x is not None]
        gone = [key for key, text in rows.items() if text is None]
        run = self.db.executemany
        run("INSERT OR REPLACE INTO state VALUES (?, ?, ?, ?)", kept)
        run("DELETE FROM state WHERE section = ? AND owner = ? AND name = ?", gone)

    def _set(self, settings: Mapping[str, str]) -> None:
        self.db.executemany(_SET, settings.items())

    def ask(self, query: str, *values: object) -> list[Any]:
        with plainly(self.path):
            return self.db.execute(query, values).fetchall()

    def texts(self, query: str) -> list[Any]:
        """For columns of text. SQLite lets any column hold anything."""
        rows = self.ask(query)
        self._check_text(*(value for row in rows for value in row))
        return rows

    def _check_text(self, *values: object) -> None:
        if not all(isinstance(value, str) for value in values):
            raise damaged(self.path)

    def settings(self) -> dict[str, str]:
        return dict(self.texts("SELECT key, value FROM campaign"))

    def sources(self) -> tuple[Source, ...]:
        """The scenario's own files."""
        rows = self.texts("SELECT name, text FROM sources WHERE NOT stock ORDER BY id")
        return tuple(source for row in rows if (source := Source(*row)).own)

    def rows(self) -> Rows:
        return dict(self.each_row())

    def each_row(self) -> Iterator[tuple[Key, str]]:
        """Without holding a large world in memory twice."""
        with plainly(self.path):
            yield from soundness.state_rows(self.db)

    def last_id(self) -> int:
        """Unlike a turn's number, its id is never used again after an undo."""
        id: int = self.ask(f"SELECT {_LAST_ID}")[0][0]
        return id

    def last_turns(self, count: int) -> list[Turn]:
        """The latest first."""
        rows = self.ask(f"SELECT {_SHOWN} FROM turns ORDER BY turn DESC LIMIT ?", count)
        return [self._turn(*row) for row in rows]

    def story(self) -> Iterator[Turn]:
        """From the opening on, without holding a long campaign in memory."""
        with plainly(self.path):
            for row in self.db.execute(f"SELECT {_SHOWN} FROM turns ORDER BY turn"):
                yield self._turn(*row)

    def played(self) -> list[tuple[Turn, str]]:
        """Each turn after the opening, with the conversation's memory just before it."""
        rows = self.ask(f"SELECT {_SHOWN}, undo FROM turns WHERE turn ORDER BY turn")
        return [(self._turn(*row[:-1]), self._unpack(row[-1])[0]) for row in rows]

    def last_why(self) -> str:
        rows = self.ask(f"SELECT {_SHOWN} FROM turns WHERE judged ORDER BY turn DESC LIMIT 1")
        return next((self._turn(*row).why for row in rows), "")


def _pack(values: list[Any]) -> bytes:
    return zlib.compress(_JSON.encode(values).encode(errors="replace"))


def _keyed(listed: list[Any]) -> Rows:
    return {(section, owner, name): text for section, owner, name, text in listed}
