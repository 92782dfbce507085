"""What people do for the hero that is no single deed: joining, leading, fetching, lending."""

from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, costs, dues, purses
from sixrealms.gm.things import movement, piles
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

_SOURCE = "favour"
_DISTRACTION = 8  # ticks
_A_WAY = 2  # ticks, there and back


def join(table: Table, person: str, captive: bool = False) -> None:
    table.mark(person, T.COMPANION, source=_SOURCE)
    table.clear(person, T.WAITING)
    if captive or not table.world.is_(person, T.HIREABLE):
        table.mark(person, T.HANGING_BACK, source=_SOURCE)
    table.say("service.captive" if captive else "service.joins", it=Named(person))


def take_arms(table: Table, person: str) -> None:
    join(table, person)
    table.clear(person, T.HANGING_BACK)


def fall_in(table: Table, person: str) -> None:
    table.clear(person, T.WAITING)
    table.say("service.falls-in", it=Named(person))


def dismiss(table: Table, person: str) -> None:
    if costs.is_tied_here(table, person):
        return table.say("service.stays-on", it=Named(person))
    for trait in (T.COMPANION, T.WAITING, T.HANGING_BACK, T.SHIELDING):
        table.clear(person, trait)
    table.say("service.dismissed", it=Named(person))
    return dues.hasten(table, person)


def stay(table: Table, person: str) -> None:
    table.mark(person, T.WAITING, source=_SOURCE)
    table.say("service.stays", it=Named(person))


def keep_watch(table: Table, person: str, thing: str) -> None:
    table.mark(person, T.WAITING, source=_SOURCE)
    table.say("service.watches", it=Named(person), thing=Named(thing))


def way_out(table: Table) -> tuple[str, str] | None:
    """A direction that anyone could leave by, and the place that it leads to."""
    world = table.world
    for direction, way in world.exits().items():
        end = world.beyond(way)
        if end and world.tags(way).isdisjoint((T.LOCKED, T.CONCEALED, T.CLIMBABLE, T.SWIMMABLE)):
            return direction, end
    return None


def walk_off(table: Table, person: str, key: str = "service.leaves") -> None:
    if way := way_out(table):
        table.say(key, it=Named(person), direction=say(f"direction.{way[0]}"))
        movement.move(table, person, way[1])


def go_ahead(table: Table, person: str, place: str) -> None:
    table.say("service.leads", it=Named(person))
    if not table.world.is_(person, T.COMPANION):
        movement.move(table, person, place)


def distract(table: Table, person: str, other: str) -> None:
    table.mark(other, T.DISTRACTED, source=_SOURCE, ticks=_DISTRACTION)
    table.say("service.distracts", it=Named(person), other=Named(other))


def stand_aside(table: Table, person: str) -> None:
    if not table.world.is_(person, T.WILLING):
        table.mark(person, T.GRATEFUL, source=_SOURCE)
    kept = tuple(map(Named, costs.charges(table.world, person)))
    table.say("service.aside" if kept else "service.peace", it=Named(person), things=kept)


def vouch(table: Table, person: str, keeper: str, way: str) -> None:
    table.mark(keeper, T.FRIENDLY, source=_SOURCE)
    table.say("service.vouches", it=Named(person), other=Named(keeper), thing=Named(way))


def give_way(table: Table, person: str) -> None:
    table.mark(person, T.GRATEFUL, source=_SOURCE)
    kept = tuple(map(Named, costs.charges(table.world, person)))
    table.say("service.aside" if kept else "service.satisfied", it=Named(person), things=kept)


def hand_over(table: Table, person: str, thing: str, count: int, loan: bool) -> None:
    if table.world.is_(thing, T.MONEY):
        return pay_out(table, person, count or table.world.things[thing].count, loan)
    named = Named(thing, count) if count > 1 else Named(thing)
    table.say("service.lends" if loan else "service.hands", it=Named(person), thing=named)
    with acquaintance.changing(table, person) as known:
        returned = thing in known.given
        known.given = [x for x in known.given if x != thing]
    now = piles.hand(table, thing, HERO, count or None)
    if loan and not returned:
        dues.add(table, dues.Due(person, thing=now))
    return None


def lend_from_stock(table: Table, person: str, kind: str) -> None:
    hand_over(table, person, movement.create(table, kind, person), 0, loan=True)
    with acquaintance.changing(table, person) as known:
        known.offer = {}


def hand_animal(table: Table, person: str, beast: str, loan: bool) -> None:
    for trait in (T.COMPANION, T.HANGING_BACK):
        table.mark(beast, trait, source=_SOURCE)
    table.clear(beast, T.WAITING)
    with acquaintance.changing(table, person) as known:
        known.given = [x for x in known.given if x != beast]
    table.say("service.animal", it=Named(person), thing=Named(beast))
    if loan:
        dues.add(table, dues.Due(person, thing=beast, borrowed=True))


def take_animal(table: Table, person: str, beast: str) -> None:
    if table.world.is_(beast, T.RIDDEN):
        table.clear(HERO, T.MOUNTED)
    for trait in (T.COMPANION, T.HANGING_BACK, T.WAITING, T.RIDDEN):
        table.clear(beast, trait)
    table.say("service.stables", it=Named(person), thing=Named(beast))
    if not dues.returned(table, person, beast):
        with acquaintance.changing(table, person) as known:
            known.given.append(beast)


def hold(table: Table, person: str, thing: str) -> None:
    table.say("service.holds", it=Named(person), thing=Named(thing))
    held = piles.hand(table, thing, person)
    with acquaintance.changing(table, person) as known:
        known.given.append(held)


def pay_out(table: Table, person: str, coins: int, loan: bool) -> None:
    purses.pay(table, person, HERO, coins)
    table.say(
        "service.lends" if loan else "service.hands", it=Named(person), thing=purses.named(coins)
    )
    if loan:
        dues.add(table, dues.Due(person, coins=coins))


def fetch(table: Table, person: str, thing: str, ways: int) -> None:
    table.say("service.fetches", it=Named(person), thing=Named(thing))
    piles.hand(table, thing, HERO)
    table.owed_ticks += _A_WAY * ways
