"""A technique that meets none of the listed needs still earns a plus, though only one."""

import zlib
from collections.abc import Sequence

from sixrealms.judge.attempt import Attempt, Detail
from sixrealms.judge.needs import opponent
from sixrealms.judge.tally import Factor
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import link
from sixrealms.world.world import World

GROUP = "technique"
_OWN_WORDS = frozenset(["challenge", "ritual", "spells"])  # here the words are the step itself
_SPOKEN = frozenset(["coaxing", "haggling", "command", "lying"])  # and here arguments decide
_PRICED = frozenset(["careful", "forceful", "stepwise", "aimed", "braced"])  # of which one counts


def shown(attempt: Attempt) -> list[Detail]:
    if attempt.intent in ("idea", "cast") or not attempt.labels.isdisjoint(_OWN_WORDS | _SPOKEN):
        return []
    return [each for each in attempt.details if each.technique]


def ploy(words: str) -> str:
    """The trait by which someone remembers having had it tried on them."""
    return link(T.TRIED, f"{GROUP}/{zlib.crc32(words.casefold().encode())}")


def weigh(world: World, attempt: Attempt, counted: Sequence[Factor]) -> list[Factor]:
    """Words and things that the verdict has already priced or refused don't count again."""
    quoted = [each.words for each in counted if each.words and each.kind != "cliche"]
    quoted += [words for manner, words in attempt.manners.items() if manner in _PRICED]
    spent = {each.thing for each in counted if each.weight} - {attempt.roles.get("target")}
    other = opponent(world, attempt)
    for detail in shown(attempt):
        words = detail.technique
        if not spent.isdisjoint(detail.things) or any(x in words or words in x for x in quoted):
            continue
        if other and world.is_(other, ploy(words)):
            return [Factor("possibility", 0, say("need.seen", it=Named(other)), words)]
        return [Factor("difficulty", 1, say("detail.technique", words=words), words, None, GROUP)]
    return []
