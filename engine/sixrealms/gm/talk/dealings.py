"""Which sort of dealing some words are, if any: terms, a price, a wager, a loan, a promise."""

from collections.abc import Callable

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge
from sixrealms.gm.talk import acquaintance, gifts_and_debts, haggling, listeners, purchases, terms
from sixrealms.gm.talk.deal_words import DealWords, Steps
from sixrealms.language.moves import Ask, Deed, Offer, Request, Role, Speech, Threat
from sixrealms.world import tags as T

# The first rule that has an answer gives it.
_RULES: tuple[Callable[[DealWords], Steps], ...] = (
    haggling.reply_to_terms,
    gifts_and_debts.wager,
    haggling.taken_back,
    gifts_and_debts.repayment,
    gifts_and_debts.already_back,
    gifts_and_debts.treat,
    gifts_and_debts.loan,
    purchases.where_to_buy,
    purchases.hire,
    purchases.price,
    haggling.beats_down,
    purchases.purchase,
    purchases.made_to_order,
    purchases.not_stocked,
    haggling.named_sum,
    haggling.sounded_out,
    haggling.on_condition,
    gifts_and_debts.gift,
    haggling.new_terms,
    gifts_and_debts.promise,
)


def steps(judge: Judge, person: str, saying: Deed, speech: Speech | None = None) -> Steps:
    """None if the words are no dealing. A price that an author has set is the author's to take."""
    world = judge.referents.world
    if person not in listeners.present(world) or world.is_(person, T.OFFERING):
        return None
    words = DealWords(judge, person, saying, speech)
    if words.calls_to_yield:
        return None
    if speech and only_asks(speech) and not saying.gist.has("price", "wares", "seller", "tender"):
        return purchases.hire(words) or purchases.what_it_is(words)
    return next((found for rule in _RULES if (found := rule(words)) is not None), None)


def only_asks(speech: Speech) -> bool:
    """A question of who, what or why, or about the past, is never a deal or an order."""
    asks = [x.query.gist for x in speech.acts if isinstance(x, Ask)]
    more = any(isinstance(x, Offer | Request | Threat) for x in speech.acts)
    bids = speech.saying.gist.numbers and speech.saying.gist.has("counter")
    return bool(asks) and not (more or bids) and all(x.has("inquiry", "bygone") for x in asks)


def _goods_named(finder: Finder, deed: Deed) -> list[str]:
    words = [x for x in deed.gist.keywords if not terms.is_money(finder, x)]
    return [x for word in words for x in finder.find(word, finder.within_reach(), True)]


def counterpart(judge: Judge, deed: Deed) -> str | None:
    """Whom a deed of trade is with: one who is named, who has the thing, or who is in the talk."""
    finder, world, memory = judge.referents.finder, judge.referents.world, judge.referents.memory
    people = listeners.present(world)
    things = _goods_named(finder, deed)
    pronouns = (x.pronoun or "" for x in deed.phrases if x.pronoun in ("he", "she"))
    meant = (finder.antecedent(x, memory.focus, True) for x in pronouns)
    holders = (holder for x in things for holder in world.holders(x))
    waiting = (x for x in people if acquaintance.of(world, x).offer)
    sellers = (x for x in people if world.related(x, T.SELLS) and deed.intent == "trade")
    strangers = [x for x in people if not world.is_(x, T.COMPANION)]
    likely = (
        *(judge.referents.choices.get(x.text) for x in deed.all(Role.SOURCE)),
        *things,
        *meant,
        *holders,
        *[memory.listener] * (memory.listener in strangers or deed.intent != "trade"),
        *waiting,
        *sellers,
        *strangers[:1] * (len(strangers) == 1),
        memory.listener,
    )
    return next((x for x in likely if x in people), None)
