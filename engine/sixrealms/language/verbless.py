"""Clauses that declare an act with no verb."""

from sixrealms.language.clauses import Clause, Slot
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.objects import among


def nominal(slots: list[Slot], lexicon: Lexicon) -> Sense | None:
    """A noun that names an act: `second attack on the wolf`."""
    named = [slot for slot in slots if slot.name in ("object", "tool")]
    first = named[0].things[0].head if named else ""
    names = (lexicon.nominals.whole([lemma]) for lemma in sorted(lemmas(first)))
    return next((Sense.named(name) for name in names if name), None)


def aims_weapon(clause: Clause, slots: list[Slot], lexicon: Lexicon) -> bool:
    """`Another bolt at the eel`."""
    named = [slot.name for slot in slots[:2]] == ["object", "aim"]
    plain = not clause.link and not clause.mark("STATE")
    return named and plain and among(slots[0].things[0], lexicon.weapons)


def heads_somewhere(clause: Clause, slots: list[Slot]) -> bool:
    """A bare `north`, or `to the mill`."""
    if clause.mark("STATE") or clause.mark("SUBJECT") or clause.link:
        return False
    if slots and slots[0].name == "object":
        first = clause.marks[0] if clause.marks else None
        return bool(first and first.terminal == "DIRECTION" and clause.mark("COMMA"))
    way = slots and (slots[0].name == "recipient" or slots[0].preposition == "through")
    return bool(clause.mark("DIRECTION") or (way and slots[0].preposition))
