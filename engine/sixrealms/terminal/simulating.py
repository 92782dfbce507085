"""`simulate`: many games by a bot, with a progress bar."""

import sys

import click

from sixrealms.narration.voice import Voice
from sixrealms.playthrough import simulation
from sixrealms.terminal import streams
from sixrealms.world.message import say

_MOST_TROUBLES = 10


def simulate(plan: simulation.Plan, first: int, runs: int, as_json: bool) -> int:
    """Returns the exit status: 1 if a game got stuck or crashed."""
    seeds = [(first + number) % 2**64 for number in range(runs)]
    games, hidden = simulation.play_all(plan, seeds), not sys.stderr.isatty()
    with click.progressbar(games, runs, file=sys.stderr, hidden=hidden, show_pos=True) as bar:
        found = simulation.summary(list(bar))
    if as_json:
        streams.write_json(found)
    else:
        voice = Voice(plan.lang)
        for each in found["troubles"][:_MOST_TROUBLES]:
            shown = each | {"result": say(f"simulate.{each['result']}")}
            streams.write(voice.render(say("simulate.trouble", **shown)).strip())
        counts = {name: found[name] for name in ("runs", "turns", *simulation.RESULTS)}
        streams.write(voice.render(say("simulate.summary", **counts)))
    return int(bool(found["troubles"]))
