"""Russian drops an object that the step before has named: `подхожу к двери и открываю`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from sixrealms.language.forms import is_lifeless
from sixrealms.language.lexicon import Sense, lexicon
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.lookahead import LINKS, NOUNS, VERBAL
from sixrealms.language.tagger import Tag
from sixrealms.language.words import fold

_ARRIVING = ("approach", "enter", "walk", "run", "follow", "back", "creep", "crouch", "crawl",
    "swim", "ride", "climb")  # fmt: skip
_LOOKING = ("observe", "search")
# What is done to a thing once it is reached, in hand, or held down.
_ON_ARRIVAL = ("observe", "search", "open", "close", "use", "force", "take", "heal", "assist",
    "traverse")  # fmt: skip
_IN_HAND = ("look", "smell", "light", "turn", "shake", "fill", "set", "repair", "sharpen", "sell")
_ON_A_PERSON = ("grapple", "assist", "heal", "search", "put")
_COMPLETE = (*NOUNS, "CONTENT", "SPEECH", "NOT", "STATE")


def with_dropped_objects(tags: Sequence[Tag]) -> list[Tag]:
    clauses: list[list[Tag]] = [[]]
    for tag in tags:
        clauses += [[]] if tag.terminal in (*LINKS, "BY") else []
        clauses[-1].append(tag)
    for before, clause in pairwise(clauses):
        if clause[0].terminal == "THEN":
            clause += _dropped(before, clause)
    return [tag for clause in clauses for tag in clause]


def _verb(clause: Sequence[Tag]) -> tuple[Sense, bool] | None:
    """The sense of its verb, and whether that still wants a direct object."""
    tag = next((x for x in clause if x.verb), None)
    if not tag or not tag.verb or any(x.terminal == "NOT" for x in clause):
        return None
    parses = (x for x in russian_parses(fold(tag.text)) if x.tag.POS in VERBAL)
    sated = tag.verb.particles and tag.verb.particles[0] not in lexicon("ru").table["prepositions"]
    return tag.verb.sense, not sated and any("tran" in x.tag for x in parses)


def _dropped(before: Sequence[Tag], clause: Sequence[Tag]) -> list[Tag]:
    first, second = _verb(before), _verb(clause)
    nouns = [at for at, x in enumerate(before) if x.terminal in ("ACCUSATIVE", "NOUN")]
    if not first or not second or not nouns or clause[-1].terminal.endswith("MODIFIER"):
        return []
    earlier, (sense, transitive) = first[0], second
    head = next((at for at in nouns if before[at].terminal == "ACCUSATIVE"), nouns[0])
    start = head
    while before[start - 1].terminal == "MODIFIER":
        start -= 1
    direct = before[head].terminal == "ACCUSATIVE"
    group = [*before[start:head], replace(before[head], terminal="ACCUSATIVE")]
    present = {tag.terminal for tag in clause}
    if direct and not is_lifeless(before[head].text) and sense.intent in _ON_A_PERSON:
        return group if transitive and "ACCUSATIVE" not in present else []
    elsewhere = any(x.terminal == "DIRECTION" and x.value != "in" for x in clause)
    if elsewhere or not present.isdisjoint(_COMPLETE):
        return []
    if direct:
        held = earlier.intent in ("take", "steal") and sense.method in _IN_HAND
        opened = earlier.intent == "open" and sense.intent in _LOOKING
        return group if (held and transitive) or opened else []
    towards = before[start - 1].terminal == "TO" and earlier.method in _ARRIVING
    if towards and before[start - 1].value == "in" and sense.method in ("hide", "wait", "sleep"):
        return list(before[start - 1 : head + 1])
    if not towards or sense.intent not in _ON_ARRIVAL:
        return []
    if before[start - 1].value != "to" and sense.intent not in _LOOKING:
        return []  # what is opened or taken after going into a room is not the room
    return group if transitive else list(before[start - 1 : head + 1])
