"""Asking someone for a thing. They hand it over, name a price, or say that they have none."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial

from sixrealms.gm.grounding import implied, scenery
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.talk import (
    acquaintance,
    agreements,
    business,
    costs,
    listeners,
    purses,
    services,
    terms,
    topics,
    wares,
)
from sixrealms.gm.talk.costs import Cost
from sixrealms.gm.talk.deals import Bargain
from sixrealms.gm.talk.terms import Deal
from sixrealms.gm.things import movement
from sixrealms.language import gists, patterns
from sixrealms.language.forms import is_lifeless, noun_forms
from sixrealms.language.interface import language
from sixrealms.language.moves import Gist, Phrase, Speech, Threat
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.message import Argument, Named, any_of
from sixrealms.world.things import HERO

Steps = Iterable[Step] | None


def _words(gist: Gist) -> list[Phrase]:
    return [x for x in wares.contents(gist.wanted) if not gists.is_listed(x.head, "intangibles")]


def _is_a_thing(finder: Finder, word: Phrase, gist: Gist) -> bool:
    """Anything lifeless may be borrowed, but `have you any…?` is as often about news or kin."""
    tags = {
        x for kind in finder.words.kinds_for(word.head) for x in finder.table.content.tags_of(kind)
    }
    trifles = (x for each in patterns.table(finder.lang)["trifles"].values() for x in each)
    if not tags.isdisjoint((T.ITEM, T.ANIMAL)) or not noun_forms(word.head).isdisjoint(trifles):
        return True
    tongue = language(finder.lang)
    solid = is_lifeless(word.head) and not tongue.is_idea(word)
    detail = implied.sort_of(word.head, finder.lang)
    own = any(finder.world.is_(x, T.ITEM) for x in finder.named_by(word.head))
    return own or bool(detail and detail.is_loose) or (solid and gist.has("sparing"))


def is_for_water(gist: Gist) -> bool:
    return any(gists.is_listed(x.head, "poured") for x in gist.wanted)


def names_a_thing(finder: Finder, gist: Gist) -> bool:
    return gist.has("hunger", "thirst") or any(_is_a_thing(finder, x, gist) for x in _words(gist))


@dataclass
class _Asked:
    judge: Judge
    person: str
    speech: Speech

    def __post_init__(self) -> None:
        self.finder, self.world = self.judge.referents.finder, self.judge.referents.world
        self.table, self.gist = self.finder.table, self.speech.saying.gist
        self.words = [x for x in _words(self.gist) if not self.finder.find(x, [self.person], True)]
        self.bargain = Bargain(self.judge, self.person, self.speech.saying)
        self.loan = self.gist.has("loan")
        self.only_asks = self.gist.has("having") and not self.loan

    @cached_property
    def kinds(self) -> set[str]:
        return wares.kinds_of(self.finder, self.words, self.gist)

    @property
    def count(self) -> int:
        return next((x.amount.number for x in self.words if x.amount), 0)

    @cached_property
    def priced(self) -> Deal:
        """What `it` is, in `lend it to me`."""
        return (not self.words and self.loan and self.bargain.standing()) or Deal()

    def among(self, things: list[str]) -> str | None:
        named = (x for word in self.words for x in self.finder.find(word, things, loosely=True))
        alike = (x for x in things if not self.kinds.isdisjoint(self.world.tags(x)))
        return next(named, None) or next(alike, None)

    def done(self, then: Callable[..., object], *args: object) -> list[Step]:
        return [agreements.settled(self.judge, self.person, partial(then, *args))]

    def says(self, key: str, **args: Argument) -> list[Step]:
        return self.done(partial(self.table.say, key, it=Named(self.person), **args))

    def granted(self, cost: Cost, service: Callable[..., object], *args: object) -> Steps:
        """At once if it is a trifle to them, and otherwise on a roll."""
        cost = costs.felt(self.table, self.person, cost)
        if cost is Cost.TRIFLE or self.world.is_(self.person, T.COMPANION):
            return self.done(service, self.table, self.person, *args)

        def then(won: bool) -> None:
            if won:
                service(self.table, self.person, *args)

        saying = agreements.without(self.speech.saying, lambda x: x.in_speech)
        act = "persuade.convince"
        return [agreements.rolled(self.judge, saying, self.person, act, cost.difficulty, then)]


def _money(it: _Asked) -> Steps:
    if not any(terms.is_money(it.finder, x) for x in it.words):
        return None
    if not (has := purses.of(it.table, it.person)) or has < it.count:
        return it.says("favour.lacks" if has else "spare.penniless")
    if it.only_asks:
        return it.says("spare.solvent")
    cost = (Cost.REAL if it.count <= 2 else Cost.DEAR).moved(-it.loan)
    return it.granted(cost, services.pay_out, it.count or 1, it.loan)


def _their_own(it: _Asked) -> Steps:
    held = [x for x in it.world.carried(it.person) if it.world.sees(x)]
    if not (thing := it.among(held) or next((x for x, _ in it.priced.get), None)):
        return None
    cost = costs.of_parting(it.table, it.person, thing, it.loan, it.count)
    if cost is Cost.NEVER:
        return it.says("spare.kept", thing=Named(thing))
    if it.count > it.world.things[thing].count:
        return it.says("favour.lacks")
    free = it.world.is_(it.person, T.COMPANION) or it.world.is_(it.person, T.WILLING)
    if it.only_asks and not free:
        return [it.bargain.quote(Deal(get=[(thing, it.count)]))]
    return it.granted(cost, services.hand_over, thing, it.count, it.loan)


def _on_sale(it: _Asked) -> Steps:
    kind = wares.meant(it.finder, it.person, it.words, it.gist)
    if not (kind := kind or next((x for x, _ in it.priced.buy), None)):
        return None
    used_up = not it.table.content.tags_of(kind).isdisjoint((T.EDIBLE, T.BEVERAGE, T.HEALING))
    if it.loan and not used_up:
        return it.granted(Cost.REAL, services.lend_from_stock, kind)
    return [it.bargain.quote(Deal(buy=[(kind, it.count)]))]


def _animal(it: _Asked) -> Steps:
    world = it.world
    tame = [x for x in world.creatures() if world.is_(x, T.ANIMAL) and not world.is_(x, T.HOSTILE)]
    if it.only_asks or not (beast := it.among(tame)):
        return None
    if world.is_(beast, T.COMPANION) or world.is_(it.person, T.COMPANION):
        return it.says("spare.not-mine", thing=Named(beast))
    if beast in acquaintance.of(world, it.person).given:
        return it.granted(Cost.TRIFLE, services.hand_animal, beast, False)
    return it.granted(Cost.REAL if it.loan else Cost.GRAVE, services.hand_animal, beast, it.loan)


def _lying_about(it: _Asked) -> Steps:
    world = it.world
    items = (x for x in it.finder.within_reach() if world.is_(x, T.ITEM))
    loose = [x for x in items if not any(world.is_(y, T.CREATURE) for y in world.holders(x))]
    thing = it.among([x for x in loose if not world.is_(x, T.FIXED) and not world.whole(x)])
    return it.says("spare.there", thing=Named(thing)) if thing else None


def _has_to_spare(it: _Asked, word: Phrase) -> bool:
    """Such a person would have it, or this one is described with it."""
    table, forms = it.table, noun_forms(word.head)
    lists = patterns.table(it.finder.lang)["trifles"]
    if any(forms & set(words) for kind, words in lists.items() if it.world.is_(it.person, kind)):
        return True
    prose = (table.content.prose(it.world.things[it.person], x) for x in ("text", "glance"))
    keys = [x.key for each in prose for x in each.every(table.scene, {"it": it.person})]
    kinds = it.finder.words.kinds_for(word.head)
    slight = all(scenery.is_a_trifle(table.content, x) for x in kinds) and is_lifeless(word.head)
    told = forms & scenery.words_in(table, keys, it.finder.lang, spoken=False)
    return bool(told) and slight and not it.finder.is_body_part(word.head)


def _trifle(it: _Asked) -> Steps:
    table, known = it.table, acquaintance.of(it.world, it.person)
    if not (word := next((x for x in it.words if _has_to_spare(it, x)), None)):
        return None
    name = language(it.finder.lang).dictionary_noun(word.head.lower()) or word.head
    if name in known.spared or known.regard < 0 or it.world.is_(it.person, T.INSULTED):
        return it.says("spare.no-more")

    def spare() -> None:
        kinds = sorted(it.finder.words.kinds_for(word.head), key=lambda x: (len(x), x))
        kind = next((x for x in kinds if scenery.is_a_trifle(table.content, x)), None)
        detail = implied.sort_of(word.head, it.finder.lang)
        traits = detail.traits if detail else ()
        names = {**implied.names_for(name, it.finder.lang), it.finder.lang: name}
        made = (
            movement.create(table, kind, HERO)
            if kind
            else implied.make(table, names.values(), T.ITEM, HERO, traits)
        )
        table.mark(made, T.WORTHLESS)
        table.say("spare.given", it=Named(it.person), thing=Named(made))
        with acquaintance.changing(table, it.person) as now:
            now.spared.append(name)

    return it.done(spare)


def _refreshment(it: _Asked) -> Steps:
    world = it.world
    if not any(gists.is_listed(x.head, "refreshments") for x in it.words):
        return None
    at_home = not world.is_(world.here, T.OUTDOORS) and not world.is_(it.person, T.COMPANION)
    grudging = world.is_(it.person, T.INSULTED) or costs.charges(world, it.person)
    return it.says("spare.refreshed" if at_home and not grudging else "spare.none")


def _none(it: _Asked) -> Steps:
    if not names_a_thing(it.finder, it.gist):
        return None
    known = topics.of(it.table, it.person)
    theirs = it.gist.has("you") and not it.speech.demands
    if theirs and any(x in known for word in it.words for x in it.finder.topics(word)):
        return None  # `I need your seal`: the story speaks of it, though it is no thing in play
    near = (*it.world.creatures(), *Knower(it.finder, it.person).elsewhere)
    for seller in (x for x in near if x != it.person and it.world.is_(x, T.PERSON)):
        if kind := wares.meant(it.finder, seller, it.words, it.gist):
            return it.says("spare.ask", other=Named(seller), thing=any_of(kind))
    if any(it.finder.words.kinds_for(x.head) & {T.KEY} for x in it.words) or it.gist.has("mine"):
        return it.says("spare.lacks")  # one particular thing, which no shop would have
    if not it.loan and (instead := business.goods(it.table, it.person)[:1]):
        return it.says("spare.other", thing=Named(instead[0]))
    return it.says("spare.no-more" if it.loan else "spare.none")


_RULES = (_money, _their_own, _on_sale, _animal, _trifle, _lying_about, _refreshment, _none)


def _is_an_order(it: _Asked) -> bool:
    """`Give me…` of what they hold, sell or can reach is a request or a purchase like any other."""
    things = [x for x in it.finder.within_reach() if it.world.is_(x, T.ITEM)]
    theirs = it.among([x for x in things if HERO not in it.world.holders(x)])
    money = any(terms.is_money(it.finder, x) for x in it.words)
    if it.speech.demands and it.speech.demands[0].intent == "give" and (theirs or money):
        return True
    sold = wares.meant(it.finder, it.person, it.words, it.gist)
    return bool(sold) and not it.gist.has("sparing", "having")


def _whoever_has_it(it: _Asked) -> _Asked:
    """`Could I have some of that wool?` is for the one who is seen with it."""
    world = it.world
    others = (x for x in listeners.present(world) if world.is_(x, T.PERSON))
    asked = (_Asked(it.judge, x, it.speech) for x in others if not world.is_(x, T.HOSTILE))
    return next((x for x in (it, *asked) if any(_has_to_spare(x, y) for y in x.words)), it)


def steps(judge: Judge, person: str, speech: Speech) -> Steps:
    """None if the words ask for no thing."""
    gist, world = speech.saying.gist, judge.referents.world
    threat = any(isinstance(x, Threat) for x in speech.acts) and not gist.has("sparing")
    inquires = gist.has("wares", "seller", "inquiry") and not gist.has("hunger", "thirst")
    inquires |= gist.has("wares") and bool(world.related(person, T.SELLS))
    if not gist.has(*gists.ASKING_FOR) or threat or inquires:
        return None
    if world.is_(person, T.HOSTILE) or not world.is_(person, T.PERSON):
        return None
    it = _Asked(judge, person, speech)
    if is_for_water(gist) and any(_has_to_spare(it, x) for x in it.words):
        return it.says("spare.water")
    if _is_an_order(it):
        return None
    it = it if listeners.named(it.finder, speech) else _whoever_has_it(it)
    return next((found for rule in _RULES if (found := rule(it)) is not None), None)
