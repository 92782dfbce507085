"""Checking data against a shape from `content.shapes`, by way of a pydantic model made from it."""

import operator
from functools import reduce
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, Field, create_model

from sixrealms.content import shapes
from sixrealms.scenario import format, source

S = TypeVar("S", bound=shapes.Spec)

_SHAPES: dict[type[BaseModel], type[shapes.Spec]] = {}


def checked(shape: type[S], raw: Any, file: str) -> S:
    found: S = _plain(source.validate(_model_for(shape), raw, file))
    return found


def _model_for(shape: type[shapes.Spec]) -> type[BaseModel]:
    if known := next((model for model, each in _SHAPES.items() if each is shape), None):
        return known
    hints = get_type_hints(shape, include_extras=True)
    fields: Any = {name: (_hint(x), getattr(shape, name, ...)) for name, x in hints.items()}
    model: type[BaseModel] = create_model(shape.__name__, __base__=format.Spec, **fields)
    _SHAPES[model] = shape
    return model


def _hint(hint: Any) -> Any:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        inner, mark = parts
        if isinstance(mark, shapes.Between):
            return Annotated[inner, Field(ge=mark.lowest, le=mark.highest)]
        alias = getattr(format, mark)
        return alias[_hint(get_args(inner)[-1])] if get_args(inner) else alias
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(_hint, parts))
    if origin in (list, dict, tuple):
        return origin[tuple(map(_hint, parts))]
    return _model_for(hint) if isinstance(hint, type) and issubclass(hint, shapes.Spec) else hint


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        stated = {name: _plain(x) for name, x in value if name in value.model_fields_set}
        return _SHAPES[type(value)](**stated)
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return type(value)(map(_plain, value)) if isinstance(value, list | tuple) else value
