"""Whom the hero means by a form of address that is nobody's name: `kid`, `Timmy`, `guardsman`."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.language import patterns
from sixrealms.language.forms import is_real, lemmas
from sixrealms.language.moves import Phrase
from sixrealms.world import tags as T

_NAME_STEM, _WORD_STEM = 3, 5  # letters that must be shared
_PERSONAL = ("he", "she", "young", "elder")


def _sorts(finder: Finder, title: Phrase) -> set[str]:
    said = frozenset[str]().union(*map(lemmas, title.words))
    lists = patterns.table(finder.lang)["titles"]
    return {sort for sort in _PERSONAL if not said.isdisjoint(lists[sort])}


def _suits(finder: Finder, sort: str, person: str) -> bool:
    tags = finder.world.tags(person)
    if sort == "young":
        return T.CHILD in tags
    if sort == "elder":  # a companion has a name
        return tags.isdisjoint((T.CHILD, T.COMPANION))
    return T.PERSON not in tags or (T.FEMALE in tags) == (sort == "she")


def by_its_stem(finder: Finder, title: Phrase, among: list[str]) -> list[str]:
    """`Timmy` is Tim, and a `guardsman` is a guard."""
    nickname = title.head.istitle() and not finder.names_something(title.head)
    key = title.head.lower()

    def is_like(word: str) -> bool:
        stem = word if key.startswith(word) else word[:-1]
        longer = key.startswith(stem) and (len(key) > len(word) or not is_real(key))
        clipped = word.startswith(key) and len(key) > _NAME_STEM  # `Gran`
        return clipped or (longer and len(stem) >= (_NAME_STEM if nickname else _WORD_STEM))

    things = finder.world.things
    return [x for x in among if any(map(is_like, finder.words.words_for(things[x])))]


def unnamed(finder: Finder, title: Phrase, among: list[str]) -> list[str]:
    """A name that is nobody's may be the player's own for a lost sister, who was given none."""
    world, content, word = finder.world, finder.table.content, title.head
    dear = [x for x in among if {T.FRIENDLY, T.STORIED} <= world.tags(x) and not content.own(x)]
    known = not dear or finder.names_something(word) or finder.is_a_known_name(title)
    return dear if word.istitle() and not known and not finder.is_a_pet_name(word) else []


def fitting(finder: Finder, title: Phrase, among: list[str]) -> list[str]:
    """Those whom the title could be for. A grown man is `lad` too, if no boy is by."""
    if named := by_its_stem(finder, title, among):
        return named
    sorts = _sorts(finder, title)
    people = [x for x in among if finder.world.is_(x, T.PERSON)]
    found = (people or among) if sorts else among
    found = [x for x in found if all(_suits(finder, sort, x) for sort in sorts - {"young"})]
    return [x for x in found if "young" in sorts and _suits(finder, "young", x)] or found
