"""English senses that turn on what sort of word the object is, which verbs.yaml can't say."""

from sixrealms.language.english import intransitives
from sixrealms.language.english.kinds import (
    is_creature,
    is_flesh,
    is_listed,
    is_living,
    is_person,
    is_stray,
    listed,
)
from sixrealms.language.english.powers import is_power
from sixrealms.language.forms import is_lifeless
from sixrealms.language.moves import Phrase
from sixrealms.language.stages import Draft, first
from sixrealms.language.words import fold
from sixrealms.structs import replace

_SELF = ("myself", "himself", "herself", "themselves", "ourselves", "yourself")
_ON_PEOPLE = {
    "push": "grapple.shove", "pull": "grapple.grab", "topple": "grapple.trip",
    "knock": "gesture.pet",
}  # fmt: skip
_SOCIAL = ("persuade", "intimidate", "grapple", "flee")
_DRESSING = ("cover", "wipe", "tie", "apply", "push", "place", "pour", "wet", "make")
_MANHANDLING = ("grab", "haul", "yank", "snatch", "catch")
_NO_MATCH_FOR_A_FACE = ("unknown", "give", "equip", "throw", "consume")
_RESTING = ("on", "in", "under", "beside", "inside", "atop")


def unphrased(draft: Draft) -> Draft | None:
    """`drive back` and `pull away` are about people; with a thing or a place, the verb is plain."""
    action, slots, lexicon = draft.action, draft.slots, draft.step.lexicon
    bare = lexicon.bare(action.lemma)
    phrasal = action.particles and lexicon.particles.issuperset(action.particles)
    if not (bare and slots and phrasal) or action.intent not in _SOCIAL:
        return None
    thing, plainly = slots[0].things[0], draft.meaning(f"{bare.intent}.{bare.method}")
    if slots[0].name == "recipient":
        plain = bare.intent == "go" and (action.intent != "flee" or action.lemma == "move")
    else:
        inert = is_lifeless(thing.head) or is_power(
            replace(action, method=bare.method), thing, lexicon
        )
        inert = inert or (
            thing.pronoun == "it" and action.intent == "flee"
        )  # else it may be a beast
        handles = bare.intent in ("take", "use", "throw") and action.lemma not in ("get", "shake")
        plain = slots[0].name == "object" and inert and handles
    return plainly if plain else None


def by_kind_of_object(draft: Draft) -> Draft | None:
    if _dresses_wound(draft):
        return draft.meaning("heal.treat")
    if draft.slots and draft.slots[0].name == "object":
        name = first(rule(draft, draft.slots[0].things[0]) for rule in _RULES)
    else:
        name = first(rule(draft) for rule in intransitives.RULES)
    return draft.meaning(name) if name else None


def _dresses_wound(draft: Draft) -> bool:
    action, clause = draft.action, draft.step.clause
    if action.method not in _DRESSING:
        return False
    slots = (slot for each in (clause, *clause.attached) for slot in each.slots)
    named = [x for slot in slots for x in slot.things if is_listed(x, "wounds")]
    # A bandage may be put in a bag as well as on a leg.
    return any(action.intent == "use" or not is_lifeless(x.head) for x in named)


def _uses_power(draft: Draft, thing: Phrase) -> str | None:
    """With a purpose, as in `use Frost Ray to douse it`, the purpose is the act."""
    action = draft.action
    gifts = [x.things[0] for x in draft.slots[1:2] if x.name == "object" and action.lemma == "give"]
    named = any(is_power(action, x, draft.step.lexicon) for x in (thing, *gifts))
    return "cast.spell" if named and not _has_purpose(draft) else None


def _casts_by_name(draft: Draft, thing: Phrase) -> str | None:
    """`cast Rain of Stone` throws no stone."""
    named = draft.action.lemma == "cast" and thing.head.istitle() and not draft.action.particles
    return "cast.spell" if named else None


def _sends_back(draft: Draft, thing: Phrase) -> str | None:
    """`return the ladle to the shelf`."""
    if (draft.action.lemma, draft.action.intent) != ("return", "go"):
        return None
    to = first(x.things[0] for x in draft.slots[1:] if x.name == "recipient")
    if not to or is_stray(thing) or thing.text == "home":
        return None
    return "give.hand" if is_person(to) else "put.place"


def _slips_into(draft: Draft, _: Phrase) -> str | None:
    """`slip the coin into my boot`."""
    action = draft.action
    slips = action.lemma == "slip" and action.intent == "sneak" and not action.particles
    return "put.place" if slips and _goes_on(draft, (*_RESTING, "into", "onto")) else None


