"""People's talk: topics with a knower, a willingness and a price, and what they come to believe."""

from collections.abc import Iterator

from sixrealms.content.prose import Outcome
from sixrealms.gm.table import Table
from sixrealms.judge.attempt import Attempt
from sixrealms.rules import drawing
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link


def _knows(table: Table, who: str, topic: str) -> bool:
    return table.world.is_(who, link(T.KNOWS, topic))


def _topics_of(table: Table, person: str) -> list[str]:
    topics = table.content.topics
    return [id for id in topics if person in topics[id].knowers or _knows(table, person, id)]


def question(table: Table, person: str, attempt: Attempt | None) -> Outcome | None:
    """Put the attempt's words to a person. Returns the topic's outcome, if one is told."""
    topics, known = table.content.topics, _topics_of(table, person)
    named = set(attempt.mentions if attempt else ())
    if attempt and attempt.roles.get("topic") != person:
        named.discard(person)
    raised = [id for id in known if id in named or named & set(topics[id].about)]
    # What is still news comes first, in the author's order.
    raised.sort(
        key=lambda id: (_knows(table, HERO, id), _knows(table, HERO, id) and id not in named)
    )
    if raised:
        return _tell(table, person, raised[0])
    asked = attempt is not None and "query" in attempt.manners
    scene = attempt.scene(table.world, known=False) if attempt else None
    for name in ("answer", "shrug" if asked else "talk") if table.world.generated(person) else ():
        if drawn := drawing.from_table(table, name, scene, {"it": person}):
            return drawn[0].outcome.bound(drawn[1])
    prose = table.content.prose(table.world.things[person], "shrugs" if asked else "says")
    table.tell(prose.first(table.scene, {"it": person}))
    _offer_leads(table, person)
    return None


def _tell(table: Table, person: str, id: str) -> Outcome | None:
    topic, world = table.content.topics[id], table.world
    if topic.guarded and not world.is_(person, T.WILLING) and not _knows(table, HERO, id):
        withheld = topic.withheld.first(table.scene, {"it": person})
        if withheld:
            table.tell(withheld)
        else:
            table.say("talk.withheld", it=Named(person))
        table.mark(person, link(T.OWES, id))
        if topic.price:
            table.mark(person, link(T.WANTS, topic.price))
            table.mark(person, T.OFFERING)
        return None
    table.clear(person, link(T.OWES, id))
    if _knows(table, HERO, id):
        return Outcome((), topic.told.say)
    table.mark(HERO, link(T.KNOWS, id))
    return topic.told


def owed(table: Table) -> tuple[str, Outcome] | None:
    """Someone who has come round answers the question that they dodged before."""
    world = table.world
    for person in world.having(frozenset([T.WILLING])):
        able = world.sees(person) and not world.is_(person, T.UNAWARE)
        for topic in world.related(person, T.OWES) if able else ():
            if topic in table.content.topics and (told := _tell(table, person, topic)):
                return person, told
    return None


def shown_by(table: Table, thing: str) -> Iterator[Outcome]:
    """What a clue teaches. Its effects come only the first time."""
    for id in table.world.related(thing, T.SHOWS):
        told, known = table.content.topics[id].told, _knows(table, HERO, id)
        table.mark(HERO, link(T.KNOWS, id))
        yield Outcome((), told.say) if known else told


def fresh_topics(table: Table, person: str) -> list[str]:
    return [id for id in _topics_of(table, person) if not _knows(table, HERO, id)]


def _offer_leads(table: Table, person: str) -> bool:
    fresh = tuple(map(Named, fresh_topics(table, person)))
    if fresh:
        table.say("talk.leads", "hint", it=Named(person), topics=fresh)
    return bool(fresh)


def leads(table: Table) -> None:
    world = table.world
    people = [each for each in world.around(known=True) if not world.is_(each, T.UNAWARE)]
    offered = [_offer_leads(table, person) for person in people if person != HERO]
    learned = tuple(Named(id) for id in world.related(HERO, T.KNOWS) if id in table.content.topics)
    if learned:
        table.say("talk.learned", topics=learned)
    elif not any(offered):
        table.say("talk.nothing")


def convince(table: Table, person: str, attempt: Attempt | None, source: str) -> None:
    """A lie leaves a belief in its own words, and in whatever it named."""
    table.mark(person, T.FOOLED, (attempt and attempt.speech) or True, source)
    for thing in attempt.mentions if attempt else ():
        if thing != person:
            table.mark(person, link(T.BELIEVES, thing), True, source)
