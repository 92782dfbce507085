"""Terms that the hero puts forward, and the hero's reply to terms that stand."""

from functools import partial

from sixrealms.gm.talk import costs, terms
from sixrealms.gm.talk.deal_words import DealWords, Steps
from sixrealms.gm.talk.terms import Deal
from sixrealms.language.moves import Amount, Ask, Deed, Offer, Role, Threat
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named

_HANDLING = ("give", "put", "throw", "use", "equip", "observe")


def _counter_offer(it: DealWords, standing: Deal) -> Deal | None:
    deal, gist = it.deal, it.gist
    named = _goods(deal) - _goods(standing) or any(count for _, count in deal.buy)
    if deal.coins and not named and not gist.has("wager", "loan"):
        counts_goods = gist.has("choosing") and not (it.names_money or gist.has("barter"))
        if counts_goods and len(standing.buy) == 1:
            kind, had = standing.buy[0]  # `I'll take three`
            coins = standing.coins * deal.coins // (had or 1)
            return replace(standing, buy=[(kind, deal.coins)], coins=coins)
        if gist.has("instalment"):
            return replace(standing, down=deal.coins)
        coins = abs(deal.coins) * (1 if standing.takes else -1)
        return replace(standing, coins=coins, halves=deal.halves, down=0)
    handled = any(x.intent in _HANDLING for x in it.demands)  # `give the knife to Osk`
    if deal.give and not deal.takes and standing.takes and not handled:
        return replace(standing, give=deal.give, coins=abs(deal.coins))
    return None


def _echoes_the_price(it: DealWords, standing: Deal) -> bool:
    """`Eight?`"""
    asks = it.acts and all(isinstance(x, Ask) for x in it.acts)
    same = it.deal.coins and it.deal.coins == abs(standing.coins)
    return bool(asks and same) and not it.gist.offered


def _offers_work(it: DealWords) -> bool:
    """`It's my last coin. What if I sweep the floor for you?` doesn't offer the coin."""
    offered = [x for act in it.acts if isinstance(act, Offer) for x in act.terms.mine]
    work = all(isinstance(x, Deed) and x.intent not in ("give", "trade", "take") for x in offered)
    return bool(offered) and work and "?" in (it.saying.speech or "") and not it.gist.numbers


def _goods(deal: Deal) -> set[str]:
    return {x for x, _ in (*deal.give, *deal.get, *deal.buy)}


def _agrees(it: DealWords, standing: Deal) -> bool:
    goods = _goods(it.deal)
    struck = it.gist.has("struck") and goods <= _goods(standing) and not it.deal.coins
    tendered = it.gist.has("tender") and goods <= _goods(standing) and not it.gist.numbers
    struck |= tendered and standing.coins > 0 and abs(it.deal.coins) in (0, standing.coins)
    return it.gist.has("accept") or struck or (it.saying.method in ("agree", "pay") and not goods)


def _asks_for_less(it: DealWords, standing: Deal) -> bool:
    """For the same goods, and with no sum of the hero's own."""
    goods, theirs = _goods(it.deal), (x for x, _ in (*standing.get, *standing.buy))
    about = goods <= _goods(standing) or not goods.isdisjoint(theirs)
    haggles = it.gist.has("cheaper") or it.saying.method == "haggle"
    return haggles and about and (it.recalls or not it.deal.coins) and not it.gist.has("loan")


def reply_to_terms(it: DealWords) -> Steps:
    if not (standing := it.bargain.standing()):
        return None
    if it.gist.has("wager") and not it.gist.has("accept", "struck"):
        return None  # a stake is no answer to a price
    if it.sells and it.deal.give and standing.takes:
        return None  # a sale is a new matter, and no payment in kind
    if _echoes_the_price(it, standing) or _offers_work(it):
        return [it.bargain.repeat(standing)]
    if bid := terms.opening_bid(it.gist, standing.coins):
        return it.bargain.propose(replace(standing, coins=bid, down=0))
    if it.gist.has("cheaper") and it.gist.numbers == (abs(standing.coins),):
        return [it.bargain.beat_down(standing, it.saying)]  # `five coins, that's robbery`
    if not it.recalls and (counter := _counter_offer(it, standing)):
        return it.bargain.propose(counter)
    if _agrees(it, standing):
        return it.bargain.accept(standing)
    if _asks_for_less(it, standing):
        return [it.bargain.beat_down(standing, it.saying)]
    return [it.bargain.drop()] if it.gist.has("refuse") or it.saying.method == "decline" else None


def beats_down(it: DealWords) -> Steps:
    """`Let me have the rum cheaper`, before any price has been named."""
    deal = it.deal
    if not it.speech or not it.gist.has("cheaper") or not deal.buy:
        return None
    if deal.coins and not it.recalls:
        return None
    wanted = Deal(buy=deal.buy[:1])
    coins = terms.asking(it.table, it.person, wanted) or 0
    return [it.bargain.beat_down(replace(wanted, coins=coins), it.saying)]


