"""`new`, `check` and `map`: an author's commands."""

from pathlib import Path

from sixrealms.authoring import checking, maps, starting
from sixrealms.gm.land import charts
from sixrealms.narration.voice import Voice
from sixrealms.scenario import files
from sixrealms.session.game import Game, behind_the_screen
from sixrealms.structs import replace
from sixrealms.terminal import streams
from sixrealms.world.message import Message, say


def new(folder: Path, lang: str) -> None:
    written = tuple(file.name for file in starting.start(folder, lang))
    shown = f'"{folder}"' if " " in str(folder) else str(folder)
    streams.write(Voice(lang).render(say("new.done", files=written, folder=shown)))


def check(scenario: str, lang: str, as_json: bool) -> int:
    """Returns the exit status."""
    voice, problems = Voice(lang), checking.check(files.locate(scenario))
    for problem in problems:
        placed, args = problem.key == "error.at", problem.args
        if as_json:
            what = args["what"] if placed and isinstance(args["what"], Message) else problem
            where = {name: args.get(name) for name in ("file", "line", "column")}
            streams.write_json(where | {"problem": voice.render(what)})
        else:
            streams.write(voice.render(replace(problem, key="check.at") if placed else problem))
    if not as_json:
        streams.write(
            voice.render(say("check.found" if problems else "check.clean", count=len(problems)))
        )
    return int(bool(problems))


def draw(scenario: str, seed: int, form: str, lang: str) -> None:
    with Game(scenario, seed=seed, lang=lang) as game:
        hidden = behind_the_screen(game)
        drawn = maps.Maps(hidden.table, hidden.narrator.voice)
        if form == "svg":
            return streams.write(drawn.svg())
        lines = [drawn.text()]
        if drawn.overland:
            charts.reveal(hidden.table)
            lines += ["", *(line.text for line in game.step("map").lines)]
        return streams.write("\n".join(lines))
