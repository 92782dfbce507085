"""Deeds that someone else does at the hero's word, by the same rules as the hero's own."""

from collections.abc import Iterator

from sixrealms.gm.grounding import carrying, plurals
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.language.moves import Deed, Role
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

_PARTING = ("drop", "place", "hand")  # methods


def is_mere_talk(said: Step) -> bool:
    """No rule of the story's own, and no shop, has anything to say to it."""
    act, attempt = said.verdict.act, said.verdict.attempt
    if not act or not attempt or not act.stock or said.verdict.challenge or said.verdict.reason:
        return False
    asks = bool(act.success.words_of("question"))
    return asks or (bool(said.verdict.check) and attempt.intent in ("persuade", "intimidate"))


def doable(judge: Judge, actor: str, deed: Deed) -> Step | None:
    """None if it makes no sense here, or is a thing that only the hero can do."""
    try:
        step = judge.step(deed, actor)
    except Unclear as unclear:
        if unclear.question and unclear.question.sort == "which":
            raise
        return None
    act = step.verdict.act
    return step if act and (act.anyone or step.verdict.reason) else None


def carried_out(judge: Judge, actor: str, deeds: tuple[Deed, ...]) -> Iterator[Step]:
    whole = [x for deed in deeds for x in carrying.unfolded(judge.referents.finder, deed)]
    judge.referents.actor = actor
    each_one = [x for deed in whole for x in plurals.one_by_one(deed, judge.referents)]
    judge.referents.actor = HERO
    for deed in each_one:
        if not judge.referents.world.sees(actor):
            return
        if not (step := doable(judge, actor, deed)):
            raise Unclear(say("request.beyond", it=Named(actor), words=" ".join(deed.words)))
        _check_it_is_theirs(judge, actor, deed, step)
        yield step


def _check_it_is_theirs(judge: Judge, actor: str, deed: Deed, step: Step) -> None:
    """`Drop the knife` takes nothing out of the hero's pack, as `drop my knife` might."""
    world, thing = judge.referents.world, step.target
    away = deed.intent != "give" or any(x.pronoun != "me" for x in deed.all(Role.TO))
    parts = (deed.intent == "throw" or deed.method in _PARTING) and away
    if not parts or not thing or deed.gist.has("mine"):
        return
    if HERO in world.holders(thing):
        raise Unclear(say("request.yours", it=Named(actor), thing=Named(thing)))
