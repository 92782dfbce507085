"""The two sides of a bargain. A thing is on the side of whoever has it, however the line is put."""

from dataclasses import field
from itertools import pairwise

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, costs, shops, topics, wares
from sixrealms.gm.talk.costs import Cost
from sixrealms.language import gists
from sixrealms.language.forms import among, is_real
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Gist, Phrase
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.message import Argument, Named, any_of
from sixrealms.world.things import HERO

Lot = tuple[str, int]  # a thing or a kind, and how many; nought for all of it
CONSENT = "consent"  # an errand: to give way, in whatever the story has them hold out for
_RESALE, _DESIRE = 0.5, 1.0  # shares of the price, from one who doesn't want it and one who does


@dataclass
class Deal:
    give: list[Lot] = field(default_factory=list)  # the hero's things
    get: list[Lot] = field(default_factory=list)  # the other's own
    buy: list[Lot] = field(default_factory=list)  # kinds, from the other's shop
    coins: int = 0  # that the hero pays; below nought, that the hero is paid
    errand: str = ""  # a sign of one that they are to do
    halves: bool = False  # half of the coins now
    credit: bool = False  # all of them later
    down: int = 0  # so many of them now, and the rest later
    price: int = 0  # that a story has put on their consent
    last: bool = False  # they will haggle over it no more

    @property
    def takes(self) -> bool:
        return bool(self.get or self.buy or self.errand)


def is_money(finder: Finder, word: Phrase) -> bool:
    kinds = finder.words.kinds_for(word.head)
    coinage = any(finder.world.is_(x, T.MONEY) for x in finder.named_by(word.head))
    return coinage or any(T.MONEY in finder.table.content.tags_of(kind) for kind in kinds)


def _counts_a_noun(finder: Finder, word: Phrase) -> bool:
    """`Four years` and `four legs` are no sums of money."""
    measure = among(word, lexicon(finder.lang).units) or finder.is_body_part(word.head)
    return measure or (not word.single and is_real(word.head) and not is_money(finder, word))


def _holds(vessel: Phrase, word: Phrase) -> bool:
    return [x.head for x in wares.contents([vessel, word])] == [word.head]


def _stocked_as(
    finder: Finder, person: str, word: Phrase, gist: Gist, stock: list[str], guess: bool
) -> list[str]:
    """The kind in their stock that a word means. With `guess`, it may go by another word."""
    kinds = sorted(finder.words.kinds_for(word.head) & set(stock))
    if len(kinds) > 1 or (stock and guess and not kinds):
        return [*filter(None, [wares.meant(finder, person, [word], Gist(keywords=gist.keywords))])]
    return kinds


def _side_for(
    deal: Deal, own: list[str], theirs: list[str], kinds: list[str], buying: bool
) -> tuple[list[Lot], list[str]]:
    """Where in the deal a word belongs, and what it may mean there."""
    if theirs and (buying or not own or deal.give):
        return deal.get, theirs
    if kinds and (buying or not own):
        return deal.buy, kinds
    return deal.give, own


def _holdings(finder: Finder, holder: str) -> list[str]:
    world = finder.world
    return [x for x in finder.within_reach() if holder in world.holders(x) and not world.whole(x)]


def _coins_in(finder: Finder, word: Phrase) -> int:
    """`A coin` is one."""
    count = word.amount.number if word.amount else 0
    return count or int(word.single and T.COINS in finder.words.kinds_for(word.head))


def _price_in(finder: Finder, gist: Gist, deal: Deal) -> int:
    """Which of the line's numbers is the price. One that counts goods or anything else is not."""
    named = (*deal.give, *deal.get, *deal.buy)  # `two of my apples` is no price for them
    counted = [count for _, count in named]
    counted += (x.amount.number for x in gist.keywords if x.amount and _counts_a_noun(finder, x))
    may_be_bare = gist.has("barter", "counter", "instalment") or not named
    bare = (x for x in gist.numbers if x not in counted and may_be_bare)
    offered = gist.offered if len(gist.numbers) > 1 and gist.offered not in counted else 0
    offered = gist.numbers[0] if gist.has("instalment") and len(gist.numbers) == 1 else offered
    return offered or deal.coins or [0, *bare][-1]


