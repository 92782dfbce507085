"""Keeping what is slow to work out in the user's cache folder. Nothing depends on its being there.

Entries are pickles, so they are read only from this folder, and only if no one else can write them.
"""

import gc
import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

T = TypeVar("T")

MOST_BYTES = 100_000_000
_SUFFIX = ".compiled"
_CHECKSUM = 4  # bytes
PROTOCOL = 5  # a bundle is read by another Python than the one that wrote it

_bundle: dict[str, bytes] | None = None


def folder() -> Path | None:
    """None if `SIXREALMS_CACHE` is set to nothing. A relative path might be a stranger's folder."""
    named = os.environ.get("SIXREALMS_CACHE")
    path = user_cache_path("sixrealms") if named is None else Path(named)
    return path if path.is_absolute() else None


def use_bundle(entries: dict[str, bytes]) -> None:
    """Looks here first, and adds what is made. A bundle travels with the code that made it."""
    global _bundle
    _bundle = entries


def kept(inputs: Sequence[str], make: Callable[[], T]) -> T:
    """What `make` returns. `inputs` are its sort, then all that it depends on besides the code."""
    if _bundle is None:
        return _in_folder(inputs, make)
    key = f"{inputs[0]}-{_hash(x.encode(errors='surrogatepass') for x in inputs)}"
    with uncollected():
        try:
            packed = _bundle[key]
        except KeyError:
            made = _in_folder(inputs, make)
            _bundle[key] = pickle.dumps(made, PROTOCOL)
            return made
        found: T = pickle.loads(packed)
        return found


def _in_folder(inputs: Sequence[str], make: Callable[[], T]) -> T:
    where = folder()
    with uncollected():
        if where is None:
            return make()
        path = where / (_hash(x.encode(errors="surrogatepass") for x in (_engine(), *inputs)))
        path = path.with_suffix(_SUFFIX)
        with suppress(Exception):  # a bad pickle can raise anything
            found: T = _read(path)
            return found
        made = make()
        with suppress(OSError, RecursionError):
            _write(path, made)
        return made


@contextmanager
def uncollected() -> Iterator[None]:
    """All that is loaded stays alive, and looking for garbage in it would double the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@contextmanager
def lasting() -> Iterator[None]:
    """For a program's start: what is made inside is never searched for garbage, then or later."""
    with uncollected():
        try:
            yield
        finally:
            gc.freeze()


def _hash(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(len(part).to_bytes(8))
        digest.update(part)
    return digest.hexdigest()[:32]


@cache
def _engine() -> str:
    return _hash([sys.version.encode(), *_code_in(str(Path(__file__).parent))])


def _code_in(folder: str) -> Iterator[bytes]:
    """`pathlib` would take longer to walk the files than they take to read."""
    for entry in sorted(os.scandir(folder), key=lambda each: each.name):
        if entry.name.endswith(".py"):
            with open(entry.path, "rb", buffering=0) as file:  # noqa: PTH123
                yield file.read()
        elif entry.is_dir() and entry.name not in ("__pycache__", "_data"):
            yield from _code_in(entry.path)


def _read(path: Path) -> Any:
    with path.open("rb") as file:
        status = os.fstat(file.fileno())
        if hasattr(os, "getuid") and (status.st_uid != os.getuid() or status.st_mode & 0o022):
            raise PermissionError(path)
        checksum, data = file.read(_CHECKSUM), file.read()
    if checksum != zlib.crc32(data).to_bytes(_CHECKSUM):
        raise ValueError(path)
    with suppress(OSError):
        os.utime(path)  # the least lately used go first
    return pickle.loads(data)


def _write(path: Path, value: object) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}{_SUFFIX}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            data = pickle.dumps(value, PROTOCOL)
            file.write(zlib.crc32(data).to_bytes(_CHECKSUM) + data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _prune(path.parent)


def _prune(where: Path) -> None:
    entries = [(path.stat(), path) for path in where.glob(f"*{_SUFFIX}")]
    total = 0
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        total += status.st_size
        if total > MOST_BYTES:
            path.unlink(missing_ok=True)
