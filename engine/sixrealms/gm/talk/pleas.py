"""A request to someone who takes no orders: whether it needs a fee, a roll or a threat."""

from collections.abc import Iterable, Iterator
from functools import partial

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.talk import agreements, care, costs, favours, topics, undertakings
from sixrealms.gm.talk.costs import Cost
from sixrealms.gm.talk.deals import Bargain
from sixrealms.gm.talk.errands import is_mere_talk
from sixrealms.gm.talk.favours import Favour
from sixrealms.gm.talk.terms import Deal
from sixrealms.language.moves import Deed, Manner, Speech
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say

_GIVING_IN = ("surrender", "retreat", "escape", "drop", "sheathe", "wait", "refrain", "leave")


def to_a_foe(judge: Judge, foe: str, speech: Speech, said: Step) -> Iterator[Step]:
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


def for_a_favour(judge: Judge, listener: str, speech: Speech, said: Step) -> Iterator[Step]:
    table, it = judge.referents.finder.table, Named(listener)
    if _is_met(judge, listener, speech) and agreements.is_stock(said):
        if judge.alone:  # or else the line's own gift has just seen to it
            yield agreements.settled(judge, listener, partial(table.say, "favour.met", it=it))
        return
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
            or (bool(costs.charges(table.world, listener)) and speech.demands[0].intent != "heal")
        )
        yield (
            step := agreements.rolled(
                judge, _argument(said, speech), listener, act, cost.difficulty, lasting=lasting
            )
        )
        if step.verdict.reason or not agreements.is_stock(step):
            return
    if not _is_met(judge, listener, speech):
        yield from favour.steps()


def _is_met(judge: Judge, listener: str, speech: Speech) -> bool:
    return all(favours.is_met(judge, listener, x) for x in speech.demands)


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
    deeds = tuple(
        care.with_patient(judge, listener, x) if x.intent == "heal" else x for x in speech.demands
    )
    return favours.plan(judge, listener, deeds) if served or is_mere_talk(said) else None


def _argument(said: Step, speech: Speech) -> Deed:
    asked = {word for deed in speech.demands for word in deed.words}
    return agreements.without(said.bound.action, lambda x: x.head in asked)
