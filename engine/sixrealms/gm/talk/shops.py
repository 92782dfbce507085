"""Prices, shops, repairs and loot."""

import math
from collections.abc import Collection

from sixrealms.gm.table import Table
from sixrealms.gm.things import likeness, movement, piles
from sixrealms.judge.attempt import Attempt
from sixrealms.rules import modifiers
from sixrealms.world import tags as T
from sixrealms.world.events import Counted, Moved
from sixrealms.world.message import Message, Named, any_of, say
from sixrealms.world.things import HERO, Thing

# Shares of the price. No way of buying is cheaper than the best way of selling.
_RESALE, _BEST_RESALE, _LEAST, _REPAIR = 0.5, 0.6, 0.6, 0.25
_DEARTH = 4  # times the usual price
_MOST_LOTS = 100  # that a seller has of anything
_GLANCE = 6  # goods that are named, from the cheap to the dear, unless all are asked for
_DEAREST_FIND = 10  # times the coins beside it


def _coins(table: Table, worth: float) -> int:
    return math.ceil(round(worth / table.content.coin, 6))


def _discount(table: Table, seller: str) -> float:
    deal = Attempt("trade", "buy", {"target": seller})
    found = modifiers.bearing_on("discount", table.content, table.world, deal)
    return sum(each.amount for each in found) / 100


def _scarcity(table: Table, kind: str) -> int:
    """It bears on buying and selling alike, so a profit takes a journey."""
    famished = table.world.is_(table.world.here, T.FAMISHED)
    return _DEARTH if famished and T.EDIBLE in table.content.tags_of(kind) else 1


def asking(table: Table, seller: str, kind: str) -> int:
    price = (table.content.stated(Thing("", kind), "price") or 0) * _scarcity(table, kind)
    return _coins(table, price * max(1 - _discount(table, seller), _LEAST))


def usual(table: Table, kind: str) -> int:
    return _coins(table, table.content.stated(Thing("", kind), "price") or 0)


def _priced(table: Table, era: str | None) -> list[str]:
    """The kinds that are to be had in an era; in any, with none."""
    content = table.content
    kinds = (kind for kind, each in content.kinds.items() if each.price)
    return [x for x in kinds if not era or content.stated(Thing("", x), "era") in (None, era)]


def stock(table: Table, seller: str) -> list[str]:
    world, content = table.world, table.content
    sold = set(world.related(seller, T.SELLS))
    era = content.stated(world.things[seller], "era") or content.era
    current = _priced(table, None if world.is_(seller, T.TIMELESS) else era)
    return [x for x in current if not sold.isdisjoint(content.tags_of(x))]


def purse(table: Table) -> int:
    world = table.world
    return sum(world.things[x].count for x in world.at_hand() if world.is_(x, T.MONEY))


def _pay(table: Table, amount: int) -> None:
    world = table.world
    for heap in (each for each in world.at_hand() if world.is_(each, T.MONEY)):
        if part := min(amount, world.things[heap].count):
            table.use_up(heap, part)
            amount -= part


def _receive(table: Table, amount: int) -> None:
    world = table.world
    heap = next((each for each in world.at_hand() if world.is_(each, T.COINS)), None)
    held = world.things[heap].count if heap else 0
    table.emit(Counted(heap or movement.create(table, T.COINS, HERO), held + amount))


def _sellers(table: Table) -> list[str]:
    world = table.world
    open_ = (x for x in world.creatures() if world.tags(x).isdisjoint((T.UNAWARE, T.HOSTILE)))
    return [each for each in open_ if world.related(each, T.SELLS) and stock(table, each)]


def _own_goods(table: Table, person: str) -> tuple[Message, ...]:
    """What they carry, if their author has put a price on it."""
    held = (x for x in table.world.carried(person) if table.world.sees(x))
    priced = (x for x in held if (own := table.content.own(x)) and own.price)
    return tuple(say("shop.item", it=Named(x), price=price_of(table, x)) for x in priced)


