"""The `needs` and `appeals` of a file: their shape, and compiling them."""

import re
from collections.abc import Callable, Mapping

from pydantic import Field

from sixrealms.content.judging import Appeal, Means, Need
from sixrealms.language.patterns import table
from sixrealms.scenario.format import FactorKind, Many, ProseSpec, Spec, Text
from sixrealms.scenario.rulebook import Rulebook

_THING = re.compile(r"\bmention\b")


class MeansSpec(Spec):
    by: Many[Text] = Field(default=[])
    if_: Text | None = Field(default=None, alias="if")
    weight: int = Field(default=1, ge=-2, le=2)


class NeedSpec(Spec):
    name: ProseSpec
    when: Text
    kind: FactorKind
    met: list[MeansSpec] = Field(min_length=1)
    group: Text | None = None
    once: bool = False
    tip: ProseSpec = Field(default=[])


class AppealSpec(Spec):
    name: ProseSpec
    moves: Text | None = None
    repels: Text | None = None


def needs(specs: Mapping[str, NeedSpec], book_of: Callable[[str], Rulebook]) -> tuple[Need, ...]:
    return tuple(_need(id, spec, book_of(id)) for id, spec in specs.items())


def _need(id: str, spec: NeedSpec, book: Rulebook) -> Need:
    means = tuple(_means(each, book) for each in spec.met)
    name, tip, group = book.prose(spec.name), book.prose(spec.tip), str(spec.group or id)
    return Need(str(id), name, book.condition(spec.when), spec.kind, means, group, spec.once, tip)


def _means(spec: MeansSpec, book: Rulebook) -> Means:
    uses = frozenset(str(x) for x in spec.by if book.shared.one_of(x, "use", table("en")["uses"]))
    return Means(uses, book.condition(spec.if_), bool(_THING.search(spec.if_ or "")), spec.weight)


def appeals(
    specs: Mapping[str, AppealSpec], book_of: Callable[[str], Rulebook]
) -> dict[str, Appeal]:
    found = {}
    for id, spec in specs.items():
        book = book_of(id)
        if book.shared.one_of(id, "appeal", table("en")["appeals"]):
            moves, repels = (book.condition(x) if x else None for x in (spec.moves, spec.repels))
            found[str(id)] = Appeal(book.prose(spec.name), moves, repels)
    return found
