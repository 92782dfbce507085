"""Telling a spell or a power by its name, whatever verb brings it: `put up a Wall of Ice`."""

from sixrealms.language.english.kinds import is_listed
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.moves import Deed, Phrase
from sixrealms.language.words import fold

_SENDING = ("toss", "shoot", "hand", "place", "drop", "shout", "apply", "make", "handle", "walk")


def is_power(action: Deed, thing: Phrase, lexicon: Lexicon) -> bool:
    if action.intent == "heal" or fold(thing.head) in lexicon.skills:
        return False
    wields = action.lemma in lexicon.table["wielding_powers"] and not action.particles
    if wields and thing.head.istitle() and (action.method != "shoot" or thing.modifiers):
        return True
    if action.method not in _SENDING:
        return False
    hurled = action.method in ("toss", "shoot") or action.lemma == "send"
    magic = any(is_listed(each, "magic") for each in (thing, *thing.owners))
    armed = is_listed(thing, "weapons") and not thing.owners
    return _names_spell(thing, lexicon) or bool(hurled and magic and action.subject and not armed)


def _names_spell(thing: Phrase, lexicon: Lexicon) -> bool:
    """`a magic missile`: a phrase that verbs.yaml lists as a spell. Or `a Wall of Ice`."""
    if thing.head.istitle() and thing.owners and thing.owners[0].head.istitle():
        return thing.text.split()[0] in ("a", "an", "another")
    bare = lexicon.bare(fold(thing.head))
    if thing.head.istitle() and thing.text != thing.head and bare and bare.intent == "cast":
        return True
    if not thing.modifiers:
        return False
    senses = lexicon.verbs.get(fold(thing.modifiers[-1]), ())
    named = (x for x in senses if x.intent == "cast" and len(x.takes) == 1 and not x.needs)
    return any(not x.takes[0].isdisjoint((fold(thing.head), *lemmas(thing.head))) for x in named)
