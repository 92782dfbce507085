"""Dealings with no price: a treat, a gift, a loan, a repayment, a wager, a promise."""

from functools import partial
from itertools import chain

from sixrealms.gm.talk import acquaintance, costs, dues, handouts, purses, terms, wagers
from sixrealms.gm.talk.deal_words import DealWords, Steps
from sixrealms.gm.things import piles
from sixrealms.language import bidding
from sixrealms.language.moves import Amount, Ask, Deed, Role, Threat
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO


def treat(it: DealWords) -> Steps:
    """`Have an ale on me`; or, to the seller, `an ale for my friend, on me`."""
    if not it.speech or not it.gist.has("treat") or it.deal.give:
        return None
    named = (x for word in it.gist.keywords for x in it.finder.creatures(word, loosely=True))
    sells = it.world.related(it.person, T.SELLS)
    guest = next((x for x in named if sells and x not in (it.person, HERO)), None)
    if not guest and any(x.method != "buy" for x in it.demands):
        return None
    return handouts.treat(it.judge, guest or it.person, it.gist, buying=True)


def gift(it: DealWords) -> Steps:
    """`Here, this is for you`."""
    deal, phrase_for = it.deal, it.judge.referents.phrase_for
    if (
        not it.speech
        or not it.gist.has("gift", "tender")
        or it.recalls
        or it.gist.has("holding", "having", "sparing", "proviso")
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


def loan(it: DealWords) -> Steps:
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


def repayment(it: DealWords) -> Steps:
    bare = it.saying.method == "pay" and not it.deal.coins and not it.deal.takes
    owed = dues.between(it.table, it.person, bool(it.demands)) or dues.between(
        it.table, it.person, True
    ) * it.gist.has("repay")
    return (
        it.settled(partial(dues.settle, it.table, owed[0]))
        if owed and (it.gist.has("repay") or bare)
        else None
    )


def already_back(it: DealWords) -> Steps:
    """`Give it back`, of a thing that the hero has."""
    if not it.gist.has("restoring") or it.names_money:
        return None
    finder, world = it.finder, it.world
    asked = [x for deed in it.demands if deed.intent == "give" for x in deed.all(Role.TARGET)]
    things = [x for word in asked for x in finder.find(word, finder.within_reach(), True)]
    if any(x.pronoun in ("it", "they", "he", "she") for x in asked):
        named = [x for word in it.gist.keywords for x in finder.named_by(word.head)]
        lately = (*named, *it.judge.referents.memory.focus)
        things = [x for x in lately if world.is_(x, T.ITEM)][:1]
    if not things or any(HERO not in world.holders(x) for x in things):
        return None
    return it.settled(partial(it.table.say, "deal.yours", thing=Named(things[0])))


def wager(it: DealWords) -> Steps:
    if not it.gist.has("wager") or it.world.is_(it.person, T.HOSTILE):
        return None
    stake = abs(it.deal.coins) or 1
    return it.settled(partial(wagers.lay, it.table, it.person, stake, not it.judge.alone))


def _promised_thing(it: DealWords) -> str:
    """A thing that can be brought, or someone who is missing; unless they have it already."""
    finder, world = it.finder, it.world
    named = (x for word in it.gist.keywords for x in finder.find(word, finder.spoken_of(), True))
    for thing in named:
        if thing == it.person or world.is_(thing, T.FIXED) or world.is_(thing, T.MONEY):
            continue
        if world.is_(thing, T.ITEM) or (world.is_(thing, T.CREATURE) and not world.sees(thing)):
            return "" if it.person in world.holders(thing) else thing
    return ""


def promise(it: DealWords) -> Steps:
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
    thing = _promised_thing(it)
    coins = abs(it.deal.coins) if not thing and it.names_money else 0

    def swear() -> None:
        it.table.mark(it.person, T.PROMISED, source="word")
        it.table.say("due.promised", it=Named(it.person))
        words = "" if coins else bidding.promised(it.saying)
        dues.add(it.table, dues.Due(it.person, coins, thing, words))

    return it.settled(swear)
