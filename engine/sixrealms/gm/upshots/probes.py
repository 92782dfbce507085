"""A deed of the senses, or a test, gets an answer from the thing that it is aimed at."""

import zlib
from collections.abc import Callable

from sixrealms.gm.deeds import effects
from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.ideas import aims
from sixrealms.gm.upshots import answers, mentions, results
from sixrealms.gm.upshots.clause import Clause, Steps, is_plain, silenced
from sixrealms.language.moves import Deed, Gist, Phrase, Query, Role
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.events import Event, Told
from sixrealms.world.message import Message, Named, say

_SENSES = {
    "listen": "listening",
    "knock": "knocking",
    "shake": "shaking",
    "smell": "smelling",
    "touch": "touching",
}
_IDLE = ("", "probe", "spy", aims.COLOUR, aims.ALTER, aims.READY, aims.PEER)
_SENSING = ("observe", "use", "idea", "gesture", "search")
_EMPTY_HANDED = ("search.nothing", "insight.nothing", "thing.plain")
_WRITINGS = {T.MAP: 1, T.SCROLL: 4, T.BOOK: 3, T.READABLE: 3}  # how many wordings each has


def of(clause: Clause) -> Steps | None:
    """None if it probes nothing, or if the usual ruling answers it."""
    rolled = clause.usual and clause.usual.verdict.check and not clause.has("knocking")
    if rolled or clause.aim not in _IDLE or clause.world.is_(clause.world.here, T.UNLIT):
        return None
    if asked := _on_a_map(clause):
        return iter([asked])
    if (
        _sense(clause)
        and clause.shown
        and not clause.idea.hopes
        and _probed(clause) in clause.shown
    ):
        return iter(())  # `put my ear to it and listen` is one deed
    if clause.shown and clause.deed.method == "look" and _is_of_it_alone(clause):
        return iter(())  # `open it and see what it says`
    rules: tuple[Callable[[Clause], Step | None], ...] = (
        *(_through, _whether, _for_something, _behind, _by_a_sense, _by_a_light, _reading),
    )
    step = next(filter(None, (rule(clause) for rule in rules)), None)
    return iter([step]) if step else None


def _is_of_it_alone(clause: Clause) -> bool:
    aimless = clause.usual and not clause.usual.target
    return bool(aimless) and clause.idea.pronoun == "it" and not clause.idea.whether


def _on_a_map(clause: Clause) -> Query | None:
    """To look for a place on a map is to ask where it is, and not to set out."""
    things = (*clause.cast.used, _just_handled(clause)) if _is_a_look(clause) else ()
    if not any(x and clause.world.is_(x, T.MAP) for x in things):
        return None
    nouns = (y for x in clause.deed.phrases for y in (x, *x.owners) if not y.pronoun)
    place = next((x for x in nouns if x.head.istitle() and clause.place(x)), None)
    gist = Gist(frozenset(["where"]), (place,), lang=clause.idea.lang) if place else Gist()
    return Query("where", place.text, place.words, gist=gist) if place else None


def _sense_of(deed: Deed) -> str:
    by_sign = (x for x in _SENSES.values() if deed.idea and x in deed.idea.sorts)
    return _SENSES.get(deed.method) or next(by_sign, "")


def _sense(clause: Clause) -> str:
    return _sense_of(clause.deed)


def _is_a_look(clause: Clause) -> bool:
    return clause.deed.intent in ("observe", "search") or clause.aim in ("probe", "spy")


def _probed(clause: Clause) -> str | None:
    """The thing named; or else one whose look has the word, or that the line has just handled."""
    world, deed = clause.world, clause.deed
    order = (Role.TARGET, Role.TO, Role.VIA, Role.MENTION, Role.WITHOUT)
    own = [x for role in order for x in deed.all(role) if x.preposition != "for"]
    named = (clause.thing(x) for each in own for x in (each, *each.owners))
    things = [x for x in (*named, *clause.cast.used) if x and not world.is_(x, T.PLACE)]
    lost = [x for x in own if not x.pronoun and not clause.finder.is_body_part(x.head)]
    if things:
        mere_word = world.is_(things[0], T.BACKDROP) and _sense(clause) == "listening"
        return (lost and mere_word and mentions.bearer(clause, lost[0].head)) or things[0]
    return _not_found(clause, lost)


def _not_found(clause: Clause, lost: list[Phrase]) -> str | None:
    """What is meant when no thing is named. `lost` are the nouns that found nothing."""
    deed = clause.deed
    if not lost or deed.intent == "search":
        goes_on = deed.method == "read" or (clause.before and _sense_of(clause.before))
        return _just_handled(clause) if goes_on else None
    elsewhere = clause.finder.names_something(lost[0].head) and deed.method != "read"
    return mentions.bearer(clause, lost[0].head) or (None if elsewhere else _just_handled(clause))


