"""What every local knows: all that has been said aloud here, and all that is there to be seen."""

from collections.abc import Iterator

from sixrealms.gm.talk import acquaintance, bearing, replies
from sixrealms.gm.talk.bearing import Excerpt
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language import framing
from sixrealms.language.framing import Wanted, Whom
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, named


def _described(heard: Hearing, thing: str) -> Iterator[Excerpt]:
    """A clue is left for the hero to find."""
    world, content = heard.world, heard.table.content
    if world.related(thing, T.SHOWS) or world.is_(thing, T.CLUE) or world.is_(thing, T.READABLE):
        return
    for part in ("text", "glance"):
        for passage in content.prose(world.things[thing], part).every(
            heard.table.scene, {"it": thing}
        ):
            yield from bearing.excerpts(heard, passage, False, thing)


def _narrated(heard: Hearing) -> Iterator[Excerpt]:
    table, world = heard.table, heard.world
    afar = (x for x in heard.knower.named(heard.gist.keywords) if x != world.here)
    far = [
        x for x in afar if world.is_(x, T.PLACE) or (world.is_(x, T.PERSON) and not world.sees(x))
    ]
    for thing in (*far, world.here, *world.around(known=True)):
        yield from _described(heard, thing) if thing != heard.person else ()
    place, told = world.fact("told", ["", []])
    keys = (str(world.value(world.here, T.SIGHT)), *(told if place == world.here else ()))
    passages = [Message(key, named(world.roles)) for key in keys]
    # A story with a map opens in one place of many, and the rest haven't heard.
    if not table.content.story.atlas or heard.person in world.roles.values():
        passages += table.content.intro.every(table.scene, {})
    for passage in passages:
        yield from bearing.excerpts(heard, passage, False)


def _overheard(heard: Hearing) -> Iterator[tuple[str, Excerpt]]:
    """What others who are here have told the hero, unless it was in confidence."""
    world, topics = heard.world, heard.table.content.topics
    for teller in (x for x in world.fact("talked", []) if x != heard.person and world.sees(x)):
        for topic, key in acquaintance.of(world, teller).told.items():
            passage = Message(key, named({**world.roles, "it": teller}))
            if topic in topics and not topics[topic].guarded:
                yield from ((teller, x) for x in bearing.excerpts(heard, passage, True, topic))


def _sayable(heard: Hearing) -> list[Excerpt]:
    """Narration that is to the hero, or of the listener, can't be put in their mouth."""
    return [
        x
        for x in _narrated(heard)
        if heard.person not in x.things
        and not framing.shows(x.text, "hero")
        and not (
            x.about in heard.world.things
            and framing.shows(x.text, "pronoun")
            and not _is_asked_of(heard, x.about)
        )
    ]


def _is_asked_of(heard: Hearing, thing: str) -> bool:
    return any(heard.finder.find(x, [thing], loosely=True) for x in heard.gist.keywords)


def _may_ask(heard: Hearing) -> bool:
    own = heard.frame.whom in (Whom.LISTENER, Whom.HERO) and heard.frame.predicate != "meeting"
    plain = heard.frame.wanted is not Wanted.OPINION and not own
    return plain and bool(heard.queries and heard.gist.keywords) and heard.chats


def answer(heard: Hearing) -> bool:
    if not _may_ask(heard):
        return False
    overheard = list(_overheard(heard))
    if found := bearing.answering(heard, (x for _, x in overheard)):
        teller = next(x for x, y in overheard if y is found)
        return heard.say("reply.overheard", other=Named(teller), words=found.message)
    found = bearing.answering(heard, _sayable(heard))
    if not found or (heard.frame.wanted is Wanted.WHETHER and not bearing.bears_out(heard, found)):
        return False
    return replies.plainly(heard, bearing.as_an_answer(heard, found))


def near(heard: Hearing) -> Message | None:
    """It doesn't answer the question, but is to do with it."""
    found = bearing.nearest(heard, _sayable(heard)) if _may_ask(heard) else []
    if heard.frame.wanted is Wanted.REASON:  # the fact that is asked about is no reason for itself
        found = [x for x in found if bearing.left_over(heard, [x])]
    return found[0].message if found else None