def named_sum(it: DealWords) -> Steps:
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


def on_condition(it: DealWords) -> Steps:
    """`It is yours if you let her go` gives nothing until they agree."""
    deal = it.deal
    if not it.speech or not it.gist.has("proviso"):
        return None
    if not it.gist.has("gift", "tender") and (deal.errand or deal.coins or not it.offers):
        return None
    if deal.get or deal.buy or not (deal.give or deal.coins):
        return None
    if deal.errand:
        return it.bargain.propose(deal)
    if costs.charges(it.world, it.person) and not it.world.is_(it.person, T.WILLING):
        return it.bargain.propose(replace(deal, coins=abs(deal.coins), errand=terms.CONSENT))
    return it.settled(partial(it.table.say, "deal.unclear-terms", it=Named(it.person)))


def sounded_out(it: DealWords) -> Steps:
    """An offer that is put as a question, and is not of goods for goods or for money."""
    deal, asks = it.deal, "?" in (it.saying.speech or "")
    if not asks or not any(isinstance(x, Offer) for x in it.acts):
        return None
    if deal.get or deal.buy or it.gist.has("barter", "price", "loan", "selling"):
        return None
    if deal.give or deal.coins:
        return None if it.demands else _proffered(it)
    if it.world.is_(it.person, T.WILLING) or not (thing := _longed_for(it)):
        return None
    return it.settled(partial(it.table.say, "offer.first", it=Named(it.person), thing=Named(thing)))


def _longed_for(it: DealWords) -> str | None:
    """What they want, if the hero offers to fetch that, or just `something`."""
    world, finder = it.world, it.finder
    wanted = (x for x in world.related(it.person, T.WANTS) if x in world.things)
    lacked = [x for x in wanted if world.is_(x, T.ITEM) and it.person not in world.holders(x)]
    named = [x for word in it.gist.keywords for x in finder.find(word, lacked, loosely=True)]
    vague = it.gist.has("fetching") and it.gist.has("fare", "something")
    return next(iter(named or lacked * vague), None)


def _proffered(it: DealWords) -> Steps:
    """They take what they want, or can eat. Anything else stays with the hero."""
    if not it.deal.give:
        return None
    thing, count = it.deal.give[0]
    spare = it.world.is_(thing, T.EDIBLE) and it.world.things[thing].count > 1
    if not (
        terms.wants(it.table, it.person, thing) or spare or it.world.is_(it.person, T.COMPANION)
    ):
        return it.settled(partial(it.table.say, "offer.declined", it=Named(it.person)))
    phrase_for = it.judge.referents.phrase_for
    one = replace(phrase_for(thing), amount=Amount(count or 1))
    return [it.judge.step(Deed("give", "hand", phrases=(one, phrase_for(it.person, Role.TO))))]


def taken_back(it: DealWords) -> Steps:
    """A seller who is asked to take something back names what they will give for it."""
    if not it.speech or not it.gist.has("refund") or not it.world.related(it.person, T.SELLS):
        return None
    goods = terms.read(it.finder, it.person, it.gist, buying=False).give
    return [it.bargain.quote(Deal(give=goods))] if goods else None


def _is_the_shops(it: DealWords) -> bool:
    """Plain buying, selling and hiring go by the listed price."""
    deal, sells = it.deal, bool(it.world.related(it.person, T.SELLS))
    if deal.coins or (deal.give and deal.takes):
        return False
    hiring = it.saying.method == "hire" and it.world.is_(it.person, T.HIREABLE)
    return (
        hiring or (bool(deal.buy) and not deal.get) or (sells and bool(deal.give) and not it.speech)
    )


def _invites_a_price(it: DealWords) -> bool:
    """The hero names one side of a deal, and leaves the other to them."""
    deal = it.deal
    selling = it.saying.method == "sell" or (it.speech and it.gist.has("barter"))
    buying = deal.get or (deal.errand == "along" and not it.demands and it.hires)
    return bool(buying or (deal.give and selling))


def _buys_outright(it: DealWords) -> bool:
    """`I buy the scarf`, of one that has a price on it, is as good as an order in a shop."""
    own = [it.table.content.own(thing) for thing, _ in it.deal.get]
    buys = it.saying.method == "buy" and not (it.speech or it.deal.errand or it.gist.has("price"))
    return buys and bool(own) and all(x and x.price for x in own)


def new_terms(it: DealWords) -> Steps:
    deal = it.deal
    if it.gist.has("loan") and not it.names_money:
        return None  # `for ten minutes` is no price
    if not it.offers or _is_the_shops(it) or any(isinstance(x, Threat) for x in it.acts):
        return None
    if (deal.takes and (deal.give or deal.coins)) or (deal.give and deal.coins):
        return it.bargain.propose(deal)
    if _buys_outright(it) and (price := terms.asking(it.table, it.person, deal)):
        return it.bargain.accept(replace(deal, coins=price))
    return [it.bargain.quote(deal)] if _invites_a_price(it) else None
