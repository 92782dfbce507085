"""Where an idea leaves the thing that it handles, so that the world agrees with its telling."""

from sixrealms.gm.grounding import scenery
from sixrealms.gm.ideas.casting import Cast
from sixrealms.gm.things import containers
from sixrealms.language.moves import Role
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_LEAVING = ("place", "tie", "bar", "handle", "stand", "drop")
_CAUGHT_AGAIN = ("amuse", "chance", "feat")


def of(cast: Cast) -> dict[str, str]:
    """As manners: what is let go of, and what it is left in, on or by; or what is put on."""
    deed, world, thing = cast.deed, cast.world, handled(cast)
    if not thing or cast.idea.aim in _CAUGHT_AGAIN:
        return {}
    single, in_hand = world.things[thing].count == 1, any(x.sort == "hands" for x in cast.details)
    if deed.intent == "throw" or deed.method in ("drop", "scatter"):
        return {} if in_hand else {"letting-go": thing}
    if not single:
        return {}
    placed = "placing" in cast.idea.sorts and not deed.all(Role.SOURCE)
    if placed and cast.idea.aim == "oblige" and cast.someone and world.is_(thing, T.WEARABLE):
        return {"letting-go": thing, "left-on": cast.someone}
    if deed.method == "wear" or (cast.is_on_a_body and not cast.someone and _is_set(cast)):
        return {} if world.is_(thing, T.HEAVY) else {"taking-up": thing}
    return _left(cast, thing) if deed.method in _LEAVING and not cast.is_on_a_body else {}


def handled(cast: Cast) -> str | None:
    """The deed's own object, if the hero is free to move it."""
    world, own = cast.world, cast.deed.first(Role.TARGET)
    if not own or own.preposition:
        return None
    thing = next(iter(cast.used), None) if own.pronoun else cast.thing(own.head)
    if not thing or not world.is_(thing, T.ITEM) or world.is_(thing, T.FIXED):
        return None
    anothers = any(x != HERO and world.is_(x, T.CREATURE) for x in world.holders(thing))
    return None if anothers or world.is_(thing, T.LIQUID) else thing


def _is_set(cast: Cast) -> bool:
    return cast.deed.intent in ("put", "equip") or cast.deed.method in ("cover", "tie")


def _left(cast: Cast, thing: str) -> dict[str, str]:
    world = cast.world
    places = [x for x in cast.deed.phrases if x.role in (Role.TO, Role.VIA) and x.preposition]
    for phrase in (x for x in places if x.head in cast.idea.words):
        anchor = cast.thing(phrase.head)
        if not anchor:
            plain = any(x.word == phrase.head for x in cast.details)
            if plain or scenery.is_told(cast.referents, phrase.head):
                return {"letting-go": thing}
        elif _takes(cast, anchor, thing):
            return {"letting-go": thing, "left-in": anchor}
        elif _bears(cast, anchor, thing):
            return {"letting-go": thing, "left-on": anchor}
        elif anchor != thing and HERO not in world.holders(anchor):
            return {"letting-go": thing}
    return {}


def _bears(cast: Cast, gear: str, thing: str) -> bool:
    """What is hung on the hero's own gear goes along with that."""
    holders = list(cast.world.holders(gear))
    upon = cast.deed.method == "place" and "upon" in cast.deed.handling
    return upon and HERO in holders and thing not in (gear, *holders)


def _takes(cast: Cast, container: str, thing: str) -> bool:
    world, tags = cast.world, cast.world.tags(container)
    if "inside" not in cast.deed.handling or thing in (container, *world.holders(container)):
        return False
    roomy = T.HOLLOW in tags and tags.isdisjoint((T.CLOSED, T.CRAMPED, T.NARROW))
    fits = roomy and containers.has_room(cast.finder.table, container, thing, None)
    return fits and not world.is_(thing, T.BULKY) and not world.is_(thing, T.BURNING)
