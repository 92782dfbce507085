"""Lines that the scene shows to be trade, though their words alone don't.

`I'll take it` is a grab anywhere but before someone who has just named a price.
"""

from collections.abc import Callable

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding import scenery
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.talk import (
    acquaintance,
    overtures,
    shopping_list,
    sparing,
    wares,
)
from sixrealms.gm.talk.company_line import MISREAD, Line, Moves
from sixrealms.language import bidding, gists
from sixrealms.language.finishing import with_gist
from sixrealms.language.moves import (
    Aside,
    Ask,
    Declaration,
    Deed,
    Gist,
    Manner,
    Offer,
    Phrase,
    Query,
    Reading,
    Role,
    Speech,
    Terms,
    Voice,
)
from sixrealms.language.speech import handing_over
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_BIDDING = ("barter", "counter", "choosing", "tender", "instalment")
_ALSO = ("perform", "consume")


def _haggles_with(it: Line, maker: str) -> bool:
    """A bid or a plea for less, in a line that names nothing but money and what is theirs."""
    world, finder, gist = it.referents.world, it.referents.finder, it.gist
    named = {x for word in gist.keywords for x in finder.named_by(word.head)}
    others = any(not world.is_(x, T.MONEY) and maker not in (x, *world.holders(x)) for x in named)
    bids = gist.offered or (gist.numbers and gist.has(*_BIDDING))
    return not others and bool(bids or gist.has("cheaper"))


def _answers_an_offer(it: Line) -> Moves:
    """It goes to whoever made the offer, whoever was last spoken to."""
    world = it.referents.world
    makers = [x for x in it.people if acquaintance.of(world, x).offer or world.is_(x, T.OFFERING)]
    maker = next((x for x in (it.called, it.partner, *makers) if x in makers), None)
    if not maker or it.called not in (None, maker) or not (it.only_talks or it.opens_with_a_bid):
        return None
    gist = it.gist
    if it.opens_with_a_bid:
        return it.said_to(maker, Offer(Terms()))
    if world.is_(maker, T.OFFERING):
        return it.said_to(maker, method="agree") if gist.has("struck") else None
    trades = (x for x in it.reading.deeds if x.intent == "trade")
    anew = any(not (x.phrases and all(y.pronoun for y in x.phrases)) for x in trades)
    if anew and not gist.has("struck"):
        return None
    if gist.has("struck") or _haggles_with(it, maker):
        return it.said_to(maker, Offer(Terms()))
    return None


def _shakes_hands_first(it: Line) -> Moves:
    """`Deal, get your boots on` closes the deal. Of the rest, the hero's own deeds are kept."""
    maker = next((x for x in (it.called, it.partner, *it.people) if x and it.has_terms(x)), None)
    opening = bidding.assent(it.line) if maker and it.called in (None, maker) else None
    bidden = any(isinstance(x, Speech) and x.demands for x in it.reading.moves)
    if not opening or it.gist.numbers or (it.only_talks and not bidden):
        return None
    agreed = replace(it, line=opening).said_to(maker, Offer(Terms())) or ()
    own = (x for x in it.reading.deeds if x.intent not in MISREAD and bidding.is_own(x))
    own = (x for x in own if x.voice is not Voice.PROMISED or x.intent == "go")
    return (*agreed, *own)


def _asks_to_hire(it: Line) -> Moves:
    """`Could I hire the horse?` is put to someone, who can name a price."""
    asked = (x for move in it.reading.moves if isinstance(move, Query) for x in move.deeds)
    hired = (x.first(Role.TARGET) for x in asked if x.method == "hire")
    if not (target := next(hired, None)):
        return None
    finder = it.referents.finder
    if any(finder.world.is_(x, T.PERSON) for x in finder.creatures(target)):
        return None
    sale = wares.on_sale(finder, [target], it.gist)
    return it.said_to(it.called or (sale and sale[0]), it.question)


def _asks_the_toll(it: Line) -> Moves:
    """Whoever keeps the way is asked. With no keeper, the hero looks for what is posted on it."""
    if not (it.gist.has("toll") and it.gist.has("price") and it.is_unheard) or it.reading.deeds:
        return None
    world, finder = it.referents.world, it.referents.finder
    if keeper := next((x for x in it.people if world.related(x, T.GUARDS)), None):
        return it.said_to(keeper, it.question)
    named = (x for word in it.gist.keywords for x in finder.find(word, finder.within_reach(), True))
    doors = [x for x in finder.within_reach() if world.is_(x, T.DOOR)]
    gate = next((x for x in (*named, *doors * (len(doors) == 1)) if world.is_(x, T.FIXED)), None)
    return (Deed("observe", "examine", phrases=(it.referents.phrase_for(gate),)),) if gate else None


