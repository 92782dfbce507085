"""Looking inside a compiled rule."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass


def parts(value: object) -> Iterator[object]:
    """A condition or an effect, and all that it is made of."""
    yield value
    if isinstance(value, tuple):
        yield from (part for each in value for part in parts(each))
    elif is_dataclass(value):
        yield from (part for each in fields(value) for part in parts(getattr(value, each.name)))
