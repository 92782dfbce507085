"""Win rate and length of fights under the Zodiac rules, for each archetype at levels 1 and 5.

Run it as `python benchmarks/archetypes.py [FIGHTS]`. Each fight has a new monster, whose level
follows the hero's. The hero types its technique while that can be paid for, and attacks otherwise.
A foe that flees or yields is a win.
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean

from sixrealms import Game

RANKS = ("minion", "common", "elite", "boss")
LONGEST = 40
GROWN = "level: 5, health_level: 6, soul_level: 4, gear: [courier-caftan, hermit-hood]"
BUILDS = {
    ("Mage", 1): ("blood: 1, weapon: staff, gear: [robe, hat]", "Flame Touch"),
    ("Trickster", 1): ("blood: 2, weapon: sword, gear: [robe, ring-of-life, ring-of-life]", ""),
    ("Fighter", 1): ("blood: 3, weapon: axe, gear: [robe, ring-of-life, ring-of-life]", ""),
    ("Medium", 1): ("blood: 4, weapon: staff, gear: [robe, hat]", "Flame Touch"),
    ("Mage", 5): (f"blood: 1, weapon: comet-staff, {GROWN}", "Fire Rain"),
    ("Trickster", 5): (f"blood: 2, weapon: whisper-dirk, {GROWN}", ""),
    ("Fighter", 5): (f"blood: 3, weapon: storm-axe, {GROWN}", ""),
    ("Medium", 5): (f"blood: 4, weapon: star-orb, {GROWN}", "Falling Star"),
}
PIT = """
hero: {{sheets: {{zodiac: {{sign: virgo, {build}}}}}}}
places: {{pit: {{is: [visited]}}}}
things: {{foe: {{kind: monster, in: pit, rank: {rank}, is: [hostile]}}}}
rules:
  - {{when: hero is beaten, do: end down}}
  - {{when: foe is overcome, do: end up}}
endings: {{down: {{result: lost}}, up: {{result: won}}}}
"""


def fight(pit: Path, seed: int, technique: str) -> tuple[bool, int]:
    with Game(pit, seed=seed, rules="zodiac") as game:
        lines = [f"use {technique}"] * bool(technique) + ["attack the monster", "wait"]
        for rounds in range(1, LONGEST + 1):
            for line in lines:
                reply = game.step(line)
                if reply.ended:
                    return reply.ended == "won", rounds
                if any(event["type"] == "ticked" for event in reply.events):
                    break
        return False, LONGEST


def cell(hero: tuple[str, int], rank: str, fights: int) -> tuple[float, float]:
    build, technique = BUILDS[hero]
    with tempfile.TemporaryDirectory() as folder:
        pit = Path(folder) / "pit.yaml"
        pit.write_text(PIT.format(build=build, rank=rank), "utf-8")
        results = [fight(pit, seed, technique) for seed in range(fights)]
    return 100 * mean(won for won, _ in results), mean(rounds for _, rounds in results)


def main(fights: int = 100) -> bool:
    with ProcessPoolExecutor() as pool:
        jobs = {(x, r): pool.submit(cell, x, r, fights) for x in BUILDS for r in RANKS}
    table = {key: job.result() for key, job in jobs.items()}
    print(f"| hero | {' | '.join(RANKS)} |\n|{' --- |' * (len(RANKS) + 1)}")
    for hero in BUILDS:
        cells = ("{:.0f}% in {:.1f} turns".format(*table[hero, rank]) for rank in RANKS)
        print(f"| {hero[0]} {hero[1]} | {' | '.join(cells)} |")
    common = [table[hero, "common"][0] for hero in BUILDS]
    bosses = [table[hero, "boss"][0] for hero in BUILDS if hero[1] == 1]
    targets = {
        "every archetype beats a common foe at least 85% of the time": min(common) >= 85,
        "at level 1, none beats a boss 35% of the time": max(bosses) < 35,
    }
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED'}: {target}")
    return not all(targets.values())


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
