"""Plays a saved Russian campaign of `wandering` up to a turn, and prints its peak memory in MB.

Run it as `python benchmarks/long_campaign.py SAVE TURN`. It resumes SAVE if that exists.
"""

import resource
import sys
from pathlib import Path

from players import Terse, go_on, on_the_road

from sixrealms import Game
from sixrealms.scenario import loader

SEED = 2


def peak_megabytes():
    status = Path("/proc/self/status")  # `ru_maxrss` would count the parent's peak too
    for line in status.read_text().splitlines() if status.exists() else ():
        if line.startswith("VmHWM"):
            return int(line.split()[1]) * 1024 / 1e6
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main(save, last):
    loader.spare_memory()  # as `sixrealms play` does
    with Game(save=save, lang="ru") if save.exists() else on_the_road(SEED, "ru", save) as game:
        player = Terse(game, game._campaign.turn)
        while game._campaign.turn < last:
            go_on(game)
            game.step(player.line())
    print(peak_megabytes())


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
