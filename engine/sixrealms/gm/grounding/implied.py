"""What is plainly there though no author wrote it: soot in a hearth, a man's boots, a rafter."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from sixrealms.data import GRAMMAR, read_table
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.table import Table
from sixrealms.language.forms import is_diminutive, noun_forms
from sixrealms.language.moves import Phrase
from sixrealms.language.words import fold, plain_words
from sixrealms.structs import dataclass
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.things import HERO, Position

FLOOR = "floor"  # its words also name the place itself
FIGURES = "figures"
_BACKDROPS = "backdrops"
# What a piece of something has in common with the whole.
STUFF = (T.FLAMMABLE, T.SOFT, T.HARD, T.CUTTABLE)


@dataclass(frozen=True)
class Detail:
    sort: str  # a key of implied.yaml
    word: str  # as typed
    names: Mapping[str, str]  # by language
    traits: tuple[str, ...]
    is_loose: bool
    is_bodily: bool


@cache
def _sorts() -> Mapping[str, Any]:
    found: Mapping[str, Any] = read_table(GRAMMAR / "implied.yaml")
    return found


@cache
def _by_word(lang: str) -> Mapping[str, list[tuple[str, dict[str, str]]]]:
    """Each sort that a word belongs to, with its names there."""
    found: dict[str, list[tuple[str, dict[str, str]]]] = {}
    for sort, entry in _sorts().items():
        for pair in entry["names"]:
            names = dict(zip(("en", "ru"), pair.split("/"), strict=True))
            found.setdefault(fold(names[lang].split()[-1]), []).append((sort, names))
    return found


@lru_cache(maxsize=2048)
def _listed_forms(word: str, lang: str) -> list[str]:
    known, forms = _by_word(lang), sorted(noun_forms(word), key=lambda x: (x != fold(word), x))
    if known.keys().isdisjoint(forms):
        start = fold(word)[:3]
        return [x for x in known if x[:3] == start and is_diminutive(word, x)]
    return forms


def _of_any_sort(word: str, lang: str) -> Iterator[tuple[Detail, list[str]]]:
    for form in _listed_forms(word, lang):
        for sort, names in _by_word(lang).get(form, ()):
            entry = _sorts()[sort]
            how, traits = entry.get("as", ""), tuple(entry.get("is", ()))
            yield Detail(sort, word, names, traits, how == "loose", how == "bodily"), entry["where"]


def _holds(finder: Finder, where: str) -> bool:
    world = finder.world
    if where in ("anywhere", "indoors"):
        open_air = world.is_(world.here, T.OUTDOORS) or world.value(world.here, T.HEX)
        return where == "anywhere" or not open_air
    if where == T.OUTDOORS:
        return not _holds(finder, "indoors")
    return world.is_(world.here, where) or bool(world.having(frozenset([where]), known=True))


def find(finder: Finder, word: str) -> Detail | None:
    """One that goes with this place, or with something in it."""
    sorts, world = _of_any_sort(word, finder.lang), finder.world
    unseen = [x for x in world.around() if not world.sees(x) and finder.table.content.own(x)]
    if sorts and finder.find(Phrase(word, word), unseen, loosely=True):
        return None  # the author's own, which is hidden or in the dark
    return next((x for x, where in sorts if any(_holds(finder, each) for each in where)), None)


def wholes(finder: Finder, word: str) -> list[str]:
    """The things here that it may be a part of, as a wheel is of a cart."""
    sorts = (where for x, where in _of_any_sort(word, finder.lang) if not x.is_bodily)
    tags, world = {x for where in sorts for x in where}, finder.world
    return [x for x in world.around(known=True) if not tags.isdisjoint(world.tags(x))]


def sort_of(word: str, lang: str) -> Detail | None:
    """Of a word that the prose has used, and that is therefore here whatever it goes with."""
    sorts = (x for x, _ in _of_any_sort(word, lang))
    return next((x for x in sorts if not x.is_bodily and x.sort not in (FIGURES, _BACKDROPS)), None)


def names_for(word: str, lang: str) -> Mapping[str, str]:
    """In each language, if the word is listed under any sort."""
    return next((x.names for x, _ in _of_any_sort(word, lang)), {})


def is_handiwork(word: str, lang: str) -> bool:
    return any(x.sort == "handiwork" for x, _ in _of_any_sort(word, lang))


def without_anothers(finder: Finder, word: str, found: list[str]) -> list[str]:
    """`A stick` is one off the ground, and not a friend's staff that also answers to the word."""
    world, content = finder.world, finder.table.content

    def is_anothers(thing: str) -> bool:
        name = content.name(world.things[thing]).get(finder.lang)
        called = name and not noun_forms(word).isdisjoint(plain_words(name.name))
        held = any(x != HERO and world.is_(x, T.CREATURE) for x in world.holders(thing))
        return held and not called

    free = [x for x in found if not is_anothers(x)]
    detail = find(finder, word) if free != found else None
    return free if detail and detail.is_loose else found


def make(
    table: Table, names: Iterable[str], kind: str, holder: str, traits: Iterable[str] = ()
) -> str:
    """A thing that is called by a word, and has no description of its own."""
    number = table.world.fact("made", 0) + 1
    table.emit(Noted("made", number))
    id = ids.generated_id(ids.word_stem(*names), number)
    table.make(id, table.content.patterns[kind], holder, Position.IN)
    for trait in traits:
        table.mark(id, trait)
    return id
