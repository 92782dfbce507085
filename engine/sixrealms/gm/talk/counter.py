"""Lines that the scene shows to be trade, though their words alone don't.

`I'll take it` is a grab anywhere but before someone who has just named a price.
"""

from collections.abc import Callable
from functools import cached_property

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding import scenery
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.talk import (
    accusations,
    acquaintance,
    costs,
    listeners,
    presenting,
    shopping_list,
    sparing,
    terms,
    wares,
)
from sixrealms.language import bidding, gists
from sixrealms.language.finishing import with_gist
from sixrealms.language.moves import (
    Aside,
    Ask,
    Declaration,
    Deed,
    Gist,
    Manner,
    Move,
    Offer,
    Phrase,
    Query,
    Reading,
    Request,
    Role,
    Speech,
    SpeechAct,
    Terms,
    Voice,
)
from sixrealms.language.speech import handing_over
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.message import say
from sixrealms.world.things import HERO

_Moves = tuple[Move, ...] | None
_MISREAD = ("take", "use", "unknown", "give", "trade", "question")
_BIDDING = ("barter", "counter", "choosing", "tender", "instalment")
_FAVOURS = ("open", "give", "trade", "heal")
_SHORT = 7  # words
_TONES = ((Ask, "query"), (Request, "request"))
_ALSO = ("perform", "consume")


@dataclass(frozen=True)
class _Line:
    referents: Referents
    line: Declaration
    reading: Reading

    @cached_property
    def gist(self) -> Gist:
        return gists.of([self.line.text], self.line.lang)

    @cached_property
    def people(self) -> list[str]:
        return listeners.present(self.referents.world)

    @property
    def partner(self) -> str | None:
        return listeners.partner(self.referents.world, self.referents.memory)

    @cached_property
    def called(self) -> str | None:
        said = (x for x in self.reading.moves if isinstance(x, Speech))
        return next(filter(None, (listeners.named(self.referents.finder, x) for x in said)), None)

    @property
    def only_talks(self) -> bool:
        """It has no deed but such as the words of a bargain are mistaken for."""
        return all(x.intent in _MISREAD for x in self.reading.deeds)

    @property
    def opens_with_a_bid(self) -> bool:
        """`Nine coins, and remember who saved you`, while a price stands."""
        offers = (acquaintance.of(self.referents.world, x).offer for x in self.people)
        return any(terms.opening_bid(self.gist, x["coins"]) for x in offers if x)

    def holder_of(self, things: list[str]) -> str | None:
        world = self.referents.world
        return next((x for x in self.people for y in things if x in world.holders(y)), None)

    def has_terms(self, person: str) -> bool:
        return bool(acquaintance.of(self.referents.world, person).offer)

    @property
    def is_unheard(self) -> bool:
        return any(not isinstance(x, Speech) for x in self.reading.moves) and self.only_talks

    @property
    def names_money(self) -> bool:
        return any(terms.is_money(self.referents.finder, x) for x in self.gist.keywords)

    def said_to(self, person: str | None, *acts: SpeechAct, method: str = "chat") -> _Moves:
        tones = (tone for sort, tone in _TONES if any(isinstance(x, sort) for x in acts))
        speech = bidding.said_whole(self.line, next(tones, "claim"), *acts)
        person = person or listeners.likeliest(self.referents.finder, self.referents.memory, speech)
        if not person:
            return None
        phrases = (self.referents.phrase_for(person), *speech.saying.phrases)
        return (replace(speech, saying=replace(speech.saying, method=method, phrases=phrases)),)

    @property
    def question(self) -> Ask:
        return Ask(Query("about", self.line.text, self.line.words, gist=self.gist))


def _haggles_with(it: _Line, maker: str) -> bool:
    """A bid or a plea for less, in a line that names nothing but money and what is theirs."""
    world, finder, gist = it.referents.world, it.referents.finder, it.gist
    named = {x for word in gist.keywords for x in finder.named_by(word.head)}
    others = any(not world.is_(x, T.MONEY) and maker not in (x, *world.holders(x)) for x in named)
    bids = gist.offered or (gist.numbers and gist.has(*_BIDDING))
    return not others and bool(bids or gist.has("cheaper"))


def _answers_an_offer(it: _Line) -> _Moves:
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


