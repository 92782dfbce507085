"""Telling the player what the hero sees, carries and knows. Nothing here changes the world."""

import zlib
from collections.abc import Collection, Iterable, Sequence

from sixrealms.content.prose import Prose
from sixrealms.gm.deeds import challenges
from sixrealms.gm.ideas import facts
from sixrealms.gm.table import Table
from sixrealms.gm.things import dials, likeness, monsters
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.message import Argument, Message, Named, Translated, any_of, named, say
from sixrealms.world.things import HERO, Position, link
from sixrealms.world.world import World

_TUCKED = {T.BENEATH: "thing.beneath", T.BEHIND: "thing.behind"}


def _about(table: Table, thing: str, part: str) -> Prose:
    return table.content.prose(table.world.things[thing], part)


def traits(table: Table, thing: str, names: Iterable[str] | None = None) -> tuple[Message, ...]:
    """The names of what the hero knows a thing to be."""
    own = table.world.traits(thing)
    names = [name for name in own if own[name].known] if names is None else names
    tables = table.content.monsters.traits
    elsewhere = {name for sort in ("epithet", *monsters.CLICHES) for name in tables.get(sort, ())}
    return tuple(filter(None, (_trait(table, thing, x) for x in sorted(set(names) - elsewhere))))


def _trait(table: Table, thing: str, name: str) -> Message | None:
    """A relation with a name is shown too, while the other thing is in sight."""
    relation, _, other = name.partition(":")
    if not (info := table.content.traits.get(relation)) or (other and not table.in_sight(other)):
        return None
    return info.name.first(table.scene, {"it": thing, "other": other} if other else {"it": thing})


def changes(table: Table, thing: str, leaving_out: Collection[str] = ()) -> tuple[Message, ...]:
    """What has become true of a thing in play, which its author's words can't have said."""
    own = table.world.traits(thing)
    changed = (name for name in own if own[name].source and own[name].known)
    return traits(table, thing, (name for name in changed if name not in leaving_out))


def listed(table: Table, things: Iterable[str], deep: bool = False) -> tuple[Argument, ...]:
    return tuple(_entry(table, x, count, deep) for x, count in _counts(table, things).items())


def numbered(table: Table, things: Iterable[str]) -> tuple[Argument, ...]:
    """Just their names, for a sentence to decline."""
    world, counts = table.world, _counts(table, things).items()
    shown = (x for x, n in counts if n > 1 and likeness.is_counted(table.content, world.things[x]))
    several = set(shown)
    return tuple(Named(x, count if x in several else 0) for x, count in counts)


def _counts(table: Table, things: Iterable[str]) -> dict[str, int]:
    """Like things that lie together are counted together."""
    world, counts = table.world, dict[str, int]()
    for thing in things:
        counted = world.is_(thing, T.ITEM) and likeness.is_counted(
            table.content, world.things[thing]
        )
        like = likeness.beside(table.content, world, thing) if counted else ()
        first = next((x for x in like if x in counts), thing)
        counts[first] = counts.get(first, 0) + world.things[thing].count
    return counts


def _entry(table: Table, thing: str, count: int, deep: bool) -> Message:
    content, it, marks = table.content, table.world.things[thing], changes(table, thing)
    plain = ids.origin_of(thing) or ids.word_in(ids.stem_of(thing))  # its name says what it is
    if table.world.generated(thing) and content.own(thing) and not plain:
        marks = (say("place.kind", it=any_of(it.kind)), *marks)
    if likeness.is_measured(content, it):
        marks, count = (say("amount.left", count=count), *marks), 0
    elif likeness.is_named_whole(content, it) and count > 1:
        marks, count = (say("thing.one", it=Named(thing, count)), *marks), 0
    if deep and table.world.is_(thing, T.HOLLOW) and (held := inside(table, thing)):
        marks = (*marks, say("thing.containing", things=listed(table, held, deep)))
    name = say("thing.one", it=Named(thing, count if count > 1 else 0))
    return say("thing.marked", name=name, traits=marks) if marks else name


def inside(table: Table, holder: str) -> list[str]:
    return [thing for thing in table.world.carried(holder) if table.in_sight(thing)]


def placed_by(world: World, thing: str) -> list[str]:
    """What it lies near, under or behind."""
    return [x for relation in (T.NEAR, *_TUCKED) for x in world.related(thing, relation)]


def tucked(table: Table, thing: str, relations: Iterable[str] = _TUCKED) -> list[str]:
    """The loose things that are seen to lie under or behind it."""
    found = table.world.having(frozenset(link(x, thing) for x in relations), known=True)
    return [x for x in found if not table.world.is_(x, T.CREATURE)]


def sight(table: Table) -> None:
    """The line that a generated place was given when it was first seen."""
    if key := table.world.value(table.world.here, T.SIGHT):
        table.tell(Message(str(key), named(table.world.roles)))


def place(table: Table, leaving_out: Collection[str] = (), briefly: bool = False) -> None:
    world, here = table.world, table.world.here
    table.say("place.name", "title", it=Named(here))
    if world.is_(here, T.UNLIT):
        _darkness(table, leaving_out)
    else:
        _surroundings(table, briefly)
        _things(table, [x for x in _on_show(table) if x not in leaving_out])
    facts.show(table)
    exits(table)
    for battle in world.related(here, T.WAGES):
        tokens = {side: world.number(battle, side) for side in (T.OURS, T.THEIRS)}
        table.say("battle.standing", "notice", name=Named(battle), **tokens)
    if challenge := challenges.active(table):
        table.tell(challenges.standing(table, challenge), "notice")


