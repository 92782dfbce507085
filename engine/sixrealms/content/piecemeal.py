"""Content comes out of the cache a field at a time, since an opening needs little of it."""

import copy
import io
import pickle
from sys import intern
from typing import TYPE_CHECKING, Any, Self

from sixrealms.cache import PROTOCOL, uncollected
from sixrealms.content.located import Located

_CHECKED_LATE = ("hero", "systems")  # by a rule system, whose errors name the line


class _Packer(pickle.Pickler):
    # Once a name is checked, its line is of no use, and plain text loads and compares faster.
    dispatch_table = {Located: lambda text: (intern, (intern(str(text)),))}  # noqa: RUF012


def _packed(name: str, value: object) -> bytes:
    if name in _CHECKED_LATE:
        return pickle.dumps(value, PROTOCOL)
    _Packer(file := io.BytesIO(), PROTOCOL).dump(value)
    return file.getvalue()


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
