"""Starts each story as the page will, and records what the cache is asked for.

`stories.compiled` runs this as a process of its own, with pickles for its input and output.
"""

import pickle
import sys
from collections.abc import Sequence
from dataclasses import asdict
from itertools import takewhile
from typing import Any

from sixrealms import Creation, Game, Line, cache
from sixrealms.data import GRAMMAR, LANGUAGES, SCENARIOS, read_table
from sixrealms.language.words import language_of
from sixrealms.web.parts import Files

_SEEDS = (1, 2, 3)


def _cover(scenario: str, rules: str, lang: str) -> dict[str, Any]:
    """The title, and the paragraphs that every campaign opens with."""
    openings = [Game(scenario, rules=rules, lang=lang, seed=x).opening.lines for x in _SEEDS]
    alike = takewhile(lambda lines: len(set(lines)) == 1, zip(*openings, strict=False))
    lines = [each[0] for each in alike]
    title = lines.pop(0).text if lines and _style(lines[0]) == "title" else ""
    told = takewhile(lambda line: _style(line) in ("story", "danger", ""), lines)
    return {"title": title, "lines": [asdict(line) for line in told if line.spans]}


def _style(line: Line) -> str:
    return line.spans[0][0] if line.spans else ""


def _only_language(covers: dict[str, dict[str, Any]]) -> str | None:
    """Of a story that isn't translated."""
    texts = {str(each["lines"] or each["title"]) for each in covers.values()}
    first = covers[LANGUAGES[0]]
    words = [first["title"], *(text for x in first["lines"] for _, text in x["spans"])]
    return language_of(" ".join(words)) if len(texts) == 1 and first["lines"] else None


def record(wanted: Sequence[tuple[str, str, Sequence[str]]]) -> tuple[Any, ...]:
    entries: Files = {}
    own, covers = {}, {}
    cache.use_bundle(entries)
    for path in (*GRAMMAR.rglob("*.yaml"), *(SCENARIOS / "prose").glob("*.yaml")):
        read_table(path)
    for name, scenario, systems in wanted:
        for rules in systems:
            Creation(scenario, rules=rules)
            content = [key for key in entries if key.startswith("content-")]
            own[name, rules] = {key: entries.pop(key) for key in content}
        cover = {lang: _cover(scenario, systems[0], lang) for lang in LANGUAGES}
        covers[name] = {"cover": cover, "lang": _only_language(cover)}
    # Only the compiler reads `stock`, and its entries are pydantic's objects.
    shared = {x: data for x, data in entries.items() if not x.startswith(("stock-", "content-"))}
    return shared, own, covers


if __name__ == "__main__":
    sys.stdout.buffer.write(pickle.dumps(record(pickle.load(sys.stdin.buffer))))