def _list_stock(table: Table, seller: str, kinds: Collection[str], briefly: bool) -> None:
    """Cheapest first. A brief list samples the whole range of prices."""
    prices = sorted((asking(table, seller, kind), kind) for kind in kinds)
    goods = tuple(say("shop.item", it=any_of(kind), price=price) for price, kind in prices)
    some = goods[:: -(-len(goods) // _GLANCE)] if briefly and len(goods) > _GLANCE + 2 else goods
    key = "shop.wares" if some == goods else "shop.wares.some"
    table.say(key, "list", it=Named(seller), goods=some, more=len(goods) - len(some))


def wares(
    table: Table, seller: str | None = None, kinds: Collection[str] = (), briefly: bool = False
) -> None:
    """Just those `kinds`, if any of them is for sale."""
    sellers = [each for each in _sellers(table) if seller in (None, each)]
    stocks = {each: stock(table, each) for each in sellers}
    asked = {
        x: [k for k in stocks[x] if not table.content.tags_of(k).isdisjoint(kinds)] for x in stocks
    }
    for each, shown in ({x: found for x, found in asked.items() if found} or stocks).items():
        _list_stock(table, each, shown, briefly)
    for each in (x for x in table.world.creatures() if seller in (None, x)):
        if goods := _own_goods(table, each):
            table.say("shop.wares", "list", it=Named(each), goods=goods)
            sellers.append(each)
    table.say("shop.purse" if sellers else "shop.none", amount=purse(table))


def _afford(table: Table, price: int) -> bool:
    if price > purse(table):
        table.say("shop.dear", price=price, amount=purse(table))
        return False
    _pay(table, price)
    return True


def buy(table: Table, seller: str, attempt: Attempt | None) -> None:
    """From whoever here has it, unless a seller was named."""
    kinds, asked = attempt.kinds if attempt else (), attempt and seller in attempt.mentions
    stocks = {each: stock(table, each) for each in ([seller] if asked else _sellers(table))}
    wanted = [kind for kind in kinds if any(kind in goods for goods in stocks.values())]
    seller = next((each for each in stocks if wanted and wanted[0] in stocks[each]), seller)
    if not wanted:
        table.say("shop.lacks", it=Named(seller))
        return
    attempt = attempt or Attempt("", "")
    buy_so_many(table, seller, wanted[0], attempt.count, attempt.singly)


def _lot(table: Table, kind: str) -> int:
    """How many a price is for, such as twenty arrows."""
    measured = likeness.is_measured(table.content, Thing("", kind))
    return 1 if measured else table.content.patterns[kind].count


def cost(table: Table, seller: str, kind: str, count: int) -> int:
    """Of so many; or, for nought, of a lot. A part of a lot costs its share."""
    lot = _lot(table, kind)
    return math.ceil((count or lot) * asking(table, seller, kind) / lot)


def deliver(table: Table, kind: str, count: int) -> None:
    """So many; or, for nought, a lot."""
    lot = _lot(table, kind)
    for left in range(count or lot, 0, -lot):
        bought = movement.create(table, kind, HERO)
        if left < lot:
            table.emit(Counted(bought, left))
        piles.merge(table, bought)


def buy_so_many(table: Table, seller: str, kind: str, count: int, singly: bool) -> None:
    lot = _lot(table, kind)
    count *= 1 if singly else lot
    price = cost(table, seller, kind, count)
    if count > _MOST_LOTS * lot and price <= purse(table):
        table.say("shop.too-many", it=Named(seller))
    elif _afford(table, price):
        deliver(table, kind, count)
        goods = any_of(kind, count if count > 1 or lot > 1 else 0)
        table.say("shop.bought", it=goods, price=price, amount=purse(table))


def _worth(table: Table, thing: str) -> float:
    it, content = table.world.things[thing], table.content
    if table.world.is_(thing, T.WORTHLESS):
        return 0
    share = it.count / content.patterns[it.kind].count
    return float((content.stated(it, "price") or 0) * share * _scarcity(table, it.kind))


def price_of(table: Table, thing: str) -> int:
    """In coins, at the usual price."""
    return _coins(table, _worth(table, thing) / (4 if table.world.is_(thing, T.BROKEN) else 1))


def sell(table: Table, buyer: str, thing: str) -> None:
    share = min(_RESALE * (1 + _discount(table, buyer)), _BEST_RESALE)
    worth = _worth(table, thing) * share / (4 if table.world.is_(thing, T.BROKEN) else 1)
    it = table.world.things[thing]
    counted = likeness.is_counted(table.content, it) and it.count > 1
    goods = Named(thing, it.count if counted else 0)
    if not (price := int(worth / table.content.coin)):
        return table.say("shop.worthless", it=Named(buyer), thing=goods)
    table.emit(Moved(thing, None))
    _receive(table, price)
    return table.say("shop.sold", it=goods, price=price, amount=purse(table))


def refit(table: Table, smith: str, thing: str) -> None:
    price = max(
        _coins(table, _worth(table, thing) * _REPAIR * max(1 - _discount(table, smith), _LEAST)), 1
    )
    if _afford(table, price):
        for name in (T.BROKEN, T.CRACKED, T.WEAR):
            table.clear(thing, name)
        table.say("shop.mended", it=Named(smith), thing=Named(thing), price=price)


def loot(table: Table, foe: str) -> None:
    """All that it carries; and, the first time, the hoard of one that was fought."""
    world, things = table.world, table.world.carried(foe)
    coins = 0
    if not world.is_(foe, T.LOOTED) and not world.tags(foe).isdisjoint((T.FOUGHT, T.MONSTER)):
        table.mark(foe, T.LOOTED)
        worth, more = table.rules.hoard(table, foe)
        coins = 0 if world.is_(foe, T.ANIMAL) else _coins(table, worth)
        cheap = (x for x in _priced(table, table.content.era) if T.ITEM in table.content.tags_of(x))
        finds = [x for x in cheap if (table.content.kinds[x].price or 0) <= worth * _DEAREST_FIND]
        if more and coins and finds:
            things.append(movement.create(table, table.dice.pick("hoard", finds), foe))
    if coins:
        _receive(table, coins)
        table.say("loot.coins", amount=coins)
    for thing in things:
        movement.move(table, thing, world.here)
    if things or not coins:
        table.say("loot.things" if things else "loot.nothing", things=tuple(map(Named, things)))
