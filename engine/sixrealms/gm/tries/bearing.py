"""Whether a line bears on the hero's own undertaking. If not, it is played as usual."""

from collections.abc import Iterator
from contextlib import contextmanager

from sixrealms.gm.deeds import challenges
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance, listeners
from sixrealms.language import gists, purposes
from sixrealms.language.moves import Declaration, Deed, Role, Speech
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T

_ERRANDS = ("trade", "give", "steal", "consume", "equip", "heal", "open", "close", "flee")
_INSPECTING = ("search", "observe", "traverse", "attack", "throw", "force")


@contextmanager
def heeded(table: Table, typed: Declaration) -> Iterator[None]:
    aim = challenges.own_aim(table)
    table.off_duty = bool(aim) and not _bears_on(Finder(table, typed.lang), typed, aim)
    try:
        yield
    finally:
        table.off_duty = False


def _bears_on(finder: Finder, typed: Declaration, aim: str) -> bool:
    world, moves = finder.world, typed.readings[0].moves
    if foes(world) or purposes.shown(typed.words, typed.lang, "dropping"):
        return False
    if _is_haggling(finder, typed):
        return False
    about = gists.Bag([aim.partition(" ")[2] or aim])
    if any(not gists.is_empty(x) and about.likeness(x) > 0.5 for x in typed.words):
        return True
    if any(isinstance(x, Speech) and (x.bare or x.called) for x in moves):
        return False
    deeds = (x.saying if isinstance(x, Speech) else x for x in moves)
    return not any(isinstance(x, Deed) and _is_other_business(finder, x) for x in deeds)


def _is_haggling(finder: Finder, typed: Declaration) -> bool:
    world = finder.world
    dealing = any(acquaintance.of(world, x).offer for x in listeners.present(world))
    gist = gists.of([typed.text], typed.lang)
    answers = dealing and (gist.numbers or gist.has("accept", "refuse"))
    return bool(answers) or any(
        x.method in ("buy", "sell", "hire") for x in typed.readings[0].deeds
    )


def _is_other_business(finder: Finder, deed: Deed) -> bool:
    """It has an object of its own here, which the everyday rules know what to do with."""
    named = [x for each in deed.all(Role.TARGET) for x in finder.named_by(each.head)]
    named = [x for x in named if not finder.world.is_(x, T.PLACE)]
    return bool(named) and deed.intent in (*_ERRANDS, *_INSPECTING)
