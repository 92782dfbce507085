"""Words that read as an action but declare none: figures of speech, table talk and remarks."""

from sixrealms.language.english.kinds import is_idea, is_person, is_stray
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.weighing import NEED_A_THING
from sixrealms.language.words import fold


def denies(action: Deed, lexicon: Lexicon) -> bool:
    """`I don't remember` holds nothing back, as `I don't shoot` does."""
    unsure = action.guessed or action.intent in ("unknown", "recall")
    meant = action.lemma in ("get", "make", "see", "hear", "feel", "work", "find", "lie")
    return lexicon.lang == "en" and bool(action.subject) and (unsure or meant)


def asks_rules(action: Deed, lexicon: Lexicon) -> bool:
    """In a question, `Can I cast two spells?` and `Can I get you a chair?` declare nothing."""
    if lexicon.lang != "en" or action.subject != "I" or action.speech or action.aim:
        return False
    target = action.first(Role.TARGET)
    if target and action.method == "get" and fold(target.head) == "you":
        return True
    plural = target and fold(target.head) in ("spells", "attacks", "actions")
    return bool(plural)


def is_figurative(action: Deed, lexicon: Lexicon) -> bool:
    """`I roll my dice` happens at the table, and `I take pride` takes nothing."""
    target = action.first(Role.TARGET)
    about_play = target and not lexicon.table_talk.isdisjoint(lemmas(target.head))
    if about_play and action.intent in ("use", "take", "give", "put", "trade"):
        return True
    if lexicon.lang == "en" and action.subject and _describes_self(action, lexicon):
        return True
    phrasal = action.method in ("get", "place", "drop") and action.lemma in lexicon.light_verbs
    if not action.subject or not (phrasal or _is_light(action, lexicon)):
        return False
    if not target or (action.lemma == "roll" and target.preposition):
        return action.lemma == "roll"
    counted = target.head[:1].isdigit() and action.intent != "give"
    # `the evidence` may be taken, but `the silence` is not broken with the hands.
    kept = action.intent in ("take", "put", "give") and action.method != "drop"
    return (
        is_idea(target, even_definite=not kept)
        or counted
        or is_stray(target)
        or _is_span(target, lexicon)
    )


def _describes_self(action: Deed, lexicon: Lexicon) -> bool:
    """`I'm wearing boots`, `I speak Elvish`, `I weigh ninety pounds`, `I make it`."""
    if fold(action.subject) not in ("i", "we") or action.particles:
        return False
    target, verb = action.first(Role.TARGET), fold(action.verb)
    if verb == "speak":
        return bool(action.speech and action.speech[0].isupper())
    if verb == "make":
        return bool(target and target.pronoun == "it" and len(action.phrases) == 1)
    if verb in ("weigh", "stand", "carrying", "play", "run"):
        named = (fold(x.head) for x in action.phrases if not x.preposition)
        role = verb == "play" and target and not target.preposition and is_person(target)
        return bool(role) or any(x in lexicon.table["about_self"] for x in named)
    return verb == "wearing"


def _is_span(phrase: Phrase, lexicon: Lexicon) -> bool:
    forms = lemmas(phrase.head)
    return not lexicon.units.isdisjoint(forms) and lexicon.body.isdisjoint(forms)


def _is_light(action: Deed, lexicon: Lexicon) -> bool:
    handles = action.intent in (*NEED_A_THING, "throw") and action.intent != "trade"
    bare = lexicon.bare(action.lemma)
    plain = bare and bare.method == action.method and not action.particles
    return bool(handles and plain) and action.lemma in lexicon.light_verbs


def is_slight(action: Deed, lexicon: Lexicon) -> bool:
    """Too little to count as a declaration in a line that is otherwise a remark."""
    if lexicon.lang != "en" or action.speech:
        return False
    target = action.first(Role.TARGET)
    if action.guessed or _is_hearsay(action):
        return True
    if action.method in ("apologise", "say") and not target:
        return True
    verb = fold(action.verb)
    if action.subject == "I" and verb != action.lemma and not verb.endswith(("ing", "s")):
        return not action.mended  # a past tense
    if target and target.pronoun == "it" and action.lemma in ("get", "make", "roll"):
        return _is_light(action, lexicon)
    vague = not target or target.pronoun == "me" or fold(target.head) in ("that", "this", "there")
    return vague and (_is_light(action, lexicon) or action.method == "apply")


def _is_hearsay(action: Deed) -> bool:
    """Beside a remark, `we` and `you` declare something only if it is done to a thing or a way."""
    if fold(action.subject) not in ("we", "you") or action.intent == "question":
        return False
    target = action.first(Role.TARGET)
    if not target:
        return not action.direction and action.intent not in ("flee", "sneak", "attack", "rest")
    return bool(target.pronoun) or is_idea(target, even_definite=True) or is_stray(target)
