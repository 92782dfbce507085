"""Speed and memory beside TextWorld, in one run. docs/performance.md explains each measure.

Run it as `python benchmarks/speed.py TEXTWORLD_VENV`. It exits with 1 if a target is missed.
"""

import argparse
import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles

import pexpect
from players import Terse, go_on, on_the_road

from sixrealms import Game
from sixrealms.language import gists, patterns, repeats, terse
from sixrealms.language.words import language_of

HERE = Path(__file__).parent
SIXREALMS = [sys.executable, "-m", "sixrealms"]
MADE_GAME = "custom --world-size 5 --nb-objects 10 --quest-length 5 --seed 1234"
ROUNDS, BATCH = 20, 50  # the sides take turns, so that a busy moment slows them alike
STARTS = 7
EARLY = 500
GAMES = 24  # for `simulate`


class TextWorld:
    def __init__(self, venv, folder):
        game = folder / "textworld.z8"
        if not game.exists():
            make = [venv / "bin" / "tw-make", *MADE_GAME.split(), "--output", game]
            subprocess.run(make, check=True, stdout=subprocess.DEVNULL)
        self.command = [venv / "bin" / "python", HERE / "textworld_side.py", game]

    def _spawn(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        return subprocess.Popen(self.command, text=True, **pipes)

    def starts(self):
        while True:
            start = time.perf_counter()
            with self._spawn() as process:
                process.stdout.readline()
                seconds = time.perf_counter() - start
            yield seconds

    def steps(self):
        with self._spawn() as process:
            process.stdout.readline()
            while True:
                print(BATCH, file=process.stdin, flush=True)
                yield from json.loads(process.stdout.readline())


def forget_lines():
    repeats.forget()
    terse.read.cache_clear()
    patterns.forget()
    gists.forget()


def side_by_side(sides, rounds=ROUNDS, batch=BATCH):
    """Each side is an endless series of times."""
    times = {name: [] for name in sides}
    with ExitStack() as stack:
        for side in sides.values():
            stack.enter_context(closing(side))
        for _ in range(rounds):
            for name, side in sides.items():
                forget_lines()  # or a side would find its lines read already by the one before
                times[name] += islice(side, batch)
    return times


def timed(game, line):
    start = time.perf_counter()
    reply = game.step(line)
    return time.perf_counter() - start, reply


def terse_turns(game, seed=1):
    """A line that is refused is quicker than a turn, and is left out. So is a mere answer."""
    with game:
        player = Terse(game, seed)
        while True:
            go_on(game)
            turn, line = game._campaign.turn, player.line()
            seconds, reply = timed(game, line)
            if reply.turn > turn and not line.isdigit():
                yield seconds


def fresh(folder):
    return Path(tempfile.mkdtemp(dir=folder)) / "game.sqlite"


def in_the_yard(lang, folder=None):
    for seed in count():
        game = Game("yard", seed=seed, lang=lang, save=folder and fresh(folder))
        with closing(terse_turns(game, seed)) as turns:
            yield from islice(turns, BATCH)


def bare_commits(folder):
    """What the disk alone asks of a saved turn."""
    with closing(sqlite3.connect(fresh(folder), isolation_level=None)) as db:
        for pragma in ("locking_mode = EXCLUSIVE", "journal_mode = WAL", "synchronous = FULL"):
            db.execute(f"PRAGMA {pragma}")
        db.execute("CREATE TABLE turns (turn)")
        for turn in count():
            start = time.perf_counter()
            db.execute("INSERT INTO turns VALUES (?)", [turn])
            yield time.perf_counter() - start


def prose_turns(lines, folder):
    """Five lines to a game, so that most of them still make sense."""
    for seed in count():
        lang = ("en", "ru")[seed % 2]
        own = [line for line in lines if language_of(line) == lang] or lines
        with Game("yard", seed=seed, lang=lang, save=fresh(folder)) as game:
            for line in random.Random(seed).choices(own, k=5):
                forget_lines()  # a player doesn't type such a line twice
                seconds, reply = timed(game, line)
                yield seconds
                if reply.ended:
                    break


def starts(scenario, save, *flags, cache=True):
    """From launching the command in a terminal to its prompt. `save` gives the file to play."""
    env = os.environ | {"TERM": "xterm"} | ({} if cache else {"SIXREALMS_CACHE": ""})
    while True:
        path = save()
        arguments = ["play", scenario, "--saves", str(path.parent), "--save", path.stem, *flags]
        start = time.perf_counter()
        child = pexpect.spawn(SIXREALMS[0], [*SIXREALMS[1:], *arguments], env=env, timeout=120)
        child.expect(r"(?s)\x1b\[\?2004h.*>")  # the line editor is on, and has drawn its prompt
        seconds = time.perf_counter() - start
        child.close(force=True)
        yield seconds


def copy_of(save, folder):
    return Path(shutil.copy(save, fresh(folder)))


def play_until(save, turn, **env):
    """In a process of its own. Returns that process's peak memory."""
    command = [sys.executable, HERE / "long_campaign.py", save, str(turn)]
    return float(subprocess.check_output(command, env=os.environ | env))


def simulation(cores):
    command = [*SIXREALMS, "simulate", "wandering", "--runs", str(GAMES), "--turns", "100"]
    while True:
        start = time.perf_counter()
        subprocess.run(
            command, stdout=subprocess.DEVNULL, preexec_fn=lambda: os.sched_setaffinity(0, cores)
        )
        yield time.perf_counter() - start


class Report:
    def __init__(self):
        self.missed = False

    def note(self, measure, figure):
        print(f"| {measure} | {figure} | | |", flush=True)

    def row(self, measure, figure, target, met):
        self.missed |= not met
        print(f"| {measure} | {figure} | {target} | {'met' if met else 'missed'} |", flush=True)

    def ratio(self, measure, ours, theirs, most):
        figure = f"{ours / theirs:.2f} × ({_ms(ours)})"
        self.row(measure, figure, f"≤ {most} ×", ours <= most * theirs)


def _ms(seconds):
    return f"{seconds * 1000:.{2 if seconds < 0.1 else 0}f} ms"


def turns(report, rival, folder, options):
    sides = {"step": rival.steps(), "disk": bare_commits(folder)}
    for how, where in (("in memory", None), ("saved", folder)):
        for lang in ("en", "ru"):
            sides[f"{how}, `yard`, {lang}"] = in_the_yard(lang, where)
        game = on_the_road(2, "en", where and fresh(where))
        sides[f"{how}, `wandering`, en"] = terse_turns(game)
    sides["prose"] = prose_turns(options.prose.read_text("utf-8").splitlines(), folder)
    times = side_by_side(sides)
    step, prose = median(times.pop("step")), times.pop("prose")
    report.note("TextWorld's median step", _ms(step))
    report.note("a durable commit of one small row", _ms(median(times.pop("disk"))))
    for name, each in times.items():
        report.ratio(f"terse turn, {name}", median(each), step, 2 if "saved" in name else 1)
    report.ratio("free prose, saved, 99th percentile", quantiles(prose, n=100)[-1], step, 20)


def starting(report, rival, folder, options):
    begun = fresh(folder)
    Game("first-crossing", seed=1, save=begun).close()
    early = _campaign(options.keep or folder, EARLY)
    sides = {
        "TextWorld": rival.starts(),
        "new `first-crossing`": starts("first-crossing", lambda: fresh(folder)),
        "resumed `first-crossing`": starts("first-crossing", lambda: copy_of(begun, folder)),
        "new `wandering`": starts("wandering", lambda: fresh(folder)),
        "resumed `wandering`": starts("wandering", lambda: copy_of(early, folder), "--lang=en"),
        "resumed `wandering`, ru": starts("wandering", lambda: copy_of(early, folder), "--lang=ru"),
    }
    times = {name: median(each) for name, each in side_by_side(sides, STARTS, 1).items()}
    theirs = times.pop("TextWorld")
    report.note("TextWorld's start", _ms(theirs))
    for name, ours in times.items():
        report.ratio(f"start, {name}", ours, theirs, 0.4)
    cold = median(islice(starts("wandering", lambda: fresh(folder), cache=False), 3))
    report.ratio("start, new `wandering`, with no cache", cold, theirs, 1)


def _campaign(folder, turn):
    save = folder / f"turn-{turn}.sqlite"
    if not save.exists():
        draft = fresh(folder)
        save.with_suffix(".peak").write_text(str(play_until(draft, turn)))
        draft.rename(save)
    return save


def length(report, rival, folder, options):
    last = options.turns
    early, late = saves = [_campaign(options.keep or folder, turn) for turn in (EARLY, last)]
    against = f"at turn {last:,} against turn {EARLY}"

    def onward(save):
        for seed in count():  # several ways on, since one scene may be busier than another
            with closing(terse_turns(Game(save=copy_of(save, folder), lang="ru"), seed)) as each:
                yield from islice(each, 250)

    def resuming(save):
        return starts("wandering", lambda: copy_of(save, folder), "--lang=ru")

    times = side_by_side({save: onward(save) for save in saves})
    report.ratio(f"a turn {against}", median(times[late]), median(times[early]), 1.5)
    times = side_by_side({save: resuming(save) for save in saves}, STARTS, 1)
    report.ratio(f"resuming {against}", median(times[late]), median(times[early]), 1.3)
    peaks = {
        "resumed": play_until(copy_of(late, folder), last + EARLY),
        "with no cache": play_until(copy_of(late, folder), last + EARLY, SIXREALMS_CACHE=""),
        "in one sitting": float(late.with_suffix(".peak").read_text()),
    }
    for how, peak in peaks.items():
        report.row(f"peak memory at turn {last:,}, {how}", f"{peak:.0f} MB", "< 150 MB", peak < 150)
    growth = (late.stat().st_size - early.stat().st_size) / (last - EARLY) / 1000
    report.row("save growth", f"{growth:.2f} kB a turn", "< 2 kB", growth < 2)


def cores(report, rival, folder, options):
    usable = sorted(os.sched_getaffinity(0))
    times = side_by_side({n: simulation(usable[:n]) for n in (1, 2)}, 1, 1)
    gain = median(times[1]) / median(times[2])
    report.row("`simulate` on two cores against one", f"{gain:.2f} ×", "≥ 1.7 ×", gain >= 1.7)


def main():
    parts = {part.__name__: part for part in (turns, starting, length, cores)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("venv", type=Path, help="a venv with textworld installed")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--turns", type=int, default=50_000, help="of the long campaign")
    parser.add_argument("--prose", type=Path, default=HERE / "prose.txt", help="one line each")
    parser.add_argument("--keep", type=Path, help="a folder for what is slow to make, to reuse")
    options, report = parser.parse_args(), Report()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    # Not the system's temporary folder, which may be in memory and so make saving free.
    with tempfile.TemporaryDirectory(dir=HERE.parent / "saves") as name:
        folder = Path(name)
        rival = TextWorld(options.venv, options.keep or folder)
        Game("wandering", seed=1).close()  # fills the cache
        print("| measure | figure | target | |\n| --- | --- | --- | --- |")
        for part in options.only:
            parts[part](report, rival, folder, options)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
