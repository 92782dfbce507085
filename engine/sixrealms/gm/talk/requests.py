"""Words said to someone, and what the listener then does. Persuasion only decides whether."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.table import Table
from sixrealms.gm.talk import (
    agreements,
    alarms,
    costs,
    dealings,
    favours,
    handouts,
    listeners,
    orders,
    remarks,
    sparing,
    topics,
    undertakings,
)
from sixrealms.gm.talk.costs import Cost
from sixrealms.gm.talk.deals import Bargain
from sixrealms.gm.talk.errands import is_mere_talk
from sixrealms.gm.talk.favours import Favour
from sixrealms.gm.talk.hearing import Hearing
from sixrealms.gm.talk.terms import Deal
from sixrealms.language import patterns
from sixrealms.language.forms import lemmas
from sixrealms.language.moves import (
    Ask,
    Courtesy,
    Deed,
    Gist,
    Manner,
    Offer,
    Phrase,
    Request,
    Role,
    Speech,
    Tell,
    Threat,
)
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

_SOFT_APPEALS = {"pity", "kinship", "pride"}  # which are also just what people say
_GIVING_IN = ("surrender", "retreat", "escape", "drop", "sheathe", "wait", "refrain", "leave")


def steps(judge: Judge, speech: Speech) -> Iterator[Step]:
    finder, world = judge.referents.finder, judge.referents.world
    if speech.meanwhile:
        yield from _meanwhile(judge, speech)
        return
    speech = replace(speech, saying=_as_meant(speech))
    said = _said(judge, speech)
    listener = listeners.named(finder, speech) or said.target or ""
    if listener and _is_blackmail(finder.table, listener, speech):
        manners = (*speech.saying.manners, Manner("blackmail", ""))
        saying = replace(speech.saying, intent="intimidate", method="threaten", manners=manners)
        said = _said(judge, speech := replace(speech, saying=saying))
    own = (
        _own_answer(judge, listener, speech, said) if listener in listeners.present(world) else None
    )
    if own is not None:
        yield from own
    elif not speech.demands or listener not in world.creatures():
        yield said
    elif world.is_(listener, T.COMPANION):
        yield from orders.obeyed(judge, listener, speech.demands, said)
    elif world.is_(listener, T.HOSTILE):
        yield from _to_a_foe(judge, listener, speech, said)
    else:
        yield from _favour(judge, listener, speech, said)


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


def _own_answer(judge: Judge, listener: str, speech: Speech, said: Step) -> Iterable[Step] | None:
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
    if not speech.demands and (deed := undertakings.unread(speech)):
        known = topics.meant(table, topics.of(table, listener), listener, saying.gist, topics.NAMED)
        has_a_speech = known and saying.gist.has("lesson")
        if not has_a_speech and (taught := undertakings.steps(judge, listener, deed, said)):
            return taught
    only_asks = asks and all(isinstance(act, Ask | Courtesy) for act in speech.acts)
    if only_asks and said.verdict.check and saying.intent == "talk":  # however politely
        return [judge.step(replace(said.bound.action, tone="query", manners=()))]
    if (
        said.verdict.check
        and saying.intent == "talk"
        and _asks_nothing(judge, listener, speech, said)
    ):
        return [judge.step(replace(said.bound.action, tone="query" if asks else None, manners=()))]
    return _remark(judge, listener, speech, said) if not speech.demands else None


def _asks_nothing(judge: Judge, listener: str, speech: Speech, said: Step) -> bool:
    """A remark to someone who keeps a key is no plea for it, unless it bears on what they keep."""
    world, gist = judge.referents.world, speech.saying.gist
    if not speech.bare or speech.retort or not world.is_(listener, T.PERSON):
        return False
    if not all(isinstance(x, Tell | Ask | Courtesy) for x in speech.acts) or gist.has("fib"):
        return False
    charges = {*world.related(listener, T.KEEPS), *world.related(listener, T.GUARDS)}
    charges |= {*filter(None, map(world.beyond, charges)), *world.related(listener, T.WANTS)}
    appeals = {x.kind for x in speech.appeals}
    if appeals - _SOFT_APPEALS or not charges.isdisjoint(said.bound.attempt.mentions):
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


def _said(judge: Judge, speech: Speech) -> Step:
    """The ruling on the speaking, with its listener for a target if the scene shows who that is."""
    finder, memory, saying = judge.referents.finder, judge.referents.memory, speech.saying
    own, listener = saying.first(Role.TARGET), listeners.named(finder, speech)
    if own and not own.implied and not speech.bare:
        return judge.step(saying)
    if speech.called and speech.bare and not listener:
        _check_here(finder, speech.called, listeners.partner(finder.world, memory))
    rest = tuple(x for x in saying.phrases if x.role is not Role.TARGET)
    if not listener:
        to_all = judge.step(replace(saying, phrases=rest) if speech.bare else saying)
        act = to_all.verdict.act
        # A shout is for everyone, and the story may have a use for words said to nobody.
        if saying.method == "shout" or saying.intent != "talk" or not act or not act.stock:
            return to_all
        if not (listener := listeners.likeliest(finder, memory, speech)):
            return to_all
    return judge.step(replace(saying, phrases=(judge.referents.phrase_for(listener), *rest)))


def _check_here(finder: Finder, name: Phrase, partner: str | None) -> None:
    """`Old man` or `friend` may be anyone who is listening, but `baron` is a baron."""
    world, people = finder.world, listeners.present(finder.world)
    for sex, names in patterns.table(finder.lang)["kin_names"].items():
        if not lemmas(name.head).isdisjoint(names):  # a companion has a name
            strangers = (x for x in people if not world.is_(x, T.COMPANION))
            people = [x for x in strangers if world.is_(x, T.FEMALE) == (sex == "she")]
    vague = people and finder.is_a_pet_name(name.head)
    nickname = partner in people and name.head.istitle() and not finder.names_something(name.head)
    if not (vague or nickname):
        raise Unclear(say("unclear.absent", words=name.text))


def _to_a_foe(judge: Judge, foe: str, speech: Speech, said: Step) -> Iterator[Step]:
    """A call to give in is a threat, however it is put. One who is cowed does as they are told."""
    world, saying = judge.referents.world, said.bound.action
    demand = any(deed.method in _GIVING_IN for deed in speech.demands)
    if demand and agreements.is_stock(said):
        manners = (*saying.manners, Manner("to-yield", ""))
        said = judge.step(replace(saying, intent="intimidate", method="threaten", manners=manners))
    yield said
    gave_in = world.sees(foe) and (world.is_(foe, T.WILLING) or world.is_(foe, T.YIELDED))
    deeds = tuple(x for x in speech.demands if x.method != "surrender")
    if (
        gave_in
        and deeds
        and (favour := favours.plan(judge, foe, deeds))
        and favour.cost is not Cost.NEVER
    ):
        yield from favour.steps()


def _favour(judge: Judge, listener: str, speech: Speech, said: Step) -> Iterator[Step]:
    table, it = judge.referents.finder.table, Named(listener)
    favour = _plan(judge, listener, speech, said)
    if fee := _for_a_fee(judge, listener, speech, said):
        yield fee
        return
    if not favour:
        yield from _beyond_the_rules(judge, listener, speech, said)
        return
    cost = costs.felt(table, listener, favour.cost)
    never = "favour.anything-else" if table.world.is_(listener, T.WILLING) else "favour.never"
    if favour.refusal or cost is Cost.NEVER:
        yield agreements.settled(
            judge, listener, partial(table.tell, favour.refusal or say(never, it=it))
        )
        return
    pressed = said.verdict.attempt or said.bound.attempt
    forced = pressed.intent in ("intimidate", "deceive")
    if cost is not Cost.TRIFLE or (forced and not table.world.is_(listener, T.WILLING)):
        act = (
            f"{pressed.intent}.{pressed.method}"
            if forced or pressed.method == "command"
            else "persuade.convince"
        )
        lasting = (
            forced
            or favour.lasting
            or act != "persuade.convince"
            or bool(costs.charges(table.world, listener))
        )
        yield (
            step := agreements.rolled(
                judge, _argument(said, speech), listener, act, cost.difficulty, lasting=lasting
            )
        )
        if step.verdict.reason or not agreements.is_stock(step):
            return
    yield from favour.steps()


def _for_a_fee(judge: Judge, listener: str, speech: Speech, said: Step) -> Step | None:
    """One who goes along for hire names the fee first."""
    world, deed = judge.referents.world, speech.demands[0]
    paid = world.is_(listener, T.HIREABLE) and world.tags(listener).isdisjoint(
        (T.WILLING, T.FRIENDLY)
    )
    pressed = (said.verdict.attempt or said.bound.attempt).intent in ("intimidate", "deceive")
    carried = deed.method == "carry" and any(x.pronoun == "me" for x in deed.phrases)
    along = deed.gist.has("along") or (carried and not _as_a_question(judge, listener, said))
    if not paid or pressed or not agreements.is_stock(said) or not along:
        return None
    return Bargain(judge, listener, speech.saying).quote(Deal(errand="along"))


def _beyond_the_rules(judge: Judge, listener: str, speech: Speech, said: Step) -> Iterable[Step]:
    own = [x for x in speech.demands if undertakings.is_personal(judge.referents.finder, x)]
    deed = next(iter(own), speech.demands[-1])
    personal = bool(own) and not deed.gist.has("lesson")
    plain = personal or undertakings.is_an_errand(deed)
    if not plain and (asking := _as_a_question(judge, listener, said)):
        return [asking]
    stock = is_mere_talk(said) or (
        agreements.is_stock(said) and not said.verdict.check and personal
    )
    return (stock and undertakings.steps(judge, listener, deed, said)) or [said]


def _as_a_question(judge: Judge, listener: str, said: Step) -> Step | None:
    """`Will you give me a lesson?` asks for what they can tell, and is no favour to roll for."""
    table, saying = judge.referents.finder.table, said.bound.action
    free = [x for x in topics.of(table, listener) if not table.content.topics[x].guarded]
    polite = (
        saying.intent == "talk" and is_mere_talk(said) and not costs.charges(table.world, listener)
    )
    if not polite or not topics.meant(table, free, listener, saying.gist, topics.LIKE):
        return None
    return judge.step(replace(saying, tone="query"))


def _plan(judge: Judge, listener: str, speech: Speech, said: Step) -> Favour | None:
    """Unless a rule of the story's has answered it, or a shop."""
    act = said.verdict.act
    if not act or not agreements.is_stock(said) or said.verdict.reason:
        return None
    served = favours.service(judge, listener, speech.demands[0])
    return favours.plan(judge, listener, speech.demands) if served or is_mere_talk(said) else None


def _argument(said: Step, speech: Speech) -> Deed:
    asked = {word for deed in speech.demands for word in deed.words}
    return agreements.without(said.bound.action, lambda x: x.head in asked)


def _meanwhile(judge: Judge, speech: Speech) -> Iterator[Step]:
    """What a companion does alongside is an order. Anyone else's doings are only colour."""
    actor = listeners.named(judge.referents.finder, speech)
    if actor and judge.referents.world.is_(actor, T.COMPANION):
        for step in orders.obeyed(judge, actor, speech.demands, None):
            yield replace(step, folded=True)
