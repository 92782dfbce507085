"""Words said to someone, and what the listener then does. Persuasion only decides whether."""

from collections.abc import Iterable, Iterator

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.table import Table
from sixrealms.gm.talk import (
    accusations,
    addressing,
    agreements,
    calling,
    care,
    costs,
    dealings,
    favours,
    handouts,
    inquiries,
    listeners,
    orders,
    pleas,
    stock_replies,
    topics,
    undertakings,
)
from sixrealms.language.moves import (
    Courtesy,
    Deed,
    Gist,
    Manner,
    Request,
    Role,
    Speech,
    SpeechAct,
    Tell,
    Threat,
)
from sixrealms.language.speech import handing_over
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_WISHED = ("go", "search", "rest", "unknown", "recall")  # intents


def steps(judge: Judge, speech: Speech) -> Iterator[Step]:
    finder, world = judge.referents.finder, judge.referents.world
    if speech.meanwhile:
        yield from _meanwhile(judge, speech)
        return
    speech = calling.with_its_call(finder, _less_good_wishes(speech))
    if answered := calling.from_afar(judge, speech):
        yield answered
        return
    speech = replace(speech, saying=_as_meant(speech), acts=tuple(map(_as_one, speech.acts)))
    said = addressing.ruling(judge, speech)
    listener = listeners.named(finder, speech) or said.target or ""
    if listener and _is_blackmail(finder.table, listener, speech):
        manners = (*speech.saying.manners, Manner("blackmail", ""))
        saying = replace(speech.saying, intent="intimidate", method="threaten", manners=manners)
        said = addressing.ruling(judge, speech := replace(speech, saying=saying))
    if listener and _lures_away(world, listener, speech) and agreements.is_stock(said):
        yield judge.step(replace(said.bound.action, intent="deceive", method="distract"))
        return
    own: Iterable[Step] | None = None
    if listener in listeners.present(world):
        own = accusations.steps(judge, listener, speech, said)
        own = own or care.steps(judge, listener, speech, said)
        own = own or stock_replies.steps(judge, listener, speech, said)
    if own is not None:
        yield from own
    elif not speech.demands or listener not in world.creatures():
        yield said
    elif world.is_(listener, T.HOSTILE):
        yield from pleas.to_a_foe(judge, listener, speech, said)
    else:
        yield from _of_a_friend(judge, listener, speech, said)


def _of_a_friend(judge: Judge, listener: str, speech: Speech, said: Step) -> Iterator[Step]:
    """A question that comes with a request is answered first."""
    if asking := inquiries.beside(judge, listener, speech, said):
        yield asking
        if inquiries.only_presses(judge, listener, speech):
            return
    if looking := inquiries.in_a_request(judge, listener, speech, said):
        yield looking
    elif judge.referents.world.is_(listener, T.COMPANION):
        yield from orders.obeyed(judge, listener, speech.demands, said)
    else:
        yield from pleas.for_a_favour(judge, listener, _to_the_point(judge, listener, speech), said)


def _to_the_point(judge: Judge, listener: str, speech: Speech) -> Speech:
    """In `get up and follow me`, or `keep your word and free her`, the last part is the favour."""
    first, *rest = speech.demands
    if not rest or not all(isinstance(x, Request | Tell | Courtesy) for x in speech.acts):
        return speech
    if favours.plan(judge, listener, (first,)) or not favours.service(judge, listener, rest[0]):
        return speech
    others = (x for x in speech.acts if not isinstance(x, Request))
    return replace(speech, acts=(*others, Request(tuple(rest))))


def _less_good_wishes(speech: Speech) -> Speech:
    """After a goodbye, `go and find your aunt` orders nothing. `Look after Mother` does."""
    parting = speech.acts and isinstance(speech.acts[0], Courtesy) and speech.demands
    if not parting or not speech.saying.gist.has("farewell"):
        return speech
    if any(x.intent not in _WISHED or x.gist.has("post", "own") for x in speech.demands):
        return speech
    saying = replace(speech.saying, tone="", manners=())
    return replace(speech, saying=saying, acts=speech.acts[:1])


