"""Splitting a pile, merging like ones, and handing over some of a thing.

To name N of a thing in a message, pass `Named(thing, n)`, or `any_of(kind, n)`.
"""

from sixrealms.gm.table import Table
from sixrealms.gm.things import likeness, movement
from sixrealms.structs import replace
from sixrealms.world import ids
from sixrealms.world.events import Counted, Made, Marked, Moved, Noted
from sixrealms.world.things import Position


def available(table: Table, thing: str) -> int:
    """How many there are, with the like piles that lie beside it."""
    world = table.world
    return sum(world.things[x].count for x in (thing, *beside(table, thing)))


def beside(table: Table, thing: str) -> list[str]:
    """The piles that it would merge with."""
    content, world = table.content, table.world
    if not likeness.is_pile(world, thing) or likeness.is_measured(content, world.things[thing]):
        return []
    return likeness.beside(content, world, thing)


def split(table: Table, thing: str, count: int, keeping_id: bool = False) -> str:
    """A pile of just so many, which stays where it is. It is the thing itself if that is all."""
    world = table.world
    for other in beside(table, thing):
        if (lack := min(count - world.things[thing].count, world.things[other].count)) > 0:
            table.emit(Counted(thing, world.things[thing].count + lack))
            table.use_up(other, lack)
    left = world.things[thing].count - count
    if left <= 0:
        return thing
    keeping_id = keeping_id and not likeness.is_named_whole(table.content, world.things[thing])
    new = _copy(table, thing, left if keeping_id else count)
    table.emit(Counted(thing, count if keeping_id else left))
    return thing if keeping_id else new


def _copy(table: Table, thing: str, count: int) -> str:
    """It keeps its author's name, unless that is a name for the whole, such as `purse`."""
    world, it = table.world, table.world.things[thing]
    number = world.fact("split", 0) + 1
    table.emit(Noted("split", number))
    authored = thing in table.content.opening and not likeness.is_named_whole(table.content, it)
    stem = ids.portion_stem(thing) if authored else ids.stem_of(thing) or it.kind
    id = ids.split_id(stem, number)
    table.emit(Made(replace(it, id=id, count=count)))
    for name, trait in sorted(world.traits(thing).items()):
        table.emit(Marked(id, name, trait))
    return id


def merge(table: Table, thing: str) -> str:
    """It joins the like piles beside it. Returns the pile that it is now part of."""
    world = table.world
    for other in beside(table, thing):
        kept, lost = (thing, other) if _is_named(table, thing) else (other, thing)
        if not _is_named(table, lost):
            table.emit(Counted(kept, world.things[kept].count + world.things[lost].count))
            table.emit(Moved(lost, None))
            thing = kept
    return thing


def _is_named(table: Table, thing: str) -> bool:
    """The story may speak of it by its id, which must then last."""
    return thing in table.content.opening or thing in table.world.roles.values()


def hand(
    table: Table, thing: str, to: str, count: int | None = None, position: Position = Position.IN
) -> str:
    """So many of it, or else all, go to a new holder. Returns the pile that they are now in."""
    portion = thing if count is None else split(table, thing, count)
    movement.move(table, portion, to, position)
    return merge(table, portion)
