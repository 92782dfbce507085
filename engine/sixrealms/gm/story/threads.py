"""Threads, which go from stage to stage, and clocks, which run on while they are ignored."""

from collections.abc import Iterator

from sixrealms.content.prose import Outcome
from sixrealms.content.story import Stage
from sixrealms.gm.table import Table
from sixrealms.gm.time import countdowns
from sixrealms.world.conditions import Scene
from sixrealms.world.events import Advanced, Noted
from sixrealms.world.message import Message

_BEGUN, _OPEN, _SHOWN = range(3)  # how far a stage has got
_PUZZLING = 8  # ticks
_VOW_WORTH = 5  # in successes of a challenge


def _keep(table: Table, id: str, state: list[int] | None) -> None:
    others = [each for each in table.world.fact("threads", []) if each[0] != id]
    table.emit(Noted("threads", [*others, *([[id, *state]] if state else [])] or None))


def start(table: Table, id: str) -> None:
    if title := table.content.story.threads[id].chapter.first(table.scene, {}):
        number = table.world.fact("chapter", 0) + 1
        table.emit(Noted("chapter", number))
        table.say("chapter", "chapter", number=number, title=title)
    _keep(table, id, [0, _BEGUN])


def running(table: Table) -> dict[str, Stage]:
    """The stage that each thread is at. A chapter's comes first, and side threads and vows last."""
    threads, world = table.content.story.threads, table.world
    ordered = sorted(
        world.fact("threads", []),
        key=lambda x: (
            not threads[x[0]].chapter,
            bool(world.fact(f"vow/{x[0]}")),
            threads[x[0]].side,
        ),
    )
    return {id: threads[id].stages[at] for id, at, _ in ordered}


def open_stages(table: Table) -> list[Stage]:
    return list(running(table).values())


def sort(table: Table, id: str) -> str:
    """Of a thread of the player's own: a `vow`, or an `aim` that was never sworn."""
    return "aim" if table.world.fact(f"unsworn/{id}") else "vow"


def show_goal(table: Table, id: str, stage: Stage, key: str = "goal") -> None:
    """A vow's is shown under the player's own words."""
    if goal := stage.goal.first(table.scene, {}):
        words = table.world.fact(f"vow/{id}")
        table.say(
            f"{sort(table, id)}.goal" if words else key, "notice", goal=goal, words=words or ""
        )


def lead(table: Table, id: str, stage: Stage) -> Message | None:
    """A stage's clue, until the player has had time to act on it; then its hint."""
    fresh = table.world.time < table.world.fact(f"clued/{id}", 0) + _PUZZLING
    clue = stage.clue.first(table.scene, {}) if fresh else None
    return clue or stage.hint.first(table.scene, {})


def _finish(table: Table, id: str) -> None:
    if words := table.world.fact(f"vow/{id}"):
        table.emit(Noted(f"vow/{id}", None))
        table.say(f"{sort(table, id)}.kept", "notice", words=words)
        table.rules.reward(table, "challenge", _VOW_WORTH)


def due(table: Table) -> Outcome | None:
    """Moves one thread a step on, if any can be. Returns what is then to happen."""
    for id, at, state in table.world.fact("threads", []):
        stages = table.content.story.threads[id].stages
        stage: Stage = stages[at]
        if state == _BEGUN:
            _keep(table, id, [at, _OPEN])
            if stage.clue:
                table.emit(Noted(f"clued/{id}", table.world.time))
            return stage.opening
        if not stage.until or stage.until.holds(Scene(table.world), {}):
            _keep(table, id, [at + 1, _BEGUN] if at + 1 < len(stages) else None)
            table.emit(Advanced(id, at + 1))
            if at + 1 == len(stages):
                _finish(table, id)
            return Outcome()
        if state == _OPEN:
            _keep(table, id, [at, _SHOWN])
            first = next((x for x, each in running(table).items() if each.goal), id)
            show_goal(table, id, stage, "goal" if first == id else "goal.side")
            return Outcome()
    return None


def stop(table: Table, id: str) -> None:
    if id in table.content.story.threads:
        _keep(table, id, None)
        if table.world.fact(f"vow/{id}"):
            table.emit(Noted(f"vow/{id}", None))
    else:
        table.emit(Noted(f"clock/{id}", None))


def reset_clock(table: Table, id: str) -> None:
    """Starts it, or puts its next step off for its full span."""
    if every := table.content.story.clocks[id].every:
        countdowns.start(table, id, every)
    else:
        table.emit(Noted(f"clock/{id}", [table.world.fact(f"clock/{id}", [0])[0], 0]))


def wind_clocks(table: Table) -> Iterator[Outcome]:
    """A day has gone by."""
    for id, clock in table.content.story.clocks.items():
        steps, days = table.world.fact(f"clock/{id}") or (len(clock.steps), 0)
        if steps < len(clock.steps) and not clock.every:
            strikes = days + 1 >= clock.days
            table.emit(Noted(f"clock/{id}", [steps + 1, 0] if strikes else [steps, days + 1]))
            if strikes:
                show_clock(table, id)
                yield clock.steps[steps]


def show_clock(table: Table, id: str) -> None:
    clock, state = table.content.story.clocks[id], table.world.fact(f"clock/{id}")
    if clock.every:
        countdowns.show(table, id, clock)
    elif state and clock.name:
        name = clock.name.first(table.scene, {}) or ""
        counts = {"steps": state[0], "total": len(clock.steps), "days": clock.days - state[1]}
        table.say("clock", "notice", name=name, **counts)
