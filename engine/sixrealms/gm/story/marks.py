"""What a case rests on, such as flour on a sleeve or a limp, shows however it is looked for."""

from sixrealms.gm.deeds import challenges
from sixrealms.gm.grounding import implied
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import truths
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.gm.talk import listeners
from sixrealms.language import keywords, musings
from sixrealms.language.moves import Declaration
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.message import Named


def looked_for(table: Table, memory: Memory, typed: Declaration) -> list[str]:
    """Those whose person the line looks over, or whose walk it tests."""
    world, said = table.world, musings.sentences(typed.text)
    if not table.content.story.atlas or len(said) != 1:
        return []
    paces = musings.says(typed, "pacing")
    if not (paces or musings.says(typed, "inspecting")) or foes(world) or challenges.active(table):
        return []
    dweller = world.roles.get("dweller")
    marked = [x for x in listeners.present(world) if world.is_(x, T.TELLTALE) or x == dweller]
    finder, words = Finder(table, typed.lang), said[0].plain.split()
    if not marked or not (paces or _names_a_mark(finder, words)):
        return []
    return _singled_out(finder, memory, words, marked)


def _singled_out(finder: Finder, memory: Memory, words: list[str], marked: list[str]) -> list[str]:
    """Those of `marked` that the words mean, by name or by a pronoun."""
    named = {x for word in words for x in finder.named_by(word.removesuffix("'s"))}
    pronouns = musings.table(finder.lang)
    if not set(words).isdisjoint(pronouns["everyone"]) and named.isdisjoint(marked):
        return marked
    if not set(words).isdisjoint(pronouns["someone"]) and named.isdisjoint(
        finder.world.creatures()
    ):
        named = {*[x for x in (*memory.focus, memory.listener) if x and x in marked][:1]}
    return [x for x in marked if x in named]


def _names_a_mark(finder: Finder, words: list[str]) -> bool:
    """A part of the body or of the dress, or a word of the table `marks`."""
    details = (implied.find(finder, x) for x in words)
    entries = finder.table.content.story.tables.get("marks", ())
    return (
        any(keywords.fit(x.phrases, words) for x in entries)
        or any(map(finder.is_body_part, words))
        or any(x and x.is_bodily for x in details)
    )


def show(table: Table, people: list[str]) -> None:
    for person in people:
        if text := truths.reading_of(table, person):
            table.say("notes.clue", it=Named(person), text=text)
        if table.world.is_(person, T.TELLTALE):
            table.mark(person, T.PONDERED)
