"""What each phrase of an English clause is to the act, where its preposition doesn't say."""

from sixrealms.language import objects, verbless
from sixrealms.language.clauses import Slot
from sixrealms.language.english.kinds import is_event, is_listed, is_living, is_person
from sixrealms.language.forms import is_lifeless
from sixrealms.language.moves import Deed, Phrase
from sixrealms.language.stages import Draft
from sixrealms.language.words import fold
from sixrealms.structs import replace

_KEEP_OBJECT = ("give", "go", "use", "trade", "consume", "craft", "force")
_AIMING = ("on", "at", "against", "for", "to", "toward", "towards", "into", "across", "over")

_LIGHT = ("make", "do", "use", "roll", "give", "take", "spend", "send")
_DRESSING = {"on": "wear", "up": "wear", "off": "doff", "down": "doff"}
_ARMING = {"out": "wield", "up": "wield", "ready": "wield", "drawn": "wield", "away": "sheathe"}


def aimed_weapon(draft: Draft) -> Draft | None:
    """`Another bolt at the eel`."""
    clause, slots = draft.step.clause, draft.slots
    if [slot.name for slot in slots[:2]] != ["object", "aim"] or clause.link:
        return None
    weapon = slots[0].things[0]
    armed = is_listed(weapon, "weapons") and not clause.mark("STATE")
    return replace(draft, action=Deed("attack", "strike", weapon.head)) if armed else None


def kit_order(draft: Draft) -> Draft | None:
    """`Hood up`, `boots off`, `sword out`."""
    clause, words = draft.step.clause, [fold(word) for word in draft.step.clause.words]
    if draft.objects != [0] or len(words) > 3 or clause.link or clause.mark("STATE"):
        return None
    kit = draft.slots[0].things[0]
    ways = _DRESSING if is_listed(kit, "garments") else _ARMING if is_listed(kit, "weapons") else {}
    method = ways.get(words[-1])
    return replace(draft, action=Deed("equip", method, words[-1])) if method else None


def heading(draft: Draft) -> Draft | None:
    """After a subject, a stray `to the mill` is the tail of an earlier clause."""
    return None if draft.step.context.subject and draft.slots else verbless.heading(draft)


def spell_recipient(draft: Draft) -> Draft | None:
    """`put a Sleep into the ogre`, `give him a Mending Touch`."""
    action = draft.action
    if action.intent != "cast":
        return None
    if action.lemma in ("drop", "put", "move", "pump", "throw"):
        aims = (at for at, x in enumerate(draft.slots) if x.preposition in ("of", "into", "to"))
        return draft.recast("aim", *aims)
    if towards := [at for at, x in enumerate(draft.slots) if x.preposition.startswith("toward")]:
        return draft.recast("aim", *towards)
    both = action.lemma == "give" and draft.objects[:2] == [0, 1]
    return draft.recast("aim", 0) if both else None


def object_names_act(draft: Draft) -> Draft | None:
    """In `make a medicine check on him`, the check is not the target."""
    action, named = draft.action, draft.objects
    if action.lemma not in _LIGHT or action.intent in _KEEP_OBJECT or action.particles or not named:
        return None
    bare = draft.step.lexicon.bare(action.lemma)
    aimed = len(named) > 1 or any(x.preposition in _AIMING for x in draft.slots)
    if not aimed or (bare and bare.intent == action.intent):
        return None
    return draft.recast("tool" if action.lemma == "use" else "aside", named[-1])


def clause_after_preposition(draft: Draft) -> Draft | None:
    """In `look at the box the man brought`, the man is no object of `look`."""
    free = draft.action.intent in ("give", "throw", "put", "take", "question")
    if free or not (draft.slots and draft.slots[0].preposition):
        return None
    return draft.recast("aside", *draft.objects)


def fetched_for_someone(draft: Draft, thing: Phrase) -> Draft | None:
    """`pour the drover a drink`."""
    fetches = draft.action.lemma in ("get", "bring", "fetch", "pour") and is_person(thing)
    return draft.recast("recipient", draft.objects[0]) if fetches and draft.objects[1:] else None


