"""Signs that a deed is, or is not, the one that its English line leads up to.

The weights were fitted by logistic regression to about 1,500 model-labelled lines, on top of each
deed's own weight.
"""

from collections.abc import Callable, Sequence

from sixrealms.language.english.kinds import is_creature
from sixrealms.language.moves import Deed, Role
from sixrealms.language.words import fold

_HANDLING = ("take", "put", "use", "open", "close", "equip")
_OURS = ("i", "we")


def _comes_first(deed: Deed, deeds: Sequence[Deed]) -> bool:
    return deed is deeds[0] and any(x.intent != "question" for x in deeds[1:])


def _comes_last(deed: Deed, deeds: Sequence[Deed]) -> bool:
    """A question at the end mostly checks on what went before."""
    return deed is deeds[-1] and deed.intent != "question"


def _lacks_target(deed: Deed, _: Sequence[Deed]) -> bool:
    return not (deed.first(Role.TARGET) or deed.speech)


def _stands_bare(deed: Deed, _: Sequence[Deed]) -> bool:
    return not (deed.phrases or deed.direction or deed.speech or deed.particles)


def _borrows_target(deed: Deed, _: Sequence[Deed]) -> bool:
    target = deed.first(Role.TARGET)
    return bool(target and target.implied)


def _is_done_to_someone(deed: Deed, _: Sequence[Deed]) -> bool:
    target = deed.first(Role.TARGET)
    return bool(target and is_creature(target))


def _has_tool(deed: Deed, _: Sequence[Deed]) -> bool:
    return bool(deed.first(Role.TOOL))


def _grapples(deed: Deed, _: Sequence[Deed]) -> bool:
    return deed.intent == "grapple"


def _is_anothers(deed: Deed, deeds: Sequence[Deed]) -> bool:
    """`He can go first. I'll watch the door.`"""
    return fold(deed.subject) not in (*_OURS, "") and any(fold(x.subject) in _OURS for x in deeds)


def _is_over(deed: Deed, deeds: Sequence[Deed]) -> bool:
    """A past tense among present ones."""
    return _is_past(deed) and any(x.verb and not _is_past(x) for x in deeds)


def _is_past(deed: Deed) -> bool:
    verb = fold(deed.verb).partition(" ")[0]
    return bool(verb) and verb != deed.lemma and not (verb.endswith(("s", "ing")) or deed.mended)


def _says_much(deed: Deed, _: Sequence[Deed]) -> bool:
    return len((deed.speech or "").split()) > 8


def _handles_while_talking(deed: Deed, deeds: Sequence[Deed]) -> bool:
    return deed.intent in _HANDLING and any(x.speech for x in deeds)


SIGNS: tuple[tuple[float, Callable[[Deed, Sequence[Deed]], bool]], ...] = (
    (-0.44, _comes_first),
    (0.33, _comes_last),
    (-0.55, _lacks_target),
    (-0.23, _stands_bare),
    (-0.19, _borrows_target),
    (0.29, _is_done_to_someone),
    (0.45, _has_tool),
    (-0.36, _is_anothers),
    (-0.36, _is_over),
    (0.31, _says_much),
    (-0.27, _handles_while_talking),
    (0.47, _grapples),
)
