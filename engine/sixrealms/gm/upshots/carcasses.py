"""A dead beast can be cut up for its meat, once."""

from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.things import making
from sixrealms.gm.upshots.clause import Clause, Steps
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

_BEASTS = frozenset([T.ANIMAL, T.MONSTER])


def of(clause: Clause) -> Steps | None:
    """None unless the deed is butchery, and there is a carcass for it."""
    if not clause.has("butchering") or not (beast := _carcass(clause)):
        return None
    table, world = clause.table, clause.world
    if world.fact(f"butchered/{beast}"):
        raise Unclear(say("carcass.bare"), aside="settled")
    if not any(world.is_(x, T.SHARP) for x in world.at_hand()):
        raise Unclear(say("carcass.no-edge"), aside="settled")

    def cut_up() -> None:
        table.emit(Noted(f"butchered/{beast}", True))
        making.make(table, T.MEAT, HERO)
        table.say("carcass.butchered", it=Named(beast))

    return iter([clause.doing(cut_up)])


def _carcass(clause: Clause) -> str | None:
    world = clause.world
    dead = [x for x in world.around(known=True) if world.is_(x, T.DEAD)]
    beasts = [x for x in dead if world.tags(x) & _BEASTS and not world.is_(x, T.PERSON)]
    nouns = [y for x in clause.deed.phrases for y in (x, *x.owners)] if beasts else []
    if named := next((x for x in map(clause.thing, nouns) if x in beasts), None):
        return named
    unnamed = any(clause.is_listed(x.head, "carcasses") for x in nouns)
    return beasts[0] if unnamed else None
