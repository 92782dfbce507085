"""How a verb's direct object changes the action: a weapon is a tool, and a fist a gesture."""

from sixrealms.language.clauses import Slot
from sixrealms.language.forms import among, is_lifeless, lemmas
from sixrealms.language.interface import language
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.moves import Phrase
from sixrealms.language.stages import Draft, first
from sixrealms.language.words import fold
from sixrealms.structs import replace

_ON_THINGS = {"shove": "use.push", "slash": "force.cut", "grab": "take.get"}
_BODILY = ("put", "use", "take", "give", "close", "open", "force", "throw", "grapple")

_UPON = ("on", "upon", "onto")
_NEED_AN_OBJECT = ("put", "give", "throw", "consume", "open", "close")


def by_object(draft: Draft) -> Draft:
    action, step = draft.action, draft.step
    if objects := draft.objects:
        thing, rules = draft.slots[objects[0]].things[0], language(step.lexicon.lang).rules
        return first(rule(draft, thing) for rule in rules.objects) or draft
    handles = action.intent in _NEED_AN_OBJECT or action.method in ("wear", "sheathe", "read")
    if not (handles and step.context.held):
        return draft
    held = Slot("object", "", (replace(step.context.held, implied=True),))
    return replace(draft, slots=[held, *draft.slots])


def without_measures(draft: Draft) -> Draft:
    """`thirty feet`, `three times` and `резким движением` say how far or how, never what."""
    action, slots, lexicon = draft.action, draft.slots, draft.step.lexicon
    takes = action.method == "get" and action.lemma in lexicon.light_verbs  # `take a turn`
    kept = slots[:1] if takes and slots and slots[0].name == "object" else []
    return replace(draft, slots=[x for x in slots if x in kept or not _is_measure(x, lexicon)])


def _is_measure(slot: Slot, lexicon: Lexicon) -> bool:
    thing = slot.things[0]
    if thing.possessive or any(x.text.istitle() for x in thing.owners) or slot.name == "topic":
        return False
    counted = thing.head[:1].isdigit() and thing.head.rpartition("-")[2] in lexicon.units
    counted = counted or any(
        fold(x) in lexicon.table.get("scales", ()) for x in thing.modifiers[-1:]
    )
    bare = f"{fold(thing.text).partition(' ')[0]} {fold(thing.head)}"  # as in `the market square`
    place = not {fold(thing.text), bare}.isdisjoint(lexicon.table.get("no_units", ()))
    return (counted or among(thing, lexicon.units)) and not place


def _is_aimed(draft: Draft) -> bool:
    return any(slot.name == "aim" for slot in draft.slots)


def _listed(thing: Phrase, name: str, draft: Draft) -> bool:
    return not lemmas(thing.head).isdisjoint(draft.step.lexicon.table.get(name, ()))


def _recipient_first(draft: Draft, _: Phrase) -> Draft | None:
    """`give the mule the apple`."""
    gives = draft.action.intent in ("give", "throw", "trade") and len(draft.objects) > 1
    return draft.recast("recipient", draft.objects[0]) if gives else None


def _names_the_blow(draft: Draft, thing: Phrase) -> Draft | None:
    """`swing a blow at the eel`."""
    lexicon = draft.step.lexicon
    if draft.action.intent != "attack" or not _is_aimed(draft) or among(thing, lexicon.weapons):
        return None
    if not (language(lexicon.lang).is_event(thing) or lexicon.bare(fold(thing.head))):
        return None
    blow = draft.slots[draft.objects[0]]
    return replace(draft, slots=[slot for slot in draft.slots if slot is not blow])


def _strikes_with(draft: Draft, thing: Phrase) -> Draft | None:
    """`swing my axe`, `drive an elbow into him`, `bring it down on the eel`."""
    action, lexicon = draft.action, draft.step.lexicon
    if action.intent != "attack":
        return None
    driven = action.lemma in lexicon.table.get("driving", ()) and len(draft.slots) > 1
    held = (thing.pronoun, action.lemma) == ("it", "bring") if thing.pronoun else thing.possessive
    drawn = draft.step.context.held if driven and thing.pronoun == "it" else None
    wielded = (
        _is_aimed(draft)
        or (drawn and among(drawn, lexicon.weapons))
        or among(thing, lexicon.weapons)
        or (driven and _listed(thing, "limbs", draft))
        or (held and any(slot.preposition in _UPON for slot in draft.slots))
    )
    return draft.recast("tool", draft.objects[0]) if wielded else None


def _used_on(draft: Draft, _: Phrase) -> Draft | None:
    """`use the key on it`, `cast a spell at him`."""
    if draft.action.intent != "cast" and draft.action.method != "apply":
        return None
    if _is_aimed(draft):
        return draft.recast("tool", draft.objects[0])
    slots = list(enumerate(draft.slots))
    upon = [at for at, x in slots if x.preposition in _UPON]
    upon += [at for at, x in slots if (x.name, x.preposition) == ("recipient", "in")]
    return draft.recast("aim", upon[0]).recast("tool", draft.objects[0]) if upon else None


def _done_to_a_thing(draft: Draft, thing: Phrase) -> Draft | None:
    """To shove a crate is only to push it."""
    lifeless = is_lifeless(thing.head) and not among(thing, draft.step.lexicon.body)
    name = _ON_THINGS.get(draft.action.method)
    return draft.meaning(name) if name and lifeless else None


RULES = (_recipient_first, _names_the_blow, _strikes_with, _used_on, _done_to_a_thing)


def is_own(draft: Draft, thing: Phrase) -> bool:
    others = () if draft.step.told else draft.step.lexicon.table["owners"]
    return bool(thing.possessive) and thing.possessive not in others


def handles_body(draft: Draft, thing: Phrase) -> bool:
    """Whether the act is done to a part of somebody, whoever's it is."""
    action, lexicon, told = draft.action, draft.step.lexicon, draft.step.told
    fidgets = told and action.lemma in lexicon.table.get("fidgets", ())
    part = among(thing, lexicon.body) or (told and _listed(thing, "bearing", draft))
    whole = all(x.possessive and among(x, lexicon.body) for x in thing.owners)
    return (action.intent in _BODILY or fidgets) and part and whole


def own_body(draft: Draft, thing: Phrase) -> Draft | None:
    """To rub one's own chin is a gesture."""
    own = is_own(draft, thing) and handles_body(draft, thing)
    return draft.meaning("gesture.emote") if own else None
