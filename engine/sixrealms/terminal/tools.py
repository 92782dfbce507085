"""`parse`, `judge` and `test`: the commands that show the machinery without playing."""

from collections.abc import Sequence
from pathlib import Path

from sixrealms.errors import GameError
from sixrealms.gm import heroes, opening
from sixrealms.gm.forecasts import preview
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.language.reader import read
from sixrealms.language.words import tidy
from sixrealms.narration import records
from sixrealms.narration.narrator import Narrator
from sixrealms.narration.voice import Voice
from sixrealms.rules import systems
from sixrealms.scenario import files, loader
from sixrealms.storage import folder
from sixrealms.storage.save import Save
from sixrealms.terminal import streams
from sixrealms.world.message import say

_SHOWN = ("target", "tool", "manner", "purpose", "condition", "direction", "speech")


def parse(lang: str, as_json: bool) -> None:
    voice = Voice(lang)
    for line in streams.lines():
        record = records.reading(read(line))
        if as_json:
            streams.write_json(record)
            continue
        steps = [
            say(
                "parse.main" if at == record["main"] else "parse.step",
                intent=f"{action['intent']}.{action['method']}",
                roles=tuple(
                    say(f"parse.{role}", words=action[role]) for role in _SHOWN if action[role]
                ),
            )
            for at, action in enumerate(record["actions"])
        ]
        notes = [say("reading.repair", **repair) for repair in record["repairs"]]
        notes += [say("parse.ignored", words=tuple(record["ignored"]))] if record["ignored"] else []
        parts = [*(steps or [say("parse.nothing")]), *notes]
        streams.write(" | ".join(voice.render(part).strip() for part in parts))


def judge(scenario: str, rules: str, lang: str, as_json: bool) -> None:
    content = loader.load(files.gather(files.locate(scenario)), rules)
    table = Table(content, systems.for_playing(rules, content), 0)
    opening.lay_out(table, heroes.ready(table).sheet)
    narrator = Narrator(Voice(lang, content, table.world))
    for line in streams.lines():
        verdict = preview(table, Memory(), line)
        if as_json:
            streams.write_json(records.verdict(verdict, narrator.voice))
        else:
            streams.write(
                "\n".join([f"> {tidy(line)}", *(x.text for x in narrator.in_full(verdict))])
            )


def export(name: str, saves: Path) -> None:
    from sixrealms.journal.export import export

    with Save(folder.existing(saves, name), reading=True) as save:
        if not save.has_campaign():
            raise GameError(say("error.save.missing", name=name, folder=str(saves)))
        save.upgrade()
        streams.write(export(save, Path.cwd()).rstrip("\n"))


def test(paths: Sequence[Path], lang: str, bless: bool = False) -> int:
    """Returns the exit status: 1 if an expectation failed, 2 if a file is broken."""
    from sixrealms.playthrough import runner, script

    voice = Voice(lang)
    found = [file for path in paths for file in script.find(path)]
    if not found:
        raise GameError(say("error.play.none", paths=tuple(map(str, paths))))
    failed = status = 0
    for file in found:
        try:
            if bless and runner.bless(file):
                streams.write(voice.render(say("play.blessed", file=str(file))))
            failure = runner.run(file)
            problems, status = [failure] if failure else [], max(status, bool(failure))
        except GameError as error:
            problems, status = list(error.problems), 2
        failed += bool(problems)
        for message in problems or [say("play.passed", file=str(file))]:
            streams.write(voice.render(message))
    streams.write(voice.render(say("play.summary", passed=len(found) - failed, failed=failed)))
    return int(status)
