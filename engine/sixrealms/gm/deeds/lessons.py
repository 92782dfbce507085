"""What is left of an attempt's details and arguments, once it has been made."""

from collections.abc import Iterable

from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.queries import descriptions
from sixrealms.gm.table import Table
from sixrealms.judge import appeals, needs
from sixrealms.world import tags as T
from sixrealms.world.events import Marked
from sixrealms.world.message import Named
from sixrealms.world.things import Trait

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
    tried = {appeal for appeal, _ in appeals.heard(content, attempt)}
    known = appeals.openness(content, world, other, known=True)
    if found := reveal(table, other, tried - known.keys()):
        traits = descriptions.traits(table, other, found)
        table.say("appeal.learned", "aside", it=Named(other), traits=traits)


def reveal(table: Table, person: str, which: Iterable[str]) -> dict[str, Trait]:
    """The hero finds out how someone takes these appeals. Returns the traits that are news."""
    world = table.world
    if not world.is_(person, T.PERSON) or world.is_(person, T.DEAD):
        return {}
    leans, known = appeals.openness(table.content, world, person), world.tags(person, known=True)
    names = (appeals.trait(each, leans[each]) for each in sorted(which) if each in leans)
    found = {name: Trait() for name in names if name not in known}
    for name, trait in found.items():
        table.emit(Marked(person, name, trait))
    return found
