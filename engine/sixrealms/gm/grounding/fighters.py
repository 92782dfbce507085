"""Which of several fighters the words mean. A fight never stops to ask."""

from collections.abc import Callable, Mapping, Sequence

from sixrealms.gm.grounding.finder import Finder
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.rules.combat.field import Field
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_POINTERS = ("other", "nearest", "farthest", "foe")
_SHOVING = ("shove", "push", "trip", "toss")
_LOOTING = ("search", "steal")


def is_fighter(finder: Finder, thing: str) -> bool:
    tags = finder.world.tags(thing)
    return T.CREATURE in tags and not tags.isdisjoint((T.HOSTILE, T.FOUGHT))


def pick(
    finder: Finder, focus: Sequence[str], deed: Deed, phrases: Sequence[Phrase], among: list[str]
) -> str:
    """With nothing to go on: the one last dealt with, or else the nearest."""
    world, words = finder.world, [word for phrase in phrases for word in phrase.words]
    cues = deed.cued(*words) if words else {}
    number, against = next((x.nth for x in phrases if x.nth), 0), foes(world)
    stated = [x for word in words if (x := finder.words.traits_for(word))]
    last = next((each for each in focus if each in among), None)
    sieves: list[Callable[[str], bool]] = [
        lambda each: not number or world.number(each, T.NTH) == number,
        lambda each: all(names & world.tags(each, known=True) for names in stated),
        lambda each: "other" not in cues or each != last,
        lambda each: deed.intent not in _LOOTING or each not in against,
        lambda each: deed.intent not in _LOOTING or not world.is_(each, T.LOOTED),
        lambda each: each in against,
        lambda each: not world.is_(each, T.DEAD),
    ]
    for sieve in sieves:
        among = [each for each in among if sieve(each)] or among
    field, placed = Field(world), not cues.keys().isdisjoint(("nearest", "farthest"))

    def rank(each: str) -> tuple[bool, int]:
        far = field.distance(HERO, each) if each in field.cells else 0
        return placed or each != last, -far if "farthest" in cues else far

    return min(among, key=rank)


def unnamed(finder: Finder, focus: Sequence[str], deed: Deed, phrase: Phrase) -> str | None:
    """`The wounded one`, `the second`, `the body`."""
    world = finder.world
    fighters = [each for each in finder.within_reach() if is_fighter(finder, each)]
    counted = phrase.nth and not phrase.modifiers
    pointing = counted or not deed.cued(phrase.head).keys().isdisjoint(_POINTERS)
    stated = finder.words.traits_for(phrase.head)
    among = [each for each in fighters if pointing or stated & world.tags(each, known=True)]
    return pick(finder, focus, deed, [phrase], among) if among else None


def shoved_into(finder: Finder, deed: Deed, roles: Mapping[str, str]) -> str | None:
    """The other foe of `shove one into the other`, or `into his friend`."""
    world, target, first = finder.world, roles.get("target"), deed.first(Role.TARGET)
    others = [each for each in foes(world) if each != target]
    if deed.method not in _SHOVING or not first or target not in foes(world) or not others:
        return None
    if named := next((roles[x] for x in ("to", "via") if roles.get(x) in others), None):
        return named
    rest = [word for word in deed.words if word not in first.words]
    if not rest or "comrade" not in deed.cued(*rest):
        return None
    field, number = Field(world), next((x.nth for x in deed.phrases if x is not first), 0)
    return min(
        others, key=lambda x: (world.number(x, T.NTH) != number, field.distance(str(target), x))
    )
