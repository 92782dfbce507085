"""Which sort of dealing some words are, if any: terms, a price, a wager, a loan, a promise."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.queries import facts
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.talk import (
    acquaintance,
    agreements,
    costs,
    dues,
    favours,
    gifts,
    listeners,
    purses,
    shops,
    terms,
    wagers,
)
from sixrealms.gm.talk.deals import Bargain
from sixrealms.gm.talk.terms import Deal
from sixrealms.gm.things import movement, piles
from sixrealms.language.moves import Amount, Ask, Deed, Offer, Query, Role, Speech, Threat
from sixrealms.world import tags as T
from sixrealms.world.message import Named, any_of
from sixrealms.world.things import HERO

Steps = Iterable[Step] | None
_OFFERING = ("offer", "bribe", "bargain", "haggle", "buy", "sell", "hire", "pay")


class _Words:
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
        deal = terms.read(
            self.finder,
            self.person,
            self.gist,
            self.saying.method == "buy" or self.gist.has("price"),
        )
        pointed = (x.pronoun for x in self.saying.phrases if x.pronoun in ("it", "they"))
        if not (deal.give or deal.get or deal.buy) and (
            any(pointed) or self.gist.has("price", "barter")
        ):
            for thing in self.judge.referents.memory.focus[:2]:
                deal.get += [(thing, 0)] * (
                    self.person in self.world.holders(thing) and not deal.get
                )
        errand = next((x for x in favours.ERRANDS if self.gist.has(x)), "")
        errand = errand or (
            "along"
            if self.saying.method == "hire" or self.gist.has("hire")
            else "deed"
            if self.bargain.demands and favours.plan(self.judge, self.person, self.bargain.demands)
            else ""
        )
        credit = self.gist.has("owing") and not deal.halves and deal.coins > 0
        sells = deal.give and not (deal.get or deal.buy or errand)
        return replace(
            deal,
            errand=errand,
            credit=credit and not sells,
            coins=-deal.coins if sells else deal.coins,
        )

    @property
    def offers(self) -> bool:
        exchange = any(x.in_exchange for x in self.saying.phrases)
        said = any(isinstance(x, Offer) for x in self.acts) or self.gist.has("barter")
        return (
            said
            or exchange
            or self.saying.method in _OFFERING
            or bool(self.deal.coins and (self.deal.takes or (self.deal.give and self.speech)))
        )

    def settled(self, then: Callable[[], object]) -> Steps:
        return [agreements.settled(self.judge, self.person, then)]


def _reply_to_terms(it: _Words) -> Steps:
    if not (standing := it.bargain.standing()):
        return None
    named = it.deal.give or it.deal.get or it.deal.buy
    if it.deal.coins and not named and not it.gist.has("wager", "loan"):
        coins = abs(it.deal.coins) * (1 if standing.takes else -1)
        return it.bargain.propose(replace(standing, coins=coins, halves=it.deal.halves))
    if it.deal.give and not it.deal.takes and standing.takes:
        return it.bargain.propose(replace(standing, give=it.deal.give, coins=abs(it.deal.coins)))
    if it.gist.has("accept") or (it.saying.method in ("agree", "pay") and not named):
        return it.bargain.accept(standing)
    if it.gist.has("cheaper") or (it.saying.method == "haggle" and not named):
        return [it.bargain.beat_down(standing, it.saying)]
    return [it.bargain.drop()] if it.gist.has("refuse") or it.saying.method == "decline" else None


def _wager(it: _Words) -> Steps:
    if not it.gist.has("wager") or it.world.is_(it.person, T.HOSTILE):
        return None
    stake = abs(it.deal.coins) or 1
    return it.settled(partial(wagers.lay, it.table, it.person, stake, not it.judge.alone))


def _repayment(it: _Words) -> Steps:
    bare = it.saying.method == "pay" and not it.deal.coins and not it.deal.takes
    owed = dues.between(it.table, it.person, bool(it.demands)) or dues.between(
        it.table, it.person, True
    ) * it.gist.has("repay")
    return (
        it.settled(partial(dues.settle, it.table, owed[0]))
        if owed and (it.gist.has("repay") or bare)
        else None
    )


def _treat(it: _Words) -> Steps:
    """`I buy him an ale`."""
    named = (it.saying.first(Role.TO) and it.saying.method == "buy") or it.gist.has("treat")
    guest = any(it.finder.find(x, [it.person], True) for x in it.gist.keywords)
    guest = guest or bool(it.speech) or any(x.pronoun in ("he", "she") for x in it.saying.phrases)
    if not named or not guest or it.demands or it.deal.give:
        return None
    words = [x for x in it.gist.keywords if not it.finder.find(x, [it.person], True)]
    kinds = {kind for x in words for kind in it.finder.words.kinds_for(x.head)} or {T.LIQUOR}
    if not (found := shops.cheapest(it.table, kinds)):
        return None
    seller, kind, price = found

    def buy() -> None:
        if price > purses.of(it.table, HERO):
            return it.table.say("shop.dear", price=price, amount=purses.of(it.table, HERO))
        purses.pay(it.table, HERO, seller, price)
        it.table.say(
            "deal.treat", it=Named(it.person), thing=any_of(kind), price=purses.named(price)
        )
        if T.EDIBLE not in (tags := it.table.content.tags_of(kind)) and T.BEVERAGE not in tags:
            movement.create(it.table, kind, it.person)
        return gifts.please(it.table, it.person, tags)

    return it.settled(buy)


def _loan(it: _Words) -> Steps:
    """From the hero."""
    deal = it.deal
    if (
        not it.gist.has("loan")
        or (it.speech and not it.offers)
        or it.demands
        or not (deal.give or deal.coins)
    ):
        return None
    if it.gist.has("borrowing"):
        return None

    def lend() -> None:
        thing, count = deal.give[0] if deal.give else ("", abs(deal.coins))
        if not thing and count > purses.of(it.table, HERO):
            return it.table.say("shop.dear", price=count, amount=purses.of(it.table, HERO))
        it.table.say(
            "deal.lent",
            it=Named(it.person),
            thing=terms.names(deal.give[:1]) or purses.named(count),
        )
        if thing:
            thing, count = piles.hand(it.table, thing, it.person, count or None), 0
        purses.pay(it.table, HERO, it.person, count)
        dues.add(it.table, dues.Due(it.person, count, thing, theirs=True))
        return acquaintance.move_regard(it.table, it.person, 1, "loan")

    return it.settled(lend)


def _where_to_buy(it: _Words) -> Steps:
    if not it.speech or not it.gist.has("seller"):
        return None
    fact = facts.answer(Knower(it.finder, it.person), Query("where", "", gist=it.gist))
    return it.settled(partial(it.table.say, "talk.says", it=Named(it.person), words=fact or ""))


def _price(it: _Words) -> Steps:
    deal = it.deal
    if not it.gist.has("price", "wares") or (
        deal.coins and not any(isinstance(x, Ask) for x in it.acts)
    ):
        return None
    if it.world.is_(it.person, T.HIREABLE) and not (deal.takes or deal.give):
        deal = replace(deal, errand="along")
    if it.gist.has("wares") and it.world.related(it.person, T.SELLS) and not deal.buy:
        deal = Deal()
    if deal.get or deal.buy or deal.give or deal.errand not in ("", "deed"):
        return [it.bargain.quote(replace(deal, coins=0))] if not deal.coins else None
    return (
        it.settled(partial(shops.wares, it.table, it.person, briefly=not it.gist.has("fully")))
        if it.world.related(it.person, T.SELLS)
        else None
    )


def _is_the_shops(it: _Words) -> bool:
    """Plain buying, selling and hiring go by the listed price."""
    deal, sells = it.deal, bool(it.world.related(it.person, T.SELLS))
    if deal.coins or (deal.give and deal.takes):
        return False
    hiring = deal.errand == "along" and it.world.is_(it.person, T.HIREABLE)
    return (
        hiring or (bool(deal.buy) and not deal.get) or (sells and bool(deal.give) and not it.speech)
    )


def _terms(it: _Words) -> Steps:
    deal = it.deal
    if it.gist.has("loan") and not any(terms.is_money(it.finder, x) for x in it.gist.keywords):
        return None  # `for ten minutes` is no price
    if not it.offers or _is_the_shops(it) or any(isinstance(x, Threat) for x in it.acts):
        return None
    if (deal.takes and (deal.give or deal.coins)) or (deal.give and deal.coins):
        return it.bargain.propose(deal)
    selling = it.saying.method == "sell" or (it.speech and it.gist.has("barter"))
    buying = deal.get or (deal.errand == "along" and not it.demands and it.saying.method == "hire")
    return [it.bargain.quote(deal)] if buying or (deal.give and selling) else None


def _gift(it: _Words) -> Steps:
    """`Here, this is for you`."""
    deal, phrase_for = it.deal, it.judge.referents.phrase_for
    if (
        not it.speech
        or not it.gist.has("gift")
        or (deal.takes and deal.errand != "deed")
        or it.gist.has("promise")
    ):
        return None
    if deal.give and deal.coins:
        return None  # that is its price
    money = [(x, abs(deal.coins)) for x in it.world.carried() if it.world.is_(x, T.MONEY)][
        : bool(deal.coins)
    ]
    lots = [*deal.give, *money]
    things = (replace(phrase_for(x), amount=Amount(count) if count else None) for x, count in lots)
    givings = (Deed("give", "hand", phrases=(x, phrase_for(it.person, Role.TO))) for x in things)
    return map(it.judge.step, givings) if lots else None


def _promise(it: _Words) -> Steps:
    told = it.saying.method == "promise" or (it.speech and it.gist.has("promise"))
    if (
        not told
        or it.demands
        or not it.saying.speech
        or any(isinstance(x, Ask | Threat) for x in it.acts)
    ):
        return None
    if it.world.is_(it.person, T.BETRAYED) or (
        it.saying.method != "promise" and costs.charges(it.world, it.person)
    ):
        return None
    named = (
        x for word in it.gist.keywords for x in it.finder.find(word, it.finder.spoken_of(), True)
    )
    movable = (
        x
        for x in named
        if x != it.person and not it.world.is_(x, T.FIXED) and not it.world.is_(x, T.MONEY)
    )
    thing = next(
        (
            x
            for x in movable
            if it.world.is_(x, T.ITEM) or (it.world.is_(x, T.CREATURE) and not it.world.sees(x))
        ),
        "",
    )
    thing = "" if thing and it.person in it.world.holders(thing) else thing
    coins = (
        0
        if thing
        else abs(it.deal.coins) * any(terms.is_money(it.finder, x) for x in it.gist.keywords)
    )

    def swear() -> None:
        it.table.mark(it.person, T.PROMISED, source="word")
        it.table.say("due.promised", it=Named(it.person))
        dues.add(
            it.table, dues.Due(it.person, coins, thing, "" if coins else it.saying.speech or "")
        )

    return it.settled(swear)


_RULES: tuple[Callable[[_Words], Steps], ...] = (
    *(
        _reply_to_terms,
        _wager,
        _repayment,
        _treat,
        _loan,
        _where_to_buy,
        _price,
        _gift,
        _terms,
        _promise,
    ),
)


def steps(judge: Judge, person: str, saying: Deed, speech: Speech | None = None) -> Steps:
    """None if the words are no dealing. A price that an author has set is the author's to take."""
    world = judge.referents.world
    if person not in listeners.present(world) or world.is_(person, T.OFFERING):
        return None
    words = _Words(judge, person, saying, speech)
    return next((found for rule in _RULES if (found := rule(words)) is not None), None)


def counterpart(judge: Judge, deed: Deed) -> str | None:
    """Whom a deed of trade is with: one who is named, who has the thing, or who is in the talk."""
    finder, world, memory = judge.referents.finder, judge.referents.world, judge.referents.memory
    people = listeners.present(world)
    words = [x for x in deed.gist.keywords if not terms.is_money(finder, x)]
    things = [x for word in words for x in finder.find(word, finder.within_reach(), True)]
    pronouns = (x.pronoun or "" for x in deed.phrases if x.pronoun in ("he", "she"))
    meant = (finder.antecedent(x, memory.focus, True) for x in pronouns)
    holders = (holder for x in things for holder in world.holders(x))
    waiting = (x for x in people if acquaintance.of(world, x).offer)
    sellers = (x for x in people if world.related(x, T.SELLS) and deed.intent == "trade")
    strangers = [x for x in people if not world.is_(x, T.COMPANION)]
    likely = (
        *things,
        *meant,
        *holders,
        memory.listener,
        *waiting,
        *sellers,
        *strangers[:1] * (len(strangers) == 1),
    )
    return next((x for x in likely if x in people), None)
