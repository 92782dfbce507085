"""Money between people. One whose author gave them none has a few coins, and a shop has plenty."""

from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance
from sixrealms.gm.things import movement, piles
from sixrealms.world import tags as T
from sixrealms.world.events import Counted
from sixrealms.world.message import Named, any_of
from sixrealms.world.things import HERO

_POCKET, _TILL = 6, 200  # coins


def named(coins: int) -> Named:
    return any_of(T.COINS, coins)


def _heaps(table: Table, who: str) -> list[str]:
    world = table.world
    held = (x for x in world.around() if world.is_(x, T.MONEY))
    return [x for x in held if who in world.holders(x)]


def _unseen(table: Table, who: str) -> int:
    world = table.world
    stated = any(
        holder == who and T.MONEY in table.content.tags_of(x.kind)
        for x, holder, _ in table.content.opening.values()
    )
    if who == HERO or stated or not world.is_(who, T.PERSON):
        return 0
    return (_TILL if world.related(who, T.SELLS) else _POCKET) - acquaintance.of(world, who).spent


def of(table: Table, who: str) -> int:
    return sum(table.world.things[x].count for x in _heaps(table, who)) + _unseen(table, who)


def pay(table: Table, payer: str, payee: str, coins: int) -> None:
    for heap in _heaps(table, payer):
        if part := min(coins, table.world.things[heap].count):
            piles.hand(table, heap, payee, part)
            coins -= part
    if coins > 0:
        with acquaintance.changing(table, payer) as known:
            known.spent += coins
        heap = movement.create(table, T.COINS, payee)
        table.emit(Counted(heap, coins))
        piles.merge(table, heap)
