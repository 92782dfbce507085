"""A story made ready for the page: its files, its cover and its compiled content."""

import os
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from sixrealms import Game
from sixrealms.data import SCENARIOS
from sixrealms.errors import GameError
from sixrealms.rules.systems import SYSTEMS
from sixrealms.scenario import files
from sixrealms.structs import dataclass
from sixrealms.web.parts import DATA, Files


@dataclass(frozen=True)
class Story:
    name: str
    scenario: str  # as `Game` is given it in the browser
    files: Files
    systems: tuple[str, ...]
    faults: dict[str, GameError]  # of the rule systems that it can't be played by


@dataclass(frozen=True)
class Compiled:
    shared: Files  # the entries of the cache that every story needs
    own: dict[tuple[str, str], Files]  # by story and rule system
    covers: dict[str, dict[str, Any]]


def read(scenario: str) -> Story:
    """Its files keep no trace of where they were on the author's machine."""
    where, faults = files.locate(scenario), _faults(scenario)
    name, systems = files.name_of(where), tuple(x for x in SYSTEMS if x not in faults)
    if not systems:
        raise next(iter(faults.values()))
    if name in files.shipped() and where.resolve() == SCENARIOS / name:
        own = (x for x in files.gather(SCENARIOS / name) if x.own)
        found = {f"{DATA}/scenarios/{x.name}": x.text.encode() for x in own}
        return Story(name, name, found, systems, faults)
    where = where.resolve()
    top, own = where if where.is_dir() else where.parent, (x for x in files.gather(where) if x.own)
    paths = {(SCENARIOS / x.name).relative_to(top).as_posix(): x.text for x in own}
    found = {f"stories/{name}/{path}": text.encode() for path, text in paths.items()}
    within = "" if where.is_dir() else f"/{where.name}"
    return Story(name, f"./{name}{within}", found, systems, faults)


def _faults(scenario: str) -> dict[str, GameError]:
    faults = {}
    for rules in SYSTEMS:
        try:
            Game(scenario, rules=rules, seed=0).close()
        except GameError as error:
            faults[rules] = error
    return faults


def compiled(stories: list[Story]) -> Compiled:
    """In a new process, since this one has memoised much of what has to be recorded."""
    with tempfile.TemporaryDirectory() as folder:
        for story in stories:
            write({x: y for x, y in story.files.items() if x.startswith("stories/")}, Path(folder))
        (staged := Path(folder, "stories")).mkdir(exist_ok=True)
        wanted = [(story.name, story.scenario, story.systems) for story in stories]
        done = subprocess.run(
            [sys.executable, "-P", "-m", "sixrealms.web.recording"],
            input=pickle.dumps(wanted),
            stdout=subprocess.PIPE,
            cwd=staged,
            env=os.environ | _import_path(),
            check=True,
        )
    return Compiled(*pickle.loads(done.stdout))


def _import_path() -> dict[str, str]:
    """A relative one would be lost in another folder."""
    return {"PYTHONPATH": os.pathsep.join(str(Path(each).resolve()) for each in sys.path)}


def write(found: Files, folder: Path) -> None:
    for name, data in found.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
