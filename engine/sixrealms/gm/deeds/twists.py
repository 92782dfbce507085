"""A complication part-way through a challenge, which the next try must answer."""

from collections.abc import Sequence

from sixrealms.content.story import Entry
from sixrealms.gm.table import Table
from sixrealms.language import keywords
from sixrealms.rules import drawing
from sixrealms.world import tags as T
from sixrealms.world.things import link

_TWIST = link(T.TRIED, "twist")  # the entry's id while it stands, and then true
_PART_WAY = 2  # successes


def _entries(table: Table, id: str) -> Sequence[Entry]:
    return table.content.story.tables.get(f"{table.content.challenges[id].kind}-twist", ())


def standing(table: Table, id: str) -> Entry | None:
    return next((x for x in _entries(table, id) if x.id == table.world.value(id, _TWIST)), None)


def is_answered(table: Table, id: str, words: Sequence[str]) -> bool | None:
    """None if there is nothing to answer."""
    entry = standing(table, id)
    return bool(keywords.fit(entry.phrases, words)) if entry else None


def after_a_try(table: Table, id: str, success: bool) -> None:
    """One comes in each challenge, after a success, and lasts for one try."""
    world = table.world
    if standing(table, id):
        table.mark(id, _TWIST)
    due = success and world.number(id, T.SUCCESSES) >= _PART_WAY and not world.is_(id, _TWIST)
    if due and (drawn := drawing.select(table, "twist", _entries(table, id), table.scene, {})):
        table.mark(id, _TWIST, drawn[0].id)
        remind(table, id)


def remind(table: Table, id: str) -> None:
    if entry := standing(table, id):
        table.tell(entry.outcome.say.first(table.scene, {}))
        table.say("challenge.twist", "hint")
