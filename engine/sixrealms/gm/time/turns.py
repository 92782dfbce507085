"""The end of a turn: it is counted, the story's clock moves on, and people take a step."""

from sixrealms.gm.table import Table
from sixrealms.gm.time import clock, schedules, walking
from sixrealms.world import numbers
from sixrealms.world.events import Noted


def begin(table: Table) -> None:
    table.turn_began = table.world.time


def close(table: Table) -> None:
    """And begins the next, since one line may wait for several."""
    world, timing, began = table.world, table.content.timing, table.turn_began
    begin(table)
    if world.result:
        return
    if timing.counts_turns:
        table.emit(Noted("turns", numbers.turns(world) + 1))
    if (short := timing.turn - (world.time - began)) > 0:
        table.emit(Noted("ahead", world.fact("ahead", 0) + short))
    for rule in table.content.chancy:
        table.relist(f"fired/{rule}", [])
    clock.keep_time(table)
    walking.end_turn(table, began)
    schedules.keep(table)
    clock.settle(table)
