"""Declining a Russian name: its noun, and the adjectives before it."""

import re
from functools import lru_cache
from typing import Any

from sixrealms.language.interface import Declined
from sixrealms.language.lexicon import lexicon
from sixrealms.language.russian.forms import noun_at, russian_parses
from sixrealms.language.words import fold, language_of

_CASES = {"gen": "gent", "dat": "datv", "acc": "accs", "ins": "ablt", "prep": "loct", "loc": "loc2"}
_GENDERS = {"masc": "m", "femn": "f", "neut": "n"}
_MODELS = {"ия": "Мария", "я": "Таня", "[гкх]а": "Ольга", "[жчшщ]а": "Маша", "а": "Анна"}
_PROPER = frozenset(["Name", "Surn", "Geox", "Patr", "Abbr", "Fixd"])


@lru_cache(maxsize=2048)
def decline(name: str, like: str | None = None, animate: bool | None = None) -> Declined:
    """An invented noun takes the endings of the word that it is `like`."""
    words = name.split()
    at = noun_at([fold(word) for word in words]) if words else 0
    russian = language_of(name) == "ru"
    like = like or (_model_for(words[at]) if russian and animate else None)
    head = _nominative(like or words[at]) if russian else None
    if not head:
        return Declined({"": name})
    plural, gender = head.tag.number == "plur", head.tag.gender
    alive = head.tag.animacy == "anim" if animate is None else animate
    forms = {"": name}
    for slot, case in _CASES.items():
        agreeing = case.replace("loc2", "loct")
        case = case if fold(head.word) in lexicon("ru").table["locatives"] else agreeing
        if case == "accs" and (plural or gender == "masc"):
            agreeing = "gent" if alive else "nomn"
            case = case if not plural and head.word.endswith(("а", "я")) else agreeing
        adjectives = [_adjective(word, agreeing, head) for word in words[:at]]
        forms[slot] = " ".join([*adjectives, _noun(words[at], head, case), *words[at + 1 :]])
    return Declined(forms, _GENDERS.get(gender, "m"), plural)


def undeclined(name: str, case: str) -> str:
    """«из Ольховки» is from Ольховка."""
    wanted = {_CASES.get(case, "nomn"), "sing"}
    plain = next((x.normal_form.title() for x in russian_parses(name) if wanted in x.tag), name)
    if case == "ins" and not any(x.is_known for x in russian_parses(name)):
        return plain  # an invented name, such as «Шмыгом», can't be checked by declining it
    return plain if plain == name or name in decline(plain).forms.values() else name


def agreeing(adjective: str, gender: str, plural: bool, case: str) -> str:
    parse = next((x for x in russian_parses(adjective) if x.tag.POS in ("ADJF", "PRTF")), None)
    mark = "plur" if plural else next(x for x, short in _GENDERS.items() if short == gender)
    form = parse and parse.inflect({_CASES.get(case, "nomn").replace("loc2", "loct"), mark})
    return str(form.word) if form else adjective


def _model_for(name: str) -> str | None:
    """Someone's name that the dictionary has only as a plural or in another case: «Мира»."""
    head = _nominative(name)
    if not name.istitle() or (head and "nomn" in head.tag and head.tag.number == "sing"):
        return None
    return next((model for end, model in _MODELS.items() if re.search(f"{end}$", name)), None)


def _nominative(word: str) -> Any | None:
    parses = [parse for parse in russian_parses(word.lower()) if "nomn" in parse.tag]
    nouns = [parse for parse in parses if parse.tag.POS == "NOUN"]
    common = [parse for parse in nouns if _PROPER.isdisjoint(parse.tag.grammemes)]
    adjectives = [parse for parse in parses if parse.tag.POS in ("ADJF", "PRTF")]
    return next(iter((not word.istitle() and (common or adjectives)) or nouns or parses), None)


def _noun(word: str, model: Any, case: str) -> str:
    form = model.inflect({case}) or (case == "loc2" and model.inflect({"loct"}))
    if not form or case == "nomn":
        return word
    if fold(model.word) == fold(word):
        return _cased(form.word, word)
    shared = max(n for n in range(len(model.word) + 1) if form.word.startswith(model.word[:n]))
    return word[: len(word) - len(model.word) + shared] + str(form.word[shared:])


def _adjective(word: str, case: str, head: Any) -> str:
    parses = russian_parses(word.lower()) if case != "nomn" else ()
    # «Большая» is also a form of «больший».
    for parse in sorted(parses, key=lambda each: each.normal_form == "больший"):
        agrees = parse.tag.number == head.tag.number and "nomn" in parse.tag
        if parse.tag.POS in ("ADJF", "PRTF") and agrees and (form := parse.inflect({case})):
            return _cased(form.word, word)
    return word


def _cased(form: str, original: str) -> str:
    return form[:1].upper() + form[1:] if original[:1].isupper() else form
