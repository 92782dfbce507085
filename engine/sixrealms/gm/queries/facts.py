"""Plain facts, in answer to a question. The game master and people both answer by these rules.

Each gives a sentence with no full stop, which can be narrated or put in someone's mouth.
"""

from collections.abc import Callable, Sequence

from sixrealms.gm.land import atlas, charts
from sixrealms.gm.queries import descriptions
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.talk import shops
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Query
from sixrealms.language.words import fold
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.message import Argument, Message, Named, say
from sixrealms.world.things import HERO, Position

_MOST_LISTED = 8


@dataclass(frozen=True)
class Asked:
    knower: Knower
    query: Query
    things: Sequence[str]  # that it names

    def first(self, *tags: str) -> str | None:
        world = self.knower.world
        return next((x for x in self.things if not tags or world.tags(x) & set(tags)), None)

    def of(self, key: str, whom: str, **args: Argument) -> Message:
        """A fact about someone, who may be the speaker or the hero."""
        person = "you" if whom == HERO else "i" if whom == self.knower.who else "it"
        return say(f"fact.{key}.{person}", who=Named(whom), **args)


def _names(things: Sequence[str]) -> tuple[Argument, ...]:
    return tuple(map(Named, things[:_MOST_LISTED]))


def _some(asked: Asked, things: Sequence[str]) -> tuple[Argument, ...]:
    return descriptions.listed(asked.knower.table, things[:_MOST_LISTED])


def _owner(asked: Asked, thing: str) -> str | None:
    world = asked.knower.world
    return next((x for x in world.holders(thing) if world.is_(x, T.CREATURE)), None)


def _where(asked: Asked) -> Message | None:
    knower, world = asked.knower, asked.knower.world
    others = [x for x in asked.things if x != world.here]
    if not (thing := next(iter(others or asked.things), None)):
        return None
    it, place = Named(thing), world.place_of(thing)
    if len(others) > 1 and all(world.sees(x) and world.is_(x, T.CREATURE) for x in others):
        return say("fact.here", it=_names(others))
    if place != world.here and not world.sees(thing):
        return _far_off(asked, thing, place)
    if owner := _owner(asked, thing):
        return asked.of("has", owner, things=(it,))
    holder = world.things[thing].holder
    if holder and holder != place and not world.is_(holder, T.PLACE):
        on = world.things[thing].position is not Position.IN
        return say("fact.on" if on else "fact.in", it=it, holder=Named(holder))
    return say("fact.this-place" if thing == knower.world.here else "fact.here", it=it)


def where(knower: Knower, query: Query, thing: str) -> Message | None:
    """Of one thing, whatever else the question names."""
    return _where(Asked(knower, query, [thing]))


def _way(knower: Knower, direction: str) -> Message:
    own = direction in knower.table.content.directions  # a story's, such as `aft`
    return say(f"direction.{direction}" if own else f"fact.way.{direction}")


def _far_off(asked: Asked, thing: str, place: str) -> Message | None:
    knower, world, it = asked.knower, asked.knower.world, Named(thing)
    ways = knower.places.get(place) or [
        x for x in knower.finder.within_reach() if world.beyond(x) == place
    ]
    if not ways or (world.is_(place, T.HEX) and world.is_(world.here, T.HEX)):
        hex_ = atlas.overland(world, place)
        if not hex_ or not atlas.overland(world, world.here):
            return None
        if atlas.realm_of(knower.table, hex_) != atlas.realm_of(knower.table, world.here):
            return None
        key = "fact.lies" if thing == hex_ else "fact.lies.in"
        key = "fact.lies.close" if hex_ == atlas.overland(world, world.here) != thing else key
        return say(key, it=it, place=Named(hex_), where=charts.bearing(knower.table, hex_))
    direction = knower.direction(ways[0])
    way = _way(knower, direction) if direction else say("fact.way.by", it=Named(ways[0]))
    way = say("fact.way.on", way=way) if len(ways) > 1 else way
    if thing == place:
        return say("fact.place", it=it, way=way)
    key = "fact.seen" if knower.who == HERO else "fact.there"
    return say(key, it=it, place=Named(place), way=way)


