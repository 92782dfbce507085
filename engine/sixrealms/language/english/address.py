"""Signs in an English sentence of whom it is meant for."""

from collections.abc import Sequence

from sixrealms.language.english.forms import english_classes, english_stems
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Voice
from sixrealms.language.tagger import Tag
from sixrealms.language.words import Word, fold
from sixrealms.structs import replace

# A bare verb is how parser games are played, so it is seldom said to anyone.
IMPERATIVE_WEIGHT = -4.0
_HABITS = ("gesture", "recall", "deceive", "observe", "consume", "talk", "steal", "perform")


def may_be_called(word: Word) -> bool:
    """A name, or a word for a person that is no verb too."""
    classes = english_classes(word.key)
    if word.key in lexicon("en").verbs or lexicon("en").fillers.whole([word.key]):
        return False
    named = word.text.istitle() and word.key.isalpha() and not classes
    return named or ("p" in classes and classes[0] == "n")


def is_imperative(tags: Sequence[Tag]) -> bool:
    first = next((x for x in tags if x.terminal in ("SUBJECT", "VERB", "STATE")), None)
    if not first or not first.verb:
        return False
    typed = fold(first.text)
    return typed == first.verb.lemma or not typed.endswith(("ing", "ed", "s"))


def voice(verb: str, lemma: str, subject: str) -> Voice:
    person = subject.partition("'")[0]
    if person not in ("", "i", "we"):
        return Voice.YOURS if person == "you" else Voice.OTHERS
    if subject.endswith("'ll"):
        return Voice.PROMISED
    if verb != lemma and lemma in english_stems(verb) and not verb.endswith(("ing", "s")):
        return Voice.PAST
    bare = Voice.OWN if verb.endswith("ing") else Voice.BIDDEN
    return {"i": Voice.OWN, "we": Voice.OURS}.get(person, bare)


def is_own(word: Word) -> bool:
    return word.key == "i"


def is_stated(word: Word) -> bool:
    """`You take the left` may be an order, but `you took it` and `you lie` are not."""
    words = lexicon("en")
    if word.key in words.states or word.key in ("are", "were", "have", "had", "always", "never"):
        return True
    if word.key not in words.verbs:
        return any(x in words.verbs for x in english_stems(word.key))
    sense = words.bare(word.key)
    return bool(sense and sense.intent in _HABITS)


def _unmarked(word: Word) -> bool:
    """An English verb's form shows neither its person nor the future."""
    return False


is_for_you = is_for_us = is_promised = is_invited = _unmarked


def resumes(words: Sequence[Word]) -> bool:
    sense = lexicon("en").bare(words[0].key)
    return bool(sense) and len(words) > 1 and words[0].key not in lexicon("en").states


def as_intended(word: Word) -> Word:
    """`What if I punched him?` is about punching, not about the past."""
    stem = next((x for x in english_stems(word.key) if x in lexicon("en").verbs), word.key)
    return replace(word, key=stem)
