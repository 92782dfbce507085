"""Making new things of a kind, each with its own name, quirks and belongings."""

from collections.abc import Sequence

from sixrealms.gm.table import Table
from sixrealms.world import ids
from sixrealms.world.events import Noted
from sixrealms.world.things import Position, Thing

NOTHING = "nothing"


def choose(table: Table, purpose: str, options: Sequence[str]) -> str | None:
    """A kind or a trait that the player hasn't switched off."""
    content, off = table.content, set(table.world.fact("themes-off", ()))
    tags = (content.tags_of(x) if x in content.kinds else {x} for x in options)
    allowed = [x for x, own in zip(options, tags, strict=True) if off.isdisjoint(own)]
    chosen = table.dice.pick(purpose, allowed) if allowed else NOTHING
    return None if chosen == NOTHING else str(chosen)


def _name(table: Table, pool: str) -> str:
    """No name comes round again until the pool is used up."""
    names, used = table.content.story.names[pool], table.world.fact(f"names/{pool}", [])
    fresh = [name for name in names if name not in used]
    name = table.dice.pick(f"names/{pool}", fresh or names)
    table.emit(Noted(f"names/{pool}", [*used, name] if fresh else [name]))
    return name


def make(table: Table, kind: str, holder: str | None) -> str:
    """A place, which has no holder, is furnished only when the hero comes to it."""
    number, recipe = table.world.fact("made", 0) + 1, table.content.recipe(Thing("", kind))
    table.emit(Noted("made", number))
    id = ids.generated_id(_name(table, recipe.called) if recipe.called else kind, number)
    table.make(id, table.content.patterns[kind], holder, Position.IN)
    for options in recipe.varies:
        if trait := choose(table, "varies", options):
            table.mark(id, trait)
    if holder:
        furnish(table, id)
    return id


def furnish(table: Table, id: str) -> None:
    for options in table.content.recipe(table.world.things[id]).holds:
        if kind := choose(table, "holds", options):
            make(table, kind, id)
