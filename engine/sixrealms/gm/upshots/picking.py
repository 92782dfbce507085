"""A sprig or a fruit can be picked from scenery that can't itself be carried off."""

from functools import partial

from sixrealms.gm.grounding import implied
from sixrealms.gm.upshots.clause import Clause, Steps
from sixrealms.language.moves import Phrase
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_GROWING = ("greenery", "herbs", "produce")


def of(clause: Clause) -> Steps | None:
    what, deed = clause.object, clause.deed
    if not what or not (deed.method == "get" or clause.has("picking")):
        return None
    for noun in (what, *what.owners):  # `a sprig of lavender`
        detail = implied.sort_of(noun.head, clause.idea.lang)
        if detail and detail.sort in _GROWING and _grows_here(clause, noun):
            return iter([clause.doing(partial(_pick, clause, detail))])
    return None


def _grows_here(clause: Clause, noun: Phrase) -> bool:
    """Never where the author has placed such a thing to be found."""
    finder, world = clause.finder, clause.world
    named = finder.find(Phrase(noun.head, noun.head), finder.within_reach())
    authored = finder.find(Phrase(noun.head, noun.head), finder.spoken_of(), loosely=True)
    if not named or any(map(clause.is_loose, (*named, *authored))):
        return False
    return all(not world.tags(x).isdisjoint((T.BACKDROP, T.CLIMBABLE)) for x in named)


def _pick(clause: Clause, detail: implied.Detail) -> None:
    traits = (T.WORTHLESS, *detail.traits)
    picked = implied.make(clause.table, detail.names.values(), T.ITEM, HERO, traits)
    clause.referents.overheard.insert(0, picked)
    clause.table.tell(clause.echo)
