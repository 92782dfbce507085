"""A place some way off is reached one way at a time, each by the usual rules."""

from collections.abc import Iterator

from sixrealms.gm.grounding.intents import MOVING
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.land import routes
from sixrealms.language.moves import (
    Deed,
    Manner,
)
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T


def steps(judge: Judge, step: Step) -> Iterator[Step]:
    """The step itself, or the walk that it takes if its goal is not next door."""
    world, deed = judge.referents.world, step.bound.action
    goal = step.bound.attempt.roles.get("target")
    far = goal and world.is_(goal, T.PLACE) and not world.beyond(goal) and goal != world.here
    walks = deed.intent in (*MOVING, "search") and not step.verdict.challenge
    if not (goal and far and walks and routes.leg(world, goal)):
        yield step
        return
    yield from walk(judge, deed, goal)


def walk(judge: Judge, deed: Deed, goal: str) -> Iterator[Step]:
    world = judge.referents.world
    while (leg := routes.leg(world, goal)) and not world.result:
        start, passing = world.here, (Manner("passing", ""),) * (not leg[1])
        way = Deed("go", "walk", deed.verb, phrases=(judge.referents.phrase_for(leg[0]),))
        yield judge.step(replace(way, manners=(*deed.manners, *passing)))
        if world.here == start or foes(world):
            return
