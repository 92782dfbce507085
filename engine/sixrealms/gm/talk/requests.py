"""Words said to someone, and what the listener then does. Persuasion only decides whether."""

from collections.abc import Iterator
from dataclasses import replace

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.talk import listeners, orders
from sixrealms.gm.talk.errands import carried_out, doable, is_mere_talk
from sixrealms.language import patterns
from sixrealms.language.forms import lemmas
from sixrealms.language.moves import Phrase, Role, Speech
from sixrealms.world import tags as T
from sixrealms.world.message import say

_GIVING_IN = ("surrender", "retreat", "escape", "drop", "sheathe", "wait", "refrain", "leave")


def steps(judge: Judge, speech: Speech) -> Iterator[Step]:
    finder, world = judge.referents.finder, judge.referents.world
    if speech.meanwhile:
        yield from _meanwhile(judge, speech)
        return
    said = _said(judge, speech)
    listener = listeners.named(finder, speech) or said.target
    if not speech.demands or listener not in world.creatures() or not listener:
        yield said
    elif world.is_(listener, T.COMPANION):
        yield from orders.obeyed(judge, listener, speech.demands, said)
    elif world.is_(listener, T.HOSTILE):
        yield _to_a_foe(judge, speech, said)
    else:
        yield from _favour(judge, listener, speech, said)


def _said(judge: Judge, speech: Speech) -> Step:
    """The ruling on the speaking, with its listener for a target if the scene shows who that is."""
    finder, memory, saying = judge.referents.finder, judge.referents.memory, speech.saying
    own, listener = saying.first(Role.TARGET), listeners.named(finder, speech)
    if own and not own.implied and not speech.bare:
        return judge.step(saying)
    if speech.called and speech.bare and not listener:
        _check_here(finder, speech.called)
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


def _check_here(finder: Finder, name: Phrase) -> None:
    """`Old man` or `friend` may be anyone who is listening, but `baron` is a baron."""
    world, people = finder.world, listeners.present(finder.world)
    for sex, names in patterns.table(finder.lang)["kin_names"].items():
        if not lemmas(name.head).isdisjoint(names):  # a companion has a name
            strangers = (x for x in people if not world.is_(x, T.COMPANION))
            people = [x for x in strangers if world.is_(x, T.FEMALE) == (sex == "she")]
    vague = people and finder.is_a_pet_name(name.head)
    if not vague:
        raise Unclear(say("unclear.absent", words=name.text))


def _to_a_foe(judge: Judge, speech: Speech, said: Step) -> Step:
    """A call to give in is a threat, however it is put."""
    act, saying = said.verdict.act, said.bound.action
    demand = any(deed.method in _GIVING_IN for deed in speech.demands)
    if demand and saying.intent == "talk" and act and act.stock and not said.verdict.challenge:
        return judge.step(replace(saying, intent="intimidate", method="threaten"))
    return said


def _favour(judge: Judge, listener: str, speech: Speech, said: Step) -> Iterator[Step]:
    world = judge.referents.world
    first = doable(judge, listener, speech.demands[0]) if is_mere_talk(said) else None
    if not first or first.verdict.reason:
        yield said
        return
    if not world.is_(listener, T.WILLING):
        yield said
    if world.is_(listener, T.WILLING):
        yield from carried_out(judge, listener, speech.demands)


def _meanwhile(judge: Judge, speech: Speech) -> Iterator[Step]:
    """What a companion does alongside is an order. Anyone else's doings are only colour."""
    actor = listeners.named(judge.referents.finder, speech)
    if actor and judge.referents.world.is_(actor, T.COMPANION):
        for step in orders.obeyed(judge, actor, speech.demands, None):
            yield replace(step, folded=True)
