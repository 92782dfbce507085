"""What someone is asked to do, as a plan: what it costs them, and the steps that do it."""

from collections.abc import Callable, Iterator
from functools import partial

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.queries import facts
from sixrealms.gm.queries.knower import Knower
from sixrealms.gm.talk import agreements, costs, purses, services, undertakings
from sixrealms.gm.talk.costs import Cost
from sixrealms.gm.talk.errands import carried_out, doable
from sixrealms.language.moves import Deed, Query, Role
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

_GETTING_AT = ("open", "take", "give")


@dataclass(frozen=True)
class Favour:
    cost: Cost
    steps: Callable[[], Iterator[Step]]
    refusal: Message | None = None  # why it can't be done, however willing they are
    lasting: bool = False  # agreeing to it is giving way altogether


@dataclass(frozen=True)
class _Asked:
    judge: Judge
    person: str
    deed: Deed

    @property
    def knower(self) -> Knower:
        return Knower(self.judge.referents.finder, self.person)

    @property
    def things(self) -> list[str]:
        """That it names, pronouns too."""
        finder, focus = self.judge.referents.finder, self.judge.referents.memory.focus
        focus = [x for x in focus if x != self.person]
        pronouns = (
            x.pronoun for x in self.deed.phrases if x.pronoun in ("he", "she", "it", "they")
        )
        meant = (
            finder.antecedent(x or "", focus, self.deed.gist.has("distract")) for x in pronouns
        )
        named = (*self.knower.named(self.deed.gist.keywords), *meant)
        return [x for x in named if x and x != self.person]

    @property
    def afar(self) -> list[str]:
        """The author's own things that it names, of which none is in sight."""
        finder, world = self.judge.referents.finder, self.knower.world
        items = [x for x in finder.spoken_of() if world.is_(x, T.ITEM) and not world.sees(x)]
        sought = (x for x in self.deed.all(Role.TARGET) if not finder.named_by(x.head))
        return [x for each in sought for x in finder.find(each, items, loosely=True)]

    def done_by(
        self, cost: Cost, service: Callable[..., object], *args: object, lasting: bool = False
    ) -> Favour:
        table = self.judge.referents.finder.table
        step = partial(
            agreements.settled, self.judge, self.person, partial(service, table, self.person, *args)
        )
        return Favour(cost, lambda: iter([step()]), lasting=lasting)

    def refused(self, key: str, **args: Message | Named) -> Favour:
        return Favour(Cost.NEVER, lambda: iter(()), say(key, it=Named(self.person), **args))


def _will_not_leave(it: _Asked) -> Favour:
    """Only one who has a post can plead it."""
    world = it.knower.world
    posted = costs.charges(world, it.person) or world.related(it.person, T.SELLS)
    return it.refused("favour.tied" if posted else "favour.stays")


def _come_along(it: _Asked) -> Favour | None:
    table = it.knower.table
    if table.world.is_(it.person, T.COMPANION):
        return it.done_by(Cost.TRIFLE, services.fall_in)
    captive = not table.world.tags(it.person).isdisjoint((T.YIELDED, T.BOUND))
    cost = Cost.TRIFLE if captive else costs.of_leaving(table, it.person, for_good=True)
    return _will_not_leave(it) if cost is Cost.NEVER else it.done_by(cost, services.join, captive)


def _lead(it: _Asked) -> Favour | None:
    knower, world = it.knower, it.knower.world
    goal = next((x for x in it.things if not world.sees(x) and x != world.here), None)
    ways = knower.places.get(world.place_of(goal)) if goal else None
    afar = (x for x in it.deed.gist.keywords if not knower.finder.find(x, world.carried(), True))
    asked = replace(it.deed.gist, signs=frozenset(["where"]), keywords=tuple(afar))
    where = Query("where", "", gist=asked)
    way_there = facts.answer(knower, where)
    if not ways and goal and not world.is_(it.person, T.COMPANION):
        joining = _come_along(it)
        if joining and costs.felt(knower.table, it.person, joining.cost) < Cost.DEAR:
            return joining
    stays = costs.of_leaving(knower.table, it.person, False) > Cost.REAL and not world.is_(
        it.person, T.COMPANION
    )
    if not goal or not ways or stays:
        return (
            it.refused("favour.directions", way=way_there)
            if way_there
            else it.refused("favour.no-way")
        )

    def steps() -> Iterator[Step]:
        yield from it.done_by(Cost.SMALL, services.go_ahead, world.place_of(goal)).steps()
        for way in ways:
            start = world.here
            yield it.judge.step(Deed("go", "walk", phrases=(it.judge.referents.phrase_for(way),)))
            if world.here == start:
                return

    return Favour(Cost.SMALL, steps)


