"""Letting a bot play a scenario, and seeing how far it gets."""

import os
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import field
from functools import partial
from pathlib import Path
from statistics import median_low
from typing import Any

from sixrealms import Game, Reply
from sixrealms.content.compiled import Content
from sixrealms.gm.table import Table
from sixrealms.playthrough.bots import Bot, Flailing, Heeding
from sixrealms.playthrough.styles import Bare, Detailed
from sixrealms.session.creation import with_a_rolled_hero
from sixrealms.session.game import behind_the_screen
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO, link
from sixrealms.world.world import World

BOTS: dict[str, Callable[[Game, int], Bot]] = {
    "hints": Heeding,
    "random": Flailing,
    "bare": Bare,
    "details": Detailed,
}
RESULTS = ("won", "lost", "timed_out", "stuck", "crashed")
_LAST_TRIES = 6  # lines that are reported, from the last progress on
_SEARCHES = 12  # more games, for endings that the others missed
PATIENCE = 50  # turns with no progress


@dataclass(frozen=True)
class Plan:
    scenario: str
    rules: str = "path"
    turns: int = 1000
    bot: str = "hints"
    lang: str = "en"
    folder: Path | None = None  # that playthroughs are to be written into
    fresh: bool = False  # the seed rolls a hero, in place of the ready one


@dataclass
class Run:
    seed: int
    result: str = "timed_out"
    turns: int = 0
    place: str = ""
    ending: str | None = None
    detail: str = ""
    realms: set[str] = field(default_factory=set)
    seen: set[str] = field(default_factory=set)  # of the author's things, places and topics
    playthrough: str = ""


def _milestones(reply: Reply) -> Iterator[tuple[Any, ...]]:
    """A new place, stage, topic, foe overcome or thing got, or a challenge's success."""
    for event in reply.events:
        trait = event.get("trait", "") if event["type"] == "marked" else ""
        if event["type"] == "advanced" or trait == T.SUCCESSES:
            yield "step", reply.turn
        elif trait in (T.VISITED, T.OVERCOME, T.OPEN) or trait.startswith(link(T.KNOWS, "")):
            yield event["thing"], trait
        elif event["type"] == "moved" and event["to"] == "hero":
            yield event["thing"], "got"


def _solved(reply: Reply, world: World) -> Iterator[tuple[Any, ...]]:
    """A trait that one of the story's own rules has set."""
    for event in (each for each in reply.events if each["type"] == "marked"):
        trait = world.traits(event["thing"]).get(event["trait"])
        if trait and "/" in trait.source and not trait.source.startswith(("stock/", "pack/")):
            yield event["thing"], event["trait"]


def _look_round(run: Run, table: Table) -> None:
    world = table.world
    run.seen.update(x for x in (world.here, *world.around(known=True)) if not world.generated(x))
    run.realms.update(x for x in table.content.realms if world.is_(world.here, x))


def play(
    plan: Plan,
    seed: int,
    rash_from: int | None = None,
    watch: Callable[[str, Reply], None] | None = None,
) -> Run:
    """A line that is refused counts as a turn too, so every run ends."""
    run, reached, idle, recent = Run(seed), set[Any](), 0, list[str]()
    begin = with_a_rolled_hero if plan.fresh else Game
    with begin(plan.scenario, seed=seed, rules=plan.rules, lang=plan.lang) as game:
        hidden = behind_the_screen(game)  # for the report alone
        table, reply, line = hidden.table, game.opening, ""
        bot = (
            Heeding(game, seed, rash_from) if rash_from is not None else BOTS[plan.bot](game, seed)
        )
        try:
            while not reply.ended and run.turns < plan.turns and idle < PATIENCE:
                if watch:
                    watch(line, reply)
                line = bot.next_line(reply.text)
                reply, run.turns = game.step(line), run.turns + 1
                _look_round(run, table)
                recent = [*recent, line][:_LAST_TRIES] if idle else [line]
                new = {*_milestones(reply), *_solved(reply, table.world)} - reached
                reached, idle = reached | new if new else reached, 0 if new else idle + 1
            if watch:
                watch(line, reply)
            run.detail = " / ".join(recent) if idle >= PATIENCE else ""
            run.result = reply.ended or ("stuck" if idle >= PATIENCE else "timed_out")
        except Exception:
            run.result, run.detail = "crashed", f"> {line}\n{traceback.format_exc(limit=-3)}"
        run.seen.update(table.world.related(HERO, T.KNOWS))
        if plan.folder and reply.ended:
            run.playthrough = game.playthrough(plan.folder)
        run.ending = table.world.fact("ended", {}).get("ending")
        run.place = hidden.narrator.voice.render(say("name", name=Named(table.world.here)))
    return run


def _cores() -> int | None:
    """Those that this process may use, which may be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None


def play_all(plan: Plan, seeds: Sequence[int], rash_from: Sequence[int] = ()) -> Iterator[Run]:
    """On every core, and in the order of the seeds."""
    with ProcessPoolExecutor(_cores()) as pool:
        yield from pool.map(partial(play, plan), seeds, rash_from or [None] * len(seeds))


def content_of(plan: Plan) -> Content:
    """A broken file is reported from here, once."""
    with Game(plan.scenario, rules=plan.rules) as game:
        return behind_the_screen(game).table.content


def shortest_ways(plan: Plan, content: Content, runs: Sequence[Run]) -> dict[str, Run | None]:
    """To each of the author's endings. A rash player looks for those that the rest never met."""
    endings = [id for id in content.endings if id not in content.stock_endings]
    if not {run.ending for run in runs}.issuperset(endings) and plan.bot == "hints":
        retried = [runs[number % len(runs)] for number in range(_SEARCHES)]
        # Each replays a game up to some point of it, and loses its head there.
        turns = [round(run.turns * (1 - (n / _SEARCHES) ** 2)) - 3 for n, run in enumerate(retried)]
        runs = [*runs, *play_all(plan, [run.seed for run in retried], turns)]
    ways = ([run for run in runs if run.ending == id] for id in endings)
    shortest = (min(each, key=lambda run: run.turns, default=None) for each in ways)
    return dict(zip(endings, shortest, strict=True))


def summary(content: Content, runs: Sequence[Run], ways: dict[str, Run | None]) -> dict[str, Any]:
    seen = set[str]().union(*(run.seen for run in runs))
    unseen: dict[str, list[str]] = {"places": [], "topics": [], "things": []}
    for id, (pattern, holder, _) in content.opening.items():
        place, topic = T.PLACE in content.tags_of(pattern.kind), id in content.topics
        if id not in seen and (place or topic or (holder in seen and id in content.things)):
            unseen["places" if place else "topics" if topic else "things"].append(id)
    return {
        "runs": len(runs),
        **{result: sum(run.result == result for run in runs) for result in RESULTS},
        "turns": median_low(run.turns for run in runs),
        "endings": {
            id: way
            and {"count": sum(x.ending == id for x in runs), "seed": way.seed, "turns": way.turns}
            for id, way in ways.items()
        },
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
            if x.result in ("stuck", "crashed", "lost")
        ],
        "unseen": unseen,
    }