def _shakes_hands_first(it: _Line) -> _Moves:
    """`Deal, get your boots on` closes the deal. Of the rest, the hero's own deeds are kept."""
    maker = next((x for x in (it.called, it.partner, *it.people) if x and it.has_terms(x)), None)
    opening = bidding.assent(it.line) if maker and it.called in (None, maker) else None
    bidden = any(isinstance(x, Speech) and x.demands for x in it.reading.moves)
    if not opening or it.gist.numbers or (it.only_talks and not bidden):
        return None
    agreed = replace(it, line=opening).said_to(maker, Offer(Terms())) or ()
    own = (x for x in it.reading.deeds if x.intent not in _MISREAD and bidding.is_own(x))
    own = (x for x in own if x.voice is not Voice.PROMISED or x.intent == "go")
    return (*agreed, *own)


def _meant_by(it: _Line, phrase: Phrase) -> list[str]:
    finder, world = it.referents.finder, it.referents.world
    lately = [x for x in it.referents.memory.focus if world.is_(x, T.ITEM)][:1]
    return lately if phrase.pronoun else finder.find(phrase, finder.within_reach(), True)


def _asks_for_it_back(it: _Line) -> _Moves:
    """`Give it back` is said, unless it is a bare command about a thing that the hero has."""
    bidden = (x for x in it.reading.deeds if not x.subject or it.gist.has("polite"))
    deed = next((x for x in bidden if x.intent == "give"), None)
    if not deed or not it.gist.has("restoring") or not (target := deed.first(Role.TARGET)):
        return None
    if any(x.pronoun != "me" and not x.implied for x in deed.all(Role.TO)):
        return None
    things = _meant_by(it, target)
    holder = it.holder_of(things)
    deeds = it.reading.deeds
    spoken = len(deeds) == 1 and (holder or len(it.reading.moves) > 1)
    if not (spoken or it.gist.has("polite")):
        return None
    wanted = it.referents.phrase_for(things[0]) if things else target
    return it.said_to(holder, handing_over([wanted]))


def _besides(it: _Line, person: str) -> tuple[Move, ...]:
    """What else a line asks of them, or has the hero do, once a thing has been held out."""
    said = (x for x in it.reading.moves if isinstance(x, Speech))
    acts = [x for speech in said for x in speech.acts]
    bidden = (x for act in acts if isinstance(act, Request) for x in act.deeds)
    asked = tuple(x for x in bidden if x.intent in _FAVOURS or x.gist.has("passage", "along"))
    queries = [x for x in acts if isinstance(x, Ask) and x.query.text.endswith("?")]
    if asked:
        return it.said_to(person, Request(asked)) or ()
    return (it.said_to(person, *queries) or ()) if queries else ()


def _presents(it: _Line) -> _Moves:
    """`Here's my ticket` is a deed, unless it is part of a bargain or goes with one."""
    if not it.people or not (gist := bidding.presentation(it.line)):
        return None
    own = (x for x in it.reading.deeds if x.voice is Voice.PROMISED or bidding.is_own(x))
    own = (x for x in own if x.voice is not Voice.PAST)
    done = any(x.intent != "take" for x in own)
    told = any(isinstance(x, Speech) and not x.bare for x in it.reading.moves)
    if done or told or it.gist.has("proviso", "barter", "price", "loan", "holding", "tender"):
        return None
    if any(accusations.is_a_charge(x) for x in it.reading.moves if isinstance(x, Speech)):
        return None  # the thing is evidence
    finder, memory = it.referents.finder, it.referents.memory
    speech = next((x for x in it.reading.moves if isinstance(x, Speech)), None)
    person = listeners.likeliest(finder, memory, speech or bidding.said_whole(it.line, "claim"))
    if not person or it.has_terms(person) or (speech and speech.called and not it.called):
        return None
    if deed := presenting.deed(it.referents, person, gist):
        return (deed, *_besides(it, person))
    if presenting.is_lacking(finder, gist) and gist.has("mine") and len(it.line.words) < _SHORT:
        raise Unclear(say("unclear.not-held"))
    return None


def _proffers(it: _Line) -> _Moves:
    """`Want some cheese?`, of the hero's own."""
    if (
        not it.gist.has("proffering")
        or it.gist.has("barter", "price", "proviso")
        or it.reading.deeds
    ):
        return None
    named = (x for word in it.gist.keywords for x in it.referents.finder.named_by(word.head))
    own = "?" in it.line.text and any(HERO in it.referents.world.holders(x) for x in named)
    own = own and not it.names_money
    return it.said_to(it.called, Offer(Terms())) if own else None