def _beyond(asked: Asked) -> Message | None:
    knower, world = asked.knower, asked.knower.world
    directions = lexicon(knower.finder.lang).directions
    said = (directions.whole([fold(word)]) for word in asked.query.words)
    pointed = [world.exits()[x] for x in said if x in world.exits() and x not in ("in", "out")]
    for way in (*asked.things, *pointed):
        if end := world.beyond(way):
            if way == end:
                return say(
                    "fact.place", it=Named(end), way=_way(knower, knower.direction(way) or "in")
                )
            known = knower.who != HERO or world.is_(end, T.VISITED) or not world.is_(way, T.CLOSED)
            direction = knower.direction(way)
            heading = say(f"direction.{direction}") if direction else say("fact.somewhere")
            key = "fact.leads" if known else "fact.leads.unseen"
            return say(key, it=Named(way), place=Named(end), direction=heading)
    return None


def _holder(asked: Asked) -> Message | None:
    world = asked.knower.world
    for thing in (x for x in asked.things if not world.is_(x, T.PERSON)):
        owner = _owner(asked, thing)
        if owner == HERO and asked.query.gist.has("whose") and asked.knower.who != HERO:
            return None  # the hero knows who is holding it
        if owner:
            return asked.of("has", owner, things=(Named(thing),))
        for keeper in world.creatures():
            if thing in (*world.related(keeper, T.KEEPS), *world.related(keeper, T.GUARDS)):
                return asked.of("keeps", keeper, it=Named(thing))
        if world.is_(thing, T.PLACE):
            return None
        if asked.query.gist.has("whose"):
            own = asked.knower.table.content.own(thing)
            shown = world.related(thing, T.SHOWS) or (own and own.text)  # its look may say
            return None if shown else asked.of("unowned", asked.knower.who, it=Named(thing))
        placed = where(asked.knower, asked.query, thing)
        return placed and say("fact.nobodys", where=placed)
    return None


def _company(asked: Asked) -> Message | None:
    world, who = asked.knower.world, asked.knower.who
    here = [x for x in world.creatures() if world.sees(x) and x != who]
    here.sort(key=lambda x: not world.is_(x, T.PERSON))
    return say("fact.company", things=_some(asked, here)) if here else say("fact.alone")


def _party(asked: Asked) -> Message | None:
    world = asked.knower.world
    if person := asked.first(T.CREATURE):
        state = (
            "not"
            if not world.is_(person, T.COMPANION)
            else "waits"
            if world.is_(person, T.WAITING)
            else "is"
        )
        return say(f"fact.party.{state}", it=Named(person))
    party = [x for x in world.creatures() if world.is_(x, T.COMPANION)]
    return say("fact.party", things=_names(party)) if party else say("fact.party.none")


def _count(asked: Asked) -> Message | None:
    world = asked.knower.world
    things = [x for x in asked.things if not world.is_(x, T.PLACE)]
    items = [x for x in things if world.is_(x, T.ITEM)] or things
    if not items or len(asked.query.gist.keywords) > len(things) + 1:
        return None  # something else is being counted
    alike = [x for x in items if world.things[x].kind == world.things[items[0]].kind]
    holders = [x for x in things if x not in alike]
    held = [x for x in alike if set(holders) & set(world.holders(x))]
    if holders and not held and any(world.is_(x, T.CREATURE) for x in holders):
        return say("fact.count.none")
    return say("fact.count", count=sum(world.things[x].count for x in held or alike))


def _stuff(asked: Asked) -> Message | None:
    table = asked.knower.table
    for thing in asked.things:
        material = table.world.things[thing].material or ""
        known = [x for x in (material, *sorted(table.world.tags(thing))) if x in _MATERIALS]
        if known:
            return say("fact.stuff", it=Named(thing), stuff=say(f"stuff.{known[0]}"))
    return say("fact.stuff.plain", it=Named(asked.things[0])) if asked.things else None


_MATERIALS = (
    *("oak", "wood", "stone", "iron", "silver", "gold", "bronze", "glass"),
    *("clay", "bone", "cloth", "leather", "paper", "fibre", "earth"),
)


def _subject(asked: Asked) -> str | None:
    """Whom a question about a person is about: one who is named, or else the one who is asked."""
    named = asked.first(T.CREATURE)
    return named or (asked.knower.who if not asked.things else None)


def _arms(asked: Asked) -> Message | None:
    table, world = asked.knower.table, asked.knower.world
    if not (who := asked.first(T.CREATURE) or asked.knower.who) or not table.in_sight(who):
        return None
    arms = [x for x in descriptions.inside(table, who) if world.is_(x, T.WEAPON)]
    return asked.of("has", who, things=_some(asked, arms)) if arms else asked.of("unarmed", who)


def _belongings(asked: Asked) -> Message | None:
    table = asked.knower.table
    if not (who := _subject(asked)) or not table.in_sight(who):
        return None
    held = descriptions.inside(table, who)
    return asked.of("has", who, things=_some(asked, held)) if held else asked.of("bare", who)


