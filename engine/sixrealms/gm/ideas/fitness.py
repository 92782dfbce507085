"""Whether the aim that some words suggest fits what the deed is done to.

An aim's ending says what has come of it. Where that wouldn't be true, a general aim is better.
"""

from collections.abc import Callable, Mapping

from sixrealms.gm.ideas import whereabouts
from sixrealms.gm.ideas.casting import Cast
from sixrealms.language.moves import Sign
from sixrealms.world import tags as T
from sixrealms.world.things import HERO


def _is_for_the_hero(cast: Cast) -> bool:
    """A jug is stood by the fire to warm the milk, and not to warm the hero."""
    world = cast.world
    others = [x for x in cast.hoped if HERO not in world.holders(x) and not world.is_(x, T.FIXED)]
    return cast.is_on_a_body or not any(world.is_(x, T.ITEM) for x in others)


def _comforts(cast: Cast) -> bool:
    bodily = cast.is_on_a_body or any(cast.world.is_(x, T.WEARABLE) for x in cast.used)
    building = cast.deed.intent == "craft" or not cast.used
    building |= bool(cast.idea.hopes) and not cast.idea.purposeful
    return _is_for_the_hero(cast) and bool(bodily or building) and not cast.someone


def _eases_the_going(cast: Cast) -> bool:
    """A notch in a paddle is no foothold, and nor is a rag round a crowbar."""
    ways = (T.CLIMBABLE, T.ROPE, T.SWIMMABLE, T.PLACE)
    aid = cast.is_on_a_body or any(not cast.world.tags(x).isdisjoint(ways) for x in cast.used)
    wrapped = cast.deed.method in ("tie", "cover") and bool(whereabouts.handled(cast))
    return aid or not (wrapped or "edge" in cast.idea.needs) or not cast.idea.purposeful


def _holds_something(cast: Cast) -> bool:
    """What is hung up for some other end isn't first of all made fast."""
    return cast.idea.sign is not Sign.HINT or not cast.idea.purposeful


def _smartens(cast: Cast) -> bool:
    """A shaving off a bench smartens nobody."""
    return (
        cast.is_on_a_body
        or all(HERO in cast.world.holders(x) for x in cast.used)
        or cast.idea.purposeful
    )


def _bars_a_way(cast: Cast) -> bool:
    """A stone on a chest's lid keeps nobody out of the room."""
    tags = [cast.world.tags(x) for x in cast.used]
    lidded = any({T.HOLLOW, T.CLOSED} <= x for x in tags) and not any(
        map(cast.world.beyond, cast.used)
    )
    return not (lidded and cast.idea.sign is Sign.PURPOSE and cast.deed.intent == "put")


def _treats_someone(cast: Cast) -> bool:
    """A stretcher that is knocked together heals nobody yet."""
    return cast.deed.intent != "craft" or cast.is_on_a_body or bool(cast.someone or cast.idea.hopes)


def _draws_something(cast: Cast) -> bool:
    """A blow at someone gets a purchase on nothing."""
    return cast.deed.intent != "attack" or not cast.someone or cast.idea.purposeful


def _is_for_swallowing(cast: Cast) -> bool:
    """A coin in a cup is alms, and a statue drinks nothing."""
    world, put = cast.world, whereabouts.handled(cast)
    solid = put and not world.tags(put).isdisjoint((T.MONEY, T.KEY, T.WEAPON, T.HARD))
    anothers = any(x.owners for x in cast.deed.phrases if x.preposition) and not cast.someone
    return cast.idea.purposeful or not (
        anothers or (solid and cast.deed.method in ("place", "drop"))
    )


def _makes_a_thing(cast: Cast) -> bool:
    """To bend one's knees makes no knees."""
    return not (cast.deed.intent == "gesture" and cast.finder.is_body_part(cast.idea.product))


_TESTS: Mapping[str, Callable[[Cast], bool]] = {
    "fashion": _makes_a_thing,
    "dose": _is_for_swallowing,
    "comfort": _comforts,
    "footing": _eases_the_going,
    "fetch": _draws_something,
    "fasten": _holds_something,
    "groom": _smartens,
    "barrier": _bars_a_way,
    "first-aid": _treats_someone,
    "leverage": _is_for_the_hero,
}


def holds(cast: Cast) -> bool:
    test = _TESTS.get(cast.idea.aim)
    return not test or test(cast)
