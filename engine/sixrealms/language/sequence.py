"""A sentence's steps in the order that they are done, which may not be the order typed."""

from collections.abc import Sequence

from sixrealms.language.clauses import Clause
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.patterns import Run, table
from sixrealms.language.words import Word, fold
from sixrealms.structs import replace

_DONE_IN_PASSING = ("hand", "offer", "place", "drop", "unclose", "shut")
_ONLY_BESIDE = ("say", "whisper", "chat", "thank", "greet", "emote", "nod", "bow")
_IN_ONES_POWER = (
    "take",
    "open",
    "close",
    "put",
    "equip",
    "consume",
    "go",
    "use",
    "give",
    "traverse",
)
_READYING = ("unclose", "unlock", "light", "wear")


def in_order(steps: Sequence[Clause], lang: str) -> list[Clause]:
    """A lesser clause that is a deed in its own right becomes a step."""
    ordered, postponed, words = list[Clause](), list[Clause](), table(lang)
    steps = _with_provisos_placed(steps, lang)
    for at, step in enumerate(steps):
        leads = not any(map(_method, steps[:at])) and at < len(steps) - 1
        if leads and step.opener in words["before"]:  # `before I go, …`
            postponed.append(step)
            continue
        first = [x for x in step.attached if _comes_first(x, step, words["after"])]
        first += [x for x in step.attached if _is_own_proviso(x, lang)]
        last = [x for x in step.attached if _comes_last(x, step, lang)]
        beside = [x for x in step.attached if _is_beside(x, step) and x not in first + last]
        goals = [x for x in step.attached if _is_own_goal(x, step, lang)]
        kept = [x for x in step.attached if x not in first + last + beside + goals]
        ordered += [*map(_own, first), replace(step, attached=kept), *map(_own, beside)]
        postponed += map(_own, last)
    return ordered + postponed


def _comes_last(clause: Clause, step: Clause, lang: str) -> bool:
    later = _method(clause) and clause.opener in table(lang)["before"]
    return bool(later) and not _is_anothers(clause, step, lang)


def _is_anothers(clause: Clause, step: Clause, lang: str) -> bool:
    """In `I take it before he strikes`, the hero strikes nobody."""
    own, other = step.mark("SUBJECT"), clause.mark("SUBJECT")
    speakers = lexicon(lang).table["speakers"]
    heros = not own or fold(own.text) in speakers
    return bool(heros and other and fold(other.text) not in speakers)


def _with_provisos_placed(steps: Sequence[Clause], lang: str) -> list[Clause]:
    """In `open it and, if it is full, drink`, the proviso is the next step's."""
    placed = list(steps)
    for at, step in enumerate(steps[:-1]):
        for clause in (x for x in step.attached if x.link == "condition"):
            own = step.words[: -len(clause.words) - len(clause.opener.split())]
            words = [Word(x, 0, 0, fold(x)) for x in own[-1:]]
            if words and Run(words, lang).is_all("and"):
                kept = [x for x in placed[at].attached if x is not clause]
                placed[at] = replace(placed[at], attached=kept)
                placed[at + 1] = replace(steps[at + 1], attached=[clause, *steps[at + 1].attached])
    return placed


def put_off(steps: Sequence[Clause], lang: str) -> list[tuple[str, ...]]:
    """The words of an opening clause that only says what the rest comes before."""
    first = next((x for step in steps for x in (step, *step.attached) if _method(x)), None)
    return [first.words] if first and first.opener in table(lang)["before"] else []


def _is_own_proviso(clause: Clause, lang: str) -> bool:
    """`Once I've opened the chest, …` waits for nobody but the hero."""
    awaited = clause.link == "condition" and clause.opener in table(lang)["provisos"]["when"]
    return awaited and _is_own(clause, lang)


def _is_own_goal(clause: Clause, step: Clause, lang: str) -> bool:
    """`Walk south until I reach the landing` says only where the walk ends."""
    limits = (*table(lang)["provisos"]["until"], *table(lang)["provisos"]["while"])
    return clause.opener in limits and _method(step) == "walk" and _is_own(clause, lang, ("go",))


def _is_own(clause: Clause, lang: str, intents: Sequence[str] = _IN_ONES_POWER) -> bool:
    verb, subject = clause.mark("VERB"), clause.mark("SUBJECT")
    if not (verb and verb.verb and verb.verb.sense.intent in intents):
        return False
    keys = (fold(word).partition("'")[0] for word in (subject or verb).text.split())
    return any(language(lang).signs.is_own(Word(key, 0, 0, key)) for key in keys)


def _method(clause: Clause) -> str:
    tag = None if clause.mark("NOT") else clause.mark("VERB")
    return tag.verb.sense.method if tag and tag.verb else ""


def _own(clause: Clause) -> Clause:
    return replace(clause, link="", opener="")


def _comes_first(clause: Clause, step: Clause, after: Sequence[str]) -> bool:
    """`After taking the broom, …`; `opening the chest, …`"""
    if clause.link not in ("means", "condition") or not _method(clause):
        return False
    return clause.opener in after or (not _method(step) and _method(clause) in _READYING)


def _is_beside(clause: Clause, step: Clause) -> bool:
    """`"Here," I say, handing him the wine`."""
    passing = clause.link == "means" and _method(clause) in _DONE_IN_PASSING
    return passing and _method(step) in _ONLY_BESIDE and not clause.mark("SUBJECT")
