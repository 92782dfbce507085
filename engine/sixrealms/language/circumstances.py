"""The part of a stretch that tells how a deed is done, or why a request should be granted.

No list could hold every technique or argument, so these go by the form of the words.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache

from sixrealms.language.forms import lemmas
from sixrealms.language.interface import language
from sixrealms.language.moves import Grounds, How
from sixrealms.language.patterns import Run, table
from sixrealms.language.words import Word, fold

_EMPTY = frozenset(["boasting", "outcome", "chatter", "digression", "musing", "fancy"])  # signs


@cache
def _listed(lang: str, name: str) -> frozenset[str]:
    return frozenset(map(fold, table(lang)["words_of_technique"][name]))


def is_a(word: str, name: str, lang: str) -> bool:
    """Whether it is on that list of `words_of_technique`, in any form."""
    return not _listed(lang, name).isdisjoint(lemmas(word))


def purpose_at(run: Run) -> int | None:
    """Where `so that…` or `where…` begins. What that denies or states is not the deed."""
    signs = run.sorts("signs")
    return min((signs[x].start for x in ("purpose", "place") if x in signs), default=None)


def _is_empty(signs: Mapping[str, range], until: int) -> bool:
    """It tells nothing of the way. A fidget counts only before the word at `until`."""
    fidget = signs.get("fidget")
    return not _EMPTY.isdisjoint(signs) or bool(fidget and fidget.start < until)


def _leads(run: Run, first: int, doings: list[int], verbs: Collection[str], joined: bool) -> bool:
    """The stretch opens with the way that a thing is done, which starts at `first`."""
    if joined and not doings:
        return False
    return first <= run.past_fillers() + (first in doings and run.words[0].key not in verbs)


def how(
    line: str, words: Sequence[Word], verbs: Collection[str], lang: str, joined: bool
) -> How | None:
    """`verbs` are those of the line's deeds, and `joined` says that a joint came first."""
    run, keys, telling = Run(words, lang), [x.key for x in words], language(lang).telling
    signs = run.sorts("signs")
    end = signs["likeness"].start if "likeness" in signs else len(words)
    purpose = signs["purpose"].start if "purpose" in signs else end
    if _is_empty(signs, min(end, purpose)):
        return None
    doings = [at for at in range(min(end, purpose)) if telling.is_doing(keys, at)]
    verb = next((at for at, key in enumerate(keys[:end]) if key in verbs), None)
    if verb in doings[:1] and "progressive" in signs:
        doings = doings[1:]
    marks = [signs[x].start for x in ("route", "place", "means", "bearing") if x in signs]
    first = min((*doings, *marks, purpose))
    start = first if verb is not None else 0
    part = words[start:end]
    return How(
        line[part[0].start : part[-1].end] if part else "",
        tuple(x.text for x in part),
        tuple(x.text for at, x in enumerate(words[:end]) if telling.is_means(keys, at)),
        leads=_leads(run, first, doings, verbs, joined),
        doing=any(not is_a(keys[at], "vague", lang) for at in doings),
        routed=not signs.keys().isdisjoint(("route", "place", "bearing")),
        purposeful="purpose" in signs,
        continues=purpose == 0,
    )


def grounds(words: Sequence[Word], lang: str) -> Grounds | None:
    """What is left once the request itself has been made, unless it is empty talk."""
    signs = Run(words, lang).sorts("signs")
    if "claiming" in signs or not _EMPTY.isdisjoint(signs.keys() - {"outcome"}):
        return None
    rest = words[signs["asking"].stop :] if "asking" in signs else words
    signs, telling = Run(rest, lang).sorts("signs"), language(lang).telling
    ahead = "promising" in signs or any(telling.is_foretold(x.key) for x in rest)
    return Grounds(
        tuple(x.text for x in rest),
        personal="personal" in signs,
        weighty=ahead or "stakes" in signs,
        ahead=ahead,
        loosely=not Run(words, lang).sorts("appeals"),
        tie=" ".join(rest[at].text for at in signs.get("tie", ())),
    )
