"""Journeys: a roll a day, hex by hex, until something matters."""

import heapq
from dataclasses import asdict

from sixrealms.gm.deeds.effects import draw
from sixrealms.gm.land import atlas, days, hexes, sky, ways
from sixrealms.gm.land.hexes import Hex
from sixrealms.gm.story import dilemmas
from sixrealms.gm.table import Table
from sixrealms.gm.things import movement
from sixrealms.gm.time import clock
from sixrealms.judge.attempt import Attempt
from sixrealms.rules import modifiers
from sixrealms.rules.checks import signed
from sixrealms.rules.combat.sides import company, foes
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.days import DAY, DUSK
from sixrealms.world.events import Marked, Noted
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO, link

LEAGUES = 6  # across a hex
_MOST_DAYS = 30
_UNKNOWN = 4  # what unseen land is taken to cost


@dataclass
class March:
    """One day's going."""

    leagues: int
    left: int
    event: str | None  # the way that the die points, until its event has happened


def _going(table: Table, place: str) -> list[modifiers.Bearing]:
    leg = Attempt("go", "walk", {"target": place})
    return list(modifiers.bearing_on("march", table.content, table.world, leg))


def _next_way(table: Table, goal: Hex) -> str:
    """The easiest way over what is charted."""
    world = table.world
    realm, start = atlas.realm_of(table, world.here), atlas.where(world, world.here)
    if hexes.apart(start, goal) == 1:
        return hexes.toward(start, goal)
    waiting, reached = [(0, 0, start, "")], set[Hex]()
    while (step := heapq.heappop(waiting))[2] != goal:
        _, spent, at, first = step
        for way in hexes.WAYS if at not in reached else ():
            to = hexes.step(at, way)
            id = atlas.made(world, realm, to)
            known = id and world.is_(id, T.CHARTED)
            cost = spent + (
                5 - sum(x.amount for x in _going(table, id)) if id and known else _UNKNOWN
            )
            heapq.heappush(waiting, (cost + 3 * hexes.apart(to, goal), cost, to, first or way))
        reached.add(at)
    return step[3]


def _by_pace(table: Table) -> tuple[list[str], str | None]:
    """Those who go on their own legs, the slowest first; and who rides behind the hero."""
    world = table.world
    going = [x for x in (HERO, *company(world)) if not world.is_(x, T.WAITING)]
    going.sort(key=lambda x: table.rules.pace(world, x))
    if not world.is_(HERO, T.MOUNTED) or going == [HERO]:
        return going, None
    behind = next((x for x in going if x != HERO and not world.is_(x, T.HORSE)), None)
    return [x for x in going if x not in (HERO, behind)] or going, behind


def _say_how(table: Table) -> None:
    """Whether the hero rides, and what that is worth."""
    world, (going, behind) = table.world, _by_pace(table)
    if not (horse := next((x for x in going if world.is_(x, T.HORSE)), None)):
        return
    if not world.is_(HERO, T.MOUNTED):
        table.say("travel.leading", "aside", it=Named(horse))
    elif table.rules.pace(world, going[0]) < table.rules.pace(world, horse):
        table.say("travel.held-back", it=Named(horse), other=Named(going[0]))
    else:
        key = "travel.pillion" if behind else "travel.riding"
        table.say(key, it=Named(horse), other=Named(behind or HERO))


