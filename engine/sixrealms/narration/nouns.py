"""Working out the forms of a name, in each language."""

from dataclasses import replace

from sixrealms.content.headword import Headword
from sixrealms.language.declension import decline
from sixrealms.language.forms import head_of
from sixrealms.language.russian.forms import russian_parses
from sixrealms.wording.noun import Noun

_GENDERS = {"m": "masc", "f": "femn", "n": "neut"}
_CASES = {"gen": "gent", "dat": "datv", "acc": "accs", "ins": "ablt", "prep": "loct", "loc": "loct"}
_SILENT_H = ("hour", "honest", "heir", "honour")


def english(spec: Headword, gender: str, pronouns: dict[str, list[str]]) -> Noun:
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


def russian(spec: Headword, gender: str) -> Noun:
    declined = decline(spec.name, spec.like, spec.animate)
    plural = declined.plural if spec.plural is None else spec.plural
    odd = {str(case): str(form) for case, form in spec.forms.items()}
    odd |= {"loc": odd["prep"]} if "prep" in odd and "loc" not in odd else {}
    gender = spec.gender or (declined.gender if gender == "n" else gender)
    return Noun(declined.forms | odd, gender, plural)


def with_epithet(spec: Headword, adjective: str, lang: str) -> Headword:
    """A Russian one is given in the masculine, and is made to agree."""
    noun = decline(spec.name, spec.like, spec.animate) if lang == "ru" else None
    for parse in (
        (x for x in russian_parses(adjective) if "ADJF" in x.tag or "PRTF" in x.tag) if noun else ()
    ):
        form = noun and parse.inflect({"nomn", "plur" if noun.plural else _GENDERS[noun.gender]})
        adjective = form.word if form else adjective
        break
    return replace(spec, name=f"{adjective} {spec.name}")


def numbered(noun: Noun, ordinal: str, lang: str) -> Noun:
    """One of several creatures that are alike."""
    if not ordinal:
        return noun
    if lang == "en":
        bare = f"{ordinal} {noun.form('bare')}"
        return replace(noun, forms=noun.forms | {"": f"the {bare}", "bare": bare})
    word = next(each for each in russian_parses(ordinal) if "ADJF" in each.tag)
    agreeing = "plur" if noun.plural else _GENDERS[noun.gender]

    def form(case: str) -> str:
        like_genitive = case == "acc" and noun.form(case) == noun.form("gen")
        found = word.inflect({"gent" if like_genitive else _CASES.get(case, "nomn"), agreeing})
        return f"{found.word if found else ordinal} {noun.form(case)}"

    return replace(noun, forms={case: form(case) for case in noun.forms})