def _just_handled(clause: Clause) -> str | None:
    before, world = clause.before, clause.world
    phrases = [x for role in (Role.TO, Role.TARGET) for x in before.all(role)] if before else []
    things = (x for each in phrases if (x := clause.thing(each)))
    return next((x for x in things if world.tags(x).isdisjoint((T.PLACE, T.CREATURE))), None)


def _look(clause: Clause, thing: str) -> Step:
    return clause.judge.step(clause.stock("observe.look", clause.naming(thing)))


def _is_told(event: Event, keys: tuple[str, ...]) -> bool:
    return isinstance(event, Told) and event.message.key in keys


def _answered(clause: Clause, step: Step, answer: Callable[[], Message | None]) -> Step:
    """The answer follows the step, and takes the place of its saying that there is nothing."""
    table, since = clause.table, len(clause.table.events)

    def follow(success: bool) -> None:
        if step.then:
            step.then(success)
        if not (message := answer()):
            return
        table.events[since:] = [x for x in table.events[since:] if not _is_told(x, _EMPTY_HANDED)]
        if not mentions.was_told(clause, message):
            table.tell(message)

    return replace(step, then=follow)


def _first_look(clause: Clause, thing: str) -> Step | None:
    """The thing's own description or clue, or an act of the story's for looking at it."""
    if thing in clause.referents.memory.examined or clause.world.is_(thing, T.CREATURE):
        return None
    look = _look(clause, thing)
    authored = look.verdict.is_the_storys and not look.verdict.reason and not look.verdict.check
    return look if authored or (is_plain(look) and mentions.is_unseen(clause, thing)) else None


def _quietly(clause: Clause, thing: str | None) -> Step:
    """The deed itself, with no more than its answer to follow."""
    look = _first_look(clause, thing) if thing else None
    return look or clause.doing(lambda: None)


def _through(clause: Clause) -> Step | None:
    """A look through a window, or into the next room, shows who is there."""
    if not clause.has("peering"):
        return None
    world, phrases = clause.world, clause.deed.phrases
    ways = [x for x in phrases if clause.is_listed(x.head, "openings")]
    if not ways:
        doors = (x for x in world.exits().values() if world.is_(x, T.OPEN))
        beside = {*world.exits().values(), *map(world.beyond, doors)}
        rooms = map(clause.place, (*clause.deed.all(Role.TARGET), *clause.deed.all(Role.TO)))
        room = next((x for x in rooms if x and x in beside), None)
        seen = room and world.tags(room).isdisjoint((T.PITCH_DARK, T.HEX))
        return clause.told(answers.who_is_in(clause, room)) if room and seen else None
    opening = clause.thing(ways[0])
    opaque = opening and world.is_(opening, T.CLOSED) and not world.is_(opening, T.GLASS)
    if opaque or (opening and mentions.is_unseen(clause, opening)):
        return None
    owners = ways[0].owners
    place = clause.place(owners[0]) if owners else results.far_side(clause, opening)
    return clause.told(answers.who_is_in(clause, place)) if place else None


def _whether(clause: Clause) -> Step | None:
    asked = clause.idea.whether
    if not asked or not (_sense(clause) or _is_a_look(clause)):
        return None
    if not (thing := _probed(clause)) or not (answer := answers.to_whether(clause, thing, asked)):
        return None
    return _answered(clause, _quietly(clause, thing), lambda: answer)


def _for_something(clause: Clause) -> Step | None:
    """A search says whether it found what it was for, and turns up no trifle instead."""
    deed, attempt, world = clause.deed, clause.attempt, clause.world
    if not _is_a_look(clause) or deed.method in ("dig", "listen", "watch"):
        return None
    if (
        attempt and attempt.intent not in ("search", "observe", "idea", "open")
    ) or not clause.usual:
        return None
    if not (words := answers.sought_words(clause)) or clause.usual.verdict.reason:
        return None
    thing, seen, since = _probed(clause), set(world.around(known=True)), len(clause.table.events)

    def answer() -> Message | None:
        found = set(world.around(known=True)) - seen
        listed = any(_is_told(x, ("search.found",)) for x in clause.table.events[since:])
        meant = any(x in found for word in words for x in clause.finder.named_by(word))
        return None if meant else answers.to_a_search(clause, thing, words, bool(found or listed))

    clause.usual.bound.excuse()
    step = clause.usual
    if clause.draws_at_random or not (attempt and attempt.intent in ("search", "open")):
        look = _first_look(clause, thing) if thing else None
        step = look or clause.doing(lambda: effects.search(clause.table, thing or world.here))
    return _answered(clause, step, answer)


