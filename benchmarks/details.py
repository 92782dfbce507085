"""What details buy: the same games, by a bot of bare verbs and by one that describes its deeds.

python benchmarks/details.py [GAMES] [SCENARIO]

Each game has a freshly rolled hero. One is paid dearly for if it is lost, or the hero is beaten,
split or sent to fetch a seal after a failed trial.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from sixrealms.playthrough.simulation import RESULTS, Plan, play

SETBACKS = ("beaten", "dying", "split", "botched")


def game(plan, seed):
    counts = Counter()

    def watch(_, reply):
        mine = [x for x in reply.events if x["type"] == "rolled" and x["by"] == "hero"]
        marks = {x["trait"] for x in reply.events if x["type"] == "marked" and x["thing"] == "hero"}
        counts.update(rolls=len(mine), failed=sum(not x["success"] for x in mine))
        counts.update(setbacks=len(marks.intersection(SETBACKS)))

    run = play(plan, seed, watch=watch)
    counts.update({run.result: 1, "turns": run.turns})
    counts["dear"] = int(run.result == "lost" or counts["setbacks"] > 0)
    return run, counts


def measure(plan, games):
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(partial(game, plan), range(games)))
    total = sum((counts for _, counts in played), Counter())
    results = ", ".join(f"{total[result]} {result}" for result in RESULTS if total[result])
    print(f"{plan.rules}, {plan.bot}: {results}; {total['dear']} of {games} lost or paid dearly;")
    print(
        f"  a game has {total['setbacks'] / games:.1f} setbacks in {total['turns'] // games} turns,"
        f" and {total['failed'] / max(total['rolls'], 1):.0%} of rolls fail"
    )
    for run, _ in played:
        if run.result in ("stuck", "crashed"):
            print(f"  seed {run.seed}, {run.result} in {run.place}: {run.detail}")


if __name__ == "__main__":
    games, scenario = [*sys.argv[1:3], *("20", "wandering")[len(sys.argv[1:3]) :]]
    for rules in ("path", "zodiac"):
        for bot in ("bare", "details"):
            measure(Plan(scenario, rules, bot=bot, fresh=True), int(games))
