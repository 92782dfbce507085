"""Questions about how the story stands: who is where, and why the hero is as they are."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.queries import descriptions
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.table import Table
from sixrealms.gm.talk import topics
from sixrealms.language import framing
from sixrealms.language.framing import Listener, Wanted
from sixrealms.language.gists import Bag
from sixrealms.language.moves import Query
from sixrealms.world import tags as T
from sixrealms.world.days import DAY
from sixrealms.world.effects import Effect
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

_LIKE = 0.8


def _is_named(finder: Finder, query: Query, trait: str) -> bool:
    content = finder.table.content
    if trait not in content.traits or not content.traits[trait].name:
        return False
    wordings = topics.wordings(content, content.trait_name(trait, HERO).key, finder.lang)
    name = Bag(wordings)
    return any(name.likeness(x.head) >= _LIKE for x in query.gist.keywords)


def _cause(table: Table, trait: str, source: str) -> Message | None:
    """What the story said as it gave the trait, where only one of its lines can have."""
    story = table.content.story
    outcomes = (
        [x.outcome for x in story.dilemmas[source].options] if source in story.dilemmas else []
    )
    for name, entries in story.tables.items():
        outcomes += (x.outcome for x in entries if source in (name, x.id))
    giving = [
        x for x in outcomes if any(isinstance(y, Effect) and y.word == trait for y in x.effects)
    ]
    return giving[0].say.first(table.scene, {}) if len(giving) == 1 else None


def of_a_state(finder: Finder, query: Query) -> bool:
    """`Why am I forsworn?` gets how that came about, and how long it lasts."""
    table, world = finder.table, finder.world
    if not query.gist.has("own") or query.sort not in ("why", "what", "which", "when", "whether"):
        return False
    if query.gist.has("dues"):
        return False  # what is owed is told as a sum
    gained = {x: y for x, y in world.traits(HERO).items() if y.source and y.known}
    name = next((x for x in gained if _is_named(finder, query, x)), None)
    if not name or not (marks := descriptions.traits(table, HERO, [name])):
        return False
    if framing.of(query.text, True, Listener()).wanted is Wanted.WHETHER:
        return False
    cause = _cause(table, name, gained[name].source)
    table.say(
        "standing.state.since" if cause else "standing.state", mark=marks[0], cause=cause or ""
    )
    if (until := gained[name].until) is not None:
        days = -(-(until - world.time) // DAY)
        table.say("standing.lasts" if days > 1 else "standing.lasts.briefly", days=days)
    return True


def of_one_left_behind(finder: Finder, query: Query) -> Message | None:
    """`Where is Naum?`, of any person or beast that the hero has been with."""
    world = finder.world
    if query.sort != "where" or Knower(finder).named(query.gist.keywords):
        return None
    creatures = (x for x in world.things if world.is_(x, T.CREATURE) and x != HERO)
    known = {x: _has_been_with(finder, x) for x in creatures}
    met = [
        x
        for x in known
        if known[x]
        or (
            world.things[x].holder and finder.is_seen(x) and world.is_(world.place_of(x), T.VISITED)
        )
    ]
    found = [x for word in query.gist.keywords for x in finder.find(word, met, loosely=True)]
    if not (who := max(found, key=known.__getitem__, default=None)):
        return None
    if world.is_(who, T.DEAD):
        return say("absent.dead", it=Named(who))
    if world.things[who].holder and world.is_(place := world.place_of(who), T.VISITED):
        return say("absent.seen", it=Named(who), place=Named(place))
    return say("standing.parted", it=Named(who))


def _has_been_with(finder: Finder, who: str) -> bool:
    world = finder.world
    marks = (T.COMPANION, T.GREETED, T.MET, T.RIDDEN, T.HITCHED)
    return bool(world.fact(f"talk/{who}")) or not world.tags(who).isdisjoint(marks)
