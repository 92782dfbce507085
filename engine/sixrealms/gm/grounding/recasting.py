"""Other ways to take a deed whose detail has been mistaken for its tool, or for the deed itself."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.table import Table
from sixrealms.judge import needs
from sixrealms.language.moves import Deed, Role, Stretch
from sixrealms.world import tags as T

_ROLLED_AIMS = ("attack", "grapple", "steal", "sneak", "traverse", "open", "force", "intimidate")


def others(
    table: Table, deed: Deed, verdict: Verdict | None, stretches: Sequence[Stretch]
) -> Iterator[Deed]:
    """`verdict` is on the deed as it was read, if it has one."""
    target = verdict and verdict.binding.get("target")
    at_a_prop = not target or not table.world.is_(target, T.CREATURE)
    if deed.aim and deed.aim.intent in _ROLLED_AIMS and at_a_prop:
        yield replace(deed.aim, manners=(*deed.manners, *deed.aim.manners))
    if (
        verdict
        and verdict.check
        and not any(x.kind == "tool" and x.weight < 0 for x in verdict.factors)
    ):
        return
    # In `pick the lock, holding the candle close` the candle is no lockpick.
    verb = set(deed.verb.split())
    aside = {
        word
        for each in stretches
        if verb.isdisjoint(each.words) or any(use.text not in deed.verb for use in each.uses)
        for word in each.words
    }
    for roles in ((Role.TOOL,), (Role.TOOL, Role.TO, Role.VIA, Role.SOURCE)):
        loose = [x for x in deed.phrases if x.role in roles and x.head in aside]
        if loose:
            phrases = (replace(x, role=Role.MENTION) if x in loose else x for x in deed.phrases)
            yield replace(deed, phrases=tuple(phrases))


def is_borne_out(table: Table, verdict: Verdict, first: Verdict | None) -> bool:
    """It is rolled, and what was set aside turns out to meet a need."""
    if not verdict.check or not verdict.attempt or (first and first.challenge):
        return False
    tool = first.attempt.roles.get("tool") if first and first.attempt else None
    same = first is not None and first.check is not None and first.act is verdict.act
    met = needs.met(table.content.needs, table.world, verdict.attempt)
    return any(each.weight > 0 and (not same or tool in each.detail.things) for each in met)
