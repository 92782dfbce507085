"""What anyone answers to terms, an alarm or a remark, where the story has written nothing."""

from collections.abc import Iterable, Iterator
from functools import partial

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.talk import (
    agreements,
    alarms,
    barring,
    dealings,
    remarks,
    sparing,
    topics,
    undertakings,
)
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.language.moves import Ask, Courtesy, Offer, Speech, Tell
from sixrealms.structs import replace
from sixrealms.world import tags as T

_SOFT_APPEALS = {"pity", "kinship", "pride"}  # which are also just what people say


def steps(judge: Judge, listener: str, speech: Speech, said: Step) -> Iterable[Step] | None:
    """To terms, an alarm or a remark; unless the story has its own."""
    table, saying = judge.referents.finder.table, speech.saying
    raised = topics.named_by(
        table, topics.of(table, listener), set(said.bound.attempt.mentions) - {listener}
    )
    asks = any(isinstance(act, Ask) for act in speech.acts)
    if not agreements.is_stock(said) or (raised and asks and not saying.gist.has("tender")):
        return None
    if (dealt := _dealt(judge, listener, speech)) is not None:
        return dealt
    if (
        saying.gist.has("alarm")
        and not saying.gist.has("along")
        and not asks
        and (step := alarms.step(judge, listener, saying))
    ):
        return [step]
    if taught := _unread_request(judge, listener, speech, said):
        return taught
    if unrolled := _without_a_roll(judge, listener, speech, said):
        return [unrolled]
    if argued := _as_an_argument(judge, listener, speech, said):
        return [argued]
    return _remark(judge, listener, speech, said) if not speech.demands else None


def _unread_request(
    judge: Judge, listener: str, speech: Speech, said: Step
) -> Iterator[Step] | None:
    """`Will you teach me?` asks for a deed, unless the story has written that lesson."""
    if speech.demands or not (deed := undertakings.unread(speech)):
        return None
    table, gist = judge.referents.finder.table, speech.saying.gist
    known = topics.meant(table, topics.of(table, listener), listener, gist, topics.NAMED)
    has_a_speech = known and gist.has("lesson")
    return None if has_a_speech else undertakings.steps(judge, listener, deed, said)


def _without_a_roll(judge: Judge, listener: str, speech: Speech, said: Step) -> Step | None:
    """A mere question, however polite, or a mere remark is not rolled for."""
    if not said.verdict.check or speech.saying.intent != "talk":
        return None
    asks = any(isinstance(act, Ask) for act in speech.acts)
    only_asks = asks and all(isinstance(act, Ask | Courtesy) for act in speech.acts)
    if not (only_asks or _asks_nothing(judge, listener, speech, said)):
        return None
    return judge.step(replace(said.bound.action, tone="query" if asks else None, manners=()))


def _is_a_courtesy(speech: Speech) -> bool:
    """Thanks, a goodbye or an apology, with little more to it."""
    gist = speech.saying.gist
    if speech.demands or not gist.has("thanks", "farewell", "apology") or gist.has("fib"):
        return False
    rest = [x for x in gist.keywords if x.text not in gist.signed]
    return gist.has("farewell") or len(rest) <= 2 * gist.has("thanks") + bool(speech.called)


def _pleads_their_case(speech: Speech) -> bool:
    """The hero tells of their own plight or their own kin."""
    gist = speech.saying.gist
    told = all(isinstance(x, Tell | Courtesy) for x in speech.acts)
    appeals = any(x.kind != "sense" for x in speech.appeals)
    return appeals and told and gist.has("own") and not remarks.sort_of(gist)


def _as_an_argument(judge: Judge, listener: str, speech: Speech, said: Step) -> Step | None:
    """To one who bars the way by a rule of the story's, though they keep no door."""
    if said.verdict.check or speech.saying.intent != "talk" or not _pleads_their_case(speech):
        return None
    if not barring.bars_a_way(judge.referents, listener):
        return None
    return judge.step(replace(said.bound.action, intent="persuade", method="convince"))


def _asks_nothing(judge: Judge, listener: str, speech: Speech, said: Step) -> bool:
    """A remark to someone who keeps a key is no plea for it, unless it bears on what they keep."""
    world, gist = judge.referents.world, speech.saying.gist
    if _is_a_courtesy(speech):
        return True
    if not speech.bare or speech.retort or not world.is_(listener, T.PERSON):
        return False
    if not all(isinstance(x, Tell | Ask | Courtesy) for x in speech.acts) or gist.has("fib"):
        return False
    charges = {*world.related(listener, T.KEEPS), *world.related(listener, T.GUARDS)}
    charges |= {*filter(None, map(world.beyond, charges)), *world.related(listener, T.WANTS)}
    appeals = {x.kind for x in speech.appeals}
    if appeals - _SOFT_APPEALS or not charges.isdisjoint(said.bound.attempt.mentions):
        return False
    if _pleads_their_case(speech) and any(world.is_(listener, f"open-to-{x}") for x in appeals):
        return False
    chats = any(isinstance(x, Tell) and x.claim.chat for x in speech.acts)
    bars_the_way = world.related(listener, T.GUARDS) or world.related(listener, T.OWES)
    idle = not appeals and (chats or not gist.has("own", "you"))
    return gist.has("comfort") or not bars_the_way or idle


def _dealt(judge: Judge, listener: str, speech: Speech) -> Iterable[Step] | None:
    """`Lend me it, and I'll bring it back` asks for a thing, unless a price is named for it."""
    gist = speech.saying.gist
    unpaid = gist.has("sparing", "having") or sparing.is_for_water(gist)
    if unpaid and not gist.has("price", "tender") and not gist.offered:
        paid = any(isinstance(x, Offer) for x in speech.acts) and gist.numbers
        if not paid and (spared := sparing.steps(judge, listener, speech)) is not None:
            return spared
    dealt = dealings.steps(judge, listener, speech.saying, speech)
    return sparing.steps(judge, listener, speech) if dealt is None else dealt


def _remark(judge: Judge, listener: str, speech: Speech, said: Step) -> list[Step] | None:
    """Praise is rolled for only where it is meant to get something; a jeer goads a foe."""
    table, world, gist = judge.referents.finder.table, judge.referents.world, speech.saying.gist
    if world.is_(listener, T.HOSTILE):
        goads = gist.has("jeer", "insult") and not said.verdict.check
        taunt = replace(said.bound.action, intent="intimidate", method="taunt")
        return [judge.step(taunt)] if goads else None
    kept = world.related(listener, T.KEEPS) and not speech.bare
    at_stake = kept or world.related(listener, T.GUARDS) or world.related(listener, T.OWES)
    sort = remarks.sort_of(gist) if said.verdict.check and world.is_(listener, T.PERSON) else None
    tricks = speech.saying.intent == "deceive"  # `fool the guard` calls nobody a fool
    if not sort or tricks or (at_stake and sort != "comfort"):
        return None
    heard = Hearing(table, listener, said.bound.attempt)
    return [agreements.settled(judge, listener, partial(remarks.land, heard, sort))]
