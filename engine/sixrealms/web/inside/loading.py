"""Starting the engine under Pyodide, from parts that the page fetches as they are needed.

This runs before anything else is imported, so it uses only what Pyodide has already loaded.
"""

import gc
import json
import marshal
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

# A module's file, its folders if it is a package, and its marshalled code.
Compiled = tuple[str, list[str] | None, bytes]


class Missing(BaseException):
    """A part has to be fetched first. The engine takes the call back, and the page repeats it."""


class _Ready(SourceFileLoader):
    def __init__(self, name: str, path: str, code: bytes) -> None:
        super().__init__(name, path)
        self._code = code

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = marshal.loads(self._code)
        return code


class Bytecode:
    """Imports from ready bytecode, and keeps what it has to compile.

    Pyodide's own library is a zip of sources, for which Python caches nothing.
    """

    def __init__(self, absent: Callable[[str], str | None]) -> None:
        self.modules: dict[str, Compiled] = {}
        self._absent = absent

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if part := self._absent(name):
            raise Missing(part)
        if name not in self.modules:
            found: Any = PathFinder.find_spec(name, path)
            if not found or not (found.origin or "").endswith(".py"):
                return found or None
            code = marshal.dumps(found.loader.get_code(name))
            self.modules[name] = (found.origin, found.submodule_search_locations, code)
        origin, folders, code = self.modules[name]
        spec = ModuleSpec(name, _Ready(name, origin, code), origin=origin)
        spec.submodule_search_locations, spec.has_location = folders and [*folders], True
        return spec


class Bundle(dict[str, bytes]):
    """The engine's cache. The published entries are files, and what it makes is held here."""

    def __init__(self, folder: Path, parts: Mapping[str, str]) -> None:
        self._folder, self._parts = folder, parts

    def __missing__(self, key: str) -> bytes:
        if (self._folder / key).exists():
            return (self._folder / key).read_bytes()
        raise Missing(self._parts[key])  # or KeyError, if it wasn't published


class Engine:
    def __init__(self, root: str, index: str) -> None:
        """`index` says which part has each entry of the cache, and each package that comes late."""
        self._root, known = Path(root), json.loads(index)
        self._packages: dict[str, str] = known["packages"]
        self._bundle = Bundle(self._root / "compiled", known["entries"])
        self._bytecode = Bytecode(self._absent)
        self._desk: Any = None
        self._published, self._remembered = frozenset[str](), 0
        os.environ["SIXREALMS_CACHE"] = ""
        os.chdir(self._root / "stories")
        sys.dont_write_bytecode = True
        sys.path.append(str(self._root / "code"))
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self._bytecode)

    def _absent(self, module: str) -> str | None:
        part = self._packages.get(module)
        return part if part and not (self._root / "code" / module).exists() else None

    def recall(self, packed: Any, published: bool) -> None:
        """Takes what `remember` gave, at publishing or on an earlier visit."""
        data = packed.to_bytes()
        if data.startswith(MAGIC_NUMBER):
            modules, entries = marshal.loads(data[len(MAGIC_NUMBER) :])
            self._bytecode.modules |= modules
            self._bundle.update(entries)
            self._published = frozenset(modules) if published else self._published
            self._remembered = len(self._bytecode.modules) + len(self._bundle)

    def remember(self) -> bytes | None:
        """The code and content that has been compiled here, if any of it is new."""
        if (count := len(self._bytecode.modules) + len(self._bundle)) == self._remembered:
            return None
        self._remembered = count
        own = {x: code for x, code in self._bytecode.modules.items() if x not in self._published}
        return MAGIC_NUMBER + marshal.dumps((own, dict(self._bundle)))

    def call(self, method: str, arguments: str) -> str:
        """Calls a method of `Desk`. Both ways it is JSON."""
        gc.disable()  # the page is waiting
        try:
            return json.dumps(self._opened().serve(method, json.loads(arguments)))
        except Missing as missing:
            return json.dumps({"missing": missing.args[0]})
        finally:
            gc.enable()

    def unpacked(self) -> None:
        """The import system remembers what each folder held."""
        PathFinder.invalidate_caches()

    def unsaved(self) -> bytes | None:
        found: bytes | None = self._opened().unsaved()
        return found

    def _opened(self) -> Any:
        if not self._desk:
            from sixrealms import cache

            cache.use_bundle(self._bundle)
            from sixrealms.web.inside.desk import Desk

            self._desk = Desk()
            gc.freeze()  # code lives to the end, so it is never searched for garbage
        return self._desk
