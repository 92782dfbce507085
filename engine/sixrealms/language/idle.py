"""Words that read as a deed but declare none: table talk and figures of speech."""

from sixrealms.language.forms import among
from sixrealms.language.interface import language
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.moves import Deed, Role
from sixrealms.language.stages import Step
from sixrealms.language.weighing import NEED_A_THING


def _happens_at_the_table(action: Deed, step: Step) -> bool:
    """`I roll my dice`, `I take the bonus`."""
    target = action.first(Role.TARGET)
    about_play = bool(target and among(target, step.lexicon.table_talk))
    return about_play and action.intent in ("use", "take", "give", "put", "trade")


def _handles_nothing_solid(action: Deed, step: Step) -> bool:
    """`I take pride`, `I get 12`, `I give it a minute`."""
    target, lexicon, own = action.first(Role.TARGET), step.lexicon, language(step.lexicon.lang)
    phrasal = action.method in ("get", "place", "drop") and action.lemma in lexicon.light_verbs
    if not action.subject or not (phrasal or is_light(action, lexicon)):
        return False
    if not target or (action.lemma == "roll" and target.preposition):
        return action.lemma == "roll"
    counted = target.head[:1].isdigit() and action.intent != "give"
    span = among(target, lexicon.units) and not among(target, lexicon.body)
    # `the evidence` may be taken, but `the silence` is not broken with the hands.
    kept = action.intent in ("take", "put", "give") and action.method != "drop"
    return counted or span or own.is_idea(target, even_definite=not kept) or own.is_stray(target)


RULES = (_happens_at_the_table, _handles_nothing_solid)


def is_light(action: Deed, lexicon: Lexicon) -> bool:
    """Whether a verb of many senses was given its plainest for want of any other."""
    handles = action.intent in (*NEED_A_THING, "throw") and action.intent != "trade"
    bare = lexicon.bare(action.lemma)
    plain = bare and bare.method == action.method and not action.particles
    return bool(handles and plain) and action.lemma in lexicon.light_verbs
