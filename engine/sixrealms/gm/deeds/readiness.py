"""Preparations that outlast their line: boots taken off, a lamp set close, a blade heated."""

from collections.abc import Iterable
from typing import Any

from sixrealms.gm.table import Table
from sixrealms.judge.attempt import Detail
from sixrealms.judge.tally import Factor
from sixrealms.world.events import Noted
from sixrealms.world.world import World

_FACT = "readied"
_MOST = 4
PROMISED = "promised"  # a companion's help, for the next try at a challenge
# How many ticks each use holds good for.
LASTING = {
    **dict.fromkeys(["brace", "run-up", "upset", "breath", "low", "loom"], 3),
    **dict.fromkeys(["heat", "dry", "treat", "humble", "lever", "chore", "hold", PROMISED], 6),
    **dict.fromkeys(["unshod", "rub", "wrap", "dim", "drive", "wash", "shed"], 40),
}


def _standing(world: World) -> list[dict[str, Any]]:
    kept = world.fact(_FACT, [])
    return [x for x in kept if x["until"] >= world.time and x["place"] in ("", world.here)]


def recalled(world: World) -> list[Detail]:
    return [
        Detail(
            x["text"], frozenset(x["uses"]), tuple(filter(world.sees, x["things"])), earlier=True
        )
        for x in _standing(world)
    ]


def keep(table: Table, details: Iterable[Detail]) -> None:
    world, fresh = table.world, list[dict[str, Any]]()
    for detail in (x for x in details if not (x.earlier or x.idle or x.absent)):
        if uses := sorted(detail.uses & LASTING.keys()):
            until = world.time + min(LASTING[use] for use in uses)
            place = "" if "unshod" in uses else world.here  # bare feet go with the hero
            entry = {"text": detail.text, "uses": uses, "things": list(detail.things)}
            fresh.append(entry | {"until": until, "place": place})
    if fresh:
        texts = [each["text"] for each in fresh]
        older = [each for each in _standing(world) if each["text"] not in texts]
        table.emit(Noted(_FACT, [*older, *fresh][-_MOST:]))


def forget(table: Table) -> None:
    """All but what goes with the hero."""
    kept = table.world.fact(_FACT, [])
    if (left := [each for each in kept if not each["place"]]) != kept:
        table.emit(Noted(_FACT, left or None))


def spend(table: Table, factors: Iterable[Factor]) -> None:
    """A preparation serves one roll."""
    quoted = [each.reason.args.get("words") for each in factors if each.weight]
    kept = table.world.fact(_FACT, [])
    left = [each for each in kept if each["text"] not in quoted]
    if len(left) < len(kept):
        table.emit(Noted(_FACT, left or None))


def spend_promises(table: Table) -> None:
    """Help that was promised is for one try, whether or not it counted."""
    kept = table.world.fact(_FACT, [])
    if (left := [each for each in kept if PROMISED not in each["uses"]]) != kept:
        table.emit(Noted(_FACT, left or None))
