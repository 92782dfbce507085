"""Words to a seller: an order at the listed price, or a question about wares and prices."""

from functools import partial

from sixrealms.gm.queries import facts
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.talk import agreements, shops, terms, wares
from sixrealms.gm.talk.deal_words import DealWords, Steps
from sixrealms.gm.talk.deals import Bargain
from sixrealms.gm.talk.terms import Deal
from sixrealms.language.moves import Ask, Gist, Phrase, Query, Role, Tell
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named


def _asks_to_be_served(it: DealWords, sold: list[Phrase]) -> bool:
    """`I'll have an ale`, or `bring me an ale` when none is in sight."""
    gist = it.gist
    asked = gist.has("choosing") or (gist.has("wanting") and not gist.has("barter"))
    served = it.demands and gist.has("bring") and not any(it.finder.named_by(x.head) for x in sold)
    return (asked or bool(served)) and not gist.has("price", "loan")


def _ordered(it: DealWords) -> list[Phrase]:
    """The words for what is to be bought, if anything is."""
    gist = it.gist
    words = wares.contents([x for x in gist.keywords if not it.finder.creatures(x, True)])
    if not it.speech:
        return words * (it.saying.method == "buy")
    sold = [x for x in words if wares.meant(it.finder, it.person, [x], Gist())]
    told = all(isinstance(x, Tell) for x in it.acts)
    listed = told and sold == words and gist.has("polite")  # `two candles, please`
    selling = any(x.method == "sell" for x in it.demands)
    if it.recalls or not (listed or selling or _asks_to_be_served(it, sold)):
        return []
    return (
        sold
        if sold == words
        else wares.contents(gist.wanted) or sold or words[:1] * gist.has("thirst")
    )


def purchase(it: DealWords) -> Steps:
    """At the listed price, of wares that may go by another word than their own."""
    saying, finder = it.saying, it.finder
    if it.deal.coins or it.deal.give or it.deal.get or not (words := _ordered(it)):
        return None
    named = saying.first(Role.SOURCE) or it.speech or wares.meant(finder, it.person, words, it.gist)
    seller = it.person if named else (wares.on_sale(finder, words, it.gist) or [it.person])[0]
    if not (lots := wares.lots(finder, seller, words, it.gist)):
        return None
    if it.gist.has("either") and len(lots) > 1:
        return it.settled(partial(shops.wares, it.table, seller, [kind for kind, _ in lots]))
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


def made_to_order(it: DealWords) -> Steps:
    """`Bake me a pie`, to one who has a pie, gets its price."""
    deal, made = it.deal, any(x.intent == "craft" and x.gist.has("own") for x in it.demands)
    if not made or deal.give or deal.coins or not (deal.get or deal.buy):
        return None
    return [it.bargain.quote(replace(deal, errand=""))]


def not_stocked(it: DealWords) -> Steps:
    """They are offered coins for a sort of thing that they haven't got, or are asked to sell it."""
    if it.deal.get or it.deal.buy:
        return None
    wanted = (x for deed in it.demands if deed.method == "sell" for x in deed.all(Role.TARGET))
    asked = any(
        it.finder.words.kinds_for(x.head) and not it.finder.named_by(x.head) for x in wanted
    )
    offered = it.gist.has("outlay") and not it.deal.errand
    if not (asked or (offered and terms.read(it.finder, it.person, it.gist, buying=True).give)):
        return None
    return it.settled(partial(it.table.say, "deal.unstocked", it=Named(it.person)))


def hire(it: DealWords) -> Steps:
    """`Could I hire the horse?` gets a price, or word that there is none."""
    if not it.hires or not it.speech or it.demands or it.deal.coins or it.recalls:
        return None
    if it.deal.buy or it.deal.get:
        return [it.bargain.quote(replace(it.deal, errand=""))]
    named = (x for word in it.gist.keywords for x in it.finder.named_by(word.head))
    beasts = (x for x in named if it.world.is_(x, T.CREATURE) and not it.world.is_(x, T.PERSON))
    if not (beast := next(beasts, None)):
        return None
    return it.settled(partial(it.table.say, "deal.no-hire", thing=Named(beast)))


def what_it_is(it: DealWords) -> Steps:
    """A seller who is asked about one of their wares doesn't plead ignorance."""
    if not it.gist.has("defining") or it.deal.give or it.deal.get:
        return None
    asked = [x for x in it.gist.keywords if not it.finder.creatures(x, loosely=True)]
    sold = it.deal.buy and all(wares.is_in_name(it.finder, it.deal.buy[0][0], x) for x in asked)
    return [it.bargain.quote(Deal(buy=it.deal.buy[:1]))] if sold else None


def where_to_buy(it: DealWords) -> Steps:
    if not it.speech or not it.gist.has("seller"):
        return None
    fact = facts.answer(Knower(it.finder, it.person), Query("where", "", gist=it.gist))
    return it.settled(partial(it.table.say, "talk.says", it=Named(it.person), words=fact or ""))


def price(it: DealWords) -> Steps:
    deal = it.deal
    if not it.gist.has("price", "wares") or (
        deal.coins and not any(isinstance(x, Ask) for x in it.acts)
    ):
        return None
    if it.world.is_(it.person, T.HIREABLE) and not (deal.takes or deal.give):
        deal = replace(deal, errand="along")
    if it.gist.has("wares") and it.world.related(it.person, T.SELLS):
        kinds = wares.fitting(it.finder, it.person, it.gist.keywords, it.gist)
        if len(kinds) > 1:  # `I need food, what do you sell?`
            return it.settled(partial(shops.wares, it.table, it.person, kinds))
        deal = deal if deal.buy else Deal()
    if deal.get or deal.buy or deal.give or deal.errand not in ("", "deed"):
        return [it.bargain.quote(replace(deal, coins=0))] if not deal.coins else None
    return (
        it.settled(partial(shops.wares, it.table, it.person, briefly=not it.gist.has("fully")))
        if it.world.related(it.person, T.SELLS)
        else None
    )
