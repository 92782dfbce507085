"""English senses that turn on what sort of word the object is, which verbs.yaml can't say."""

from dataclasses import replace

from sixrealms.language.clauses import Clause, Slot
from sixrealms.language.english.kinds import is_creature, is_listed, is_person
from sixrealms.language.english.powers import is_power
from sixrealms.language.forms import is_lifeless, lemmas
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.moves import Deed, Phrase
from sixrealms.language.words import fold

_SELF = ("myself", "himself", "herself", "themselves", "ourselves", "yourself")
_KEEP_OBJECT = ("give", "go", "use", "trade", "consume", "craft", "force")
_ON_PEOPLE = {
    "push": "grapple.shove", "pull": "grapple.grab", "topple": "grapple.trip",
    "knock": "gesture.pet",
}  # fmt: skip
_SOCIAL = ("persuade", "intimidate", "grapple", "flee")
_LANDING = ("into", "at", "on", "onto", "upon", "through", "across", "against", "toward", "towards")
_DRESSING = ("cover", "wipe", "tie", "apply", "push", "place", "pour", "wet", "make")
_AIMING = ("on", "at", "against", "for", "to", "toward", "towards", "into", "across", "over")
_LEADING = ("answer", "respond", "reply", "lead", "open", "finish", "start", "begin")
_REPLIES = ("attack", "gesture", "grapple", "cast")
_WAYS = ("to", "toward", "towards", "behind", "past", "across", "around", "along", "between")
_HANDLING = ("use", "take", "put", "force", "craft")
_MANHANDLING = ("grab", "haul", "yank", "snatch")
_IDLING = ("turn", "shake", "lift", "ring", "break", "drop", "pull", "push", "set", "topple")
_RESTING = ("on", "in", "under", "beside", "inside", "atop")


def refined(action: Deed, clause: Clause, slots: list[Slot], lexicon: Lexicon) -> Deed:
    action = _unphrased(action, slots, lexicon)
    name = _sense(action, clause, slots, lexicon)
    sense = Sense.named(name) if name else action
    return replace(action, intent=sense.intent, method=sense.method)


def idiom_aside(action: Deed, slots: list[Slot], lexicon: Lexicon) -> list[Slot]:
    """In `make a medicine check on him`, the object only names the act."""
    bare = lexicon.bare(action.lemma)
    if action.intent == "cast" and action.lemma in ("drop", "put", "move", "pump", "throw"):
        return [
            replace(x, name="aim") if x.preposition in ("of", "into", "to") else x for x in slots
        ]
    both = [slot.name for slot in slots[:2]] == ["object", "object"]
    if action.intent == "cast" and action.lemma == "give" and both:  # `give him a Mending Touch`
        return [replace(slots[0], name="aim"), *slots[1:]]
    light = action.lemma in ("make", "do", "use", "roll", "give", "take", "spend", "send")
    if not light or (bare and bare.intent == action.intent) or action.intent in _KEEP_OBJECT:
        return slots
    objects = [slot for slot in slots if slot.name == "object"]
    aimed = len(objects) > 1 or any(x.preposition in _AIMING for x in slots)
    if not objects or not aimed or action.particles:
        return slots
    name = "tool" if action.lemma == "use" else "aside"
    return [replace(slot, name=name) if slot is objects[-1] else slot for slot in slots]


def _unphrased(action: Deed, slots: list[Slot], lexicon: Lexicon) -> Deed:
    """`drive back` and `pull away` are about people; with a thing or a place, the verb is plain."""
    bare = lexicon.bare(action.lemma)
    phrasal = action.particles and lexicon.particles.issuperset(action.particles)
    if not (bare and slots and phrasal) or action.intent not in _SOCIAL:
        return action
    thing = slots[0].things[0]
    if slots[0].name == "recipient":
        plain = bare.intent == "go" and (action.intent != "flee" or action.lemma == "move")
    else:
        inert = is_lifeless(thing.head) or is_power(
            replace(action, method=bare.method), thing, lexicon
        )
        # `it` may be a beast.
        inert = inert or (thing.pronoun == "it" and action.intent == "flee")
        handles = bare.intent in ("take", "use", "throw") and action.lemma not in ("get", "shake")
        plain = slots[0].name == "object" and inert and handles
    return replace(action, intent=bare.intent, method=bare.method) if plain else action


