"""English senses that turn on what sort of word the object is, which verbs.yaml can't say."""

from dataclasses import replace
from functools import cache

from sixrealms.data import GRAMMAR
from sixrealms.language.clauses import Clause, Slot
from sixrealms.language.declaration import Action, Phrase
from sixrealms.language.forms import english_classes, is_lifeless, lemmas
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.words import fold

_SELF = ("myself", "himself", "herself", "themselves", "ourselves", "yourself")
_KEEP_OBJECT = ("give", "go", "use", "trade", "consume", "craft", "force")
_ON_PEOPLE = {
    "push": "grapple.shove", "pull": "grapple.grab", "topple": "grapple.trip",
    "knock": "gesture.pet",
}  # fmt: skip
_RESTING = ("on", "in", "under", "beside", "inside", "atop")


@cache
def _ideas() -> frozenset[str]:
    return frozenset((GRAMMAR / "en" / "ideas.txt").read_text("utf-8").split())


def is_idea(phrase: Phrase) -> bool:
    """`pride` or `a chance`; but `the evidence` may well lie on a table."""
    head = fold(phrase.head)
    if phrase.pronoun or phrase.head.istitle() or fold(phrase.text).startswith("the "):
        return False
    classes = english_classes(head)
    if phrase.owners or head in ("one", "two", "three", "other"):
        return False
    return not _ideas().isdisjoint(lemmas(head)) and "t" not in classes and "p" not in classes


def is_unhandy(phrase: Phrase, lexicon: Lexicon) -> bool:
    """Whether handling it is more likely a figure of speech than a deed."""
    classes = english_classes(fold(phrase.head))
    if phrase.pronoun or "t" in classes:
        return phrase.pronoun in ("me", "he", "she") or fold(phrase.head) in ("that", "there")
    bodily = not lexicon.body.isdisjoint(lemmas(phrase.head))
    return bodily or is_idea(phrase) or "e" in classes or classes[:1] in ("v", "a", "r")


def is_person(phrase: Phrase) -> bool:
    named = phrase.head.istitle() and phrase.text[:1].isupper() and not phrase.pronoun
    return named or phrase.pronoun in ("he", "she") or "p" in english_classes(fold(phrase.head))


def refined(action: Action, clause: Clause, slots: list[Slot], lexicon: Lexicon) -> Action:
    name = _sense(action, clause, slots, lexicon)
    sense = Sense.named(name) if name else action
    return replace(action, intent=sense.intent, method=sense.method)


def idiom_aside(action: Action, slots: list[Slot], lexicon: Lexicon) -> list[Slot]:
    """In `make a medicine check on him`, the object only names the act."""
    bare = lexicon.bare(action.lemma)
    light = action.lemma in ("make", "do", "use", "roll", "give", "take", "spend")
    if not light or (bare and bare.intent == action.intent) or action.intent in _KEEP_OBJECT:
        return slots
    objects = [slot for slot in slots if slot.name == "object"]
    aimed = len(objects) > 1 or any(x.preposition in ("on", "at", "against") for x in slots)
    if not objects or not aimed or action.particles:
        return slots
    name = "tool" if action.lemma == "use" else "aside"
    return [replace(slot, name=name) if slot is objects[-1] else slot for slot in slots]


def _sense(action: Action, clause: Clause, slots: list[Slot], lexicon: Lexicon) -> str | None:
    thing = next((slot.things[0] for slot in slots[:1] if slot.name == "object"), None)
    if thing is None:
        return "gesture.stand" if action.method == "wake" and not slots else None
    if _is_power(action, thing, lexicon) and not _serves(clause):
        return "cast.spell"
    if action.lemma == "get" and action.method == "get" and is_person(thing) and _serves(clause):
        return "persuade.convince"  # `get the porter to open it`
    placed = any(slot.preposition in _RESTING for slot in slots[1:])
    if action.lemma == "leave" and not action.particles and not is_person(thing):
        owned = thing.possessive and action.method == "leave" and len(slots) > 1
        some = thing.text.split()[0] in ("a", "an", "some")
        return "put.place" if some or (placed and (owned or not _is_definite(thing))) else None
    if action.lemma == "send" and action.method == "hand" and is_person(thing):
        return None if sum(x.name == "object" for x in slots) > 1 else "persuade.command"
    if action.lemma == "draw" and action.method == "wield" and not action.particles:
        return "use.write" if _is_pictured(thing, slots) else None
    named = thing.pronoun in ("he", "she") or (action.subject and thing.text.istitle())
    if named and action.method in _ON_PEOPLE and not is_lifeless(thing.head):
        return _ON_PEOPLE[action.method]
    if fold(thing.head) in _SELF and action.method in ("wipe", "shake", "push", "pull"):
        return "gesture.emote" if action.particles else None
    return None


def _is_power(action: Action, thing: Phrase, lexicon: Lexicon) -> bool:
    wields = action.lemma in lexicon.table["wielding_powers"] and not action.particles
    if wields and thing.head.istitle() and (action.method != "shoot" or thing.modifiers):
        return True
    sends = action.method in ("toss", "shoot", "hand", "place", "drop", "shout", "apply", "make")
    return sends and _names_spell(thing, lexicon)


def _serves(clause: Clause) -> bool:
    """In `use Frost Ray to douse it`, the purpose is the act."""
    return any(each.link == "purpose" for each in clause.attached)


def _is_definite(thing: Phrase) -> bool:
    """`leave the inn in a cart` goes; `leave a coin in the cart` doesn't."""
    return fold(thing.text).startswith("the ") or (thing.text == thing.head and not thing.pronoun)


def _is_pictured(thing: Phrase, slots: list[Slot]) -> bool:
    drawn_on = any(slot.preposition in ("on", "in") for slot in slots[1:])
    return drawn_on and not thing.possessive and not is_lifeless(thing.head) and not thing.pronoun


def _names_spell(thing: Phrase, lexicon: Lexicon) -> bool:
    """`a magic missile`: a phrase that verbs.yaml lists as a spell. Or `a Wall of Ice`."""
    if thing.head.istitle() and thing.owners and thing.owners[0].head.istitle():
        return thing.text.split()[0] in ("a", "an")
    if not thing.modifiers:
        return False
    senses = lexicon.verbs.get(fold(thing.modifiers[-1]), ())
    named = (x for x in senses if x.intent == "cast" and len(x.takes) == 1 and not x.needs)
    return any(not x.takes[0].isdisjoint(lemmas(thing.head)) for x in named)
