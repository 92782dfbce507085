"""Finding a scenario's files, and reading text as people save it."""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from sixrealms.content.source import PACKS, Source
from sixrealms.data import SCENARIOS, read_table
from sixrealms.errors import GameError
from sixrealms.world.message import say

LARGEST_FILE = 8_000_000
STOCK = "stock"
_USES = re.compile(r"^uses:(.*(?:\n[ -].*)*)", re.MULTILINE)


def read_as_saved(path: Path) -> tuple[str, str]:
    """Its text with the line ends that it has, and its encoding."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise GameError(say("error.file.large", file=str(path), limit=LARGEST_FILE))
        raw = path.read_bytes()
        text = raw.decode(encoding := json.detect_encoding(raw))
    except OSError as error:
        raise GameError(say("error.file", file=str(path), cause=error.strerror or "")) from None
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise GameError(say("error.file.encoding", file=str(path), line=line)) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise GameError(say("error.file.encoding", file=str(path), line=line))
    return text, encoding


def read_text(path: Path) -> str:
    text, _ = read_as_saved(path)
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def shipped() -> list[str]:
    return sorted(path.parent.name for path in SCENARIOS.glob("*/scenario.yaml"))


def title_of(name: str) -> dict[str, str]:
    """Of a shipped scenario, in each language."""
    title: dict[str, str] = read_table(SCENARIOS / name / "scenario.yaml")["title"]
    return title


def locate(scenario: str | Path) -> Path:
    """A shipped name, or the path of a file or a folder."""
    if isinstance(scenario, str) and scenario in shipped():
        return SCENARIOS / scenario
    try:
        if str(scenario) and Path(scenario).exists():
            return Path(scenario)
    except (OSError, ValueError):
        pass
    raise GameError(say("error.scenario.missing", name=str(scenario), known=", ".join(shipped())))


def name_of(path: Path) -> str:
    path = path.resolve()
    if path.is_dir():
        return path.name
    return path.parent.name if path.stem == "scenario" else path.stem


def origin_of(path: Path) -> str:
    """What tells one scenario from another of the same name."""
    return name_of(path) if path.resolve().is_relative_to(SCENARIOS) else str(path.resolve())


def gather(path: Path) -> tuple[Source, ...]:
    """A scenario's own files, then the packs that it uses, and then the stock content."""
    files = _yaml_files(path) if path.is_dir() else [path]
    if not files:
        raise GameError(say("error.scenario.empty", file=str(path)))
    for file in files if path.is_dir() else ():
        if not file.resolve().is_relative_to(path.resolve()):
            raise GameError(say("error.file.outside", file=str(file)))
    ours = path.is_relative_to(SCENARIOS)
    names = [file.relative_to(SCENARIOS).as_posix() if ours else str(file) for file in files]
    return with_installed(tuple(map(Source, names, map(read_text, files))))


def with_installed(own: tuple[Source, ...]) -> tuple[Source, ...]:
    # Found by its look, since the file isn't parsed yet. The parser checks the names.
    uses = "".join(_USES.findall(own[0].text))
    used = (each for name in packs() if re.search(rf"\b{name}\b", uses) for each in _pack(name))
    return (*own, *used, *stock())


def inputs_of(sources: tuple[Source, ...]) -> Iterator[str]:
    """What to key the cache by, for anything that is read from them."""
    for file in sources:
        yield from (file.name, file.text, str(file.stock))


def packs() -> list[str]:
    return sorted(folder.name for folder in (SCENARIOS / PACKS).iterdir())


@cache
def _pack(name: str) -> tuple[Source, ...]:
    found = _yaml_files(SCENARIOS / PACKS / name)
    return tuple(Source(f":{x.relative_to(SCENARIOS).as_posix()}", read_text(x)) for x in found)


def _yaml_files(folder: Path) -> list[Path]:
    """The main file first, and the rest by name: rules are tried in this order."""
    found = (
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in file.parts[len(folder.parts) :])
    )
    return sorted(found, key=lambda file: (file.stem != "scenario", file.parts))


@cache
def stock() -> tuple[Source, ...]:
    return tuple(
        Source(file.relative_to(SCENARIOS).as_posix(), read_text(file), stock=True)
        for file in _yaml_files(SCENARIOS / STOCK)
    )
