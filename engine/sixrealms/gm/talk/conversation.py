"""People's talk: topics with a knower, a willingness and a price, and what they come to believe."""

from collections.abc import Callable, Iterable, Iterator

from sixrealms.content.prose import Outcome
from sixrealms.gm import repeats
from sixrealms.gm.table import Table
from sixrealms.gm.talk import (
    bearing,
    business,
    common_knowledge,
    follow_ups,
    ignorance,
    improvising,
    lives,
    own_lines,
    remarks,
    replies,
    small_talk,
    statements,
    topics,
)
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.judge.attempt import Attempt
from sixrealms.language import sentences
from sixrealms.language.framing import Wanted, Whom
from sixrealms.language.moves import Ask, Request, Tell
from sixrealms.rules import drawing
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

_GUESS = 2.4  # how well a remark must fit a topic, where a question needs less
_MOST_LEADS = 4
_DONE = Outcome()
_HEARTFELT = ("grief", "guilt", "afraid")  # kinds of small talk
_PERSONAL = ("past", "howdy", "name")


def question(table: Table, person: str, attempt: Attempt | None) -> Iterator[Outcome]:
    """Put the attempt's words to a person. Yields what follows from each topic that is told."""
    whole = Hearing(table, person, attempt or Attempt("talk", "chat"))
    talks = table.world.is_(person, T.PERSON) or bool(topics.of(table, person))
    if talks and (written := _foreseen(whole)):
        yield from [written] if isinstance(written, Outcome) else []
        return
    seen, stumped = len(table.events), False
    before: Hearing | None = None
    _take_to_heart(whole)
    for part in _parts(whole):
        heard = Hearing(table, person, part, seen)
        told = heard.known.told.keys() - whole.known.told.keys()
        if told and (heard.gist.has("pronoun") or _raises(heard, told)):
            continue  # the speech that answered the one before has covered it
        reply = _first(heard, _RULES if talks else ())
        covered = told and not heard.mentions and not heard.gist.has("you")
        due = not (reply or covered) and bool(heard.queries or not whole.queries)
        unanswered = due and not (reply := _first(heard, _IMPROVISED))
        if unanswered and not (stumped or _asks_it_again(heard, before)):  # one shrug is enough
            stumped, reply = True, _first(heard, _SHRUGS)
        before = heard
        yield from [reply] if isinstance(reply, Outcome) else []
    if stumped:
        _offer_leads(table, person)
    repeats.drop(table, seen)


def _asks_it_again(heard: Hearing, before: Hearing | None) -> bool:
    """`Where is the mill? How do I get there?`, or `what will you have? Tea or ale?`"""
    if not before:
        return False
    return heard.gist.has("either") or (heard.gist.has("where") and before.gist.has("where"))


def _take_to_heart(heard: Hearing) -> None:
    """A bereavement is not passed over because a question comes with it."""
    told = (x for x in heard.attempt.acts if isinstance(x, Tell) and x.claim.chat in _HEARTFELT)
    if heard.queries and (act := next(told, None)):
        small_talk.answer(Hearing(heard.table, heard.person, replace(heard.attempt, acts=(act,))))


def _first(heard: Hearing, rules: Iterable["_Rule"]) -> Outcome | bool:
    return next(filter(None, (rule(heard) for rule in rules)), False)


def _raises(heard: Hearing, among: Iterable[str]) -> bool:
    return bool(topics.named_by(heard.table, among, heard.mentions))


def has_an_answer(table: Table, person: str, attempt: Attempt) -> bool:
    """Better than a shrug. It changes the world, so call it only while supposing."""
    heard = Hearing(table, person, attempt)
    guesses = (_more, follow_ups.at_a_guess, common_knowledge.answer)
    sure = (rule for rule in _RULES if rule not in guesses)
    rules = (_foreseen, follow_ups.is_on_it, business.can_name_a_price, *sure, business.broadly)
    return any(rule(heard) for rule in rules)


def _parts(heard: Hearing) -> list[Attempt]:
    """Each question is answered by itself, after any name that the hero has given."""
    attempt, queries = heard.attempt, heard.queries
    pointed = [x for x in queries if len(x.words) > 1 or not x.gist.has("more")]  # not `really?`
    named = bool(queries) and attempt.gist.has("introduction")
    if len(queries) < 2 and not named:
        return [attempt]
    told = tuple(act for act in attempt.acts if not isinstance(act, Ask))
    naming = replace(attempt.gist, keywords=())
    parts = [replace(attempt, acts=told, mentions=(), gist=naming)] * named
    for query in pointed or queries:
        own = (x for x in attempt.mentions if attempt.words.get(x, "") in ("", *query.words))
        parts.append(replace(attempt, acts=(Ask(query),), mentions=tuple(own), gist=query.gist))
    return parts


