"""What a step's lesser clauses do, where that matters more than its verb."""

from dataclasses import replace

from sixrealms.language import roles
from sixrealms.language.clauses import Clause
from sixrealms.language.english.kinds import is_idea, is_listed, is_person, is_stray
from sixrealms.language.forms import is_lifeless
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.moves import Deed, Role
from sixrealms.language.objects import Context, third
from sixrealms.language.words import fold

# Done in passing, these are still the point: `steps back, loosing an arrow at it`.
_DECISIVE = ("attack", "cast", "grapple", "heal", "search", "throw", "assist", "steal")
_PASSING = ("go", "rest", "observe", "talk", "equip", "flee", "use", "take", "traverse")
_GOING = ("walk", "enter", "approach", "run")
_POSTURES = ("crouch", "sit", "recline", "stand", "emote")


def meanwhile(action: Deed, step: Clause, lexicon: Lexicon, context: Context) -> list[Deed]:
    doings = roles.doings(step, lexicon, context)
    if action.intent == "gesture":
        return doings
    if action.intent not in _PASSING or lexicon.lang != "en":
        return []
    watched = action.first(Role.TARGET) if action.method in ("follow", "watch") else None
    if watched and is_person(watched) and any(x.mark("SUBJECT") for x in step.attached):
        return []  # in `watches Ivo as he digs`, Ivo digs
    told = action.intent in ("talk", "rest") and third(context, lexicon)
    doings = [x for x in doings if x.intent in _DECISIVE or (told and x.intent == "observe")]
    doings = [x for x in doings if x.method != "aim"]  # `leaps, aiming for the hay`
    doings = [x for x in doings if not (x.intent == "attack" and told and _at_thing(x))]
    aim = action.aim
    if not aim or aim.intent == "unknown":
        return doings
    # `moves to block the stairs` goes nowhere in particular.
    aimless = action.method in _GOING and not (action.first(Role.TARGET) or action.direction)
    lights = action.lemma in ("hold", "raise", "bring") and aim.intent in ("observe", "search")
    return [*doings, replace(aim, subject=action.subject)] if aimless or lights else doings


def _at_thing(action: Deed) -> bool:
    return any(is_lifeless(phrase.head) for phrase in action.all(Role.TARGET))


def purposed(action: Deed, lexicon: Lexicon) -> Deed:
    """`kneels to study the prints` and `stops to listen` are what they are done for."""
    aim = action.aim
    if lexicon.lang != "en" or not aim or aim.intent in ("unknown", "gesture") or aim.guessed:
        return action
    stops = action.lemma in ("stop", "pause", "reach") and not action.first(Role.TARGET)
    if not (stops or action.method in _POSTURES) or aim.method == "show":
        return action
    return replace(aim, subject=action.subject, manners=(*action.manners, *aim.manners))


def beside_state(step: Clause, lexicon: Lexicon, context: Context) -> list[Deed]:
    """`Ivo seems calm, studying the map`, `Her axe gleams as she strikes the eel`."""
    if lexicon.lang != "en" or context.asking or not step.mark("STATE"):
        return []
    subjects = (x.mark("SUBJECT") for x in step.attached if x.link == "relative")
    things = [x for slot in step.slots[:1] for x in slot.things if slot.name == "object"]
    # `It is odd that he hides` only remarks.
    named = (x for x in things if not (x.pronoun or fold(x.head) == "it" or is_stray(x)))
    scene = any(not is_idea(x, even_definite=True) for x in named)
    subject = context.subject or next((x.text for x in subjects if x and scene), "")
    context = Context(subject=subject)
    state = step.mark("STATE")
    stays = subject == "I" and state and fold(state.text) == "be"  # `I'll be here, reading`
    if not (stays or third(context, lexicon)) or fold(subject) == "they":
        return []
    doings = [x for x in roles.doings(step, lexicon, context) if not x.guessed]
    arms = [replace(x, role=Role.TOOL) for x in things if is_listed(x, "weapons", lexicon)]
    return [
        replace(x, phrases=(*x.phrases, *arms)) if x.intent == "attack" else x
        for x in doings
        if x.intent != "unknown"
    ]
