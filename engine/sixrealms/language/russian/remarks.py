"""Signs that the verb at hand only tells how things are or were, and declares no deed."""

from sixrealms.language.russian.cursor import Cursor
from sixrealms.language.russian.lookahead import has_infinitive, past_adjectives, verbs_in
from sixrealms.language.russian.morphology import (
    Parses,
    cases_of,
    could_be_subject,
    is_third_person,
    marked,
    parses_as,
    word_list,
)
from sixrealms.language.words import fold


def is_remark(c: Cursor, verbal: Parses) -> bool:
    if any(sign(c, verbal) for sign in (_long_ago, _would_not, _experience, _futile, _opinion)):
        return True
    if c.seen("SUBJECT"):
        return _befell_hero(c, verbal)
    if c.key(c.at) == "есть":
        return _there_is(c)
    return is_third_person(verbal) and _has_another_subject(c, verbal)


def _is_past(verbal: Parses) -> bool:
    return all("past" in parse.tag for parse in verbal)


def _long_ago(c: Cursor, verbal: Parses) -> bool:
    dated = (c.lexicon.long_ago.match(c.keys, at) for at in range(len(c.keys)))
    return _is_past(verbal) and any(dated)


def _would_not(c: Cursor, _: Parses) -> bool:
    return "бы" in c.keys[c.start : c.at] and c.seen("NOT")


def _experience(c: Cursor, verbal: Parses) -> bool:
    """`я уже спрашивал`, `я не трогал`."""
    before = c.keys[c.start : c.at]
    if not _is_past(verbal) or word_list("experience").isdisjoint(before):
        return False
    return "impf" in verbal[0].tag or "уже" in before


def _futile(c: Cursor, verbal: Parses) -> bool:
    """`бежать некуда`, `открыть не получается`."""
    clause = range(c.start, c.clause_end(c.at + 1)) if verbal[0].tag.POS == "INFN" else ()
    return any(c.listed_in("working" if c.key(x - 1) == "не" else "futile", x) for x in clause)


def _opinion(c: Cursor, verbal: Parses) -> bool:
    """`Думаю, этого хватит` gives a view; `думаю, как быть` is the act of thinking."""
    if c.key(c.at + 1) != "," or not c.listed_in("musings", c.at) or verbal[0].tag.POS != "VERB":
        return False
    after = c.at + 2
    wonders = c.key(after) in word_list("asking") or c.key(after + 1) == "ли"
    return not wonders and not has_infinitive(c, after + (c.key(after) in ("что", "чем")))


def _befell_hero(c: Cursor, verbal: Parses) -> bool:
    """`я заметил след`, with no other verb."""
    befalls = _is_past(verbal) and c.listed_in("befalls", c.at)
    return befalls and len(verbs_in(c, range(len(c.keys)))) == 1


def _there_is(c: Cursor) -> bool:
    """`есть` means to eat only before a thing that could be its object."""
    states = c.words[c.at].text.istitle() or c.seen("FROM", "PLACE")  # `у меня есть`
    return c.asking or any(states or "accs" not in cases_of(x) for x in _things_after(c))


def _has_another_subject(c: Cursor, verbal: Parses) -> bool:
    """With no subject before it, a third-person verb is the hero's unless something says not."""
    acts_on_hero = c.at > c.start and c.key(c.at - 1) in ("вас", "тебя", "меня", "нас")
    if acts_on_hero and not c.preposition(c.at - 2):
        return True
    if _subject_still_waits(c):
        return False
    if marked(verbal, "3per") and _goes_on_describing(c):
        return True
    if _follows_heros_clause(c) or _goes_on_from_first_verb(c, verbal):
        return False
    if c.reporting or _changes_person(c, verbal):
        return True
    if any(tag.terminal in ("SUBJECT", "VERB") for tag in c.tags):
        return False
    signs = (_impersonal, _nominative_follows, _subject_follows, _subject_is_earlier)
    return any(sign(c, verbal) for sign in signs)