def _pays_for_an_answer(it: Line) -> Moves:
    """`Here's three coins, now tell me…`"""
    if not it.gist.has("tender") or not it.only_talks:
        return None
    asks = (
        isinstance(x, Query) or (isinstance(x, Speech) and any(isinstance(y, Ask) for y in x.acts))
        for x in it.reading.moves
    )
    if any(asks) and len(it.gist.keywords) > 1:
        return it.said_to(it.called, it.question)
    sale = wares.on_sale(it.referents.finder, it.gist.keywords, it.gist)
    named = [x for word in it.gist.keywords for x in it.referents.finder.named_by(word.head)]
    seller = it.called or it.holder_of(named) or (sale and sale[0])
    return it.said_to(seller) if it.is_unheard else None


def _bids_for_wares(it: Line) -> Moves:
    """`Four coins now for the lantern`."""
    unread = all(isinstance(x, Aside) for x in it.reading.moves)
    if not (unread or (it.is_unheard and it.gist.has("instalment"))) or not it.gist.numbers:
        return None
    sale = wares.on_sale(it.referents.finder, it.gist.keywords, it.gist)
    bids = sale and it.gist.has("paying") and not it.gist.has("bygone")
    return it.said_to(sale[0], Offer(Terms())) if sale and bids else None


def _swaps(it: Line) -> Moves:
    """`Swap the rope for the key` is an offer, if the key is someone's."""
    asked = (x for move in it.reading.moves if isinstance(move, Speech) for x in move.demands)
    if not it.gist.has("barter") or [x.intent for x in (*it.reading.deeds, *asked)] != ["use"]:
        return None
    named = [x for word in it.gist.keywords for x in it.referents.finder.named_by(word.head)]
    owner = it.holder_of(named) or it.called
    return it.said_to(owner, Offer(Terms())) if owner else None


def _asks_leave(it: Line) -> Moves:
    """`May I take the hammer?`, mid-talk, asks for it. The rest of the line is why."""
    asked = (
        x for move in it.line.readings[0].moves[:1] if isinstance(move, Query) for x in move.deeds
    )
    wanted = [x for deed in asked if deed.method == "get" for x in deed.all(Role.TARGET)]
    if not wanted or not it.partner or not bidding.asks_leave(it.line):
        return None
    things = (x for word in wanted for x in it.referents.finder.named_by(word.head))
    if not (loose := [x for x in things if HERO not in it.referents.world.holders(x)]):
        return None
    return it.said_to(it.called, handing_over([*map(it.referents.phrase_for, loose)]))


def _counts_the_purse(it: Line) -> Moves:
    alone = sum(isinstance(x, Query) for x in it.reading.moves) < 2
    asks = alone and not it.reading.deeds and wares.affordable(it.referents.finder, it.gist)
    return (it.question.query,) if asks else None


def _asks_for_a_thing(it: Line) -> Moves:
    """`Got anything to eat?` is for someone who might have."""
    asks = it.is_unheard and it.gist.has("having") and any(
        isinstance(x, Query) for x in it.reading.moves
    )  # fmt: skip
    if not asks or not sparing.names_a_thing(it.referents.finder, it.gist):
        return None
    sale = wares.on_sale(it.referents.finder, it.gist.wanted, it.gist)
    return it.said_to(it.called or (sale and sale[0]), it.question)


def _asks_a_price(it: Line) -> Moves:
    """The seller answers, so that the next line can take it or haggle."""
    unsaid = it.is_unheard and not it.reading.deeds
    if not it.gist.has("price") or it.gist.has("own") or not unsaid:
        return None
    named = [x for word in it.gist.keywords for x in it.referents.finder.named_by(word.head)]
    if hireling := next((x for x in named if it.referents.world.is_(x, T.HIREABLE)), None):
        return it.said_to(hireling, it.question)
    sale = wares.on_sale(it.referents.finder, it.gist.keywords, it.gist)
    if not sale and (owner := it.holder_of(named)):
        return it.said_to(owner, it.question)
    if not sale or len(wares.fitting(it.referents.finder, sale[0], it.gist.keywords, it.gist)) > 1:
        return None  # several are better listed
    return it.said_to(sale[0], it.question)


def _orders_goods(it: Line) -> Moves:
    return shopping_list.moves(it.referents, it.line, it.reading)


def _names_a_sender(it: Line) -> Moves:
    """`Brannock sent me` is said, and hands nobody over."""
    sent = [
        x
        for x in it.reading.deeds
        if x.actor and x.intent == "give" and [y.pronoun for y in x.all(Role.TARGET)] == ["me"]
    ]
    if not sent:
        return None
    return tuple(x for x in it.reading.moves if x not in sent) or it.said_to(None)


def _is_to_hand(it: Line, words: list[Phrase]) -> bool:
    finder, world = it.referents.finder, it.referents.world
    loose = [x for x in finder.within_reach() if not any(map(_is_alive(it), world.holders(x)))]
    return any(
        finder.find(x, loose, loosely=True) or scenery.is_told(it.referents, x.head) for x in words
    )


def _is_alive(it: Line) -> Callable[[str], bool]:
    return lambda thing: it.referents.world.is_(thing, T.CREATURE)


