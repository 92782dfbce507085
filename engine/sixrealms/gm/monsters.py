"""Monsters, made when first met: five rolls, and a creature that follows from them."""

from dataclasses import replace

from sixrealms.gm.table import Table
from sixrealms.world.conditions import Scene
from sixrealms.world.events import Made, Marked
from sixrealms.world.message import Message, say
from sixrealms.world.things import Trait, link

ROLLS = ("strength", "agility", "wisdom", "charisma", "luck")


def meet(table: Table, id: str) -> None:
    world, tables, dice = table.world, table.content.monsters, table.dice
    purpose = f"monster/{id}"
    for name in ROLLS:
        rolled = dice.total(purpose, 2, 6)
        table.mark(id, name, world.number(id, name) or rolled)
    scene = Scene(world)
    fitting = [kind for kind, fits in tables.bodies.items() if fits.holds(scene, {"it": id})]
    body = table.content.patterns[dice.pick(purpose, fitting or list(tables.bodies))]
    table.emit(Made(replace(world.things[id], kind=body.kind)))
    for name, trait in body.traits.items():
        if name not in table.content.patterns["monster"].traits:
            table.emit(Marked(id, name, trait))
    for relation, options in (("wants", tables.wants), ("fears", tables.fears)):
        if options and not world.related(id, relation):
            secret = Trait(known=False)
            table.emit(Marked(id, link(relation, dice.pick(purpose, options)), secret))


def features(table: Table, id: str) -> list[Message]:
    found = (each.first(table.scene, {"it": id}) for each in table.content.monsters.features)
    return [message for message in found if message]


def numbers(table: Table, id: str) -> Message:
    return say("monster.rolls", **{name: table.world.number(id, name) for name in ROLLS})