def _go_away(it: _Asked) -> Favour | None:
    table = it.knower.table
    if table.world.is_(it.person, T.COMPANION):
        return it.done_by(Cost.TRIFLE, services.dismiss)
    if not services.way_out(table):
        return None
    cost = costs.of_leaving(table, it.person, False)
    return _will_not_leave(it) if cost is Cost.NEVER else it.done_by(cost, services.walk_off)


def _stay(it: _Asked) -> Favour | None:
    return it.done_by(Cost.TRIFLE, services.stay)


def _keep_watch(it: _Asked) -> Favour | None:
    world = it.knower.world
    watched = next((x for x in it.things if world.sees(x)), None)
    absent = any(x.possessive or x.modifiers for x in it.deed.all(Role.TARGET))
    absent |= any(world.is_(x, T.CREATURE) and not world.sees(x) for x in it.things)
    if absent and not watched:
        return None
    return it.done_by(Cost.SMALL, services.keep_watch, watched or world.here)


def _hold(it: _Asked) -> Favour | None:
    world = it.knower.world
    if any(it.knower.finder.is_body_part(x.head) for x in it.deed.gist.keywords):
        return None  # «подержи его за руку»
    items = (x for x in it.things if world.is_(x, T.ITEM) and not world.is_(x, T.FIXED))
    if not (thing := next((x for x in items if world.sees(x)), None)):
        return None
    holders = [x for x in world.holders(thing) if x != HERO and world.is_(x, T.CREATURE)]
    free = not holders and (HERO in world.holders(thing) or world.is_(thing, T.WORTHLESS))
    if free:
        return it.done_by(Cost.TRIFLE, services.hold, thing)
    taking = Deed("take", "get", phrases=(it.judge.referents.phrase_for(thing),))
    return None if holders else _by_the_rules(replace(it, deed=taking))


def consent(judge: Judge, person: str) -> Favour:
    return _Asked(judge, person, Deed("talk", "chat")).done_by(Cost.DEAR, services.give_way)


def _distract(it: _Asked) -> Favour | None:
    world = it.knower.world
    others = [x for x in world.creatures() if x != it.person and not world.is_(x, T.COMPANION)]
    others.sort(
        key=lambda x: (x not in it.things, not costs.charges(world, x), not world.is_(x, T.PERSON))
    )
    return it.done_by(Cost.REAL, services.distract, others[0]) if others else None


def _let_pass(it: _Asked) -> Favour | None:
    world = it.knower.world
    if not costs.charges(world, it.person) and not world.is_(it.person, T.HOSTILE):
        return None
    return it.done_by(Cost.DEAR, services.stand_aside, lasting=True)


def _opens_their_door(it: _Asked) -> bool:
    """It asks them to open what they keep, by its own name or by that of the place behind it."""
    world = it.knower.world
    doors = [x for x in costs.charges(world, it.person) if world.is_(x, T.DOOR)]
    ways = {*doors, *map(world.beyond, doors)}
    return it.deed.intent == "open" and bool(doors) and (not it.things or bool(ways & {*it.things}))


def is_met(judge: Judge, person: str, deed: Deed) -> bool:
    """They have given way, and the door that it asks for stands open."""
    world = judge.referents.world
    if not world.is_(person, T.WILLING) or not (kept := costs.charges(world, person)):
        return False
    shut = any(not world.tags(x).isdisjoint((T.LOCKED, T.CLOSED)) for x in kept)
    return not shut and _opens_their_door(_Asked(judge, person, deed))


def _open_up(it: _Asked) -> Favour | None:
    """`Unlock the cellar` is about its door."""
    world = it.knower.world
    by_place = it.things and all(world.is_(x, T.PLACE) or world.is_(x, T.TOPIC) for x in it.things)
    return _let_pass(it) if by_place and _opens_their_door(it) else None


def _release(it: _Asked) -> Favour | None:
    """A prisoner of theirs."""
    world = it.knower.world
    held = any(world.is_(x, T.CREATURE) for x in costs.charges(world, it.person))
    return it.done_by(Cost.DEAR, services.give_way, lasting=True) if held else None


