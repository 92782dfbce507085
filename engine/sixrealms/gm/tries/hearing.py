"""Which reading of a line a challenge hears, and what its words appeal to."""

from collections.abc import Iterator, Sequence

from sixrealms.gm.deeds import challenges
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.table import Table
from sixrealms.gm.talk import listeners
from sixrealms.language import gists, leanings, purposes
from sixrealms.language.moves import Declaration, Manner, Reading, Speech, Stretch
from sixrealms.structs import replace
from sixrealms.world import tags as T

_RITES = ("crossing", "ritual")  # kinds of challenge
_SPEECH = 6  # words, at least, in an argument
# The manner that each realm's law heeds, which is also the name of its signs.
_LAWS = {
    "madness": "flourish", "hell": "priced", "heaven": "honest",
    "limits": "careful", "enchantment": "storied",
}  # fmt: skip


def is_a_rite(table: Table) -> bool:
    id = challenges.active(table)
    return bool(id and table.content.challenges[id].kind in _RITES)


def counterpart(finder: Finder) -> str | None:
    present = listeners.present(finder.world)
    return next((x for x in present if finder.world.is_(x, T.COUNTERPART)), None)


def invokes(finder: Finder, words: Sequence[str]) -> bool:
    """In a rite, words for the realm, the sky, a flame or the dead. They are for no bystander."""
    if not is_a_rite(finder.table) or not words:
        return False
    if any(finder.world.is_(x, T.PERSON) for x in finder.named_by(words[0])):
        return False
    return bool(purposes.shown(words, finder.lang, "invoking"))


def spoken(finder: Finder, line: Declaration) -> Reading | None:
    """The line as all speech, where it is said to the other side or into a rite."""
    if not challenges.active(finder.table) or leanings.asks(line):
        return None
    talk = (x for x in line.readings if x.moves and all(isinstance(y, Speech) for y in x.moves))
    if not (reading := next(talk, None)):
        return None
    first = next(iter(line.readings[0].moves), None)
    if is_a_rite(finder.table):
        said = isinstance(first, Speech) or line.text.rstrip().endswith("!")
        return reading if said and invokes(finder, line.words) else None
    if len(line.words) < _SPEECH or not counterpart(finder):
        return None
    return reading if purposes.shown(line.words, line.lang, "listener") else None


def with_appeals(finder: Finder, heard: Sequence[Stretch]) -> Iterator[Stretch]:
    """Harm that will come to others is a plea, and only harm to the listener is a warning."""
    for stretch in heard:

        def shown(sign: str, words: Sequence[str] = stretch.words) -> str:
            return purposes.shown(words, finder.lang, sign)

        pleads = shown("sufferers") and not shown("threatened")
        appeals = [
            replace(x, kind="pity") if pleads and x.kind == "fear" else x for x in stretch.appeals
        ]
        made = {x.kind for x in appeals}
        appeals += (Manner(x, shown(x)) for x in ("pity", "gain") if shown(x) and x not in made)
        yield replace(stretch, appeals=tuple(appeals))


def law(finder: Finder, words: Sequence[str]) -> tuple[Manner, ...]:
    """What the realm that is sought would heed in these words."""
    id = challenges.active(finder.table)
    manner = _LAWS.get(finder.table.content.challenges[id].realm or "") if id else None
    found = purposes.shown(words, finder.lang, manner) if manner else ""
    return (Manner(manner, found),) if manner and found else ()


def coins(finder: Finder, words: Sequence[str]) -> int:
    """How many the words count out."""
    kinds, tags_of = finder.words.kinds_for, finder.table.content.tags_of
    for word in gists.of([" ".join(words)], finder.lang).keywords:
        if word.amount and any(T.MONEY in tags_of(x) for x in kinds(word.head)):
            return word.amount.number
    return 0


def names_terms(finder: Finder, words: Sequence[str]) -> bool:
    """A sum, and a call to shake on it."""
    return bool(purposes.shown(words, finder.lang, "clinching") and coins(finder, words))


def gift(finder: Finder, words: Sequence[str]) -> str | None:
    """What the hero holds out in saying this: it is named just after `take this` or `here is`."""
    world = finder.world
    for at, word in enumerate(words):
        held = (x for x in finder.named_by(word) if x in world.carried())
        thing = next((x for x in held if world.tags(x).isdisjoint((T.MONEY, T.STORIED))), None)
        if thing and purposes.shown(words[max(at - 3, 0) : at], finder.lang, "presenting"):
            return thing
    return None
