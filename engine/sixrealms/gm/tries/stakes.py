"""Coins and gifts that are held out in a try, and really change hands."""

from collections.abc import Callable, Sequence

from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.talk import purses
from sixrealms.gm.things import movement, piles
from sixrealms.gm.tries import hearing
from sixrealms.language import purposes
from sixrealms.language.moves import Deed
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

_TERMS = ("bargain", "bribe", "pay", "offer")  # methods


def sequel(
    finder: Finder, deed: Deed, verdict: Verdict, words: Sequence[str]
) -> Callable[[bool], None] | None:
    """Raises Unclear for a sum that the hero hasn't got."""
    table, other = finder.table, hearing.counterpart(finder)
    if other:
        held_out = deed.method in _TERMS
    else:
        spends = verdict.act and verdict.act.success.effects  # its way takes the offering itself
        paid = deed.method in _TERMS or purposes.shown(words, finder.lang, "priced")
        held_out = (
            hearing.is_a_rite(table) and bool(paid) and not spends and not _is_owed(finder, words)
        )
    coins = hearing.coins(finder, words) if held_out else 0
    gift = hearing.gift(finder, words) if held_out and other else None
    if coins > purses.of(table, HERO):
        raise Unclear(say("challenge.short", coins=purses.named(coins)), aside="lack")

    def then(success: bool) -> None:
        if gift and other:
            table.say("challenge.given", it=Named(other), thing=Named(gift, 1))
            piles.hand(table, gift, other, 1)
        if coins and not success:
            table.say("challenge.unpaid")
        elif coins and other:
            purses.pay(table, HERO, other, coins)
            table.say("challenge.paid", it=Named(other), coins=purses.named(coins))
        elif coins:
            _use_up(finder, coins)

    return then if coins or gift else None


def _is_owed(finder: Finder, words: Sequence[str]) -> bool:
    return bool(purposes.shown(words, finder.lang, "owing"))


def _use_up(finder: Finder, coins: int) -> None:
    table, world = finder.table, finder.world
    table.say("challenge.spent", coins=purses.named(coins))
    for heap in [x for x in world.carried() if world.is_(x, T.MONEY)]:
        if part := min(coins, world.things[heap].count):
            whole = part == world.things[heap].count
            movement.move(table, heap if whole else piles.split(table, heap, part), None)
            coins -= part
