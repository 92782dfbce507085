"""Monsters, made when first met: five rolls, and a creature that follows from them.

The first of each body stands for its species. Later ones are like it, but for their clichés.
"""

from collections.abc import Mapping

from sixrealms.gm.table import Table
from sixrealms.rules.combat import guards
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.conditions import Condition, Scene
from sixrealms.world.events import Made, Marked, Noted
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import Thing, Trait, link

ROLLS = (T.STRENGTH, T.AGILITY, T.WISDOM, T.CHARISMA, T.LUCK)
CLICHES = ("combat", "craft", "social")
_MOST_TRIES = 200


def species(table: Table) -> dict[str, str]:
    """Each body that has been met, with its first specimen."""
    return dict(table.world.fact("species", []))


def _fitting(table: Table, id: str, entries: Mapping[str, Condition]) -> list[str]:
    scene = Scene(table.world)
    return [name for name, fits in entries.items() if fits.holds(scene, {"it": id})]


def _body_of(table: Table, id: str) -> str | None:
    return next((kind for kind in table.content.monsters.bodies if table.world.is_(id, kind)), None)


def meet(table: Table, id: str) -> None:
    world, tables = table.world, table.content.monsters
    unstated = [name for name in ROLLS if not world.number(id, name)]
    body = _body_of(table, id) or _draw_body(table, id, unstated)
    if first := species(table).get(body):
        _take_after(table, id, first, unstated)
    else:
        _roll_to_fit(table, id, tables.bodies[body], unstated)
        table.emit(Noted("species", [*world.fact("species", []), [body, id]]))
    for name, entries in tables.traits.items():
        options = [] if drawn(table, id, name) else _fitting(table, id, entries)
        if options:
            trait = Trait(known=name != "weakness")
            table.emit(Marked(id, table.dice.pick(f"monster/{id}", options), trait))
    for relation, entries in ((T.WANTS, tables.wants), (T.FEARS, tables.fears)):
        if not world.related(id, relation) and (options := _fitting(table, id, entries)):
            what = table.dice.pick(f"monster/{id}", options)
            table.emit(Marked(id, link(relation, what), Trait(known=False)))
    table.mark(id, T.MET)


def _roll(table: Table, id: str, names: list[str]) -> None:
    for name in names:
        table.mark(id, name, table.dice.total(f"monster/{id}", 2, 6))


def _roll_to_fit(table: Table, id: str, fits: Condition, unstated: list[str]) -> None:
    for _ in range(_MOST_TRIES):
        rolled = all(table.world.number(id, name) for name in ROLLS)
        if rolled and fits.holds(Scene(table.world), {"it": id}):
            return
        _roll(table, id, unstated)


def _of_the_era(table: Table, bodies: list[str]) -> list[str]:
    """Those that belong to the story's era, or else those that belong to none."""
    content = table.content
    eras = {kind: content.stated(Thing("", kind), "era") for kind in bodies}
    return [x for x in bodies if eras[x] == content.era] or [x for x in bodies if not eras[x]]


def _draw_body(table: Table, id: str, unstated: list[str]) -> str:
    world, tables = table.world, table.content.monsters
    _roll(table, id, unstated)
    fitting, at_home = _fitting(table, id, tables.bodies), _fitting(table, id, tables.habitats)
    fitting = _of_the_era(table, fitting)
    local = [kind for kind in fitting if kind in at_home or kind not in tables.habitats]
    body = table.dice.pick(f"monster/{id}", local or fitting or list(tables.bodies))
    table.emit(Made(replace(world.things[id], kind=body)))
    pattern = table.content.patterns[body]
    for name, trait in pattern.traits.items():
        if name not in table.content.patterns[T.MONSTER].traits:
            table.emit(Marked(id, name, trait))
    for name, (position, inner) in pattern.inner.items():  # what its portrait says that it bears
        if f"{id}-{name}" not in world.things:
            table.make(f"{id}-{name}", inner, id, position)
    return body


def _take_after(table: Table, id: str, first: str, unstated: list[str]) -> None:
    """Each number may differ by one, so long as all that is said of the species stays true."""
    world, tables = table.world, table.content.monsters
    for name in unstated:
        table.mark(id, name, world.number(first, name))
    shared = _inherited(table, id, first, stated=len(unstated) < len(ROLLS))
    for name, trait in world.traits(first).items():
        if name in shared or (
            name.startswith((link(T.WANTS, ""), link(T.FEARS, ""))) and not trait.source
        ):
            table.emit(Marked(id, name, trait))
    true = [
        tables.bodies[str(_body_of(table, id))],
        *(tables.traits[t][x] for x, t in shared.items()),
    ]
    for name in unstated:
        usual = world.number(id, name)
        table.mark(id, name, min(max(usual + table.dice.total(f"monster/{id}", 1, 3) - 2, 2), 12))
        if not all(each.holds(Scene(world), {"it": id}) for each in true):
            table.mark(id, name, usual)


def _inherited(table: Table, id: str, first: str, stated: bool) -> dict[str, str]:
    """The species' traits and their sorts, less any that this one's author has ruled out."""
    scene, shared = Scene(table.world), {}
    for sort, entries in table.content.monsters.traits.items():
        name = drawn(table, first, sort)
        if not name or sort in CLICHES or drawn(table, id, sort):
            continue
        if not stated or entries[name].holds(scene, {"it": id}):
            shared[name] = sort
    return shared


def drawn(table: Table, id: str, sort: str) -> str | None:
    """Its epithet, temper, weakness, or one of its clichés."""
    own = table.world.traits(id)
    return next((name for name in table.content.monsters.traits.get(sort, ()) if name in own), None)


def share_knowledge(table: Table, id: str) -> None:
    """What the hero has learned of one holds for its species."""
    world, body = table.world, _body_of(table, id)
    kin = [
        x
        for x in (*world.creatures(), species(table).get(body or ""))
        if x and body and world.is_(x, body)
    ]
    for other in kin:
        for name, trait in list(world.traits(other).items()):
            if not trait.known and name in world.tags(id, known=True):
                table.emit(Marked(other, name, replace(trait, known=True)))


def tell_of(table: Table, id: str) -> Message | None:
    return table.content.monsters.tells.first(Scene(table.world), {"it": id})


def portrait(table: Table, id: str) -> list[Message]:
    """The tell is true to the weakness, whether or not the hero knows it."""
    tables, roles = table.content.monsters, {"it": id}
    body = table.content.prose(table.world.things[id], "text").every(table.scene, roles)
    if (own := table.content.own(id)) and own.name and not own.text:
        body = iter(())  # its author has said what it is
    features = (each.first(table.scene, roles) for each in tables.features)
    tell = tell_of(table, id)
    guard = guards.portrait(table.content, table.world, id)
    return [x for x in (*body, *features, tell, guard) if x]


def cliches(table: Table, id: str) -> tuple[Message, ...]:
    names = (drawn(table, id, sphere) for sphere in CLICHES)
    return tuple(table.content.trait_name(name, id) for name in names if name)


def numbers(table: Table, id: str) -> Message:
    rolls = {name: table.world.number(id, name) for name in ROLLS}
    return say("monster.rolls", it=Named(id), cliches=cliches(table, id), **rolls)
