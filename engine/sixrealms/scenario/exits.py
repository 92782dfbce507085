"""Compiling an author's own directions, and exits that depend on something."""

import re
from collections.abc import Iterator, Mapping
from functools import reduce

from sixrealms.content.compiled import Act
from sixrealms.content.located import problem
from sixrealms.content.ways import Direction, Gate
from sixrealms.language.words import fold
from sixrealms.scenario.descriptions import words_of
from sixrealms.scenario.documents import Documents
from sixrealms.scenario.rulebook import Rulebook
from sixrealms.wording.catalogue import catalogue
from sixrealms.world import conditions as test
from sixrealms.world.conditions import Condition, Ref

_GOING = test.Declared("act", frozenset(["go", "flee", "creep", "traverse"]))
_TARGET, _BEYOND = Ref("target"), Ref("target", ("beyond",))


def directions(documents: Documents, book: Rulebook) -> dict[str, Direction]:
    """Their names join the messages, under the keys that the stock directions have."""
    found, templates = {}, book.shared.templates
    for id, spec in documents.merged("directions").items():
        names = {
            x: str(spec.name.get(x) or next(iter(spec.name.values()), id)) for x in ("en", "ru")
        }
        for lang, name in names.items():
            plain = name.replace("{", "{{").replace("}", "}}")
            hint = catalogue(lang)["hint.go.own"].replace("{direction}", plain)
            templates.setdefault(f"direction.{id}", {})[lang] = [plain]
            templates.setdefault(f"hint.go.{id}", {})[lang] = [hint]
        words = (fold(x) for x in (*names.values(), *words_of(spec.words)) if x.strip())
        found[str(id)] = Direction(tuple(dict.fromkeys(words)), spec.drawn)
    return found


def gates(documents: Documents, book: Rulebook) -> dict[tuple[str, str], Gate]:
    found = {}
    for place, spec in documents.merged("places").items():
        for direction, exit in spec.exits.items():
            if not exit.to and (exit.if_ or not exit.refuse):
                book.shared.problems.append(problem(direction, "missing", name="to"))
            elif exit.if_ or exit.refuse:
                open = book.condition(exit.if_) if exit.if_ else test.Not(test.ALWAYS)
                anyone = not exit.if_ or bool(re.search(r"\bactor\b", exit.if_))
                to = str(exit.to) if exit.to else None
                twinned = sum(each.to == to for each in spec.exits.values()) > 1
                gate = Gate(to, open, book.prose(exit.refuse), anyone, twinned)
                found[str(place), str(direction)] = gate
    return found


def refusals(found: Mapping[tuple[str, str], Gate], book: Rulebook) -> Iterator[Act]:
    for (place, direction), gate in found.items():
        if gate.refusal:
            here = test.Is(Ref("here"), frozenset(), (Ref(place, fixed=True),))
            tests = [_GOING, here, _bound_that_way(direction, gate), test.Not(gate.open)]
            if not gate.binds_all:
                tests.append(test.Is(Ref("actor"), frozenset(), (Ref("hero"),)))
            yield book.refusing(f"exit/{place}/{direction}", reduce(test.Both, tests), gate.refusal)


def _bound_that_way(direction: str, gate: Gate) -> Condition:
    heading = test.Declared("heading", frozenset([direction]))
    if not gate.to:
        return test.Both(heading, test.Not(test.Exists(_TARGET)))
    way = Ref(gate.to, fixed=True), Ref(gate.to, ("beyond",), fixed=True)
    there = test.Is(_BEYOND, frozenset(), way)
    return test.Both(heading, there) if gate.twinned else there
