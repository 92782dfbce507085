"""Time. Reactions advance one step a tick; rules fire as soon as they come true."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from sixrealms.content.compiled import Rule
from sixrealms.gm.deeds.effects import Cause, carry_out
from sixrealms.gm.land import gates, truths
from sixrealms.gm.story import dilemmas, threads
from sixrealms.gm.table import Table
from sixrealms.gm.talk import conversation
from sixrealms.gm.time import countdowns, schedules, sightings, walking
from sixrealms.rules.checks import Rolled
from sixrealms.rules.combat.sides import foes
from sixrealms.world import numbers
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.days import MINUTE
from sixrealms.world.events import Event, Ticked, Told

_MOST_FIRINGS = 200  # rules that keep setting each other off are cut short
_MOST_TICKS = 10_000
_WAKING = 2  # the noise that no one sleeps through
_UNDER_ATTACK = 3  # the most ticks that one act can take while blows are falling


def pass_time(table: Table, ticks: int, asleep: bool = False) -> bool:
    """Returns whether it all went by. A hero who can't act waits until they can."""
    settle(table)
    attacked, able, start = 0, True, len(table.events)
    for _ in range(_MOST_TICKS):
        ticks, table.owed_ticks = ticks + table.owed_ticks, 0
        if table.world.result or (able and (ticks <= 0 or attacked >= _UNDER_ATTACK)):
            break
        if asleep and able and is_noisy(table):
            break
        seen = len(table.events)
        able = _tick(table, asleep)
        attacked += bool(foes(table.world))
        ticks -= 1
        if able and ticks > 1 and len(table.events) == seen + 1:
            ticks -= _skip(table, ticks - 1)
    table.owed_ticks = 0
    if not attacked:
        table.events[start:] = without_repeats(table.events[start:])
    return ticks <= 0


def is_noisy(table: Table) -> bool:
    return table.world.number(table.world.here, T.NOISE) >= _WAKING


def without_repeats(events: list[Event]) -> Iterator[Event]:
    """What goes on all through a wait is told once. The words for a roll stay with it."""
    told, latest = set[str](), {_words(x): x for x in events if isinstance(x, Told)}
    for before, event in zip([None, *events], events, strict=False):
        if isinstance(event, Told) and not isinstance(before, Rolled):
            words = _words(event)
            # Of comings and goings the last are told, since they say who is here at the end.
            passing = event.message.key.startswith(sightings.KEYS)
            if event is not latest[words] if passing else words in told:
                continue
            told.add(words)
        yield event


def _words(event: Told) -> str:
    return repr((event.message.key, event.message.args))


def _skip(table: Table, most: int) -> int:
    """After a tick in which nothing happened, nothing will until something falls due."""
    now = table.world.time
    due = [table.world.next_lapse(), *(x + n for x in table.content.moments for n in (0, 1))]
    due.append(walking.next_step(table.world))
    if table.content.timing.counts_minutes:
        due.append(now + MINUTE - numbers.elapsed(table.world) % MINUTE)
    quiet = min([most, *(each - now - 1 for each in due if each and each > now)])
    table.emit(Ticked(now + quiet))
    return quiet


def _tick(table: Table, asleep: bool) -> bool:
    world, scene = table.world, Scene(table.world)
    table.emit(Ticked(world.time + 1))
    # All are found before any fires, so a fire takes a tick to cross each gap.
    due = [
        (reaction, binding)
        for reaction in table.content.reactions.for_place(scene)
        for binding in reaction.condition.distinct(scene, {})
    ]
    for reaction, binding in due:
        if not world.result and reaction.condition.holds(scene, binding):
            carry_out(table, reaction.outcome, binding, Cause(reaction.id))
    able = bool(world.result) or table.rules.tick(table)
    for thing, name in world.lapsed():
        table.clear(thing, name)
        if not world.result:
            table.tell_change(thing, name, gained=False)
    if table.content.timing.counts_minutes and numbers.elapsed(world) % MINUTE == 0:
        keep_time(table, watched=not asleep)
    walking.walk_on(table, watched=not asleep)
    settle(table)
    return able


def keep_time(table: Table, watched: bool = True) -> None:
    """Clocks strike, and people set out."""
    for outcome in countdowns.due(table):
        carry_out(table, outcome, {}, Cause("clock"))
    if not table.world.result:
        schedules.keep(table, watched)


def _standing(table: Table) -> tuple[int, ...]:
    """All that a rule can see. It can tell times apart only by the moments that rules name."""
    moments, now = table.content.moments, table.world.time
    minute = numbers.elapsed(table.world) // MINUTE if table.content.timing.counts_minutes else 0
    return table.world.watched, bisect_left(moments, now), bisect_right(moments, now), minute


def settle(table: Table) -> None:
    if table.settled == _standing(table):
        return
    for _ in range(_MOST_FIRINGS):
        table.world.begin_watch()
        if table.world.result:
            return
        if gates.adjust(table):
            continue
        if owed := conversation.owed(table):
            carry_out(table, owed[1], {"it": owed[0]}, Cause("topic"))
        elif not _fire_next(table):
            if not (outcome := dilemmas.due(table) or truths.due(table) or threads.due(table)):
                table.world.watch()
                table.settled = _standing(table)
                return
            carry_out(table, outcome, {}, Cause("thread"))


def _fire_next(table: Table) -> bool:
    world, rules = table.world, table.content.rules
    possible = set(map(id, rules.for_place(Scene(world))))
    return any(
        _fire(table, rule)
        for rule in rules
        # One that fires `again` has to be seen to come false, wherever its things now are.
        if id(rule) in possible or (rule.again and world.fact(f"fired/{rule.id}"))
    )


def _fire(table: Table, rule: Rule) -> bool:
    """Once for each set of things; with `again`, each time that it comes true anew."""
    world, scene, fact = table.world, Scene(table.world), f"fired/{rule.id}"
    found = rule.condition.solve(scene, {})
    before = fired = world.listed(fact) if found or rule.again else []
    if rule.again:
        fired = [binding for binding in fired if rule.condition.holds(scene, binding)]
    if fired != before:
        table.relist(fact, fired)
    fresh = next((dict(each) for each in found if each not in fired), None)
    if fresh is not None:
        table.append(fact, fresh)
        carry_out(table, rule.outcome, fresh, Cause(rule.id))
    return fresh is not None
