"""Which of a line's actions it leads up to, and which are only a manner of speaking."""

from collections.abc import Sequence

from sixrealms.language.declaration import Action, Phrase, Role
from sixrealms.language.english.kinds import is_idea, is_stray, is_unhandy
from sixrealms.language.forms import is_lifeless, lemmas
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold, plain_words

# How much each intent is the point of a line, rather than a step towards it; 4 for the rest.
_WEIGHTS = {
    "unknown": 0, "gesture": 1, "question": 1.5, "rest": 1.8, "go": 2.2, "observe": 2.2,
    "recall": 2.2, "equip": 3, "take": 3, "talk": 3.4, "attack": 5, "cast": 5,
}  # fmt: skip
_NEED_A_THING = ("use", "take", "put", "give", "craft", "force", "open", "close", "equip", "trade")
_HANDLING = ("use", "take", "put", "force", "close", "throw")
_COURTESIES = ("decline", "agree", "thank", "apologise")
TRIFLING = 2.7  # no more than a step, a look or a remark


def weight(action: Action, lexicon: Lexicon) -> float:
    target = action.first(Role.TARGET)
    aimed = bool(target)
    if action.guessed or (action.intent in _NEED_A_THING and not aimed):
        return 2.4 if action.method in ("knock", "pay", "cook") and not action.guessed else 1.2
    if lexicon.lang == "en" and (lesser := _english_weight(action, lexicon)):
        return lesser
    if action.method == "wave" and aimed and lexicon.lang == "en":  # a sign to someone
        return 2.35
    if action.method in _COURTESIES:
        return 2.1
    # In a told scene, `she says` adds nothing to the quotation marks.
    told = _is_told(action, lexicon)
    if action.speech and (not action.verb or (told and action.intent == "talk" and not aimed)):
        return 2.6
    if told and action.method == "say" and not (aimed or action.speech) and lexicon.lang == "en":
        return 2.1
    if action.method == "read" and target and target.preposition in ("", "from", "over"):
        return 3.2
    full = action.method == "sleep" or (action.speech and action.intent == "talk")
    if full or action.intent not in _WEIGHTS:
        return 4
    return _WEIGHTS[action.intent] + 0.1 * bool(target and not target.implied)


def _english_weight(action: Action, lexicon: Lexicon) -> float | None:
    """Common English verbs have so many senses that the object must bear the listed one out."""
    target = action.first(Role.TARGET)
    if not target:
        return None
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


def _is_business(action: Action) -> bool:
    """What a speaker does with their hands, which matters less than what they say."""
    target = action.first(Role.TARGET)
    if action.intent in (*SPEAKING, "cast", "heal", "go", "observe", "gesture", "rest", "recall"):
        return False
    if action.method in ("jump", "show", "offer"):
        return action.method == "jump" or not target or not is_lifeless(target.head)
    if action.verb.endswith("ing") and action.intent not in ("attack", "craft", "open", "assist"):
        return True
    if action.intent in ("attack", "grapple"):
        return bool(target and target.possessive and not action.first(Role.TOOL))
    if action.intent not in (*_HANDLING, "open", "craft", "give", "consume"):
        return False
    if not target or is_idea(target, even_definite=True) or is_stray(target):
        return True
    own = target.possessive and action.method != "apply" and action.intent != "consume"
    return bool(own) or action.lemma in ("hold", "keep")