def read(finder: Finder, person: str, gist: Gist, buying: bool) -> Deal:
    """`buying` says that a word for what both have means the other's."""
    deal = Deal(halves=gist.has("halves"))
    held = [_holdings(finder, x) for x in (HERO, person)]
    stock = shops.stock(finder.table, person) if finder.world.related(person, T.SELLS) else []
    fillings = {y: x for x, y in pairwise(gist.keywords) if stock and _holds(x, y)}
    for word in (x for x in gist.keywords if x not in fillings.values()):
        if word in fillings:  # `five jars of honey` is five of it
            word = replace(word, amount=word.amount or fillings[word].amount)
        if is_money(finder, word):
            deal.coins = deal.coins or _coins_in(finder, word)
            continue
        own, theirs = (finder.find(word, things, loosely=True) for things in held)
        wanted = buying or (bool(deal.give) and gist.has("barter"))
        kinds = _stocked_as(finder, person, word, gist, stock, wanted and not (own or theirs))
        side, found = _side_for(deal, own, theirs, kinds, buying)
        if found and all(found[0] != x for x, _ in (*deal.get, *deal.buy, *deal.give)):
            side.append((found[0], word.amount.number if word.amount else 0))
    deal.coins = _price_in(finder, gist, deal)
    return deal


def opening_bid(gist: Gist, asked: int) -> int:
    """A better price than was `asked`, or nought. The words after it are only its reason."""
    if not gist.has("bid") or gist.has("instalment", "halves", "unwilling") or not gist.numbers:
        return 0
    coins = gist.numbers[0] * (1 if asked > 0 else -1)
    return coins if asked and coins < asked else 0


def named_sum(finder: Finder, memory: Memory, person: str) -> int:
    """The most coins that their own last speech spoke of, or else any line lately told here."""
    lately = memory.told if memory.told_in == finder.world.here else []
    for keys in (acquaintance.of(finder.world, person).last[1:], lately):
        texts = (x for key in keys for x in topics.wordings(finder.table.content, key, finder.lang))
        words = (x for text in texts for x in gists.of([text], finder.lang).keywords)
        if sums := [x.amount.number for x in words if x.amount and is_money(finder, x)]:
            return max(sums)
    return 0


def _worth(table: Table, lot: Lot) -> float:
    thing, count = lot
    return shops.price_of(table, thing) * (count / table.world.things[thing].count if count else 1)


def wants(table: Table, person: str, thing: str) -> bool:
    return not {thing, *table.world.tags(thing)}.isdisjoint(table.world.related(person, T.WANTS))


def asking(table: Table, person: str, deal: Deal) -> int | None:
    """In coins, for the goods on their side. None if one of those isn't for sale."""
    total = sum(shops.cost(table, person, *lot) for lot in deal.buy)
    for lot in deal.get:
        cost = costs.of_parting(table, person, lot[0])
        if cost is Cost.NEVER:
            return None
        total += max(
            round(_worth(table, lot) * (1.5 if cost is Cost.GRAVE else 1)),
            cost.fee if cost >= Cost.DEAR else 1,
        )
    return total


def bid(table: Table, person: str, deal: Deal, asked: int = 0) -> int:
    """What the hero's goods are worth to them. The very thing that they long for buys much."""
    world, total = table.world, 0.0
    for lot in deal.give:
        worth, longed_for = _worth(table, lot), lot[0] in world.related(person, T.WANTS)
        share = (
            _DESIRE
            if wants(table, person, lot[0]) and not world.related(person, T.SELLS)
            else _RESALE
        )
        total += max(worth * share, min(asked, 4 * max(worth, 5)) if longed_for else 0)
    return int(total)


def names(lots: list[Lot], kinds: bool = False) -> tuple[Argument, ...]:
    naming = any_of if kinds else Named
    return tuple(naming(x, count) if count > 1 else naming(x) for x, count in lots)
