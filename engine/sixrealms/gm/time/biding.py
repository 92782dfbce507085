"""Waiting for so long, until some hour, or for someone."""

from collections.abc import Callable

from sixrealms.gm.land import atlas, sky
from sixrealms.gm.queries import story_facts
from sixrealms.gm.story import director
from sixrealms.gm.table import Table
from sixrealms.gm.time import clock, turns
from sixrealms.language.moves import Wait
from sixrealms.rules.combat.sides import foes
from sixrealms.world import numbers
from sixrealms.world.days import DAY, HOUR, MINUTE
from sixrealms.world.message import Named

_MOST_TURNS = 100
_ONE_WAIT = 4  # ticks


def bide(table: Table, wait: Wait, begin: Callable[[], bool]) -> bool:
    """`begin` plays the deed itself, which the story may refuse. A newcomer cuts a wait short."""
    world, start = table.world, len(table.events)
    if wait.person and world.sees(wait.person):
        table.say("wait.here", it=Named(wait.person))
        return True
    if wait.by_the_sky and not _keeps_hours(table):
        table.say("wait.no-hours")
        return True
    end, here, company = _end(table, wait), world.here, set(world.creatures())
    began = world.time
    if not begin() or world.time == began:
        return False

    def is_over() -> bool:
        came = set(filter(world.sees, world.creatures())) - company
        company.intersection_update(world.creatures())
        met = world.sees(wait.person) if wait.person else came
        return bool(met or world.result or world.here != here or foes(world))

    for _ in range(min(wait.turns, _MOST_TURNS) - 1):
        turns.close(table)
        if is_over():
            break
        clock.pass_time(table, _ONE_WAIT)
    while not wait.turns and not is_over() and (left := end - numbers.elapsed(world)) > 0:
        clock.pass_time(table, min(left, MINUTE))
        director.follow_up(table)
    sky.cover(table)
    table.events[start:] = clock.without_repeats(table.events[start:])
    if not world.result and wait.person and not world.sees(wait.person):
        table.say("wait.in-vain", it=Named(wait.person))
    if not world.result and (table.content.timing.shown or wait.until):
        story_facts.show_time(table)
    return not world.result


def _keeps_hours(table: Table) -> bool:
    """Elsewhere the prose may have any hour, and a clock that said dawn would belie it."""
    timing, world = table.content.timing, table.world
    return timing.shown or timing.counts_minutes or bool(atlas.overland(world, world.here))


def _end(table: Table, wait: Wait) -> int:
    now = numbers.elapsed(table.world) // MINUTE * MINUTE
    face = table.content.timing.starts + now
    to_go = min(((each * MINUTE - face) % DAY for each in wait.until), default=None)
    return now + min(wait.minutes * MINUTE or HOUR if to_go is None else to_go, DAY)
