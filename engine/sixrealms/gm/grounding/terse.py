"""When a terse command can mean only one thing, it is read and played by the short way."""

from sixrealms.gm.deeds import challenges
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.story import dilemmas
from sixrealms.gm.table import Table
from sixrealms.gm.talk import listeners
from sixrealms.language import terse
from sixrealms.language.moves import Declaration, Deed, Phrase
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_MONSTERS = frozenset([T.MONSTER])
_BUSY = frozenset([T.HEARKENING, T.CONTESTED, T.UNLIT])


def read(table: Table, memory: Memory, text: str) -> Declaration | None:
    line = terse.read(text)
    if not line or not _is_quiet(table, memory):
        return None
    return line if _is_plain(Finder(table, line.lang), memory, line.actions[0]) else None


def _is_quiet(table: Table, memory: Memory) -> bool:
    """Nothing waits for an answer, and nothing is going on that gives words another sense."""
    world = table.world
    if memory.question or world.result or world.fact("price") or foes(world):
        return False
    if not _BUSY.isdisjoint(world.tags(world.here)) or world.related(world.here, T.WAGES):
        return False
    return not (
        listeners.partner(world, memory) or challenges.active(table) or dilemmas.current(table)
    )


def _is_plain(finder: Finder, memory: Memory, deed: Deed) -> bool:
    content, opening = finder.table.content, {fold(deed.words[0]), deed.lemma}
    own = (*(x for _, words in content.verbs.values() for x in words), *memory.learned)
    if not opening.isdisjoint(own) or (deed.direction and content.directions):
        return False
    if deed.intent == "put" and finder.world.having(_MONSTERS):  # it may be meant for bait
        return False
    return all(_is_a_name(finder, deed, x) for x in deed.phrases)


def _is_a_name(finder: Finder, deed: Deed, phrase: Phrase) -> bool:
    """Only a look is plain if it is at someone, or at theirs: `drop the knife` may be an order."""
    world, found = finder.world, finder.named_by(phrase.head)
    if not found or any(world.is_(x, T.PLACE) for x in found):
        return False
    bearers = (x for thing in found for x in (thing, *world.holders(thing)) if x != HERO)
    if deed.intent != "observe" and any(world.is_(x, T.CREATURE) for x in bearers):
        return False
    if any(x not in found for word in phrase.modifiers for x in finder.named_by(word)):
        return False  # in `the stack of ledgers`, it may be a ledger that is meant
    name = fold(phrase.text).removeprefix("the ")
    return any(name in finder.words.as_an_object(world.things[x]) for x in found)