def _sense(action: Deed, clause: Clause, slots: list[Slot], lexicon: Lexicon) -> str | None:
    thing = next((slot.things[0] for slot in slots[:1] if slot.name == "object"), None)
    if _dresses_wound(action, clause, lexicon):
        return "heal.treat"
    if thing is None:
        return _without_object(action, clause, slots, lexicon)
    gifts = [x.things[0] for x in slots[1:2] if x.name == "object" and action.lemma == "give"]
    if any(is_power(action, x, lexicon) for x in (thing, *gifts)) and not _serves(clause):
        return "cast.spell"
    placed = any(slot.preposition in (*_RESTING, "into", "onto") for slot in slots[1:])
    if action.lemma == "slip" and action.intent == "sneak" and placed and not action.particles:
        return "put.place"
    if fold(thing.head) in _SELF and action.method == "place" and len(slots) > 1:
        return "go.walk"
    if _lands_blow(action, thing, slots, lexicon):
        return "attack.strike"
    return _on_thing(action, thing, lexicon) or _by_object(action, thing, clause, slots)


def _without_object(
    action: Deed, clause: Clause, slots: list[Slot], lexicon: Lexicon
) -> str | None:
    raised = slots[0].things[0] if slots and slots[0].preposition == "up" else None
    if raised and action.intent != "go" and is_power(action, raised, lexicon):
        return "cast.spell"
    startled = action.lemma == "jump" and slots and slots[0].preposition == "at"
    if (
        startled
        and not is_creature(slots[0].things[0])
        and not is_lifeless(slots[0].things[0].head)
    ):
        return "gesture.emote"
    if action.method == "wake" and (not slots or action.subject or slots[0].name == "place"):
        return "gesture.stand"
    if action.lemma == "hold" and action.intent == "grapple" and not slots:
        return "rest.wait"
    if action.lemma in ("freeze", "pass") and action.subject and not (slots or action.particles):
        return None if clause.mark("DIRECTION") else "rest.wait"
    if action.method == "calm" and action.subject and not slots:
        return "rest.wait"
    if action.lemma in _LEADING and slots and slots[0].name == "tool" and not action.particles:
        named = map(lexicon.bare, sorted(lemmas(slots[0].things[0].head)))
        meant = next(filter(None, named), None)  # `answers with a kick`
        return f"{meant.intent}.{meant.method}" if meant and meant.intent in _REPLIES else None
    if action.lemma == "look" and action.method == "read":  # `looks up from her work`
        return "observe.look"
    heading = clause.mark("DIRECTION") or (slots and slots[0].name not in ("tool", "topic"))
    if action.lemma == "get" and action.method == "get" and not action.particles and heading:
        return "go.walk"
    way = slots and slots[0].preposition in _WAYS and not any(x.name == "tool" for x in slots)
    idle = action.intent in (*_HANDLING, "unknown") and not action.particles
    if way and idle and action.subject and action.lemma in lexicon.table["moving"]:
        return "go.walk"
    into = slots and slots[0].preposition in ("into", "through", "down", "up", "of", "along")
    if (
        into
        and action.subject
        and not action.particles
        and action.intent in (*_HANDLING, "unknown")
    ):
        return "go.walk" if is_listed(slots[0].things[0], "places", lexicon) else None
    told = fold(action.subject) not in ("", *lexicon.table["speakers"])
    told = told or bool(action.subject and action.lemma in ("turn", "spin"))
    if told and not slots and (action.method in _IDLING or action.lemma in ("whistle", "beep")):
        return "gesture.emote"  # `she spins`, `he shifts`
    armed = any(x.name == "tool" and is_listed(x.things[0], "weapons", lexicon) for x in slots)
    upon = any(x.preposition in (*_LANDING, "of") and is_creature(x.things[0]) for x in slots)
    return "attack.strike" if armed and upon and action.method in ("jump", "run", "fly") else None


def _dresses_wound(action: Deed, clause: Clause, lexicon: Lexicon) -> bool:
    if action.method not in _DRESSING:
        return False
    slots = (slot for each in (clause, *clause.attached) for slot in each.slots)
    named = [x for slot in slots for x in slot.things if is_listed(x, "wounds", lexicon)]
    # A bandage may be put in a bag as well as on a leg.
    return any(action.intent == "use" or not is_lifeless(x.head) for x in named)


