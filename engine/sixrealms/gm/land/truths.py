"""What happened at a site: chosen when it is dug, laid out as things, and found out by clues."""

from collections.abc import Sequence

from sixrealms.content.prose import Outcome
from sixrealms.content.story import Truth
from sixrealms.gm.table import Table
from sixrealms.gm.things import making
from sixrealms.rules import drawing
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.conditions import Scene
from sixrealms.world.effects import Effect
from sixrealms.world.events import Moved, Noted, Told
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import link

CLUES = 3
_WORTH = 3  # in successes of a challenge


def choose(table: Table, site: str, entrance: str | None) -> Truth | None:
    """Of those that suit the kind of site, one that is told only once; or else the least used."""
    own, truths = table.world.tags(entrance or site), table.content.story.truths
    suited = {x.entry.id: id for id, x in truths.items() if not own.isdisjoint(x.sites)}
    for once in (True, False):
        entries = (x for id in suited.values() if (x := truths[id].entry).once == once)
        if drawn := drawing.select(table, "truth", entries, Scene(table.world), {"it": site}):
            table.mark(site, T.TRUTH, suited[drawn[0].id])
            return of(table, site)
    return None


def of(table: Table, site: str | None) -> Truth | None:
    return table.content.story.truths.get(str(site and table.world.value(site, T.TRUTH)))


def lay_out(table: Table, truth: Truth, site: str, rooms: Sequence[str], heart: str) -> None:
    """A clue to each room. Whoever lives there is with the last, and the prize is in the heart."""
    for room, (_, kind) in zip(rooms, truth.clues, strict=True):
        table.mark(making.make(table, kind, room), T.CLUE)
    if truth.sign:
        making.make(table, truth.sign, site)
    dweller = making.make(table, truth.dweller, rooms[-1])
    for topic in truth.topics:
        table.mark(dweller, link(T.KNOWS, topic))
    table.mark(site, link(T.HARBOURS, dweller))
    table.mark(site, link(T.HIDES, making.make(table, truth.prize, heart)))


def around(table: Table) -> str | None:
    """The site that the hero is at or in, if it has a truth."""
    world = table.world
    site = next(iter(world.related(world.here, T.UNDER)), world.here)
    return site if of(table, site) else None


def enter(table: Table) -> None:
    """The roles `site`, `dweller` and `treasure` follow the hero from one site to the next."""
    world = table.world
    if (site := around(table)) and world.roles.get("site") != site:
        [dweller], [treasure] = world.related(site, T.HARBOURS), world.related(site, T.HIDES)
        cast = {"site": site, "dweller": dweller, "treasure": treasure}
        table.emit(Noted("roles", {**world.roles, **cast}))


def reading_of(table: Table, clue: str) -> Message | None:
    return table.content.prose(table.world.things[clue], "text").first(table.scene, {"it": clue})


def examine(table: Table, thing: str) -> None:
    """However it was come at, a clue is told before it is counted."""
    world, site = table.world, around(table)
    counts = site and world.is_(thing, T.CLUE)
    if world.is_(thing, T.PONDERED) or not (counts or world.is_(thing, T.TELLTALE)):
        return
    table.mark(thing, T.PONDERED)
    told = (x.message.key for x in table.events if isinstance(x, Told))
    if (text := reading_of(table, thing)) and text.key not in told:
        table.tell(text)
    if site and counts:
        table.say("truth.clue", "notice", found=table.add(site, T.CLUES, 1), total=CLUES)


def next_lead(table: Table) -> Message | None:
    """Toward a clue that is still to be examined, by no more than the hero has seen."""
    world, site = table.world, around(table)
    if not site or world.is_(site, T.SOLVED):
        return None
    left = (x for x in world.things if world.is_(x, T.CLUE) and not world.is_(x, T.PONDERED))
    rooms = {
        x: world.place_of(x) for x in left if site in world.related(world.place_of(x), T.UNDER)
    }
    for clue, room in rooms.items():
        if world.is_(room, T.VISITED):
            key = "truth.lead" if room == world.here else "truth.lead.back"
            return say(key, it=Named(clue), place=Named(room))
    return (
        say("truth.lead.on")
        if world.is_(world.here, T.CHAMBER) or world.is_(site, T.HAUNT)
        else None
    )


def rumour(table: Table, site: str) -> Outcome | None:
    truth = of(table, site)
    return truth.entry.outcome.bound({"site": site}) if truth else None


def due(table: Table) -> Outcome | None:
    """The answer, once the clues are in; and the choice, once the heart has been seen too."""
    world, site = table.world, around(table)
    if not site or not (truth := of(table, site)) or world.is_(site, T.WEIGHED):
        return None
    [dweller] = world.related(site, T.HARBOURS)
    if not world.is_(site, T.SOLVED):
        owns_up = not world.tags(dweller).isdisjoint((T.WILLING, T.FOUND_OUT)) and world.sees(
            dweller
        )
        if world.number(site, T.CLUES) + owns_up < CLUES:
            return None
        table.mark(site, T.SOLVED)
        table.say("truth.solved", "notice", site=Named(_called(table, site)))
        table.rules.reward(table, "challenge", _WORTH)
        if name := world.roles.get(truth.alias):
            table.mark(dweller, link(T.KNOWN_AS, name))
        return truth.answer
    if _is_time_to_choose(table, site, dweller):
        table.mark(site, T.WEIGHED)
        table.emit(Moved(dweller, world.here))
        return Outcome((Effect("start", word=truth.choice),))
    return None


def _is_time_to_choose(table: Table, site: str, dweller: str) -> bool:
    world = table.world
    seen = all(world.is_(heart, T.VISITED) for heart in world.related(site, T.HEART))
    able = world.tags(dweller).isdisjoint((T.DOWNED, T.HOSTILE)) and world.things[dweller].holder
    lurking = [x for x in world.having(frozenset([T.MONSTER])) if not world.is_(x, T.YIELDING)]
    busy = foes(world) or lurking or world.is_(world.here, T.CONTESTED)
    return bool(seen and able and world.is_(world.here, T.CHAMBER) and not busy)


def _called(table: Table, site: str) -> str:
    """One that is entered from a village goes by its first room."""
    return site if table.world.is_(site, T.HAUNT) else table.world.exits(site).get("in", site)


def standing(table: Table) -> None:
    """For `goals`."""
    world, site = table.world, around(table)
    if not site or world.is_(site, T.SOLVED) or not world.is_(world.here, T.CHAMBER):
        return
    found = world.number(site, T.CLUES)
    table.say("truth.open", "notice", site=Named(_called(table, site)), found=found, total=CLUES)


def leads(table: Table) -> None:
    world, site = table.world, around(table)
    for clue in world.having(frozenset([T.CLUE]), known=True):
        if site and not world.is_(clue, T.PONDERED) and not world.is_(site, T.SOLVED):
            table.say("truth.lead", "hint", it=Named(clue))
