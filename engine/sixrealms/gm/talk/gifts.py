"""What a gift does for the hero's standing."""

from collections.abc import Collection

from sixrealms.gm.table import Table
from sixrealms.gm.talk import acquaintance
from sixrealms.world import tags as T

_SOURCE = "gift"


def please(table: Table, person: str, tags: Collection[str]) -> None:
    """Only the first gift counts, so friendship can't be bought a coin at a time."""
    wanted = not set(tags).isdisjoint(table.world.related(person, T.WANTS))
    with acquaintance.changing(table, person) as known:
        first = _SOURCE not in known.heard
        known.heard += [_SOURCE] * first
    acquaintance.move_regard(table, person, first * (1 + wanted), _SOURCE)
