"""Choices that the story puts to the player. One is answered by number, in words or by a deed."""

from sixrealms.content.prose import Outcome
from sixrealms.content.story import Option
from sixrealms.gm.land import atlas
from sixrealms.gm.table import Table
from sixrealms.language import keywords
from sixrealms.language.moves import Declaration
from sixrealms.world.conditions import Scene
from sixrealms.world.events import Advanced, Noted
from sixrealms.world.message import say


def _spot(table: Table) -> str:
    """A dilemma belongs to a hex and all its rooms; off the map, to one place."""
    return atlas.overland(table.world, table.world.here) or table.world.here


def _open(table: Table) -> list[tuple[str, str]]:
    known = table.content.story.dilemmas
    return [(id, spot) for id, spot in table.world.fact("dilemmas", []) if id in known]


def _keep(table: Table, posed: list[tuple[str, str]]) -> None:
    table.emit(Noted("dilemmas", [list(each) for each in posed] or None))


def current(table: Table) -> str | None:
    """The last that was put here."""
    return next((id for id, spot in _open(table)[::-1] if spot == _spot(table)), None)


def pose(table: Table, id: str) -> None:
    new = id, _spot(table)
    _keep(table, [*(each for each in _open(table) if each != new), new])
    table.tell(table.content.story.dilemmas[id].question.first(table.scene, {}))
    remind(table)


def close(table: Table, id: str) -> None:
    _keep(table, [each for each in _open(table) if each[0] != id])


def _offered(table: Table, id: str) -> list[Option]:
    options = table.content.story.dilemmas[id].options
    return [each for each in options if each.offered.holds(Scene(table.world), {})]


def remind(table: Table) -> None:
    if id := current(table):
        lines = (each.line.first(table.scene, {}) or "" for each in _offered(table, id))
        options = tuple(say("dilemma.option", number=n, line=x) for n, x in enumerate(lines, 1))
        table.say("dilemma.options", "hint", options=options)


def chosen_by(table: Table, typed: Declaration, numbered: bool) -> Option | None:
    """`numbered` is false while another question has a claim on a bare number."""
    open_ = current(table)
    options = _offered(table, open_) if open_ else []
    if number := keywords.number(typed):
        return options[number - 1] if numbered and number <= len(options) else None
    at = keywords.answer(typed, [each.phrases for each in options]) if options else None
    return None if at is None else options[at]


def decide(table: Table, id: str, spot: str | None = None) -> None:
    _keep(table, [each for each in _open(table) if each != (id, spot or _spot(table))])
    table.emit(Advanced(id, 1))


def due(table: Table) -> Outcome | None:
    """What follows if the hero has answered by a deed, or by walking away."""
    for id, spot in _open(table):
        if spot != _spot(table):
            outcome = table.content.story.dilemmas[id].left
        else:
            done = (x for x in _offered(table, id) if x.deed)
            scene = Scene(table.world)
            outcome = next((x.outcome for x in done if x.deed and x.deed.holds(scene, {})), None)
        if outcome:
            decide(table, id, spot)
            return outcome
    return None
