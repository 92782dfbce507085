"""Which sort of dealing some words are, if any: terms, a price, a wager, a loan, a promise."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.queries import facts
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.talk import (
    acquaintance,
    agreements,
    costs,
    dues,
    favours,
    handouts,
    listeners,
    purses,
    shops,
    terms,
    wagers,
    wares,
)
from sixrealms.gm.talk.deals import Bargain
from sixrealms.gm.talk.terms import Deal
from sixrealms.gm.things import piles
from sixrealms.language.moves import (
    Amount,
    Ask,
    Deed,
    Gist,
    Offer,
    Phrase,
    Query,
    Request,
    Role,
    Speech,
    Tell,
    Threat,
)
from sixrealms.world import tags as T
from sixrealms.world.message import Named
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
            self.saying.method == "buy" or self.gist.has("price", "choosing", "cheaper", "wanting"),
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
        if self.gist.has("instalment") and deal.coins and (deal.get or deal.buy):
            whole = terms.asking(self.table, self.person, deal) or 0
            deal, credit = replace(deal, coins=max(whole, deal.coins), down=deal.coins), False
        sells = deal.give and not (deal.get or deal.buy or errand)
        return replace(
            deal,
            errand=errand,
            credit=credit and not sells,
            coins=-deal.coins if sells else deal.coins,
        )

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


def _counter_offer(it: _Words, standing: Deal) -> Deal | None:
    deal, gist = it.deal, it.gist
    named = deal.give or deal.get or deal.buy
    if deal.coins and not named and not gist.has("wager", "loan"):
        money = any(terms.is_money(it.finder, x) for x in gist.keywords)
        if gist.has("choosing") and len(standing.buy) == 1 and not (money or gist.has("barter")):
            kind, had = standing.buy[0]  # `I'll take three`
            coins = standing.coins * deal.coins // (had or 1)
            return replace(standing, buy=[(kind, deal.coins)], coins=coins)
        if gist.has("instalment"):
            return replace(standing, down=deal.coins)
        coins = abs(deal.coins) * (1 if standing.takes else -1)
        return replace(standing, coins=coins, halves=deal.halves, down=0)
    if deal.give and not deal.takes and standing.takes:
        return replace(standing, give=deal.give, coins=abs(deal.coins))
    return None


def _reply_to_terms(it: _Words) -> Steps:
    if not (standing := it.bargain.standing()):
        return None
    deal, gist = it.deal, it.gist
    asks = it.acts and all(isinstance(x, Ask) for x in it.acts)
    echoes = asks and deal.coins == abs(standing.coins) and not gist.offered  # `eight?`
    if echoes and deal.coins:
        return [it.bargain.repeat(standing)]
    if not it.recalls and (counter := _counter_offer(it, standing)):
        return it.bargain.propose(counter)
    goods = {x for x, _ in (*deal.give, *deal.get, *deal.buy)}
    same = goods <= {x for x, _ in (*standing.give, *standing.get, *standing.buy)}
    agreed = gist.has("accept") or (gist.has("struck") and same and not deal.coins)
    if agreed or (it.saying.method in ("agree", "pay") and not goods):
        return it.bargain.accept(standing)
    about = same or not goods.isdisjoint(x for x, _ in (*standing.get, *standing.buy))
    haggles = gist.has("cheaper") or it.saying.method == "haggle"
    if haggles and about and (it.recalls or not deal.coins) and not gist.has("loan"):
        return [it.bargain.beat_down(standing, it.saying)]
    return [it.bargain.drop()] if gist.has("refuse") or it.saying.method == "decline" else None


def _beats_down(it: _Words) -> Steps:
    """`Let me have the rum cheaper`, before any price has been named."""
    deal = it.deal
    if not it.speech or not it.gist.has("cheaper") or not deal.buy:
        return None
    if deal.coins and not it.recalls:
        return None
    wanted = Deal(buy=deal.buy[:1])
    coins = terms.asking(it.table, it.person, wanted) or 0
    return [it.bargain.beat_down(replace(wanted, coins=coins), it.saying)]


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
    """`Have an ale on me`."""
    if not it.speech or not it.gist.has("treat") or it.demands or it.deal.give:
        return None
    return handouts.treat(it.judge, it.person, it.gist, buying=True)


def _ordered(it: _Words) -> list[Phrase]:
    """The words for what is to be bought, if anything is."""
    gist = it.gist
    words = wares.contents([x for x in gist.keywords if not it.finder.creatures(x, True)])
    if not it.speech:
        return words * (it.saying.method == "buy")
    sold = [x for x in words if wares.meant(it.finder, it.person, [x], Gist())]
    told = all(isinstance(x, Tell) for x in it.acts)
    listed = told and sold == words and gist.has("polite")  # `two candles, please`
    selling = any(x.method == "sell" for x in it.demands)
    asked = gist.has("choosing") or (gist.has("wanting") and not gist.has("barter"))
    served = it.demands and gist.has("bring") and not any(it.finder.named_by(x.head) for x in sold)
    asked = (asked or bool(served)) and not gist.has("price", "loan")
    if it.recalls or not (listed or selling or asked):
        return []
    return (
        sold
        if sold == words
        else wares.contents(gist.wanted) or sold or words[:1] * gist.has("thirst")
    )


def _purchase(it: _Words) -> Steps:
    """At the listed price, of wares that may go by another word than their own."""
    saying, finder = it.saying, it.finder
    if it.deal.coins or it.deal.give or it.deal.get or not (words := _ordered(it)):
        return None
    named = saying.first(Role.SOURCE) or it.speech or wares.meant(finder, it.person, words, it.gist)
    seller = it.person if named else (wares.on_sale(finder, words, it.gist) or [it.person])[0]
    if not (lots := wares.lots(finder, seller, words, it.gist)):
        return None
    if it.gist.has("needing") or any(x.kind == "pricing" for x in saying.manners):
        return [Bargain(it.judge, seller, saying).quote(Deal(buy=lots))]
    if it.speech and it.gist.has("owing"):
        owed = terms.asking(it.table, seller, Deal(buy=lots)) or 0
        return it.bargain.propose(Deal(buy=lots, coins=owed, credit=True))
    targets = (finder.words.kinds_for(x.head) for x in saying.all(Role.TARGET))
    if not it.speech and any(lots[0][0] in kinds for kinds in targets):
        return None  # the shop's own rule knows that word

    def buy() -> None:
        for kind, count in lots:
            shops.buy_so_many(it.table, seller, kind, count or 1, bool(count))

    return [agreements.settled(it.judge, seller, buy)]


def _named_sum(it: _Words) -> Steps:
    """Money for something that only the story has put a price on, such as a ransom or a toll."""
    deal = it.deal
    if deal.coins <= 0 or deal.give or deal.buy or not it.offers or it.gist.has("loan"):
        return None
    if deal.errand not in ("", "deed", "away") or terms.asking(it.table, it.person, deal):
        return None
    price = terms.named_sum(it.finder, it.judge.referents.memory, it.person)
    aimed = it.speech or any(x.in_exchange or x.role is Role.TOPIC for x in it.saying.phrases)
    if not price or not aimed or it.world.is_(it.person, T.WILLING):
        return None
    return it.bargain.propose(Deal(coins=deal.coins, errand=terms.CONSENT, price=price))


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
    hiring = it.saying.method == "hire" and it.world.is_(it.person, T.HIREABLE)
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
    hiring = it.saying.method == "hire" or it.gist.has("hire")
    buying = deal.get or (deal.errand == "along" and not it.demands and hiring)
    return [it.bargain.quote(deal)] if buying or (deal.give and selling) else None


def _gift(it: _Words) -> Steps:
    """`Here, this is for you`."""
    deal, phrase_for = it.deal, it.judge.referents.phrase_for
    if (
        not it.speech
        or not it.gist.has("gift", "tender")
        or it.recalls
        or it.gist.has("holding", "having", "sparing")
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
    asking = [replace(it.saying, tone="query")] * any(isinstance(x, Ask) for x in it.acts)
    return map(it.judge.step, chain(givings, asking)) if lots else None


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
        _beats_down,
        _purchase,
        _named_sum,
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
    if speech and only_asks(speech) and not saying.gist.has("price", "wares", "seller", "tender"):
        return None
    return next((found for rule in _RULES if (found := rule(words)) is not None), None)


def only_asks(speech: Speech) -> bool:
    """A question of who, what or why, or about the past, is never a deal or an order."""
    asks = [x.query.gist for x in speech.acts if isinstance(x, Ask)]
    more = any(isinstance(x, Offer | Request | Threat) for x in speech.acts)
    bids = speech.saying.gist.numbers and speech.saying.gist.has("counter")
    return bool(asks) and not (more or bids) and all(x.has("inquiry", "bygone") for x in asks)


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
