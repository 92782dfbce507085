"""English clauses whose point lies outside their main verb."""

from sixrealms.language import roles
from sixrealms.language.english.kinds import is_idea, is_listed, is_person, is_stray, listed
from sixrealms.language.forms import is_lifeless
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.stages import Context, Step, is_told
from sixrealms.language.weighing import NEED_A_THING
from sixrealms.language.words import fold
from sixrealms.structs import replace

# Done in passing, these are still the point: `steps back, loosing an arrow at it`.
_DECISIVE = ("attack", "cast", "grapple", "heal", "search", "throw", "assist", "steal")
_PASSING = ("go", "rest", "observe", "talk", "equip", "flee", "use", "take", "traverse")
_GOING = ("walk", "enter", "approach", "run")
_POSTURES = ("crouch", "sit", "recline", "stand", "emote")


def speech_tag(action: Deed, step: Step) -> Deed | None:
    """In `"Not yet," offers Ivo`, the verb only means `says`."""
    before, target = step.context.before, action.first(Role.TARGET)
    tagged = not before.verb and (before.speech or "").endswith(",")
    handles = action.intent in (*NEED_A_THING, "throw", "attack", "defend", "unknown")
    if not (tagged and handles) or (target and (action.subject or not is_person(target))):
        return None
    return Deed("talk", "say", action.verb, action.lemma, subject=action.subject)


def owned_lie(action: Deed, step: Step) -> Deed | None:
    """`tell him we are pilgrims, which is a lie`, `I lie and say…`."""
    if action.intent != "talk":
        return None
    clauses = (step.clause, *step.clause.attached)
    text = " ".join(fold(word) for each in clauses for word in each.words) + " "
    before = step.context.before
    lies = before.lemma in ("lie", "bluff") and before.intent == "deceive"
    owned = not step.clause.mark("SPEECH") or step.clause.attached
    if lies or (owned and any(f"{x} " in text for x in listed("untruths"))):
        return replace(action, intent="deceive", method="lie")
    return None


def purpose_of_making(action: Deed, _: Step) -> list[Deed]:
    """`tear off a strip to bind the wound`."""
    readies = action.intent in ("force", "take") and action.aim and action.aim.intent == "heal"
    made = action.first(Role.TARGET)
    if not (readies and action.aim and made):
        return []
    phrases = (*action.aim.phrases, replace(made, role=Role.TOOL, implied=True))
    return [replace(action.aim, subject=action.subject, phrases=phrases)]


def purpose_of_posture(action: Deed, _: Step) -> Deed | None:
    """`kneels to study the prints` is studying, and `stops to listen` is listening."""
    aim = action.aim
    if not aim or aim.intent in ("unknown", "gesture") or aim.guessed or aim.method == "show":
        return None
    stops = action.lemma in ("stop", "pause", "reach") and not action.first(Role.TARGET)
    if not (stops or action.method in _POSTURES):
        return None
    return replace(aim, subject=action.subject, manners=(*action.manners, *aim.manners))


def done_in_passing(action: Deed, step: Step) -> list[Deed]:
    if action.intent not in _PASSING or _watches_another_act(action, step):
        return []
    told = action.intent in ("talk", "rest") and step.told
    return [doing for doing in roles.doings(step) if _is_the_point(doing, told)]


def _watches_another_act(action: Deed, step: Step) -> bool:
    """In `watches Ivo as he digs` and `I go before he swings`, the second act is another's."""
    doers = [x.text for each in step.clause.attached if (x := each.mark("SUBJECT"))]
    if fold(action.subject) == "i" and doers and all(is_told(x, step.lexicon) for x in doers):
        return True
    watched = action.first(Role.TARGET) if action.method in ("follow", "watch") else None
    clauses = step.clause.attached
    return bool(watched and is_person(watched)) and any(x.mark("SUBJECT") for x in clauses)


def _is_the_point(doing: Deed, while_talking: bool) -> bool:
    if doing.method == "aim":  # `leaps, aiming for the hay`
        return False
    if while_talking and doing.intent == "attack":  # not `he says, thumping the table`
        return not any(is_lifeless(phrase.head) for phrase in doing.all(Role.TARGET))
    return doing.intent in _DECISIVE or (while_talking and doing.intent == "observe")


def purpose_of_step(action: Deed, step: Step) -> list[Deed]:
    """`moves to block the stairs`, `holds up the lamp to see`."""
    aim = action.aim
    if action.intent not in _PASSING or not aim or aim.intent == "unknown":
        return []
    aimless = action.method in _GOING and not (action.first(Role.TARGET) or action.direction)
    lights = action.lemma in ("hold", "raise", "bring") and aim.intent in ("observe", "search")
    return [replace(aim, subject=action.subject)] if aimless or lights else []


def done_beside_state(step: Step) -> list[Deed]:
    """`Ivo seems calm, studying the map`, `Her axe gleams as she strikes the eel`."""
    state = step.clause.mark("STATE")
    if step.context.asking or not state:
        return []
    things = [x for slot in step.clause.slots[:1] if slot.name == "object" for x in slot.things]
    subject = step.context.subject or _subject_in_scene(step, things)
    stays = subject == "I" and fold(state.text) == "be"  # `I'll be here, reading`
    if not (stays or is_told(subject, step.lexicon)) or fold(subject) == "they":
        return []
    doings = roles.doings(replace(step, context=Context(subject=subject)))
    arms = [replace(x, role=Role.TOOL) for x in things if is_listed(x, "weapons")]
    return [
        replace(x, phrases=(*x.phrases, *arms)) if x.intent == "attack" else x
        for x in doings
        if x.intent != "unknown" and not x.guessed
    ]


def _subject_in_scene(step: Step, things: list[Phrase]) -> str:
    """A lesser clause's subject, if the main one is about a thing, unlike `It is odd he hides`."""
    named = (x for x in things if not (x.pronoun or fold(x.head) == "it" or is_stray(x)))
    if all(is_idea(x, even_definite=True) for x in named):
        return ""
    subjects = (x.mark("SUBJECT") for x in step.clause.attached if x.link == "relative")
    return next((x.text for x in subjects if x), "")
