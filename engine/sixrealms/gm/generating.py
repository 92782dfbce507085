"""The generators alone, outside any campaign."""

from collections.abc import Iterator

from sixrealms.content.source import Source
from sixrealms.gm.table import Table
from sixrealms.gm.things import movement
from sixrealms.rules import systems
from sixrealms.rules.dice import Dice, face
from sixrealms.rules.protocol import Sheet
from sixrealms.scenario import files, loader
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_LANDS = (T.WATERY, T.WOODED, T.ROCKY, T.DARK, T.OUTDOORS)
_AT_HOME = (T.BEING,) * 9  # so that two in three are of the ordinary world
_RANKS = (T.MINION, T.COMMON, T.COMMON, T.COMMON, T.ELITE, T.ELITE, T.BOSS)
_STAGE = Source("stage", "places: [stage]")


def tables(rules: str, seed: int, count: int) -> Iterator[Table]:
    """An empty stage for each, so that none depends on those before it."""
    content = loader.load((_STAGE, *files.stock()), rules)
    system = systems.for_playing(rules, content)
    for number in range(count):
        table = Table(content, system, face(seed, "generate", number, 2**64) - 1)
        for id, (pattern, holder, position) in content.opening.items():
            table.make(id, pattern, holder, position)
        yield table


def hero(table: Table) -> Sheet:
    return table.rules.generate(Dice(table.dice.seed))


def monster(table: Table) -> str:
    here = table.world.place_of(HERO)
    table.mark(here, table.dice.pick("land", _LANDS))
    table.mark(here, table.dice.pick("realm", (*_AT_HOME, *table.content.realms)))
    id = movement.create(table, T.MONSTER, here)
    table.mark(id, table.dice.pick("rank", _RANKS))
    return id
