"""Keeping track of what `it` and `him` would mean next, and of whom the hero is talking to."""

from sixrealms.gm.grounding import scenery
from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.gm.talk.listeners import present
from sixrealms.judge.attempt import Attempt
from sixrealms.language.tagger import SPEAKING
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.events import Made, Moved, Told
from sixrealms.world.message import Named
from sixrealms.world.things import HERO

_MEETING = ("give", "trade", "gesture", "go", "throw", "assist", "heal")
_TAKING = ("take", "steal", "equip")
_DURING_A_TALK = ("give", "trade", "gesture", "consume", "rest", "recall")


def on_step(table: Table, memory: Memory, step: Step) -> None:
    world, attempt = table.world, step.verdict.attempt or step.bound.attempt
    roles = {"target": step.target or "", **step.bound.attempt.roles}
    for thing in (roles.get(role) for role in ("tool", "via", "to", "target")):
        if thing and thing != HERO and not world.is_(thing, T.PLACE):
            memory.notice(thing)
    _note_home(table, memory, attempt, step.target)
    if attempt.actor != HERO:
        return
    if attempt.intent in SPEAKING and step.target in world.creatures():
        memory.listener = "" if "order" in attempt.manners else step.target or ""
    elif met := [x for x in (roles.get("to"), step.target) if x in present(world)]:
        memory.listener = met[0] or "" if attempt.intent in _MEETING else ""
    elif attempt.intent not in _DURING_A_TALK:
        memory.listener = ""


def _note_home(table: Table, memory: Memory, attempt: Attempt, thing: str | None) -> None:
    """For `put it back`."""
    holder = thing and table.world.things[thing].holder
    if thing and holder and holder != attempt.actor and attempt.intent in _TAKING:
        memory.note_home(ids.origin_of(thing) or thing, holder)


def on_events(table: Table, memory: Memory, since: int) -> None:
    """A creature that has just done something, a newcomer, or what has just been got."""
    world, own, events = table.world, memory.focus[:1], table.events[since:]
    scenery.overhear(table, memory, events)
    actors = [each.message.args.get("it") for each in events if isinstance(each, Told)]
    for thing in (actor.thing for actor in actors if isinstance(actor, Named)):
        if thing != HERO and thing in world.things and world.is_(thing, T.CREATURE):
            memory.notice(thing)
    for event in events:
        if isinstance(event, Moved) and _is_newcomer(table, event.thing):
            own.append(event.thing)
        if isinstance(event, Made) and _is_handiwork(table, event.thing.id):
            own.append(event.thing.id)
    for thing in own:
        memory.notice(thing)


def _is_handiwork(table: Table, thing: str) -> bool:
    world = table.world
    return world.things[thing].holder == HERO or (
        world.is_(thing, T.CAMPFIRE) and table.in_sight(thing)
    )


def _is_newcomer(table: Table, thing: str) -> bool:
    tags = table.world.tags(thing)
    return thing != HERO and T.PERSON in tags and T.COMPANION not in tags and table.in_sight(thing)