def main_of(actions: Sequence[Action], lexicon: Lexicon, skill: Sequence[Sense] = ()) -> int:
    """The weightiest, and of those the last. A skill named in the line hints at some intents."""
    # Beside `I climb`, a bare `Stop!` or `Take 20` is table talk.
    personal = any(action.subject for action in actions)
    mine = any(action.subject == "I" for action in actions)
    told = any(_is_told(action, lexicon) for action in actions)
    quoted = told and any(action.speech for action in actions)
    weights = [
        weight(action, lexicon)
        - 3 * (personal and bool(action.lemma) and not action.subject)
        - 3 * (mine and fold(action.subject) == "you")  # said to another player
        - 1 * (told and action.intent == "question")  # a character's own musing
        - 1.5 * (quoted and lexicon.lang == "en" and _is_business(action))
        - 0.2 * _echoes(action, actions[:at])
        - 2 * _clears_hands(action, actions[at + 1 :])
        + 3 * any(action.intent == sense.intent for sense in skill)
        for at, action in enumerate(actions)
    ]
    return max(range(len(actions)), key=lambda at: (weights[at], at), default=0)


def _clears_hands(action: Action, later: Sequence[Action]) -> bool:
    """One drops a thing in order to go."""
    return action.method == "drop" and any(each.intent == "go" for each in later)


def _is_told(action: Action, lexicon: Lexicon) -> bool:
    return fold(action.subject) not in ("", *lexicon.table["speakers"])


def _echoes(action: Action, earlier: Sequence[Action]) -> bool:
    """Whether it only goes on with an act of its sort that named the target."""
    target = action.first(Role.TARGET)
    same = (x.first(Role.TARGET) for x in earlier if x.intent == action.intent)
    vague = not target or target.implied or bool(target.pronoun and not target.antecedent)
    vague = vague or bool(target and is_stray(target))
    return vague and action.intent in ("attack", "cast", "observe", "go") and any(same)


def denies(action: Action, lexicon: Lexicon) -> bool:
    """`I don't remember` holds nothing back, as `I don't shoot` does."""
    unsure = action.guessed or action.intent in ("unknown", "recall")
    meant = action.lemma in ("get", "make", "see", "hear", "feel", "work", "find", "lie")
    return lexicon.lang == "en" and bool(action.subject) and (unsure or meant)


def skill_named(asides: Sequence[str], lexicon: Lexicon) -> list[Sense]:
    """The senses that `Stealth +4` or `(Arcana check)` points to."""
    words = (fold(word) for aside in asides for word in plain_words(aside)[:3])
    names = next((lexicon.skills[word] for word in words if word in lexicon.skills), [])
    return [Sense.named(name) for name in names]


def is_figurative(action: Action, lexicon: Lexicon) -> bool:
    """`I roll my dice` happens at the table, and `I take pride` takes nothing."""
    target = action.first(Role.TARGET)
    about_play = target and not lexicon.table_talk.isdisjoint(lemmas(target.head))
    if about_play and action.intent in ("use", "take", "give", "put", "trade"):
        return True
    phrasal = action.method in ("get", "place", "drop") and action.lemma in lexicon.light_verbs
    if not action.subject or not (phrasal or _is_light(action, lexicon)):
        return False
    if not target or (action.lemma == "roll" and target.preposition):
        return action.lemma == "roll"
    counted = target.head[:1].isdigit() and action.intent != "give"
    # `the evidence` may be taken, but `the silence` is not broken with the hands.
    kept = action.intent in ("take", "put", "give") and action.method != "drop"
    return is_idea(target, even_definite=not kept) or counted or _is_span(target, lexicon)


def _is_span(phrase: Phrase, lexicon: Lexicon) -> bool:
    forms = lemmas(phrase.head)
    return not lexicon.units.isdisjoint(forms) and lexicon.body.isdisjoint(forms)


def _is_light(action: Action, lexicon: Lexicon) -> bool:
    handles = action.intent in (*_NEED_A_THING, "throw") and action.intent != "trade"
    bare = lexicon.bare(action.lemma)
    plain = bare and bare.method == action.method and not action.particles
    return bool(handles and plain) and action.lemma in lexicon.light_verbs


def is_slight(action: Action, lexicon: Lexicon) -> bool:
    """Too little to count as a declaration in a line that is otherwise a remark."""
    if lexicon.lang != "en" or action.speech:
        return False
    target = action.first(Role.TARGET)
    if action.guessed:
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
