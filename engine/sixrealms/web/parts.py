"""The zips that the page fetches. They unpack into `code/`, `compiled/` and `stories/`."""

import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from sixrealms.data import GRAMMAR, SCENARIOS

Files = dict[str, bytes]

DATA = "code/sixrealms/_data"
_PACKAGE = Path(__file__).parent.parent
_UNPLAYED = ("_data", "terminal", "playthrough", "authoring", "web")


def under(folder: Path, prefix: str) -> Files:
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        f"{prefix}/{path.as_posix()}": (folder / path).read_bytes()
        for path in found
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def engine() -> Files:
    """Its code, and the data that every story shares."""
    files = {f"code/sixrealms/{x.name}": x.read_bytes() for x in _PACKAGE.glob("*.py")}
    packages = (x for x in _PACKAGE.glob("*/") if x.name not in (*_UNPLAYED, "__pycache__"))
    for folder in (*packages, _PACKAGE / "web" / "inside"):
        files |= under(folder, f"code/sixrealms/{folder.relative_to(_PACKAGE).as_posix()}")
    files["code/sixrealms/web/__init__.py"] = b""
    for folder in SCENARIOS.glob("*/"):
        if folder.name != "starters" and not (folder / "scenario.yaml").exists():
            files |= under(folder, f"{DATA}/scenarios/{folder.name}")
    return files | under(GRAMMAR, f"{DATA}/grammar")


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
