"""Telling the player what the hero sees, carries and knows. Nothing here changes the world."""

import zlib
from collections.abc import Collection, Iterable, Sequence

from sixrealms.content.prose import Prose
from sixrealms.gm.deeds import challenges
from sixrealms.gm.table import Table
from sixrealms.gm.things import likeness, monsters
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.message import Argument, Message, Named, Translated, any_of, named, say
from sixrealms.world.things import HERO, Position


def _about(table: Table, thing: str, part: str) -> Prose:
    return table.content.prose(table.world.things[thing], part)


def traits(table: Table, thing: str, names: Iterable[str] | None = None) -> tuple[Message, ...]:
    """The names of what the hero knows a thing to be."""
    own = table.world.traits(thing)
    names = [name for name in own if own[name].known] if names is None else names
    tables = table.content.monsters.traits
    elsewhere = {name for sort in ("epithet", *monsters.CLICHES) for name in tables.get(sort, ())}
    infos = (table.content.traits.get(name) for name in sorted(set(names) - elsewhere))
    found = (info.name.first(table.scene, {"it": thing}) for info in infos if info)
    return tuple(message for message in found if message)


def changes(table: Table, thing: str, leaving_out: Collection[str] = ()) -> tuple[Message, ...]:
    """What has become true of a thing in play, which its author's words can't have said."""
    own = table.world.traits(thing)
    changed = (name for name in own if own[name].source and own[name].known)
    return traits(table, thing, (name for name in changed if name not in leaving_out))


def listed(table: Table, things: Iterable[str]) -> tuple[Argument, ...]:
    """Like things that lie together are counted together."""
    world, counts = table.world, dict[str, int]()
    for thing in things:
        counted = world.is_(thing, T.ITEM) and likeness.is_counted(
            table.content, world.things[thing]
        )
        like = likeness.beside(table.content, world, thing) if counted else ()
        first = next((x for x in like if x in counts), thing)
        counts[first] = counts.get(first, 0) + world.things[thing].count
    return tuple(_entry(table, thing, count) for thing, count in counts.items())


def _entry(table: Table, thing: str, count: int) -> Message:
    content, it, marks = table.content, table.world.things[thing], changes(table, thing)
    if table.world.generated(thing) and content.own(thing) and not ids.origin_of(thing):
        marks = (say("place.kind", it=any_of(it.kind)), *marks)
    if likeness.is_measured(content, it):
        marks, count = (say("amount.left", count=count), *marks), 0
    elif likeness.is_named_whole(content, it) and count > 1:
        marks, count = (say("thing.one", it=Named(thing, count)), *marks), 0
    name = say("thing.one", it=Named(thing, count if count > 1 else 0))
    return say("thing.marked", name=name, traits=marks) if marks else name


def inside(table: Table, holder: str) -> list[str]:
    return [thing for thing in table.world.carried(holder) if table.in_sight(thing)]


def sight(table: Table) -> None:
    """The line that a generated place was given when it was first seen."""
    if key := table.world.value(table.world.here, T.SIGHT):
        table.tell(Message(str(key), named(table.world.roles)))


def place(table: Table, leaving_out: Collection[str] = (), briefly: bool = False) -> None:
    world, scene, here = table.world, table.scene, table.world.here
    table.say("place.name", "title", it=Named(here))
    for message in () if briefly else _about(table, here, "text").every(scene, {"it": here}):
        table.tell(message)
    if not briefly:
        sight(table)
    if world.value(here, T.HEX):
        marks = (
            say("place.kind", it=any_of(world.things[here].kind)),
            *traits(table, here, set(world.traits(here)) - set(table.content.realms)),
        )
        if marks := marks[world.is_(here, T.WILD) :]:
            table.say("place.sky", "aside", marks=marks)
    _double_sight(table)
    rest = []
    for thing in _on_show(table):
        if thing in leaving_out:
            continue
        glance = _about(table, thing, "glance").first(scene, {"it": thing})
        table.tell(glance)
        if not glance and (not world.is_(thing, T.SCENERY) or changes(table, thing)):
            rest.append(thing)
    if rest:
        table.say("place.things", things=listed(table, rest))
    exits(table)
    for battle in world.related(here, T.WAGES):
        tokens = {side: world.number(battle, side) for side in (T.OURS, T.THEIRS)}
        table.say("battle.standing", "notice", name=Named(battle), **tokens)
    if challenge := challenges.active(table):
        table.tell(challenges.standing(table, challenge), "notice")


def _double_sight(table: Table) -> None:
    """A split hero sees another realm lying over this one."""
    for realm in table.world.related(HERO, T.SEES):
        country = table.content.story.atlas.get(realm)
        if country and table.world.is_(HERO, T.SPLIT):
            kinds = [kind for each in country.lands.values() for kind in each]
            kind = kinds[zlib.crc32(table.world.here.encode()) % len(kinds)]
            table.say("place.double", "danger", it=any_of(kind))


