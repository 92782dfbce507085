"""A companion's part in a challenge. Their help is a plus, and never a try that is passed over."""

from collections.abc import Sequence

from sixrealms.gm.deeds import challenges, readiness
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.talk import agreements, listeners
from sixrealms.gm.tries import hearing
from sixrealms.judge.attempt import Detail
from sixrealms.language.moves import Deed, Manner, Move, Role, Speech
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named

_ERRANDS = ("put", "give", "equip", "open", "close", "trade", "consume", "heal")


def asked(judge: Judge, speech: Speech) -> str | None:
    """The companion who is asked to lend a hand, rather than to wait, follow or fetch."""
    finder = judge.referents.finder
    who, deeds = listeners.named(finder, speech), speech.demands
    if not who or not deeds:
        return None
    if not finder.world.is_(who, T.COMPANION):  # a bystander will do that much, and no more
        tags = finder.world.tags(who)
        free = T.PERSON in tags and tags.isdisjoint((T.HOSTILE, T.COUNTERPART))
        return (
            who if free and deeds[0].method == "help" and hearing.is_a_rite(finder.table) else None
        )
    order = deeds[0].gist.has("stay", "bring", "away") or deeds[0].method == "wait"
    holds = any(use.kind in ("hold", "help") for each in judge.stretches for use in each.uses)
    order |= deeds[0].method == "get" and not holds
    order |= deeds[0].gist.has("along") and deeds[0].intent == "go"
    order |= deeds[0].method in ("ask", "tell", "chat")
    return None if order or deeds[0].intent in _ERRANDS else who


def joint(judge: Judge, speech: Speech) -> Deed | None:
    """`Ask her to pump the bellows` is that deed, done by the two of them."""
    if speech.meanwhile or not asked(judge, speech) or not speech.saying.idea:
        return None
    deed, saying = speech.demands[0], speech.saying
    manners = (*deed.manners, Manner("helped", " ".join(saying.words)))
    return replace(deed, manners=manners, idea=saying.idea, words=saying.words, guessed=False)


def credited(judge: Judge, deed: Deed, moves: Sequence[Move]) -> Deed:
    """The try names whoever was asked to help, so that the plus is theirs."""
    named = filter(None, (asked(judge, x) for x in moves if isinstance(x, Speech)))
    said = (
        replace(judge.referents.phrase_for(x), role=Role.MENTION, in_speech=True) for x in named
    )
    return replace(deed, phrases=(*deed.phrases, *said))


def offer(judge: Judge, move: Move) -> Step | None:
    """Help that is asked for on its own is kept for the next try."""
    table = judge.referents.finder.table
    who = isinstance(move, Speech) and challenges.active(table) and asked(judge, move)
    if not who or not isinstance(move, Speech) or move.meanwhile:
        return None
    words = " ".join(x.text for x in judge.stretches) or " ".join(move.demands[0].words)

    def agree() -> None:
        readiness.keep(table, [Detail(words, frozenset([readiness.PROMISED]), (who,))])
        table.say("challenge.helper", it=Named(who))

    return agreements.settled(judge, who, agree)


def promised(finder: Finder) -> list[Manner]:
    """A bystander's help, asked for before this try. A companion's is counted by the judge."""
    kept = (x for x in readiness.recalled(finder.world) if readiness.PROMISED in x.uses)
    outside = (x for x in kept if any(not finder.world.is_(y, T.COMPANION) for y in x.things))
    return [Manner("seconded", x.text) for x in outside]
