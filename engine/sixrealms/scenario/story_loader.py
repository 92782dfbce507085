"""From the story's sections to a Story."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from sixrealms.content.located import problem
from sixrealms.content.story import Clock, Country, Entry, Stage, Story, Thread
from sixrealms.content.timing import Span
from sixrealms.scenario import story_format as format
from sixrealms.scenario import truth_loader
from sixrealms.scenario.descriptions import words_of
from sixrealms.scenario.documents import Document, Documents
from sixrealms.scenario.rulebook import Rulebook
from sixrealms.world import ids
from sixrealms.world.conditions import Condition
from sixrealms.world.days import DAY, HOUR, MINUTE
from sixrealms.world.message import Message
from sixrealms.world.numbers import TIME, TURN

_RANGE = re.compile(r"([1-9]\d{0,2}|1000)(?: ?[-–] ?([1-9]\d{0,2}|1000))?")
_CHANCES = {"likely": 5, "even": 3, "unlikely": 1}


def story(documents: Documents, books: Sequence[tuple[Rulebook, Document]], own: Rulebook) -> Story:
    """Every file can add entries to a table."""
    tables: dict[str, list[Entry]] = {}
    oracle: dict[str, list[tuple[Condition, int]]] = {}
    written: dict[str, list[format.EntrySpec]] = {}
    themes = tuple(documents.merged("themes"))
    for book, document in books:
        for name, specs in document.tables.items():
            entries = [_entry(book, f"{name}-{n}", x, themes) for n, x in enumerate(specs, 1)]
            tables.setdefault(str(name), []).extend(entries)
            written.setdefault(name, []).extend(specs)
        for odds, chance in _CHANCES.items():
            for what, text in getattr(document.oracle, odds).items():
                if book.shared.one_of(what, "trait", book.names.tags):
                    oracle.setdefault(str(what), []).append((book.condition(text), chance))
    for name, specs in written.items():
        own.shared.problems += _check_rolls(name, specs)
    pools = documents.merged("names")
    return Story(
        roles=tuple(role for _, document in books for role in document.roles),
        themes=themes,
        names={x: tuple(ids.pool_stem(x, n) for n in range(len(pools[x]))) for x in pools},
        tables={name: tuple(entries) for name, entries in tables.items()},
        threads={id: _thread(own, x) for id, x in documents.merged("threads").items()},
        clocks={
            id: _clock(own, id, x, on_a_map=bool(documents.merged("atlas")))
            for id, x in documents.merged("clocks").items()
        },
        atlas={id: _country(own, id, x) for id, x in documents.merged("atlas").items()},
        oracle={what: tuple(chances) for what, chances in oracle.items()},
        truths={
            str(id): truth_loader.truth(own, id, x, themes)
            for id, x in documents.merged("truths").items()
        },
        dilemmas={
            str(id): truth_loader.dilemma(own, x) for id, x in documents.merged("dilemmas").items()
        },
    )


def _entry(book: Rulebook, id: str, spec: format.EntrySpec, themes: Sequence[str]) -> Entry:
    for theme in spec.theme:
        book.shared.one_of(theme, "theme", themes)
    for kind in spec.scenery:
        book.shared.one_of(kind, "kind", book.names.kinds)
    condition, outcome = book.condition(spec.if_), book.outcome(spec)
    shown = tuple(map(str, spec.scenery))
    return Entry(
        book.prefix + id,
        condition,
        outcome,
        tuple(spec.theme),
        spec.once,
        spec.stops,
        shown,
        _rolls(spec),
        words_of(spec.words),
        spec.dealt,
    )


def _rolls(spec: format.EntrySpec) -> range:
    found = _RANGE.fullmatch(spec.roll or "")
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


def _check_rolls(name: str, specs: Sequence[format.EntrySpec]) -> Iterator[Message]:
    taken: dict[int, Any] = {}
    for spec in specs if any(each.roll for each in specs) else ():
        rolls = _rolls(spec)
        if not rolls:
            yield problem(spec.roll or name, "table.range")
        for roll in [each for each in rolls if each in taken][:1]:
            first = f"{taken[roll].file}:{taken[roll].line}"
            yield problem(spec.roll, "table.overlap", roll=roll, first=first)
        taken = dict.fromkeys(rolls, spec.roll) | taken
    for roll in sorted(taken):
        if roll > 1 and roll - 1 not in taken:
            yield problem(taken[roll], "table.gap", roll=roll - 1)


def _clock(book: Rulebook, id: str, spec: format.ClockSpec, on_a_map: bool) -> Clock:
    name, steps = book.prose(spec.name), tuple(map(book.outcome, spec.steps))
    ticks = (spec.days or 0) * DAY + (spec.hours or 0) * HOUR + (spec.minutes or 0) * MINUTE
    if bool(ticks) == bool(spec.turns):
        book.shared.problems.append(problem(id, "time.clock", name=str(id)))
    if on_a_map and spec.days and ticks == spec.days * DAY and not spec.repeats:
        return Clock(name, spec.days, steps)
    book.shared.read.add(TURN if spec.turns else TIME)
    every = Span(spec.turns or ticks or 1, in_turns=bool(spec.turns))
    return Clock(name, 0, steps, every, spec.repeats)


def _thread(book: Rulebook, spec: format.ThreadSpec) -> Thread:
    stages = (
        Stage(
            book.outcome(each),
            book.prose(each.goal),
            book.prose(each.hint),
            book.reference(each.at) if each.at else None,
            book.condition(each.until) if each.until else None,
            book.prose(each.clue),
        )
        for each in spec.stages
    )
    return Thread(book.prose(spec.chapter), tuple(stages), spec.side)


def _country(book: Rulebook, realm: str, spec: format.CountrySpec) -> Country:
    shared = book.shared
    shared.one_of(realm, "realm", book.names.declared["realm"])
    lists = {land: spec.lands.get(land) for land in get_args(format.Land)}
    for name, kinds in (lists | {"settlements": spec.settlements, "sites": spec.sites}).items():
        if not kinds:
            shared.problems.append(problem(realm, "missing", name=name))
        for kind in kinds or ():
            shared.one_of(kind, "kind", book.names.kinds)
    lands = {str(land): tuple(kinds) for land, kinds in spec.lands.items()}
    return Country(lands, tuple(spec.settlements), tuple(spec.sites))
