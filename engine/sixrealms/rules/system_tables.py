"""Reading a system's numbers and its ready hero out of the content."""

from collections.abc import Iterable
from typing import Any, TypeVar

from sixrealms.cache import kept
from sixrealms.content.compiled import Content
from sixrealms.content.located import unknown
from sixrealms.content.shapes import Spec
from sixrealms.errors import GameError
from sixrealms.scenario.files import inputs_of

S = TypeVar("S", bound=Spec)


def numbers(content: Content, system: str, model: type[S]) -> S:
    return _checked(model, content.systems[system]["numbers"], content.sources[-1].name)


def ready_hero(content: Content, system: str, model: type[S]) -> S:
    """The scenario's sheet for this system, or else the system's own."""
    sheet = content.hero.sheets.get(system)
    # Its names know their lines, which move with any change to the author's files.
    around = inputs_of(tuple(x for x in content.sources if x.own)) if sheet else ()
    raw = sheet or content.systems[system]["hero"]
    return _checked(model, raw, content.sources[0].name, *around)


def _checked(model: type[S], raw: Any, file: str, *inputs: str) -> S:
    def check() -> S:
        from sixrealms.scenario import shaping  # late: it brings in pydantic and yaml

        return shaping.checked(model, raw, file)

    return kept(("numbers", model.__module__, model.__name__, repr(raw), *inputs), check)


def check_approaches(content: Content, names: Iterable[str]) -> None:
    known = content.approaches
    if problems := [unknown(name, "approach", known) for name in names if name not in known]:
        raise GameError(*problems)


def check_domains(content: Content, names: Iterable[str]) -> None:
    if problems := [
        unknown(x, "domain", content.domains) for x in names if x not in content.domains
    ]:
        raise GameError(*problems)
