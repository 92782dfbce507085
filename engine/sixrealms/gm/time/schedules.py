"""Schedules: a round that someone keeps making, and appointments that break into it."""

from dataclasses import asdict

from sixrealms.content.timing import Span, Stop
from sixrealms.gm.table import Table
from sixrealms.gm.things import movement
from sixrealms.gm.time import sightings, walking
from sixrealms.structs import dataclass, replace
from sixrealms.world import numbers
from sixrealms.world import tags as T
from sixrealms.world.days import DAY, MINUTE
from sixrealms.world.events import Noted


@dataclass(frozen=True)
class _Progress:
    stop: int | None = None  # the one that they are at, or bound for
    since: list[int] | None = None  # the turn and the time at which they got there
    kept: int = -1  # the time of the last appointment that they set out for
    round: int = -1  # the last stop of the round
    stopped: bool = False


def _read(table: Table, person: str) -> _Progress:
    return _Progress(**table.world.fact(f"schedule/{person}", {}))


def _write(table: Table, person: str, progress: _Progress) -> None:
    if progress != _read(table, person):
        table.emit(Noted(f"schedule/{person}", asdict(progress)))


def stop(table: Table, person: str) -> None:
    _write(table, person, replace(_read(table, person), stopped=True))
    walking.halt(table, person)


def resume(table: Table, person: str) -> None:
    """They make for the stop that they had got to."""
    progress, stops = _read(table, person), table.content.timing.schedules[person]
    _write(table, person, replace(progress, stopped=False, since=None))
    if progress.stop is not None and progress.stop < len(stops):
        walking.set_out(table, person, stops[progress.stop].place)


def keep(table: Table, watched: bool = True) -> None:
    """Sends off whoever is due somewhere else, and starts the stay of whoever has arrived."""
    world = table.world
    for person, stops in table.content.timing.schedules.items():
        progress = _read(table, person)
        removed = not world.things[person].holder and progress.stop is not None
        busy = not walking.is_able(world, person) or world.is_(person, T.COMPANION)
        busy |= world.is_(person, T.DETAINED)
        if progress.stopped or removed or busy:
            continue
        if due := _appointment(table, stops, progress) or _next_of_round(table, stops, progress):
            progress = due
            _go(table, person, stops[due.stop or 0].place, watched)
        _write(table, person, _settled(table, person, stops, progress))


def _appointment(table: Table, stops: tuple[Stop, ...], progress: _Progress) -> _Progress | None:
    """The latest that has come round, unless it has been kept. Each comes round daily."""
    now = numbers.elapsed(table.world)
    times = [(now - (now - x.at) % DAY, n) for n, x in enumerate(stops) if x.at is not None]
    time, number = max(times, default=(-1, 0))
    return replace(progress, stop=number, since=None, kept=time) if time > progress.kept else None


def _next_of_round(table: Table, stops: tuple[Stop, ...], progress: _Progress) -> _Progress | None:
    if progress.stop is not None and progress.stop < len(stops):  # an update may have cut it
        stay = stops[progress.stop].stay
        if not stay or not progress.since or not _is_over(table, stay, *progress.since):
            return None
    round = [number for number, each in enumerate(stops) if each.at is None]
    if not round:
        return None
    number = next((each for each in round if each > progress.round), round[0])
    return replace(progress, stop=number, since=None, round=number)


def _is_over(table: Table, stay: Span, turn: int, time: int) -> bool:
    """A long wait is a single turn, so a stay in turns also ends by the clock."""
    if not stay.in_turns:
        return stay.left(table.world, time) <= 0
    at_most = Span(stay.length * max(table.content.timing.turn, MINUTE))
    return min(stay.left(table.world, turn), at_most.left(table.world, time)) <= 0


def _go(table: Table, person: str, place: str, watched: bool) -> None:
    """Someone who starts off stage simply turns up."""
    if table.world.things[person].holder:
        walking.set_out(table, person, place)
    else:
        with sightings.watching(table, person, told=watched):
            movement.move(table, person, place)


def _settled(table: Table, person: str, stops: tuple[Stop, ...], progress: _Progress) -> _Progress:
    """A stay begins on arrival. Someone who finds the way shut spends it where they are."""
    if progress.stop is None or progress.stop >= len(stops) or progress.since is not None:
        return progress
    stay, goal = stops[progress.stop].stay, walking.goal_of(table.world, person)
    if not stay or (goal and walking.can_reach(table, person, goal)):
        return progress
    return replace(progress, since=[numbers.turns(table.world), Span(0).now(table.world)])