def _set_out(table: Table, way: str, to: str) -> March:
    world = table.world
    speed, around = table.rules.pace(world, _by_pace(table)[0][0]), list(hexes.WAYS)
    shown = table.dice.total("travel", 1, 6)
    luck = {0: 1, 3: -1}.get((shown - 1 - around.index(way)) % 6, 0)
    ground = _going(table, to)
    leagues = max(speed + sum(each.amount for each in ground) + luck, 1)
    table.applies("travel")
    table.say(
        "travel.day",
        "dice",
        speed=speed,
        ground=tuple(say("travel.ground", name=x.name, amount=signed(x.amount)) for x in ground),
        shown=shown,
        die=say(f"travel.die.{luck}", direction=say(f"direction.{around[shown - 1]}")),
        leagues=leagues,
    )
    left = -(-leagues * (DUSK - world.time % DAY) // DUSK)  # of a day begun late
    return March(leagues, left, None if luck else around[shown - 1])


def _meet(table: Table, march: March) -> bool:
    """The day's event, from the land that the die points to. Returns whether it halts the party."""
    way, march.event = march.event, None
    table.emit(Noted("march", asdict(march)))
    entry = way and draw(table, "event", {"via": table.world.exits()[way]})
    clock.settle(table)
    return bool(entry and entry.stops)


def _halted(table: Table) -> bool:
    """A challenge or a dilemma can be walked away from, but one that has just begun can't."""
    begun = any(isinstance(x, Marked) and x.name == T.ACTIVE for x in table.events)
    posed = any(isinstance(x, Noted) and x.fact == "dilemmas" for x in table.events)
    begun = begun or (posed and bool(dilemmas.current(table)))
    return bool(table.world.result or foes(table.world) or begun)


def journey(table: Table, goal: str) -> None:
    world = table.world
    if not world.value(world.here, T.HEX):
        table.say("travel.out")
        above = atlas.overland(world, world.here)
        movement.move(table, HERO, above, passing=goal != above)
    if world.here != goal:
        _say_how(table)
    last, stopped = sky.day(world) + _MOST_DAYS, False
    # A journey that was broken here isn't broken here again.
    if broken := world.fact("halted-at"):
        table.emit(Noted("halted-at", None))
    while world.here != goal and not stopped and not _halted(table) and sky.day(world) < last:
        stopped = _leg(table, goal, quiet=world.here == broken)
    if atlas.overland(world, world.here) == goal:  # a rule may have led the hero indoors
        table.emit(Noted("bound-for", None))
    elif not world.result:
        table.emit(Noted("halted-at", world.here))
        table.say("travel.halted", "aside", it=Named(goal), place=Named(world.here))


def _leg(table: Table, goal: str, quiet: bool) -> bool:
    """To the next hex or to nightfall. Returns whether the journey stops there."""
    world = table.world
    kept = world.fact("march")
    if sky.is_night(world) or (kept and not kept["left"]):
        met = bool(kept) and not quiet and _meet(table, March(**kept))
        return met or not days.camp(table, quiet)
    way = _next_way(table, atlas.where(world, goal))
    to = world.exits()[way]
    march = March(**kept) if kept else _set_out(table, way, to)
    if goal in ways.sought(table):  # a day spent on the story leaves no threat ignored
        table.emit(Noted("pressed-on", sky.day(world)))
    done = world.number(HERO, link(T.LEAGUES, to))
    covered = min(march.left, LEAGUES - done)
    march.left -= covered
    table.emit(Noted("march", asdict(march)))
    days.skip(table, min(covered * DUSK // march.leagues, DUSK - world.time % DAY - 1))
    for other in world.related(HERO, T.LEAGUES):
        table.clear(HERO, link(T.LEAGUES, other))
    if done + covered < LEAGUES:
        table.mark(HERO, link(T.LEAGUES, to), done + covered)
        return False
    # The day's event belongs to the open road, so it comes before a settlement is reached.
    due = world.is_(to, T.SETTLED) and march.event and not quiet
    if due and (_meet(table, march) or _halted(table)):
        table.mark(HERO, link(T.LEAGUES, to), LEAGUES)
        return True
    return _enter_the_hex(table, march, to, goal)


def _enter_the_hex(table: Table, march: March, to: str, goal: str) -> bool:
    """Returns whether the journey stops there."""
    world = table.world
    new = not world.is_(to, T.VISITED)
    stops = to == goal or (new and not world.is_(to, T.WILD))
    movement.move(table, HERO, to, passing=not stops)
    clock.settle(table)
    if not stops and not _halted(table) and _meet(table, march):
        return True
    return stops
