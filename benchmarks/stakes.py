"""How much is at stake: the share of the hero's rolls, in a bot's games, at 90% or better.

python benchmarks/stakes.py [GAMES] [TURNS] [SCENARIO...]
"""

import sys
from collections import Counter

from sixrealms.playthrough.simulation import Plan, play

SAFE = 0.9
SHOWN = 6  # of the safest sorts of roll


def rolls_of(reply):
    """The verdict on each roll of the hero's."""
    verdict = None
    for event in reply.events:
        if event["type"] == "judged":
            verdict = event
        elif event["type"] == "rolled" and event["by"] == "hero" and verdict:
            yield verdict
            verdict = None


def measure(scenario, rules, games, turns):
    rolls, plan = [], Plan(scenario, rules, turns)
    runs = [
        play(plan, seed, watch=lambda _, reply: rolls.extend(rolls_of(reply)))
        for seed in range(1, games + 1)
    ]
    safe = [each for each in rolls if each["chance"] >= SAFE]
    open_ = sum(0.35 <= each["chance"] <= 0.7 for each in rolls)
    results = ", ".join(f"{n} {result}" for result, n in Counter(x.result for x in runs).items())
    count = max(len(rolls), 1)
    print(f"{scenario}, {rules}: {len(rolls)} rolls, {len(safe) / count:.0%} at 90% or better,")
    print(f"  {open_ / count:.0%} at 35–70%; {results}")
    sorts = Counter(
        f"{x['act']}: {x['dice']}{x['bonus'] + x['modifier']:+} against {x['difficulty']}"
        for x in safe
    )
    for sort, times in sorts.most_common(SHOWN):
        print(f"  {times:4} × {sort}")
    for run in (each for each in runs if each.result in ("stuck", "crashed")):
        print(f"  seed {run.seed}, {run.result} in {run.place}: {run.detail}")


if __name__ == "__main__":
    games, turns = map(int, [*sys.argv[1:3], *("10", "1000")[len(sys.argv[1:3]) :]])
    for scenario in sys.argv[3:] or ("wandering", "six-realms"):
        for rules in ("path", "zodiac"):
            measure(scenario, rules, games, turns)
