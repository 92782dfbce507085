"""Pouring from one thing into another."""

from sixrealms.gm.table import Table
from sixrealms.gm.things import likeness, making, piles
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.events import Counted, Marked

_FULL = 3  # portions, in any vessel that is filled at a well or a stream
# What a flask holds, and what is left when it is dry.
_FLASKS = {T.WATERSKIN: (T.WATER, T.EMPTY_SKIN), T.OIL: (T.LOOSE_OIL, None)}


def decant(table: Table, liquid: str, vessel: str, count: int | None) -> None:
    """So many portions, or else all that there are."""
    world, it = table.world, table.world.things[liquid]
    if world.is_(vessel, T.WATERSKIN):
        _top_up(table, liquid, vessel)
    elif world.is_(liquid, T.ENDLESS):
        held = [x for x in world.carried(vessel) if world.things[x].kind == T.WATER]
        water = held[0] if held else making.make(table, T.WATER, vessel)
        table.emit(Counted(water, _FULL))
        if not world.is_(liquid, T.DRINKABLE):
            table.clear(water, T.DRINKABLE)
        _pass_on_taint(table, liquid, water)
    elif it.kind in _FLASKS:
        poured = making.make(table, _FLASKS[it.kind][0], vessel)
        table.emit(Counted(poured, count or it.count))
        _pass_on_taint(table, liquid, poured)
        piles.merge(table, poured)
        draw_off(table, liquid, count or it.count)
    else:
        piles.hand(table, liquid, vessel, count)


def _top_up(table: Table, water: str, skin: str) -> None:
    things = table.world.things
    room = table.content.patterns[things[skin].kind].count - things[skin].count
    endless = table.world.is_(water, T.ENDLESS)
    if (poured := room if endless else min(room, things[water].count)) > 0:
        table.emit(Counted(skin, things[skin].count + poured))
        _pass_on_taint(table, water, skin)
        if not endless:
            draw_off(table, water, poured)


def _pass_on_taint(table: Table, source: str, poured: str) -> None:
    if trait := table.world.traits(source).get(T.POISONOUS):
        table.emit(Marked(poured, T.POISONOUS, trait))


def leaves_a_vessel(table: Table, thing: str) -> bool:
    it = table.world.things[thing]
    return likeness.is_measured(table.content, it) and bool(_FLASKS.get(it.kind, ("", None))[1])


def draw_off(table: Table, liquid: str, count: int) -> None:
    """A waterskin outlasts its water."""
    it = table.world.things[liquid]
    if count < it.count or not leaves_a_vessel(table, liquid):
        return table.use_up(liquid, count)
    empty = table.content.patterns[T.EMPTY_SKIN]
    for name in sorted(table.world.traits(liquid)):
        table.clear(liquid, name)
    return table.make(liquid, replace(empty, material=it.material), it.holder, it.position)
