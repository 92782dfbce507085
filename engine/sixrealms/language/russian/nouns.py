"""The role that a noun group's case gives it."""

from sixrealms.language.russian.cursor import NOUNS, PREPOSITIONS, Cursor
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.groups import Group, group_at
from sixrealms.language.russian.lookahead import is_landing, is_person, may_be_person, verbs_in
from sixrealms.language.russian.morphology import as_mans_name, cases_of, marked, pronoun, word_list
from sixrealms.language.russian.prepositions import ASKING, emit_group, prepositional

_TELLING = ("tell", "say", "whisper", "shout", "promise")
_MOVING = ("take", "put", "give", "equip", "steal", "throw", "trade")
_WITH_A_MEANS = ("use", "attack", "force", "close", "heal", "put", "grapple")
_WITHIN_A_PHRASE = ("NOUN", "GENITIVE", "MODIFIER", "GENITIVE_MODIFIER")


def phrase(c: Cursor) -> bool:
    """Tag a preposition or a noun group, or else whatever single word is here."""
    at = c.at
    if c.words[at].kind != "word":
        return c.emit("SPEECH" if c.words[at].kind == "speech" else "COMMA")
    if found := c.preposition(at):
        return prepositional(c, *found)
    if _is_predicate(c):
        return c.emit("STATE")
    if c.key(at) in word_list("adverbs") and c.last not in PREPOSITIONS:
        return c.emit("MANNER", 1, "colour")
    if group := group_at(c, at):
        if _is_stray_nominative(c, group):
            return c.emit("IGNORED", group.head + 1 - at)
        terminal = _terminal(c, group)
        if terminal == "ACCUSATIVE" and _is_topic(c, group.head):
            return c.emit("ABOUT", 0, "about") and emit_group(c, group, "NOUN")
        return emit_group(c, group, terminal)
    if c.parses(at, "ADVB"):
        return c.emit("MANNER", 1, "colour")
    return c.emit("STATE" if c.parses(at, "PRTS", "ADJS") and not c.verb else "IGNORED")


def _is_predicate(c: Cursor) -> bool:
    """A short adjective after a noun, even if it could be a noun too: `чай готов`."""
    if c.verb or c.last != "ACCUSATIVE":
        return False
    return any(x.tag.POS in ("PRTS", "ADJS") for x in russian_parses(c.keys[c.at])[:1])


def _is_stray_nominative(c: Cursor, group: Group) -> bool:
    """A noun in the nominative may be a terse object (`взять лампа`), but `вы` or `пьяный` not."""
    if c.last in (*PREPOSITIONS, "AND") or c.seen("STATE", "QUERY") or "nomn" not in group.cases:
        return False
    if c.key(group.head) in word_list("addressed"):
        return not c.verb and bool(verbs_in(c, c.onward(c.at)))
    adjective = c.parses(group.head, "ADJF", "PRTF") and not pronoun(c.key(group.head))
    return bool(adjective) and c.last in ("COMMA", "MANNER") and bool(c.verb) and not c.wants_object


def _is_topic(c: Cursor, head: int) -> bool:
    """With a listener named, a verb of speech has its topic as object: `спросить у него дорогу`."""
    if c.method not in (*_TELLING, *ASKING) or c.last == "AND" or is_person(c, head):
        return False
    if not c.nouns(head) and pronoun(c.key(head)) != "all":
        return False
    clause = range(c.start, c.clause_end(head))
    if c.method in _TELLING:
        people = (at for at in clause if is_person(c, at))
        return any("datv" in cases_of(c.parses(at, "NOUN", "NPRO", "PRTF")) for at in people)
    after_u = (group_at(c, at + 1) for at in clause if c.key(at) == "у")
    return any(group and may_be_person(c, group.head) for group in after_u)


