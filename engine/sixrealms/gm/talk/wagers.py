"""Wagers: on a throw of the dice, or on what the hero tries next."""

from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, purses
from sixrealms.world.message import Named
from sixrealms.world.things import HERO

_FACES = range(1, 7)


def lay(table: Table, person: str, stake: int, on_a_feat: bool) -> None:
    it = Named(person)
    if stake > (purse := purses.of(table, HERO)):
        return table.say("shop.dear", price=stake, amount=purse)
    if not (covered := min(stake, purses.of(table, person))):
        return table.say("wager.broke", it=it)
    table.say(
        "wager.taken" if covered == stake else "wager.less", it=it, stake=purses.named(covered)
    )
    if on_a_feat:
        with acquaintance.changing(table, person) as known:
            known.stake = covered
        return None
    ours, theirs = (table.dice.pick("wager", _FACES) for _ in range(2))
    table.say("wager.thrown", it=it, ours=ours, theirs=theirs)
    return table.say("wager.tie") if ours == theirs else _pay(table, person, covered, ours > theirs)


def decide(table: Table, person: str, won: bool | None) -> None:
    """`won` is None for a feat that needed no roll: nobody pays on that."""
    with acquaintance.changing(table, person) as known:
        stake, known.stake = known.stake, 0
    if won is None:
        return table.say("wager.void", it=Named(person))
    return _pay(table, person, stake, won)


def _pay(table: Table, person: str, stake: int, won: bool) -> None:
    payer, payee = (person, HERO) if won else (HERO, person)
    purses.pay(table, payer, payee, stake := min(stake, purses.of(table, payer)))
    table.say("wager.won" if won else "wager.lost", it=Named(person), stake=purses.named(stake))
