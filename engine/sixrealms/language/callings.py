"""Reading a player's answers while a hero is made: corrections and choices."""

from collections.abc import Mapping, Sequence
from typing import Any

from sixrealms.language.forms import is_real, lemmas
from sixrealms.language.interface import language
from sixrealms.language.lexicon import Phrases, lexicon
from sixrealms.language.lives import knacks
from sixrealms.language.lives.cliches import skills_in
from sixrealms.language.lives.wordbook import book, exact, keys_of, shared, table
from sixrealms.language.spelling import nearest
from sixrealms.language.words import fold, language_of, plain_words

_ATTRIBUTES = ("strength", "charisma", "agility", "intellect", "constitution", "wisdom")


def _table() -> Any:
    return table("callings")


def _keys(text: str) -> list[str]:
    return [fold(word) for word in plain_words(text)]


def too_broad(name: str) -> bool:
    keys = _keys(name)
    broad = Phrases({"": _table()["broad"][language_of(name)]})
    return any(broad.match(keys, at) and not _is_narrowed(keys, at) for at in range(len(keys)))


def _is_narrowed(keys: Sequence[str], at: int) -> bool:
    """«Знающий все объезды» knows no more than the roads."""
    syntax = language(language_of(keys[at])).telling
    named = any(syntax.is_noun(x) and x not in _table()["small"] for x in keys[at + 1 : at + 3])
    led = not exact(language_of(keys[at]), "prepositions").isdisjoint(keys[at + 1 : at + 2])
    return keys[at] in _table()["narrowed"] and named and not led


def _parts(answer: str) -> list[tuple[list[str], bool]]:
    """The runs of words in a correction, and whether each is to be dropped."""
    parts: list[tuple[list[str], bool]] = [([], False)]
    for piece in answer.replace("+", " + ").replace("−", " -").replace(",", " + ").split():
        key = fold(piece.strip(".!-"))
        if piece.startswith("-") or key in _table()["answers"]["drop"]:
            parts.append(([], True))
        elif key in _table()["answers"]["add"]:
            parts.append(([], False))
        parts[-1][0].extend(keys_of(key))
    return parts


def _approaches(keys: list[str], lang: str) -> list[str]:
    known = shared(lang, "callings", "approaches").singles
    keys = [x if is_real(x) or x in _table()["small"] else nearest(x, known) or x for x in keys]
    named = [each.id for each in skills_in(keys, lang)]
    return named or [key for key in keys if key in _table()["approaches"]]


def correction(answer: str) -> tuple[list[str], list[str]]:
    """The approaches to add and to drop: `climbing, not cooking`, `+замки −ложь`."""
    added, dropped = list[str](), list[str]()
    for keys, drops in _parts(answer):
        (dropped if drops else added).extend(_approaches(keys, language_of(" ".join(keys))))
    return added, dropped


def knack_correction(answer: str) -> tuple[list[str], list[str]]:
    """The knacks to add and to drop: `also reading minds`."""
    added, dropped, lang = list[str](), list[str](), language_of(answer)
    for keys, drops in _parts(answer):
        found = shared(lang, "knacks", "knacks", "told").every(keys)
        (dropped if drops else added).extend(x.id for x in found if "rolls" in knacks.entry(x.id))
    return added, dropped


def key_attribute(answer: str) -> str | None:
    """`Its key attribute is Agility`."""
    keyed = book(language_of(answer), "keyed").first(keys_of(answer))
    return choice(answer, _ATTRIBUTES) if keyed else None


def _utterance(answer: str) -> str | None:
    return lexicon(language_of(answer)).utterances.whole(_keys(answer))


def agrees(answer: str) -> bool:
    short = fold(answer.strip(" .!"))
    return not short or short in _table()["answers"]["yes"] or _utterance(answer) == "talk.agree"


def refuses(answer: str) -> bool:
    short = fold(answer.strip(" .!"))
    return short in _table()["answers"]["no"] or _utterance(answer) == "talk.decline"


def choice(
    answer: str, options: Sequence[str], names: Mapping[str, str] | None = None
) -> str | None:
    """An option, by its number or the start of one of its names."""
    keys = _keys(answer)
    for number, option in enumerate(options, 1):
        own = [option, *_table()["answers"].get(option, []), *_keys((names or {}).get(option, ""))]
        forms = {str(number)}.union(*map(lemmas, own))
        clipped = len(keys) == 1 and any(fold(word).startswith(keys[0]) for word in own)
        if clipped or any(forms & lemmas(key) for key in keys):
            return option
    return None
