"""Pulling a burning brand out of a fire."""

from sixrealms.gm.upshots.clause import Clause, Steps
from sixrealms.language import journey_words
from sixrealms.language.forms import among
from sixrealms.language.moves import Role
from sixrealms.world import tags as T


def of(clause: Clause) -> Steps | None:
    drawn = clause.deed.intent in ("take", "equip", "grapple") or clause.has("removing")
    fire = _drawn_from(clause) if drawn else None
    return clause.play(clause.stock("take.get", clause.naming(fire))) if fire else None


def _drawn_from(clause: Clause) -> str | None:
    """The fire that a stick is pulled out of, or that one called burning must come from."""
    world, finder = clause.world, clause.finder
    brands = journey_words.listed("brands", clause.idea.lang)
    stick = next((x for x in clause.deed.phrases if among(x, brands)), None)
    if not stick or stick.preposition:
        return None
    fires = [x for x in world.around(known=True) if {T.BURNING, T.FIXED, T.TENDED} <= world.tags(x)]
    if any(world.things[x].holder in fires for x in finder.named_by(stick.head)):
        return None  # that very one is meant
    sources = [clause.thing(x) for x in clause.deed.all(Role.SOURCE)]
    alight = any(T.BURNING in finder.words.traits_for(x) for x in stick.modifiers)
    lying = any(world.is_(x, T.BURNING) for x in finder.named_by(stick.head) if x not in fires)
    return next((x for x in fires if x in sources or (alight and not sources and not lying)), None)
