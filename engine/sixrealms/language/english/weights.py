"""Where an English deed counts for less than its intent would say.

For scale: a gesture weighs 1, a step or a look 2.2, speech 3.4, most acts 4 and a blow 5.
"""

from sixrealms.language.english.kinds import is_creature, is_idea, is_listed, is_stray, is_unhandy
from sixrealms.language.forms import is_lifeless, is_real
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.stages import is_told
from sixrealms.language.tagger import SPEAKING

_HANDLING = ("use", "take", "put", "force", "close", "throw")
_BODILY = ("consume", "traverse", "throw", "give", "grapple", "equip")
_FIDGETS = ("tap", "rub", "wipe", "brush", "shake", "adjust", "fiddle", "tug", "twirl", "swirl")


def _told(action: Deed) -> bool:
    return is_told(action.subject, lexicon("en"))


def _bare_verb(action: Deed) -> float | None:
    """With no target, these are done in passing: `…, she says`, `…and ducks back`."""
    if action.first(Role.TARGET):
        return None
    if action.method == "say" and not action.speech and _told(action):
        return 2.1
    if action.lemma == "reach":
        return 1.1
    return 3.8 if action.intent in ("defend", "perform") and action.subject else None


def _gives_up(action: Deed) -> float | None:
    """One gives up on a task more often than one surrenders."""
    return 2 if action.subject and (action.lemma, action.method) == ("give", "plead") else None


def _talks_to_self(action: Deed) -> float | None:
    target = action.first(Role.TARGET)
    return 2 if action.intent == "talk" and target and target.head.endswith("self") else None


def _keeps_quiet(action: Deed) -> float | None:
    """This says how the rest of the line is done."""
    return 2.1 if action.intent == "sneak" and {"quiet", "silent"} & set(action.particles) else None


def _upkeep(action: Deed) -> float | None:
    """Keeping a spell going comes second to the turn's own act."""
    return 3.9 if action.lemma in ("sustain", "maintain") and action.first(Role.TARGET) else None


def _figurative(action: Deed) -> float | None:
    """`saves his breath`, `swallows her pride`."""
    if not (target := action.first(Role.TARGET)):
        return None
    if action.lemma in ("save", "spare") and not (is_creature(target) or target.pronoun):
        return 2
    return 1.2 if action.subject and action.intent in _BODILY and is_idea(target) else None


def _sets_the_scene(action: Deed) -> float | None:
    """`Ivo finds a seat`, `Ivo thumps the table`."""
    target = action.first(Role.TARGET)
    if not target or not _told(action):
        return None
    if action.verb in ("finds", "finding"):
        return 2.15
    thing = is_lifeless(target.head) and not is_listed(target, "weapons")
    return 3.9 if action.intent == "attack" and thing and not action.first(Role.TOOL) else None


def _small_move(action: Deed) -> float | None:
    """A wave or a hug is worth more than the walk up to it; holding and reaching are not."""
    if not action.first(Role.TARGET):
        return None
    if action.method in ("wave", "pet"):
        return 2.35
    if action.lemma in ("hold", "keep", "bring") and action.method == "get" and action.subject:
        return 2
    shows = action.method == "show" and not action.first(Role.TO)
    return 2.25 if shows or action.lemma == "reach" else None


def _unlikely_object(action: Deed) -> float | None:
    """Common verbs have so many senses that the object must bear the listed one out."""
    target = action.first(Role.TARGET)
    if not target or not action.subject or action.intent not in (*_HANDLING, "craft"):
        return None
    oblique = target.preposition not in ("", "through", "for", "on")
    oblique = oblique and action.intent in ("take", "put", "force") and not action.first(Role.TOOL)
    return (
        2 if (oblique or is_unhandy(target)) and action.method not in ("apply", "write") else None
    )


RULES = (
    _bare_verb,
    _gives_up,
    _talks_to_self,
    _keeps_quiet,
    _upkeep,
    _figurative,
    _sets_the_scene,
    _small_move,
    _unlikely_object,
)


def is_business(action: Deed) -> bool:
    """What a speaker does with their hands, which matters less than what they say."""
    target, meanwhile = action.first(Role.TARGET), action.verb.endswith("ing")
    if action.intent == "cast":
        return bool(meanwhile and target and is_idea(target))
    if action.intent in (*SPEAKING, "heal", "go", "observe", "gesture", "rest", "recall"):
        return False
    if action.method in ("jump", "show", "offer"):
        return action.method == "jump" or not target or not is_lifeless(target.head)
    if meanwhile and action.intent not in ("attack", "craft", "open", "assist"):
        return True
    if action.intent in ("attack", "grapple", "sneak"):
        return bool(target and _is_for_emphasis(action, target))
    handles = action.intent in (*_HANDLING, "open", "craft", "give", "consume")
    return handles and (not target or _is_toyed_with(action, target))


def _is_for_emphasis(action: Deed, target: Phrase) -> bool:
    """`slaps his knee`, `punches the wall`."""
    thumps = action.method == "punch" and is_lifeless(target.head)
    return bool(target.possessive or thumps) and not action.first(Role.TOOL)


def _is_toyed_with(action: Deed, target: Phrase) -> bool:
    if is_idea(target, even_definite=True) or is_stray(target):
        return True
    if action.intent == "use" and (target.pronoun or action.lemma in _FIDGETS):
        return True
    solid = target.pronoun or is_lifeless(target.head) or not is_real(target.head)
    if action.intent in _HANDLING and not solid:
        return True
    own = target.possessive and action.method != "apply" and action.intent != "consume"
    return bool(own) or action.lemma in ("hold", "keep")
