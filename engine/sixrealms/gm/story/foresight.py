"""What each option of a dilemma would cost: its `stakes`, or what it is seen to bring about."""

from sixrealms.content.story import Option
from sixrealms.gm.deeds.effects import Cause, carry_out
from sixrealms.gm.story import dilemmas
from sixrealms.gm.table import Table
from sixrealms.gm.talk import purses
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

_STANDINGS = (T.HOSTILE, T.GRATEFUL, T.COMPANION)


@dataclass(frozen=True)
class _Lot:
    health: int
    coins: int
    carried: tuple[str, ...]
    traits: tuple[str, ...]
    standings: tuple[tuple[str, str], ...]  # of those who are here


def _lot(table: Table) -> _Lot:
    world = table.world
    carried = tuple(x for x in world.carried() if not world.is_(x, T.MONEY))
    standings = tuple((x, y) for x in world.creatures() for y in _STANDINGS if world.is_(x, y))
    health, traits = world.number(HERO, T.HEALTH), tuple(sorted(world.traits(HERO)))
    return _Lot(health, purses.of(table, HERO), carried, traits, standings)


def _of(table: Table, option: Option) -> tuple[Message, ...]:
    """It is played out and taken back. Only the sort of thing is told, and no amount."""
    world, before = table.world, _lot(table)
    set_going = table.errand, table.owed_ticks
    known = set(world.around(known=True))
    with table.trial():
        carry_out(table, option.outcome, {}, Cause("foresight"))
        after = _lot(table)
    table.errand, table.owed_ticks = set_going
    found = [say("foreseen.hurt")] * (after.health < before.health)
    if after.coins != before.coins:
        found.append(say("foreseen.richer" if after.coins > before.coins else "foreseen.poorer"))
    found += (say("foreseen.lose", it=Named(x)) for x in before.carried if x not in after.carried)
    for thing in (x for x in after.carried if x not in before.carried):
        found.append(
            say("foreseen.get", it=Named(thing)) if thing in known else say("foreseen.gift")
        )
    for who, standing in (x for x in after.standings if x not in before.standings):
        found += [say(f"foreseen.{standing}", it=Named(who))] * (who in known)
    names = (table.content.trait_name(x, HERO) for x in after.traits if x not in before.traits)
    found += (say("foreseen.trait", name=x) for x in names if x.key in table.content.templates)
    return tuple({repr(x): x for x in found}.values())


def weigh(table: Table, id: str) -> None:
    """What each answer would cost. Off the map, an author who writes no `stakes` tells none."""
    options = dilemmas.offered(table, id)
    if not (staked := [x for x in options if x.stakes]):
        table.tell(table.content.story.dilemmas[id].question.first(table.scene, {}))
    for option in staked or (options if table.content.story.atlas else ()):
        line, stakes = (x.first(table.scene, {}) or "" for x in (option.line, option.stakes))
        if staked:
            table.say("dilemma.stakes", "list", line=line, stakes=stakes)
        else:
            effects = _of(table, option) or (say("foreseen.nothing"),)
            table.say("foreseen.option", "list", line=line, effects=effects)
    dilemmas.remind(table)
