"""Reading a system's numbers and its ready hero out of the content."""

from collections.abc import Iterable
from typing import TypeVar

from sixrealms.content.compiled import Content
from sixrealms.content.located import unknown
from sixrealms.errors import GameError
from sixrealms.scenario.format import Spec
from sixrealms.scenario.source import validate

S = TypeVar("S", bound=Spec)


def numbers(content: Content, system: str, model: type[S]) -> S:
    return validate(model, content.systems[system]["numbers"], content.sources[-1].name)


def ready_hero(content: Content, system: str, model: type[S]) -> S:
    """The scenario's sheet for this system, or else the system's own."""
    raw = content.hero.sheets.get(system) or content.systems[system]["hero"]
    return validate(model, raw, content.sources[0].name)


def check_approaches(content: Content, names: Iterable[str]) -> None:
    known = content.approaches
    if problems := [unknown(name, "approach", known) for name in names if name not in known]:
        raise GameError(*problems)


def check_domains(content: Content, names: Iterable[str]) -> None:
    if problems := [
        unknown(x, "domain", content.domains) for x in names if x not in content.domains
    ]:
        raise GameError(*problems)
