"""Attacks on an area: blasts and suppressing fire."""

from sixrealms.judge.attempt import Attempt
from sixrealms.rules.checks import Roll
from sixrealms.rules.combat.field import HEADINGS, Cell, apart
from sixrealms.rules.combat.sides import enemies
from sixrealms.rules.path import blows, circumstances
from sixrealms.rules.path.referee import Referee
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say

_DIVING = -2
_SUPPRESSED = 2  # cells round the target


def blast(ref: Referee, attempt: Attempt, target: str, roll: Roll) -> None:
    board, field, tool = ref.board, ref.field, attempt.roles.get("tool")
    radius, centre = circumstances.gear_of(ref, attempt).blast, field.cells.get(target)
    board.applies("area-effect", "explosive")
    if tool and not ref.world.is_(tool, T.RANGED):
        board.use_up(tool)
    if centre and not roll.success:
        way, cells = ref.dice.pick("scatter", list(HEADINGS)), ref.dice.total("scatter", 1, 3)
        centre = centre[0] + HEADINGS[way][0] * cells, centre[1] + HEADINGS[way][1] * cells
        board.say("blast.scatters", cells=cells, direction=say(f"direction.to.{way}"))
    board.say("blast.bursts", "danger")
    if not centre:
        return blows.batter(ref, attempt, target) if roll.success else None
    caught = (who for cell, who in field.standing.items() if apart(cell, centre) <= radius)
    for creature in list(dict.fromkeys(caught)):
        if not _dives(ref, creature, centre, radius):
            board.say("blast.caught", it=Named(creature))
            hit = replace(attempt, roles={**attempt.roles, "target": creature})
            blows.land(ref, hit, creature, roll.raises if creature == target else 0)
    return None


def _dives(ref: Referee, creature: str, centre: Cell, radius: int) -> bool:
    if not ref.world.tags(creature).isdisjoint((T.FLAT_FOOTED, T.ROOTED, T.UNAWARE)):
        return False
    ref.board.applies("dive-for-cover")
    if not ref.feat(creature, "agility", ref.numbers.difficulties["easy"], _DIVING).success:
        return False
    clear = ref.ways(creature).best(lambda at, cost: (apart(at, centre) <= radius, cost))
    ref.put(creature, clear.end)
    ref.board.mark(creature, T.PRONE, source="fight")
    ref.board.say("blast.dives", it=Named(creature))
    return True


def suppress(ref: Referee, attempt: Attempt, target: str) -> None:
    blows.spend(ref, attempt)
    for foe in enemies(ref.world, attempt.actor):
        if ref.field.distance(foe, target) <= _SUPPRESSED:
            nerve = ref.bonus("nerve", foe)
            if ref.feat(foe, "valour", ref.numbers.difficulties["easy"], nerve).success:
                ref.board.say("fear.resisted", it=Named(foe))
            else:
                ref.inflict(foe, T.DAZED)
