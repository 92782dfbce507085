"""`dataclass` and `replace` for the engine's private classes: the same to use, and much quicker.

The standard decorator compiles six methods for a frozen class as it is imported, and the engine
has hundreds. This one compiles only `__init__`, when it is first called. `frozen` is held by mypy
alone, since guarding each field makes an instance several times dearer to build. The classes of
the public API keep the standard decorator, and so the guard.
"""

import dataclasses
from collections.abc import Callable
from dataclasses import MISSING, Field, fields
from functools import partial
from operator import attrgetter
from reprlib import recursive_repr
from typing import TYPE_CHECKING, Any

__all__ = ["dataclass", "replace"]

_Values = Callable[[Any], tuple[Any, ...]]
_copiable: dict[type, _Values] = {}


def _dataclass(
    cls: Any = None, /, *, frozen: bool = False, slots: bool = False, eq: bool = True
) -> Any:
    if cls is None:
        return partial(_dataclass, frozen=frozen, slots=slots, eq=eq)
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one is worked out from the signature
    cls = dataclasses.dataclass(cls, init=False, repr=False, eq=False, slots=slots)
    own = fields(cls)
    if not all(x.init and not x.kw_only for x in own):
        raise TypeError(f"{cls.__name__} needs the standard `dataclass`")
    methods: dict[str, Any] = {"__init__": _late_init(cls), "__repr__": _repr}
    if eq:
        compared = _values([x.name for x in own if x.compare])
        methods["__eq__"] = lambda self, other: (
            compared(self) == compared(other) if type(self) is type(other) else NotImplemented
        )
        methods["__hash__"] = (lambda self: hash(compared(self))) if frozen else None
    for name in methods.keys() - vars(cls).keys():
        setattr(cls, name, methods[name])
    if not hasattr(cls, "__post_init__"):
        _copiable[cls] = _values([x.name for x in own])
    return cls


def _values(names: list[str]) -> _Values:
    if len(names) > 1:
        return attrgetter(*names)
    return lambda self: (getattr(self, names[0]),) if names else ()


@recursive_repr()
def _repr(self: Any) -> str:
    shown = (f"{x.name}={getattr(self, x.name)!r}" for x in fields(self) if x.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _late_init(cls: Any) -> Callable[..., None]:
    def first(self: object, /, *args: object, **named: object) -> None:
        cls.__init__ = _init(cls, fields(cls))
        cls.__init__(self, *args, **named)

    return first


def _init(cls: type, own: tuple[Field[Any], ...]) -> Any:
    scope: dict[str, Any] = {"__name__": cls.__module__, "_MISSING": MISSING}
    parameters, body = ["_self"], []
    for each in own:
        name, value = each.name, each.name
        if each.default_factory is not MISSING:
            scope[f"_new_{name}"] = each.default_factory
            value = f"_new_{name}() if {name} is _MISSING else {name}"
        scope[f"_default_{name}"] = each.default
        required = each.default is MISSING and each.default_factory is MISSING
        parameters.append(name if required else f"{name}=_default_{name}")
        body.append(f"_self.{name} = {value}")
    body.append("_self.__post_init__()" if hasattr(cls, "__post_init__") else "pass")
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(body)}", scope)
    scope["__init__"].__qualname__ = f"{cls.__qualname__}.__init__"
    return scope["__init__"]


def _replace(record: Any, /, **changes: Any) -> Any:
    if not (values := _copiable.get(type(record))):
        return dataclasses.replace(record, **changes)
    copy = type(record)(*values(record))
    for name in changes:
        setattr(copy, name, changes[name])
    return copy


if TYPE_CHECKING:  # mypy knows these two by their standard names
    from dataclasses import dataclass, replace
else:
    dataclass, replace = _dataclass, _replace
