"""Questions about what the hero has heard, learned and seen so far."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import routes
from sixrealms.gm.memory import Memory
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.talk import acquaintance, topics
from sixrealms.language.moves import Query
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, named, say
from sixrealms.world.things import HERO

_MOST_LISTED = 4


def _tellers(finder: Finder) -> list[str]:
    """All who have told the hero something."""
    return list(finder.world.fact("talked", []))


def _recalled(finder: Finder, person: str, key: str) -> Message | None:
    if key not in finder.table.content.templates:
        return None
    speech = Message(key, named({**finder.world.roles, "it": person}))
    return say("memory.said", it=Named(person), speech=speech)


def _topic_of(finder: Finder, query: Query) -> str | None:
    table = finder.table
    learned = [x for x in finder.world.related(HERO, T.KNOWS) if x in table.content.topics]
    things = [
        x for word in query.gist.keywords for x in finder.find(word, finder.spoken_of(), True)
    ]
    tellers = _tellers(finder)
    asked = [x for x in things if query.sort != "said" or x not in tellers]
    by_name = topics.named_by(
        table, learned, [*asked, *(x for word in query.gist.keywords for x in finder.topics(word))]
    )
    return next(iter(by_name), None) or topics.meant(
        table, learned, next(iter(tellers), HERO), query.gist
    )


def said(finder: Finder, memory: Memory, query: Query) -> Message | None:
    world, tellers = finder.world, _tellers(finder)
    met = (x for x in finder.spoken_of() if world.sees(x) or world.is_(x, T.GREETED))
    people = [x for x in met if world.is_(x, T.CREATURE)] + tellers
    asked = [x for word in query.gist.keywords for x in finder.find(word, people, loosely=True)]
    topic = _topic_of(finder, query)
    for person in asked[:1] or tellers:
        known = acquaintance.of(world, person)
        key = known.told.get(topic or "") or (known.last[-1] if known.last else "")
        if message := _recalled(finder, person, key):
            return message
    return say("memory.silent", it=Named(asked[0])) if asked else say("memory.nothing")


def known(finder: Finder, _: Memory, query: Query) -> Message | None:
    table, world = finder.table, finder.world
    if topic := _topic_of(finder, query):
        return _as_it_was_told(finder, topic)
    if Knower(finder).named(query.gist.keywords):
        return None  # a thing is described
    if any(
        finder.topics(x) or x.head.istitle() or finder.names_something(x.head)
        for x in query.gist.keywords
    ):
        return say("memory.unknown")
    learned = [x for x in world.related(HERO, T.KNOWS) if x in table.content.topics]
    if not learned:
        return say("memory.nothing")
    told = say("talk.learned", topics=tuple(map(Named, learned)))
    for fact in filter(None, (_as_it_was_told(finder, x) for x in learned[-_MOST_LISTED:])):
        told = say("standing.also", before=told, fact=fact)
    return told


def _as_it_was_told(finder: Finder, topic: str) -> Message | None:
    for person in _tellers(finder):
        if key := acquaintance.of(finder.world, person).told.get(topic):
            return _recalled(finder, person, key)
    return topics.telling(finder.table, topic, topic)


def explored(finder: Finder, _: Memory, __: Query) -> Message | None:
    world, left = finder.world, list[Message]()
    for place in routes.known(world):
        for way, end in dict.fromkeys(routes.ways_from(world, place)):
            overland = world.is_(place, T.HEX) and world.is_(end, T.HEX)
            if not world.is_(end, T.VISITED) and not overland:
                heading = next((x for x, to in world.exits(place).items() if to == way), None)
                by = say(f"direction.{heading}") if heading else Named(way)
                key = "memory.way.here" if place == world.here else "memory.way"
                left.append(say(key, way=by, place=Named(place)))
    return (
        say("memory.unexplored", ways=tuple(left[:_MOST_LISTED]))
        if left
        else say("memory.explored")
    )
