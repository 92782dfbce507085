"""Working out the forms of a name, in each language."""

from sixrealms.content.headword import Headword
from sixrealms.language import gists
from sixrealms.language.declension import decline
from sixrealms.language.forms import head_of
from sixrealms.language.interface import language
from sixrealms.structs import replace
from sixrealms.wording.noun import Noun

PRONOUNS = ("he", "him", "his")
_SILENT_H = ("hour", "honest", "heir", "honour")


def with_articles(spec: Headword, gender: str, pronouns: dict[str, list[str]]) -> Noun:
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


def declined(spec: Headword, gender: str) -> Noun:
    someone = spec.name.istitle() and (spec.gender or gender) != "n" and not spec.plural
    animate = True if spec.animate is None and someone and spec.name[-1] in "ая" else spec.animate
    cases = decline(spec.name, spec.like, animate)
    plural = cases.plural if spec.plural is None else spec.plural
    odd = {str(case): str(form) for case, form in spec.forms.items()}
    odd |= {"loc": odd["prep"]} if "prep" in odd and "loc" not in odd else {}
    gender = spec.gender or (cases.gender if gender == "n" else gender)
    return Noun(cases.forms | odd, gender, plural)


def located(noun: Noun, spec: Headword, lang: str) -> Noun:
    """With the form `at`: `in the loft`, «на чердаке»."""
    words, where = spec.name.split() or [""], noun.form("loc")
    link = gists.located(lang, words[min(head_of(spec.name), len(words) - 1)])
    return replace(
        noun, forms=noun.forms | {"at": language(lang).smoothed(f"{link} ", where) + where}
    )


def with_epithet(spec: Headword, adjective: str, lang: str) -> Headword:
    """It is given in the masculine, and is made to agree."""
    noun = decline(spec.name, spec.like, spec.animate)
    adjective = language(lang).agreeing(adjective, noun.gender, noun.plural)
    return replace(spec, name=f"{adjective} {spec.name}")


def numbered(noun: Noun, ordinal: str, lang: str) -> Noun:
    """One of several creatures that are alike."""
    if not ordinal:
        return noun
    if not language(lang).inflects:
        bare = f"{ordinal} {noun.form('bare')}"
        return replace(noun, forms=noun.forms | {"": f"the {bare}", "bare": bare})

    def form(case: str) -> str:
        like = "gen" if case == "acc" and noun.form(case) == noun.form("gen") else case
        return (
            f"{language(lang).agreeing(ordinal, noun.gender, noun.plural, like)} {noun.form(case)}"
        )

    return replace(noun, forms={case: form(case) for case in noun.forms})
