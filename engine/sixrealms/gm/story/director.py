"""What the game master adds after an act: journeys, dawns, and a change of pace."""

from sixrealms.gm.deeds import challenges
from sixrealms.gm.deeds.effects import draw
from sixrealms.gm.land import days, travel
from sixrealms.gm.table import Table
from sixrealms.gm.time import clock
from sixrealms.rules.checks import Rolled
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.days import DAY
from sixrealms.world.events import Advanced, Moved, Noted
from sixrealms.world.things import HERO

_QUIET = 6  # turns in which nothing was at stake
_RESPITE = DAY  # ticks between two strokes of luck


def follow_up(table: Table) -> None:
    """Carries out what the act has only set going."""
    world, errand = table.world, table.errand
    table.errand = None
    if not table.content.story.atlas or world.result:
        return
    if errand == HERO:
        days.camp(table)
    elif errand:
        travel.journey(table, errand)
    days.catch_up(table)


def pace(table: Table, talking: bool) -> None:
    """Nothing stirs in the middle of a talk, where it would be taken for part of the answer."""
    world, tables = table.world, table.content.story.tables
    if world.result or foes(world) or challenges.active(table):
        return
    if "relief" in tables and world.is_(HERO, T.HURT) and not world.is_(HERO, T.RELIEVED):
        table.mark(HERO, T.RELIEVED, ticks=_RESPITE)
        draw(table, "relief")
    elif "stir" in tables and not talking and not world.is_(world.here, T.UNDISTURBED):
        lively = any(
            isinstance(x, Rolled | Advanced) or (isinstance(x, Moved) and x.thing == HERO)
            for x in table.events
        )
        quiet = 0 if lively else world.fact("quiet", 0) + 1
        table.emit(Noted("quiet", quiet % _QUIET or None))
        if quiet == _QUIET:
            draw(table, "stir")
    clock.settle(table)