def _handed_back(deed: Deed) -> Deed:
    """`Return the hammer`, with no place named, is to the speaker."""
    wanted = deed.all(Role.TARGET)
    if deed.intent != "put" or not deed.gist.has("restoring") or len(deed.phrases) != len(wanted):
        return deed
    return replace(handing_over(wanted, deed.words).deeds[0], verb=deed.verb, gist=deed.gist)


def _as_one(act: SpeechAct) -> SpeechAct:
    """`Run to the yard and bring the bucket` is one errand, to be done or refused whole."""
    if isinstance(act, Request):
        further = (x for x in act.deeds[1:] if not undertakings.is_a_reason(x))
        act = Request(tuple(map(_handed_back, (*act.deeds[:1], *further))))
    if not isinstance(act, Request) or len(act.deeds) != 2:
        return act
    going, fetching = act.deeds
    if going.intent != "go" or not fetching.gist.has("bring"):
        return act
    gist = replace(fetching.gist, keywords=(*fetching.gist.keywords, *going.gist.keywords))
    return Request((replace(fetching, gist=gist),))


def _as_meant(speech: Speech) -> Deed:
    """`I like your ale` and `what ale do you want?` order none."""
    saying = replace(speech.saying, acts=speech.acts)
    orders = speech.demands or saying.gist.has("barter")
    if (
        orders
        and not dealings.only_asks(speech)
        and not saying.gist.has("having", "bygone", "unwilling")
    ):
        return saying
    cues, manners = (
        [x for x in each if x.kind != "ordering"] for each in (saying.cues, saying.manners)
    )
    return replace(saying, cues=tuple(cues), manners=tuple(manners))


def _lures_away(world: World, person: str, speech: Speech) -> bool:
    """`There is free ale in the square. Run!` is a trick, to one who has something to guard."""
    if [x.method for x in speech.demands] != ["run"] or speech.saying.gist.has("alarm", "along"):
        return False
    tale = any(isinstance(x, Tell) for x in speech.acts)
    return tale and bool(costs.charges(world, person)) and not world.is_(person, T.WILLING)


def _is_blackmail(table: Table, person: str, speech: Speech) -> bool:
    """A threat to tell, from one who does know something about them."""
    threat = any(isinstance(x, Threat) for x in speech.acts) or speech.saying.intent == "intimidate"
    if not speech.saying.gist.has("exposure") or not (threat or speech.demands):
        return False
    known = (x for id, x in table.content.topics.items() if topics.knows(table, HERO, id))
    return any(person in x.about or (x.guarded and person in x.knowers) for x in known)


def sending(finder: Finder, deed: Deed) -> Speech | None:
    """`I send Dara to the garden` tells her to go."""
    who = next((x for x in deed.phrases if finder.creatures(x, loosely=True)), None)
    said = deed.tone == "query" or (deed.speech and not deed.verb)
    if not who or not deed.gist.has("send") or who.role is Role.TO or said:
        return None
    goal = tuple(replace(x, role=Role.TARGET) for x in deed.phrases if x is not who)[:1]
    going = Deed("go", "walk", deed.verb, phrases=goal, direction=None if goal else deed.direction)
    going = going if goal or going.direction else replace(going, gist=Gist(frozenset(["away"])))
    return Speech(
        Deed("persuade", "command", deed.verb, words=deed.words), (Request((going,)),), who
    )


def of_deed(judge: Judge, deed: Deed) -> Iterable[Step] | None:
    """A deed of trade that is a matter of terms, rather than of a shop's list or a plain gift."""
    found = handouts.steps(judge, deed)
    if not found and (deed.intent in ("trade", "give") or deed.gist.has("wager")):
        person = dealings.counterpart(judge, deed)
        found = dealings.steps(judge, person, deed) if person else None
    if not found:
        return None
    try:
        step = judge.step(deed)
    except Unclear:
        return found
    return found if agreements.is_stock(step) else None


def _meanwhile(judge: Judge, speech: Speech) -> Iterator[Step]:
    """What a companion does alongside is an order. Anyone else's doings are only colour."""
    actor = listeners.named(judge.referents.finder, speech)
    if actor and judge.referents.world.is_(actor, T.COMPANION):
        for step in orders.obeyed(judge, actor, speech.demands, None):
            # What can't be carried is only held steady.
            if not (step.verdict.reason and step.bound.action.intent in ("take", "use")):
                yield replace(step, folded=True)
