"""A JSON Schema of the scenario format, for editors. It allows every short form that we read."""

from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator

from sixrealms.data import SCENARIOS, read_table
from sixrealms.scenario.documents import Document
from sixrealms.scenario.scoping import SYSTEMS

Schema = dict[str, Any]

_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_PLAIN: dict[Any, Schema] = {
    str: _TEXT,
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    type(None): {"type": "null"},
}


@cache
def meanings() -> dict[str, dict[str, str]]:
    """Of each key, by the name of its shape."""
    return dict(read_table(SCENARIOS / "reference" / "keys.yaml"))


def schema() -> Schema:
    models: Schema = {}
    _of(Document, models)
    top = models.pop(Document.__name__)
    del top["properties"]["systems"]
    return {"$schema": "http://json-schema.org/draft-07/schema#", **top, "definitions": models}


def _of(hint: Any, models: Schema) -> Schema:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _with_short_forms(args[0], args[1:], models)
    if origin in (Union, UnionType):
        return {"anyOf": [_of(each, models) for each in args]}
    if origin is Literal:
        return {"enum": list(args)}
    if origin in (list, tuple):
        return {"type": "array", "items": _of(args[0], models)}
    if origin is dict:
        keys = {"propertyNames": _of(args[0], models)} if get_origin(args[0]) is Literal else {}
        return {"type": "object", "additionalProperties": _of(args[1], models), **keys}
    if isinstance(hint, type) and issubclass(hint, BaseModel):
        return _of_model(hint, models)
    return _PLAIN.get(hint, {})


def _of_model(model: type[BaseModel], models: Schema) -> Schema:
    if model.__name__ not in models:
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        found = models[model.__name__] = {"type": "object", "additionalProperties": False}
        found["required"] = [key for key, field in fields.items() if field.is_required()]
        found["properties"] = {
            key: _with_short_forms(x.annotation, x.metadata, models) for key, x in fields.items()
        } | {"system": {"enum": list(SYSTEMS)}}
        _describe(model, found["properties"])
    return {"$ref": f"#/definitions/{model.__name__}"}


def _describe(model: type[BaseModel], properties: Schema) -> None:
    for key, shape in properties.items():
        for base in reversed(model.__mro__):
            if meaning := meanings().get(base.__name__, {}).get(key):
                # Draft 7 ignores whatever stands beside a reference.
                wrapped = {"anyOf": [shape]} if "$ref" in shape else shape
                properties[key] = wrapped | {"description": meaning}


def _with_short_forms(hint: Any, notes: Any, models: Schema) -> Schema:
    full, args, nothing = _of(hint, models), get_args(hint), _PLAIN[type(None)]
    for note in (each for each in notes if isinstance(each, BeforeValidator)):
        match note.func.__name__:
            case "_listed":
                return {"anyOf": [full, _of(args[0], models), nothing]}
            case "_keyed":
                entries = {"anyOf": [_of(args[1], models), nothing]}
                bare = {"type": "array", "items": _TEXT}
                return {"anyOf": [full | {"additionalProperties": entries}, bare, nothing]}
            case "_in_both":
                return {"anyOf": [full, _of(args[1], models) if args else _TEXT]}
            case "_as_noun" | "_as_exit":
                return {"anyOf": [full, _TEXT]}
            case "_as_entry":
                words = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}
                models[hint.__name__]["properties"] |= {"en": words, "ru": words}
                _describe(hint, models[hint.__name__]["properties"])
                return {"anyOf": [full, _TEXT]}
    return full
