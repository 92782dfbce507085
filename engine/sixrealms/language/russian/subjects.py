"""A subject before its verb: the hero, whose deed the clause declares, or something else."""

from sixrealms.language.russian.cursor import PREPOSITIONS, Cursor
from sixrealms.language.russian.lookahead import (
    has_infinitive,
    is_helper,
    is_listed_verb,
    likely_verb,
    verbs_in,
)
from sixrealms.language.russian.morphology import (
    ADJECTIVAL,
    VERBAL,
    cases_of,
    could_be_subject,
    is_third_person,
    marked,
    word_list,
)


def speaker(c: Cursor) -> bool:
    """`я` or `мы`, which starts a new clause if this one has its verb and another follows."""
    if c.key(c.at) in word_list("addressed") and c.key(c.at - 1) == "ли":
        return c.emit("SUBJECT")
    if c.key(c.at) not in c.lexicon.subjects:
        return False
    if (c.verb or c.seen("STATE")) and verbs_in(c, c.onward(c.at)):
        c.new_clause("THEN")
    c.reporting = False
    return c.emit("SUBJECT")


def advised(c: Cursor) -> bool:
    """The hero in the dative, before advice: `вам лучше уйти`."""
    if c.verb or c.last in PREPOSITIONS or c.key(c.at) not in ("мне", "нам", "тебе", "вам"):
        return False
    advice = c.key(c.at + 1) == "лучше" or is_helper(c, c.at + 1)
    return advice and has_infinitive(c, c.at) and c.skip()


def subject(c: Cursor) -> bool:
    """`Аня берёт фонарь` declares a deed; `Фонарь стоит на бочке` only tells how things are."""
    if c.verb or c.last in PREPOSITIONS or c.seen("STATE", "QUERY", "SUBJECT"):
        return False
    if c.key(c.at) in word_list("addressed"):
        return _narrators_you(c)
    if likely_verb(c, c.at):
        return False
    head = _head(c)
    if _is_bound_to(c, head):
        return c.emit("SUBJECT", head - c.at + 1)
    verb = _verb_after(c, head)
    if not verb or c.preposition(head) or not is_third_person(c.parses(verb, "VERB")):
        return False
    if verb == head + 1 and _is_participle(c, head):
        return _report(c)
    return _hero_or_report(c, head, verb)


def _hero_or_report(c: Cursor, head: int, verb: int) -> bool:
    """Whether the group is the verb's subject at all, and if so, whose clause this is."""
    verbal = c.parses(verb, "VERB")
    nouns = marked((*c.nouns(head), *c.parses(head, "NPRO")), "nomn")
    named = c.is_name(head) or _acts_like_name(c, head, verb)
    if not named and not could_be_subject(nouns, verbal):
        return False
    if named or marked(nouns, "anim") or marked(nouns, "NPRO"):
        if c.asking or not _is_someone_else(c, head, verb):
            return c.emit("SUBJECT", head - c.at + 1)
    elif not nouns[0].is_known:
        return False  # a slip, whose case is a guess
    return _report(c)


def _is_bound_to(c: Cursor, head: int) -> bool:
    """`Путник вынужден уйти` has no finite verb to agree with."""
    bound = marked(c.parses(head + 1, "ADJS", "PRTS"), "sing") and is_helper(c, head + 1)
    return bool(bound and marked(c.nouns(head), "anim", "nomn"))


def _is_participle(c: Cursor, at: int) -> bool:
    """One that stands for a person is never the hero: `Задержанный идёт следом`."""
    return bool(marked(c.parses(at, "PRTF"), "nomn")) and not c.nouns(at)


def _report(c: Cursor) -> bool:
    c.reporting = True
    return c.emit("STATE", 0)


def _narrators_you(c: Cursor) -> bool:
    """`Ты открываешь дверь` is the hero's deed; `Вы победили`, in the past, is news."""
    verb = _verb_after(c, c.at)
    if c.asking or not verb or not (verbal := c.parses(verb, "VERB")):
        return False
    return _report(c) if "past" in verbal[0].tag and not is_helper(c, verb) else c.emit("SUBJECT")


def _head(c: Cursor) -> int:
    head = c.at
    while c.parses(head, *ADJECTIVAL) and c.parses(head + 1, "NOUN", *ADJECTIVAL):
        head += 1
    while head + 1 < len(c.words) and c.words[head + 1].text.istitle():
        head += 1
    return head


def _verb_after(c: Cursor, head: int) -> int | None:
    """The clause's verb, past any gerund, and any participle set off by commas."""
    at = head + 1
    if c.key(at) == "," and c.parses(at + 1, "PRTF", "GRND") and "," in c.keys[at + 1 :]:
        at = c.keys.index(",", at + 1) + 1
        while c.tag_length("WHERE", at) and "," in c.keys[at:]:  # `решив, что пора,`
            at = c.keys.index(",", at) + 1
    ahead = (x for x in c.onward(at) if not marked(c.parses(x, *VERBAL)[:1], "GRND"))
    found = (x for x in ahead if likely_verb(c, x) or (c.parses(x, "VERB") and is_helper(c, x)))
    return next(found, None)


def _has_object(c: Cursor, verb: int) -> bool:
    transitive = marked(c.parses(verb, "VERB"), "tran")
    return bool(transitive) and "accs" in cases_of(c.parses(verb + 1, "NOUN", "ADJF"))


def _acts_like_name(c: Cursor, head: int, verb: int) -> bool:
    """A capital word that could be a common noun is a name if its verb has another object."""
    if not c.words[head].text.istitle() or verb != head + 1 or not _has_object(c, verb):
        return False
    if c.parses(head, "ADVB"):
        return False
    nouns = c.parses(head, "NOUN")
    thing = "nomn" in cases_of(nouns) and all("inan" in x.tag for x in nouns)
    return is_listed_verb(c, c.parses(verb, "VERB")) and "ablt" not in cases_of(nouns) and not thing


def _is_someone_else(c: Cursor, head: int, verb: int) -> bool:
    """`кто-то стучит`, `стражник меня заметил`: whoever this is, it isn't the hero."""
    acts_on_hero = any(c.keys[at] in word_list("hero_objects") for at in c.onward(head + 1))
    if acts_on_hero or c.keys[head] in word_list("strangers"):
        return True
    if c.is_name(head):
        return False
    verbal = c.parses(verb, "VERB")
    sets_scene = c.nouns(head) and c.seen("NOUN") and "past" in verbal[0].tag  # `у ворот ждал…`
    return bool(sets_scene) or all("plur" in x.tag for x in verbal) or _is_bystander(c, head, verb)


def _is_bystander(c: Cursor, head: int, verb: int) -> bool:
    """A kind of creature that players don't call their hero, unless it is now acting on a thing."""
    kinds = [x for x in marked(c.parses(head, "NOUN"), "nomn") if x.is_known]
    if not kinds or {"Name", "Surn"} & kinds[0].tag.grammemes or c.listed_in("heroes", head):
        return False
    verbal = c.parses(verb, "VERB")
    return not (marked(verbal, "3per") and _has_object(c, verb))