def _wearing(asked: Asked) -> Message | None:
    table, who = asked.knower.table, asked.first(T.CREATURE) or HERO
    worn = [
        x
        for x in descriptions.inside(table, who)
        if table.world.things[x].position is Position.WORN
    ]
    return (
        say("fact.wearing", it=Named(who), things=_some(asked, worn))
        if worn
        else say("fact.wearing.plain")
    )


def _hurt(asked: Asked) -> Message | None:
    world, who = asked.knower.world, asked.first(T.CREATURE)
    if not who or who == HERO or not world.sees(who):
        return None
    full = world.number(who, T.FULL_HEALTH)
    health = world.number(who, T.HEALTH) if full else 1
    if world.is_(who, T.DEAD) or world.is_(who, T.DOWNED):
        return say("fact.dead" if world.is_(who, T.DEAD) else "fact.down", it=Named(who))
    if health >= full:
        return say("fact.hurt" if world.is_(who, T.HURT) else "fact.unhurt", it=Named(who))
    return say("fact.health", it=Named(who), health=health, full=full)


def _inside(asked: Asked) -> Message | None:
    table, world = asked.knower.table, asked.knower.world
    for thing in (x for x in asked.things if world.sees(x) and not world.is_(x, T.CREATURE)):
        if world.is_(thing, T.CLOSED):
            return say("fact.shut", it=Named(thing)) if asked.knower.who == HERO else None
        if held := descriptions.inside(table, thing):
            on = all(world.things[x].position is Position.ON for x in held)
            return say(
                "fact.bears" if on else "fact.holds", it=Named(thing), things=_some(asked, held)
            )
        if world.is_(thing, T.OPEN) or world.is_(thing, T.HOLLOW):
            return say("fact.empty", it=Named(thing))
    return None


def _heft(asked: Asked) -> Message | None:
    table, thing = asked.knower.table, asked.first()
    if not thing:
        return None
    tags = table.world.tags(thing)
    sort = (
        "fixed"
        if T.FIXED in tags or T.ITEM not in tags
        else "heavy"
        if T.HEAVY in tags
        else "light"
    )
    return say(f"fact.heft.{sort}", it=Named(thing))


def _seller(asked: Asked) -> Message | None:
    knower, table = asked.knower, asked.knower.table
    kinds = {
        kind for x in asked.query.gist.keywords for kind in knower.finder.words.kinds_for(x.head)
    }
    for person in (
        x
        for x in (*knower.world.creatures(), *knower.elsewhere)
        if knower.world.related(x, T.SELLS)
    ):
        goods = [
            x for x in shops.stock(table, person) if not kinds or kinds & table.content.tags_of(x)
        ]
        if goods and knower.world.sees(person):
            return asked.of("sells", person)
        if goods and (far := _far_off(asked, person, knower.world.place_of(person))):
            return say("fact.sells.far", where=far)
    return say("fact.sells.none")


def _where_am_i(asked: Asked) -> Message | None:
    return say("fact.whereami", place=Named(asked.knower.world.here))


def _exits(asked: Asked) -> Message | None:
    world = asked.knower.world
    ways = {x: way for x, way in world.exits().items() if not world.is_(way, T.CONCEALED)}
    listed = tuple(
        say("place.exit", direction=say(f"direction.{x}"), it=Named(ways[x])) for x in ways
    )
    return say("fact.exits", ways=listed) if listed else None


# By the sign that calls for each, the most particular first.
_RULES: dict[str, Callable[[Asked], Message | None]] = {
    "seller": _seller,
    **{"whereami": _where_am_i, "party": _party, "company": _company, "beyond": _beyond},
    **{"exits": _exits, "holder": _holder, "stuff": _stuff, "hurt": _hurt, "heft": _heft},
    **{"arms": _arms, "wearing": _wearing, "far": _where, "where": _where, "count": _count},
    **{"inside": _inside, "belongings": _belongings},
}


def answer(knower: Knower, query: Query, meant: Sequence[str] = ()) -> Message | None:
    """`meant` is what its pronouns stand for."""
    rules = [rule for sign, rule in _RULES.items() if query.gist.has(sign)]
    if query.gist.has("beyond") and query.gist.has("leading"):  # not where it is
        rules = [rule for rule in rules if rule is not _where]
    if not rules:
        return None
    things = knower.named(query.gist.keywords)
    others = [x for x in things if x != knower.world.here]
    asked = Asked(knower, query, others or [*meant] or things)
    return next(filter(None, (rule(asked) for rule in rules)), None)
