"""The engine's dependencies, as files that Pyodide can import."""

import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from sixrealms.cache import kept
from sixrealms.web import runtime
from sixrealms.web.parts import Files

# The packages that come in a part of their own, when they are first imported.
LATE = {"pymorphy3": "russian", "pydantic": "compiler", "yaml": "compiler"}

_NOT_AT_THE_START = {"pymorphy3", "pydantic", "pyyaml", "prompt-toolkit"}
_NATIVE = (".so", ".pyd", ".dll", ".dylib", ".exe", ".pyc", ".pyi", ".pxd", ".h")
_OF_THE_INSTALL = ("RECORD", "INSTALLER", "REQUESTED", "WHEEL", "direct_url.json")
_PATIENCE = 120  # seconds


class _Unfetched(Exception):
    pass


def at_the_start() -> Files:
    """rapidfuzz falls back to pure Python without its extensions, as PyYAML does."""
    return _installed(_needs("sixrealms") - _NOT_AT_THE_START)


def russian() -> Files:
    return _installed(["pymorphy3"])


def compiler() -> Files | None:
    """For a save whose story isn't the published one. None if PyPI can't be reached."""
    version = metadata.version("pydantic")
    try:
        fetched = kept(("wheels", version, runtime.PLATFORM), lambda: _pydantic(version))
    except _Unfetched:
        return None
    return fetched | _installed(["pyyaml"])


def _needs(name: str) -> set[str]:
    always = (each for each in metadata.requires(name) or () if ";" not in each)
    return {re.split(r"[^\w.-]", each)[0].lower().replace("_", "-") for each in always}


def _installed(names: Iterable[str]) -> Files:
    files: Files = {}
    for name in names:
        for path in metadata.files(name) or ():
            if _is_portable(path):
                files[f"code/{path.as_posix()}"] = path.read_binary()
        files |= _installed(_needs(name))
    return files


def _is_portable(path: PurePath) -> bool:
    native = any(suffix in _NATIVE for suffix in path.suffixes)
    return not native and path.parts[0] != ".." and path.name not in _OF_THE_INSTALL


def _pydantic(version: str) -> Files:
    """Its core is native, so it comes from PyPI. Older releases have no wheel for Pyodide."""
    for wanted in (f"pydantic=={version}", "pydantic>=2,<3"):
        with tempfile.TemporaryDirectory() as folder:
            if _download(wanted, folder):
                wheels = map(_unzipped, Path(folder).glob("*.whl"))
                return {name: data for wheel in wheels for name, data in wheel.items()}
    raise _Unfetched


def _download(wanted: str, folder: str) -> bool:
    command = [sys.executable, "-m", "pip", "download", wanted, "--dest", folder, "--no-input"]
    command += ["--platform", runtime.PLATFORM, "--python-version", runtime.PYTHON]
    command += ["--only-binary", ":all:", "--retries", "0", "--disable-pip-version-check"]
    try:
        return not subprocess.run(command, capture_output=True, timeout=_PATIENCE).returncode
    except subprocess.TimeoutExpired:
        return False


def _unzipped(wheel: Path) -> Files:
    with zipfile.ZipFile(wheel) as archive:
        return {f"code/{x}": archive.read(x) for x in archive.namelist() if not x.endswith("/")}
