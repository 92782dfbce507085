"""Showing the field: as a drawing, and in sentences."""

import string

from sixrealms.gm.queries import descriptions
from sixrealms.gm.table import Table
from sixrealms.rules.combat.field import Cell, Field, heading
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.events import Marked
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

_HERO, _FRIEND, _OPEN, _SOLID, _ROUGH, _GAP = "@&.#~:"


def _where(table: Table, field: Field, thing: str) -> Message:
    start = field.cells[HERO]
    cell = min(field.body(thing), key=lambda each: table.rules.distance(start, each))
    cell = (cell[0], start[1]) if table.world.is_(thing, T.GAP) else cell
    far, way = table.rules.distance(start, cell), say(f"direction.to.{heading(start, cell)}")
    screen = field.screen(start, cell) if table.world.is_(thing, T.CREATURE) else None
    marks = descriptions.changes(table, thing, leaving_out=(T.HOSTILE, T.SHELTERING))
    where = say("field.far", cells=far, direction=way) if far > 1 else say("field.near")
    behind = (say("field.behind", it=Named(screen)),) if screen else ()
    return say("field.where", it=Named(thing), notes=(where, *behind, *marks))


def standing(table: Table) -> None:
    """After a round in which anyone moved: the foes who aren't at arm's length."""
    against = foes(table.world)
    moved = any(isinstance(each, Marked) and each.name == T.CELL for each in table.events)
    field = Field(table.world) if against and moved else None
    for foe in against:
        if field and field.distance(HERO, foe) > 1:
            table.tell(_where(table, field, foe), "aside")


def sketch(table: Table) -> None:
    world, field = table.world, Field(table.world)
    shown = sorted((x for x in field.cells if x != HERO), key=lambda x: field.distance(HERO, x))
    others = [
        x for x in sorted(shown) if world.is_(x, T.CREATURE) and not world.is_(x, T.COMPANION)
    ]
    signs = dict(zip(others, string.ascii_uppercase * len(others), strict=False)) | {HERO: _HERO}

    def sign(cell: Cell) -> str:
        if cell in field.standing:
            return signs.get(field.standing[cell], _FRIEND)
        layers = ((field.solid, _SOLID), (field.gaps, _GAP), (field.rough, _ROUGH))
        return next((mark for layer, mark in layers if cell in layer), _OPEN)

    for y in range(field.depth):
        table.say("name", "art", name=" ".join(sign((x, y)) for x in range(field.width)))
    key = tuple(say("field.key", sign=signs[each], it=Named(each)) for each in others)
    table.say("field.legend", "art-key", foes=(*key, say("field.signs")))
    speed = table.rules.speed(world, HERO)
    table.say("field.size", "list", width=field.width, depth=field.depth, speed=speed)
    for thing in shown:
        table.tell(_where(table, field, thing), "list")
