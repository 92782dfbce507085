"""Reading a `.play` file. docs/playthroughs.md gives the format."""

import re
from dataclasses import field
from pathlib import Path

from sixrealms.content.located import Located, problem, unknown
from sixrealms.data import LANGUAGES
from sixrealms.errors import GameError
from sixrealms.rules.dice import LARGEST_SEED
from sixrealms.scenario import files
from sixrealms.structs import dataclass

SUFFIX = ".play"
_SETTINGS = ("scenario", "seed", "lang", "rules", "hero", "strict", "dev", "own-dice")
_PREPARING = ("dice", "all-dice", "resume")
_STEPS = (*_PREPARING, "not", "state", "ended", "turn", "text", "factor", "event")


@dataclass(frozen=True)
class Step:
    verb: str  # `type`, `text`, or a directive
    argument: Located


@dataclass
class Script:
    scenario: str | Path = ""
    seed: int = 0
    lang: str = "en"
    rules: str = "path"
    strict: bool = False
    dev: bool = False
    own_dice: bool = False
    hero: list[Located] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)


def find(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.rglob(f"*{SUFFIX}") if ".venv" not in file.parts)


def is_playthrough(path: Path) -> bool:
    """Other programs have `.play` files too. One of ours names its scenario, or lies in one."""
    try:
        text = files.read_text(path)
    except GameError:
        return _scenario_around(path) is not None
    typed = re.search(r"^\s*[>@]", text, re.MULTILINE)
    named = re.search(r"^\s*@scenario\s", text, re.MULTILINE)
    return bool(named or (typed and _scenario_around(path)))


def load(path: Path) -> Script:
    script = Script()
    for number, line in enumerate(files.read_text(path).split("\n"), 1):
        line = line.strip()
        verb, argument = "text", line
        if line.startswith(">"):
            verb, argument = "type", line[1:]
        elif line.startswith("@"):
            verb, argument = [*line[1:].split(maxsplit=1), "", ""][:2]
        located = Located(argument.strip()).at(str(path), number)
        if line.startswith("@") and verb not in (*_SETTINGS, *_STEPS):
            raise GameError(unknown(verb, "directive", (*_SETTINGS, *_STEPS), located))
        _check(verb, located)
        if verb in _SETTINGS:
            _configure(script, verb, located, path)
        elif line and not line.startswith("#"):
            script.steps.append(Step(verb, located))
    script.scenario = script.scenario or _scenario_around(path) or ""
    if not script.scenario:
        raise GameError(problem(Located().at(str(path), 1), "play.scenario"))
    if all(step.verb in ("type", *_PREPARING) for step in script.steps):
        raise GameError(problem(Located().at(str(path), 1), "play.empty"))
    return script


def _check(verb: str, argument: Located) -> None:
    words = argument.split()
    numbers = all(word.isascii() and word.isdigit() and len(word) <= 20 for word in words)
    enough = len(words) == 1 or (words and verb == "dice")
    if verb in ("seed", "turn", "dice", "all-dice") and not (numbers and enough):
        raise GameError(problem(argument, "play.number", name=verb))
    if verb == "seed" and int(argument) > LARGEST_SEED:
        raise GameError(problem(argument, "seed", limit=LARGEST_SEED))
    if verb == "factor" and not (words and re.fullmatch(r"[-+−]?[0-2]", words[0])):
        raise GameError(problem(argument, "play.factor"))
    choices = {"lang": LANGUAGES, "ended": ("won", "lost", "no")}.get(verb)
    if choices and argument not in choices:
        raise GameError(problem(argument, "choice", name=verb, choices=", ".join(choices)))


def _configure(script: Script, key: str, value: Located, path: Path) -> None:
    if any(step.verb == "type" for step in script.steps):
        raise GameError(problem(value, "play.late", name=key))
    if key == "scenario":
        script.scenario = str(value) if value in files.shipped() else path.parent / value
        if isinstance(script.scenario, Path) and not script.scenario.exists():
            script.scenario = Path(value)  # an exported game names it from where it was exported
        if isinstance(script.scenario, Path) and not script.scenario.exists():
            known = ", ".join(files.shipped())
            raise GameError(problem(value, "scenario.missing", name=str(value), known=known))
    elif key in ("strict", "dev", "own-dice"):
        setattr(script, key.replace("-", "_"), True)
    elif key == "hero":
        script.hero.append(value)
    else:
        setattr(script, key, int(value) if key == "seed" else str(value))


def _scenario_around(path: Path) -> Path | None:
    return next((x for x in path.resolve().parents if (x / "scenario.yaml").is_file()), None)