def _on_show(table: Table) -> list[str]:
    """In the author's order, less what is carried or is part of something."""
    world = table.world
    order = {thing: at for at, thing in enumerate(table.content.opening)}
    return [
        thing
        for thing in sorted(world.around(known=True), key=lambda id: order.get(id, len(order)))
        if thing != HERO
        and not world.whole(thing)
        and not any(world.is_(holder, T.CREATURE) for holder in world.holders(thing))
    ]


def exits(table: Table, asked: bool = False) -> None:
    world, alike = table.world, dict[str, list[Message]]()
    for direction, way in world.exits().items():
        if not world.is_(way, T.CONCEALED):  # wild hexes of one kind are named together
            wild = ids.any_id(world.things[way].kind) if world.is_(way, T.WILD) else way
            alike.setdefault(wild, []).append(say(f"direction.{direction}"))
    key = "place.land" if world.value(world.here, T.HEX) else "place.exit"
    ways = tuple(say(key, direction=tuple(alike[x]), it=Named(x)) for x in alike)
    if ways:
        table.say("place.exits", "aside", ways=ways)
    elif asked:
        table.say("place.no-exits")


def monster(table: Table, id: str) -> None:
    table.say("monster.appears", "danger", it=Named(id))
    if id not in monsters.species(table).values():
        return
    for message in monsters.portrait(table, id):
        table.tell(message)
    table.tell(monsters.numbers(table, id), "aside")


def thing(table: Table, id: str) -> None:
    world, it = table.world, Named(id)
    if id == HERO:
        return sheet(table)
    if id == world.here:
        return place(table)
    if topic := table.content.topics.get(id):
        knower = {"it": topic.knowers[0]} if topic.knowers else {}
        return table.tell(topic.told.say.first(table.scene, knower) or say("thing.plain", it=it))
    if world.is_(id, T.PLACE):
        return table.say("thing.yonder", it=it)
    lines = list(_about(table, id, "text").every(table.scene, {"it": id}))
    if world.is_(id, T.MONSTER) and not world.is_(id, T.DEAD):
        lines = monsters.portrait(table, id)
    if marks := traits(table, id):
        lines.append(say("thing.is", it=it, traits=marks))
    for part in filter(table.in_sight, filter(world.whole, world.contents(id))):
        if marks := traits(table, part):
            lines.append(say("thing.is", it=Named(part), traits=marks))
    if held := inside(table, id):
        lines.append(_holding(table, id, held))
    lines += motives(table, id, world.traits(id))
    lines += filter(None, [table.rules.appraise(world, id)])
    plain = [] if world.related(id, T.SHOWS) else [say("thing.plain", it=it)]
    for message in lines or plain:
        table.tell(message)
    return None


def _holding(table: Table, id: str, held: Sequence[str]) -> Message:
    world = table.world
    on = all(world.things[each].position is Position.ON for each in held)
    key = "carries" if world.is_(id, T.CREATURE) else "bears" if on else "holds"
    return say(f"thing.{key}", it=Named(id), things=listed(table, held))


def motives(table: Table, id: str, names: Iterable[str], secrets: bool = False) -> list[Message]:
    """Of these traits, the wants and fears that the hero knows of."""
    world, found = table.world, dict[str, list[Argument]]()
    for name in sorted(names):
        relation, _, what = name.partition(":")
        if relation in (T.WANTS, T.FEARS) and (secrets or world.traits(id)[name].known):
            general = what in table.content.nature.implies and what not in table.content.things
            found.setdefault(relation, []).append(any_of(what) if general else Named(what))
    args = {relation: tuple(things) for relation, things in found.items()}
    lines = [say("motives." + "-".join(sorted(found)), it=Named(id), **args)] if found else []
    return [] if world.is_(id, T.DEAD) else lines


def inventory(table: Table) -> None:
    carried = inside(table, HERO)
    table.say("inventory" if carried else "inventory.empty", things=listed(table, carried))


def condition(table: Table) -> Message:
    world = table.world
    health = max(world.number(HERO, T.HEALTH), 0)
    return say("hero.health", health=health, full=world.number(HERO, T.FULL_HEALTH))


def sheet(table: Table) -> None:
    world = table.world
    table.say("name", "title", name=Translated(world.fact("hero")))
    experience = world.number(HERO, T.EXPERIENCE)
    table.say("hero.standing", "list", health=condition(table), experience=experience)
    own, perks = world.traits(HERO), table.content.perks
    for key, names in (("hero.traits", own.keys() - perks), ("hero.perks", own.keys() & perks)):
        if marks := traits(table, HERO, names):
            table.say(key, "list", traits=marks)
    for line in table.rules.describe(world):
        table.tell(line, "list")


def goal(table: Table) -> None:
    if aim := table.content.goal.first(table.scene, {}):
        table.say("goal", "notice", goal=aim)
    hint(table)


def hint(table: Table) -> None:
    here = table.world.here
    table.tell(_about(table, here, "hint").first(table.scene, {"it": here}), "hint")
