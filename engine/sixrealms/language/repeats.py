"""Lines are typed again, or weighed and then played, so their readings are kept.

A reading depends on the scene only through the glossary. Each is kept with the glossary's
answers, and serves again for as long as the same questions get the same answers.
"""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from sixrealms.language.glossary import Glossary, Jargon
from sixrealms.language.moves import Declaration, Listed
from sixrealms.structs import replace

_LONGEST = 200  # letters
_MOST = 512  # lines
_FIELDS = tuple(each.name for each in fields(Glossary))
_Question = tuple[Any, ...]  # the glossary's field or the jargon's, then what it was asked about
_Answers = dict[_Question, object]
_kept: dict[str, tuple[list[object], _Answers, Declaration]] = {}  # the least lately used first


def read(
    text: str, glossary: Glossary, reader: Callable[[str, Glossary], Declaration]
) -> Declaration:
    if len(text) > _LONGEST:
        return reader(text, glossary)
    parts = {name: getattr(glossary, name) for name in _FIELDS}
    facts = [True if callable(each) else each for each in parts.values()]
    kept = _kept.pop(text, None)
    if not kept or kept[0] != facts or any(_ask(glossary, *x) != y for x, y in kept[1].items()):
        notes = _Notes(glossary)
        noting: dict[str, Any] = {x: notes.noting(x) for x, ask in parts.items() if callable(ask)}
        kept = facts, notes.answers, reader(text, replace(glossary, **noting))
    if len(_kept) >= _MOST:
        del _kept[next(iter(_kept))]
    _kept[text] = kept
    return kept[2]


def forget() -> None:
    _kept.clear()


def _ask(glossary: Glossary, field: str, word: str, *about: Any) -> Any:
    """A jargon is made anew for each line, so it is compared by its lists and its answers."""
    if field not in ("jargon", "manners_of", "is_meant"):
        return getattr(glossary, field)(word)
    if not (jargon := glossary.jargon(word)):
        return None
    if field == "manners_of":
        return jargon.manners_of(*about)
    if field == "is_meant":
        number, power, listed, used = about
        return jargon.powers[number].is_meant(power, dict(listed), used)
    return {**vars(jargon), "powers": [x.index for x in jargon.powers], "manners_of": None}


class _Notes:
    """Stands between the reader and the glossary."""

    def __init__(self, glossary: Glossary) -> None:
        self.glossary, self.answers = glossary, _Answers()

    def noting(self, field: str) -> Callable[[str], object]:
        return self._jargon if field == "jargon" else lambda word: self._ask(field, word)

    def _ask(self, *question: Any) -> Any:
        if question not in self.answers:
            self.answers[question] = _ask(self.glossary, *question)
        return self.answers[question]

    def _jargon(self, lang: str) -> Jargon | None:
        self._ask("jargon", lang)
        if not (jargon := self.glossary.jargon(lang)):
            return None

        def is_meant(number: int) -> Callable[[str, Listed, bool], bool]:
            return lambda power, listed, used: self._ask(
                "is_meant", lang, number, power, tuple(listed.items()), used
            )

        powers = [replace(x, is_meant=is_meant(n)) for n, x in enumerate(jargon.powers)]
        return replace(jargon, powers=powers, manners_of=lambda x: self._ask("manners_of", lang, x))
