"""People seen to come and go, and which way each was last seen going."""

from collections.abc import Iterator
from contextlib import contextmanager

from sixrealms.gm.land.floor_plan import Link, links
from sixrealms.gm.table import Table
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO
from sixrealms.world.world import World

KEYS = ("comes.", "goes.")  # how their messages' keys begin
_KEPT = 20  # people whose going is remembered


def trails(world: World) -> dict[str, str]:
    """The place that each was last seen making for, the latest first."""
    seen = reversed(world.fact("trails", []))
    return {who: to for who, to in seen if who in world.things and to in world.things}


@contextmanager
def watching(
    table: Table, person: str, told: bool = True, noted: bool = True, link: Link | None = None
) -> Iterator[None]:
    """Round a move. `link` is the way that it takes; by default, any that joins the two places."""
    world = table.world
    if person == HERO or not world.is_(person, T.CREATURE):
        yield
        return
    start, seen, here = world.place_of(person), world.sees(person), world.here
    yield
    end = world.place_of(person)
    if start == end or here != world.here:
        return
    link = link or next((x for x in links(world, start) if x.end == end), None)
    told = told and not world.is_(person, T.DOWNED) and not world.is_(HERO, T.UNAWARE)
    if seen:
        _note(table, person, end if link and noted else None)
        table.tell(_going(world, person, link) if told else None)
    elif world.sees(person):
        _note(table, person, None)
        table.tell(_coming(world, person, link) if told else None)


def _note(table: Table, person: str, place: str | None) -> None:
    before = table.world.fact("trails", [])
    after = [x for x in before if x[0] != person] + ([[person, place]] if place else [])
    if after != before:
        table.emit(Noted("trails", after[-_KEPT:] or None))


def _going(world: World, person: str, link: Link | None) -> Message:
    it = Named(person)
    if link and link.way and world.sees(link.way):
        key = "goes.locking" if world.is_(link.way, T.LOCKED) else "goes.by"
        return say(key, it=it, way=Named(link.way))
    if link and link.direction and not link.way:
        way = say(f"direction.{link.direction}")
        return say("goes.toward", it=it, direction=way, place=Named(link.end))
    return say("goes.off", it=it)


def _coming(world: World, person: str, link: Link | None) -> Message:
    it = Named(person)
    if link and link.way and world.sees(link.way):
        return say("comes.by", it=it, way=Named(link.way))
    if link and not link.way:
        return say("comes.from", it=it, place=Named(link.start))
    return say("comes.in", it=it)
