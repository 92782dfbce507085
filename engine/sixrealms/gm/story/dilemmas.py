"""Choices that the story puts to the player. One is answered by number, in words or by a deed."""

from sixrealms.content.prose import Outcome
from sixrealms.content.story import Option
from sixrealms.gm.land import atlas
from sixrealms.gm.table import Table
from sixrealms.rules.combat.sides import foes
from sixrealms.world.conditions import Scene
from sixrealms.world.events import Advanced, Noted, Told
from sixrealms.world.message import Message, Named, say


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
    """Events have overtaken it."""
    if any(each[0] == id for each in _open(table)):
        _lapse(table, id)
    _keep(table, [each for each in _open(table) if each[0] != id])


def _lapse(table: Table, id: str) -> None:
    lines = (x.line.first(table.scene, {}) or "" for x in offered(table, id))
    table.say("dilemma.lapsed", "notice", options=tuple(say("quoted", words=x) for x in lines))


def offered(table: Table, id: str) -> list[Option]:
    options = table.content.story.dilemmas[id].options
    return [each for each in options if each.offered.holds(Scene(table.world), {})]


def listed(table: Table, id: str) -> tuple[Message, ...]:
    lines = (each.line.first(table.scene, {}) or "" for each in offered(table, id))
    return tuple(say("dilemma.option", number=n, line=x) for n, x in enumerate(lines, 1))


def is_just_put(table: Table) -> bool:
    """Whether this reply has listed the options that are open here."""
    id, told = current(table), (x.message for x in table.events if isinstance(x, Told))
    lists = [x.args["options"] for x in told if x.key == "dilemma.options"]
    return bool(id and lists) and lists[-1] == listed(table, id or "")


def remind(table: Table) -> None:
    if (id := current(table)) and not is_just_put(table):
        table.say("dilemma.options", "hint", options=listed(table, id))


def restate(table: Table) -> None:
    """The one that is open here, in full; or else those that wait elsewhere."""
    if id := current(table):
        table.tell(table.content.story.dilemmas[id].question.first(table.scene, {}))
        return remind(table)
    for id, spot in _open(table):
        table.say("dilemma.waits", "hint", place=Named(spot), options=listed(table, id))
    return None


def are_open(table: Table) -> bool:
    return bool(_open(table))


def _after_a_fight(table: Table) -> None:
    """A choice that a fight broke in on is put again when it is over."""
    broken = bool(foes(table.world) and current(table))
    if broken != bool(table.world.fact("dilemma-broken-off")):
        table.emit(Noted("dilemma-broken-off", broken or None))
        if not broken:
            remind(table)


def decide(table: Table, id: str, spot: str | None = None) -> None:
    _keep(table, [each for each in _open(table) if each != (id, spot or _spot(table))])
    table.emit(Advanced(id, 1))


def due(table: Table) -> Outcome | None:
    """What follows if the hero has answered by a deed, or by walking away."""
    for id, spot in _open(table):
        if spot != _spot(table):
            outcome = table.content.story.dilemmas[id].left
        else:
            done = (x for x in offered(table, id) if x.deed)
            scene = Scene(table.world)
            outcome = next((x.outcome for x in done if x.deed and x.deed.holds(scene, {})), None)
        if outcome:
            if spot != _spot(table) and not outcome.say.first(table.scene, {}):
                _lapse(table, id)
            decide(table, id, spot)
            return outcome
    _after_a_fight(table)
    return None
