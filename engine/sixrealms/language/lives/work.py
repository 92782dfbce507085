"""A trade that is told by its work or its place: `dug graves`, «работал на мельнице»."""

from collections.abc import Sequence

from sixrealms.language.glossary import Found
from sixrealms.language.interface import language
from sixrealms.language.lives.wordbook import book, shared

_PLACE_REACH = 6  # words, from `worked` to where


def places(keys: Sequence[str], lang: str) -> list[Found]:
    return shared(lang, "work", "places").every(keys)


def trades(keys: Sequence[str], lang: str) -> list[Found]:
    """Each is found from its verb on. What is only wished for or hated is left out."""
    found = shared(lang, "work", "deeds").every(keys)
    for verb in book(lang, "working").every(keys):
        near = (x for x in places(keys, lang) if 0 < x.at[0] - verb.at[-1] <= _PLACE_REACH)
        found += [Found(x.id, (*verb.at, *x.at)) for x in near][:1]
    for verb in book(lang, "entering").every(keys):  # «пошёл в писари»
        named = shared(lang, "callings", "callings").at(keys, verb.at[-1] + 1)
        if named and language(lang).telling.is_person(keys[named.at[-1]]):
            found.append(Found(named.id, (*verb.at, *named.at)))
    unmeant = (book(lang, "unreal"), book(lang, "suffered"))
    return [x for x in found if not any(each.first(keys[: x.at[0] + 1]) for each in unmeant)]
