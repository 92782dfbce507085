"""Kills real games at random instants, and checks what each resumes as.

Run it as `python benchmarks/kills.py [KILLS] [SIGNAL]`. A campaign of `wandering` is first played
in memory by a bot, with an undo or a rewind now and then, to learn the state after every line. The
same lines are then piped to `sixrealms play --json`, which is sent the signal, started again on the
same save, and given the lines that are left. Each start must show the last state that the killed
game showed, or the next, and every later reply must match the game that never stopped. SIGNAL is
KILL, the default, or HUP or TERM, after which the save must be one file.

Each game is the real command in a process of its own, forked from one that has already read the
word lists and the scenario. A cold start spends seconds on those, with nothing to lose. POSIX only.
"""

import json
import os
import random
import signal
import sqlite3
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import cache
from itertools import count, repeat
from pathlib import Path
from typing import TextIO

from sixrealms import Game
from sixrealms.playthrough.simulation import BOTS
from sixrealms.scenario import loader
from sixrealms.terminal import cli, playing  # noqa: F401 (loaded once, before the forks)

EACH = 25  # kills a campaign, at most
loader.load = cache(loader.load)


@contextmanager
def started(arguments: list[str]) -> Iterator[tuple[int, TextIO, TextIO]]:
    """A game's process id, its input and its output."""
    (its_input, typed), (shown, its_output) = os.pipe(), os.pipe()
    if not (game := os.fork()):
        try:
            sys.stdout = os.fdopen(its_output, "w")
            sys.stdin, sys.argv = os.fdopen(its_input), ["sixrealms", *arguments]
            os.close(typed)
            cli.main()
        except SystemExit:
            pass
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(its_input)
    os.close(its_output)
    try:
        with os.fdopen(typed, "w", encoding="utf-8") as a, os.fdopen(shown, encoding="utf-8") as b:
            yield game, a, b
    finally:
        os.waitpid(game, 0)


def rehearse(seed: int, lang: str, length: int) -> tuple[list[str], list[tuple[int, str]]]:
    """The lines, and the turn and state before the first and after each."""
    chance, lines = random.Random(seed), list[str]()
    with Game("wandering", seed=seed, lang=lang) as game:
        bot, reply = BOTS["hints"](game, seed), game.opening
        states = [(reply.turn, reply.state)]
        while len(lines) < length and not reply.ended:
            if len(lines) % 30 in (20, 25):
                line = f"{'checkpoint' if len(lines) % 30 == 20 else 'rewind'} {len(lines) // 30}"
            elif chance.random() < 0.08:
                line = "undo"
            else:
                line = bot.next_line(reply.text)
            reply = game.step(line)
            lines.append(line)
            states.append((reply.turn, reply.state))
    return lines, states


def remembered(folder: str) -> str:
    """Read from a copy, so that it is the game that recovers the save."""
    with tempfile.TemporaryDirectory() as aside:
        for file in Path(folder).iterdir():
            (Path(aside) / file.name).write_bytes(file.read_bytes())
        with closing(sqlite3.connect(Path(aside) / "game.sqlite")) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            if not db.execute("SELECT * FROM sqlite_master").fetchall():
                return ""
            lead = db.execute("SELECT value FROM campaign WHERE key = 'memory'").fetchone()[0]
            return "".join(json.loads(lead)["lead"][-1:])


def campaign(seed: int, kills: int, sign: signal.Signals) -> Counter[str]:
    lang, chance, found = ("en", "ru")[seed % 2], random.Random(seed), Counter[str]()
    lines, states = rehearse(seed, lang, 3 * kills + 15)
    with tempfile.TemporaryDirectory() as folder:
        options = ["--seed", str(seed), "--lang", lang, "--save", "game", "--saves", folder]
        command = ["play", "wandering", "--json", *options]
        at, start = 0, 0.1  # how many lines have been answered; how long a start takes
        for number in range(kills + 1):
            last = number == kills or at + 10 > len(lines)
            left = {file.name for file in Path(folder).iterdir()}
            assert sign is signal.SIGKILL or left <= {"game.sqlite"}, f"seed {seed}: left {left}"
            asked = at < len(lines) and remembered(folder) == lines[at]
            began = time.monotonic()
            with started(command) as (game, typed, output):
                if not last and chance.random() < 0.1:  # while it creates or recovers the save
                    time.sleep(start * chance.random())
                    os.kill(game, sign)
                    found["killed"] += 1
                    found["of them while starting"] += 1
                    continue
                opening = json.loads(output.readline())
                start, shown = time.monotonic() - began, (opening["turn"], opening["state"])
                assert shown in states[at : at + 2], f"seed {seed}: lost at line {at}"
                ahead = shown != states[at]
                found["resumed one line on" if ahead else "resumed as shown"] += bool(number)
                at += ahead or asked  # a question changes no state, but mustn't be asked twice
                if last:
                    break
                typed.write("".join(f"{line}\n" for line in lines[at:]))
                typed.flush()
                replies = [output.readline()]
                began = time.monotonic()
                replies.append(output.readline())
                time.sleep(chance.uniform(0, 2) * min(time.monotonic() - began, 0.05))
                os.kill(game, sign)
                found["killed"] += 1
                for reply in (json.loads(x) for x in [*replies, *output] if x.endswith("\n")):
                    at += 1
                    assert (reply["turn"], reply["state"]) == states[at], f"seed {seed}, line {at}"
                    found["lines played"] += 1
    return found


def main(kills: int, sign: signal.Signals) -> None:
    total, seed = Counter[str](), 0
    with ProcessPoolExecutor(2) as pool:
        while (left := kills - total["killed"]) > 0:
            shares = [min(EACH, left - done) for done in range(0, left, EACH)]
            for found in pool.map(campaign, count(seed), shares, repeat(sign)):
                total += found
                print(dict(total), file=sys.stderr)
            seed += len(shares)
    print(f"campaigns: {seed}", *(f"{name}: {n}" for name, n in total.items()), sep="\n")
    print("No turn was lost.")


if __name__ == "__main__":
    how_many, name = [*sys.argv[1:], *["500", "KILL"][len(sys.argv) - 1 :]]
    main(int(how_many), signal.Signals[f"SIG{name}"])
