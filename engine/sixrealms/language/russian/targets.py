"""Which of a clause's phrases is acted on. Each rule gives the slots in a better order."""

from collections.abc import Callable

from sixrealms.language.clauses import Slot
from sixrealms.language.forms import among
from sixrealms.language.russian.morphology import VERBAL, marked, parses_as, word_list
from sixrealms.language.stages import Draft
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold

_MOVING = ("go", "flee", "sneak", "traverse")


def _last(slots: list[Slot], worse: Callable[[Slot], bool]) -> list[Slot]:
    return sorted(slots, key=worse)


def _names(slot: Slot, name: str) -> bool:
    return among(slot.things[0], word_list(name))


def _not_a_stray_object(draft: Draft, slots: list[Slot]) -> list[Slot] | None:
    """An intransitive verb of motion has no object, so that word belongs to something else."""
    if draft.action.intent not in _MOVING or all(x.name != "recipient" for x in slots):
        return None
    transitive = marked(parses_as(fold(draft.action.verb), VERBAL), "tran")
    return None if transitive else _last(slots, lambda x: x.name == "object")


def _obstacle(draft: Draft, slots: list[Slot]) -> list[Slot] | None:
    """`прыгаю через ров на берег`, `спускаюсь по трубе на землю`: the hard part is the way."""
    if draft.action.intent != "traverse":
        return None
    slots = _last(slots, lambda x: x.preposition == "on" and _names(x, "ground"))
    return _last(slots, lambda x: x.preposition != "through")


def _cover(draft: Draft, slots: list[Slot]) -> list[Slot] | None:
    """`прячусь от стражи за бочкой`."""
    hides = draft.action.method in ("hide", "shelter")
    return _last(slots, lambda x: (x.name, x.preposition) == ("source", "from")) if hides else None


def _other_party(draft: Draft, slots: list[Slot]) -> list[Slot] | None:
    """`торгуюсь с ним из-за гроша`, `извиняюсь перед ним`."""
    if draft.action.method == "haggle":
        return [x for x in draft.slots if x.name == "company"] + slots
    if draft.action.intent not in SPEAKING:
        return None
    return slots + [x for x in draft.slots if x.preposition in ("before", "over")]


def _sound(draft: Draft, slots: list[Slot]) -> list[Slot] | None:
    """`прислушиваюсь к голосам за стеной`: elsewhere, a voice is only a part of the hero."""
    heard = [x for x in slots if x.preposition == "to"]
    return heard if draft.action.method == "listen" else None


def _way_used(draft: Draft, slots: list[Slot]) -> list[Slot] | None:
    """`воспользуюсь дверью`."""
    ways = (x for x in draft.slots if x.name == "tool" and _names(x, "ways"))
    return [*slots, *ways] if draft.action.intent == "go" else None


def _not_the_blow(draft: Draft, slots: list[Slot]) -> list[Slot] | None:
    """`обрушиваю на него удар`."""
    strikes = draft.action.intent == "attack"
    return _last(slots, lambda x: x.name == "object" and _names(x, "blows")) if strikes else None


def _not_a_time(_: Draft, slots: list[Slot]) -> list[Slot]:
    """`на рассвете выхожу из деревни`."""
    return _last(slots, lambda x: bool(x.preposition) and _names(x, "times"))


RULES = (
    _not_a_stray_object,
    _obstacle,
    _cover,
    _other_party,
    _sound,
    _way_used,
    _not_the_blow,
    _not_a_time,
)
