"""Threads, which go from stage to stage, and clocks, which run on while they are ignored."""

from collections.abc import Iterator

from sixrealms.content.prose import Outcome
from sixrealms.content.story import Stage
from sixrealms.gm.table import Table
from sixrealms.gm.time import countdowns
from sixrealms.world.conditions import Scene
from sixrealms.world.events import Advanced, Noted

_BEGUN, _OPEN, _SHOWN = range(3)  # how far a stage has got


def _keep(table: Table, id: str, state: list[int] | None) -> None:
    others = [each for each in table.world.fact("threads", []) if each[0] != id]
    table.emit(Noted("threads", [*others, *([[id, *state]] if state else [])] or None))


def start(table: Table, id: str) -> None:
    if title := table.content.story.threads[id].chapter.first(table.scene, {}):
        number = table.world.fact("chapter", 0) + 1
        table.emit(Noted("chapter", number))
        table.say("chapter", "chapter", number=number, title=title)
    _keep(table, id, [0, _BEGUN])


def open_stages(table: Table) -> list[Stage]:
    """A chapter's comes first."""
    threads = table.content.story.threads
    running = sorted(table.world.fact("threads", []), key=lambda x: not threads[x[0]].chapter)
    return [threads[id].stages[at] for id, at, _ in running]


def due(table: Table) -> Outcome | None:
    """Moves one thread a step on, if any can be. Returns what is then to happen."""
    for id, at, state in table.world.fact("threads", []):
        stages = table.content.story.threads[id].stages
        stage: Stage = stages[at]
        if state == _BEGUN:
            _keep(table, id, [at, _OPEN])
            return stage.opening
        if not stage.until or stage.until.holds(Scene(table.world), {}):
            _keep(table, id, [at + 1, _BEGUN] if at + 1 < len(stages) else None)
            table.emit(Advanced(id, at + 1))
            return Outcome()
        if state == _OPEN:
            _keep(table, id, [at, _SHOWN])
            if goal := stage.goal.first(table.scene, {}):
                table.say("goal", "notice", goal=goal)
            return Outcome()
    return None


def stop(table: Table, id: str) -> None:
    if id in table.content.story.threads:
        _keep(table, id, None)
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
