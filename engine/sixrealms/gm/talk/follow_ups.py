"""Going on from what was just said, without saying it all again."""

from functools import reduce

from sixrealms.content.prose import Outcome
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, bearing, needs, replies, small_talk, statements, topics
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language import gists
from sixrealms.language.framing import Wanted, Whom
from sixrealms.rules import drawing
from sixrealms.world.events import Noted
from sixrealms.world.message import Message, Named, named
from sixrealms.world.things import HERO

_TELLERS = 12  # remembered
_LIKE = 0.8
_AFRESH = (
    "news",
    "past",
    "worry",
    "trouble",
    "opinion",
    "company",
    "exits",
    "belongings",
    "arms",
    "advice",
    "you",
)


def remember(table: Table, person: str, topic: str, key: str) -> None:
    with acquaintance.changing(table, person) as known:
        known.last = [topic, key]
        known.told |= {topic: key} if topic else {}
    tellers = table.world.fact("talked", [])
    if tellers[:1] != [person]:
        table.emit(Noted("talked", [person, *(x for x in tellers if x != person)][:_TELLERS]))


def speech(heard: Hearing, topic: str, key: str) -> list[bearing.Excerpt]:
    passage = Message(key, named({**heard.world.roles, "it": heard.person}))
    return list(bearing.excerpts(heard, passage, True, topic))


def _quote(heard: Hearing, topic: str, key: str) -> Message | None:
    """The sentence that answers, if one does."""
    found = bearing.answering(heard, speech(heard, topic, key))
    if found and needs.is_stale(heard.world, heard.person, found.text):
        return None
    return bearing.as_an_answer(heard, found) if found else None


def is_told(heard: Hearing, topic: str) -> bool:
    """By this person, just as they would tell it now."""
    message = topics.telling(heard.table, topic, heard.person)
    return bool(message and heard.known.told.get(topic) == message.key)


def without_the_complaint(heard: Hearing, topic: str) -> bool:
    """Asked for a speech again, they leave out a need that has since been met."""
    if not needs.met(heard.world, heard.person) or not is_told(heard, topic):
        return False
    whole = speech(heard, topic, heard.known.told[topic])
    kept = [x.message for x in whole if not needs.is_stale(heard.world, heard.person, x.text)]
    if len(kept) == len(whole):
        return False
    return heard.say("talk.again", words=reduce(replies.both, kept)) if kept else _no_more(heard)


def _written(heard: Hearing, topic: str) -> Outcome | None:
    """An author's own follow-up, from the table `more`."""
    scene, roles = (
        heard.attempt.scene(heard.world, known=False),
        {"it": heard.person, "topic": topic},
    )
    drawn = drawing.from_table(heard.table, "more", scene, roles) if topic else None
    return drawn and drawn[0].outcome.bound(drawn[1])


def again(heard: Hearing, topic: str) -> Outcome | bool:
    """A topic that the hero has heard already. False if it has no answer to this."""
    if not (message := topics.telling(heard.table, topic, heard.person)):
        return False
    told = is_told(heard, topic)
    known = told or (heard.chat and topics.knows(heard.table, HERO, topic))
    if known and not heard.queries and heard.attempt.acts:  # the hero is telling it back to them
        reacts = _written(heard, topic) or small_talk.answer(heard) or statements.react(heard)
        return reacts or heard.say("talk.hears")
    if not told:
        return _as_another_did(heard, topic, message.key)
    if written := _written(heard, topic) or small_talk.answer(heard):
        return written
    if quote := _quote(heard, topic, message.key):
        return heard.say("talk.again", words=quote)
    bare = not bearing.left_over(heard, speech(heard, topic, message.key))
    return bare and heard.frame.wanted is Wanted.THING and _no_more(heard)


def _as_another_did(heard: Hearing, topic: str, key: str) -> bool:
    """A speech that several people share is given in full only once."""
    tellers = heard.world.fact("talked", [])
    first = (x for x in tellers if acquaintance.of(heard.world, x).told.get(topic) == key)
    if not (other := next(first, None)) or not (quote := _quote(heard, topic, key)):
        return False
    remember(heard.table, heard.person, topic, key)
    return heard.say("talk.agrees", other=Named(other), words=quote)


def _no_more(heard: Hearing) -> bool:
    rest = tuple(map(Named, topics.fresh(heard.table, heard.person)[:2]))
    return heard.say("talk.no-more.but" if rest else "talk.no-more", topics=rest)


def more(heard: Hearing) -> Outcome | bool:
    """`When was that?`, `what pedlar?`, `go on`."""
    if not heard.known.last or not (heard.queries or heard.gist.has("more")):
        return False
    (topic, key), gist = heard.known.last, heard.gist
    bag = gists.Bag(topics.wordings(heard.table.content, key, gist.lang))
    echoed = [x for x in gist.keywords if bag.likeness(x.head) >= _LIKE]
    of_them = heard.frame.wanted is Wanted.WHETHER and gist.has("you") and not gist.has("more")
    if not _follows_on(heard, len(echoed)) or (of_them and len(echoed) == 1):
        return False
    if echoed and gist.has("where", "far", "holder") and heard.knower.named(echoed):
        return False
    if written := _written(heard, topic):
        return written
    if quote := _quote(heard, topic, key):
        return heard.say("talk.detail", words=quote)
    open_ = heard.frame.wanted in (None, Wanted.THING) and len(echoed) == len(gist.keywords)
    return (gist.has("more") or (open_ and heard.frame.whom is not Whom.LISTENER)) and _no_more(
        heard
    )


def _follows_on(heard: Hearing, echoes: int) -> bool:
    """`echoes` of the keywords were in the last answer."""
    gist = heard.gist
    bare = not gist.keywords and (gist.has("more") or not gist.has(*_AFRESH))
    return (
        bare
        or 2 * echoes >= max(len(gist.keywords), 1)
        or (gist.has("more") and len(gist.keywords) < 2)
    )


def is_on_it(heard: Hearing) -> bool:
    """It asks more of what they have just spoken of, though they may not know."""
    if not heard.known.last or not heard.gist.keywords or heard.frame.whom is not Whom.OTHER:
        return False
    unsaid = bearing.left_over(heard, speech(heard, *heard.known.last))
    echoed = [x for x in heard.gist.keywords if x not in unsaid]
    return any(not heard.finder.named_by(x.head) for x in echoed) and heard.frame.tense == "past"


def at_a_guess(heard: Hearing) -> bool:
    """`Where did they take it?` names nothing, so it is likely about what was just said."""
    words = heard.gist.keywords
    if not heard.known.last or not heard.queries or len(words) > 2 or heard.chat:
        return False
    anew = any(heard.finder.names_something(x.head) for x in words)
    if (
        anew
        or heard.frame.whom is not Whom.OTHER
        or (len(words) > 1 and not heard.gist.has("pronoun"))
    ):
        return False
    found = bearing.of_the_sort(heard, speech(heard, *heard.known.last))
    return bool(found) and heard.say("talk.detail", words=found[0].message)
