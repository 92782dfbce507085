"""Not knowing, said in the question's own terms, with whatever or whoever might help instead."""

from sixrealms.gm.talk import acquaintance, common_knowledge, replies, topics
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language.framing import Wanted, Whom
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named


def _dodge(heard: Hearing) -> Message:
    table, person = heard.table, heard.person
    if any(table.content.topics[x].guarded for x in topics.fresh(table, person)):
        return replies.words(heard, "dodge.guarded")
    shade = next((f".{x}" for x in (T.COMPANION, T.CHILD) if heard.world.is_(person, x)), "")
    return replies.words(heard, f"dodge{shade}")


def _is_of_themselves(heard: Hearing) -> bool:
    """They would know, so they can't plead ignorance."""
    frame = heard.frame
    knowing = frame.predicate in ("meeting", "perceiving") or frame.wanted is Wanted.OPINION
    theirs = frame.whom is Whom.THEIRS and frame.wanted in (Wanted.THING, Wanted.LOOKS)
    return (frame.whom is Whom.LISTENER or theirs) and not knowing and bool(frame.echo)


def _cannot_say(heard: Hearing) -> Message:
    frame = heard.frame
    if _is_of_themselves(heard):
        return _dodge(heard)
    if frame.whom is Whom.HERO and frame.tense == "past":
        return replies.words(heard, "unknown.hero")
    sort = frame.wanted or Wanted.THING
    plain = sort in (Wanted.STORY, Wanted.OPINION, Wanted.CHOICE) or frame.predicate == "meeting"
    return replies.words(heard, f"unknown.{Wanted.THING if plain else sort}")


def refer(heard: Hearing) -> bool:
    """To someone near who has a topic on it that the hero hasn't heard."""
    table, world = heard.table, heard.world
    own = heard.frame.whom is Whom.LISTENER and heard.frame.predicate not in (
        "meeting",
        "perceiving",
    )
    own |= heard.frame.whom is Whom.THEIRS and heard.frame.wanted in (Wanted.LOOKS, Wanted.THING)
    if not heard.queries or heard.chat or (own and heard.frame.wanted is not Wanted.OPINION):
        return False
    near = [x for x in (*world.creatures(), *heard.knower.elsewhere) if world.is_(x, T.PERSON)]
    for other in (x for x in near if x != heard.person):
        theirs = [x for x in topics.fresh(table, other) if x not in topics.of(table, heard.person)]
        guessed = [] if world.generated(other) else theirs  # theirs are too few to guess among
        if topics.named_by(table, theirs, heard.mentions) or topics.meant(
            table, guessed, other, heard.gist, topics.NAMED
        ):
            saw = heard.frame.predicate == "perceiving" and heard.frame.wanted is Wanted.WHETHER
            key = "unknown.ask.unseen" if saw else "unknown.ask"
            return replies.vaguely(heard, replies.words(heard, key, other=Named(other)))
    return False


def _has_their_own_line(heard: Hearing) -> bool:
    """Their author's `shrugs` is not said twice running, unless it is all that they can do."""
    if heard.is_stock("shrugs"):
        return not heard.chats
    if not heard.has_words("shrugs"):
        return True
    with acquaintance.changing(heard.table, heard.person) as known:
        known.shrugged = not known.shrugged
    return known.shrugged


def admit(heard: Hearing) -> bool:
    if not heard.speaks or not heard.queries or _has_their_own_line(heard):
        return False
    answer = _cannot_say(heard)
    if near := common_knowledge.near(heard):
        answer = replies.both(answer, replies.words(heard, "unknown.but", words=near))
    return replies.vaguely(heard, answer)
