"""YAML to plain values that remember their line, and checking those against a shape."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, ValidationError

from sixrealms.content.located import Located, problem, twice, unknown
from sixrealms.content.source import Source
from sixrealms.data import yaml_loader
from sixrealms.errors import GameError
from sixrealms.structs import replace
from sixrealms.world.message import Message, say

MOST_VALUES = 1_000_000
DEEPEST = 40
_LAYOUT = re.compile(r"(?:^ *|(?<=[:,-]))\u00a0[ \u00a0]*", re.MULTILINE)

DROPPED = "dropped"  # not a problem, but a name that is no longer to be reported as unknown
_CUT = object()

Model = TypeVar("Model", bound=BaseModel)


def load(source: Source, problems: list[Message]) -> Any:
    """A key that is given twice is added to `problems`, and its first value is kept."""

    def at(line: int, column: int = 1) -> Located:
        return Located().at(source.name, line, column)

    # Pasted from a web page, the spaces that YAML depends on may be no-break ones.
    source = replace(source, text=_LAYOUT.sub(lambda gap: " " * len(gap.group()), source.text))
    try:
        _check_depth(source)
        root = yaml.compose(source.text, yaml_loader())
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        text = "".join(source.text.splitlines()[line - 1 : line])
        if "nesting" in (error.problem or ""):  # newer loaders have a limit of their own
            raise _too_large(at(line)) from None
        if "\t" in text[: len(text) - len(text.lstrip())]:
            raise GameError(problem(at(line), "yaml.tab")) from None
        raise GameError(
            problem(at(line, mark.column + 1 if mark else 1), "yaml", cause=error.problem or "")
        ) from None
    except yaml.YAMLError:
        odd = (n for n, text in enumerate(source.text.split("\n"), 1) if not text.isprintable())
        raise GameError(problem(at(next(odd, 1)), "yaml.control")) from None
    return _Unpacker(source.name, problems).unpack(root, 0) if root else {}


def _too_large(where: Located) -> GameError:
    return GameError(problem(where, "yaml.large", values=MOST_VALUES, depth=DEEPEST))


def _check_depth(source: Source) -> None:
    """The C composer recurses, and would crash the process on a deep enough file."""
    depth = 0
    for event in () if source.stock else yaml.parse(source.text, yaml_loader()):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST and event.start_mark:
            where = Located().at(source.name, event.start_mark.line + 1)
            raise _too_large(where)


class _Unpacker:
    def __init__(self, file: str, problems: list[Message]) -> None:
        self.file, self.problems, self.count = file, problems, 0

    def unpack(self, node: yaml.Node, depth: int) -> Any:
        here = Located(node.value if isinstance(node, yaml.ScalarNode) else "")
        here.at(self.file, node.start_mark.line + 1, node.start_mark.column + 1)
        self.count += 1
        if self.count > MOST_VALUES or depth > DEEPEST:  # aliases can multiply, or loop
            raise _too_large(here)
        if isinstance(node, yaml.SequenceNode):
            return [self.unpack(item, depth + 1) for item in node.value]
        if isinstance(node, yaml.ScalarNode):
            return here
        mapping: dict[Located, Any] = {}
        for key_node, value in node.value:
            key = self.unpack(key_node, depth + 1)
            if not isinstance(key, Located):
                raise GameError(problem(here, "yaml.key"))
            if key in mapping:
                self.problems.append(twice(key, mapping))
            else:
                mapping[key] = self.unpack(value, depth + 1)
        return mapping


def validate(model: type[Model], raw: Any, file: str) -> Model:
    try:
        return model.model_validate(raw)
    except ValidationError as errors:
        problems = [_explain(error, raw, file, model) for error in errors.errors()]
        raise GameError(*problems) from None


def salvage(model: type[Model], raw: Any, file: str, problems: list[Message]) -> Model:
    """Notes what is wrong and leaves it out, so that the rest can still be checked."""
    for attempt in range(DEEPEST):
        try:
            return model.model_validate(raw)
        except ValidationError as errors:
            if not attempt:
                problems += [_explain(error, raw, file, model) for error in errors.errors()]
            found = [_holder(raw, error["loc"]) for error in errors.errors()]
            if not all(found):
                break
            for holder, key in filter(None, found):
                if attempt and isinstance(key, str):  # a whole entry goes with its bad key
                    problems.append(say(DROPPED, name=str(key)))
                holder[key] = _CUT
            raw = _without_cuts(raw)
    return model()


def _holder(raw: Any, steps: Iterable[Any]) -> tuple[Any, Any] | None:
    """The innermost list or mapping on the way to an error, and the key in it."""
    found = None
    for step in steps:
        listed = isinstance(raw, list) and isinstance(step, int) and step < len(raw)
        if listed or (isinstance(raw, dict) and step in raw):
            found, raw = (raw, step), raw[step]
    return found


def _keys_at(model: type[BaseModel], steps: Sequence[Any]) -> list[str]:
    """The keys of the mapping that an error's last step is in."""
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    hint, depth = fields[steps[0]].annotation if len(steps) > 1 else None, 1
    while get_args(hint):
        contains = get_origin(hint) in (list, dict)
        hint, depth = get_args(hint)[-1 if contains else 0], depth + contains
    if isinstance(hint, type) and issubclass(hint, BaseModel) and len(steps) > depth:
        return _keys_at(hint, steps[depth:])
    return [key for key in fields if key != "systems"]


def _without_cuts(raw: Any) -> Any:
    if isinstance(raw, dict):
        return {key: _without_cuts(each) for key, each in raw.items() if each is not _CUT}
    return [_without_cuts(x) for x in raw if x is not _CUT] if isinstance(raw, list) else raw


def _explain(error: Any, raw: Any, file: str, model: type[BaseModel]) -> Message:
    where, name = Located().at(file, 1), ""
    for step in error["loc"]:
        if isinstance(raw, dict) and step in raw:
            where = next(key for key in raw if key == step)
            raw, name = raw[step], step
        elif isinstance(raw, list) and isinstance(step, int) and step < len(raw):
            raw = raw[step]
            first = next(iter(raw), None) if isinstance(raw, dict) else raw
            where = first if isinstance(first, Located) else where
    kind, context = error["type"], error.get("ctx", {})
    if kind == "extra_forbidden" and raw == "" and not name.isidentifier():
        return problem(where, "yaml.comma", name=name)
    if kind == "extra_forbidden":
        return unknown(name, "key", _keys_at(model, error["loc"]), where)
    if kind == "missing":
        return problem(where, "missing", name=str(error["loc"][-1]))
    if kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ").replace("'", "")
        return problem(where, "choice", name=name, choices=choices)
    if kind.startswith(("greater_than", "less_than")):
        limit = next(iter(context.values()))
        return problem(where, "low" if kind[0] == "g" else "high", name=name, limit=limit)
    shapes = {"int": "number", "bool": "flag", "list": "list", "value": "text", "string": "text"}
    shape = shapes.get(kind.partition("_")[0], "mapping")
    return problem(where, "shape", name=name or file, shape=say(f"shape.{shape}"))
