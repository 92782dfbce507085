"""What a day brings: a camp, a meal, the weather, taint, and the threats that advance."""

from sixrealms.gm.deeds.effects import Cause, carry_out, draw
from sixrealms.gm.land import atlas, sky
from sixrealms.gm.queries import descriptions
from sixrealms.gm.story import threads
from sixrealms.gm.table import Table
from sixrealms.gm.time import clock
from sixrealms.rules.combat.sides import foes, friends
from sixrealms.world import tags as T
from sixrealms.world.days import DAY, DUSK
from sixrealms.world.events import Noted, Ticked
from sixrealms.world.message import Message, Named
from sixrealms.world.things import HERO

_MARKED_AT = (3, 6, 9)


def skip(table: Table, ticks: int) -> None:
    """Hours on the road go by as one tick of the world."""
    table.emit(Ticked(table.world.time + max(ticks - 1, 0)))
    clock.pass_time(table, 1)


def camp(table: Table, quiet: bool = False) -> bool:
    """Returns whether the night passes with nothing that needs an answer."""
    world = table.world
    if not sky.is_night(world):
        skip(table, DUSK - world.time % DAY)
    sky.cover(table)
    entry = None if quiet or world.is_(HERO, T.DISTURBED) else draw(table, "camp")
    clock.settle(table)
    if world.result or foes(world) or (entry and entry.stops):
        table.mark(HERO, T.DISTURBED, ticks=DAY - world.time % DAY)
        return False
    table.rules.deed(table, "sleep", HERO, None, None)
    skip(table, DAY - world.time % DAY)
    _eat(table)
    for name in (T.TIRED, T.STRAIN):
        table.clear(HERO, name)
    hurt = [x for x in friends(world) if world.number(x, T.HEALTH) < world.number(x, T.FULL_HEALTH)]
    for each in hurt:
        table.rules.deed(
            table, "halt" if world.is_(HERO, T.HUNGRY) else "restore", each, None, None
        )
    catch_up(table)
    return not world.result


def _eat(table: Table) -> None:
    world = table.world
    food = [x for x in world.at_hand() if world.is_(x, T.EDIBLE) and not world.is_(x, T.POISONOUS)]
    if world.is_(world.here, T.SETTLED) or world.is_(HERO, T.NOURISHED):
        table.clear(HERO, T.HUNGRY)
    elif food:
        meal = min(food, key=lambda x: (not world.is_(x, T.RATIONS), world.things[x].count))
        if not world.is_(meal, T.RATIONS):  # it may have been meant for something else
            table.say("day.meal", it=Named(meal))
        table.clear(HERO, T.HUNGRY)
        table.use_up(meal)
        if not any(world.is_(each, T.EDIBLE) for each in world.at_hand()):
            table.tell(
                Message("day.last-meal", variant=table.add(HERO, T.LAST_MEALS, 1) - 1), "danger"
            )
    elif not world.is_(HERO, T.HUNGRY):
        table.mark(HERO, T.HUNGRY, source="day")
        table.tell(Message("day.hungry", variant=table.add(HERO, T.FASTS, 1) - 1), "danger")
    table.clear(HERO, T.NOURISHED)


def catch_up(table: Table) -> None:
    """Every dawn that has come since the last was seen to."""
    world = table.world
    while (seen := world.fact("day", 1)) < sky.day(world) and not world.result:
        pressing = world.fact("pressed-on") == seen
        table.emit(Noted("day", seen + 1))
        table.emit(Noted("march", None))
        table.emit(Noted("weather", None))
        sky.cover(table)
        if seen + 1 == sky.day(world):
            table.say("day.dawns", "notice", day=seen + 1)
            if world.value(world.here, T.HEX):
                _weather(table)
        _taint(table)
        for outcome in () if pressing else threads.wind_clocks(table):
            carry_out(table, outcome, {}, Cause("clock"))
        clock.settle(table)
    sky.cover(table)


def _weather(table: Table) -> None:
    entry = draw(table, "weather")
    weather = sky.weather_here(table)
    table.emit(Noted("weather", weather or None))
    # With no fresh words for it, it is still named, or its factors would come from nowhere.
    marks = descriptions.traits(table, table.world.here, weather)
    if marks and entry and not entry.outcome.say.passages:
        table.say("place.sky", "aside", marks=marks)


def _taint(table: Table) -> None:
    world = table.world
    if atlas.realm_of(table, world.here) in (T.BEING, ""):
        table.clear(HERO, T.ABROAD)
        if world.number(HERO, T.TAINT):
            table.say("taint.fades", "notice", taint=table.add(HERO, T.TAINT, -1))
    elif table.add(HERO, T.ABROAD, 1) <= table.rules.grace(world):
        return
    elif world.number(HERO, T.TAINT) >= _MARKED_AT[-1]:
        draw(table, "taint")
    else:
        taint = table.add(HERO, T.TAINT, 1)
        table.say("taint.grows", "notice", taint=taint)
        draw(table, "taint-mark" if taint in _MARKED_AT else "taint")
