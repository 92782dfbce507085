"""Message templates: `{target:acc}` asks for a form, `{target|is|are}` for agreement."""

import re
from functools import lru_cache

from sixrealms.structs import dataclass

FORMS = (
    *("gen", "dat", "acc", "ins", "prep", "loc", "at"),
    *("a", "bare", "he", "him", "his"),
    *("or", "list", "name", "who"),
)
_PIECE = re.compile(r"\{\{|\}\}|\{([\w-]+(?:\.[\w-]+)*)(?::(\w+))?((?:\|[^{}|]*)*)\}|[{}]")


@dataclass(frozen=True, slots=True)
class Slot:
    name: str
    form: str = ""
    choices: tuple[str, ...] = ()


@lru_cache(maxsize=8192)
def parse(template: str) -> tuple[str | Slot, ...]:
    """Raises ValueError, with the bad piece, for a stray brace or an unknown form."""
    pieces: list[str | Slot] = []
    end = 0
    for found in _PIECE.finditer(template):
        pieces.append(template[end : found.start()])
        end = found.end()
        name, form, choices = found.groups()
        if found.group() in ("{{", "}}"):
            pieces.append(found.group()[0])
        elif not name or (form and form not in FORMS):
            raise ValueError(template[found.start() : end + (0 if name else 12)])
        else:
            pieces.append(Slot(name, form or "", tuple(choices.split("|")[1:])))
    return (*pieces, template[end:])