def _lands_blow(action: Deed, thing: Phrase, slots: list[Slot], lexicon: Lexicon) -> bool:
    """`drives an elbow into his ribs`, `brings the maul around`."""
    if action.lemma not in lexicon.table["driving"] or action.intent in ("attack", "intimidate"):
        return False
    armed = is_listed(thing, "weapons", lexicon)
    if not (armed or is_listed(thing, "limbs", lexicon)) or (armed and action.intent == "throw"):
        return False
    if armed and action.lemma == "bring" and {"around", "round", "down"} & set(action.particles):
        return True
    struck = (x.things[0] for x in slots[1:] if x.preposition in _LANDING)
    gentle = not armed and action.lemma in ("put", "run", "slide", "stick", "push")
    return not gentle and any(
        is_creature(x) or any(map(is_creature, x.owners)) or _is_flesh(x, lexicon) for x in struck
    )


def _is_flesh(phrase: Phrase, lexicon: Lexicon) -> bool:
    held = fold(phrase.head).startswith(("hand", "palm"))  # `presses the knife into her hand`
    return is_listed(phrase, "body", lexicon) and phrase.possessive != "my" and not held


def _on_thing(action: Deed, thing: Phrase, lexicon: Lexicon) -> str | None:
    """Verbs of the body and of company mean something plainer when done to a thing."""
    goods = fold(thing.head) in ("things", "stuff", "supplies")
    if not (is_lifeless(thing.head) or goods) and thing.pronoun != "it":
        return None
    if action.lemma == "bring" and action.method == "summon" and not thing.pronoun:
        return "take.get"
    if action.lemma in ("lean", "rest") and not action.particles:
        return "put.place"
    if (
        action.lemma == "move"
        and action.method == "walk"
        and not (thing.pronoun or action.particles)
    ):
        return None if is_listed(thing, "units", lexicon) else "force.lift"
    if action.lemma in ("hold", "keep") and action.method == "get":
        return "equip.wield" if action.subject and is_listed(thing, "weapons", lexicon) else None
    return None


def _by_object(action: Deed, thing: Phrase, clause: Clause, slots: list[Slot]) -> str | None:
    if action.lemma == "get" and action.method == "get" and is_person(thing) and _serves(clause):
        return "persuade.convince"  # `get the porter to open it`
    placed = any(slot.preposition in _RESTING for slot in slots[1:])
    if action.lemma == "leave" and not action.particles and not is_person(thing):
        owned = thing.possessive and action.method == "leave" and len(slots) > 1
        some = thing.text.split()[0] in ("a", "an", "some")
        return "put.place" if some or (placed and (owned or not _is_definite(thing))) else None
    if action.lemma == "take" and action.particles == ("out",) and _is_foe(thing):
        return "attack.strike"
    if action.lemma == "send" and action.method == "hand" and is_person(thing):
        return None if sum(x.name == "object" for x in slots) > 1 else "persuade.command"
    if action.lemma == "draw" and action.method == "wield" and not action.particles:
        return "use.write" if _is_pictured(thing, slots) else None
    named = thing.pronoun in ("he", "she") or (action.subject and thing.text.istitle())
    if named and action.method in _ON_PEOPLE and not is_lifeless(thing.head):
        return _ON_PEOPLE[action.method]
    handled = action.lemma in _MANHANDLING and action.intent in _HANDLING and not action.particles
    if handled and is_person(thing) and action.subject and not is_lifeless(thing.head):
        return "grapple.grab"
    if fold(thing.head) in _SELF and action.method == "toss" and len(slots) > 1:
        return "attack.strike" if slots[1].name == "aim" else "traverse.jump"
    if fold(thing.head) in _SELF and action.method in ("wipe", "shake", "push", "pull"):
        return "gesture.emote" if action.particles else None
    return None


def _is_foe(thing: Phrase) -> bool:
    return is_person(thing) and not thing.possessive and not thing.head.istitle()


def _serves(clause: Clause) -> bool:
    """In `use Frost Ray to douse it`, the purpose is the act."""
    return any(each.link == "purpose" for each in clause.attached)


def _is_definite(thing: Phrase) -> bool:
    """`leave the inn in a cart` goes; `leave a coin in the cart` doesn't."""
    return fold(thing.text).startswith("the ") or (thing.text == thing.head and not thing.pronoun)


def _is_pictured(thing: Phrase, slots: list[Slot]) -> bool:
    drawn_on = any(slot.preposition in ("on", "in") for slot in slots[1:])
    return drawn_on and not thing.possessive and not is_lifeless(thing.head) and not thing.pronoun
