"""Skill challenges: so many successes before so many failures."""

from sixrealms.gm.table import Table
from sixrealms.scenario.content import Act
from sixrealms.scenario.prose import Outcome
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO, link


def active(table: Table) -> str | None:
    """A challenge belongs to its place, and waits there if the hero walks away."""
    world = table.world
    return next(
        (id for id in table.content.challenges if world.value(id, "active") == world.here), None
    )


def start(table: Table, id: str) -> None:
    spec = table.content.challenges[id]
    if earlier := active(table):  # a place has one at a time
        table.clear(earlier, "active")
    for name in list(table.world.traits(id)):
        table.clear(id, name)
    table.mark(id, "active", table.world.here)
    goal = {"successes": spec.successes, "failures": spec.failures}
    table.say("challenge.begins", "notice", name=Named(id), **goal)
    for message in spec.intro.every(table.scene, {}):
        table.tell(message)
    if spec.barred:
        barred = tuple(say(f"sphere.{sphere}") for sphere in spec.barred)
        table.say("challenge.barred", "notice", spheres=barred)
    if table.content.story.threads:  # an author's own scene has its own hint
        suggest(table, id)


def suggest(table: Table, id: str) -> None:
    """Lines for the ways that haven't been tried, or for all of them if none is left."""
    steps = [x for x in table.content.challenges[id].steps if x.example.first(table.scene, {})]
    fresh = [x for x in steps if not table.world.is_(id, link("tried", x.id))] or steps
    lines = tuple(filter(None, (step.example.first(table.scene, {}) for step in fresh)))
    if lines:
        quoted = tuple(say("quoted", words=line) for line in lines)
        table.say("suggest", "hint", lines=quoted)


def standing(table: Table, id: str) -> Message:
    spec, world = table.content.challenges[id], table.world
    return say(
        "challenge.standing",
        name=Named(id),
        won=world.number(id, "successes"),
        successes=spec.successes,
        lost=world.number(id, "failures"),
        failures=spec.failures,
    )


def count(table: Table, id: str, step: Act, success: bool) -> Outcome | None:
    """Score one check. Returns what follows, if that decides the challenge."""
    spec = table.content.challenges[id]
    table.mark(id, link("tried", step.id))
    if step.aids:
        table.mark(HERO, "prepared" if success else "rattled")
        return None
    total = table.add(id, "successes" if success else "failures", 1)
    moved = (spec.progress if success else spec.setbacks).nth(total - 1)
    table.tell(moved.first(table.scene, {}))
    table.tell(standing(table, id), "notice")
    if total < (spec.successes if success else spec.failures):
        return None
    table.clear(id, "active")
    table.mark(id, "won" if success else "lost")
    if success:
        table.rules.reward(table, "challenge", spec.successes)
    return spec.success if success else spec.failure
