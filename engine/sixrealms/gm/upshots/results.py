"""Where a deed leaves a thing, whatever its aim. The stock acts carry that out."""

from collections.abc import Callable
from functools import partial

from sixrealms.gm.deeds import effects
from sixrealms.gm.grounding import implied, story_acts
from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas import aims
from sixrealms.gm.things import movement
from sixrealms.gm.upshots import mentions
from sixrealms.gm.upshots.clause import Clause, Steps, is_plain, silenced
from sixrealms.language.forms import among
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Phrase, Role, Sign
from sixrealms.language.words import plain_words
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO, Position

_AIMLESS = (aims.ALTER, aims.COLOUR, aims.READY)
_WHERE = {
    **dict.fromkeys(("in", "into", "inside"), "inside"),
    **dict.fromkeys(("on", "onto", "upon", "atop"), "upon"),
    **dict.fromkeys(("under", "beneath", "underneath"), "beneath"),
    "behind": "back-of",
}


def of(clause: Clause) -> Steps | None:
    """None if the usual ruling leaves things as the words say."""
    rules: tuple[Callable[[Clause], Steps | None], ...] = (
        *(_swapped, _unfastened, _sent_out, _sunk, _borne, _taken_off, _handed, _placed),
    )
    return next((x for rule in rules if (x := rule(clause)) is not None), None)


def _is_only_told(clause: Clause) -> bool:
    """It would be refused, or echoed with nothing to come of it."""
    hinted = clause.aim and clause.idea.sign is Sign.HINT and not clause.idea.hopes
    return not clause.attempt or bool(hinted) or clause.aim in _AIMLESS


def _retold(clause: Clause, steps: Steps) -> Steps:
    return (clause.in_own_words(x) if isinstance(x, Step) else x for x in steps)


def _in_hand(clause: Clause, thing: str) -> Steps:
    """Picking it up goes without saying, unless it is refused or rolled for."""
    if not clause.is_held(thing):
        step = clause.judge.step(clause.stock("take.get", clause.naming(thing)))
        yield replace(silenced(step), folded=True) if is_plain(step) else step


def _places(clause: Clause, *roles: Role) -> list[Phrase]:
    own = (x for x in clause.deed.phrases if x.head in clause.idea.words)
    return [x for x in own if x.role in roles and x is not clause.object]


# Ending up somewhere.


def _borne(clause: Clause) -> Steps | None:
    """What goes on the hero's shoulder or into their belt is carried."""
    own = _own_bearers(clause)
    if not own or not clause.has("placing") or clause.idea.hopes or clause.cast.someone:
        return None
    if not (_is_only_told(clause) or (clause.attempt and clause.attempt.intent in ("put", "take"))):
        return None
    lately = next(iter(clause.referents.memory.focus), None) if clause.before else None
    thing = clause.thing(clause.object) if clause.object else lately
    if not thing or not clause.is_loose(thing) or clause.idea.sign is Sign.DEED:
        return None
    what = clause.object if clause.object and not clause.object.implied else clause.naming(thing)
    return _retold(clause, iter([clause.judge.step(clause.stock("take.get", what))]))


def _own_bearers(clause: Clause) -> list[Phrase]:
    bearers = frozenset(lexicon(clause.idea.lang).things["bearers"])
    places = (x for x in _places(clause, Role.TO, Role.VIA, Role.TARGET) if x.preposition)
    return [x for x in places if x.possessive in ("", "my") and not x.owners and among(x, bearers)]


def _handed(clause: Clause) -> Steps | None:
    """What is put on someone who is at peace with the hero stays with them, and is no trick."""
    if not clause.has("placing") or not clause.aim:
        return None
    who, thing = clause.cast.someone, clause.thing(clause.object)
    if not (who and thing) or not clause.is_loose(thing):
        return None
    friend = not clause.world.tags(who).isdisjoint((T.COMPANION, T.FRIENDLY, T.WILLING))
    hat = clause.world.is_(thing, T.CRAMPED) and clause.deed.intent in ("equip", "put")
    prank = (friend or hat) and clause.aim in aims.AT_A_VICTIM and not clause.idea.hopes
    worn = clause.world.is_(thing, T.WEARABLE)
    if not worn or not (prank or clause.aim in _AIMLESS) or clause.deed.all(Role.SOURCE):
        return None
    phrases = (clause.naming(thing), clause.naming(who, Role.TO, "on"))
    return _retold(clause, clause.play(clause.stock("put.place", *phrases, handling=("upon",))))


