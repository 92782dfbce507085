"""TextWorld's half of `speed.py`, which runs it with the Python of TextWorld's own venv.

It prints a line once the game has started. Then it answers each number on its input with the
seconds that so many steps took, one by one.
"""

import json
import random
import sys
import time

import textworld


def commands(game):
    """Lines that work. A second copy of the game lists them, so the timed one needn't."""
    guide = textworld.start(game, textworld.EnvInfos(admissible_commands=True))
    state, pick = guide.reset(), random.Random(1).choice
    while True:
        verbs = ("go", "take", "drop", "examine", "open", "close")
        line = pick([each for each in state.admissible_commands if each.startswith(verbs)])
        state, _, done = guide.step(line)
        state = guide.reset() if done else state
        yield line


def main(game):
    env = textworld.start(game)
    env.reset()
    print(textworld.__version__, flush=True)
    lines = commands(game)
    for count in sys.stdin:
        times = []
        for line in [next(lines) for _ in range(int(count))]:
            start = time.perf_counter()
            _, _, done = env.step(line)
            times.append(time.perf_counter() - start)
            if done:
                env.reset()
        print(json.dumps(times), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
