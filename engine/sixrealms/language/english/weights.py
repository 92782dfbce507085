"""Where an English action counts for less than its intent would say."""

from sixrealms.language.english.kinds import is_creature, is_idea, is_listed, is_stray, is_unhandy
from sixrealms.language.forms import is_lifeless, is_real
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.moves import Deed, Role
from sixrealms.language.tagger import SPEAKING

_HANDLING = ("use", "take", "put", "force", "close", "throw")
_BODILY = ("consume", "traverse", "throw", "give", "grapple", "equip")
_FIDGETS = ("tap", "rub", "wipe", "brush", "shake", "adjust", "fiddle", "tug", "twirl", "swirl")


def lesser_weight(action: Deed, told: bool, lexicon: Lexicon) -> float | None:
    """Common English verbs have so many senses that the object must bear the listed one out."""
    target = action.first(Role.TARGET)
    if told and action.method == "say" and not (target or action.speech):
        return 2.1
    if action.subject and action.lemma == "give" and action.method == "plead":
        return 2  # one gives up on a task more often than to a foe
    if not target and action.lemma == "reach":
        return 1.1
    if action.intent == "sneak" and {"quiet", "silent"} & set(action.particles):
        return 2.1  # how the rest is done
    if not target:
        # Something done in passing: `…and ducks back`.
        return 3.8 if action.intent in ("defend", "perform") and action.subject else None
    if action.lemma in ("save", "spare") and not is_creature(target) and not target.pronoun:
        return 2
    if action.lemma in ("sustain", "maintain"):  # upkeep, beside the turn's own act
        return 3.9
    if action.subject and action.intent in _BODILY and is_idea(target):
        return 1.2  # `swallows her pride`
    if told and action.verb in ("finds", "finding"):  # said as a fact, it only sets the scene
        return 2.15
    if action.method == "wave":  # a sign to someone
        return 2.35
    if (
        action.intent == "attack"
        and told
        and is_lifeless(target.head)
        and not is_listed(target, "weapons", lexicon)
        and not action.first(Role.TOOL)
    ):
        return 3.9
    if action.lemma in ("hold", "keep", "bring") and action.method == "get" and action.subject:
        return 2
    if action.method == "pet":  # one walks up in order to hug
        return 2.35
    if action.lemma == "reach" or (action.method == "show" and not action.first(Role.TO)):
        return 2.25
    if action.intent not in (*_HANDLING, "craft") or not action.subject:
        return None
    oblique = target.preposition and action.intent in ("take", "put", "force")
    oblique = oblique and target.preposition not in ("through", "for", "on")
    doubtful = is_unhandy(target, lexicon) or (oblique and not action.first(Role.TOOL))
    return 2 if doubtful and action.method not in ("apply", "write") else None


def is_business(action: Deed) -> bool:
    """What a speaker does with their hands, which matters less than what they say."""
    target = action.first(Role.TARGET)
    if action.intent == "cast" and action.verb.endswith("ing") and target:
        return is_idea(target)
    if action.intent in (*SPEAKING, "cast", "heal", "go", "observe", "gesture", "rest", "recall"):
        return False
    if action.method in ("jump", "show", "offer"):
        return action.method == "jump" or not target or not is_lifeless(target.head)
    if action.verb.endswith("ing") and action.intent not in ("attack", "craft", "open", "assist"):
        return True
    if action.intent in ("attack", "grapple", "sneak"):
        thumps = target and action.method == "punch" and is_lifeless(target.head)
        return bool(target and (target.possessive or thumps) and not action.first(Role.TOOL))
    if action.intent not in (*_HANDLING, "open", "craft", "give", "consume"):
        return False
    if not target or is_idea(target, even_definite=True) or is_stray(target):
        return True
    if action.intent == "use" and (target.pronoun or action.lemma in _FIDGETS):
        return True
    solid = target.pronoun or is_lifeless(target.head) or not is_real(target.head)
    if action.intent in _HANDLING and not solid:
        return True
    own = target.possessive and action.method != "apply" and action.intent != "consume"
    return bool(own) or action.lemma in ("hold", "keep")
