"""Signs in a Russian sentence of whom it is meant for. Most are in its verbs."""

from collections.abc import Sequence
from typing import Any

from sixrealms.language.moves import Voice
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.tagger import Tag
from sixrealms.language.words import Word, fold
from sixrealms.structs import replace

# Commands are mostly typed in the infinitive or the first person, so an imperative may be said.
IMPERATIVE_WEIGHT = -2.6


# The first that one of a verb's parses has decides: «захожу» is present, if it can be.
_VOICES = (
    ({"1per", "sing", "pres"}, Voice.OWN),
    ({"1per", "sing"}, Voice.PROMISED),
    ({"1per"}, Voice.OURS),
    ({"incl"}, Voice.OURS),
    ({"impr"}, Voice.BIDDEN),
    ({"2per"}, Voice.YOURS),
    ({"3per"}, Voice.OTHERS),
    ({"past"}, Voice.PAST),
)


def _verbs(key: str) -> list[Any]:
    """Its parses, if it can only be a finite verb."""
    parses = russian_parses(key.removesuffix("-ка"))
    return [x.tag for x in parses] if all(x.tag.POS == "VERB" for x in parses) else []


def may_be_called(word: Word) -> bool:
    """A name, or a word for a living thing, in the nominative."""
    parses = russian_parses(word.key)
    if not parses or not parses[0].is_known:
        return bool(parses) and word.text.istitle() and parses[0].tag.POS == "NOUN"
    return any({"NOUN", "anim", "nomn"} in x.tag for x in parses[:2])


def is_imperative(tags: Sequence[Tag]) -> bool:
    first = next((x for x in tags if x.terminal in ("SUBJECT", "VERB", "STATE")), None)
    parses = russian_parses(fold(first.text).removesuffix("-ка")) if first else ()
    verbs = [x.tag for x in parses if x.tag.POS == "VERB"]
    return any({"impr", "excl"} in x for x in verbs) and not any("1per" in x for x in verbs)


def voice(verb: str, lemma: str, subject: str) -> Voice:
    tags = [x.tag for x in russian_parses(verb.removesuffix("-ка")) if x.tag.POS == "VERB"]
    found = next((voice for marks, voice in _VOICES if any(marks in x for x in tags)), Voice.OWN)
    if found is not Voice.PAST or subject in ("", "я", "мы"):
        return found
    return Voice.YOURS if subject in ("ты", "вы") else Voice.OTHERS


def is_for_you(word: Word) -> bool:
    verbs = _verbs(word.key)
    return bool(verbs) and all("2per" in x for x in verbs)


def is_stated(word: Word) -> bool:
    """«Ты пойдёшь» may be an order, but «ты хромаешь» and «ты выпустил» are not."""
    tags = [x.tag for x in russian_parses(word.key) if x.tag.POS == "VERB"]
    told = any("past" in x or {"2per", "pres"} in x for x in tags)
    return told and bool(_verbs(word.key) or "VERB" in russian_parses(word.key)[0].tag)


def is_for_us(word: Word) -> bool:
    return any({"VERB", "plur"} in x.tag for x in russian_parses(word.key)[:1])


def is_own(word: Word) -> bool:
    parses = russian_parses(word.key)[:1]
    return word.key == "я" or any({"VERB", "1per", "sing"} in x.tag for x in parses)


def is_promised(word: Word) -> bool:
    own = [x for x in _verbs(word.key) if "1per" in x]
    return bool(own) and all("futr" in x for x in own)


def resumes(words: Sequence[Word]) -> bool:
    return any({"1per", "sing", "pres"} in x.tag for x in russian_parses(words[0].key))


def as_intended(word: Word) -> Word:
    """«А если бы я ударил?» is about striking, not about the past."""
    past = [x for x in russian_parses(word.key)[:1] if {"VERB", "past"} in x.tag]
    return replace(word, key=fold(past[0].normal_form)) if past else word


def is_invited(word: Word) -> bool:
    return any("2per" in x and "futr" in x for x in _verbs(word.key)) or any(
        "impr" in x for x in _verbs(word.key)
    )
