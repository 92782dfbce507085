"""Content comes out of the cache a field at a time, since an opening needs little of it."""

import copy
import io
import pickle
from collections.abc import Iterator, Mapping
from sys import intern
from typing import TYPE_CHECKING, Any, Self

from sixrealms.cache import PROTOCOL, uncollected
from sixrealms.content.located import Located

_CHECKED_LATE = ("hero", "systems")  # by a rule system, whose errors name the line
_PAGED = ("templates",)
_PAGE = 32  # entries


class _Packer(pickle.Pickler):
    # Once a name is checked, its line is of no use, and plain text loads and compares faster.
    dispatch_table = {Located: lambda text: (intern, (intern(str(text)),))}  # noqa: RUF012


def _plainly(value: object) -> bytes:
    _Packer(file := io.BytesIO(), PROTOCOL).dump(value)
    return file.getvalue()


class _Paged(Mapping[str, Any]):
    """A table of which a game reads little. Its values are unpickled a page at a time."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        values = list(table.values())
        self._places = {key: at for at, key in enumerate(table)}
        self._pages: list[Any] = [
            _plainly(values[at : at + _PAGE]) for at in range(0, len(values), _PAGE)
        ]

    def __getitem__(self, key: str) -> Any:
        page, at = divmod(self._places[key], _PAGE)
        if isinstance(self._pages[page], bytes):
            self._pages[page] = pickle.loads(self._pages[page])
        return self._pages[page][at]

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self._places else default

    def __contains__(self, key: object) -> bool:
        return key in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


def _packed(name: str, value: Any) -> bytes:
    if name in _CHECKED_LATE:
        return pickle.dumps(value, PROTOCOL)
    return _plainly(_Paged(value) if name in _PAGED else value)


class Piecemeal:
    """Each field is pickled apart, so fields that shared an object come back with a copy each."""

    def packed(self) -> Self:
        """As if it had come from the cache."""
        return copy.copy(self)

    def __getstate__(self) -> dict[str, Any]:
        ready = dict(vars(self))
        waiting = ready.pop("_waiting", {})
        return {"_waiting": waiting | {name: _packed(name, each) for name, each in ready.items()}}

    if not TYPE_CHECKING:  # mypy would then allow any name

        def __getattr__(self, name):
            waiting = vars(self).get("_waiting", ())
            if name not in waiting:
                raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
            with uncollected():
                value = vars(self)[name] = pickle.loads(waiting[name])
            del waiting[name]
            return value
