"""What a clause says of an errand: that a thing is looked for, gone to, or waited for."""

import re
from collections.abc import Sequence
from functools import cache

from sixrealms.language import timed_waits
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Manner, Role
from sixrealms.language.words import fold
from sixrealms.structs import replace


@cache
def _patterns(lang: str) -> dict[str, re.Pattern[str]]:
    table = lexicon(lang).things["errands"]
    return {name: re.compile("|".join(each)) for name, each in table.items()}


def with_errand(deed: Deed, line: Sequence[str], lang: str) -> Deed:
    """Each sign in its own clause becomes a cue."""
    start = line.index(deed.words[0]) if deed.words and deed.words[0] in line else 0
    text = " ".join(map(fold, deed.words))
    # The clause of `go see the smith` begins at `see`.
    wider = {"setting-out": " ".join([*map(fold, line[max(start - 1, 0) : start]), text])}
    signs = [name for name, each in _patterns(lang).items() if each.search(wider.get(name, text))]
    verb = next(iter(deed.verb.split()), "")
    cues = [Manner(x, "") for x in signs if x != "seeking"]
    if "seeking" in signs and deed.intent == "search":
        cues += [Manner("seeking", x) for x in dict.fromkeys([deed.verb, verb])]
    deed = replace(deed, cues=(*deed.cues, *cues))
    if "for-anything" in signs and deed.method == "look" and deed.first(Role.TARGET):
        deed = replace(deed, intent="search", method="rummage")
    whole = " ".join(map(fold, line))
    if deed.condition and any(x in whole for x in lexicon(lang).things["precautions"]):
        deed = replace(deed, condition=None)
    return _by_the_sky(_heading(deed, lang), lang)


def _heading(deed: Deed, lang: str) -> Deed:
    """In `go north three times`, north is no thing."""
    goal = deed.first(Role.TARGET)
    if not goal or deed.intent != "go" or "three-times" not in deed.cued():
        return deed
    way = lexicon(lang).directions.whole([fold(goal.head)])
    return replace(deed, direction=str(way), phrases=()) if way else deed


def _by_the_sky(deed: Deed, lang: str) -> Deed:
    if deed.method != "wait" or deed.wait:
        return deed
    words = (*deed.words, *(deed.condition.claim.words if deed.condition else ()))
    wait = timed_waits.among_others(words, lang)
    return replace(deed, wait=wait, phrases=(), condition=None) if wait else deed
