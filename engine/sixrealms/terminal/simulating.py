"""`simulate`: many games by a bot, with a progress bar."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from sixrealms.errors import GameError
from sixrealms.narration.voice import Voice
from sixrealms.playthrough import simulation
from sixrealms.structs import replace
from sixrealms.terminal import streams
from sixrealms.world.message import Message, say

_MOST_LISTED = 10


def simulate(
    plan: simulation.Plan, first: int, count: int, write: Path | None, as_json: bool
) -> int:
    """Returns the exit status: 1 if a game got stuck or crashed."""
    plan, content = replace(plan, folder=write), simulation.content_of(plan)
    seeds = [(first + number) % 2**64 for number in range(count)]
    games, hidden = simulation.play_all(plan, seeds), not sys.stderr.isatty()
    with click.progressbar(games, count, file=sys.stderr, hidden=hidden, show_pos=True) as bar:
        runs = list(bar)
    ways = simulation.shortest_ways(plan, content, runs)
    found, written = simulation.summary(content, runs, ways), list(_write(write, ways))
    if as_json:
        streams.write_json(found)
    else:
        for message in (*_report(found), *written):
            streams.write(Voice(plan.lang).render(message).strip())
    return int(bool(found["stuck"] or found["crashed"]))


def _write(folder: Path | None, ways: dict[str, simulation.Run | None]) -> Iterator[Message]:
    for ending, run in ways.items():
        if folder and run:
            file = folder / ("ending-" + re.sub(r"[^\w-]", "_", ending) + ".play")
            try:
                folder.mkdir(parents=True, exist_ok=True)
                file.write_text(run.playthrough, "utf-8")
            except OSError as error:
                cause = error.strerror or ""
                raise GameError(say("error.write", file=str(file), cause=cause)) from None
            yield say("simulate.written", file=str(file))


def _report(found: dict[str, Any]) -> Iterator[Message]:
    yield say("simulate.summary", **{x: found[x] for x in ("runs", "turns", *simulation.RESULTS)})
    for name, way in found["endings"].items():
        yield say("simulate.ending", name=name, **way) if way else say("simulate.no-way", name=name)
    troubles = sorted(found["troubles"], key=lambda each: each["result"] == "lost")
    for each in troubles[:_MOST_LISTED]:
        yield say("simulate.trouble", **each | {"result": say(f"simulate.{each['result']}")})
    for sort, names in found["unseen"].items():
        if names:
            yield say(f"simulate.unseen.{sort}", names=tuple(names))
