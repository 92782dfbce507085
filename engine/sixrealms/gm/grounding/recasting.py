"""Other ways to take a deed whose detail has been mistaken for its tool, or for the deed itself."""

from collections.abc import Iterator, Sequence

from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.table import Table
from sixrealms.judge import needs, techniques
from sixrealms.language.moves import Deed, Phrase, Role, Stretch
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.world import World

_ROLLED_AIMS = ("attack", "grapple", "steal", "sneak", "traverse", "open", "force", "intimidate")
_NEED_NO_TOOL = ("traverse", "sneak", "steal")
_BESIDE = (Role.TOOL, Role.TO, Role.VIA, Role.SOURCE)


def others(
    world: World, deed: Deed, verdict: Verdict | None, stretches: Sequence[Stretch]
) -> Iterator[Deed]:
    """`verdict` is on the deed as it was read, if it has one."""
    target = verdict.binding.get("target") if verdict else None
    if not (target and world.is_(target, T.CREATURE)):
        yield from _aims(deed)
    tool = verdict.binding.get("tool") if verdict else None
    helper = bool(tool and world.is_(tool, T.CREATURE))
    if verdict and verdict.check and not helper and not _has_a_poor_tool(verdict):
        return
    # In `pick the lock, holding the candle close` the candle is no lockpick.
    anywhere, aside = helper or deed.intent in _NEED_NO_TOOL, _words_aside(deed, stretches)
    for roles in (_BESIDE[:1], _BESIDE):
        loose = [x for x in deed.phrases if x.role in roles and (anywhere or x.head in aside)]
        if loose:
            phrases = (replace(x, role=Role.MENTION) if x in loose else x for x in deed.phrases)
            yield replace(deed, phrases=tuple(phrases))


def _aims(deed: Deed) -> Iterator[Deed]:
    """`Kick the stool at him to trip him` is a tripping."""
    if not (aim := deed.aim) or aim.intent not in _ROLLED_AIMS:
        return
    if aim.actor or (deed.idea and deed.idea.aim == "snare" and aim.intent == "sneak"):
        return  # in `so that he slips`, it isn't the hero who slips past
    aim = replace(aim, manners=(*deed.manners, *aim.manners), words=deed.words)
    vague, goal = aim.first(Role.TARGET), deed.first(Role.TO)
    if goal and vague and vague.pronoun == "it":
        meant: Phrase = replace(goal, role=Role.TARGET, preposition="")
        yield replace(aim, phrases=tuple(meant if x is vague else x for x in aim.phrases))
    yield aim


def _has_a_poor_tool(verdict: Verdict) -> bool:
    return any(each.kind == "tool" and each.weight < 0 for each in verdict.factors)


def _words_aside(deed: Deed, stretches: Sequence[Stretch]) -> set[str]:
    """Those of a stretch that does something other than the deed."""
    verb = set(deed.verb.split())
    return {
        word
        for each in stretches
        if verb.isdisjoint(each.words) or any(use.text not in deed.verb for use in each.uses)
        for word in each.words
    }


def is_borne_out(table: Table, verdict: Verdict, first: Verdict | None) -> bool:
    """It is rolled, and what was set aside turns out to meet a need."""
    if not verdict.check or not verdict.attempt or (first and first.challenge):
        return False
    same = first is not None and first.check is not None and first.act is verdict.act
    tool = first.binding.get("tool") if first else None
    met = needs.met(table.content.needs, table.world, verdict.attempt)
    helps = [*(x.detail for x in met if x.weight > 0), *techniques.shown(verdict.attempt)]
    return any(not same or tool in each.things for each in helps)
