"""`goals`: what the hero is about, what threatens, and lines that would do something about it."""

from collections import deque
from collections.abc import Iterable

from sixrealms.content.story import Stage
from sixrealms.gm.deeds import challenges
from sixrealms.gm.land import atlas, charts, rooms, truths
from sixrealms.gm.queries import descriptions
from sixrealms.gm.story import dilemmas, threads
from sixrealms.gm.table import Table
from sixrealms.gm.talk import dues
from sixrealms.rules.combat import guards
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.events import Cleared
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import link
from sixrealms.world.world import World


def goals(table: Table) -> None:
    """The hints come in order of urgency."""
    world, scene, stages = table.world, table.scene, threads.running(table)
    if aim := table.content.goal.first(scene, {}):
        table.say("goal", "notice", goal=aim)
    aimed = (x for x in stages.items() if x[1].goal)
    for number, (id, stage) in enumerate(aimed):
        threads.show_goal(table, id, stage, "goal.side" if number else "goal")
    truths.standing(table)
    for due in dues.listed(table):
        table.tell(due, "notice")
    for id in table.content.story.clocks:
        threads.show_clock(table, id)
    if world.fact("price"):
        table.say("price.how", "hint")
    elif against := foes(world):
        guards.tell(table, "guard-hint", against[0], "hint")
        table.say("hint.fight", "hint", it=Named(against[0]))
    elif challenge := challenges.active(table):
        challenges.suggest(table, challenge, asked=True)
    else:
        dilemmas.remind(table)
        truths.leads(table)
        for message in on_the_spot(table, stages.values()):
            table.tell(message, "hint")
        nearest = sorted(stages.items(), key=lambda x: _is_a_detour(table, *x))
        found = (x for id, stage in nearest for x in leads(table, id, stage))
        for lead in {repr(x): x for x in found}.values():
            table.tell(lead, "hint")
    descriptions.hint(table)


def on_the_spot(table: Table, stages: Iterable[Stage]) -> list[Message]:
    """The way into a room that a goal leads back to is hinted at as if it were still unseen."""
    world = table.world
    things = filter(None, (x.at.find(world, {}) for x in stages if x.at))
    rooms_ahead = {world.place_of(x) for x in things} - {world.here}
    with world.supposing():
        for room in (x for x in rooms_ahead if world.is_(x, T.CHAMBER)):
            world.apply(Cleared(room, T.VISITED))
        return list(table.content.hints.every(table.scene, {}))


def _is_a_detour(table: Table, id: str, stage: Stage) -> bool:
    """A side thread that lies in another realm."""
    world = table.world
    thing = stage.at.find(world, {}) if stage.at else None
    realms = {atlas.realm_of(table, x) for x in (world.here, world.place_of(thing or world.here))}
    return len(realms) > 1 and not table.content.story.threads[id].chapter


def leads(table: Table, id: str, stage: Stage) -> list[Message | None]:
    world = table.world
    thing = stage.at.find(world, {}) if stage.at else None
    place = world.place_of(thing) if thing else world.here
    there, ours = atlas.overland(world, place), atlas.overland(world, world.here)
    if place == world.here or not there or not ours:
        return [threads.lead(table, id, stage)]
    if (realm := atlas.realm_of(table, there)) != atlas.realm_of(table, ours):
        return [table.content.traits[realm].way.first(table.scene, {})]
    if there == ours and (way := rooms.first_steps(table).get(place)):
        return [say(f"hint.go.{way}")]
    if place == there or there != ours:
        return [say("hint.travel", it=Named(there), where=charts.bearing(table, there))]
    return _explore(table, place)


def _through(world: World, room: str, way: str) -> str:
    """A door that isn't locked is as good as the room behind it."""
    if not world.is_(way, T.DOOR) or world.is_(way, T.LOCKED):
        return way
    return next((x for x in (*world.related(way, T.LEADS), world.place_of(way)) if x != room), way)


def _explore(table: Table, goal: str) -> list[Message | None]:
    """Toward the goal or the nearest room that hasn't been seen; failing that, the nearest bar."""
    world = table.world
    waiting, reached, barred = deque([(world.here, "")]), {world.here}, list[str]()
    while waiting:
        room, first = waiting.popleft()
        if room == goal or not world.is_(room, T.VISITED):
            return [say(f"hint.go.{first}")]
        for way in world.related(room, T.EXIT):
            to = _through(world, room, str(world.value(room, link(T.EXIT, way))))
            if rooms.barred(world, room, to):
                barred.append(first)
            elif world.is_(to, T.CHAMBER) and to not in reached:
                reached.add(to)
                waiting.append((to, first or way))
    heart = next(iter(world.related(atlas.overland(world, world.here) or "", T.HEART)), "")
    back = [way for way, to in world.exits().items() if to == heart]
    return [say(f"hint.go.{way}") for way in [*back, *filter(None, barred)][:1]]
