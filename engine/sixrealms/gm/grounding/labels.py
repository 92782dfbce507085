"""Naming the things in a tie so that no two names are alike."""

from collections.abc import Sequence

from sixrealms.gm.queries import descriptions
from sixrealms.gm.table import Table
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say

_LAST_ORDINAL = 9


def looks(table: Table, thing: str) -> object:
    """Equal for things that the hero couldn't tell apart."""
    names = table.content.name(table.world.things[thing])
    return [noun.name for noun in names.values()], table.world.tags(thing, known=True) - {
        T.WORTHLESS
    }


def labels(table: Table, things: Sequence[str]) -> list[Message]:
    world = table.world
    ways = {way: direction for direction, way in world.exits().items()}
    common = frozenset.intersection(*(world.tags(thing, known=True) for thing in things))
    holders = {world.things[thing].holder for thing in things}

    def sets_apart(thing: str) -> tuple[Message, ...]:
        holder = world.things[thing].holder
        if thing in ways:
            return (say(f"direction.{ways[thing]}"),)
        if holder and holder != world.here and len(holders) > 1:
            return (say("name", name=Named(holder)),)
        return descriptions.traits(table, thing, world.tags(thing, known=True) - common)

    apart = [sets_apart(thing) for thing in things]
    shown = [
        (table.content.name(world.things[thing]), [mark.key for mark in marks])
        for thing, marks in zip(things, apart, strict=True)
    ]

    def label(number: int, thing: str) -> Message:
        it, marks = Named(thing), apart[number - 1]
        placed = thing in ways or len(holders) == len(things)
        if not placed and shown.count(shown[number - 1]) > 1:
            ordinal = say(f"ordinal.{min(number, _LAST_ORDINAL)}", it=it)
            return say("thing.nth", it=it, ordinal=ordinal)
        name = say("name", name=it)
        return say("thing.marked", name=name, traits=marks) if marks else name

    return [label(number, thing) for number, thing in enumerate(things, 1)]
