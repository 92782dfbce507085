"""Time. Reactions advance one step a tick; rules fire as soon as they come true."""

from sixrealms.gm import talking
from sixrealms.gm.consequences import Cause, carry_out, tell_change
from sixrealms.gm.table import Table
from sixrealms.gm.verdict import Rolled
from sixrealms.scenario.content import Rule
from sixrealms.world.conditions import Scene
from sixrealms.world.events import Noted, Ticked

_MOST_FIRINGS = 200  # rules that keep setting each other off are cut short
_MOST_TICKS = 2000
_UNDER_ATTACK = 3  # the most ticks that one act can take while blows are falling


def pass_time(table: Table, ticks: int) -> None:
    settle(table)
    attacked = 0
    for _ in range(_MOST_TICKS):
        ticks, table.owed_ticks = ticks + table.owed_ticks, 0
        if ticks <= 0 or table.world.result or attacked == _UNDER_ATTACK:
            break
        seen = len(table.events)
        _tick(table)
        attacked += any(isinstance(event, Rolled) for event in table.events[seen:])
        ticks -= 1
    table.owed_ticks = 0


def _tick(table: Table) -> None:
    world, scene = table.world, Scene(table.world)
    table.emit(Ticked(world.time + 1))
    # All are found before any fires, so a fire takes a tick to cross each gap.
    due = [
        (reaction, binding)
        for reaction in table.content.reactions
        for binding in reaction.condition.distinct(scene, {})
    ]
    for reaction, binding in due:
        if not world.result and reaction.condition.holds(scene, binding):
            carry_out(table, reaction.outcome, binding, Cause(reaction.id))
    for thing, name in world.lapsed():
        table.clear(thing, name)
        if not world.result:
            tell_change(table, thing, name, gained=False)
    settle(table)


def settle(table: Table) -> None:
    for _ in range(_MOST_FIRINGS):
        if table.world.result:
            return
        if owed := talking.owed(table):
            carry_out(table, owed[1], {"it": owed[0]}, Cause("topic"))
        elif not any(_fire(table, rule) for rule in table.content.rules):
            return


def _fire(table: Table, rule: Rule) -> bool:
    """Once for each set of things; with `again`, each time that it comes true anew."""
    scene, fact = Scene(table.world), f"fired/{rule.id}"
    before = fired = table.world.fact(fact, [])
    if rule.again:
        fired = [binding for binding in fired if rule.condition.holds(scene, binding)]
    fresh = next(
        (dict(each) for each in rule.condition.solve(scene, {}) if each not in fired), None
    )
    fired = fired if fresh is None else [*fired, fresh]
    if fired != before:
        table.emit(Noted(fact, fired or None))
    if fresh is not None:
        carry_out(table, rule.outcome, fresh, Cause(rule.id))
    return fresh is not None
