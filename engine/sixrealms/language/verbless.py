"""Clauses that declare an act with no verb."""

from sixrealms.language.clauses import Slot
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.moves import Deed
from sixrealms.language.stages import Draft
from sixrealms.structs import replace


def nominal(slots: list[Slot], lexicon: Lexicon) -> Sense | None:
    """A noun that names an act: `second attack on the wolf`."""
    named = [slot for slot in slots if slot.name in ("object", "tool")]
    first = named[0].things[0].head if named else ""
    names = (lexicon.nominals.whole([lemma]) for lemma in sorted(lemmas(first)))
    return next((Sense.named(name) for name in names if name), None)


def named_act(draft: Draft) -> Draft | None:
    clause, slots = draft.step.clause, draft.slots
    sense = nominal(slots, draft.step.lexicon)
    if not sense or slots[0].name != "object" or clause.link or clause.mark("STATE"):
        return None
    noun = slots[0].things[0]
    owners = [replace(slots[0], things=noun.owners)] if noun.owners else []
    return Draft(Deed(sense.intent, sense.method, noun.head), [*owners, *slots[1:]], draft.step)


def heading(draft: Draft) -> Draft | None:
    """A bare `north`, or `to the mill`."""
    clause, slots = draft.step.clause, draft.slots
    if clause.mark("STATE") or clause.mark("SUBJECT") or clause.link:
        return None
    if slots and slots[0].name == "object":
        opens = any(tag.terminal == "DIRECTION" for tag in clause.marks[:1])
        goes = bool(opens and clause.mark("COMMA"))
    else:
        way = slots and (slots[0].name == "recipient" or slots[0].preposition == "through")
        goes = bool(clause.mark("DIRECTION") or (way and slots[0].preposition))
    return replace(draft, action=Deed("go", "walk")) if goes else None
