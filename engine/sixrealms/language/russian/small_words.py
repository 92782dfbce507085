"""Manners, directions and negation, and the words that add nothing to a deed."""

from sixrealms.language.forms import lemmas
from sixrealms.language.russian.cursor import NOUNS, PREPOSITIONS, Cursor
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.lookahead import has_infinitive, is_helper, past_adjectives
from sixrealms.language.russian.morphology import PERSONAL, VERBAL, marked, word_list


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
    governs = bool(c.preposition(c.at + length - 1) and c.key(c.at + length))
    verb = any(x.tag.POS == "VERB" for x in russian_parses(c.key(c.at + length))[:1])
    governs = governs and not (verb and len(c.key(c.at)) > 2)  # `внутрь ведут ступени`
    if c.key(c.at + length) == "как" and not c.verb:  # `прямо как в сказке`
        return False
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


def chance(c: Cursor) -> bool:
    """A noun that only leads up to an infinitive: `даю ему возможность уйти`."""
    noun = past_adjectives(c, c.at)
    if not c.listed_in("attempt_nouns", noun) or c.last in PREPOSITIONS:
        return False
    return bool(c.parses(noun + 1, "INFN")) and c.skip(noun + 1 - c.at)


def absence(c: Cursor) -> bool:
    """`нет` after what is lacking makes its clause a remark: `заклинаний у меня нет`."""
    return c.key(c.at) == "нет" and not c.verb and c.last in NOUNS and c.emit("STATE")


def weapon_pronoun(c: Cursor) -> bool:
    """The weapon just taken is the blow's tool anyway: `беру нож и вонзаю его в тюк`."""
    if c.intent != "attack" or c.key(c.at) not in PERSONAL or c.key(c.at + 1) != "в":
        return False
    objects = [x.text for x in c.tags if x.terminal == "ACCUSATIVE"]
    armed = bool(objects) and not word_list("arms").isdisjoint(lemmas(objects[-1]))
    return armed and c.verb is not None and c.verb.lemma in word_list("plunging") and c.skip()


def helper(c: Cursor) -> bool:
    """`попробую` is skipped; `мог бы`, `удалось` and `пытались` make the clause a remark."""
    if not is_helper(c, c.at):
        return False
    theirs = marked(c.parses(c.at, "VERB")[:1], "past", "plur", "impf") and not c.seen("SUBJECT")
    return c.emit("STATE") if theirs or c.key(c.at) in word_list("unreal") else c.skip()