def _moves_self(draft: Draft, thing: Phrase) -> str | None:
    """`put myself between them`, `throw myself at it`, `dust myself off`."""
    action, rest = draft.action, draft.slots[1:]
    if fold(thing.head) not in _SELF:
        return None
    if action.method == "place" and rest:
        return "go.walk"
    if action.method == "toss" and rest:
        return "attack.strike" if rest[0].name == "aim" else "traverse.jump"
    tidies = action.method in ("wipe", "shake", "push", "pull") and action.particles
    return "gesture.emote" if tidies else None


def _lands_blow(draft: Draft, thing: Phrase) -> str | None:
    """`drives an elbow into his ribs`, `brings the maul around`."""
    action = draft.action
    if action.lemma not in listed("driving") or action.intent in ("attack", "intimidate"):
        return None
    if is_listed((thing.pronoun == "it" and draft.step.context.held) or thing, "weapons"):
        swung = action.lemma == "bring" and {"around", "round", "down"} & set(action.particles)
        lands = action.intent != "throw" and (swung or _strikes_someone(draft))
    else:
        gentle = action.lemma in ("put", "run", "slide", "stick", "push")
        lands = is_listed(thing, "limbs") and not gentle and _strikes_someone(draft)
    return "attack.strike" if lands else None


def _strikes_someone(draft: Draft) -> bool:
    hands = (x for x in draft.slots[1:] if fold(x.things[0].head) in ("hand", "hands"))
    if draft.action.lemma == "put" and any(x.preposition in ("in", "into") for x in hands):
        return False  # it is handed over
    breasts = (x.things[0] for x in draft.slots[1:] if fold(x.things[0].head) == "chest")
    if draft.action.lemma != "put" and any(x.possessive in ("his", "her", "its") for x in breasts):
        return True
    inside = (x.things[0] for x in draft.slots[1:] if x.preposition == "in")
    if any(is_flesh(x) or is_living(x) or x.pronoun in ("he", "she") for x in inside):
        return True
    struck = (x.things[0] for x in draft.slots[1:] if x.preposition in intransitives.LANDING)
    return any(is_creature(x) or any(map(is_creature, x.owners)) or is_flesh(x) for x in struck)


def _done_to_a_thing(draft: Draft, thing: Phrase) -> str | None:
    """Verbs of the body and of company mean something plainer when done to a thing."""
    action = draft.action
    if not (
        is_lifeless(thing.head) or fold(thing.head) in listed("goods") or thing.pronoun == "it"
    ):
        return None
    match action.lemma, action.method:
        case "bring", "summon" if not thing.pronoun:
            return "take.get"
        case "raise" | "lift" | "grip" | "clutch", _ if action.subject and is_listed(
            thing, "weapons"
        ):
            return "equip.wield"
        case "lean" | "rest", _ if not action.particles:
            return "put.place"
        case "move", "walk" if not (thing.pronoun or action.particles or is_listed(thing, "units")):
            return "force.lift"
        case "hold" | "keep", "get" if action.subject and is_listed(thing, "weapons"):
            return "equip.wield"
    return None


def _leaves_behind(draft: Draft, thing: Phrase) -> str | None:
    """`leave the inn in a cart` goes; `leave a coin in the cart` doesn't."""
    action = draft.action
    if action.lemma != "leave" or action.particles or is_person(thing):
        return None
    owned = thing.possessive and action.method == "leave"
    definite = fold(thing.text).startswith("the ") or (
        thing.text == thing.head and not thing.pronoun
    )
    placed = _goes_on(draft, _RESTING) and (owned or not definite)
    under = (x.things[0] for x in draft.slots[1:] if x.preposition in ("on", "under", "atop"))
    placed = placed or (is_lifeless(thing.head) and any(x.text != x.head for x in under))
    return (
        "put.place"
        if (placed and not is_listed(thing, "places"))
        or thing.text.split()[0] in ("a", "an", "some")
        else None
    )


def _leaves_alone(draft: Draft, _: Phrase) -> str | None:
    """`leave the gold alone` puts nothing down."""
    said = map(fold, draft.step.clause.words)
    spared = draft.action.lemma == "leave" and not {"alone", "untouched"}.isdisjoint(said)
    return "rest.refrain" if spared and draft.action.intent in ("put", "give") else None


def _directs_someone(draft: Draft, thing: Phrase) -> str | None:
    """`get the porter to open it`, `send Ivo for help`."""
    verb = draft.action.lemma, draft.action.method
    if verb == ("get", "get") and (is_person(thing) or is_living(thing)) and _has_purpose(draft):
        return "persuade.convince"
    sent = verb == ("send", "hand") and is_person(thing) and len(draft.objects) == 1
    return "persuade.command" if sent else None


def _makes_a_face(draft: Draft, thing: Phrase) -> str | None:
    """Whatever the verb: `returns the smile`, `stifles a laugh`, `draws a slow breath`."""
    action = draft.action
    vague = action.guessed or action.intent in (*intransitives.HANDLING, *_NO_MATCH_FOR_A_FACE)
    return "gesture.emote" if vague and action.subject and is_listed(thing, "expressions") else None


