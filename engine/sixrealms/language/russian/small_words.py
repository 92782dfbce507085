"""Manners, directions and negation, and the words that add nothing to a deed."""

from sixrealms.language.russian.cursor import PREPOSITIONS, Cursor
from sixrealms.language.russian.lookahead import has_infinitive, is_helper
from sixrealms.language.russian.morphology import VERBAL, word_list


def used_by_idiom(c: Cursor) -> bool:
    return c.words[c.at].used and c.skip()


def manner(c: Cursor) -> bool:
    found = c.lexicon.manners.match(c.keys, c.at)
    if not found:
        return False
    kind, length = found
    place_left = c.key(c.at) == "из" and c.method == "leave"  # `выхожу из укрытия`
    inside_group = length == 1 and c.last in ("MODIFIER", *PREPOSITIONS)
    return not (place_left or inside_group) and c.emit("MANNER", length, kind)


def interjection(c: Cursor) -> bool:
    found = c.lexicon.interjections.match(c.keys, c.at)
    if not found or c.verb:
        return False
    return c.key(c.at + found[1]) in (",", ":", "а") and c.skip(found[1])


def negation(c: Cursor) -> bool:
    if c.key(c.at) != "не":
        return False
    of_verb = c.parses(c.at + 1, *VERBAL) or is_helper(c, c.at + 1)
    return c.emit("NOT" if of_verb else "WITHOUT")


def direction(c: Cursor) -> bool:
    found = c.lexicon.directions.match(c.keys, c.at)
    if not found:
        return False
    name, length = found
    # `в` and `с` are short for east and north only when nothing follows.
    governs = c.preposition(c.at + length - 1) and c.key(c.at + length)
    return not governs and c.emit("DIRECTION", length, name)


def filler(c: Cursor) -> bool:
    found = c.lexicon.fillers.match(c.keys, c.at)
    return found is not None and c.skip(found[1])


def attempt(c: Cursor) -> bool:
    """`делаю новую попытку`, before an infinitive."""
    if c.verb or not c.listed_in("attempt_verbs", c.at):
        return False
    for at in c.onward(c.at)[1:4]:
        if c.listed_in("attempt_nouns", at) and has_infinitive(c, at + 1):
            return c.skip(at + 1 - c.at)
    return False


def helper(c: Cursor) -> bool:
    """`попробую` is skipped; `мог бы` and `удалось` make the clause a remark."""
    if not is_helper(c, c.at):
        return False
    return c.emit("STATE") if c.key(c.at) in word_list("unreal") else c.skip()
