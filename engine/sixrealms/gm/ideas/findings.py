"""What the hero learns when a look or a test succeeds."""

from collections.abc import Iterator

from sixrealms.gm.grounding import implied
from sixrealms.gm.ideas import facts
from sixrealms.gm.queries import descriptions
from sixrealms.gm.table import Table
from sixrealms.judge.attempt import Attempt
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import language_of
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO, link

_MOST = 3  # things learnt at one look


def _held_back(table: Table, who: str) -> Iterator[Message]:
    world, topics = table.world, table.content.topics
    known = (x for x in topics if who in topics[x].knowers or world.is_(who, link(T.KNOWS, x)))
    for topic in [x for x in known if not world.is_(HERO, link(T.KNOWS, x))][:1]:
        key = "insight.guarded" if topics[topic].guarded else "insight.topic"
        yield say(key, it=Named(who), topic=Named(topic))


def _tests_it(attempt: Attempt | None) -> bool:
    """Whether the player wanted to know how sound a thing is. A purpose outweighs a verb."""
    if not attempt:
        return False
    idea = attempt.idea
    words = (idea.hopes or (*idea.verb.split(), *idea.words)) if idea else attempt.clause
    return any(not lemmas(x).isdisjoint(lexicon(language_of(x)).things["soundness"]) for x in words)


def insight(table: Table, thing: str, attempt: Attempt | None) -> None:
    """Of someone or something with no secret left to find: there is always more to see."""
    world, texts = table.world, table.content.texts
    alive = thing in world.creatures()
    found = [*_held_back(table, thing), *descriptions.motives(table, thing, world.traits(thing))]
    found = [] if world.is_(thing, T.UNAWARE) else found
    scene, binding = Scene(world), {"it": thing}
    general = texts["idea-insight" if alive else "idea-appraisal"].first(scene, binding)
    if not general and _tests_it(attempt):
        general = texts["idea-soundness"].first(scene, binding)
    told = [*found[: _MOST - 1], *filter(None, [general])]
    for message in told or [say("insight.nothing")]:
        table.tell(message)


def beyond(table: Table, way: str) -> None:
    """Who is on the other side. A place that lies open isn't entered, and stays unvisited."""
    world = table.world
    if not (place := world.beyond(way)):
        return
    there = [x for x in world.contents(place) if not world.is_(x, T.CONCEALED) and x != way]
    alive = [x for x in there if world.is_(x, T.CREATURE) and not world.is_(x, T.DEAD)]
    people = tuple(Named(x) for x in alive if not world.is_(x, T.MONSTER))
    if people:
        table.say("beyond.someone", things=people)
    if len(alive) > len(people):
        table.say("beyond.something")
    if not alive:
        table.say("beyond.nobody")


def lookout(table: Table) -> None:
    """From a height, or by a trail: which way there is someone to be found."""
    world = table.world
    for direction, way in world.exits().items():
        place = None if world.is_(way, T.CONCEALED) else world.beyond(way)
        there = (x for x in world.contents(place)) if place else ()
        if any(world.is_(x, T.CREATURE) and not world.is_(x, T.DEAD) for x in there):
            return table.say("beyond.signs", direction=say(f"direction.{direction}"))
    return table.say("beyond.no-signs")


def behind_a_detail(table: Table, thing: str) -> None:
    """Tracks lead somewhere."""
    if table.world.value(thing, T.IMPLIED) == "tracks":
        lookout(table)


def recalled(table: Table, attempt: Attempt | None) -> facts.Fact | None:
    """The fact that an attempt speaks of."""
    trait, _, thing = (attempt.manners.get("recalling", "") if attempt else "").partition(" ")
    return next((x for x in facts.here(table.world) if (x.trait, x.thing) == (trait, thing)), None)


def glimpse(table: Table, owner: str, attempt: Attempt | None) -> None:
    """A part of someone, or what an idea has left."""
    if (fact := recalled(table, attempt)) and owner in (HERO, fact.thing):
        for message in facts.told(table, [fact]):
            table.tell(message)
    elif attempt and attempt.manners.get("detail") == implied.FLOOR:
        table.say("implied.floor")
        lookout(table)
    elif attempt and (sort := attempt.manners.get("detail")):
        alike = sort in ("clothes", "pockets") or table.world.is_(owner, T.PERSON) or owner == HERO
        table.say(f"implied.{sort if alike else 'beast'}", it=Named(owner))
        if sort == "pockets" and owner == HERO:
            descriptions.inventory(table)
        elif sort == "pockets":
            descriptions.thing(table, owner)
