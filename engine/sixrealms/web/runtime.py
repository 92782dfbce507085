"""Pyodide: the release that pages use, a local copy of it, and bytecode made by that copy."""

import json
import shutil
import subprocess
from pathlib import Path

from sixrealms.cache import kept
from sixrealms.errors import GameError
from sixrealms.web.parts import Files, fingerprint
from sixrealms.world.message import say

VERSION, PYTHON, ABI = "314.0.8", "3.14", "2026_0"
PLATFORM = f"pyemscripten_{ABI}_wasm32"
CDN = "https://cdn.jsdelivr.net"
ADDRESS = f"{CDN}/pyodide/v{VERSION}/full/"
SIZE = 12_262_519  # bytes that it fetches as it starts, for the progress bar

_LOCK = "pyodide-lock.json"
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", _LOCK)
_REHEARSAL = Path(__file__).with_name("rehearsal.mjs")
_PATIENCE = 600  # seconds


class Failed(Exception):
    """Its text is the cause."""


def files(folder: Path) -> Files:
    try:
        found = {name: (folder / name).read_bytes() for name in _FILES}
        if json.loads(found[_LOCK])["info"]["abi_version"] == ABI:
            return found
    except (OSError, ValueError, LookupError, TypeError):
        pass
    raise GameError(say("error.runtime", folder=str(folder), version=VERSION))


def bytecode(folder: Path, site: Path) -> bytes | None:
    """Only Pyodide's own Python can write its bytecode, so Node plays a little of the site in it.

    None if there is no Node.
    """
    if not (node := shutil.which("node")):
        return None

    def rehearse() -> bytes:
        command = [node, str(_REHEARSAL), str(folder.resolve()), str(site)]
        done = subprocess.run(command, capture_output=True, timeout=_PATIENCE)
        if done.returncode or not done.stdout:
            said = done.stderr.decode(errors="replace").strip().splitlines()
            raise Failed(said[-1][:200] if said else done.returncode)
        return done.stdout

    code = (*site.glob("parts/libraries-*"), *site.glob("parts/russian-*"), folder / _LOCK)
    try:
        return kept(("bytecode", *(fingerprint(x.read_bytes()) for x in code)), rehearse)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failed(type(error).__name__) from None
