"""Whether a way from here waits on someone's goodwill, by a rule of the story's own."""

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.referents import Referents
from sixrealms.language.moves import Deed
from sixrealms.world import tags as T


def _refused(referents: Referents) -> set[str]:
    apart, table = Referents(referents.finder, referents.memory, {}), referents.finder.table
    goings = {x: Bound(Deed("go", "walk", direction=x), apart) for x in table.world.exits()}
    return {x for x, going in goings.items() if rule_on(table, going.attempt).reason}


def bars_a_way(referents: Referents, person: str) -> bool:
    if referents.world.is_(person, T.WILLING) or not (refused := _refused(referents)):
        return False
    with referents.world.supposing():
        referents.finder.table.mark(person, T.GRATEFUL)
        return bool(refused - _refused(referents))
