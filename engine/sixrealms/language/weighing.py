"""Which of a line's actions it leads up to."""

from collections.abc import Sequence

from sixrealms.language.forms import is_lifeless
from sixrealms.language.interface import language
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.moves import Deed, Role
from sixrealms.language.stages import first, is_told
from sixrealms.language.words import fold, plain_words

# How much each intent is the point of a line, rather than a step towards it; 4 for the rest.
_WEIGHTS = {
    "unknown": 0, "gesture": 1, "question": 1.5, "rest": 1.8, "go": 2.2, "observe": 2.2,
    "recall": 2.2, "equip": 3, "take": 3, "talk": 3.4, "attack": 5, "cast": 5,
}  # fmt: skip
NEED_A_THING = ("use", "take", "put", "give", "craft", "force", "open", "close", "equip", "trade")
_COURTESIES = ("decline", "agree", "thank", "apologise")
TRIFLING = 2.7  # no more than a step, a look or a remark


def weight(action: Deed, lexicon: Lexicon) -> float:
    target = action.first(Role.TARGET)
    if action.guessed:
        return 1.2
    if action.intent in NEED_A_THING and not target:
        return 2.4 if action.method in ("knock", "pay", "cook", "write") else 1.2
    own = first(rule(action) for rule in language(lexicon.lang).rules.weights)
    if found := own or _weight_of_words(action, lexicon):
        return found
    if action.method == "read" and target and target.preposition in ("", "from", "over"):
        return 3.2
    if action.method == "sleep" or action.intent not in _WEIGHTS:
        return 4
    return _WEIGHTS[action.intent] + 0.1 * bool(target and not target.implied)


def _weight_of_words(action: Deed, lexicon: Lexicon) -> float | None:
    if action.method in _COURTESIES:
        return 2.1
    if not action.speech:
        return None
    # In a told scene, `she says` adds nothing to the quotation marks.
    says = action.intent == "talk" and is_told(action.subject, lexicon)
    if not action.verb or (says and not action.first(Role.TARGET)):
        return 2.6
    return 4 if action.intent == "talk" else None


def main_of(actions: Sequence[Deed], lexicon: Lexicon, skill: Sequence[Sense] = ()) -> int:
    """The weightiest, and of those the last. A skill named in the line hints at some intents."""
    # Beside `I climb`, a bare `Stop!` or `Take 20` is table talk.
    personal = any(action.subject for action in actions)
    mine = any(action.subject == "I" for action in actions)
    told = any(is_told(action.subject, lexicon) for action in actions)
    quoted = told and any(action.speech for action in actions)
    business = language(lexicon.lang).rules.business if quoted else ()
    weights = [
        _trusted_weight(action, lexicon)
        - 3 * (personal and bool(action.lemma or action.intent == "go") and not action.subject)
        - 3 * (mine and fold(action.subject) == "you")  # said to another player
        - 1 * (told and action.intent == "question")  # a character's own musing
        - 1.5 * any(rule(action) for rule in business)
        - 0.2 * _echoes(action, actions[:at], lexicon)
        - 2 * _clears_hands(action, actions[at + 1 :], lexicon)
        - 1 * _picks_up(action, actions[at + 1 :])
        + 3 * any(action.intent == sense.intent for sense in skill)
        + _leaning(action, actions, lexicon)
        for at, action in enumerate(actions)
    ]
    return max(range(len(actions)), key=lambda at: (weights[at], at), default=0)


def _leaning(action: Deed, actions: Sequence[Deed], lexicon: Lexicon) -> float:
    signs = language(lexicon.lang).rules.leanings if actions[1:] else ()
    return sum(lean for lean, shows in signs if shows(action, actions))


def _trusted_weight(action: Deed, lexicon: Lexicon) -> float:
    """Doubt wears a deed's weight down towards that of a gesture."""
    full = weight(action, lexicon)
    return full - action.doubt * max(full - _WEIGHTS["gesture"], 0)


def _clears_hands(action: Deed, later: Sequence[Deed], lexicon: Lexicon) -> bool:
    """One drops a thing in order to go, to perform, or to take up another."""
    if action.method not in ("drop", "place"):
        return False
    frees = action.method == "drop" and any(each.intent in ("go", "perform") for each in later)
    return frees or any(x.intent == "equip" and weight(x, lexicon) > TRIFLING for x in later)


def _picks_up(action: Deed, later: Sequence[Deed]) -> bool:
    """One takes a thing in order to look at it, and one's own things in order to go."""
    taken = action.first(Role.TARGET)
    if action.intent != "take" or not taken:
        return False
    seen = (x for each in later if each.intent == "observe" for x in each.all(Role.TARGET))
    leaves = taken.possessive and any(each.intent == "go" for each in later)
    return bool(leaves) or any(x.antecedent == taken.head for x in seen)


def _echoes(action: Deed, earlier: Sequence[Deed], lexicon: Lexicon) -> bool:
    """Whether it only goes on with an act of its sort that named the target."""
    target = action.first(Role.TARGET)
    named = (x.first(Role.TARGET) for x in earlier if x.intent == action.intent)
    he = bool(target and target.pronoun in ("he", "she"))
    same = (x for x in named if x and not (he and is_lifeless(x.antecedent or x.head)))
    vague = not target or target.implied or bool(target.pronoun and not target.antecedent)
    vague = vague or bool(target and language(lexicon.lang).is_stray(target))
    return vague and action.intent in ("attack", "cast", "observe", "go") and any(same)


def skill_named(asides: Sequence[str], lexicon: Lexicon) -> list[Sense]:
    """The senses that `Stealth +4` or `(Arcana check)` points to."""
    words = (fold(word) for aside in asides for word in plain_words(aside)[:3])
    names = next((lexicon.skills[word] for word in words if word in lexicon.skills), [])
    return [Sense.named(name) for name in names]