def _terminal(c: Cursor, group: Group) -> str:
    cases = group.cases
    if c.last in PREPOSITIONS:
        return "NOUN"
    if c.last == "AND":  # the case of the list's first thing
        return next(tag.terminal for tag in reversed(c.tags) if tag.terminal in NOUNS[:-1])
    if _is_owner(c, group):
        return "GENITIVE"
    if _is_strange_recipient(c, group):
        return "DATIVE"
    if _is_partitive(c, group):
        return "ACCUSATIVE"
    if c.last == "MANNER" and "accs" not in cases and _is_part_of_tool(c, group):
        return "INSTRUMENTAL"
    if "ablt" in cases and "accs" not in cases:
        return _instrumental(c, group)
    return "DATIVE" if "datv" in cases and not cases & {"accs", "nomn"} else "ACCUSATIVE"


def _is_strange_recipient(c: Cursor, group: Group) -> bool:
    """A strange word in -у is who gets the thing, if the thing is named too: `даю Оску хлеб`."""
    if not _hands_over(c) or c.seen("DATIVE") or "datv" not in as_mans_name(c.keys[group.head]):
        return False
    after = group.head + 1
    after += (c.lexicon.manners.match(c.keys, after) or ("", 0))[1]
    goods = group_at(c, after) if after in c.onward(group.head) else None
    if c.is_name(group.head):
        return c.seen("ACCUSATIVE") or bool(goods and goods.cases & {"accs", "gent"})
    if not goods or c.is_name(goods.head):
        return False
    return "accs" in goods.cases and not may_be_person(c, goods.head)


def _hands_over(c: Cursor) -> bool:
    return c.intent in ("give", "trade", "throw") or c.method in ("pour", "bribe", "carry")


def _is_partitive(c: Cursor, group: Group) -> bool:
    """`наливаю ему чаю`: some of a thing, in what looks like a dative or an owner."""
    given = c.last == "DATIVE" and _hands_over(c) and c.wants_object and "gent" in group.cases
    stuff = any(x.is_known for x in marked(c.nouns(group.head), "inan"))
    return given and stuff and not _object_follows(c, group.head)


def _is_part_of_tool(c: Cursor, group: Group) -> bool:
    """`рукоятью` is a manner, and `рукоятью ножа` names the tool too."""
    return "gent" in group.cases and c.listed_in("parts", c.at - 1)


def _instrumental(c: Cursor, group: Group) -> str:
    if "datv" in group.cases and (pronoun(c.key(group.head)) or c.speaking):  # `ей`, `им`
        return "DATIVE"
    governs = c.verb and c.verb.lemma in word_list("instrumental_objects")
    return "ACCUSATIVE" if governs else "INSTRUMENTAL"


def _is_owner(c: Cursor, group: Group) -> bool:
    if "gent" not in group.cases or not c.after_noun or _is_missing_object(c, group):
        return False
    if _is_partitive(c, group):
        return False
    # Some words are a genitive plural and an instrumental singular: `мажу лицо сажей`.
    means = "ablt" in group.cases and c.intent in _WITH_A_MEANS and not c.seen("INSTRUMENTAL")
    return not (means and marked(c.nouns(group.head), "ablt", "sing", "inan"))


def _is_missing_object(c: Cursor, group: Group) -> bool:
    """What looks like a genitive may be the object still wanted: `взять из ведра тряпки`."""
    if "accs" not in group.cases or not c.wants_object or not _may_precede_object(c):
        return False
    return not russian_parses(c.keys[group.head]) or not _object_follows(c, group.head)


def _may_precede_object(c: Cursor) -> bool:
    """Whether the phrase just tagged leaves the verb unsatisfied, as `жму на кнопку` does not."""
    roles = (x.terminal for x in reversed(c.tags) if x.terminal not in _WITHIN_A_PHRASE)
    role = next(roles, "")
    if role in ("FROM", "INSTRUMENTAL", "DATIVE"):
        return True
    if any(tag.terminal == "ACCUSATIVE" for tag in c.tags):
        return False  # the object is carried over from the step before
    return c.intent in _MOVING or (role == "TO" and is_landing(c, c.at - 1))


def _object_follows(c: Cursor, head: int) -> bool:
    for at in c.onward(head + 1):
        surname = c.is_name(at) and c.is_name(at - 1)
        if not surname and "accs" in cases_of(c.parses(at, "NOUN")):
            return True
        if c.preposition(at):
            break
    return False
