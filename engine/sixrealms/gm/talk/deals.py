"""One bargain, for buying, barter, bribes, hiring and ransom. What is agreed changes hands."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from typing import Any

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.talk import (
    acquaintance,
    agreements,
    costs,
    dues,
    favours,
    purses,
    services,
    shops,
    terms,
)
from sixrealms.gm.talk.costs import Cost
from sixrealms.gm.talk.favours import Favour
from sixrealms.gm.talk.terms import Deal
from sixrealms.gm.things import piles
from sixrealms.language.moves import Deed, Gist
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Argument, Named
from sixrealms.world.things import HERO

# How hard the haggling is, by the share of their price that is offered. Below the last, they laugh.
_HAGGLING = ((0.75, "fair"), (0.5, "hard"), (0.25, "very-hard"))
_DOUBT = 0.3  # how much less a coin is worth to them for being owed
_FLOOR = 0.8  # of their first price, that they come down to unasked


class Bargain:
    def __init__(
        self, judge: Judge, person: str, saying: Deed, demands: tuple[Deed, ...] = ()
    ) -> None:
        self.judge, self.person, self.saying, self.demands = judge, person, saying, demands
        self.table, self.world = judge.referents.finder.table, judge.referents.world

    def standing(self) -> Deal | None:
        """The terms that they last named, if both still have their side."""
        offer, world = acquaintance.of(self.world, self.person).offer, self.world
        lots: dict[str, Any] = {x: [*map(tuple, offer.get(x, ()))] for x in ("give", "get", "buy")}
        deal = Deal(**offer | lots)
        if deal.errand == "deed" and (deal.get or deal.buy):
            deal.errand = ""  # `pour me some` was only the serving of it
        sides = ((deal.give, HERO), (deal.get, self.person))
        return (
            deal
            if offer and all(who in world.holders(x) for lots, who in sides for x, _ in lots)
            else None
        )

    def _favour(self, deal: Deal) -> Favour | None:
        if deal.errand == terms.CONSENT:
            return favours.consent(self.judge, self.person)
        errand = (Deed("go", "walk", gist=Gist(frozenset([deal.errand]))),)
        deeds = errand if deal.errand == "along" else self.demands or errand
        return favours.plan(self.judge, self.person, deeds) if deal.errand else None

    def _asking(self, deal: Deal) -> int | None:
        goods, favour = terms.asking(self.table, self.person, deal), self._favour(deal)
        if goods is None or (deal.errand and (not favour or favour.cost is Cost.NEVER)):
            return None
        hired = deal.errand == "along" and self.world.is_(self.person, T.HIREABLE)
        return goods + (deal.price or (1 if hired else favour.cost.fee if favour else 0))

    def _line(self, key: str, /, **args: Argument) -> Step:
        told = partial(self.table.say, key, it=Named(self.person), **args)
        return agreements.settled(self.judge, self.person, told)

    def _sides(self, deal: Deal) -> dict[str, Argument]:
        paid, got = (purses.named(x) for x in (deal.coins, -deal.coins))
        ours = (*terms.names(deal.give), *[paid] * (deal.coins > 0))
        theirs = (*terms.names(deal.get), *terms.names(deal.buy, True), *[got] * (deal.coins < 0))
        return {"ours": ours, "theirs": theirs}

    def _name_terms(self, deal: Deal, key: str) -> None:
        with acquaintance.changing(self.table, self.person) as known:
            known.offer = {
                x: [list(z) for z in y] if isinstance(y, list) else y
                for x, y in asdict(deal).items()
            }
        sides = self._sides(deal)
        self.table.say(key if sides["theirs"] else f"{key}.errand", it=Named(self.person), **sides)
        wanted = (x for x in self.world.carried() if not self.world.is_(x, T.MONEY))
        if key == "deal.price" and (
            rather := [x for x in wanted if x in self.world.related(self.person, T.WANTS)]
        ):
            self.table.say("deal.rather", it=Named(self.person), thing=Named(rather[0]))
        self.table.say("deal.how", "hint")

    def quote(self, deal: Deal, key: str = "deal.price") -> Step:
        """Their own terms for what the hero has named."""
        if (asked := self._asking(deal)) is None:
            return self._line("deal.never")
        coins = asked - terms.bid(self.table, self.person, deal, asked)
        if not deal.takes and not (coins := -min(-coins, purses.of(self.table, self.person))):
            return self._line("deal.unwanted", things=terms.names(deal.give))
        named = replace(deal, coins=max(coins, 0) if deal.takes else coins)
        key = key if deal.takes else "deal.bid"
        return agreements.settled(self.judge, self.person, partial(self._name_terms, named, key))

    def propose(self, deal: Deal) -> Iterator[Step]:
        table, person = self.table, self.person
        if (asked := self._asking(deal)) is None:
            favour = self._favour(deal)
            refusal = favour and favour.refusal
            yield (
                agreements.settled(self.judge, person, partial(table.tell, refusal))
                if refusal
                else self._line("deal.never")
            )
            return
        if lack := self._lack(deal):
            yield lack
            return
        later = max(deal.coins - self._now(deal), 0) * (not deal.halves)
        offered = terms.bid(table, person, deal, asked) + max(deal.coins, 0) - later * _DOUBT
        standing = self.standing()
        share = offered / max(asked + max(-deal.coins, 0), 1) if asked or deal.coins < 0 else 1
        share = (
            1
            if standing
            and replace(deal, coins=standing.coins, last=standing.last) == standing
            and deal.coins >= standing.coins
            else share
        )
        on_duty = bool(deal.errand) and bool(
            costs.charges(self.world, person) or self.world.is_(person, T.HOSTILE)
        )
        difficulty = next((name for least, name in _HAGGLING if share >= least), "")
        if share >= 1 and not on_duty:
            yield from self.accept(deal)
        elif not difficulty:
            yield self.quote(deal, "deal.scorn")
        else:
            difficulty = "easy" if share >= 2 else difficulty
            yield agreements.rolled(
                self.judge,
                self._plea(),
                person,
                "trade.haggle",
                difficulty,
                partial(self._haggled, deal),
            )
            yield from self._serve(deal)

    def _plea(self) -> Deed:
        """Neither the money nor the wares are a reason for taking less."""
        finder = self.judge.referents.finder
        stock = set(shops.stock(self.table, self.person))
        return agreements.without(
            self.saying,
            lambda x: (
                bool(finder.words.kinds_for(x.head) & stock)
                or (bool(stock) and terms.is_money(finder, x))
            ),
        )

    def _lack(self, deal: Deal) -> Step | None:
        if self._now(deal) > (purse := purses.of(self.table, HERO)):
            told = partial(self.table.say, "shop.dear", price=self._now(deal), amount=purse)
            return agreements.settled(self.judge, self.person, told)
        return self.quote(deal) if -deal.coins > purses.of(self.table, self.person) else None

    def accept(self, deal: Deal) -> Iterator[Step]:
        if lack := self._lack(deal):
            yield lack
            return
        yield agreements.settled(self.judge, self.person, partial(self._close, deal))
        yield from self._serve(deal)

    def _serve(self, deal: Deal) -> Iterator[Step]:
        met = self.demands and all(favours.is_met(self.judge, self.person, x) for x in self.demands)
        if not met and (favour := self._favour(deal)):
            yield from favour.steps()

    def _haggled(self, deal: Deal, won: bool) -> None:
        if won:
            return self._close(deal)
        asked, table = self._asking(deal) or 0, self.table
        if deal.down:
            table.say("deal.no-credit", it=Named(self.person))
            return self._name_terms(replace(deal, down=0), "deal.price")
        coins = round(asked * _FLOOR) - terms.bid(table, self.person, deal, asked)
        coins = (
            max(coins, deal.coins + 1)
            if deal.takes
            else -min(-coins, purses.of(table, self.person))
        )
        if not coins or self.world.is_(self.person, T.HOSTILE):
            return table.say("deal.no", it=Named(self.person))
        return self._name_terms(
            replace(deal, coins=coins, last=True), "deal.counter" if deal.takes else "deal.bid"
        )

    @staticmethod
    def _now(deal: Deal) -> int:
        if deal.down or deal.credit:
            return min(deal.down, deal.coins)
        return -(-deal.coins // 2) if deal.halves and deal.coins > 0 else deal.coins

    def _is_bought_off(self, deal: Deal) -> bool:
        """A guard who gets the very thing that he wants gives way, as he would for a gift."""
        world, person = self.world, self.person
        longed_for = any(x in world.related(person, T.WANTS) for x, _ in deal.give)
        return (
            longed_for and bool(costs.charges(world, person)) and not world.is_(person, T.WILLING)
        )

    def _close(self, deal: Deal) -> None:
        table, person, now = self.table, self.person, self._now(deal)
        sides = self._sides(replace(deal, coins=now))
        key = (
            "deal.done"
            if all(sides.values())
            else "deal.paid"
            if sides["ours"]
            else "deal.got"
            if sides["theirs"]
            else "deal.agreed"
        )
        table.say(key, it=Named(person), **sides)
        bought_off = not deal.errand and self._is_bought_off(deal)
        with acquaintance.changing(table, person) as known:
            known.offer = {}
        for lots, to in ((deal.give, person), (deal.get, HERO)):
            for thing, count in lots:
                piles.hand(table, thing, to, count or None)
        for lot in deal.buy:
            shops.deliver(table, *lot)
        purses.pay(table, *((HERO, person) if now > 0 else (person, HERO)), abs(now))
        if now:
            table.say("shop.purse", amount=shops.purse(table))
        if deal.coins > now:
            dues.add(table, dues.Due(person, coins=deal.coins - now))
        if bought_off:
            services.give_way(table, person)

    def beat_down(self, deal: Deal, saying: Deed) -> Step:
        """For a better price, which the hero may still take or leave. It is tried only once."""
        better = replace(deal, coins=deal.coins - max(abs(deal.coins) // 4, 1), last=True)
        if deal.last or not better.coins:
            return agreements.settled(
                self.judge,
                self.person,
                partial(self._name_terms, deal, "deal.counter" if deal.takes else "deal.bid"),
            )

        def then(won: bool) -> None:
            key = "deal.bid" if not deal.takes else "deal.price" if won else "deal.counter"
            self._name_terms(better if won else replace(deal, last=True), key)

        return agreements.rolled(self.judge, saying, self.person, "trade.haggle", "hard", then)

    def repeat(self, deal: Deal) -> Step:
        again = partial(self._name_terms, deal, "deal.price" if deal.takes else "deal.bid")
        return agreements.settled(self.judge, self.person, again)

    def drop(self) -> Step:
        def forget() -> None:
            with acquaintance.changing(self.table, self.person) as known:
                known.offer = {}
            self.table.say("deal.dropped", it=Named(self.person))

        return agreements.settled(self.judge, self.person, forget)
