"""Offering a line that would work here."""

from sixrealms.gm.table import Table
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

_SHOWN = 2


def _verb_for(table: Table, thing: str) -> str:
    tags = table.world.tags(thing, known=True)
    loose = not any(table.world.is_(holder, T.CREATURE) for holder in table.world.holders(thing))
    if T.HOSTILE in tags and T.YIELDING not in tags:
        return "attack"
    if T.PERSON in tags and T.UNAWARE not in tags:
        return "talk"
    if T.ITEM in tags and T.FIXED not in tags and loose:
        return "take"
    return "examine"


def suggestion(table: Table, about: str = "") -> Message:
    world = table.world
    things = [x for x in world.around(known=True) if x != HERO and HERO not in world.holders(x)]
    order = ("attack", "talk", "take", "examine")
    by_verb = {_verb_for(table, thing): thing for thing in reversed(things)}
    lines = [say(f"suggest.{verb}", it=Named(by_verb[verb])) for verb in order if verb in by_verb]
    if about and about in world.around(known=True) and about != HERO:
        lines = [say(f"suggest.{_verb_for(table, about)}", it=Named(about))]
    return say("suggest", lines=tuple([*lines, say("suggest.look")][:_SHOWN]))
