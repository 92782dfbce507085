"""A stock act on part of a pile sees only that part. An author's act sees the pile it names."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.gm.things import likeness, piles
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_HANDS_OFF = ("observe", "search", "recall", "talk", "cast", "go")


@contextmanager
def set_apart(table: Table, memory: Memory, step: Step) -> Iterator[Step]:
    """Afterwards each portion joins any like pile where it has come to be, or has stayed."""
    verdict, attempt = step.verdict, step.verdict.attempt
    parts = {x: _split(table, step, x) for x in attempt.amounts} if attempt else {}
    if attempt and parts:
        amounts = {parts[x]: count for x, count in attempt.amounts.items()}
        attempt = replace(attempt, roles=_with(attempt.roles, parts), amounts=amounts)
        verdict = replace(verdict, attempt=attempt, binding=_with(verdict.binding, parts))
    yield replace(step, verdict=verdict)
    for thing in dict.fromkeys([*parts.values(), *filter(None, [verdict.binding.get("target")])]):
        pile = piles.merge(table, thing)
        if (pile != thing or thing in parts.values()) and table.world.sees(pile):
            memory.notice(pile)


def _with(roles: Mapping[str, str], parts: Mapping[str, str]) -> dict[str, str]:
    return {role: parts.get(thing, thing) for role, thing in roles.items()}


def _split(table: Table, step: Step, thing: str) -> str:
    world, act, attempt = table.world, step.verdict.act, step.verdict.attempt
    assert act and attempt
    shot = attempt.intent == "attack" and world.is_(thing, T.AMMUNITION)
    poured = likeness.is_measured(table.content, world.things[thing])
    used = thing in (attempt.roles.get("target"), attempt.roles.get("tool"))
    if not act.stock or attempt.intent in _HANDS_OFF or shot or poured or not used:
        return thing
    # What the hero comes to hold is what the story knows by its id.
    taken = attempt.intent in ("take", "steal") and attempt.actor == HERO
    keeping_id = taken and HERO not in world.holders(thing)
    return piles.split(table, thing, attempt.amounts[thing], keeping_id)
