"""What is left of an attempt's details and arguments, once it has been made."""

from collections.abc import Iterable

from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.queries import descriptions
from sixrealms.gm.table import Table
from sixrealms.judge import appeals, needs, techniques
from sixrealms.world import tags as T
from sixrealms.world.message import Named

_WARY_FOR = 600  # ticks in which nobody falls for the same ploy


def after_roll(table: Table, verdict: Verdict) -> None:
    """The other party learns the hero's ploys, and the hero learns how each argument went down."""
    world, content, attempt = table.world, table.content, verdict.attempt
    if not attempt or not (other := needs.opponent(world, attempt)):
        return
    counted = {(each.group, each.thing) for each in verdict.factors if each.weight > 0}
    for each in list(needs.met(content.needs, world, attempt)):
        if each.need.once and (each.need.group, each.thing) in counted:
            table.mark(other, each.ploy, ticks=_WARY_FOR)
    for words in (x.words for x in verdict.factors if x.group == techniques.GROUP):
        table.mark(other, techniques.ploy(words or ""), ticks=_WARY_FOR)
    tried = {appeal for appeal, _ in appeals.heard(content, attempt)}
    known = appeals.openness(content, world, other, known=True)
    reveal(table, other, tried - known.keys())


def reveal(table: Table, person: str, which: Iterable[str]) -> bool:
    """The hero finds out how someone takes these appeals. Returns whether that is news."""
    world = table.world
    if not world.is_(person, T.PERSON) or world.is_(person, T.DEAD):
        return False
    leans, known = appeals.openness(table.content, world, person), world.tags(person, known=True)
    names = (appeals.trait(each, leans[each]) for each in sorted(which) if each in leans)
    found = [name for name in names if name not in known]
    for name in found:
        table.mark(person, name)
    if traits := descriptions.traits(table, person, found):
        table.say("appeal.learned", it=Named(person), traits=traits)
    return bool(found)
