"""Promises and debts, both ways. They show in `goals`, and come due."""

from dataclasses import asdict

from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, listeners, purses
from sixrealms.gm.things import piles
from sixrealms.language.words import language_of
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.days import DAY
from sixrealms.world.events import Noted
from sixrealms.world.message import Argument, Message, Named, say
from sixrealms.world.things import HERO

_A_WHILE = 60  # ticks: the term, in a story that has no days
_SOURCE = "word"
_MOST = 20  # kept at once


@dataclass(frozen=True)
class Due:
    who: str
    coins: int = 0
    thing: str = ""  # to be handed over, or brought if it is alive
    words: str = ""  # the hero's own, of a promise that is neither
    theirs: bool = False  # it is owed to the hero
    term: int = 0  # the tick at which it is called in
    warned: bool = False
    borrowed: bool = False  # an animal, which is not given back by merely standing there

    @property
    def what(self) -> Argument:
        return purses.named(self.coins) if self.coins else Named(self.thing)


def _all(table: Table) -> list[Due]:
    return [Due(**each) for each in table.world.fact("dues", [])]


def _keep(table: Table, dues: list[Due]) -> None:
    if dues != _all(table):
        table.emit(Noted("dues", [asdict(each) for each in dues[-_MOST:]] or None))


def _term(table: Table) -> int:
    return table.world.time + (DAY if table.content.story.atlas else _A_WHILE)


def add(table: Table, due: Due, quietly: bool = False) -> None:
    _keep(table, [*_all(table), due := replace(due, term=_term(table))])
    if not quietly:
        table.tell(say("due.noted", due=_line(due)), "notice")


def as_asked(deed: str) -> Message:
    """A deed in the player's words, to follow `agrees`."""
    return say(f"favour.deed.{language_of(deed)}", words=deed)


def _line(due: Due) -> Message:
    if due.theirs and due.words:
        return say("due.undertaken", it=Named(due.who), deed=as_asked(due.words))
    key = "due.theirs" if due.theirs else "due.word" if due.words else "due.ours"
    return say(key, it=Named(due.who), what=due.words or due.what)


def listed(table: Table) -> list[Message]:
    return [say("due.listed", due=_line(due)) for due in _all(table)]


def summary(table: Table) -> Message:
    """The story keeps accounts of its own in the table `owing`."""
    entries, scene = table.content.story.tables.get("owing", ()), table.scene
    fitting = ((x, x.condition.first(scene, {})) for x in entries)
    written = (x.outcome.say.first(scene, fit) for x, fit in fitting if fit is not None)
    lines = (*map(_line, _all(table)), *filter(None, written))
    return say("due.all", dues=lines) if lines else say("due.none")


def between(table: Table, person: str, theirs: bool) -> list[Due]:
    return [
        x for x in _all(table) if (x.who, x.theirs) == (person, theirs) and (x.coins or x.thing)
    ]


def hasten(table: Table, person: str) -> None:
    _keep(
        table, [replace(x, term=0) if x.who == person and not x.words else x for x in _all(table)]
    )


def _close(table: Table, due: Due, key: str, regard: int) -> None:
    _keep(table, [x for x in _all(table) if x != due])
    table.say(key, it=Named(due.who), what=due.words or due.what)
    acquaintance.move_regard(table, due.who, regard, _SOURCE)


def returned(table: Table, person: str, thing: str) -> bool:
    """Whether it was owed to them."""
    owed = [x for x in between(table, person, False) if x.thing == thing]
    for due in owed:
        _close(table, due, "due.kept", 2)
    return bool(owed)


def paid(table: Table, person: str, coins: int) -> None:
    """The hero has handed over so many."""
    for due in (x for x in between(table, person, False) if x.coins):
        if 0 < coins < due.coins:
            _keep(
                table, [replace(x, coins=x.coins - coins) if x == due else x for x in _all(table)]
            )
            table.say("due.part", it=Named(person), what=purses.named(due.coins - coins))
        elif coins > 0:
            _close(table, due, "due.kept", 2)
        coins -= due.coins


def settle(table: Table, due: Due) -> None:
    """Whoever owes it pays, if they can."""
    world, (payer, payee) = table.world, (due.who, HERO) if due.theirs else (HERO, due.who)
    able = purses.of(table, payer) >= due.coins if due.coins else payer in world.holders(due.thing)
    if not able:
        _keep(
            table,
            [replace(x, term=_term(table)) if x == due and x.theirs else x for x in _all(table)],
        )
        return table.say(
            "due.short.theirs" if due.theirs else "due.short", it=Named(due.who), what=due.what
        )
    if due.coins:
        purses.pay(table, payer, payee, due.coins)
    else:
        piles.hand(table, due.thing, payee)
    return _close(table, due, "due.repaid" if due.theirs else "due.paid", 0 if due.theirs else 2)


def _is_delivered(table: Table, due: Due) -> bool:
    """They have the thing that the hero owed, or the one who was to be brought is here."""
    if due.theirs or not due.thing:
        return False
    world = table.world
    brought = world.is_(due.thing, T.CREATURE) and world.sees(due.thing) and not due.borrowed
    return brought or due.who in world.holders(due.thing)


def _remind(table: Table, due: Due) -> None:
    """A first reminder gives the hero more time. A second is the last that is heard of it."""
    later = replace(due, warned=True, term=_term(table))
    _keep(table, [later if x == due else x for x in _all(table) if not (x == due and due.warned)])
    key = "due.word.called" if due.words else "due.called"
    table.say(key, it=Named(due.who), what=due.words or due.what)


def call_in(table: Table) -> None:
    """When the two are together, and not in a fight."""
    world = table.world
    for due in _all(table) if world.fact("dues") and not foes(world) else ():
        if due.who not in listeners.present(world) or (due.theirs and due.words):
            continue
        if _is_delivered(table, due):
            _close(table, due, "due.kept", 2)
        elif world.time < due.term:
            continue
        elif due.theirs:
            settle(table, due)
        elif due.warned and not due.words:
            table.mark(due.who, T.BETRAYED, source=_SOURCE)
            _close(table, due, "due.broken", -3)
        else:
            _remind(table, due)
