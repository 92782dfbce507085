"""Where `home` is, and taking a thing there."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.land import atlas, routes
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Move, Phrase, Reading, Role
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO


def home(finder: Finder) -> str | None:
    """A known place that is called so; or else, off the map, the one where the story began."""
    world, words = finder.world, sorted(lexicon(finder.lang).things["homes"])
    known = (finder.remembered(Phrase(x, x)) for x in words)
    if named := next((x for x in known if x and world.is_(x, T.PLACE)), None):
        return named
    start = finder.table.content.opening.get(HERO, (None, None))[1]
    plain = start != world.here and not atlas.overland(world, world.here)
    return start if plain and start in routes.known(world) else None


def meant(referents: Referents, reading: Reading) -> Reading:
    return replace(reading, moves=tuple(_carried(referents, x) or x for x in reading.moves))


def _carried(referents: Referents, deed: Move) -> Deed | None:
    """`Take the goat home` names a goat and a place, and no home for goats."""
    if not isinstance(deed, Deed) or deed.method not in ("get", "carry") or deed.all(Role.TO):
        return None
    finder, load = referents.finder, deed.first(Role.TARGET)
    if not load or "homeward" not in deed.cued() or not (place := home(finder)):
        return None
    if finder.is_listed(load.head, "homes"):
        if not load.modifiers:
            return None
        text = load.text.rpartition(" ")[0]
        load = replace(load, head=load.modifiers[-1], modifiers=load.modifiers[:-1], text=text)
    elif any(finder.is_listed(x.head, "homes") and x.preposition for x in deed.phrases):
        return None  # `from home`
    phrases = (load, referents.phrase_for(place, Role.TO))
    return replace(deed, intent="assist", method="carry", phrases=phrases, idea=None)
