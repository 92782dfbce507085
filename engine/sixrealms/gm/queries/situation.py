"""Questions about how the hero stands: what is heard, who is watching, which way is back."""

from collections.abc import Callable

from sixrealms.gm.deeds import challenges
from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, charts
from sixrealms.gm.memory import Memory
from sixrealms.gm.queries import descriptions, facts, memories
from sixrealms.gm.queries.knower import Knower
from sixrealms.judge.attempt import Attempt
from sixrealms.language.moves import Query
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, Translated, say
from sixrealms.world.things import HERO

Told = list[Message] | None  # None if it can't be answered; empty if it has been told already
_SIZES = {
    **{T.SWIMMABLE: "deep", T.GAP: "wide", T.PIT: "wide", T.HIGH: "high", T.WALL: "high"},
    **{T.HEAVY: "big", T.FIXED: "big", T.ITEM: "small"},
}


def _sensed(method: str) -> Callable[[Finder, Query], Told]:
    """What listening or sniffing would say, with none of its effects."""

    def sense(finder: Finder, _: Query) -> Told:
        verdict = rule_on(finder.table, Attempt("observe", method))
        if not verdict.act or verdict.check or verdict.challenge or not verdict.act.stock:
            return None
        told = verdict.act.success.say.first(finder.table.scene, verdict.binding)
        return [told] if told else None

    return sense


def _see(finder: Finder, _: Query) -> Told:
    descriptions.place(finder.table)
    return []


def _health(finder: Finder, _: Query) -> Told:
    marks = descriptions.changes(finder.table, HERO)
    state = [say("thing.is", it=Named(HERO), traits=marks)] * bool(marks)
    return [say("heal.hero", health=descriptions.condition(finder.table)), *state]


def _own_name(finder: Finder, _: Query) -> Told:
    name = finder.world.fact("hero")
    return [say("situation.name", name=Translated(name))] if name else None


def _own_thing(finder: Finder, query: Query) -> Told:
    world = finder.world
    pack = [x for x in finder.within_reach() if HERO in world.holders(x)]
    for word in query.gist.keywords[:2]:
        kinds = finder.words.kinds_for(word.head)
        if held := finder.find(word, pack, True) or [x for x in pack if kinds & world.tags(x)]:
            return [say("situation.has", things=descriptions.listed(finder.table, held))]
    knower = Knower(finder)
    for thing in (x for x in knower.named(query.gist.keywords[:2]) if world.is_(x, T.ITEM)):
        if where := facts.where(knower, query, thing):
            return [say("fact", fact=say("fact.no", fact=where))]
    named = any(finder.names_something(x.head) for x in query.gist.keywords[:2])
    return [say("situation.has.none")] if named else None


def _backstory(finder: Finder, _: Query) -> Told:
    return list(finder.table.content.intro.every(finder.table.scene, {})) or None


def _came_from(finder: Finder, _: Query) -> Told:
    before = finder.world.related(HERO, T.FROM)
    return [say("situation.from", it=Named(before[0])) if before else say("situation.from.none")]


def _watched(finder: Finder, _: Query) -> Told:
    world = finder.world
    others = (x for x in world.creatures() if world.sees(x))
    heedless = (T.COMPANION, T.UNAWARE, T.DISTRACTED, T.DEAD)
    watching = tuple(Named(x) for x in others if world.tags(x).isdisjoint(heedless))
    if world.is_(HERO, T.HIDDEN) or not watching:
        return [say("situation.unwatched")]
    return [say("situation.watched", things=watching)]


def _danger(finder: Finder, _: Query) -> Told:
    against = tuple(map(Named, filter(finder.world.sees, foes(finder.world))))
    return [say("situation.danger", things=against) if against else say("situation.calm")]


def _size(finder: Finder, query: Query) -> Told:
    world = finder.world
    for thing in filter(world.sees, Knower(finder).named(query.gist.keywords)):
        if sort := next((x for x in _SIZES if world.is_(thing, x)), None):
            return [say(f"situation.size.{_SIZES[sort]}", it=Named(thing))]
    return None


def _nearest(finder: Finder, _: Query) -> Told:
    table, world = finder.table, finder.world
    here = atlas.overland(world, world.here)
    # In a settlement, anyone can point the way to the next.
    places = atlas.round_about if here and world.is_(here, T.SETTLED) else atlas.landmarks
    for place in (x for x in places(table) if x != here and world.is_(x, T.SETTLED)):
        atlas.chart(table, place)
        return [say("situation.nearest", it=Named(place), where=charts.bearing(table, place))]
    return None


def _bed(finder: Finder, _: Query) -> Told:
    world = finder.world
    if foes(world) or not finder.table.content.story.atlas:
        return None
    settled = world.is_(atlas.overland(world, world.here) or world.here, T.SETTLED)
    return [say("situation.bed" if settled else "situation.bed.wild")]


def _clues(finder: Finder, query: Query) -> Told:
    learned = memories.known(finder, Memory(), Query("known", query.text))
    return [learned] if learned else None


def _under_way(finder: Finder, query: Query) -> Told:
    """`Am I still climbing?` asks how things stand, and is no offer to climb."""
    table, world = finder.table, finder.world
    if id := challenges.active(table):
        challenges.explain(table, id)
        return []
    if held := [x for y in query.gist.keywords for x in finder.find(y, world.carried(), True)]:
        return [say("situation.has", things=descriptions.listed(table, held))]
    states = ((HERO, T.HIDDEN), *((x, T.RIDDEN) for x in world.creatures()))
    for who, state in (x for x in states if world.is_(*x)):
        if marks := descriptions.traits(table, who, [state]):
            return [say("thing.is", it=Named(who), traits=marks)]
    return _danger(finder, query) if foes(world) else [say("situation.idle")]


_RULES: dict[str, Callable[[Finder, Query], Told]] = {
    **{"hear": _sensed("listen"), "smell": _sensed("smell"), "see": _see, "health": _health},
    **{"own-name": _own_name, "backstory": _backstory, "came-from": _came_from},
    **{"own-thing": _own_thing, "clues": _clues, "under-way": _under_way},
    **{"watched": _watched, "danger": _danger, "size": _size, "nearest": _nearest, "bed": _bed},
}


def answer(finder: Finder, query: Query) -> bool:
    told = _RULES[query.situation](finder, query) if query.situation else None
    for message in told or ():
        finder.table.tell(message)
    return told is not None
