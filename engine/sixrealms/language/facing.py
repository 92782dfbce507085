"""The target of a step that names none, taken from the rest of its line."""

from collections.abc import Sequence
from dataclasses import replace

from sixrealms.language import roles
from sixrealms.language.english.kinds import is_idea, is_person, is_stray
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.tagger import SPEAKING

_FACING = ("go", "observe", "gesture", "sneak", "traverse")
_WONDERING = ("observe", "search", "recall")


def addressed(actions: Sequence[Deed], at: int, lexicon: Lexicon) -> Deed:
    """Words and blows with no target are for whoever the hero turns to."""
    action = actions[at]
    speaking = action.intent in SPEAKING
    target = action.first(Role.TARGET)
    about = action.aim and action.aim.first(Role.TARGET)
    about = about or (action.first(Role.MENTION) if action.intent in _WONDERING else None)
    if about and action.subject and lexicon.lang == "en" and is_idea(about):
        about = None
    if not target and about and not action.speech:  # `check where the tracks lead`
        implied = replace(about, role=Role.TARGET, implied=True)
        return replace(action, phrases=(implied, *action.phrases))
    if not target and at and lexicon.lang == "en" and (near := _at_hand(action, actions[at - 1])):
        return replace(
            action, phrases=(replace(near, implied=True, preposition=""), *action.phrases)
        )
    if action.intent == "cast" and lexicon.lang == "en":
        return _touching(actions, at)
    if target or not (speaking or action.intent in ("attack", "grapple")):
        return action
    others = [*reversed(actions[:at]), *(actions[at + 1 :] if speaking else ())]
    facing = (*_FACING, *SPEAKING) if speaking else (*_FACING, "attack", "grapple")
    faced = [x for each in others if each.intent in facing for x in each.all(Role.TARGET)]
    faced = [x for x in action.all(Role.MENTION) if x.implied] + faced
    faced = [x for x in faced if x.pronoun != "me" and lexicon.body.isdisjoint(lemmas(x.head))]
    people = [x for x in faced if x.head.istitle() or x.pronoun in ("he", "she")]
    people = people or [x for x in faced if is_person(x)]
    if speaking and not people and lexicon.lang == "en":
        met = (x for each in others for x in each.phrases if x.role in (Role.TARGET, Role.TO))
        people = [y for x in met for y in (x, *x.owners) if is_person(y) and not y.in_speech]
    if speaking and lexicon.lang == "en":
        faced = [x for x in faced if not (is_idea(x, even_definite=True) or is_stray(x))]
    for phrase in (people or [x for x in faced if not x.pronoun] or faced)[:1]:
        implied = replace(phrase, role=Role.TARGET, implied=True)
        return replace(action, phrases=(implied, *action.phrases))
    return action


def _at_hand(action: Deed, before: Deed) -> Phrase | None:
    """One kneels by whoever is then checked or tended."""
    near = before.first(Role.TARGET)
    tends = action.intent == "heal" or action.lemma == "check"
    beside = before.method in ("crouch", "approach", "run", "walk")
    return near if tends and beside and near and is_person(near) else None


def _touching(actions: Sequence[Deed], at: int) -> Deed:
    """`touch her and cast Mend`: the spell is the means, and she the target."""
    action = actions[at]
    spell = action.first(Role.TARGET)
    faced = (x.first(Role.TARGET) for x in actions[:at] if x.intent in _FACING)
    touched = (y for x in faced if x for y in (x, *x.owners))
    person = next((x for x in touched if is_person(x)), None)
    if not person or (spell and (spell.preposition or action.lemma != "cast")):
        return action
    rest = roles.as_tool(action).phrases
    return replace(action, phrases=(replace(person, role=Role.TARGET, implied=True), *rest))
