"""A line that only says how long to wait: `wait ten minutes`, `until 9:30`, `for the steward`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language.amounts import amount_of, number_of
from sixrealms.language.forms import lemmas
from sixrealms.language.glossary import Glossary
from sixrealms.language.moves import Deed, Wait
from sixrealms.language.words import fold

_WORD = re.compile(r"\d+|[^\W\d]+(?:['-][^\W\d]+)*|\?")


@cache
def _table(lang: str) -> Mapping[str, Any]:
    table: Mapping[str, Any] = read_table(GRAMMAR / lang / "clock.yaml")
    return table


def read(text: str, lang: str, glossary: Glossary) -> Deed | None:
    table, typed = _table(lang), _WORD.findall(fold(text))
    verb, *rest = [word for word in typed if word not in table["idle"]] or [""]
    if not rest or len(rest) > 6 or lemmas(verb).isdisjoint(table["waiting"]):
        return None
    if rest[0] in table["until"]:
        wait = _hour(rest[1:], lang)
    else:
        wait = _turns(rest, lang) or _span(rest, lang) or _someone(rest, glossary)
    return Deed("rest", "wait", verb, words=tuple(typed), wait=wait) if wait else None


def among_others(words: Sequence[str], lang: str) -> Wait | None:
    """Of a clause in a longer line: `… and wait for sunset`, `… and wait ten minutes`."""
    table = _table(lang)
    typed = [x for x in map(fold, words) if x not in table["idle"]]
    for before, word in pairwise(typed):
        if before not in table["during"] and (wait := _by_the_sky(word, lang)):
            return wait
    verbs = (at for at, x in enumerate(typed) if not lemmas(x).isdisjoint(table["waiting"]))
    if not (rest := typed[next(verbs, len(typed)) + 1 :]):
        return None
    return _hour(rest[1:], lang) if rest[0] in table["until"] else _span(rest, lang)


def _by_the_sky(word: str, lang: str) -> Wait | None:
    hour = _among(word, _table(lang)["sky"])
    return None if hour is None else Wait(until=(60 * hour,), by_the_sky=True)


def _among(word: str, entries: Mapping[str, str]) -> int | None:
    return next((int(entries[x]) for x in (word, *sorted(lemmas(word))) if x in entries), None)


def _turns(words: Sequence[str], lang: str) -> Wait | None:
    *counted, unit = words
    if lemmas(unit).isdisjoint(_table(lang)["turns"]) or len(counted) != 1:
        return None
    return Wait(turns=count) if (count := number_of(counted[0], lang)) else None


def _span(words: Sequence[str], lang: str) -> Wait | None:
    table, minutes, counted = _table(lang), 0, list[str]()
    for word in (each for each in words if each not in table["between"]):
        if unit := _among(word, table["minutes"]):
            share = next(filter(None, (_among(x, table["shares"]) for x in counted)), 1)
            amount = amount_of([x for x in counted if number_of(x, lang)], lang)
            minutes, counted = minutes + unit * (amount.number if amount else 1) // share, []
        elif number_of(word, lang) or _among(word, table["shares"]):
            counted.append(word)
        else:
            return None
    return Wait(minutes=minutes) if minutes and not counted else None


def _hour(words: Sequence[str], lang: str) -> Wait | None:
    table = _table(lang)
    if len(words) == 1 and (named := _among(words[0], table["hours"])) is not None:
        return Wait(until=(60 * named,))
    if len(words) == 1 and (wait := _by_the_sky(words[0], lang)):
        return wait
    halves = {x: n for n, key in enumerate(("before_noon", "after_noon")) for x in table[key]}
    said = [number_of(x, lang) for x in words if x not in (*halves, *table["clock_words"])]
    figures = [each for each in said if each is not None]
    if not figures or figures != said or figures[0] > 24 or sum(figures[1:]) > 59:
        return None
    hour, minute = figures[0], sum(figures[1:])
    if not 1 <= hour <= 12:
        return Wait(until=(hour % 24 * 60 + minute,))
    meant = [halves[x] for x in words if x in halves] or [0, 1]
    return Wait(until=tuple((hour % 12 + 12 * half) * 60 + minute for half in meant))


def _someone(words: Sequence[str], glossary: Glossary) -> Wait | None:
    expected = glossary.expected(words[-1]) if len(words) <= 2 else None
    return Wait(person=expected) if expected else None