def _darkness(table: Table, leaving_out: Collection[str]) -> None:
    world, here = table.world, table.world.here
    own = list(_about(table, here, "unlit").every(table.scene, {"it": here}))
    for message in own or [say("dark.place")]:
        table.tell(message)
    things = [x for x in _on_show(table) if x not in leaving_out]
    heard = [x for x in things if x in world.creatures()]
    if heard:
        table.say("dark.heard", things=listed(table, heard))
    felt = [x for x in things if x not in heard and not world.is_(x, T.BACKDROP)]
    if felt and world.is_(here, T.GROPED):
        table.say(
            "dark.felt", things=tuple(say("thing.found", it=x) for x in numbered(table, felt))
        )


def _surroundings(table: Table, briefly: bool) -> None:
    world, scene, here = table.world, table.scene, table.world.here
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


def _things(table: Table, things: Sequence[str]) -> None:
    """Those with no words of their own are listed, by what they are on or in."""
    world, held = table.world, dict[str, list[str]]()
    for thing in things:
        glance = _about(table, thing, "glance").first(table.scene, {"it": thing})
        glance = None if world.is_(thing, T.UNFASTENED) else glance  # it says the thing is shut
        table.tell(glance)
        if not glance and (not world.is_(thing, T.SCENERY) or changes(table, thing)):
            holder = world.things[thing].holder or ""
            held.setdefault(holder if world.sees(holder) else "", []).append(thing)
    if loose := held.pop("", None):
        table.say("place.things", things=listed(table, loose))
    for holder, inner in held.items():
        for message in _holding(table, holder, inner):
            table.tell(message)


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
    if id not in monsters.species(table).values() or table.world.is_(table.world.here, T.UNLIT):
        return
    for message in monsters.portrait(table, id):
        table.tell(message)
    table.tell(monsters.numbers(table, id), "aside")


def thing(table: Table, id: str) -> None:
    world, it = table.world, Named(id)
    if id == HERO:
        return _oneself(table)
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
    lines += _contents(table, id)
    lines += facts.about(table, id)
    lines += motives(table, id, world.traits(id))
    lines += filter(None, [table.rules.appraise(world, id)])
    plain = [] if world.related(id, T.SHOWS) else [say("thing.plain", it=it)]
    for message in lines or plain:
        table.tell(message)
    return None


def _contents(table: Table, id: str) -> list[Message]:
    world, it = table.world, Named(id)
    lines, count = _holding(table, id, inside(table, id)), world.things[id].count
    if likeness.is_measured(table.content, world.things[id]):
        lines.append(say("amount.remaining", count=count))
    elif count > 1:
        lines.append(say("amount.there", it=Named(id, count)))
    if not lines and world.tags(id) & {T.ITEM, T.HOLLOW, T.CLOSED} == {T.ITEM, T.HOLLOW}:
        lines.append(say("thing.empty", it=it))
    for relation, key in _TUCKED.items():
        if things := tucked(table, id, [relation]):
            lines.append(
                say(
                    key,
                    it=it,
                    things=tuple(say("thing.one", it=x) for x in numbered(table, things)),
                )
            )
    return [*lines, *filter(None, [dials.choices(table, id)])]


def _oneself(table: Table) -> None:
    own = list(table.content.things[HERO].text.every(table.scene, {"it": HERO}))
    if not own:
        return sheet(table)
    for message in (*own, *facts.about(table, HERO)):
        table.tell(message)
    return None


def _holding(table: Table, id: str, held: Sequence[str]) -> list[Message]:
    world, alive, groups = table.world, table.world.is_(id, T.CREATURE), dict[str, list[str]]()
    for thing in held:
        if alive:
            key = "wears" if {T.WORN, T.WEARABLE} <= world.tags(thing) else "carries"
        else:
            key = "bears" if world.things[thing].position is Position.ON else "holds"
        groups.setdefault(key, []).append(thing)
    return [
        say(f"thing.{key}", it=Named(id), things=listed(table, things, deep=alive))
        for key, things in sorted(groups.items())
    ]


def motives(table: Table, id: str, names: Iterable[str], secrets: bool = False) -> list[Message]:
    """Of these traits, the wants and fears that the hero knows of."""
    world, found = table.world, dict[str, list[Argument]]()
    for name in sorted(names):
        relation, _, what = name.partition(":")
        if relation in (T.WANTS, T.FEARS) and (secrets or world.traits(id)[name].known):
            general = what in table.content.nature.implies and what not in table.content.things
            found.setdefault(relation, []).append(any_of(what) if general else Named(what))
    args = {relation: tuple(things) for relation, things in found.items()}
    lines = [say(f"motives.{'-'.join(sorted(found))}", it=Named(id), **args)] if found else []
    return [] if world.is_(id, T.DEAD) else lines


def inventory(table: Table) -> None:
    things = inside(table, HERO)
    worn = [x for x in things if table.world.is_(x, T.WORN)]
    carried = [x for x in things if x not in worn]
    if carried or not worn:
        table.say(
            "inventory" if carried else "inventory.empty", things=listed(table, carried, True)
        )
    if worn:
        table.say("inventory.worn", things=listed(table, worn, True))
    for message in facts.about(table, HERO):
        table.tell(message)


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
    for line in (*facts.about(table, HERO), *table.rules.describe(world)):
        table.tell(line, "list")


def goal(table: Table) -> None:
    if aim := table.content.goal.first(table.scene, {}):
        table.say("goal", "notice", goal=aim)
    hint(table)


def hint(table: Table) -> None:
    here = table.world.here
    table.tell(_about(table, here, "hint").first(table.scene, {"it": here}), "hint")
