"""The lines that an author or a realm has given someone for when no topic fits."""

from sixrealms.content.prose import Outcome
from sixrealms.gm.talk import (
    acquaintance,
    bearing,
    costs,
    needs,
    remarks,
    statements,
)
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.judge.attempt import Attempt
from sixrealms.language.framing import Wanted, Whom
from sixrealms.language.moves import Tell
from sixrealms.rules import drawing
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message

_REMARK = 3  # keywords, at most, in a statement that is only about what it names


def written_answer(heard: Hearing) -> Outcome | bool:
    return from_the_tables(heard, only_answers=True)


def _is_only_in_passing(heard: Hearing) -> bool:
    """`Why do you hide in the cellar?` is not answered by what is said of the cellar."""
    frame = heard.frame
    if not heard.queries:
        return heard.attempt.method == "chat" and len(heard.gist.keywords) > _REMARK
    return frame.whom is Whom.LISTENER and frame.wanted in (Wanted.REASON, Wanted.DURATION)


def _is_often_heard(heard: Hearing) -> bool:
    """The lines of a follower or a shopkeeper won't do for any remark."""
    world, person = heard.world, heard.person
    follows = not world.tags(person).isdisjoint((T.COMPANION, T.HIREABLE))
    return heard.speaks and (follows or bool(world.related(person, T.SELLS)))


def from_the_tables(heard: Hearing, only_answers: bool = False) -> Outcome | bool:
    table, meant = heard.table, tuple(x for x in heard.attempt.mentions if x != heard.world.here)
    meant = () if _is_only_in_passing(heard) else meant
    scene = replace(heard.attempt, mentions=meant).scene(heard.world, known=False)
    names: tuple[str, ...] = ("answer", "shrug" if is_asked(heard) else "talk")
    if only_answers or heard.world.is_(heard.person, T.STORIED):  # who has a line of their own
        names = names[:1]
    unprompted, roles = (
        Attempt("talk", "chat", manners={"query": ""}).scene(heard.world, known=False),
        {"it": heard.person},
    )
    for name in names if heard.world.generated(heard.person) else ():
        entries = table.content.story.tables.get(name, ())
        if name == "answer" and heard.queries and heard.gist.keywords:
            # What they would say whatever was asked is no answer to this.
            entries = tuple(x for x in entries if not x.condition.holds(unprompted, roles))
        elif only_answers and _is_often_heard(heard) and statements.is_pointed(heard):
            idle = Attempt("talk", "chat").scene(heard.world, known=False)
            entries = tuple(x for x in entries if not x.condition.holds(idle, roles))
        if drawn := drawing.select(table, name, entries, scene, roles):
            return drawn[0].outcome.bound(drawn[1])
    return False


def is_asked(heard: Hearing) -> bool:
    return bool(heard.queries) or "query" in heard.attempt.manners


def _is_stale(heard: Hearing, line: Message) -> bool:
    """Their one line asks for what they have since been given."""
    content, world, person = heard.table.content, heard.world, heard.person
    single = len(content.prose(world.things[person], "says").passages) == 1
    said = bearing.excerpts(heard, line, True) if single and needs.met(world, person) else ()
    return any(needs.is_stale(world, person, x.text) for x in said)


def written(heard: Hearing) -> Message | None:
    """The `says` that their author gave them, while it still holds."""
    prose = heard.table.content.prose(heard.world.things[heard.person], "says")
    line = None if heard.is_stock("says") else prose.first(heard.table.scene, {"it": heard.person})
    return line if line and not _is_stale(heard, line) else None


def as_ever(heard: Hearing) -> bool:
    """Their author's line for when nothing else fits; or, with none, a plain one."""
    table, person, asked = heard.table, heard.person, is_asked(heard)
    # Their own line is that of one who bars the way, and they no longer do.
    yielded = table.world.is_(person, T.WILLING) and costs.charges(table.world, person)
    own = table.content.prose(table.world.things[person], "says")
    if not asked and yielded and len(own.passages) == 1:
        heard.say("talk.hears")
    elif asked or not remarks.small_talk(heard):
        prose = table.content.prose(table.world.things[person], "shrugs" if asked else "says")
        line = prose.first(table.scene, {"it": person})
        if asked or not line or not (_is_stale(heard, line) or _is_worn_out(heard, line.key)):
            table.tell(line)
        else:
            heard.say("talk.hears")
    return True


def reaction(heard: Hearing) -> bool:
    """Their author's opening line is heard first, unless the words call for an answer."""
    unheard = (line := written(heard)) and line.key not in heard.known.heard
    return (bool(heard.frame.stance) or not unheard) and statements.react(heard)


def _is_worn_out(heard: Hearing, key: str) -> bool:
    """Their opening line is no answer to a remark, once it has been heard."""
    if key in heard.known.heard:
        return any(isinstance(x, Tell) for x in heard.attempt.acts) and bool(heard.gist.keywords)
    with acquaintance.changing(heard.table, heard.person) as known:
        known.heard.append(key)
    return False
