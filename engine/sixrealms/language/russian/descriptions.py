"""Words that only describe how the hero acts, and so are never what is acted on."""

from sixrealms.language.russian.cursor import NOUNS, PREPOSITIONS, Cursor
from sixrealms.language.russian.groups import Group, group_at
from sixrealms.language.russian.lookahead import past_adjectives
from sixrealms.language.russian.morphology import (
    cases_of,
    marked,
    parses_as,
    phrase_list,
    word_list,
)
from sixrealms.language.words import fold

_WITH = ("с", "со")
_GOING_OR_STAYING = ("go", "sneak", "flee", "traverse", "rest")


def is_descriptive_tail(c: Cursor, start: int) -> bool:
    """Whether verbless words after a comma make a statement: `крадусь, лук наготове`."""
    group = group_at(c, start) if c.verb else None
    if not group or "nomn" not in group.cases:
        return False
    rest = c.onward(group.head + 1)
    if any(_held_at(c, at) for at in rest):
        return True
    if not rest or _goes_on_list(c, group):
        return False
    placed = c.intent in _GOING_OR_STAYING and c.preposition(rest.start)
    return bool(placed) or "accs" not in group.cases or not c.wants_object


def _goes_on_list(c: Cursor, group: Group) -> bool:
    if c.last not in NOUNS:
        return False
    before = cases_of(parses_as(fold(c.tags[-1].text), ("NOUN",)))
    return not before or bool(before & group.cases - {"nomn"})


def _held_at(c: Cursor, at: int) -> int:
    """The length of a `наголо` or `в левой руке`, which says how a thing is carried, or 0."""
    if c.key(at) in word_list("at_the_ready"):
        return 1
    if c.key(at) not in ("в", "во", "на", "за", "под"):
        return 0
    noun = past_adjectives(c, at + 1)
    resting = "loct" if c.key(at) in ("в", "во", "на") else "ablt"
    held = c.listed_in("holds", noun) and resting in cases_of(c.nouns(noun))
    return noun + 1 - at if held else 0


def how_carried(c: Cursor) -> bool:
    """The `в руке` of `иду с факелом в руке`."""
    if c.last != "NOUN" or not (length := _held_at(c, c.at)):
        return False
    opener = next(x for x in reversed(c.tags) if x.terminal in PREPOSITIONS)
    return opener.value == "with" and c.emit("MANNER", length, "colour")


def bearing(c: Cursor) -> bool:
    """A listed manner with adjectives in it, or a pose: `с диким воплем`, `с поднятой рукой`."""
    if c.key(c.at) not in _WITH or (noun := past_adjectives(c, c.at + 1)) == c.at + 1:
        return False
    listed = (c.lexicon.manners.whole([word, c.key(noun)]) for word in _WITH)
    kind = next(filter(None, listed), None)
    pose = c.listed_in("limbs", noun) and marked(c.nouns(noun), "ablt") and not c.after_noun
    return bool(kind or pose) and c.emit("MANNER", noun + 1 - c.at, kind or "colour")


def movement(c: Cursor) -> bool:
    """`резким движением правой руки`."""
    noun = past_adjectives(c, c.at)
    if c.key(noun) not in word_list("movements") or c.last in PREPOSITIONS:
        return False
    limb = past_adjectives(c, noun + 1)
    if not c.listed_in("limbs", limb) or "gent" not in cases_of(c.nouns(limb)):
        return False
    listed = c.lexicon.manners.match(c.keys, c.at)
    return c.emit("MANNER", limb + 1 - c.at, listed[0] if listed else "colour")


def occasion(c: Cursor) -> bool:
    """When it is done, or in spite of what: `во время грозы`, `несмотря на дождь`."""
    found = phrase_list("occasions").match(c.keys, c.at)
    group = group_at(c, c.at + found[1]) if found else None
    if not group:
        return False
    end = group.head + 1
    while (owner := group_at(c, end)) and "gent" in owner.cases and "accs" not in owner.cases:
        end = owner.head + 1
    return c.emit("MANNER", end - c.at, "colour")


def utmost(c: Cursor) -> bool:
    """`как можно бережнее` asks nothing."""
    if c.keys[c.at : c.at + 2] != ["как", "можно"] or c.lexicon.manners.match(c.keys, c.at):
        return False
    degree = c.parses(c.at + 2, "COMP") or c.key(c.at + 2) in ("более", "менее")
    return bool(degree) and not c.asking and c.skip(2)
