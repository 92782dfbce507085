"""Nobody leaves the hero's company unremarked, and the hero knows where each was left."""

from collections.abc import Iterable, Sequence

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, charts, rooms
from sixrealms.gm.story import notebook
from sixrealms.gm.table import Table
from sixrealms.gm.talk import dues, services
from sixrealms.gm.things import movement
from sixrealms.language.moves import Phrase
from sixrealms.world import tags as T
from sixrealms.world.events import Told
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO
from sixrealms.world.world import World


def everyone(world: World) -> list[str]:
    """All who count as the hero's company, wherever they are."""
    return [x for x, it in world.things.items() if it.holder and world.is_(x, T.COMPANION)]


def warning(table: Table) -> Message | None:
    """The question to ask before a journey, if someone hereabouts has been left waiting."""
    world = table.world
    places = (world.here, atlas.overland(world, world.here), *rooms.familiar(table))
    near = (x for place in places if place for x in world.contents(place))
    # A story's own people have its rules to fetch them.
    ours = (x for x in near if world.generated(x) and not world.is_(x, T.DEAD))
    friend = next((x for x in ours if {T.PERSON, T.COMPANION, T.WAITING} <= world.tags(x)), None)
    return say("party.sure", it=Named(friend)) if friend else None


def account_for(table: Table, before: Sequence[str]) -> None:
    """`before` were with the hero as the line began."""
    world = table.world
    gone = [x for x in before if not world.is_(x, T.COMPANION) or x not in world.creatures()]
    if not gone or world.result or not table.content.story.atlas:
        return
    told = (x.message for x in table.events if isinstance(x, Told))
    named = {x for message in told for x in _named_in(table, message)}
    for friend in (x for x in gone if not world.is_(x, T.DEAD)):
        if world.is_(friend, T.COMPANION) and world.things[friend].holder:
            _say_where_left(table, friend, friend in named)
        elif friend not in named:
            table.say("party.parted", it=Named(friend))


def _say_where_left(table: Table, friend: str, is_named: bool) -> None:
    said = any(isinstance(x, Told) and x.message.key == "left-behind" for x in table.events)
    if not (said and is_named):
        place = Named(table.world.place_of(friend))
        table.say("party.left", "aside", it=Named(friend), place=place)


def _named_in(table: Table, message: Message) -> Iterable[str]:
    if message.key in table.content.templates:  # a story's line is handed every role
        return notebook.things_of(table, message).values()
    return (x.thing for x in message.args.values() if isinstance(x, Named))


def placed(finder: Finder, words: Iterable[str]) -> Message | None:
    """Where the mount or the companion is that these words name."""
    table, world = finder.table, finder.world
    ours = everyone(world)
    named = (x for word in words for x in finder.find(Phrase(word, word), ours, loosely=True))
    if not (friend := next(named, None)) or table.in_sight(friend):
        return None
    place = world.place_of(friend)
    there, here = atlas.overland(world, place), atlas.overland(world, world.here)
    if not there or not here or there == here:
        return say("party.waits", it=Named(friend), place=Named(place))
    if (realm := atlas.realm_of(table, there)) != atlas.realm_of(table, here):
        name = table.content.trait_name(realm, there)
        return say("party.waits.abroad", it=Named(friend), place=Named(there), realm=name)
    where = charts.bearing(table, there)
    return say("party.waits.far", it=Named(friend), place=Named(there), where=where)


def send_back(table: Table, horse: str) -> None:
    """To whoever lent it, which settles the loan. A horse of the hero's own is only let go."""
    world = table.world
    lender = next((x["who"] for x in world.fact("dues", []) if x["thing"] == horse), None)
    if lender and table.in_sight(lender):
        return services.take_animal(table, lender, horse)
    if world.is_(horse, T.RIDDEN):
        table.clear(HERO, T.MOUNTED)
    for trait in (T.COMPANION, T.HANGING_BACK, T.WAITING, T.RIDDEN):
        table.clear(horse, trait)
    table.say("mount.sent", it=Named(horse))
    movement.move(table, horse, world.place_of(lender) if lender else None)
    if lender:
        seen = len(table.events)
        dues.returned(table, lender, horse)
        # The lender isn't here to say thank you.
        table.events[seen:] = [x for x in table.events[seen:] if not isinstance(x, Told)]
        table.say("mount.returned", it=Named(lender))
    return None
