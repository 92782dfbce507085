"""English that reads as a deed, but only remarks on something or asks about it."""

from collections.abc import Sequence

from sixrealms.language.clauses import Clause
from sixrealms.language.english.kinds import (
    is_creature,
    is_idea,
    is_listed,
    is_person,
    is_stray,
    listed,
)
from sixrealms.language.idle import is_light
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Role
from sixrealms.language.stages import Step
from sixrealms.language.words import fold

_SUMMING = ("do", "deal", "heal", "take")


def is_no_choice(action: Deed) -> bool:
    """`I don't shoot` chooses not to act, but `I don't remember` only reports."""
    unsure = action.guessed or action.intent in ("unknown", "recall")
    return bool(action.subject) and (unsure or action.lemma in listed("unwilled"))


def asks_about_rules(action: Deed, step: Step) -> bool:
    """`Can I cast two spells?`"""
    target = action.first(Role.TARGET)
    return bool(_asks_to(action, step) and target and fold(target.head) in listed("rationed"))


def offers_to_fetch(action: Deed, step: Step) -> bool:
    """`Can I get you a chair?` is said to another player."""
    target = action.first(Role.TARGET) if action.method == "get" else None
    return bool(_asks_to(action, step) and target and fold(target.head) == "you")


def _asks_to(action: Deed, step: Step) -> bool:
    return step.context.asking and action.subject == "I" and not (action.speech or action.aim)


def asks_leave(steps: Sequence[Clause]) -> bool:
    """`Can I try again?` names no act, but still asks."""
    return any(step.mark("SUBJECT") and not step.slots for step in steps)


def describes_self(action: Deed, _: Step) -> bool:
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
        return bool(role) or not listed("about_self").isdisjoint(named)
    return verb == "wearing"


def keeps_score(action: Deed, _: Step) -> bool:
    """`I get 14 hit points`, `I'll save my spell slots`."""
    target = action.first(Role.TARGET)
    counts = action.intent in ("take", "assist", "put") and action.subject
    return bool(counts and target and target.modifiers and is_listed(target, "tallies"))


def does_sums(action: Deed, step: Step) -> bool:
    """`I deal 8 damage`, `I heal for 9`, `I pass the check`: the dice's outcome, and no attempt."""
    if fold(action.subject) != "i" or step.context.asking or action.verb != action.lemma:
        return False
    words = [fold(word) for word in step.clause.words]
    if action.lemma in ("pass", "make", "beat"):
        return words[-2:] in (["the", "check"], ["the", "save"], ["the", "dc"], ["my", "save"])
    counted = any(word.isdigit() or word in listed("counts") for word in words)
    summed = words[-1] in ("damage", "points") or (words[-1].isdigit() and "for" in words)
    named = any(x.pronoun or is_creature(x) for x in action.phrases)
    return action.lemma in _SUMMING and counted and summed and not named


def cites_command(words: str, step: Step) -> bool:
    """A few bare words inside a remark: `It should accept "use key"`."""
    bare = words.islower() and len(words.split()) < 4 and words[-1].isalpha()
    return bare and step.context.stating and not step.context.subject


def is_slight(action: Deed) -> bool:
    if action.speech or action.intent == "question":
        return False
    if action.guessed or _is_hearsay(action):
        return True
    if action.method in ("apologise", "say") and not action.first(Role.TARGET):
        return True
    verb = fold(action.verb)
    if action.subject == "I" and verb != action.lemma and not verb.endswith(("ing", "s")):
        return not action.mended  # a past tense
    return _is_vague(action)


def _is_vague(action: Deed) -> bool:
    """A verb of many senses, with no object to choose among them: `I get it`."""
    target, light = action.first(Role.TARGET), is_light(action, lexicon("en"))
    if target and target.pronoun == "it" and action.lemma in ("get", "make", "roll"):
        return light
    vague = not target or target.pronoun == "me" or fold(target.head) in ("that", "this", "there")
    return vague and (light or action.method == "apply")


def _is_hearsay(action: Deed) -> bool:
    """Beside a remark, `we` and `you` declare something only if it is done to a thing or a way."""
    if fold(action.subject) not in ("we", "you") or action.intent == "question":
        return False
    target = action.first(Role.TARGET)
    if not target:
        return not action.direction and action.intent not in ("flee", "sneak", "attack", "rest")
    return (
        target.pronoun not in (None, "he", "she")
        or is_idea(target, even_definite=True)
        or is_stray(target)
    )
