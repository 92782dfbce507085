"""Clocks that go by turns, minutes or hours. On a map, those in days are wound at dawn instead."""

from collections.abc import Iterator

from sixrealms.content.prose import Outcome
from sixrealms.content.story import Clock
from sixrealms.content.timing import Span
from sixrealms.gm.table import Table
from sixrealms.world.days import DAY, HOUR, MINUTE
from sixrealms.world.events import Noted
from sixrealms.world.message import Message, say


def start(table: Table, id: str, every: Span) -> None:
    """Or puts its next step off for its full span."""
    steps = table.world.fact(f"clock/{id}", [0])[0]
    table.emit(Noted(f"clock/{id}", [steps, every.now(table.world)]))


def due(table: Table) -> Iterator[Outcome]:
    """Each is to be carried out before the next is asked for, since it may stop its clock."""
    world = table.world
    for id, clock in table.content.story.clocks.items():
        while clock.every and not world.result and (state := world.fact(f"clock/{id}")):
            steps, since = state
            if steps >= len(clock.steps) or clock.every.left(world, since) > 0:
                break
            taken = (steps + 1) % len(clock.steps) if clock.repeats else steps + 1
            table.emit(Noted(f"clock/{id}", [taken, since + clock.every.length]))
            yield clock.steps[steps]
            show(table, id, clock)


def show(table: Table, id: str, clock: Clock) -> None:
    """While it has a step to come. One with no name is the author's secret."""
    world, state = table.world, table.world.fact(f"clock/{id}")
    name = clock.name.first(table.scene, {})
    if name and clock.every and state and state[0] < len(clock.steps) and not world.result:
        to_come = (len(clock.steps) - state[0] - 1) * clock.every.length
        left = max(clock.every.left(world, state[1]), 0) + to_come
        table.say("countdown", "notice", name=name, left=_in_words(left, clock.every.in_turns))


def _in_words(length: int, in_turns: bool) -> Message | tuple[Message, ...]:
    if in_turns:
        return say("span.turns", count=length)
    parts = {"days": length // DAY, "hours": length % DAY // HOUR}
    parts["minutes"] = length % HOUR // MINUTE if length >= MINUTE else 1
    return tuple(say(f"span.{unit}", count=count) for unit, count in parts.items() if count)