def _foreseen(heard: Hearing) -> Outcome | bool:
    """A line that the author has answered, in the table `asked` or `told`."""
    if heard.world.is_(heard.person, T.HOSTILE):
        return False
    asks = own_lines.is_asked(heard) or any(isinstance(act, Request) for act in heard.attempt.acts)
    attempt = replace(heard.attempt, mentions=tuple(sorted(heard.mentions)))
    scene, name = attempt.scene(heard.world, known=False), "asked" if asks else "told"
    drawn = drawing.from_table(heard.table, name, scene, {"it": heard.person}, attempt.clause)
    if not drawn:
        return False
    if message := drawn[0].outcome.say.first(heard.table.scene, drawn[1]):
        follow_ups.remember(heard.table, heard.person, "", message.key)
    return drawn[0].outcome.bound(drawn[1])


def _named_topic(heard: Hearing) -> Outcome | bool:
    table, person = heard.table, heard.person
    by_name = any(query.sort == "about" for query in heard.queries)
    # In `where did you come from?`, `come` is taken already, whatever topic it is a word for.
    by_name |= heard.frame.names_a_subject and not heard.gist.has(*_PERSONAL)
    taken = heard.gist.signed if heard.gist.has(*_PERSONAL) and not by_name else ()
    named = (x for x in heard.mentions if heard.attempt.words.get(x) not in taken)
    if not (raised := topics.named_by(table, topics.of(table, person), named)):
        return False
    id = topics.best(table, raised, person, heard.gist)
    id = id if by_name else topics.better(table, id, person, heard.gist)
    return _told(heard, id) if by_name else _brought_up(heard, id)


def _brought_up(heard: Hearing, id: str) -> Outcome | bool:
    """It is told once. After that, only a sentence of it that answers is."""
    if reply := follow_ups.again(heard, id):
        return reply
    return not (heard.queries and follow_ups.is_told(heard, id)) and _told(heard, id)


def _lead_in(heard: Hearing, id: str) -> None:
    """What they make of a theory, a yes, or that the speech is only near; or else who speaks."""
    table, world, person = heard.table, heard.world, heard.person
    withheld = table.content.topics[id].guarded and not world.is_(person, T.WILLING)
    if withheld or not heard.chats or not (message := topics.telling(table, id, person)):
        return
    speech = follow_ups.speech(heard, id, message.key)
    wordings = topics.wordings(table.content, message.key, heard.gist.lang)
    others = (x for x in world.creatures() if x != person and world.is_(x, T.PERSON))
    if heard.frame.stance in ("blame", "theory", "unmasking", "guess"):
        statements.react(heard)
    elif any(bearing.bears_out(heard, x) for x in speech):
        replies.plainly(heard, replies.words(heard, "reply.yes"))
    elif bearing.is_only_near(heard, speech):
        whether = heard.frame.wanted is Wanted.WHETHER
        replies.plainly(heard, replies.words(heard, f"reply.near{'.whether' * whether}"))
    elif all(map(sentences.is_all_speech, wordings)) and any(map(world.sees, others)):
        heard.say("reply.speaker")


def _told(heard: Hearing, id: str) -> Outcome:
    if follow_ups.without_the_complaint(heard, id):
        return _DONE
    _lead_in(heard, id)
    return _tell(heard.table, heard.person, id) or _DONE


def _meant_topic(heard: Hearing, least: float = topics.ENOUGH) -> Outcome | bool:
    table, person = heard.table, heard.person
    asks = heard.queries or any(isinstance(act, Request) for act in heard.attempt.acts)
    id = topics.meant(
        table, topics.of(table, person), person, heard.gist, least if asks else _GUESS
    )
    if id and (message := topics.telling(table, id, person)):
        id = None if bearing.is_beside(heard, follow_ups.speech(heard, id, message.key)) else id
    return _brought_up(heard, id) if id else False


def _near_topic(heard: Hearing) -> Outcome | bool:
    """Sooner than say that they don't know, they offer a speech that has a word of the question."""
    table, person = heard.table, heard.person
    if not heard.queries or heard.frame.whom not in (Whom.OTHER, Whom.ANYONE):
        return False
    for id in topics.fresh(table, person) if not heard.world.generated(person) else ():
        message = None if table.content.topics[id].guarded else topics.telling(table, id, person)
        speech = follow_ups.speech(heard, id, message.key) if message else []
        if bearing.is_only_near(heard, speech) and bearing.touches(heard, speech):
            return _told(heard, id)
    return False


def _counsel(heard: Hearing) -> Outcome | bool:
    """Their author's advice comes before a mere reminder of the goal."""
    return heard.gist.has("advice") and _meant_topic(heard, topics.NAMED)


def _surely_meant(heard: Hearing) -> Outcome | bool:
    """It comes before what anyone could answer, unless it has just been told."""
    return not heard.known.last and _meant_topic(heard, topics.SURE)


def _own_story(heard: Hearing) -> Outcome | bool:
    """Asked to account for themselves, one who is a topic themselves tells that."""
    table, person = heard.table, heard.person
    if not heard.queries or not (heard.gist.has("past") or heard.frame.predicate == "accounting"):
        return False
    own = topics.named_by(table, topics.fresh(table, person), [person])
    return bool(own) and _told(heard, own[0])


