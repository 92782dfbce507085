"""The oracle's own inventions: a table entry answers the question, and makes its answer so."""

from sixrealms.content.story import Entry
from sixrealms.gm.deeds.effects import Cause, carry_out
from sixrealms.gm.table import Table
from sixrealms.gm.time import clock
from sixrealms.language.moves import Query
from sixrealms.rules import drawing
from sixrealms.rules.combat.sides import foes
from sixrealms.world.conditions import Binding
from sixrealms.world.events import Noted, Told
from sixrealms.world.message import Message, Named, named, say

_MOST = 4  # that one place will yield


def answer(table: Table, query: Query, about: str | None) -> bool:
    """Only in a place that no author wrote. Returns whether it has answered."""
    world, name = table.world, "oracle-whether" if query.sort == "whether" else "oracle-open"
    if name not in table.content.story.tables or not world.generated(world.here) or foes(world):
        return False
    binding = {"target": about} if about else {}
    with table.trial():
        drawn = drawing.from_table(table, name, None, binding, query.words)
    if not drawn:
        return False
    # Entries that listen for the same words are answers to the same question.
    key = f"invented/{world.here}/{about or ''}/{min(drawn[0].phrases, default=query.sort)}"
    if kept := world.fact(key):
        _repeat(table, *kept)
    elif world.fact(f"invented/{world.here}", 0) < _MOST:
        table.emit(Noted(f"invented/{world.here}", world.fact(f"invented/{world.here}", 0) + 1))
        _settle(table, key, query, drawing.from_table(table, name, None, binding, query.words))
    else:
        return False
    return True


def _repeat(table: Table, key: str, things: dict[str, str]) -> None:
    if key in table.content.templates:
        table.say("oracle.as-before")
        table.tell(Message(key, named(things)))
    else:
        table.say("oracle.again", answer=say("oracle.no"))


def _settle(table: Table, key: str, query: Query, drawn: tuple[Entry, Binding] | None) -> None:
    """The die is keyed by the question, so undo can't reroll it."""
    table.applies("oracle")
    agrees = query.sort != "whether" or table.dice.shown(key, 0, 6) <= 3
    if query.sort == "whether":
        table.say("oracle.free", answer=say("oracle.yes" if agrees else "oracle.no"))
    seen = len(table.events)
    if drawn and agrees:
        carry_out(table, drawn[0].outcome, drawn[1], Cause("oracle"))
    told = next((x.message for x in table.events[seen:] if isinstance(x, Told)), Message(""))
    things = {x: y.thing for x, y in told.args.items() if isinstance(y, Named)}
    table.emit(Noted(key, [told.key, things]))
    clock.settle(table)
