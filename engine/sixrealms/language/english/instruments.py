"""Clauses whose direct object is the tool: `hold the torch to the straw`."""

from sixrealms.language.english.kinds import is_flesh, is_listed, is_living, listed
from sixrealms.language.forms import is_lifeless
from sixrealms.language.moves import Phrase
from sixrealms.language.stages import Draft, first

_VAGUE = ("use", "get", "nail", "catch", "tag")
_TOUCHING = ("to", "against", "under", "into", "in", "between", "over", "through", "across", "on")


def applied(draft: Draft) -> Draft | None:
    """One thing is brought to bear on another, and the pair says what for."""
    if len(draft.slots) < 2 or draft.objects[:1] != [0] or draft.action.particles:
        return None
    held, aimed = draft.slots[0].things[0], draft.slots[1]
    if aimed.preposition not in _TOUCHING:
        return None
    name = first(rule(draft, held, aimed.preposition, aimed.things[0]) for rule in _RULES)
    return draft.meaning(name).recast("tool", 0).recast("aim", 1) if name else None


def armed(draft: Draft) -> Draft | None:
    """A vague verb with a weapon and a foe is a blow: `use my sword on him`, `get him with it`."""
    if draft.action.lemma not in _VAGUE or draft.action.particles or len(draft.slots) < 2:
        return None
    one, other = (slot.things[0] for slot in draft.slots[:2])
    if draft.slots[1].preposition == "with":
        one, other = other, one
    elif draft.action.lemma != "use" or draft.slots[1].preposition not in ("on", "against"):
        return None
    foe = is_living(other) or other.pronoun in ("he", "she")
    wielded = is_listed(one, "weapons") and one.possessive
    return draft.meaning("attack.strike") if foe and wielded else None


def _applies(draft: Draft) -> bool:
    return draft.action.lemma in listed("applying")


def _kindles(draft: Draft, held: Phrase, preposition: str, thing: Phrase) -> str | None:
    burning = _applies(draft) and preposition == "to" and is_listed(held, "flames")
    if not burning or not is_listed(thing, "fuels"):
        return None
    return "use.light" if is_listed(thing, "wicks") else "force.burn"


def _levers(draft: Draft, held: Phrase, preposition: str, thing: Phrase) -> str | None:
    """`work the blade under the lid`."""
    if not (_applies(draft) and is_listed(held, "levers")) or preposition in ("on", "over", "to"):
        return None
    if is_listed(thing, "locks"):
        return "open.pick"
    prises = preposition in ("under", "between") or draft.action.lemma in ("jam", "wedge", "work")
    prises = prises or is_listed(held, "crowbars")
    return "force.pry" if prises and is_listed(thing, "lids") else None


def _hews(draft: Draft, held: Phrase, preposition: str, thing: Phrase) -> str | None:
    """`take my hatchet to the gate`."""
    takes = (draft.action.lemma, preposition) == ("take", "to") and is_listed(held, "weapons")
    return "force.break" if takes and is_listed(thing, "lids") else None


def _threatens(draft: Draft, held: Phrase, preposition: str, thing: Phrase) -> str | None:
    """`hold my knife to his throat`."""
    gentle = draft.action.lemma in ("hold", "put", "press", "place", "rest", "lay", "set")
    armed = gentle and preposition in ("to", "against") and is_listed(held, "weapons")
    return "intimidate.threaten" if armed and is_flesh(thing) else None


def _is_already_meant(draft: Draft, held: Phrase, preposition: str, thing: Phrase) -> str | None:
    """`take my axe to the door`, `smash a jug over his head`, `press a rag to the wound`."""
    action = draft.action
    wielded = is_listed(held, "weapons") or is_listed(held, "limbs")
    fits = {
        "force": wielded and action.lemma in ("take", "put") and preposition in ("to", "through"),
        "attack": is_lifeless(held.head) and not is_flesh(held) and is_flesh(thing),
        "heal": is_listed(thing, "wounds") and not is_flesh(held) and action.lemma == "press",
    }
    return f"{action.intent}.{action.method}" if fits.get(action.intent) else None


_RULES = (_kindles, _levers, _threatens, _is_already_meant, _hews)
