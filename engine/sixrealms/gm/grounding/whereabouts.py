"""What the hero knows of a thing that is out of sight: where it was, or what became of it."""

from collections.abc import Collection, Iterable

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, charts, routes
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.gm.time import sightings
from sixrealms.judge.attempt import Attempt
from sixrealms.language.moves import Phrase
from sixrealms.language.words import fold
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.events import Moved
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO


@dataclass(frozen=True)
class Whereabouts:
    thing: str
    told: Message
    place: str | None = None  # if the hero knows the way there
    is_past: bool = False  # dead, gone, or only ever spoken of


def note_losses(
    table: Table, memory: Memory, seen: Collection[str], since: int, attempt: Attempt | None = None
) -> None:
    """Of the things that were `seen`, those that have left the world, and how."""
    for event in table.events[since:]:
        gone = isinstance(event, Moved) and event.thing in seen and event.thing
        if not gone or table.world.things[gone].holder or gone in dict(memory.lost):
            continue
        own = attempt.intent if attempt and attempt.roles.get("target") == gone else ""
        eaten = own == "consume" and table.world.is_(gone, T.EDIBLE)
        memory.note_loss(gone, "eaten" if eaten else "given" if own in ("give", "trade") else "")


def of(finder: Finder, memory: Memory, phrase: Phrase) -> Whereabouts | None:
    """None for words that name nothing that the hero knows of."""
    if phrase.pronoun or not phrase.head:
        return None
    if here := _named(finder, phrase, finder.within_reach()):
        return _heard_of(finder, memory, phrase) if _is_a_memorial(finder, phrase, here) else None
    rules = (_lost, _seen_near, _seen_far, _heard_of)
    return next(filter(None, (rule(finder, memory, phrase) for rule in rules)), None)


def _is_a_memorial(finder: Finder, phrase: Phrase, thing: str) -> bool:
    """A grave may answer to the name of whoever lies in it."""
    world = finder.world
    own = fold(phrase.head) in finder.words.whole_names(world.things[thing])
    lifeless = world.tags(thing).isdisjoint((T.CREATURE, T.PLACE))
    return lifeless and not own and finder.is_a_known_name(phrase)


def _named(finder: Finder, phrase: Phrase, among: Iterable[str]) -> str | None:
    """By its own noun: `Mother's ring` doesn't name Mother."""
    bare = Phrase(phrase.head, phrase.text, phrase.modifiers)
    things = [x for x in among if x in finder.world.things]
    return next(iter(finder.find(bare, things, loosely=True)), None)


def _lost(finder: Finder, memory: Memory, phrase: Phrase) -> Whereabouts | None:
    world = finder.world
    gone = (x for x, _ in memory.lost if x in world.things and not world.things[x].holder)
    if not (thing := _named(finder, phrase, gone)):
        return None
    fate = dict(memory.lost)[thing] or ("left" if world.is_(thing, T.CREATURE) else "spent")
    key = "absent.dead" if world.is_(thing, T.DEAD) else f"absent.{fate}"
    return Whereabouts(thing, say(key, it=Named(thing)), is_past=True)


def _seen_near(finder: Finder, _: Memory, phrase: Phrase) -> Whereabouts | None:
    world = finder.world
    thing = finder.remembered(Phrase(phrase.head, phrase.text, phrase.modifiers))
    if not thing or world.is_(world.place_of(thing), T.PITCH_DARK):
        return None
    if thing in finder.table.content.timing.schedules or thing in sightings.trails(world):
        return Whereabouts(thing, say("absent.away", it=Named(thing)))
    return _placed(finder, thing, walkable=True)


def _seen_far(finder: Finder, _: Memory, phrase: Phrase) -> Whereabouts | None:
    """Someone in a place that has been visited, and that lies a journey away."""
    world = finder.world
    people = (*finder.acquaintances(), *finder.spoken_of())
    met = (x for x in people if x in world.things and world.is_(x, T.PERSON))
    left = (x for x in met if world.is_(world.place_of(x), T.VISITED) and finder.is_seen(x))
    thing = _named(finder, phrase, (x for x in left if world.place_of(x) != world.here))
    if not thing or thing in finder.table.content.timing.schedules:
        return None
    return _placed(finder, thing, walkable=False)


def _placed(finder: Finder, thing: str, walkable: bool) -> Whereabouts:
    world, it = finder.world, Named(thing)
    place = world.place_of(thing)
    if world.is_(thing, T.DEAD):
        return Whereabouts(thing, say("absent.dead", it=it), is_past=True)
    owner = next((x for x in world.holders(thing) if world.is_(x, T.CREATURE)), None)
    key = "absent.place" if thing == place else "absent.held" if owner else "absent.seen"
    told = say(key, it=it, place=Named(place), owner=Named(owner or HERO))
    return Whereabouts(thing, told, place if walkable and routes.leg(world, place) else None)


def _heard_of(finder: Finder, _: Memory, phrase: Phrase) -> Whereabouts | None:
    """Only by a proper name, or a part in the story: a guess at `the key` gives nothing away."""
    world = finder.world
    if person := finder.close_by(phrase):
        return Whereabouts(person, say("absent.away", it=Named(person)), world.place_of(person))
    cast = _named(finder, phrase, (x for x in world.roles.values() if finder.is_seen(x)))
    if cast and not (phrase.head.istitle() or world.is_(cast, T.ITEM)):
        cast = None
    if cast and world.is_(cast, T.DEAD):
        return Whereabouts(cast, say("absent.dead", it=Named(cast)), is_past=True)
    if cast and (charted := _at_a_charted_place(finder, phrase, cast)):
        return charted
    if cast and (world.is_(cast, T.GREETED) or world.fact(f"talk/{cast}")):
        gone = not world.things[cast].holder
        return Whereabouts(cast, say("absent.left" if gone else "absent.away", it=Named(cast)))
    if cast:
        return Whereabouts(cast, say("absent.heard", it=Named(cast)))
    if phrase.head.istitle() and (name := _named(finder, phrase, finder.spoken_of())):
        topics = finder.topics(phrase)
        told = say("absent.away", it=Named(name := next(iter(topics), name)))
        return Whereabouts(name, told, is_past=bool(topics))
    return None


def _at_a_charted_place(finder: Finder, phrase: Phrase, cast: str) -> Whereabouts | None:
    world, table = finder.world, finder.table
    if (place := finder.on_the_map(phrase)) and world.is_(place, T.CHARTED):
        where = charts.bearing(table, place)
        if atlas.realm_of(table, place) == atlas.realm_of(table, world.here) and place != cast:
            told = say("absent.charted", it=Named(cast), place=Named(place), where=where)
            return Whereabouts(cast, told)
    return None
