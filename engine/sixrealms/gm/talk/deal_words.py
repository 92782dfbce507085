"""Words said to one person, read as a deal: the goods, the coins, and whether it is an offer."""

from collections.abc import Callable, Iterable
from functools import cached_property

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.talk import agreements, favours, terms
from sixrealms.gm.talk.deals import Bargain
from sixrealms.gm.talk.terms import Deal
from sixrealms.language.moves import Deed, Offer, Speech
from sixrealms.structs import replace
from sixrealms.world import tags as T

Steps = Iterable[Step] | None
_OFFERING = ("offer", "bribe", "bargain", "haggle", "buy", "sell", "hire", "pay")


class DealWords:
    def __init__(self, judge: Judge, person: str, saying: Deed, speech: Speech | None) -> None:
        self.judge, self.person, self.saying, self.speech = judge, person, saying, speech
        self.finder, self.world, self.table = (
            judge.referents.finder,
            judge.referents.world,
            judge.referents.finder.table,
        )
        self.gist, self.acts = saying.gist, speech.acts if speech else ()
        self.demands = speech.demands if speech else ()
        self.bargain = Bargain(
            judge, person, saying, tuple(x for x in self.demands if not self._is_for_goods(x))
        )

    def _is_for_goods(self, deed: Deed) -> bool:
        return deed.intent in ("give", "trade") or (
            deed.intent == "take" and not deed.gist.has(*favours.ERRANDS)
        )

    @cached_property
    def deal(self) -> Deal:
        deal = terms.read(self.finder, self.person, self.gist, self._is_buying())
        if not (deal.give or deal.get or deal.buy):
            deal.get += [(thing, 0) for thing in self._pointed_at()]
        errand = self._errand()
        priced = self.names_money or self.gist.offered or self.gist.has("barter", "counter", "hire")
        if errand and self.demands and not priced:
            deal.coins = 0  # `follow me, you two` names no fee
        credit = self.gist.has("owing") and not deal.halves and deal.coins > 0
        if self.gist.has("instalment") and deal.coins and (deal.get or deal.buy):
            whole = terms.asking(self.table, self.person, deal) or 0
            deal, credit = replace(deal, coins=max(whole, deal.coins), down=deal.coins), False
        if self.gist.has("outlay") and not (deal.get or deal.buy):
            deal = replace(deal, give=[])  # whoever gives the coins sells nothing
        sells = deal.give and not (deal.get or deal.buy or errand)
        return replace(
            deal,
            errand=errand,
            credit=credit and not sells,
            coins=-deal.coins if sells else deal.coins,
        )

    def _is_buying(self) -> bool:
        """`Sell me rope` means theirs, though the hero has some too."""
        if self.sells:
            return False
        asked = {x.method for x in self.demands}
        wants = self.gist.has("price", "choosing", "cheaper", "wanting", "outlay")
        return self.saying.method == "buy" or "sell" in asked or (wants and "buy" not in asked)

    def _pointed_at(self) -> list[str]:
        """`How much for it?` means the thing of theirs that was last spoken of."""
        points = any(x.pronoun in ("it", "they") for x in self.saying.phrases)
        if not (points or self.gist.has("price", "barter")):
            return []
        lately = self.judge.referents.memory.focus[:2]
        return [x for x in lately if self.person in self.world.holders(x)][:1]

    def _errand(self) -> str:
        """What the other is to do for their side of the deal, if anything."""
        if named := next((x for x in favours.ERRANDS if self.gist.has(x)), ""):
            return named
        if self.hires:
            return "along"
        demands = self.bargain.demands
        return "deed" if demands and favours.plan(self.judge, self.person, demands) else ""

    @property
    def calls_to_yield(self) -> bool:
        """`Drop the staff and you will live` has the shape of an offer, but is no trade."""
        asked = {x.method for x in self.demands}
        disarms = self.world.is_(self.person, T.HOSTILE) and asked & {"drop", "sheathe"}
        return bool("surrender" in asked or disarms) and not self.names_money

    @property
    def sells(self) -> bool:
        """The hero wants money for something of their own."""
        deed = self.saying.method == "sell" and not self.speech
        return self.gist.has("selling") or (deed and not self.gist.has("barter"))

    @property
    def hires(self) -> bool:
        return self.saying.method == "hire" or self.gist.has("hire")

    @property
    def names_money(self) -> bool:
        return any(terms.is_money(self.finder, x) for x in self.gist.keywords)

    @property
    def recalls(self) -> bool:
        """`It was one coin!`, `did he sell it?` and `I won't pay five` offer nothing."""
        if not self.speech:
            return False
        if self.gist.has("unwilling"):
            return len(self.gist.numbers) < 2 or not self.gist.offered
        offer = any(isinstance(x, Offer) for x in self.acts) and self.demands
        bids = self.gist.offered or self.gist.has("tender", "struck", "cheaper")
        return self.gist.has("bygone") and not (offer or bids)

    @property
    def offers(self) -> bool:
        if self.recalls:
            return False
        exchange = any(x.in_exchange for x in self.saying.phrases)
        said = any(isinstance(x, Offer) for x in self.acts) or self.gist.has("barter")
        priced = self.deal.coins and (self.deal.takes or (self.deal.give and self.speech))
        return (
            said
            or exchange
            or self.saying.method in _OFFERING
            or bool(priced and (not self.speech or self.gist.has("paying", "choosing")))
        )

    def settled(self, then: Callable[[], object]) -> Steps:
        return [agreements.settled(self.judge, self.person, then)]
