"""A wayfarer's trouble is met by any deed that fits it, and not only by the one hinted at."""

from sixrealms.gm.memory import Pending
from sixrealms.gm.story import notebook
from sixrealms.gm.table import Table
from sixrealms.language import keywords, musings
from sixrealms.language.moves import Declaration
from sixrealms.language.tagger import SPEAKING
from sixrealms.rules.combat.sides import foes
from sixrealms.world.conditions import Scene

_NO_HELP = (*SPEAKING, "attack", "steal")


def meant(table: Table, typed: Declaration) -> Pending | None:
    """The plain line from the table `remedy`. One that has its verb already is left as it is."""
    entries = table.content.story.tables.get("remedy", ())
    if not entries or not typed.readings or foes(table.world):
        return None
    said = [x for x in musings.sentences(typed.text) if not x.asks]
    words = [word for x in said for word in x.plain.split()]
    deeds = (x for x in typed.readings[0].deeds if x.intent not in _NO_HELP)
    if not any(deeds) or not set(words).isdisjoint(musings.table(typed.lang)["denials"]):
        return None
    for entry in (x for x in entries if keywords.fit(x.phrases, words)):
        if entry.condition.holds(Scene(table.world), {}):
            line = notebook.wordings(table, [entry.outcome.say], typed.lang)[0]
            return None if keywords.fit(line.split()[:1], words) else Pending(line)
    return None
