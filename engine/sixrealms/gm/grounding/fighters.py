"""Which of several fighters the words mean. A fight never stops to ask."""

from collections.abc import Callable, Sequence

from sixrealms.gm.grounding.finder import Finder
from sixrealms.language.choosing import cues_in
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase
from sixrealms.rules.combat.field import Field
from sixrealms.rules.combat.sides import foes
from sixrealms.world.things import HERO

_POINTERS = ("other", "nearest", "farthest", "foe")
_LOOTING = ("search", "steal")


def is_fighter(finder: Finder, thing: str) -> bool:
    tags = finder.world.tags(thing)
    return "creature" in tags and not tags.isdisjoint(("hostile", "fought"))


def _ordinal(words: Sequence[str], lang: str) -> int:
    forms = set[str]().union(*map(lemmas, words))
    return next((n for n, name in enumerate(lexicon(lang).ordinals, 1) if name in forms), 0)


def pick(
    finder: Finder, focus: Sequence[str], action: Deed, words: Sequence[str], among: list[str]
) -> str:
    """With nothing to go on: the one last dealt with, or else the nearest."""
    world, cues = finder.world, cues_in(words, finder.lang)
    number, against = _ordinal(words, finder.lang), foes(world)
    stated = [x for word in words if (x := finder.words.traits_for(word))]
    last = next((each for each in focus if each in among), None)
    sieves: list[Callable[[str], bool]] = [
        lambda each: not number or world.number(each, "nth") == number,
        lambda each: all(names & world.tags(each, known=True) for names in stated),
        lambda each: "other" not in cues or each != last,
        lambda each: action.intent not in _LOOTING or each not in against,
        lambda each: action.intent not in _LOOTING or not world.is_(each, "looted"),
        lambda each: each in against,
        lambda each: not world.is_(each, "dead"),
    ]
    for sieve in sieves:
        among = [each for each in among if sieve(each)] or among
    field, placed = Field(world), not cues.keys().isdisjoint(("nearest", "farthest"))

    def rank(each: str) -> tuple[bool, int]:
        far = field.distance(HERO, each) if each in field.cells else 0
        return placed or each != last, -far if "farthest" in cues else far

    return min(among, key=rank)


def unnamed(finder: Finder, focus: Sequence[str], action: Deed, phrase: Phrase) -> str | None:
    """`The wounded one`, `the second`, `the body`."""
    world, words = finder.world, [phrase.head, *phrase.modifiers]
    fighters = [each for each in finder.within_reach() if is_fighter(finder, each)]
    pointing = _ordinal(words[:1], finder.lang) or any(
        cue in _POINTERS for cue in cues_in(words[:1], finder.lang)
    )
    stated = finder.words.traits_for(phrase.head)
    among = [each for each in fighters if pointing or stated & world.tags(each, known=True)]
    return pick(finder, focus, action, words, among) if among else None
