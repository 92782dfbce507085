"""Going on from what was just said, without saying it all again."""

from sixrealms.content.prose import Outcome
from sixrealms.data import LANGUAGES
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, small_talk, topics
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language import gists
from sixrealms.language.words import language_of
from sixrealms.rules import drawing
from sixrealms.wording.text import capital
from sixrealms.world.events import Noted
from sixrealms.world.message import Named, Translated
from sixrealms.world.things import HERO

_TELLERS = 12  # remembered
_LIKE = 0.8
_TOLD = ("when", "where", "why")  # that a clause can be seen to answer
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


def _clauses(heard: Hearing, key: str, lang: str) -> list[str]:
    return [
        x
        for text in topics.wordings(heard.table.content, key, lang)[:1]
        for x in gists.clauses(text)
    ]


def _fit(heard: Hearing, clause: str) -> float:
    bag, sort = gists.Bag([clause]), heard.queries[-1].sort if heard.queries else ""
    said = sum(fit for x in heard.gist.keywords if (fit := bag.likeness(x.head)) >= _LIKE)
    said += sort == "how-many" and bool(gists.of([clause], language_of(clause)).numbers)
    return said + (sort in _TOLD and gists.tells(clause, sort))


def _quote(heard: Hearing, key: str) -> Translated | None:
    """The clause that best answers. In another language, the one that stands in its place."""
    own = _clauses(heard, key, heard.gist.lang)
    fits = [_fit(heard, clause) for clause in own]
    if not any(fits):
        return None
    at, words = max(range(len(fits)), key=lambda at: (fits[at], at)), {}
    for lang in LANGUAGES:
        clauses = _clauses(heard, key, lang) or own
        span = clauses[at * len(clauses) // len(own) : -(-(at + 1) * len(clauses) // len(own))]
        words[lang] = capital(max(span, key=lambda clause: _fit(heard, clause)))
    return Translated(words)


def _written(heard: Hearing, topic: str) -> Outcome | None:
    """An author's own follow-up, from the table `more`."""
    scene, roles = (
        heard.attempt.scene(heard.world, known=False),
        {"it": heard.person, "topic": topic},
    )
    drawn = drawing.from_table(heard.table, "more", scene, roles) if topic else None
    return drawn and drawn[0].outcome.bound(drawn[1])


def again(heard: Hearing, topic: str) -> Outcome | bool:
    """A topic that they have told already, and have nothing to add to."""
    message = heard.table.content.topics[topic].told.say.first(
        heard.table.scene, {"it": heard.person}
    )
    if not message:
        return False
    stated = heard.is_small_talk and not heard.queries
    if stated and topics.knows(heard.table, HERO, topic):
        return _written(heard, topic) or small_talk.answer(heard)
    if heard.known.told.get(topic) != message.key:
        return _as_another_did(heard, topic, message.key)
    quote = _quote(heard, message.key)
    if not heard.queries and heard.attempt.acts:  # the hero is telling it back to them
        return _written(heard, topic) or small_talk.answer(heard) or heard.say("talk.hears")
    if written := _written(heard, topic) or small_talk.surely(heard):
        return written
    if quote:
        return heard.say("talk.again", words=quote)
    return bool(heard.queries) and _no_more(heard)


def _as_another_did(heard: Hearing, topic: str, key: str) -> bool:
    """A speech that several people share is given in full only once."""
    tellers = heard.world.fact("talked", [])
    first = (x for x in tellers if acquaintance.of(heard.world, x).told.get(topic) == key)
    if not (other := next(first, None)) or not (quote := _quote(heard, key)):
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
    bare = not gist.keywords and (gist.has("more") or not gist.has(*_AFRESH))
    if not (
        bare
        or 2 * len(echoed) >= max(len(gist.keywords), 1)
        or (gist.has("more") and len(gist.keywords) < 2)
    ):
        return False
    if echoed and gist.has("where", "far", "holder") and heard.knower.named(echoed):
        return False
    if written := _written(heard, topic):
        return written
    if quote := _quote(heard, key):
        return heard.say("talk.detail", words=quote)
    return _no_more(heard)


def at_a_guess(heard: Hearing) -> bool:
    """`Where did they take it?` names nothing, so it is likely about what was just said."""
    words = heard.gist.keywords
    if not heard.known.last or not heard.queries or len(words) > 2 or small_talk.is_personal(heard):
        return False
    named = any(heard.finder.names_something(x.head) for x in words)
    quote = None if named else _quote(heard, heard.known.last[1])
    return heard.say("talk.detail", words=quote) if quote else False
