"""Win rate and length of plain-blow fights on the real engine, by rank and by the tally.

Run it as `python benchmarks/balance.py [FIGHTS]`. Each fight has a new hero, who puts all of Fate's
experience into the combat cliché, and a new monster. The hero has a d6 blade and armour 2, types
"stab the monster" until it is over, and strikes first. A foe that flees or yields is a win.
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from sixrealms import Game
from sixrealms.judge.tally import Leaning
from sixrealms.rules.path.system import PathRules

RANKS = ("minion", "common", "elite", "boss")
LONGEST = 60
PIT = """
hero: {{has: [dagger], wears: [armour]}}
places: {{pit: {{is: [visited]}}}}
things: {{foe: {{kind: monster, in: pit, rank: {rank}}}}}
rules:
  - {{when: hero is beaten, do: end down}}
  - {{when: foe is overcome, do: end up}}
endings: {{down: {{result: lost}}, up: {{result: won}}}}
"""


def new_hero(rules, dice):
    """Whatever the combat cliché is called, it fits the blade."""
    sheet = rules.generate(dice)
    sheet["cliches"]["combat"]["covers"] = ["blades"]
    return sheet


def fight(pit, seed):
    with Game(pit, seed=seed) as game:
        world = game._campaign.table.world
        for _ in range(LONGEST):
            reply = game.step("stab the monster")
            if not any(event["type"] == "ticked" for event in reply.events) and not reply.ended:
                if not world.time:  # no roll could hit, so there is no fight to time
                    return False, None
                reply = game.step("wait")  # dazed
            if reply.ended:
                break
        return reply.ended == "won", max(world.time, 1)


def cell(rank, leaning, fights):
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("sixrealms.gm.deeds.rulings.tally", lambda _: leaning),
        patch.object(PathRules, "ready_sheet", new_hero),
    ):
        pit = Path(folder) / "pit.yaml"
        pit.write_text(PIT.format(rank=rank), "utf-8")
        results = [fight(pit, seed) for seed in range(fights)]
    return 100 * mean(won for won, _ in results), mean(n for _, n in results if n)


def main(fights=300):
    with ProcessPoolExecutor() as pool:
        jobs = {(r, x): pool.submit(cell, r, x, fights) for r in RANKS for x in Leaning}
    table = {key: job.result() for key, job in jobs.items()}
    print("| rank | −5 | 0 | +5 |\n| --- | --- | --- | --- |")
    for rank in RANKS:
        cells = ("{:.0f}% in {:.1f} rounds".format(*table[rank, x]) for x in Leaning)
        print(f"| {rank} | {' | '.join(cells)} |")
    spread = table["elite", Leaning.FOR][0] - table["elite", Leaning.AGAINST][0]
    targets = {
        "common is won at least 85% of the time": table["common", Leaning.EVEN][0] >= 85,
        "boss is won under 35% of the time": table["boss", Leaning.EVEN][0] < 35,
        "fights last 2 to 6 rounds": all(2 <= table[x, Leaning.EVEN][1] <= 6 for x in RANKS[1:]),
        "against an elite, +5 beats −5 by 25 points": spread >= 25,
    }
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED'}: {target}")
    return not all(targets.values())


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
