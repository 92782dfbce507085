"""Writing the folder: `index.html`, and all else in `sixrealms/` beside it."""

import html
import json
import shutil
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from string import Template
from typing import Any

from sixrealms.data import LANGUAGES
from sixrealms.errors import GameError
from sixrealms.web import libraries, parts, runtime, stories
from sixrealms.web.parts import Files
from sixrealms.wording.catalogue import catalogue
from sixrealms.world.message import Message, say

_PAGE = Path(__file__).with_name("page")
_INDEX, _OURS, _MANIFEST = "index.html", "sixrealms", "manifest.json"
_WORDS = ("web.", "spoken.", "book.land.", "book.road", "menu.title", "mishap.bug")

Manifest = dict[str, Any]


def publish(scenarios: Sequence[str], folder: Path, local: Path | None, lang: str) -> list[Message]:
    """`local` is a copy of Pyodide. Returns what the author should know."""
    try:
        _check_room(folder)
        pyodide = runtime.files(local) if local else {}
        told = [stories.read(scenario) for scenario in scenarios]
        with tempfile.TemporaryDirectory() as draft:
            site = Path(draft, _OURS)
            stories.write(pyodide, site / "pyodide")
            manifest = _build(told, site, local, lang)
            notes = _add_bytecode(manifest, site, local)
            _replace(folder, site, _index(manifest))
    except OSError as error:
        raise GameError(
            say("error.publish", file=str(folder), cause=error.strerror or "")
        ) from None
    notes += [] if "compiler" in manifest["parts"] else [say("publish.no-compiler")]
    return notes + [say("publish.rules", rules=y, story=x.name) for x in told for y in x.faults]


def _check_room(folder: Path) -> None:
    """Only an earlier page is ever replaced. Whatever else is in the folder stays."""
    taken = [name for name in (_INDEX, _OURS) if (folder / name).exists()]
    if taken and not all((folder / _OURS / x).exists() for x in (_MANIFEST, "worker.js")):
        raise GameError(say("error.publish.taken", file=str(folder / taken[0])))
    if folder.exists() and not folder.is_dir():
        raise GameError(say("error.publish.taken", file=str(folder)))


def _replace(folder: Path, site: Path, index: str) -> None:
    """The old page stays whole until the new one is on the same disk."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as swap:
        new = shutil.copytree(site, Path(swap, "new"))
        (page := Path(swap, _INDEX)).write_text(index, "utf-8")
        if (folder / _OURS).exists():
            (folder / _OURS).rename(Path(swap, "old"))
        new.rename(folder / _OURS)
        page.replace(folder / _INDEX)


def _build(told: list[stories.Story], site: Path, local: Path | None, lang: str) -> Manifest:
    compiled = stories.compiled(told)
    manifest: Manifest = {
        "lang": lang,
        "runtime": {"address": "pyodide/" if local else runtime.ADDRESS, "size": runtime.SIZE},
        "words": {x: _words(x) for x in LANGUAGES},
        "index": {"packages": libraries.LATE, "entries": {}},
        "stories": [],
        "parts": {},
    }
    add = partial(_add, manifest, site)
    for number, story in enumerate(told, 1):
        named = {rules: f"story{number}-{rules}" for rules in story.systems}
        about = {"name": story.name, "scenario": story.scenario, "parts": named}
        manifest["stories"].append(about | compiled.covers[story.name])
        for rules, part in named.items():
            manifest["index"]["entries"] |= dict.fromkeys(compiled.own[story.name, rules], part)
            add(part, _entries(compiled.own[story.name, rules]))
    sources = {name: data for story in told for name, data in story.files.items()}
    add("engine", parts.engine() | sources | _entries(compiled.shared))
    add("libraries", libraries.at_the_start())
    add("russian", libraries.russian())
    if compiler := libraries.compiler():
        add("compiler", compiler)
    stories.write({x: y for x, y in parts.under(_PAGE, ".").items() if x != f"./{_INDEX}"}, site)
    return manifest


def _add(manifest: Manifest, site: Path, name: str, files: Files) -> None:
    """A part is named by its contents, so that no browser uses a stale one."""
    data = parts.zipped(files)
    file = f"parts/{name}-{parts.fingerprint(data)}.zip"
    manifest["parts"][name] = {"file": file, "size": len(data)}
    manifest["build"] = parts.fingerprint(json.dumps(manifest["parts"]).encode())
    stories.write({file: data, _MANIFEST: json.dumps(manifest).encode()}, site)


def _add_bytecode(manifest: Manifest, site: Path, local: Path | None) -> list[Message]:
    try:
        bytecode = runtime.bytecode(local, site) if local else None
    except runtime.Failed as failure:
        return [say("publish.bytecode-failed", cause=str(failure))]
    if not bytecode:
        return [say("publish.no-bytecode", version=runtime.VERSION)]
    _add(manifest, site, "bytecode", {"bytecode": bytecode})
    return []


def _entries(entries: Files) -> Files:
    return {f"compiled/{key}": data for key, data in entries.items()}


def _words(lang: str) -> dict[str, str]:
    return {key: text for key, text in catalogue(lang).items() if key.startswith(_WORDS)}


def _index(manifest: Manifest) -> str:
    first, *others = manifest["stories"]
    lang = first["lang"] or manifest["lang"]
    words, remote = manifest["words"][lang], manifest["runtime"]["address"] == runtime.ADDRESS
    title = words["menu.title"] if others else first["cover"][lang]["title"] or first["name"]
    return Template((_PAGE / _INDEX).read_text("utf-8")).substitute(
        lang=lang,
        title=html.escape(title),
        unstarted=html.escape(words["web.unstarted"]),
        cdn=f" {runtime.CDN}" if remote else "",
        # No author's text can close the element that holds it.
        manifest=json.dumps(manifest, ensure_ascii=False).replace("<", "\\u003c"),
    )
