"""Whether what a deed waits for has come about: `when he turns away`, `until the door opens`."""

from collections.abc import Callable

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.queries.subjects import Subject
from sixrealms.gm.time import clock
from sixrealms.language.moves import Claim, Phrase
from sixrealms.rules.combat.field import Field
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.days import HOUR
from sixrealms.world.events import Ticked
from sixrealms.world.things import HERO
from sixrealms.world.world import World

Test = Callable[[], bool]
PATIENCE = 30  # ticks that the hero waits at a stretch


def _is_near(world: World, thing: str) -> bool:
    field = Field(world) if thing in foes(world) else None
    return field.distance(HERO, thing) <= 1 if field else HERO in world.related(thing, T.NEAR)


_STATES: dict[str, Callable[[World, str], bool]] = {
    "gone": lambda world, thing: not world.sees(thing),
    "here": lambda world, thing: world.sees(thing),
    "near": _is_near,
    "awake": lambda world, thing: not world.is_(thing, T.UNAWARE),
    "distracted": lambda world, thing: world.is_(thing, T.OFF_GUARD),
    "dead": lambda world, thing: not world.tags(thing).isdisjoint((T.DEAD, T.DOWNED)),
}


def test_of(finder: Finder, memory: Memory, claim: Claim) -> Test | None:
    """None if nothing in the world would show it."""
    subject, world, state = Subject(finder, memory, claim.words), finder.world, claim.state
    thing = (_absent(finder, claim) if state in ("here", "gone") else None) or subject.thing
    if state == "there":  # `if there are any gloves in it`
        return _presence(finder, memory, claim)
    if state in ("hostile", "near") and not (thing and world.is_(thing, T.CREATURE)):
        thing = next(iter(foes(world)), thing)  # `it` may last have meant some lifeless thing
    if thing and state:
        holds = _STATES.get(state, lambda world, thing: world.is_(thing, state))
        return lambda: holds(world, thing) != claim.denied
    if thing and subject.traits:
        return lambda: (subject.having() is None) == claim.denied
    return None


def _presence(finder: Finder, memory: Memory, claim: Claim) -> Test | None:
    """What is sought is whatever the claim names, other than the thing just looked into."""
    world, searched = finder.world, memory.focus[:1]
    words = [x for x in claim.words if finder.names_something(x)]
    holders = [x for x in searched if world.contents(x) or world.is_(x, T.OPEN)]

    def test() -> bool:
        found = (x for word in words for x in finder.named_by(word))
        return any(x not in (*holders, world.here) for x in found) != claim.denied

    return test if words else None


def _absent(finder: Finder, claim: Claim) -> str | None:
    people = [x for x in finder.spoken_of() if finder.world.is_(x, T.CREATURE)]
    found = (x for word in claim.words for x in finder.find(Phrase(word, word), people, True))
    return next(found, None)


def wait_for(finder: Finder, test: Test) -> bool:
    """Lets time pass until it is so, or a fight has had its round, or patience ends."""
    table, world, start = finder.table, finder.world, len(finder.table.events)
    here, fighting = world.here, bool(foes(world))
    patience = HOUR if table.content.timing.schedules else PATIENCE
    for _ in range(1 if fighting else patience):
        if test() or world.result or world.here != here or bool(foes(world)) != fighting:
            break
        clock.pass_time(table, 1)
    if not fighting and any(isinstance(each, Ticked) for each in table.events[start:]):
        table.events[start:] = clock.without_repeats(table.events[start:])
    return not world.result and world.here == here and test()
