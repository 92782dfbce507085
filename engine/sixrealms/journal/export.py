"""Writing a game down as a playthrough, which replays it and is also a bug report."""

import json
import traceback
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from sixrealms.gm.memory import Memory
from sixrealms.scenario import files
from sixrealms.storage.save import Save


def expected(text: str) -> list[str]:
    """A reply as lines to expect. One that would read as a directive is marked as text."""
    lines = (line.strip() for line in text.splitlines())
    return [f"@text {line}" if line[0] in "@>#" else line for line in lines if line]


def export(save: Save, beside: Path | None = None) -> str:
    """`beside` is the folder that the file will be in, so that a path can be relative to it."""
    return "\n".join(_lines(save, beside)) + "\n"


def report(save: Save, line: str, error: BaseException) -> str:
    """Leads up to a bug and meets it. It expects no text, as the language may have changed."""
    trace = "".join(traceback.format_exception(error)).splitlines()
    about = (f"# {row}" for row in (f"sixrealms {metadata.version('sixrealms')}", *trace))
    return "\n".join([*about, *_lines(save, None, line)]) + "\n"


def _lines(save: Save, beside: Path | None, then: str | None = None) -> Iterator[str]:
    settings, turns = save.settings(), save.played()
    origin = settings["origin"]
    yield f"@scenario {origin if origin in files.shipped() else _path(Path(origin), beside)}"
    yield from (f"@{name} {settings[name]}" for name in ("seed", "rules", "lang"))
    memories = [Memory.load(memory) for _, memory in turns]
    typed = [*(turn.line for turn, _ in turns), *(x for each in memories for x in each.lead)]
    now = Memory.load(settings["memory"])
    last = [] if then is None else [*now.lead, then]
    yield from ["@strict"] * bool(settings["strict"])
    yield from ["@dev"] * any(line.startswith("/") for line in typed + last)
    yield from ["@own-dice"] * any(
        x.question.sort == "dice" for x in (*memories, now) if x.question
    )
    yield from (f"@hero {answer}".strip() for answer in json.loads(settings["answers"]))
    for (turn, _), memory in zip(turns, memories, strict=True):
        yield from ("", *(f"> {line}" for line in (*memory.lead, turn.line)))
        yield from expected(turn.text) if then is None else ()
    yield from ("", f"@turn {len(turns)}", f"@ended {settings['ended'] or 'no'}")
    yield from (f"> {line}" for line in last)


def _path(scenario: Path, beside: Path | None) -> str:
    ups = [beside.resolve(), *beside.resolve().parents] if beside else []
    for depth, folder in enumerate(ups[:2]):
        if scenario.is_relative_to(folder) and (not depth or folder in (scenario, scenario.parent)):
            return Path(*[".."] * depth, scenario.relative_to(folder)).as_posix()
    return str(scenario)