def _invites(it: _Line) -> _Moves:
    """`Want to come along?` asks them to."""
    bidden = any(isinstance(x, Speech) and x.demands for x in it.reading.moves)
    if not it.gist.has("inviting") or bidden or "?" not in it.line.text:
        return None
    coming = Deed("go", "walk", gist=Gist(frozenset(["along"])))
    return it.said_to(it.called, Request((coming,)))


def _asks_to_hire(it: _Line) -> _Moves:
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


def _asks_the_toll(it: _Line) -> _Moves:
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


def _pays_for_an_answer(it: _Line) -> _Moves:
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


def _bids_for_wares(it: _Line) -> _Moves:
    """`Four coins now for the lantern`."""
    unread = all(isinstance(x, Aside) for x in it.reading.moves)
    if not (unread or (it.is_unheard and it.gist.has("instalment"))) or not it.gist.numbers:
        return None
    sale = wares.on_sale(it.referents.finder, it.gist.keywords, it.gist)
    bids = sale and it.gist.has("paying") and not it.gist.has("bygone")
    return it.said_to(sale[0], Offer(Terms())) if sale and bids else None


def _swaps(it: _Line) -> _Moves:
    """`Swap the rope for the key` is an offer, if the key is someone's."""
    asked = (x for move in it.reading.moves if isinstance(move, Speech) for x in move.demands)
    if not it.gist.has("barter") or [x.intent for x in (*it.reading.deeds, *asked)] != ["use"]:
        return None
    named = [x for word in it.gist.keywords for x in it.referents.finder.named_by(word.head)]
    owner = it.holder_of(named) or it.called
    return it.said_to(owner, Offer(Terms())) if owner else None


def _offers_on_terms(it: _Line) -> _Moves:
    """`I offer him the knife if he lets her go` is said, and doesn't wait for him to do it."""
    deeds = it.reading.deeds
    proviso = deeds[0].condition if len(deeds) == 1 and deeds[0].method == "offer" else None
    if not proviso or proviso.sort != "if" or not proviso.claim.deed:
        return None
    named = (x for each in deeds[0].phrases for x in it.referents.finder.creatures(each))
    return it.said_to(next((x for x in named if x in it.people), None), Offer(Terms()))


def _asks_leave(it: _Line) -> _Moves:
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


def _borrows_it(it: _Line) -> _Moves:
    """In `whose is this ladder? Mind if I borrow it?` the question only leads up to the asking."""
    asked = (x for move in it.reading.moves if isinstance(move, Speech) for x in move.demands)
    wanted = [x for deed in asked if deed.intent == "give" for x in deed.all(Role.TARGET)]
    if not it.gist.has("borrowing") or [x.pronoun for x in wanted] != ["it"]:
        return None
    world, finder = it.referents.world, it.referents.finder
    named = [x for word in it.gist.keywords for x in finder.named_by(word.head)]
    things = [x for x in named or _meant_by(it, wanted[0]) if world.is_(x, T.ITEM)]
    if not things or any(x in (HERO, *it.people) for x in world.holders(things[0])):
        return None
    return it.said_to(it.called, handing_over([it.referents.phrase_for(things[0])]))


def _asks_to_pass(it: _Line) -> _Moves:
    """`Mind if I go in?`, of the way that they keep."""
    world, finder = it.referents.world, it.referents.finder
    if not it.partner or it.reading.deeds or not (kept := costs.charges(world, it.partner)):
        return None
    asked = (x for move in it.line.readings[0].moves if isinstance(move, Query) for x in move.deeds)
    going = next((x for x in asked if x.intent == "go"), None)
    if not going or not bidding.asks_leave(it.line):
        return None
    ways = {*kept, *map(world.beyond, kept)}
    named = {x for each in going.phrases for x in finder.named_by(each.head)}
    if not (named & ways or (going.method == "enter" and not going.phrases)):
        return None
    passing = Deed("go", "walk", gist=Gist(frozenset(["passage"])))
    return it.said_to(it.partner, Request((passing,)))


def _counts_the_purse(it: _Line) -> _Moves:
    alone = sum(isinstance(x, Query) for x in it.reading.moves) < 2
    asks = alone and not it.reading.deeds and wares.affordable(it.referents.finder, it.gist)
    return (it.question.query,) if asks else None