def _freshest(heard: Hearing) -> Outcome | bool:
    """`What happened?` and `any news?`"""
    table, person = heard.table, heard.person
    bare = heard.gist.has("news", "trouble", "worry") and len(heard.gist.keywords) < 3
    passing = heard.world.generated(person) and person not in heard.world.roles.values()
    if not bare or not heard.queries or passing or heard.gist.has("yonder"):
        return False
    fresh = topics.fresh(table, person)
    if heard.world.generated(person):  # their topics come in no author's order
        fresh.sort(key=lambda id: -topics.length(table, id, person))
    fresh.sort(key=lambda id: table.content.topics[id].guarded)
    return bool(fresh) and _told(heard, fresh[0])


_Rule = Callable[[Hearing], Outcome | bool]


def _guess(rule: _Rule) -> _Rule:
    """It gives way to small talk, whose kind is known for sure."""
    return lambda heard: not heard.chat and rule(heard)


_more = _guess(follow_ups.more)
# The first that has an answer gives it.
_RULES: tuple[_Rule, ...] = (
    # Words that land on the listener, whatever they are about.
    *(remarks.take, statements.pointedly, small_talk.pointedly),
    # A topic that is surely meant.
    *(_named_topic, _surely_meant, _counsel, remarks.take_answer),
    business.pointedly,
    # Who they are, what they have just said, and where things stand.
    *(_guess(lives.of_oneself), _more, _guess(_freshest), _guess(lives.of_the_world)),
    # A topic that may be meant, and then their own life.
    *(_meant_topic, small_talk.answer, _own_story, lives.of_a_life, improvising.pointedly),
    lives.by_a_word,
    # What others know, and what everyone does.
    *(ignorance.refer, lives.of_a_thing, follow_ups.at_a_guess, remarks.take_news),
    *(lives.of_what_was_shared, common_knowledge.answer, own_lines.written_answer),
)
# With these they have nothing to tell, but still answer what was said.
_IMPROVISED: tuple[_Rule, ...] = (
    small_talk.answer,
    business.broadly,
    _near_topic,
    improvising.broadly,
    own_lines.reaction,
)
_SHRUGS: tuple[_Rule, ...] = (ignorance.admit, own_lines.from_the_tables, own_lines.as_ever)


def _tell(table: Table, person: str, id: str) -> Outcome | None:
    topic, world = table.content.topics[id], table.world
    if topic.guarded and not world.is_(person, T.WILLING) and not topics.knows(table, HERO, id):
        withheld = topic.withheld.first(table.scene, {"it": person})
        if withheld:
            table.tell(withheld)
        else:
            table.say("talk.withheld", it=Named(person))
        table.mark(person, link(T.OWES, id))
        if topic.price:
            table.mark(person, link(T.WANTS, topic.price))
            table.mark(person, T.OFFERING)
        return None
    table.clear(person, link(T.OWES, id))
    if message := topic.told.say.first(table.scene, {"it": person}):
        follow_ups.remember(table, person, id, message.key)
    if topics.knows(table, HERO, id):
        return Outcome((), topic.told.say)
    table.mark(HERO, link(T.KNOWS, id))
    return topic.told


def asked_for(heard: Hearing) -> Outcome | None:
    """A guarded topic that a winning plea has named."""
    table, known = heard.table, heard.table.content.topics
    guarded = [x for x in topics.fresh(table, heard.person) if known[x].guarded]
    raised = topics.named_by(table, guarded, heard.mentions)
    return _tell(table, heard.person, raised[0]) if raised else None


def owed(table: Table) -> tuple[str, Outcome] | None:
    """Someone who has come round answers the question that they dodged before."""
    world = table.world
    for person in world.having(frozenset([T.WILLING])):
        able = world.sees(person) and not world.is_(person, T.UNAWARE)
        for topic in world.related(person, T.OWES) if able else ():
            if topic in table.content.topics and (told := _tell(table, person, topic)):
                return person, told
    return None


def shown_by(table: Table, thing: str) -> Iterator[Outcome]:
    """What a clue teaches. Its effects come only the first time."""
    for id in table.world.related(thing, T.SHOWS):
        told, known = table.content.topics[id].told, topics.knows(table, HERO, id)
        table.mark(HERO, link(T.KNOWS, id))
        yield Outcome((), told.say) if known else told


def _offer_leads(table: Table, person: str) -> bool:
    fresh = tuple(map(Named, topics.fresh(table, person)))
    if fresh:
        table.say("talk.leads", "hint", it=Named(person), topics=fresh[:_MOST_LEADS])
    return bool(fresh)


def leads(table: Table) -> None:
    world = table.world
    people = [each for each in world.around(known=True) if not world.is_(each, T.UNAWARE)]
    offered = [_offer_leads(table, person) for person in people if person != HERO]
    learned = tuple(Named(id) for id in world.related(HERO, T.KNOWS) if id in table.content.topics)
    if learned:
        table.say("talk.learned", topics=learned)
    elif not any(offered):
        table.say("talk.nothing")


def convince(table: Table, person: str, attempt: Attempt | None, source: str) -> None:
    """A lie leaves a belief in its own words, and in whatever it named."""
    table.mark(person, T.FOOLED, (attempt and attempt.speech) or True, source)
    for thing in attempt.mentions if attempt else ():
        if thing != person:
            table.mark(person, link(T.BELIEVES, thing), True, source)
