"""The role that a noun group's case gives it."""

from sixrealms.language.russian.cursor import NOUNS, PREPOSITIONS, Cursor
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.groups import Group, group_at
from sixrealms.language.russian.lookahead import is_person
from sixrealms.language.russian.morphology import VERBAL, cases_of, parses_as, pronoun, word_list
from sixrealms.language.russian.prepositions import ASKING, emit_group, prepositional
from sixrealms.language.words import fold

_TELLING = ("tell", "say", "whisper", "shout", "promise")
_MOVING = ("take", "put", "give", "equip", "steal", "throw", "trade")


def phrase(c: Cursor) -> bool:
    """Tag a preposition or a noun group, or else whatever single word is here."""
    at = c.at
    if c.words[at].kind != "word":
        return c.emit("SPEECH" if c.words[at].kind == "speech" else "COMMA")
    if found := c.preposition(at):
        return prepositional(c, *found)
    if _is_predicate(c):
        return c.emit("STATE")
    if group := group_at(c, at):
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


def _is_topic(c: Cursor, head: int) -> bool:
    """With a listener named, a verb of speech has its topic as object: `спросить у него дорогу`."""
    if c.method not in (*_TELLING, *ASKING) or c.last == "AND" or is_person(c, head):
        return False
    if not c.nouns(head) and pronoun(c.key(head)) != "all":
        return False
    people = [at for at in range(c.start, c.clause_end(head)) if is_person(c, at)]
    if c.method in _TELLING:
        return any("datv" in cases_of(c.parses(at, "NOUN", "NPRO")) for at in people)
    return any(c.key(at - 1) == "у" for at in people)


def _terminal(c: Cursor, group: Group) -> str:
    cases = group.cases
    if c.last in PREPOSITIONS:
        return "NOUN"
    if c.last == "AND":  # the case of the list's first thing
        return next(tag.terminal for tag in reversed(c.tags) if tag.terminal in NOUNS[:-1])
    if "gent" in cases and c.after_noun and not _is_missing_object(c, group):
        return "GENITIVE"
    if "ablt" in cases and "accs" not in cases:
        return _instrumental(c, group)
    return "DATIVE" if "datv" in cases and not cases & {"accs", "nomn"} else "ACCUSATIVE"


def _instrumental(c: Cursor, group: Group) -> str:
    if "datv" in group.cases and (pronoun(c.key(group.head)) or c.speaking):  # `ей`, `им`
        return "DATIVE"
    governs = c.verb and c.verb.lemma in word_list("instrumental_objects")
    return "ACCUSATIVE" if governs else "INSTRUMENTAL"


def _is_missing_object(c: Cursor, group: Group) -> bool:
    """What looks like a genitive may be the object still wanted: `взять из ведра тряпки`."""
    if "accs" not in group.cases or c.seen("ACCUSATIVE", "ABOUT") or not _is_transitive(c):
        return False
    carried = any(tag.terminal == "ACCUSATIVE" for tag in c.tags)  # from the step before
    if not c.seen("FROM", "INSTRUMENTAL", "DATIVE") and (carried or c.intent not in _MOVING):
        return False  # `жму на кнопку рации`
    return not russian_parses(c.keys[group.head]) or not _object_follows(c, group.head)


def _is_transitive(c: Cursor) -> bool:
    verbs = (fold(tag.text) for tag in c.tags[c.first_tag :] if tag.terminal == "VERB")
    return any("intr" not in x.tag for verb in verbs for x in parses_as(verb, VERBAL))


def _object_follows(c: Cursor, head: int) -> bool:
    for at in c.onward(head + 1):
        if "accs" in cases_of(c.parses(at, "NOUN")):
            return True
        if c.preposition(at):
            break
    return False
