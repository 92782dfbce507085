"""The world's state as rows, so that a turn can be saved, digested and undone row by row."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache, reduce
from itertools import starmap
from json.encoder import encode_basestring_ascii as _quoted
from operator import xor
from sys import intern
from typing import Any, TypeAlias

from sixrealms.world.things import Position, Thing, Trait

Key: TypeAlias = tuple[str, str, str]  # section (thing, trait, fact), owner, name
Rows: TypeAlias = Mapping[Key, str | None]  # JSON, or none for a row that isn't there
Stored: TypeAlias = Callable[[str], Iterable[tuple[str, str]]]  # a thing's traits: names and JSON

_BLANK_HASH = hashlib.blake2b(digest_size=16)
_DECODER = json.JSONDecoder()
_POSITIONS = {each.value: each for each in Position}
_JSON = json.JSONEncoder(sort_keys=True, separators=(",", ":"))


def encode(value: Any) -> str | None:
    if value is None:
        return None
    if isinstance(value, Thing):
        value = [value.kind, value.material, value.count, value.holder, value.position]
    elif isinstance(value, Trait):
        value = [value.value, value.source, value.until, value.known]
    return _JSON.encode(value)


def decode(key: Key, text: str | None) -> Any:
    if text is None:
        return None
    value, _ = _DECODER.raw_decode(text)  # the digest vouches for the rest of the text
    if key[0] == "thing":
        return _thing(key[1], *value)
    return Trait(*value) if key[0] == "trait" else value


def _thing(
    id: str, kind: str, material: str | None, count: int, holder: str | None, position: str
) -> Thing:
    material, holder = material and intern(material), holder and intern(holder)
    return Thing(intern(id), intern(kind), material, count, holder, _POSITIONS[position])


def _shared(trait: Trait) -> Trait:
    """One object for the many that are equal."""
    return _trait(trait.value, trait.source, trait.until, trait.known)


_trait = lru_cache(maxsize=1024, typed=True)(Trait)  # typed, since True is not 1 in a save


def _fingerprint(key: Key, text: str | None) -> int:
    if text is None:
        return 0
    # As `json.dumps([key, text])`, which takes several times as long.
    row = f"[[{_quoted(key[0])}, {_quoted(key[1])}, {_quoted(key[2])}], {_quoted(text)}]".encode()
    hashed = _BLANK_HASH.copy()
    hashed.update(row)
    return int.from_bytes(hashed.digest())


def digest_of(rows: Iterable[tuple[Key, str]]) -> str:
    return f"{reduce(xor, starmap(_fingerprint, rows), 0):032x}"


class _Traits(dict[str, dict[str, Trait]]):
    """By owner. Those that are still `stored` are decoded when they are first wanted."""

    def __init__(self, stored: Stored = lambda _: ()) -> None:
        self._stored = stored

    def __missing__(self, owner: str) -> dict[str, Trait]:
        rows = self._stored(owner)
        own = self[owner] = {intern(name): _trait(*json.loads(text)) for name, text in rows}
        return own


class State:
    def __init__(self) -> None:
        self.things: dict[str, Thing] = {}
        self._traits = _Traits()
        self._facts: dict[str, Any] = {}
        self._held: dict[str | None, set[str]] = {}
        self._lapsing: dict[tuple[str, str], int] = {}
        self._before: dict[Key, Any] = {}
        self._digest = 0

    @property
    def digest(self) -> str:
        """The same for equal worlds, however each was reached."""
        return f"{self._digest:032x}"

    @property
    def changed(self) -> bool:
        """Since the last commit."""
        return any(old != self._read(key) for key, old in self._before.items())

    def commit(self) -> tuple[Rows, Rows]:
        """Close a turn. Returns the rows that changed, as they were and as they are."""
        before, after = {}, {}
        for key, old in self._before.items():
            was, now = encode(old), encode(self._read(key))
            if was != now:
                before[key], after[key] = was, now
                self._digest ^= _fingerprint(key, was) ^ _fingerprint(key, now)
        self._before = {}
        return before, after

    def load(self, rows: Iterable[tuple[Key, str]]) -> None:
        """Fill an empty world. Equal traits and names are shared, since a world has so many."""
        traits: dict[str, Trait] = {}
        last, own = None, dict[str, Trait]()
        for key, text in rows:
            self._digest ^= _fingerprint(key, text)
            section, owner, name = key
            if section == "trait":
                if owner != last:
                    last, own = owner, self._traits[intern(owner)]
                trait = traits.get(text) or traits.setdefault(text, decode(key, text))
                own[intern(name)] = trait
                if trait.until is not None:
                    self._lapsing[owner, name] = trait.until
            elif section == "thing":
                thing = decode(key, text)
                self.things[thing.id] = thing
                self._held.setdefault(thing.holder, set()).add(thing.id)
            else:
                self._facts[name] = decode(key, text)

    def adopt(
        self,
        digest: str,
        rows: Sequence[tuple[str, str, str, str]],
        traits: Stored,
        lapsing: Iterable[str],
    ) -> None:
        """As `load`, for things and facts that are known to have this digest with these traits."""
        self._digest, self._traits = int(digest, 16), _Traits(traits)
        values = json.loads(f"[{','.join([row[-1] for row in rows])}]")
        for (section, owner, name, _), value in zip(rows, values, strict=True):
            if section == "thing":
                thing = _thing(owner, *value)
                self.things[thing.id] = thing
                self._held.setdefault(thing.holder, set()).add(thing.id)
            else:
                self._facts[name] = value
        for owner in lapsing:
            own = self._traits[owner].items()
            self._lapsing |= {(owner, x): it.until for x, it in own if it.until is not None}

    def restore(self, rows: Rows) -> Rows:
        """Returns the rows as they were."""
        for key, text in rows.items():
            self._write(key, decode(key, text))
        return self.commit()[0]

    def roll_back(self) -> None:
        for key, old in list(self._before.items()):
            self._write(key, old)
        self._before = {}

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """Try things out; all that happens inside is taken back."""
        outer, self._before = self._before, {}
        try:
            yield
        finally:
            self.roll_back()
            self._before = outer

    def _read(self, key: Key) -> Any:
        section, owner, name = key
        if section == "thing":
            return self.things.get(owner)
        if section == "trait":
            return self._traits[owner].get(name)
        return self._facts.get(name)

    def _write(self, key: Key, value: Any) -> None:
        section, owner, name = key
        old = self._read(key)
        self._before.setdefault(key, old)
        if section == "thing":
            if old:
                self._held[old.holder].discard(owner)
            if value:
                self._held.setdefault(value.holder, set()).add(owner)
            _put(self.things, owner, value)
        elif section == "trait":
            _put(self._traits[owner], intern(str(name)), value and _shared(value))
            _put(self._lapsing, (owner, name), value and value.until)
        else:
            _put(self._facts, name, value)
        self._changed(key, old)

    def _changed(self, key: Key, old: Any) -> None:
        """For a subclass to drop what it has worked out from this row."""


def _put(table: dict[Any, Any], key: Any, value: Any) -> None:
    if value is None:
        table.pop(key, None)
    else:
        table[key] = value
