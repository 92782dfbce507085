"""What an invented specialisation is for: `finding potion ingredients`."""

from collections.abc import Mapping

from sixrealms.language.forms import lemmas
from sixrealms.language.interface import language
from sixrealms.language.lives.cliches import skills_in
from sixrealms.language.lives.wordbook import book, exact, keys_of, shared, words_of
from sixrealms.language.words import Word, language_of
from sixrealms.structs import dataclass


@dataclass(frozen=True)
class Specialisation:
    text: str
    approaches: tuple[str, ...]  # none if it may be any of its cliché's
    subjects: tuple[str, ...]  # words for what it must have to do with; none if anything
    sphere: str  # of the cliché that the words point to, if they do


def asked_for(answer: str) -> str | None:
    """What follows `specialise in`."""
    words = words_of(answer)
    found = book(language_of(answer), "specialising").first([word.key for word in words])
    rest = words[found.at[-1] + 1 :] if found else []
    return answer[rest[0].start :] if rest else None


def _less_a_cliche(words: list[Word], names: Mapping[str, list[str]]) -> tuple[list[Word], str]:
    """`Fencer in feints`, `feints for Fencer`."""
    for sphere, each in names.items():
        for name in filter(None, map(keys_of, each)):
            for at in (0, len(words) - len(name)) if len(words) > len(name) else ():
                pairs = zip(words[at:], name, strict=False)
                if all(lemmas(word.key) & lemmas(key) for word, key in pairs):
                    return words[:at] + words[at + len(name) :], sphere
    return words, ""


def _is_a_subject(key: str, lang: str, anything: bool) -> bool:
    listed = shared(lang, "interests", "interests").has(key)
    fits = anything or listed or language(lang).telling.is_noun(key)
    return fits and key not in exact(lang, "small")


def read(text: str, cliches: Mapping[str, list[str]]) -> Specialisation | None:
    """`Cliches` has the names of each, by sphere."""
    lang = language_of(text)
    words, sphere = _less_a_cliche(words_of(text), cliches)
    full = [at for at, x in enumerate(words) if x.key not in exact(lang, "small")]
    if not full:
        return None
    words = words[full[0] : full[-1] + 1]
    keys = [word.key for word in words]
    fights = book(lang, "fighting").first(keys)
    skills = [x for x in skills_in(keys, lang) if not fights or x.at != fights.at]
    spent = {at for each in (*skills[:1], fights) if each for at in each.at}
    subjects = (
        word.text
        for at, word in enumerate(words)
        if at not in spent and _is_a_subject(word.key, lang, anything=not skills)
    )
    return Specialisation(
        text[words[0].start : words[-1].end],
        tuple(each.id for each in skills if each.at == skills[0].at),
        tuple(subjects),
        sphere or ("combat" if fights else ""),
    )