def _asks_for_a_thing(it: _Line) -> _Moves:
    """`Got anything to eat?` is for someone who might have."""
    asks = it.is_unheard and it.gist.has("having") and any(
        isinstance(x, Query) for x in it.reading.moves
    )  # fmt: skip
    if not asks or not sparing.names_a_thing(it.referents.finder, it.gist):
        return None
    sale = wares.on_sale(it.referents.finder, it.gist.wanted, it.gist)
    return it.said_to(it.called or (sale and sale[0]), it.question)


def _asks_a_price(it: _Line) -> _Moves:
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


def _orders_goods(it: _Line) -> _Moves:
    return shopping_list.moves(it.referents, it.line, it.reading)


def _names_a_sender(it: _Line) -> _Moves:
    """`Brannock sent me` is said, and hands nobody over."""
    sent = [
        x
        for x in it.reading.deeds
        if x.actor and x.intent == "give" and [y.pronoun for y in x.all(Role.TARGET)] == ["me"]
    ]
    if not sent:
        return None
    return tuple(x for x in it.reading.moves if x not in sent) or it.said_to(None)


def _is_to_hand(it: _Line, words: list[Phrase]) -> bool:
    finder, world = it.referents.finder, it.referents.world
    loose = [x for x in finder.within_reach() if not any(map(_is_alive(it), world.holders(x)))]
    return any(
        finder.find(x, loose, loosely=True) or scenery.is_told(it.referents, x.head) for x in words
    )


def _is_alive(it: _Line) -> Callable[[str], bool]:
    return lambda thing: it.referents.world.is_(thing, T.CREATURE)


def _opening_take(it: _Line) -> tuple[Deed, Phrase] | None:
    """The deed that takes or orders a thing by its name, if it is the line's first."""
    deeds = it.reading.deeds
    ordered = (x for x in deeds if x.intent == "consume" and it.gist.has("choosing"))
    deed = next((x for x in deeds if x.intent == "take" and x.method == "get"), next(ordered, None))
    if not deed or deed is not deeds[0]:
        return None  # an earlier step may bring the thing to light
    target = deed.first(Role.TARGET)
    return (deed, target) if target and not (target.pronoun or target.possessive) else None


def _takes_wares(it: _Line) -> _Moves:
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


def _orders_by_the_mug(it: _Line) -> _Moves:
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


def _busks(it: _Line) -> _Moves:
    """The hat is part of the performance."""
    deed = next((x for x in it.reading.deeds if x.intent == "perform"), None)
    if not deed or not it.gist.has("busking"):
        return None
    before = it.reading.moves[: it.reading.moves.index(deed)]
    going = (x for x in before if isinstance(x, Deed) and x.intent == "go")
    return (*going, replace(deed, idea=None, manners=(*deed.manners, Manner("busking", ""))))


# These hold even where the line also reads as a plain deed.
_SPOKEN: tuple[Callable[[_Line], _Moves], ...] = (
    *(_shakes_hands_first, _presents, _asks_for_it_back, _asks_leave, _orders_goods),
)
_RULES: tuple[Callable[[_Line], _Moves], ...] = (
    *(*_SPOKEN, _asks_to_hire, _asks_the_toll, _swaps, _offers_on_terms, _proffers, _invites),
    *(
        _borrows_it,
        _asks_to_pass,
        _counts_the_purse,
        _answers_an_offer,
        _pays_for_an_answer,
        _bids_for_wares,
    ),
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
    it = _Line(referents, line, line.readings[0])
    return not foes(referents.world) and bool(_shakes_hands_first(it) or _asks_leave(it))


def heard(referents: Referents, line: Declaration, reading: Reading) -> Reading:
    """The reading as it stands, unless it is one of these."""
    it = _Line(referents, line, reading)
    plain = reading.deeds and not any(x.intent in (*_MISREAD, *_ALSO) for x in reading.deeds)
    alone = not it.people and reading.deeds and all(x.intent != "perform" for x in reading.deeds)
    if alone or foes(referents.world):
        return reading
    rules = _SPOKEN if plain and not it.opens_with_a_bid else _RULES
    moves = next(filter(None, (rule(it) for rule in rules)), None)
    apart = Referents(referents.finder, referents.memory, {})
    if not moves or any(_is_the_storys(apart, x) for x in reading.deeds):
        return reading
    return Reading(moves, min(reading.main, len(moves) - 1))
