"""A wayfarer's trouble is met by any deed that fits it, and not only by the one hinted at."""

from sixrealms.gm.memory import Pending
from sixrealms.gm.story import notebook
from sixrealms.gm.table import Table
from sixrealms.language import keywords, musings
from sixrealms.language.moves import Ask, Declaration, Query, Request, Speech
from sixrealms.rules.combat.sides import foes
from sixrealms.world.conditions import Scene


def _is_no_help(typed: Declaration) -> bool:
    """To say that one will do it counts as doing it. To ask, or bid another, doesn't."""
    reading = typed.readings[0]
    speeches = (x for x in reading.moves if isinstance(x, Speech))
    return (
        any(isinstance(act, Ask | Request) for x in speeches for act in x.acts)
        or any(isinstance(x, Query) for x in reading.moves)
        or any(x.intent in ("attack", "steal") for x in reading.deeds)
    )


def meant(table: Table, typed: Declaration) -> Pending | None:
    """The plain line from the table `remedy`. One that has its verb already is left as it is."""
    entries = table.content.story.tables.get("remedy", ())
    if not entries or not typed.readings or foes(table.world):
        return None
    said = [x for x in musings.sentences(typed.text) if not x.asks]
    words = [word for x in said for word in x.plain.split()]
    if _is_no_help(typed) or not set(words).isdisjoint(musings.table(typed.lang)["denials"]):
        return None
    for entry in (x for x in entries if keywords.fit(x.phrases, words)):
        if entry.condition.holds(Scene(table.world), {}):
            line = notebook.wordings(table, [entry.outcome.say], typed.lang)[0]
            return None if keywords.fit(line.split()[:1], words) else Pending(line)
    return None