def _is_someone(thing: Phrase) -> bool:
    named = thing.pronoun in ("he", "she") or (is_person(thing) and thing.text != thing.head)
    return named and not is_lifeless(thing.head)


def _harms_someone(draft: Draft, thing: Phrase) -> str | None:
    """To cut or crush a person is to attack them."""
    action = draft.action
    if action.intent != "force" or action.particles or not _is_someone(thing):
        return None
    return {"cut": "attack.slash", "break": "attack.strike"}.get(action.method)


def _handles_someone(draft: Draft, thing: Phrase) -> str | None:
    """`slam him against the wall` shuts nothing, and `pick her up` pockets nothing."""
    action = draft.action
    if not _is_someone(thing):
        return None
    if action.lemma == "slam" and action.intent == "close":
        return "grapple.shove"
    if action.method == "lift" and _is_helpless(thing):
        return "assist.carry"
    if action.lemma in ("pull", "fish", "get", "drag") and action.particles == ("out",):
        return "assist.free"
    lifts = action.lemma in ("pick", "scoop") and action.intent == "take"
    return "assist.carry" if lifts and thing.pronoun else None


def _is_helpless(someone: Phrase) -> bool:
    return not listed("helpless").isdisjoint(map(fold, someone.modifiers))


def _points_weapon(draft: Draft, thing: Phrase) -> str | None:
    """`points her sword at the drover`."""
    if draft.action.method != "point" or not _goes_on(draft, ("at",)):
        return None
    weapon = draft.step.context.held if thing.pronoun == "it" else thing
    aimed = next(x.things[0] for x in draft.slots[1:] if x.preposition == "at")
    armed = weapon and is_listed(weapon, "weapons")
    return "intimidate.threaten" if armed and (is_creature(aimed) or is_flesh(aimed)) else None


def _stops_doing(draft: Draft, thing: Phrase) -> str | None:
    """`stop eating` stops nobody."""
    doing = thing.text == thing.head and thing.head.endswith("ing") and thing.head.islower()
    return (
        "rest.wait"
        if doing and (draft.action.lemma, draft.action.intent) == ("stop", "grapple")
        else None
    )


def _takes_out_foe(draft: Draft, thing: Phrase) -> str | None:
    if (draft.action.lemma, draft.action.particles) != ("take", ("out",)):
        return None
    foe = is_person(thing) and not thing.possessive and not thing.head.istitle()
    return "attack.strike" if foe else None


def _takes_somewhere(draft: Draft, _: Phrase) -> str | None:
    """`take the keg down to the cellar` fells nobody."""
    takes = (draft.action.lemma, draft.action.intent) == ("take", "attack")
    goals = [x.things[0] for x in draft.slots[1:] if x.preposition in ("to", "into")]
    felled = any(fold(x.head) in ("ground", "floor", "knees") for x in goals)
    return "take.get" if takes and draft.action.particles and goals and not felled else None


def _draws_picture(draft: Draft, thing: Phrase) -> str | None:
    """`draw a horse in the dust`."""
    action = draft.action
    if (action.lemma, action.method) != ("draw", "wield") or action.particles:
        return None
    held = thing.possessive or is_lifeless(thing.head) or thing.pronoun
    return "use.write" if _goes_on(draft, ("on", "in")) and not held else None


def _manhandles(draft: Draft, thing: Phrase) -> str | None:
    """Pushing, pulling or grabbing a person."""
    action = draft.action
    if is_lifeless(thing.head):
        return None
    named = thing.pronoun in ("he", "she") or (action.subject and is_person(thing))
    if named and action.method in _ON_PEOPLE:
        return _ON_PEOPLE[action.method]
    seizes = action.lemma in _MANHANDLING and action.intent in intransitives.HANDLING
    seizes = seizes and not action.particles and is_person(thing)
    return "grapple.grab" if seizes and action.subject else None


_RULES = (
    _uses_power,
    _casts_by_name,
    _sends_back,
    _slips_into,
    _moves_self,
    _lands_blow,
    _done_to_a_thing,
    _leaves_alone,
    _leaves_behind,
    _directs_someone,
    _takes_out_foe,
    _takes_somewhere,
    _draws_picture,
    _manhandles,
    _stops_doing,
    _points_weapon,
    _harms_someone,
    _handles_someone,
    _makes_a_face,
)


def _goes_on(draft: Draft, prepositions: tuple[str, ...]) -> bool:
    """Whether one of these comes after the object."""
    return any(slot.preposition in prepositions for slot in draft.slots[1:])


def _has_purpose(draft: Draft) -> bool:
    return any(each.link == "purpose" for each in draft.step.clause.attached)
