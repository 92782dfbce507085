"""Words in the face of a foe that are not said to it: a war cry, or a question of tactics."""

from sixrealms.gm.grounding import glossary
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.intents import AT_FOES
from sixrealms.gm.memory import Memory, Pending
from sixrealms.gm.table import Table
from sixrealms.gm.things import monsters
from sixrealms.language import leanings, musings, purposes
from sixrealms.language.moves import Declaration
from sixrealms.rules.combat import guards
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.message import Named

_CRY = 5  # words, at most


def _facing(table: Table) -> list[str]:
    world = table.world
    beasts = (x for x in world.creatures() if world.is_(x, T.MONSTER) and world.sees(x))
    return foes(world) or [x for x in beasts if world.tags(x).isdisjoint((T.DOWNED, T.COMPANION))]


def blow_after(table: Table, memory: Memory, typed: Declaration) -> Pending | None:
    """The line less its war cry. An order, a demand or a deed is no cry."""
    said = musings.sentences(typed.text)
    if len(said) < 2 or not said[0].text.endswith("!") or not _facing(table):
        return None
    words, finder = said[0].plain.split(), Finder(table, typed.lang)
    calls = any(table.world.is_(x, T.COMPANION) for word in words for x in finder.named_by(word))
    if calls or len(words) > _CRY:
        return None
    cry = glossary.read(table, memory, said[0].text)
    does = any(x.intent != "unknown" and x.method != "greet" for x in cry.actions)
    if does and not purposes.shown(words, typed.lang, "war-cry"):
        return None
    rest = glossary.read(table, memory, " ".join(x.text for x in said[1:]))
    strikes = any(x.intent in AT_FOES for x in rest.readings[0].deeds)
    return Pending(rest.text) if strikes else None


def sized_up(table: Table, memory: Memory, typed: Declaration) -> str | None:
    """The foe whose weak spot the line asks after, unless it asks a bystander."""
    if not leanings.asks(typed) or len(musings.sentences(typed.text)) > 1:
        return None
    if not purposes.shown(typed.words, typed.lang, "weak-spot") or not (wild := _facing(table)):
        return None
    finder = Finder(table, typed.lang)
    named = [x for word in typed.words for x in finder.named_by(word)]
    if any(table.world.is_(x, T.CREATURE) and x not in wild for x in named):
        return None
    return next(x for x in (*named, *memory.focus, *wild) if x in wild)


def size_up(table: Table, foe: str) -> None:
    """All that can be seen of how to beat it. A hidden weakness is given only by its tell."""
    world, content = table.world, table.content
    seen = len(table.events)
    if guards.holds(world, foe):
        table.tell(guards.portrait(content, world, foe))
        guards.tell(table, "guard-clue", foe, "notice")
    elif world.is_(foe, T.WELL_GUARDED):
        table.say("weak-spot.open", it=Named(foe))
    weakness = monsters.drawn(table, foe, "weakness")
    if weakness and world.traits(foe)[weakness].known:
        table.say("thing.is", it=Named(foe), traits=(content.trait_name(weakness, foe),))
    elif weakness:
        table.tell(monsters.tell_of(table, foe))
    if len(table.events) == seen:
        table.say("weak-spot.none", it=Named(foe))
