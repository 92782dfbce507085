"""How varied `wandering` is: repeated sentences, and what failures cost.

Run it as `python benchmarks/variety.py [GAMES]`. Each game is 300 turns by the bot of `simulate`.
The bot would finish sooner, so half the times that it means to travel, it strays instead.
A narrated sentence is one of the story, not of a verdict, a notice, a hint or a heading, with no
figure in it and not the list of what is in sight.
"""

import random
import re
import sys
from concurrent.futures import ProcessPoolExecutor

from sixrealms import Game
from sixrealms.gm.land.hexes import WAYS
from sixrealms.playthrough.bots import Heeding

TURNS = 300
LISTING = ("You also see", "Ещё здесь")


def narrated(reply):
    story = (text for x in reply.lines for style, text in x.spans if style in ("story", "danger"))
    sentences = (
        each for text in story for each in re.split(r"(?<=[.!?”»])\s+(?=\W?[A-ZА-Я])", text.strip())
    )
    return [x for x in sentences if not re.search(r"\d", x) and not x.startswith(LISTING)]


def failure(reply, fighting):
    """None if the hero failed no check outside a fight; otherwise, whether it cost Health."""
    rolls = [x for x in reply.events if x["type"] == "rolled" and x["by"] == "hero"]
    if fighting or all(roll["success"] for roll in rolls):
        return None
    return bool(re.search(r"You take \d+ damage|Ты теряешь \d+", reply.text))


def play(seed, lang):
    sentences, failures, stray = [], [], random.Random(seed)
    with Game("wandering", seed=seed, lang=lang) as game:
        bot, reply, world = Heeding(game, seed), game.opening, game._campaign.table.world
        while reply.turn < TURNS and not reply.ended:
            sentences += narrated(reply)
            line = bot.next_line(reply.text)
            if line.startswith(("go to", "идти к")) and stray.random() < 0.5:
                line = stray.choice(list(WAYS))
            fighting = bool(world.fact("fight"))
            reply = game.step(line)
            failures.append(failure(reply, fighting or bool(world.fact("fight"))))
    return reply.turn, sentences, [each for each in failures if each is not None]


def main(games=6):
    plans = [(seed, ("en", "ru")[seed % 2]) for seed in range(games)]
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(play, *zip(*plans, strict=True)))
    shares = [1 - len(set(sentences)) / len(sentences) for _, sentences, _ in played]
    for (seed, lang), (turns, sentences, _), share in zip(plans, played, shares, strict=True):
        print(
            f"seed {seed} ({lang}): {turns} turns, {len(sentences)} sentences, {share:.1%} repeat"
        )
    failures = [each for _, _, own in played for each in own]
    print(f"{sum(failures)} of {len(failures)} failures outside fights cost Health")
    return max(shares) >= 0.15 or 3 * sum(failures) >= len(failures)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
