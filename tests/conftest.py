import gc
import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import settings

from sixrealms import Game

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")
# A worker keeps much compiled content alive, which the collector would walk again and again.
gc.set_threshold(100_000, 50, 100)

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "sixrealms"]


def environment(**more):
    ours = ("LC_", "NO_COLOR", "COLUMNS", "LINES")  # a parallel worker inherits a width
    kept = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
    return kept | {"LANG": "C.UTF-8"} | more


def run(*arguments, lines=(), env=None):
    """The real command, with these lines on its input."""
    text = "".join(f"{line}\n" for line in lines)
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", env=environment(**env or {})
    )


def run_json(*arguments, lines=(), env=None):
    done = run(*arguments, "--json", lines=lines, env=env)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def events(reply, type):
    return [event for event in reply.events if event["type"] == type]


def force(game, *faces):
    game.force_dice(*faces)


def holds(game, condition):
    return game.holds(condition)


def verdict(game, line):
    """What `judge --json` would say of this line, in the game as it stands."""
    from sixrealms.gm.forecasts import preview
    from sixrealms.narration import records

    campaign = game._campaign
    return records.verdict(preview(campaign.table, campaign.memory, line), campaign.narrator.voice)


@pytest.fixture
def yard():
    with Game("yard", seed=1) as game:
        yield game


@pytest.fixture
def write(tmp_path):
    def write(text, name="scenario.yaml"):
        path = tmp_path / name
        path.write_text(textwrap.dedent(text).lstrip("\n"), "utf-8")
        return path

    return write


@pytest.fixture
def scene(write):
    """A game in one room, with these things in it and these in hand."""
    games = []

    def scene(things, has="knife", more="", lang="en", room=""):
        listed = textwrap.indent(textwrap.dedent(things).strip("\n"), "  ")
        text = (
            f"hero: {{has: [{has}]}}\nplaces:\n  room: {{{room}}}\n  far: {{}}\nthings:\n{listed}\n"
        )
        games.append(Game(write(text + textwrap.dedent(more)), seed=1, lang=lang))
        return games[-1]

    yield scene
    for game in games:
        game.close()


@pytest.fixture(scope="module", params=("path", "zodiac"))
def games(request, tmp_path_factory):
    """The module's `STORY` in English and in Russian, for its tests to copy."""
    path = tmp_path_factory.mktemp("story") / "story.yaml"
    path.write_text(request.module.STORY, "utf-8")
    with (
        Game(path, seed=1, rules=request.param) as english,
        Game(path, seed=1, rules=request.param, lang="ru") as russian,
    ):
        yield english, russian


def reply(games, lines):
    """The last reply to lines parted by semicolons, in a copy of one of the `games`."""
    game = games[not lines.isascii()].copy()
    return [game.step(line).text for line in lines.split("; ")][-1]
