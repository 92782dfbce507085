"""Orders to a companion. Some stand until they are changed; the rest are done at once."""

from collections.abc import Iterable, Iterator
from functools import partial

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.talk import agreements, care, favours, undertakings
from sixrealms.gm.talk.errands import carried_out
from sixrealms.language.moves import Deed, Manner, Role
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world.message import Named, say

# The standing order that each intent comes to. A fight's own rules then carry it out.
_ALWAYS = {"attack": "attack", "grapple": "attack", "defend": "defend", "rest": "rest"}
_ALWAYS |= {"heal": "heal", "flee": "flee"}
_IN_A_FIGHT = {"throw": "attack", "sneak": "flee", "assist": "heal", "take": "take", "go": "go"}
_SHARED = ("force", "open", "search", "use", "craft")  # the two of them can do these together


def obeyed(judge: Judge, who: str, deeds: tuple[Deed, ...], said: Step | None) -> Iterator[Step]:
    """`said` is the ruling on the words themselves, which stands if they order nothing."""
    given = ""
    for at, deed in enumerate(deeds):
        if at_once := _service_or_favour(judge, who, deed, said):
            yield from at_once
        elif order := _standing(judge, who, deed):
            if order != given or deed.first(Role.TARGET):
                yield judge.step(_order(judge, who, deed, given := order))
        elif deed.method == "refrain" and not _is_the_storys(said):
            yield _told_not_to(judge, who, deed, said)
        elif _is_left_to_the_story(said, deed, at) and said:
            yield said
            return
        elif (step := favours.fitting(judge, who, deed)) and not step.verdict.challenge:
            yield from carried_out(judge, who, (deed,))
        elif deed.intent in _SHARED and deed.method != "handle":
            yield judge.step(replace(deed, manners=(*deed.manners, Manner("helped", ""))))
        elif _is_to_help_at_large(judge, deed):
            yield judge.step(_order(judge, who, deed, "go"))  # to help is to come along
        elif deed.intent != "go" and (agreed := _undertaken(judge, who, deed, said)):
            yield from agreed
        elif deed.intent in ("go", "assist"):
            yield judge.step(_order(judge, who, deed, _IN_A_FIGHT[deed.intent]))
        elif said and not at:
            yield said
            return
        elif not (at and undertakings.adds_nothing(deed)):
            raise Unclear(say("request.beyond", it=Named(who), words=" ".join(deed.words)))


def _is_left_to_the_story(said: Step | None, deed: Deed, at: int) -> bool:
    return _is_the_storys(said) and not at and deed.intent not in _SHARED


def _told_not_to(judge: Judge, who: str, deed: Deed, said: Step | None) -> Step:
    gist = (said.bound.action if said else deed).gist
    stays = gist.has("along") and judge.step(_order(judge, who, deed, "rest"))
    return stays or undertakings.not_to(judge, who, gist)


def _service_or_favour(
    judge: Judge, who: str, deed: Deed, said: Step | None
) -> Iterable[Step] | None:
    """A service, where no fight or story rule comes first; or else a personal favour."""
    at_leisure = not (foes(judge.referents.world) or _is_the_storys(said))
    if at_leisure and deed.intent == "heal":
        return carried_out(judge, who, (care.with_patient(judge, who, deed),))
    if at_leisure and (served := _served(judge, who, deed)):
        return served
    personal = undertakings.is_personal(judge.referents.finder, deed)
    return _undertaken(judge, who, deed, said) if personal else None


def _is_to_help_at_large(judge: Judge, deed: Deed) -> bool:
    """`Help me`, with no task named and no foe in sight."""
    return deed.intent == "assist" and not deed.phrases and not foes(judge.referents.world)


def _undertaken(judge: Judge, who: str, deed: Deed, said: Step | None) -> Iterable[Step] | None:
    busy = foes(judge.referents.world) or _is_the_storys(said)
    return None if busy else undertakings.steps(judge, who, deed, said)


def _served(judge: Judge, who: str, deed: Deed) -> Iterable[Step] | None:
    """Waiting and following are standing orders, which a story may have its own word on."""
    standing = deed.gist.has("stay", "along") and not deed.gist.has("lead", "post")
    if standing or not (favour := favours.service(judge, who, deed)):
        return None
    refusal = partial(judge.referents.finder.table.tell, favour.refusal)
    return [agreements.settled(judge, who, refusal)] if favour.refusal else favour.steps()


def _is_the_storys(said: Step | None) -> bool:
    """An author's rule, or a challenge, has its own answer to these words."""
    act = said and said.verdict.act
    return bool(said and act and (not act.stock or said.verdict.challenge))


def _standing(judge: Judge, who: str, deed: Deed) -> str | None:
    fighting, target = foes(judge.referents.world), deed.first(Role.TARGET)
    if deed.gist.has("stay") and not deed.gist.has("along"):
        return "rest"
    if deed.gist.has("along") or (deed.intent == "go" and is_to_come_along(deed)):
        return "go"
    if deed.method == "refrain" and not fighting:
        return None
    someone = target and (
        target.pronoun in ("he", "she") or judge.referents.finder.creatures(target)
    )
    if fighting and deed.intent == "take" and someone:
        return "attack"  # `Get him!`
    at_a_thing = target and not target.pronoun and not judge.referents.finder.creatures(target)
    if deed.intent == "attack" and at_a_thing and not fighting:
        return None  # `Bran, kick the door`
    return _ALWAYS.get(deed.intent) or (_IN_A_FIGHT.get(deed.intent) if fighting else None)


def is_to_come_along(deed: Deed) -> bool:
    named = [phrase for phrase in deed.phrases if phrase.pronoun != "me"]
    return not named and not deed.direction and deed.method not in ("leave", "enter")


def _order(judge: Judge, who: str, deed: Deed, order: str) -> Deed:
    objects = [replace(x, role=Role.TO) for x in deed.all(Role.TARGET)]
    manners = (Manner("order", deed.verb), Manner(f"to-{order}", deed.verb))
    phrases = (judge.referents.phrase_for(who), *objects)
    return Deed("persuade", "command", deed.verb, phrases=phrases, manners=manners, cues=deed.cues)