def _placed(clause: Clause) -> Steps | None:
    """In, on, under or behind a thing."""
    if not clause.has("placing") or not _is_only_told(clause) or clause.idea.hopes:
        return None
    thing, places = clause.thing(clause.object), _places(clause, Role.TO, Role.VIA)
    if not clause.object or not clause.is_loose(thing) or len(places) != 1:
        return None
    where, anchor = _WHERE.get(places[0].preposition), clause.thing(places[0])
    if not where or not anchor or clause.deed.intent == "put" or clause.idea.told.whole:
        return None
    tags = clause.world.tags(anchor)
    takes = {"inside": T.HOLLOW in tags, "upon": not tags.isdisjoint((T.FLAT, T.HOLLOW))}
    if not takes.get(where, True) or not tags.isdisjoint((T.CREATURE, T.PLACE)):
        return None
    phrases = (clause.object, replace(places[0], role=Role.TO))
    return _retold(clause, clause.play(clause.stock("put.place", *phrases, handling=(where,))))


def _sent_out(clause: Clause) -> Steps | None:
    """What goes through an opening is on the other side of it."""
    ways = (x for x in _places(clause, Role.SOURCE, Role.VIA, Role.TO) if x.preposition != "on")
    way = next((x for x in ways if clause.is_listed(x.head, "openings")), None)
    if not way or not _goes_outward(clause, way) or clause.idea.hopes:
        return None
    thing, opening = _load(clause), clause.thing(way)
    if not thing or (opening and clause.world.is_(opening, T.HOLLOW)):
        return None
    if opening and clause.world.is_(opening, T.CLOSED):
        raise Unclear(say("upshot.shut", it=Named(opening)), aside="settled")
    place = far_side(clause, opening)
    return _parted_with(clause, thing, place) if place else None


def _goes_outward(clause: Clause, way: Phrase) -> bool:
    """A thing is also taken out of a hole, and stood in a window."""
    attempt, handling = clause.attempt, clause.deed.handling
    aimless = clause.aim in _AIMLESS
    if way.role is Role.SOURCE:
        sent = aimless or bool(attempt and attempt.intent in ("throw", "put"))
        return sent and clause.has("lowering", "ejecting")
    if "across" in handling:
        return aimless and clause.has("placing", "lowering", "ejecting")
    set_down = aimless or bool(attempt and attempt.intent == "put")
    return set_down and "inside" in handling and clause.has("ejecting")


def _load(clause: Clause) -> str | None:
    """A rope is lowered for the sake of what is tied to it, and is itself kept."""
    world, thing = clause.world, clause.thing(clause.object)
    if thing and world.is_(thing, T.ROPE):
        thing = next(iter(world.related(thing, T.HITCHED)), None)
    return thing if clause.is_loose(thing) else None


def far_side(clause: Clause, opening: str | None) -> str | None:
    """Where an opening leads. One that is no way through gives on the nearest open air."""
    world, seen = clause.world, [clause.world.here]
    if beyond := opening and world.beyond(opening):
        return beyond
    if not world.tags(world.here).isdisjoint((T.OUTDOORS, T.HEX)):
        return None
    for place in seen:
        if place != world.here and not world.tags(place).isdisjoint((T.OUTDOORS, T.HEX)):
            return place
        ways = (x for x in world.exits(place).values() if not world.is_(x, T.CONCEALED))
        further = (x if world.is_(x, T.PLACE) else _leads_from(clause, x, seen) for x in ways)
        seen += [x for x in further if x and x not in seen and len(seen) < 8]
    return None


def _leads_from(clause: Clause, door: str, seen: list[str]) -> str | None:
    world = clause.world
    sides = (*world.related(door, T.LEADS), world.place_of(door))
    return next((x for x in sides if x not in seen), None)


