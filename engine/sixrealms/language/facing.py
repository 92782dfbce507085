"""The target of a step that names none, taken from the rest of its line."""

from collections.abc import Sequence

from sixrealms.language.forms import among
from sixrealms.language.interface import language, language_for
from sixrealms.language.lexicon import Lexicon, lexicon
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.stages import first
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import language_of
from sixrealms.structs import replace

FACING = ("go", "observe", "gesture", "sneak", "traverse")
_WONDERING = ("observe", "search", "recall")


def addressed(actions: Sequence[Deed], at: int, lexicon: Lexicon) -> Deed:
    action, earlier, later = actions[at], actions[:at], actions[at + 1 :]
    rules = language(lexicon.lang).rules.facing
    return first(rule(action, earlier, later) for rule in rules) or action


def aimed_at(action: Deed, phrase: Phrase | None) -> Deed | None:
    if not phrase:
        return None
    return replace(
        action, phrases=(replace(phrase, role=Role.TARGET, implied=True), *action.phrases)
    )


def subject_of_interest(action: Deed, *_: Sequence[Deed]) -> Deed | None:
    """The target of its purpose, or what it wonders about: `check where the tracks lead`."""
    if action.first(Role.TARGET) or action.speech:
        return None
    about = action.aim.first(Role.TARGET) if action.aim else None
    if not about and action.intent in _WONDERING:
        named = action.all(Role.MENTION)
        about = next((x for x in named if not x.pronoun), next(iter(named), None))
    if about and action.subject and language_for(about.head).is_idea(about):
        return None
    return aimed_at(action, about)


def person_faced(action: Deed, earlier: Sequence[Deed], later: Sequence[Deed]) -> Deed | None:
    """Words and blows with no target are for whoever the hero turns to."""
    faced = _faced(action, earlier, later)
    named = first(x for x in faced if x.head.istitle() or x.pronoun in ("he", "she"))
    return aimed_at(action, named or first(x for x in faced if language_for(x.head).is_person(x)))


def thing_faced(action: Deed, earlier: Sequence[Deed], later: Sequence[Deed]) -> Deed | None:
    faced = _faced(action, earlier, later)
    if action.intent in SPEAKING:
        faced = [x for x in faced if _may_listen(x)]
    return aimed_at(action, first(x for x in faced if not x.pronoun) or first(faced))


def _may_listen(phrase: Phrase) -> bool:
    own = language_for(phrase.head)
    return not (own.is_idea(phrase, even_definite=True) or own.is_stray(phrase))


def _faced(action: Deed, earlier: Sequence[Deed], later: Sequence[Deed]) -> list[Phrase]:
    """All that the hero turns to, nearest in the line first."""
    speaking = action.intent in SPEAKING
    if action.first(Role.TARGET) or not (speaking or action.intent in ("attack", "grapple")):
        return []
    others = [*reversed(earlier), *(later if speaking else ())]
    intents = (*FACING, *SPEAKING) if speaking else (*FACING, "attack", "grapple")
    faced = [x for x in action.all(Role.MENTION) if x.implied]
    faced += [x for each in others if each.intent in intents for x in each.all(Role.TARGET)]
    return [
        x for x in faced if x.pronoun != "me" and not among(x, lexicon(language_of(x.head)).body)
    ]