def _subject_still_waits(c: Cursor) -> bool:
    """Only lesser clauses have come since it: `Аня, решив, что всё кончилось, уходит`."""
    marks = [x.terminal for x in c.tags if x.terminal in ("SUBJECT", "VERB", "BY", "THEN")]
    return c.link == "THEN" and marks[:2] == ["SUBJECT", "BY"] and marks.count("THEN") == 1


def _goes_on_describing(c: Cursor) -> bool:
    """`Чай готов и стоит на столе`, `стрел не хватает`."""
    lacking = c.last == "NOT" and c.seen("ACCUSATIVE")
    return lacking or any(tag.terminal == "STATE" for tag in c.tags)


def _follows_heros_clause(c: Cursor) -> bool:
    """`Я понял, что бежать некуда, и сдался`."""
    mine = any(fold(x.text) in c.lexicon.subjects for x in c.tags if x.terminal == "SUBJECT")
    return mine and c.keys[c.start - 2 : c.start] in ([",", "и"], [",", "но"])


def _goes_on_from_first_verb(c: Cursor, verbal: Parses) -> bool:
    """`Решил, что хватит, и ушёл`: the same past form as an opening verb with no subject."""
    opening = marked(c.parses(0, "VERB"), "past", "sing") if c.listed_in("musings", 0) else ()
    return c.key(c.start - 1) == "и" and any(x.tag.gender == verbal[0].tag.gender for x in opening)


def _changes_person(c: Cursor, verbal: Parses) -> bool:
    """After the hero's first person, a third is about something else: `рву травы, пригодятся`."""
    verbs = (parses_as(fold(x.text), ("VERB",)) for x in c.tags if x.terminal == "VERB")
    third = c.link == "THEN" and marked(verbal, "3per")
    return bool(third) and any(marked(x, "1per") for x in verbs)


def _impersonal(_: Cursor, verbal: Parses) -> bool:
    """`пишут`, `стемнело`."""
    return all("plur" in x.tag or "neut" in x.tag for x in verbal)


def _nominative_follows(c: Cursor, verbal: Parses) -> bool:
    """After a place or a way, a noun that can only be the subject: `Налево ведёт тропинка`."""
    nouns = (c.nouns(at) for at in c.onward(c.at + 1) if not c.is_name(at) and _stands_free(c, at))
    sure = (x for x in nouns if cases_of(x) == {"nomn"} and x[0].is_known)
    placed = c.seen("DIRECTION", "PLACE", "TO", "FROM") or c.key(c.start) in word_list("turns")
    return placed and any(could_be_subject(x, verbal) for x in sure)


def _subject_follows(c: Cursor, verbal: Parses) -> bool:
    """`На столе лежит нож`."""
    takes_object = marked(verbal, "tran") and c.at == c.start
    if takes_object or not marked(verbal, "intr") or c.seen("INSTRUMENTAL"):
        return False
    things = [x for each in _things_after(c) if each[0].is_known for x in each]
    free = (at for at in c.onward(c.at + 1) if not c.is_name(at) and _stands_free(c, at))
    people = [x for at in free for x in marked(c.nouns(at)[:1], "anim") if x.is_known]
    return could_be_subject(things + people, verbal)


def _subject_is_earlier(c: Cursor, verbal: Parses) -> bool:
    """`Эта тропа короче, но идёт через топь`."""
    head = past_adjectives(c, 0)
    if head >= c.start or not marked(verbal, "3per"):
        return False
    return could_be_subject(marked(c.nouns(head), "inan"), verbal)


def _things_after(c: Cursor) -> list[Parses]:
    """The lifeless nouns after the verb that could be its subject."""
    nouns = (c.parses(at, "NOUN") for at in c.onward(c.at + 1) if _stands_free(c, at))
    return [x for x in nouns if x and "inan" in x[0].tag and "nomn" in cases_of(x)]


def _stands_free(c: Cursor, at: int) -> bool:
    """Whether it heads a group that neither a preposition nor another noun governs."""
    if c.agree(at, at + 1):
        return False
    owns = c.parses(at - 1, "NOUN") and "gent" in cases_of(c.parses(at, "NOUN"))
    while at > c.start and c.agree(at - 1, at):
        at -= 1
    return not c.preposition(at - 1) and not owns