def _sunk(clause: Clause) -> Steps | None:
    """What is let go into open water is gone."""
    places = (x for x in _places(clause, Role.TO, Role.VIA) if x.preposition in ("in", "into"))
    water = next((x for x in places if clause.is_listed(x.head, "waters")), None)
    released = clause.deed.intent == "throw" or clause.has("ejecting")
    thing = clause.thing(clause.object) if water and released else None
    if not water or not thing or not clause.is_loose(thing) or clause.world.is_(thing, T.ROPE):
        return None
    world, named = clause.world, clause.thing(water)
    if named and world.is_(named, T.SWIMMABLE) and clause.aim not in _AIMLESS:
        return None  # the stock act knows it
    if clause.aim and clause.aim not in (*_AIMLESS, "honour"):
        return None  # it is a test of the depth, or a bait
    return _parted_with(clause, thing, None) if _has_open_water(clause, named) else None


def _has_open_water(clause: Clause, named: str | None) -> bool:
    world = clause.world
    scenery = named and world.tags(named) >= {T.FIXED} and not world.is_(named, T.HOLLOW)
    prose = (x for each in mentions.sentences(clause) for x in plain_words(each.text))
    return bool(scenery) or any(clause.is_listed(x, "waters") for x in prose)


def _parted_with(clause: Clause, thing: str, place: str | None) -> Steps:
    table, world = clause.table, clause.world

    def let_go() -> None:
        table.tell(clause.echo)
        if not place:
            table.use_up(thing)
            table.say("upshot.sunk")
            return
        table.say("upshot.landed", it=Named(thing), place=Named(place))
        for rope in (x for x in world.around() if thing in world.related(x, T.HITCHED)):
            movement.move(table, rope, place)
        movement.move(table, thing, place)

    yield from _in_hand(clause, thing)
    if clause.is_held(thing):
        yield clause.doing(let_go)


# Coming off or out.


def _taken_off(clause: Clause) -> Steps | None:
    """What is drawn off or out of its holder is then the hero's."""
    attempt, sources = clause.attempt, _places(clause, Role.SOURCE)
    if not clause.has("removing") or not sources or not clause.object:
        return None
    if _places(clause, Role.TO) or clause.idea.sign in (Sign.DEED, Sign.PURPOSE):
        return None
    if _is_off_oneself(clause, sources[0]):
        return iter([clause.told(clause.echo)])
    violent = attempt and attempt.intent in ("attack", "force") and attempt.method != "pry"
    refused = clause.deed.intent in ("take", "steal") and not clause.aim
    if refused or not (_is_only_told(clause) or violent):
        return None
    thing = clause.thing(clause.object)
    if not thing or not _comes_away(clause, thing):
        return None
    if clause.is_held(thing):
        return clause.play(clause.stock("take.get", clause.naming(thing))) if violent else None
    return _retold(
        clause, clause.play(clause.stock("take.get", replace(clause.object, preposition="")))
    )


def _comes_away(clause: Clause, thing: str) -> bool:
    authored = clause.table.content.own(thing) and clause.aim in _AIMLESS
    if not (clause.is_loose(thing) or authored) or clause.world.is_(thing, T.CREATURE):
        return False
    return not (story_acts.awaits_work(clause.table, thing) or clause.world.is_(thing, T.BUILT_IN))


def _is_off_oneself(clause: Clause, source: Phrase) -> bool:
    """It is the hero's already, but the deed is no less done."""
    own = source.possessive in ("", "my") and not source.owners
    taking = clause.usual and clause.usual.bound.action.intent == "take"
    if not (own and taking and clause.finder.is_body_part(source.head)):
        return False
    thing = clause.thing(clause.object)
    return bool(thing and clause.is_held(thing))


def _unfastened(clause: Clause) -> Steps | None:
    """Once the boards or the nails are off, what they held shut is free."""
    world, what = clause.world, clause.object
    if not what or not (clause.has("removing") or clause.deed.intent == "open"):
        return None
    if not clause.is_listed(what.head, "fastenings"):
        return None
    holders = (clause.thing(x) for x in (*what.owners, *_places(clause, *Role), what))
    near = (
        *filter(None, holders),
        *(() if clause.deed.all(Role.SOURCE) else world.around(known=True)),
    )
    thing = next((x for x in near if _is_fastened(clause, x, what.head)), None)
    if not thing or story_acts.awaits_work(clause.table, thing):
        return None
    if world.is_(thing, T.UNFASTENED):
        raise Unclear(say("upshot.unfastened.already", it=Named(thing)), aside="settled")
    if not world.tags(thing).isdisjoint((T.LOCKED, T.WEDGED)):
        tools = clause.deed.all(Role.TOOL)
        return clause.play(clause.stock("force.pry", clause.naming(thing), *tools))
    return iter([clause.doing(partial(_lay_open, clause, thing, what.head))])


