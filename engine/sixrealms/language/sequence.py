"""A sentence's steps in the order that they are done, which may not be the order typed."""

from collections.abc import Sequence
from dataclasses import replace

from sixrealms.language.clauses import Clause
from sixrealms.language.patterns import table

_DONE_IN_PASSING = ("hand", "offer", "place", "drop", "unclose", "shut")
_ONLY_BESIDE = ("say", "whisper", "chat", "thank", "greet", "emote", "nod", "bow")
_READYING = ("unclose", "unlock", "light", "wear")


def in_order(steps: Sequence[Clause], lang: str) -> list[Clause]:
    """A lesser clause that is a deed in its own right becomes a step."""
    ordered, postponed, words = list[Clause](), list[Clause](), table(lang)
    for at, step in enumerate(steps):
        leads = not any(map(_method, steps[:at])) and at < len(steps) - 1
        if leads and step.opener in words["before"]:  # `before I go, …`
            postponed.append(step)
            continue
        first = [x for x in step.attached if _comes_first(x, step, words["after"])]
        last = [x for x in step.attached if _method(x) and x.opener in words["before"]]
        beside = [x for x in step.attached if _is_beside(x, step) and x not in first + last]
        kept = [x for x in step.attached if x not in first + last + beside]
        ordered += [*map(_own, first), replace(step, attached=kept), *map(_own, beside)]
        postponed += map(_own, last)
    return ordered + postponed


def _method(clause: Clause) -> str:
    tag = None if clause.mark("NOT") else clause.mark("VERB")
    return tag.verb.sense.method if tag and tag.verb else ""


def _own(clause: Clause) -> Clause:
    return replace(clause, link="", opener="")


def _comes_first(clause: Clause, step: Clause, after: Sequence[str]) -> bool:
    """`After taking the broom, …`; `opening the chest, …`"""
    if clause.link != "means" or not _method(clause):
        return False
    return clause.opener in after or (not _method(step) and _method(clause) in _READYING)


def _is_beside(clause: Clause, step: Clause) -> bool:
    """`"Here," I say, handing him the wine`."""
    passing = clause.link == "means" and _method(clause) in _DONE_IN_PASSING
    return passing and _method(step) in _ONLY_BESIDE and not clause.mark("SUBJECT")
