"""Which things are counted, and which count as the same."""

from sixrealms.content.compiled import Content
from sixrealms.language.amounts import names_a_whole
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.things import Position, Thing
from sixrealms.world.world import World

_FUNGIBLE = frozenset([T.MONEY, T.AMMUNITION])
_HEAPED = _FUNGIBLE | {T.EDIBLE, T.LIQUID, T.HEALING}


def is_measured(content: Content, thing: Thing) -> bool:
    """Its count is of the uses left in it, as a flask's is."""
    tags = content.tags_of(thing.kind)
    return content.patterns[thing.kind].count > 1 and not tags.isdisjoint((T.LIQUID, T.GREASY))


def is_counted(content: Content, thing: Thing) -> bool:
    """It is told of by number, unlike a flask or a purse."""
    return not is_named_whole(content, thing) and not is_measured(content, thing)


def is_named_whole(content: Content, thing: Thing) -> bool:
    """Its first name decides, so that English play needn't load the Russian dictionary."""
    own = content.own(thing.id)
    names = list(own.name.values()) if own else []
    return any(names_a_whole(each.name) for each in names[:1])


def is_pile(world: World, thing: str) -> bool:
    """Like ones are kept as a single thing with a count."""
    several = world.things[thing].count > 1 or bool(ids.origin_of(thing))
    tags = world.tags(thing)
    heaped = several or not _HEAPED.isdisjoint(tags)
    return (
        heaped and tags.isdisjoint((T.FIXED, T.CREATURE, T.ENDLESS)) and not world.contents(thing)
    )


def are_alike(content: Content, world: World, one: str, other: str) -> bool:
    """Nothing tells them apart, but for where they are."""
    a, b = world.things[one], world.things[other]
    if (a.kind, a.material) != (b.kind, b.material) or world.contents(one) or world.contents(other):
        return False
    # What the judge has noted of a purse doesn't make its coins any different.
    if any(not x.startswith(f"{T.PAID}:") for x in world.tags(one) ^ world.tags(other)):
        return False
    # Plain coins go into any purse.
    plain = any(_is_plain(content, x) for x in (one, other))
    fungible = plain and not _FUNGIBLE.isdisjoint(world.tags(one))
    same_text = content.prose(a, "text") == content.prose(b, "text")
    return fungible or (content.name(a) == content.name(b) and same_text)


def _is_plain(content: Content, thing: str) -> bool:
    own = content.own(thing)
    return not own or not (own.name or own.text)


def beside(content: Content, world: World, thing: str) -> list[str]:
    """The like things that lie with it."""
    it = world.things[thing]
    if not it.holder or it.position in (Position.PART, Position.WORN):
        return []
    kin = (x for x in world.contents(it.holder) if x != thing and world.things[x].kind == it.kind)
    placed = (x for x in kin if world.things[x].position is it.position)
    return [x for x in placed if are_alike(content, world, thing, x)]