def _hand_over(it: _Asked) -> Favour | None:
    """Something of their own, given or lent."""
    table, world, deed = it.knower.table, it.knower.world, it.deed
    to = deed.first(Role.TO)
    if (
        (deed.intent != "give" and not deed.gist.has("loan"))
        or deed.method == "show"
        or (to and to.pronoun != "me")
    ):
        return None
    finder, held = it.knower.finder, [x for x in world.carried(it.person) if world.sees(x)]
    for phrase in (*deed.all(Role.TARGET), *deed.gist.keywords):
        count, loan = phrase.amount.number if phrase.amount else 0, deed.gist.has("loan")
        for thing in finder.find(phrase, held, loosely=True)[:1]:
            if count > world.things[thing].count:
                return it.refused("favour.lacks")
            cost = costs.of_parting(table, it.person, thing, loan, count)
            return it.done_by(
                cost, services.hand_over, thing, count, loan, lasting=cost >= Cost.DEAR
            )
        if T.COINS in finder.words.kinds_for(phrase.head) or T.MONEY in finder.words.kinds_for(
            phrase.head
        ):
            if (count or 1) > purses.of(table, it.person):
                return it.refused("favour.lacks")
            cost = Cost.REAL if count <= 2 else Cost.DEAR
            return it.done_by(cost.moved(-loan), services.pay_out, count or 1, loan)
    return None


def _elsewhere(it: _Asked) -> list[str]:
    """What is asked for, if it is best matched in a place that the hero has seen or has named."""
    finder, world = it.knower.finder, it.knower.world
    places = [x for x in list(it.knower.places)[1:] if world.is_(x, T.VISITED) or x in it.things]
    shown = (x for place in places for x in finder.on_show(place))
    far = [x for x in shown if world.is_(x, T.ITEM) and not world.is_(x, T.FIXED)]
    near = [x for x in finder.within_reach() if x != it.person and not world.is_(x, T.PLACE)]
    found = [x for word in it.deed.gist.keywords for x in finder.find(word, near + far, True)]
    return [] if any(x in near for x in found) else found


def _fetch(it: _Asked) -> Favour | None:
    """From a known place, where nothing stands in the way."""
    world, content = it.knower.world, it.knower.table.content
    if it.deed.intent not in ("take", "give", "assist", "go"):
        return None
    for thing in _elsewhere(it):
        own, place = content.own(thing), world.place_of(thing)
        watched = any(
            costs.charges(world, x) or world.is_(x, T.HOSTILE) for x in world.contents(place)
        )
        held = any(world.is_(x, T.CREATURE) for x in world.holders(thing))
        if watched or held or (own and own.text) or thing in world.roles.values():
            return it.refused("favour.own-errand", thing=Named(thing))
        return it.done_by(Cost.SMALL, services.fetch, thing, len(it.knower.places.get(place, ())))
    return None


def _bring(it: _Asked) -> Favour | None:
    """Something here, which they take by the usual rules and then hand over."""
    world, judge = it.knower.world, it.judge
    loose = (
        x for x in it.things if world.sees(x) and world.is_(x, T.ITEM) and not world.is_(x, T.FIXED)
    )
    thing = next((x for x in loose if HERO not in world.holders(x)), None)
    if not thing or not it.deed.gist.has("bring"):
        return None
    taking = Deed("take", "get", phrases=(judge.referents.phrase_for(thing),))
    if it.person in world.holders(thing):
        cost = costs.of_parting(it.knower.table, it.person, thing)
        return it.done_by(cost, services.hand_over, thing, 0, False, lasting=cost >= Cost.DEAR)
    if not (first := _by_the_rules(replace(it, deed=taking))) or first.refusal:
        return first

    def steps() -> Iterator[Step]:
        yield from first.steps()
        if it.person in world.holders(thing):
            yield from it.done_by(Cost.TRIFLE, services.hand_over, thing, 0, False).steps()

    return replace(first, steps=steps)


def _fight(it: _Asked) -> Favour | None:
    """One may be talked into the hero's fight, but not into murder."""
    world = it.knower.world
    if it.deed.intent not in ("attack", "grapple") or world.is_(it.person, T.COMPANION):
        return None
    victims = [x for x in it.things if world.is_(x, T.CREATURE)]
    if any(not world.is_(x, T.HOSTILE) for x in victims):
        return it.refused("favour.never")
    cost = costs.of_leaving(it.knower.table, it.person, for_good=True).moved(1)
    return it.done_by(cost, services.take_arms) if foes(world) else None