def _is_fastened(clause: Clause, thing: str, word: str) -> bool:
    """By what the prose says of it."""
    if not clause.world.tags(thing).isdisjoint((T.CREATURE, T.PLACE, T.SCENERY)):
        return False
    said = (x for x in mentions.sentences(clause, thing) if mentions.is_of(clause, x, thing))
    words = [word for x in said for word in plain_words(x.text)]
    return clause.world.is_(thing, T.UNFASTENED) or any(
        clause.is_listed(x, "fastened") for x in words
    )


def _lay_open(clause: Clause, thing: str, word: str) -> None:
    table, lang = clause.table, clause.idea.lang
    table.tell(clause.echo)
    table.mark(thing, T.UNFASTENED, source="idea")
    if name := language(lang).dictionary_noun(word):
        names = {**implied.names_for(name, lang), lang: name}
        implied.make(table, names.values(), T.ITEM, HERO, (T.WORTHLESS,))
    effects.noise(table, 1)
    table.say("upshot.unfastened", it=Named(thing))
    if not clause.world.is_(thing, T.CLOSED) and mentions.is_unseen(clause, thing):
        mentions.show(clause, thing)


# Changing places.


def _swapped(clause: Clause) -> Steps | None:
    """One thing comes out of its place, and the other goes in."""
    world, first = clause.world, clause.thing(clause.object) if clause.has("swapping") else None
    if not first or not clause.is_loose(first):
        return None
    if clause.cast.someone and clause.deed.intent == "trade":
        return None
    others = (clause.thing(x) for x in _places(clause, *Role) if not x.pronoun)
    second = next((x for x in others if x != first and clause.is_loose(x)), None)
    if not (second := second or _its_like(clause, first)):
        return _replacing_a_part(clause, first)

    def is_fitted(thing: str) -> bool:
        holder = world.things[thing].holder
        return bool(holder) and world.tags(holder or "").isdisjoint((T.CREATURE, T.PLACE))

    def firmness(thing: str) -> int:
        return is_fitted(thing) * (1 + (world.things[thing].position is Position.IN))

    old, new = sorted((first, second), key=firmness, reverse=True)
    return _exchange(clause, old, new) if is_fitted(old) and not clause.is_held(old) else None


def _replacing_a_part(clause: Clause, new: str) -> Steps | None:
    """The old one is no thing of its own, but some fixture's description speaks of it."""
    noun, world = clause.object.head if clause.object else "", clause.world
    fixtures = (x for x in world.around(known=True) if world.is_(x, T.FIXED))
    for socket in fixtures if clause.is_held(new) and clause.deed.intent != "trade" else ():
        if any(x.of == socket and x.has(noun) for x in mentions.sentences(clause, socket)):
            phrases = (clause.naming(new), clause.naming(socket, Role.TO, "in"))
            return clause.play(clause.stock("put.place", *phrases, handling=("inside", "fitting")))
    return None


def _its_like(clause: Clause, thing: str) -> str | None:
    """`The new one` goes by the same noun."""
    spare = any(
        among(Phrase(x, x), frozenset(lexicon(clause.idea.lang).things["spares"]))
        for x in clause.idea.words
    )
    alike = clause.finder.named_by(clause.object.head) if spare and clause.object else []
    return next((x for x in alike if x != thing and clause.is_loose(x)), None)


def _exchange(clause: Clause, old: str, new: str) -> Steps:
    it = clause.world.things[old]
    socket, upon = it.holder or "", it.position is Position.ON
    yield from clause.play(clause.stock("take.get", clause.naming(old)))
    if not clause.is_held(old):
        return
    yield from _in_hand(clause, new)
    if clause.is_held(new):
        phrases = (clause.naming(new), clause.naming(socket, Role.TO, "on" if upon else "in"))
        handling = ("upon",) if upon else ("inside", "fitting")
        yield from clause.play(clause.stock("put.place", *phrases, handling=handling))
