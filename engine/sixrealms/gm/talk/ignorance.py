"""Not knowing, said in the question's own terms, with whatever or whoever might help instead."""

from sixrealms.gm.talk import common_knowledge, replies, topics
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language.framing import Wanted, Whom
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named


def _cannot_say(heard: Hearing) -> Message:
    frame = heard.frame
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
    if not heard.queries or heard.chat or (own and heard.frame.wanted is not Wanted.OPINION):
        return False
    near = [x for x in (*world.creatures(), *heard.knower.elsewhere) if world.is_(x, T.PERSON)]
    for other in (x for x in near if x != heard.person):
        theirs = [x for x in topics.fresh(table, other) if x not in topics.of(table, heard.person)]
        guessed = [] if world.generated(other) else theirs  # theirs are too few to guess among
        if topics.named_by(table, theirs, heard.mentions) or topics.meant(
            table, guessed, other, heard.gist, topics.NAMED
        ):
            return replies.in_its_terms(
                heard, replies.words(heard, "unknown.ask", other=Named(other))
            )
    return False


def admit(heard: Hearing) -> bool:
    if not heard.chats or not heard.queries or not heard.is_stock("shrugs"):
        return False
    answer = _cannot_say(heard)
    if near := common_knowledge.near(heard):
        answer = replies.both(answer, replies.words(heard, "unknown.but", words=near))
    return replies.in_its_terms(heard, answer)
