"""Filling roles: with something new, with a place nearby, or with what is already there."""

from sixrealms.gm.land import atlas, sites
from sixrealms.gm.table import Table
from sixrealms.gm.things import making
from sixrealms.world import tags as T
from sixrealms.world.conditions import Binding
from sixrealms.world.effects import Casting
from sixrealms.world.events import Noted


def fill(table: Table, cast: tuple[tuple[str, Casting], ...], binding: Binding) -> Binding:
    """A role of the story keeps its thing; any other is bound for this outcome alone."""
    filled = dict(binding)
    for role, casting in cast:
        thing = _find(table, casting, filled)
        if role in table.content.story.roles:
            others = {x: y for x, y in table.world.roles.items() if x != role}
            table.emit(Noted("roles", others | ({role: thing} if thing else {})))
        elif thing:
            filled[role] = thing
    return filled


def _find(table: Table, casting: Casting, binding: Binding) -> str | None:
    world = table.world
    thing = casting.thing.find(world, binding) if casting.thing else world.here
    if casting.how == "nearby":
        return atlas.nearby(table, casting.names[0])
    if casting.how == "new" and thing:
        kind = making.choose(table, "cast", casting.names) or casting.names[0]
        if T.PLACE in table.content.tags_of(kind):
            return sites.annex(table, world.place_of(thing), kind, atlas.realm_of(table, thing))
        return making.make(table, kind, thing)
    return thing
