"""The folder of saves: where it is, how campaigns are named, and which can be continued."""

import sqlite3
import unicodedata
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from sixrealms.data import CHECKOUT
from sixrealms.errors import GameError
from sixrealms.world.message import say

SUFFIX = ".sqlite"
_LONGEST_NAME = 200  # bytes; file systems stop at 255


@dataclass(frozen=True)
class Campaign:
    name: str
    path: Path
    settings: dict[str, str]


def default_folder() -> Path:
    if CHECKOUT:
        return CHECKOUT / "saves"
    import platformdirs

    return platformdirs.user_data_path("sixrealms", appauthor=False) / "saves"


def path_for(folder: Path, name: str) -> Path:
    """Any name is safe, and case doesn't matter."""
    folded = unicodedata.normalize("NFC", name).strip().casefold()
    safe = "".join(
        char if char.isalnum() or char in " -_" else quote(char, safe="", errors="replace")
        for char in folded
    ).replace(".", "%2E")
    if not safe or len(safe.encode()) > _LONGEST_NAME:
        raise GameError(say("error.save.name", limit=_LONGEST_NAME))
    return folder / (safe + SUFFIX)


def fresh_path(folder: Path, name: str) -> Path:
    """Claims the file as it finds it, since another game may be starting at the same moment."""
    number = 1
    while True:
        path = path_for(folder, name if number == 1 else f"{name}-{number}")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                return path
        except OSError as error:
            raise GameError(say("error.save", file=str(path), cause=error.strerror or "")) from None
        number += 1


def name_of(path: Path) -> str:
    return unquote(path.name.removesuffix(SUFFIX))


def unfinished(folder: Path) -> list[Campaign]:
    """The latest first. A file that is in use, or is no save, is passed over."""
    found = []
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        try:
            if not path.stat().st_size:
                continue
            with closing(sqlite3.connect(path, timeout=0)) as connection:
                settings = dict(connection.execute("SELECT key, value FROM campaign"))
        except (sqlite3.Error, OSError):
            continue
        if "played" in settings and not settings.get("ended"):
            found.append(Campaign(name_of(path), path, settings))
    return sorted(found, key=lambda campaign: campaign.settings["played"], reverse=True)
