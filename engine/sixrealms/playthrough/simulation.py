"""Letting a bot play a scenario, and seeing how far it gets."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from statistics import median_low
from typing import Any

from sixrealms.game import Game, Reply
from sixrealms.playthrough.bots import BOTS
from sixrealms.world.message import Named, say

RESULTS = ("won", "lost", "timed_out", "stuck", "crashed")
PATIENCE = 50  # turns with no progress


@dataclass(frozen=True)
class Plan:
    scenario: str
    rules: str = "path"
    turns: int = 1000
    bot: str = "hints"
    lang: str = "en"


@dataclass
class Run:
    seed: int
    result: str = "timed_out"
    turns: int = 0
    place: str = ""
    ending: str | None = None
    detail: str = ""
    realms: set[str] = field(default_factory=set)


def _milestones(reply: Reply) -> Iterator[tuple[Any, ...]]:
    """A new place, stage, topic, foe overcome or thing got, or a challenge's success."""
    for event in reply.events:
        trait = event.get("trait", "") if event["type"] == "marked" else ""
        if event["type"] == "advanced" or trait == "successes":
            yield "step", reply.turn
        elif trait in ("visited", "overcome", "open") or trait.startswith("knows:"):
            yield event["thing"], trait
        elif event["type"] == "moved" and event["to"] == "hero":
            yield event["thing"], "got"


def play(plan: Plan, seed: int, watch: Callable[[str, Reply], None] | None = None) -> Run:
    """A line that is refused counts as a turn too, so every run ends."""
    run, bot, reached, idle = Run(seed), BOTS[plan.bot](seed, plan.lang), set[Any](), 0
    with Game(plan.scenario, seed=seed, rules=plan.rules, lang=plan.lang) as game:
        table, reply, line = game._campaign.table, game.opening, ""
        try:
            while not reply.ended and run.turns < plan.turns and idle < PATIENCE:
                if watch:
                    watch(line, reply)
                line = bot.next_line(reply.text, lambda command: game.step(command).text)
                reply, run.turns = game.step(line), run.turns + 1
                new = set(_milestones(reply)) - reached
                reached, idle = reached | new if new else reached, 0 if new else idle + 1
                run.realms.update(
                    x for x in table.content.realms if table.world.is_(table.world.here, x)
                )
            if watch:
                watch(line, reply)
            run.result = reply.ended or ("stuck" if idle >= PATIENCE else "timed_out")
        except Exception:
            run.result, run.detail = "crashed", f"> {line}\n{traceback.format_exc(limit=-3)}"
        run.ending = table.world.fact("ended", {}).get("ending")
        run.place = game._campaign.narrator.voice.render(say("name", name=Named(table.world.here)))
    return run


def play_all(plan: Plan, seeds: Sequence[int]) -> Iterator[Run]:
    """On every core, and in the order of the seeds."""
    Game(plan.scenario, rules=plan.rules).close()  # a broken file is reported once, from here
    with ProcessPoolExecutor() as pool:
        yield from pool.map(partial(play, plan), seeds)


def summary(runs: Sequence[Run]) -> dict[str, Any]:
    endings = [run.ending for run in runs if run.ending]
    return {
        "runs": len(runs),
        **{result: sum(run.result == result for run in runs) for result in RESULTS},
        "turns": median_low(run.turns for run in runs),
        "endings": {name: endings.count(name) for name in sorted(set(endings))},
        "realms": sorted(set[str]().union(*(run.realms for run in runs))),
        "troubles": [
            {
                "seed": x.seed,
                "result": x.result,
                "place": x.place,
                "turn": x.turns,
                "detail": x.detail,
            }
            for x in runs
            if x.result in ("stuck", "crashed")
        ],
    }
