"""Turning a dial to a number, or to one of its named settings."""

from sixrealms.gm.table import Table
from sixrealms.judge.attempt import Attempt
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import link


def _settings(table: Table, thing: str) -> list[str]:
    world = table.world
    own = world.related(thing, T.HAS_SETTING)
    return sorted(own, key=lambda each: world.number(thing, link(T.HAS_SETTING, each)))


def _asked(attempt: Attempt, settings: list[str], now: int, top: int) -> int | None:
    """A named setting goes by its place in the list."""
    if named := attempt.terms.get("setting"):
        return settings.index(named[0])
    if attempt.numbers and not settings:
        return attempt.numbers[-1]
    steps = {
        "top-setting": top,
        "least-setting": 0,
        "up-setting": min(now + 1, top),
        "down-setting": max(now - 1, 0),
    }
    return next((at for manner, at in steps.items() if manner in attempt.manners), None)


def adjust(table: Table, thing: str, attempt: Attempt) -> None:
    world, settings, it = table.world, _settings(table, thing), Named(thing)
    top = len(settings) - 1 if settings else world.number(thing, T.DIAL_TOP)
    current = (at for at, each in enumerate(settings) if world.is_(thing, each))
    asked = _asked(attempt, settings, next(current, world.number(thing, T.SETTING)), top)
    if asked is None or asked > top:
        table.tell(choices(table, thing))
    elif settings:
        for each in settings:
            table.clear(thing, each)
        table.mark(thing, settings[asked], source="dial")
        table.say("dial.set", it=it, setting=table.content.trait_name(settings[asked], thing))
    else:
        table.mark(thing, T.SETTING, asked)
        table.say("dial.set", it=it, setting=asked)


def choices(table: Table, thing: str) -> Message | None:
    world, it = table.world, Named(thing)
    if settings := _settings(table, thing):
        names = tuple(table.content.trait_name(each, thing) for each in settings)
        return say("dial.settings", it=it, settings=names)
    top = world.number(thing, T.DIAL_TOP)
    return say("dial.range", it=it, top=top, now=world.number(thing, T.SETTING)) if top else None
