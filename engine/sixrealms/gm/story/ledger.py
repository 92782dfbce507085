"""What a turn did to the purse: a trader's takings, and a companion's share of what is found."""

from sixrealms.gm.story import vows
from sixrealms.gm.table import Table
from sixrealms.gm.talk import listeners, purses, shops
from sixrealms.gm.time import clock
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

_SHARES = "shares"  # a fact: each partner, and into how many parts the finds are cut for them
_SHARED_UP_TO = "shared-up-to"  # coins that are dropped and picked up again are no find


@dataclass(frozen=True)
class Balance:
    place: str
    coins: int
    goods: dict[str, int]


def _is_trading(table: Table) -> bool:
    return table.world.is_(HERO, T.TRADING) and bool(vows.sworn(table))


def balance(table: Table) -> Balance | None:
    """None unless someone is counting."""
    world = table.world
    if not _is_trading(table) and not world.fact(_SHARES):
        return None
    goods = {x: world.things[x].count for x in world.at_hand() if not world.is_(x, T.MONEY)}
    return Balance(world.here, shops.purse(table), goods)


def post(table: Table, before: Balance | None) -> None:
    """A sale is told by what changed hands, so it counts however it was struck."""
    if not before or table.world.result or not (now := balance(table)):
        return
    world, gain = table.world, now.coins - before.coins
    parted = any(now.goods.get(x, 0) < count for x, count in before.goods.items())
    buyers = (x for x in listeners.present(world) if not world.is_(x, T.COMPANION))
    sold = gain > 0 and parted and now.place == before.place and any(buyers)
    if sold and _is_trading(table):
        table.add(world.here, T.TAKINGS, gain)
        table.say("ledger.sale", "notice", total=table.add(HERO, T.TAKINGS, gain))
        clock.settle(table)
    if gain and world.fact(_SHARES):
        _share_out(table, found=not sold and not world.is_(world.here, T.SETTLED))


def _share_out(table: Table, found: bool) -> None:
    world, counted = table.world, table.world.fact(_SHARED_UP_TO, 0)
    find = shops.purse(table) - counted if found else 0
    for partner, parts in world.fact(_SHARES):
        due = min(find // parts, shops.purse(table))
        if due > 0 and world.is_(partner, T.COMPANION) and partner in listeners.present(world):
            purses.pay(table, HERO, partner, due)
            table.say("ledger.share", it=Named(partner), coins=purses.named(due))
    table.emit(Noted(_SHARED_UP_TO, max(shops.purse(table), counted * found)))


def take_on(table: Table, partner: str, parts: int) -> None:
    """A hireling comes for one part in so many, in place of a fee."""
    others = [x for x in table.world.fact(_SHARES, []) if x[0] != partner]
    table.emit(Noted(_SHARES, [*others, [partner, parts]]))
    table.emit(Noted(_SHARED_UP_TO, shops.purse(table)))
    table.mark(partner, T.COMPANION)
    table.say("ledger.partner", it=Named(partner), share=say(f"ledger.part.{parts}"))