def _opening_take(it: Line) -> tuple[Deed, Phrase] | None:
    """The deed that takes or orders a thing by its name, if it is the line's first."""
    deeds = it.reading.deeds
    ordered = (x for x in deeds if x.intent == "consume" and it.gist.has("choosing"))
    deed = next((x for x in deeds if x.intent == "take" and x.method == "get"), next(ordered, None))
    if not deed or deed is not deeds[0]:
        return None  # an earlier step may bring the thing to light
    target = deed.first(Role.TARGET)
    return (deed, target) if target and not (target.pronoun or target.possessive) else None


def _takes_wares(it: Line) -> Moves:
    """To take what is only on sale is to buy it, or else to ask its price."""
    moves, deeds, finder = it.reading.moves, it.reading.deeds, it.referents.finder
    if not (taking := _opening_take(it)):
        return None
    deed, target = taking
    words = wares.contents([target, *target.owners])
    if not (sale := wares.on_sale(finder, words, Gist())):
        return None
    paying = [x for x in deeds if x.method == "pay"]
    bought = paying or it.gist.has("choosing")
    if not bought and (finder.find(words[0], finder.within_reach(), True) or deed.all(Role.SOURCE)):
        return None
    if _is_to_hand(it, words) and not paying:
        return None
    manners = () if bought or it.partner == sale[0] else (Manner("pricing", ""),)
    buying = replace(deed, intent="trade", method="buy", idea=None, manners=manners)
    rest = (x for x in moves if x not in paying and not isinstance(x, Aside))
    return tuple(with_gist(buying, it.line.lang) if x is deed else x for x in rest)


def _orders_by_the_mug(it: Line) -> Moves:
    """After `order a mug of rum`, it is the rum that is drunk."""
    bought = (x.first(Role.TARGET) for x in it.reading.deeds if x.method == "buy")
    mug = next((x for x in bought if x and x.owners and gists.is_listed(x.head, "vessels")), None)
    if not mug:
        return None

    def poured(deed: Deed) -> Deed:
        filling = replace(mug.owners[0], role=Role.TARGET, amount=mug.amount, preposition="")
        phrases = (filling if x.head == mug.head else x for x in deed.phrases)
        return replace(deed, phrases=tuple(phrases))

    return tuple(poured(x) if isinstance(x, Deed) else x for x in it.reading.moves)


def _busks(it: Line) -> Moves:
    """The hat is part of the performance."""
    deed = next((x for x in it.reading.deeds if x.intent == "perform"), None)
    if not deed or not it.gist.has("busking"):
        return None
    before = it.reading.moves[: it.reading.moves.index(deed)]
    going = (x for x in before if isinstance(x, Deed) and x.intent == "go")
    return (*going, replace(deed, idea=None, manners=(*deed.manners, Manner("busking", ""))))


# These hold even where the line also reads as a plain deed.
_SPOKEN: tuple[Callable[[Line], Moves], ...] = (
    *(_shakes_hands_first, overtures.presents, overtures.asks_for_it_back),
    *(_asks_leave, _orders_goods),
)
_RULES: tuple[Callable[[Line], Moves], ...] = (
    *(*_SPOKEN, _asks_to_hire, _asks_the_toll, _swaps, overtures.offers_on_terms),
    *(overtures.proffers, overtures.invites, overtures.borrows_it, overtures.asks_to_pass),
    *(_counts_the_purse, _answers_an_offer, _pays_for_an_answer, _bids_for_wares),
    *(_asks_for_a_thing, _asks_a_price, _names_a_sender, _takes_wares, _orders_by_the_mug, _busks),
)


def _is_the_storys(referents: Referents, deed: Deed) -> bool:
    try:
        bound = Bound(deed, referents)
    except Unclear:
        return False
    verdict = rule_on(referents.finder.table, bound.attempt)
    return bool(verdict.challenge or (verdict.act and not verdict.act.stock and not bound.lost))


def closes_a_deal(referents: Referents, line: Declaration) -> bool:
    """Then it doesn't matter how the rest of the line is read."""
    it = Line(referents, line, line.readings[0])
    return not foes(referents.world) and bool(_shakes_hands_first(it) or _asks_leave(it))


def heard(referents: Referents, line: Declaration, reading: Reading) -> Reading:
    """The reading as it stands, unless it is one of these."""
    it = Line(referents, line, reading)
    plain = reading.deeds and not any(x.intent in (*MISREAD, *_ALSO) for x in reading.deeds)
    alone = not it.people and reading.deeds and all(x.intent != "perform" for x in reading.deeds)
    if alone or foes(referents.world):
        return reading
    rules = _SPOKEN if plain and not it.opens_with_a_bid else _RULES
    moves = next(filter(None, (rule(it) for rule in rules)), None)
    apart = Referents(referents.finder, referents.memory, {})
    if not moves or any(_is_the_storys(apart, x) for x in reading.deeds):
        return reading
    return Reading(moves, min(reading.main, len(moves) - 1))
