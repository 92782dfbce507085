"""Compiling how a scenario keeps time, and its people's schedules."""

import re
from collections.abc import Collection

from sixrealms.content.located import problem, unknown
from sixrealms.content.timing import Span, Stop, Timing
from sixrealms.errors import GameError
from sixrealms.scenario.documents import Documents
from sixrealms.scenario.format import ThingSpec, TimeSpec
from sixrealms.scenario.hours import hour, span
from sixrealms.world.days import DAWN, DAY
from sixrealms.world.numbers import TIME, TURN

_STOP = re.compile(r"(\S+)(?: at (.+?))?(?: for (.+))?")
_USUAL_STAY = Span(3, in_turns=True)


def starts(documents: Documents) -> int:
    spec: TimeSpec | None = documents.first("time")
    try:
        return hour(spec.starts, spec.starts) if spec and spec.starts else DAWN
    except GameError as error:
        documents.problems += error.problems
        return DAWN


def first_place(spec: ThingSpec, places: Collection[str]) -> str | None:
    """Where someone's round begins."""
    stops = (_STOP.fullmatch(" ".join(text.split())) for text in spec.schedule)
    return next((x[1] for x in stops if x and not x[2] and x[1] in places), None)


def _stop(text: str, places: Collection[str], begins: int) -> Stop:
    if not (found := _STOP.fullmatch(" ".join(text.split()))):
        raise GameError(problem(text, "time.stop", text=str(text)))
    place, at, stay = found.groups()
    if place not in places:
        raise GameError(unknown(place, "place", places, text))
    due = (hour(at, text) - begins) % DAY if at else None
    return Stop(place, due, span(stay, text) if stay else None if at else _USUAL_STAY)


def _schedules(documents: Documents, begins: int) -> dict[str, tuple[Stop, ...]]:
    places, found = documents.merged("places"), dict[str, tuple[Stop, ...]]()
    for id, spec in documents.merged("things").items():
        for text in spec.schedule:
            try:
                found[str(id)] = (*found.get(id, ()), _stop(text, places, begins))
            except GameError as error:
                documents.problems += error.problems
    for spec in (*places.values(), *documents.merged("kinds").values()):
        documents.problems += [problem(text, "time.whose") for text in spec.schedule[:1]]
    return found


def _turn(documents: Documents, text: str | None) -> int:
    try:
        length = span(text, text) if text else Span(0)
    except GameError as error:
        documents.problems += error.problems
        return 0
    if length.in_turns:
        documents.problems.append(problem(text, "time.turn"))
    return length.length


def timing(documents: Documents, begins: int, read: Collection[str]) -> Timing:
    """`read` has `turn` and `time`, if some rule or clock goes by them."""
    spec, schedules = documents.first("time") or TimeSpec(), _schedules(documents, begins)
    if (stated := spec.starts or spec.turn) and documents.merged("atlas"):
        documents.problems.append(problem(stated, "time.atlas"))
    return Timing(
        starts=begins,
        shown=bool(stated),
        turn=_turn(documents, spec.turn),
        schedules=schedules,
        counts_turns=bool(schedules) or TURN in read,
        counts_minutes=bool(schedules) or TIME in read,
    )