def _vouch(it: _Asked, *things: str) -> Favour | None:
    """What another guards isn't theirs to give, but they can put in a word."""
    world = it.knower.world
    passing = it.deed.gist.has("passage")
    if costs.charges(world, it.person) or not (passing or it.deed.intent in _GETTING_AT):
        return None
    named = (*it.things, *it.afar, *things)
    wanted = {y for x in named for y in (x, world.whole(x), world.place_of(x))} - {world.here}
    for keeper in (x for x in world.creatures() if world.is_(x, T.PERSON)):
        if not world.tags(keeper).isdisjoint((T.YIELDING, T.HOSTILE, T.FRIENDLY)):
            continue
        for way in world.related(keeper, T.GUARDS):
            if wanted & {way, world.beyond(way)} - {None} or (passing and not wanted):
                return it.done_by(Cost.DEAR, services.vouch, keeper, way)
    return None


def fitting(judge: Judge, person: str, deed: Deed) -> Step | None:
    """The stock act for a request, unless it would only refuse something that wasn't asked."""
    if undertakings.is_personal(judge.referents.finder, deed) or deed.gist.has("post", "message"):
        return None
    if deed.gist.has("permitting") and deed.intent == "rest":
        return None  # `let her go home` isn't `let it be`
    step = doable(judge, person, deed)
    if not step or not step.verdict.reason or not agreements.is_stock(step):
        return step
    about = step.target and not judge.referents.world.is_(step.target, T.CREATURE)
    fits = about and deed.phrases and not step.bound.lost and deed.intent != "assist"
    return step if fits else None


def _by_the_rules(it: _Asked) -> Favour | None:
    table = it.knower.table
    if it.deed.method == "refrain" and not it.knower.world.is_(it.person, T.HOSTILE):
        return None
    if it.afar or not (step := fitting(it.judge, it.person, it.deed)):
        return None
    steps = partial(carried_out, it.judge, it.person, (it.deed,))
    if step.verdict.reason:
        if step.target and (vouching := _vouch(it, step.target)):
            return vouching
        # The rules for handling things can't say what `help me` or `hide me` comes to.
        world, plain = table.world, step.target and not table.world.is_(step.target, T.CREATURE)
        plain = plain and all(map(world.sees, it.things)) and not costs.charges(world, it.person)
        return Favour(Cost.NEVER, steps, step.verdict.reason) if plain else None
    cost = costs.of_step(table, it.person, step)
    return Favour(cost, steps, lasting=cost >= Cost.DEAR)


_BY_SIGN: dict[str, Callable[[_Asked], Favour | None]] = {
    **{"passage": _let_pass, "lead": _lead, "along": _come_along, "distract": _distract},
    **{"freeing": _release, "away": _go_away, "post": _keep_watch, "stay": _stay},
}
ERRANDS = tuple(_BY_SIGN)


def service(judge: Judge, person: str, deed: Deed) -> Favour | None:
    """One that the rules for deeds don't cover."""
    asked = _Asked(judge, person, deed)
    world = judge.referents.world
    if deed.method == "show" and any(world.is_(x, T.PLACE) for x in {*asked.things} - {world.here}):
        return _lead(asked)
    homeward = deed.gist.has("together") and deed.gist.has("homeward")
    rules = (
        *[_come_along] * (homeward and not world.is_(person, T.COMPANION)),
        *(rule for sign, rule in _BY_SIGN.items() if deed.gist.has(sign)),
        *[_hold] * deed.gist.has("holding"),
        _hand_over,
        _open_up,
        _vouch,
        _fetch,
        _bring,
        _fight,
    )
    return next(filter(None, (rule(asked) for rule in rules)), None)


def plan(judge: Judge, person: str, deeds: tuple[Deed, ...]) -> Favour | None:
    """The dearest part sets the cost. Later parts are planned again when their turn comes."""

    def part(deed: Deed) -> Favour | None:
        return service(judge, person, deed) or _by_the_rules(_Asked(judge, person, deed))

    deeds = tuple(x for x in deeds if x.method != "surrender") or deeds
    further = (x for x in deeds[1:] if not undertakings.adds_nothing(x) or part(x))
    deeds = (*deeds[:1], *further)
    first, *rest = map(part, deeds)
    if not first or first.refusal or not rest:
        return first

    def steps() -> Iterator[Step]:
        for deed in deeds:
            if judge.referents.world.sees(person):
                later = service(judge, person, deed)
                yield from later.steps() if later else carried_out(judge, person, (deed,))

    parts = [x for x in (first, *rest) if x and not x.refusal]
    return Favour(max(x.cost for x in parts), steps, lasting=any(x.lasting for x in parts))
