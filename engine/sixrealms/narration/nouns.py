"""Nouns in every form that a template can ask for."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sixrealms.language.forms import head_of, russian_noun, russian_parses
from sixrealms.language.words import language_of
from sixrealms.scenario.format import NounSpec

_CASES = {"gen": "gent", "dat": "datv", "acc": "accs", "ins": "ablt", "prep": "loct", "loc": "loc2"}
_GENDERS = {"masc": "m", "femn": "f", "neut": "n"}
_SILENT_H = ("hour", "honest", "heir", "honour")


@dataclass(frozen=True, slots=True)
class Noun:
    forms: dict[str, str]  # the plain form is under ""
    gender: str = "n"
    plural: bool = False

    def form(self, name: str) -> str:
        return self.forms.get(name, self.forms[""])


def english(spec: NounSpec, gender: str, pronouns: dict[str, list[str]]) -> Noun:
    """A capital marks a proper name; `some straw` and `the moon` keep their own articles."""
    name = str(spec.name)
    first, _, rest = name.partition(" ")
    bare = rest if rest and first in ("some", "the", "a", "an") else name
    head = bare.split()[head_of(bare)] if bare.strip() else ""
    proper = bare == name and name[:1].isupper()
    guess = head.endswith("s") and not head.endswith(("ss", "us", "is")) and not head[:1].isupper()
    plural = guess if spec.plural is None else spec.plural
    vowel = bare[:1].lower() in "aeiou" or bare.startswith(_SILENT_H)
    one = name if proper or plural or bare != name else f"{'an' if vowel else 'a'} {bare}"
    gender = spec.gender or gender
    he, him, his = pronouns["plural" if plural else gender]
    forms = {"": name if proper else f"the {bare}", "a": one, "bare": bare}
    return Noun(forms | {"he": he, "him": him, "his": his}, gender, plural)


def russian(spec: NounSpec, gender: str) -> Noun:
    forms, found, plural = _declined(str(spec.name), spec.like, spec.animate)
    plural = plural if spec.plural is None else spec.plural
    odd = {str(case): str(form) for case, form in spec.forms.items()}
    odd |= {"loc": odd["prep"]} if "prep" in odd and "loc" not in odd else {}
    return Noun(forms | odd, spec.gender or (gender if gender != "n" else found), plural)


@lru_cache(maxsize=2048)
def _declined(name: str, like: str | None, animate: bool | None) -> tuple[dict[str, str], str, bool]:
    words = name.split()
    at = head_of(name) if words else 0
    head = russian_noun(like or words[at]) if language_of(name) == "ru" else None
    if not head:
        return {"": name}, "m", False
    plural, gender = head.tag.number == "plur", head.tag.gender
    alive = head.tag.animacy == "anim" if animate is None else animate
    forms = {"": name}
    for slot, case in _CASES.items():
        if case == "accs" and (plural or gender == "masc") and not head.word.endswith(("а", "я")):
            case = "gent" if alive else "nomn"
        agree = "gent" if case == "accs" and gender == "masc" and alive else case
        adjectives = [_adjective(word, agree.replace("loc2", "loct"), head) for word in words[:at]]
        forms[slot] = " ".join([*adjectives, _noun(words[at], head, case), *words[at + 1 :]])
    return forms, _GENDERS.get(gender, "m"), plural


def _noun(word: str, model: Any, case: str) -> str:
    """The word takes the ending that its model does; mostly it is its own model."""
    form = model.inflect({case}) or (case == "loc2" and model.inflect({"loct"}))
    if not form or case == "nomn":
        return word
    if model.word.replace("ё", "е") == word.lower().replace("ё", "е"):
        return _cased(form.word, word)
    shared = next((n for n, (a, b) in enumerate(zip(model.word, form.word, strict=False)) if a != b), None)
    shared = min(len(model.word), len(form.word)) if shared is None else shared
    return word[: len(word) - len(model.word) + shared] + str(form.word[shared:])


def _adjective(word: str, case: str, head: Any) -> str:
    for parse in russian_parses(word.lower()):
        agrees = parse.tag.number == head.tag.number and "nomn" in parse.tag
        if parse.tag.POS in ("ADJF", "PRTF") and agrees and (form := parse.inflect({case})):
            return _cased(form.word, word)
    return word


def _cased(form: str, original: str) -> str:
    return form[:1].upper() + form[1:] if original[:1].isupper() else form
