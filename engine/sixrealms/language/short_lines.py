"""Short lines are typed again and again, so their readings are kept.

A reading depends on the scene only through the glossary. Each is kept with the glossary's
answers, and serves again for as long as the same questions get the same answers.
"""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from sixrealms.language.glossary import Glossary
from sixrealms.language.moves import Declaration

_LONGEST = 3  # words
_MOST = 512  # lines
_Answers = dict[tuple[str, str], object]  # by the glossary's field, and the word asked about
_kept: dict[str, tuple[list[object], _Answers, Declaration]] = {}


def _parts(glossary: Glossary) -> dict[str, Any]:
    return {each.name: getattr(glossary, each.name) for each in fields(glossary)}


def _noting(name: str, ask: Callable[[str], object], answers: _Answers) -> Callable[[str], object]:
    return lambda word: answers.setdefault((name, word), ask(word))


def read(
    text: str, glossary: Glossary, reader: Callable[[str, Glossary], Declaration]
) -> Declaration:
    if text.count(" ") >= _LONGEST:
        return reader(text, glossary)
    parts = _parts(glossary)
    facts = [True if callable(each) else each for each in parts.values()]
    if (kept := _kept.get(text)) and kept[0] == facts:
        asked = kept[1].items()
        if all(parts[name](word) == answer for (name, word), answer in asked):
            return kept[2]
    answers: _Answers = {}
    noting: dict[str, Any] = {
        x: _noting(x, ask, answers) for x, ask in parts.items() if callable(ask)
    }
    line = reader(text, replace(glossary, **noting))
    if len(_kept) >= _MOST:
        _kept.clear()
    _kept[text] = facts, answers, line
    return line