def _behind(clause: Clause) -> Step | None:
    usual = clause.usual
    if not usual or not usual.target or not is_plain(usual) or not _is_a_look(clause):
        return None
    answer = answers.to_a_hiding_place(clause, usual.target)
    return _answered(clause, usual, lambda: answer) if answer else None


def _by_a_sense(clause: Clause) -> Step | None:
    """What the thing has to show, the first time; after that, how it sounds, smells or feels."""
    sense, usual, world = _sense(clause), clause.usual, clause.world
    if not sense or not (thing := _probed(clause)) or world.is_(thing, T.CREATURE):
        return None
    attempt = clause.attempt
    if _is_more_than_sensing(clause, sense):
        return None
    look = _first_look(clause, thing)
    own = world.tags(thing) & {T.BURNING, T.RINGING, T.ROPE, T.EDIBLE, T.DRINKABLE, T.IMPLIED}
    if "emptying" in clause.deed.handling or (not look and (own or clause.aim == "probe")):
        return None
    if sense == "listening" and world.beyond(thing):
        return None  # the stock act tells who is there
    felt = clause.table.content.texts[f"probe-{sense}"].first(clause.table.scene, {"it": thing})
    if sense in ("knocking", "shaking") and usual and attempt and attempt.intent == "use":
        noisy = silenced(usual)  # it is still heard by whoever is about
        return replace(noisy, then=lambda _: _respond(clause, thing, felt, bool(look)))
    return look or clause.doing(lambda: _respond(clause, thing, felt, False))


def _is_more_than_sensing(clause: Clause, sense: str) -> bool:
    """Whether the usual ruling should stand instead."""
    usual = clause.usual
    attempt, after = clause.attempt, clause.after
    # A thump that is listened to is a knock, and breaks nothing.
    sounded = sense == "knocking" and after and after.intent in ("observe", "search")
    sounded = sounded or (clause.has("listening") and clause.deed.method == "show")
    if (usual and not attempt) or (attempt and attempt.intent not in _SENSING and not sounded):
        return True
    return bool(usual and usual.verdict.check and not sounded)


def _respond(clause: Clause, thing: str, felt: Message | None, unseen: bool) -> None:
    calls = clause.deed.method == "knock" and (clause.after or ":" in clause.idea.told.doing)
    clause.shown.add(thing)
    clause.table.tell(say("upshot.knock", it=Named(thing)) if calls else clause.echo)
    if unseen and mentions.is_unseen(clause, thing):
        mentions.show(clause, thing)
    else:
        clause.table.tell(felt or say("thing.plain", it=Named(thing)))


def _by_a_light(clause: Clause) -> Step | None:
    """To hold a light to a thing is to look at it."""
    places = (x for x in clause.deed.phrases if x is not clause.object and x.preposition)
    thing = next(filter(None, map(clause.thing, places)), None) if clause.has("lighting") else None
    if not thing or clause.aim not in (aims.ALTER, aims.COLOUR, aims.READY) or clause.idea.hopes:
        return None
    if clause.after and clause.after.intent in ("observe", "search"):
        return replace(clause.told(clause.echo), folded=True)
    return _first_look(clause, thing)


def _reading(clause: Clause) -> Step | None:
    """What is made for reading has some words. A detail of a thing is seen by looking at that."""
    deed, attempt, world = clause.deed, clause.attempt, clause.world
    reads = _is_reading(clause)
    if not (reads or (deed.method == "look" and not clause.usual)) or not (
        thing := _probed(clause)
    ):
        return None
    if clause.usual and clause.usual.verdict.reason and deed.intent == "observe":
        return None
    if not reads or not world.is_(thing, T.READABLE):
        return _look(clause, thing) if not clause.usual and deed.intent == "observe" else None
    if attempt and attempt.intent not in ("observe", "idea"):
        return None
    step = clause.judge.step(clause.stock("observe.read", clause.naming(thing)))
    if not is_plain(step) or mentions.has_words(clause, thing) or world.is_(thing, T.CONTRIVED):
        return step
    kind = next(x for x in _WRITINGS if world.is_(thing, x))
    nth = zlib.crc32(thing.encode()) % _WRITINGS[kind]
    return _answered(clause, step, lambda: say(f"upshot.{kind}.{nth}", it=Named(thing)))


def _is_reading(clause: Clause) -> bool:
    deed, attempt = clause.deed, clause.attempt
    return (
        deed.method == "read" or clause.has("reading") or bool(attempt and attempt.method == "read")
    )
