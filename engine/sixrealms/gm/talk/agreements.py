"""The steps by which someone says yes or no: at once, or on a roll."""

from collections.abc import Callable

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.language.moves import Deed, Manner, Phrase, Role
from sixrealms.structs import replace

Sequel = Callable[[bool], object]  # given whether the step succeeded


def is_stock(step: Step) -> bool:
    """No rule of the story's own has anything to say to it."""
    return bool(step.verdict.act and step.verdict.act.stock and not step.verdict.challenge)


def _to(judge: Judge, saying: Deed, listener: str, act: str, *manners: Manner) -> Step:
    intent, method = act.split(".")
    said = (
        replace(x, role=Role.MENTION)
        for x in saying.phrases
        if x.role is not Role.TARGET or x.in_speech
    )
    phrases = (
        judge.referents.phrase_for(listener),
        *(replace(x, in_speech=True, amount=None) for x in said),
    )
    return judge.step(
        replace(
            saying,
            intent=intent,
            method=method,
            phrases=phrases,
            manners=(*saying.manners, *manners),
        )
    )


def without(saying: Deed, is_asked_for: Callable[[Phrase], bool]) -> Deed:
    """What is asked for is no reason for giving it."""
    return replace(saying, phrases=tuple(x for x in saying.phrases if not is_asked_for(x)))


def _with(step: Step, then: Sequel | None) -> Step:
    return replace(step, then=then) if is_stock(step) else step


def settled(judge: Judge, listener: str, then: Callable[[], object]) -> Step:
    """It needs no roll, and `then` says what comes of it."""
    step = _to(judge, Deed("talk", "chat"), listener, "talk.chat", Manner("settled", ""))
    return _with(step, lambda _: then())


def rolled(
    judge: Judge,
    saying: Deed,
    listener: str,
    act: str,
    difficulty: str,
    then: Sequel | None = None,
    lasting: bool = False,
) -> Step:
    """Unless it is `lasting`, a win gets this one thing and leaves the listener as they were."""
    manners = [Manner("cost", difficulty), *[Manner("favour", "")] * (not lasting)]
    return _with(_to(judge, saying, listener, act, *manners), then)
