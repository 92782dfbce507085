"""The folder of saves: where it is, how campaigns are named, and listing and moving them."""

import re
import unicodedata
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from sixrealms.data import CHECKOUT
from sixrealms.errors import GameError
from sixrealms.storage.file import claim, connect
from sixrealms.storage.save import Save
from sixrealms.storage.soundness import check_tables
from sixrealms.storage.troubles import damaged, plainly
from sixrealms.structs import dataclass
from sixrealms.world.message import Message, say

SUFFIX = ".sqlite"
_LONGEST_NAME = 200  # bytes; file systems stop at 255
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no file has such a name on Windows
_LISTED = {"scenario", "origin", "rules", "strict", "hero", "place", "turn", "ended", "played"}


@dataclass(frozen=True)
class Campaign:
    name: str
    path: Path
    settings: dict[str, str]
    trouble: Message | None = None  # why it can't be read


def default_folder() -> Path:
    if CHECKOUT:
        return CHECKOUT / "saves"
    import platformdirs

    return platformdirs.user_data_path("sixrealms", appauthor=False) / "saves"


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip().casefold())


def path_for(folder: Path, name: str) -> Path:
    """Any name is safe, and case doesn't matter, even in a file that was named by hand."""
    safe = "".join(
        char if char.isalnum() or char in " -_" else quote(char, safe="", errors="replace")
        for char in folded(name)
    ).replace(".", "%2E")
    if not safe or len(safe.encode()) > _LONGEST_NAME:
        raise GameError(say("error.save.name", limit=_LONGEST_NAME))
    if _DEVICE.fullmatch(safe):
        safe = f"%{ord(safe[0]):X}{safe[1:]}"
    path = folder / (safe + SUFFIX)
    with plainly(path):
        others = () if path.exists() else _files(folder)
    return next((x for x in others if folded(name_of(x)) == folded(name)), path)


def fresh_path(folder: Path, name: str) -> Path:
    paths = (path_for(folder, f"{name}-{n}" if n > 1 else name) for n in count(1))
    return next(filter(claim, paths))


def name_of(path: Path) -> str:
    return unquote(path.name.removesuffix(SUFFIX))


def _files(folder: Path) -> list[Path]:
    with plainly(folder):
        return sorted(folder.glob(f"*{SUFFIX}"))


def existing(folder: Path, name: str) -> Path:
    path = path_for(folder, name)
    if not path.exists():
        raise GameError(say("error.save.missing", name=name, folder=str(folder)))
    return path


def campaigns(folder: Path) -> list[Campaign]:
    """The latest first, and then the files that can't be read."""
    found = filter(None, map(_glance, _files(folder)))
    return sorted(found, key=lambda campaign: campaign.settings.get("played", ""), reverse=True)


def _glance(path: Path) -> Campaign | None:
    try:
        with plainly(path):
            if not path.stat().st_size:  # just claimed by a game that is starting
                return None
        with Save(path, reading=True) as save:
            if not save.has_campaign():
                return None
            if not (settings := save.settings()).keys() >= _LISTED:
                raise damaged(path)
    except GameError as error:
        return Campaign(name_of(path), path, {}, error.problems[0])
    return Campaign(name_of(path), path, settings)


def origin_at_a_glance(path: Path) -> str | None:
    """Of a save that can't be opened. It takes no lock, so it may find nothing."""
    with suppress(GameError), plainly(path), closing(connect(path, "immutable=1")) as db:
        check_tables(db, path)
        for (origin,) in db.execute("SELECT value FROM campaign WHERE key = 'origin'"):
            return str(origin)
    return None


def unfinished(folder: Path) -> list[Campaign]:
    """The latest first. A file that is in use, or is no save, is passed over."""
    return [x for x in campaigns(folder) if x.settings and not x.settings["ended"]]


def _claimed(folder: Path, name: str) -> Path:
    path = path_for(folder, name)
    if not claim(path):
        raise GameError(say("error.save.taken", name=name))
    return path


def copy(folder: Path, name: str, new: str) -> None:
    with Save(existing(folder, name), reading=True) as save:
        save.copy_to(_claimed(folder, new))


def rename(folder: Path, name: str, new: str) -> None:
    path = existing(folder, name)
    with Save(path) as save, plainly(path):
        if path_for(folder, new) != path:
            target = _claimed(folder, new)
            try:
                save.let_go()
                path.replace(target)
            except (GameError, OSError):
                target.unlink()
                raise


def delete(folder: Path, name: str) -> None:
    """Only a file that is surely a save, however spoilt inside, and that no game is playing."""
    path = existing(folder, name)
    with Save(path) as save, plainly(path):
        save.let_go()
        path.unlink()