def threatens_with(draft: Draft, _: Phrase) -> Draft | None:
    """What is pointed at someone is the tool of the threat."""
    points = (draft.action.intent, draft.action.lemma) == ("intimidate", "point")
    return draft.recast("tool", draft.objects[0]) if points else None


def own_body(draft: Draft, thing: Phrase) -> Draft | None:
    """Doing something with one's own body is a gesture, unless it draws blood."""
    if draft.action.method in ("cut", "burn") or not objects.handles_body(draft, thing):
        return None
    own = objects.is_own(draft, thing) or _is_own_limb(draft, thing)
    return draft.meaning("gesture.emote") if own else None


def _is_own_limb(draft: Draft, thing: Phrase) -> bool:
    """With no possessive of its own: `holds up a fist`, `rubs the back of his neck`."""
    action, text = draft.action, fold(thing.text)
    if action.intent == "put" and text.startswith(("a ", "an ", "one ")):
        return True
    if not action.subject or action.intent == "grapple":
        return False
    raised = text.startswith(("a ", "an ", "one ", "both ")) and action.intent != "take"
    return raised or (draft.step.told and any(x.possessive for x in thing.owners))


def companion(draft: Draft, fitting: list[Slot]) -> list[Slot] | None:
    """`go with the carter`."""
    if draft.action.intent not in ("go", "sneak"):
        return None
    withs = ((x, x.things[0]) for x in draft.slots if x.name == "tool")
    return fitting + [x for x, who in withs if not who.possessive and not is_lifeless(who.head)]


def destination(draft: Draft, fitting: list[Slot]) -> list[Slot] | None:
    """In `continue my run to the mill` and `take two steps toward it`, the object is no place."""
    if draft.action.intent not in ("go", "flee", "sneak") or len(fitting) < 2:
        return None
    thing = fitting[0].things[0]
    moved = thing.pronoun == "me" or (thing.possessive and not is_person(thing))
    moved = moved or is_event(thing) or is_listed(thing, "goings")
    return fitting[1:] if fitting[0].name == "object" and moved else None


def listener(draft: Draft, fitting: list[Slot]) -> list[Slot] | None:
    """In `explain the plan to the guard`, the guard is the one spoken to."""
    if draft.action.intent != "talk" or len(fitting) < 2 or fitting[0].name != "object":
        return None
    told, heard = fitting[0].things[0], fitting[1]
    listens = heard.preposition == "to" and is_person(heard.things[0])
    return fitting[1:] if listens and not is_person(told) else None


def beaten_out_of(draft: Draft) -> Draft | None:
    """`kick the stuffing out of the eel`."""
    slots = draft.slots
    if draft.action.intent not in ("attack", "intimidate", "force") or len(slots) < 2:
        return None
    if slots[1].name != "source" or not is_listed(slots[0].things[0], "stuffing"):
        return None
    return replace(draft, slots=[replace(slots[1], name="object", preposition=""), *slots[2:]])


def shot_from(draft: Draft) -> Draft | None:
    """`looses a bolt from his crossbow`."""
    if draft.action.intent != "attack":
        return None
    sources = ((at, x.things[0]) for at, x in enumerate(draft.slots) if x.name == "source")
    return draft.recast("tool", *(at for at, x in sources if is_listed(x, "weapons")))


def struck_part(draft: Draft, thing: Phrase) -> Draft | None:
    """In `bash his head against the wall` and `hit the man at the bar`, the object is no weapon."""
    living = is_living(thing) and not is_listed(thing, "weapons") and not thing.possessive
    struck = draft.action.intent == "attack" and (living or _is_anothers(draft, thing))
    return draft if struck else None


def _is_anothers(draft: Draft, thing: Phrase) -> bool:
    return is_listed(thing, "body") and bool(thing.possessive) and not objects.is_own(draft, thing)


def washed(draft: Draft, fitting: list[Slot]) -> list[Slot] | None:
    """In `wipe my hands on the rag`, the hands are the target, though a limb seldom is."""
    return fitting[:1] if draft.action.method == "wipe" else None
