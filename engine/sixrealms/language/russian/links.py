"""Where one clause ends, and how the next hangs on it."""

from sixrealms.language.forms import is_lifeless
from sixrealms.language.russian.cursor import LINKS, NOUNS, Cursor
from sixrealms.language.russian.descriptions import is_descriptive_tail
from sixrealms.language.russian.lookahead import has_infinitive, is_helper, verbs_in
from sixrealms.language.russian.morphology import (
    VERBAL,
    Parses,
    is_third_person,
    marked,
    phrase_list,
    word_list,
)

_SUBORDINATE = ("IF", "WHERE")


def conjunction(c: Cursor) -> bool:
    if not c.may_be_tagged(c.at):
        return False
    filler = c.lexicon.fillers.match(c.keys, c.at)
    for link in LINKS:
        length = c.tag_length(link, c.at)
        if length and not (filler and filler[1] > length):
            if link == "IF" and _means_for_now(c):
                return c.skip()
            return c.new_clause("THEN" if link == "SO" and _only_pauses(c) else link, length)
    return False


def _means_for_now(c: Cursor) -> bool:
    """`пока` before a bare phrase of place starts no clause: `идём пока по тропе`."""
    rest = c.onward(c.at + 1)
    if c.key(c.at) != "пока" or c.key(c.at - 1) == "," or not c.verb or not c.preposition(c.at + 1):
        return False
    return not verbs_in(c, rest) and not any(c.parses(x, "ADVB", "PRED", "ADJS") for x in rest)


def hope(c: Cursor) -> bool:
    """What may come of a deed is no further deed: `обыскиваю стол, может найду ключ`."""
    found = phrase_list("hopes").match(c.keys, c.at + 1) if c.key(c.at) == "," else None
    if not found or not c.verb or c.speaking:
        return False
    after = c.at + 1 + found[1]
    after += c.key(after) == ","
    ahead = [x for x in verbs_in(c, c.onward(after)) if c.key(x) != "есть"]
    verbs = [x for at in ahead[:1] for x in c.parses(at, *VERBAL)[:1]]
    if marked(verbs, "INFN") or marked(verbs, "1per", "pres") or marked(verbs, "GRND"):
        return False
    return c.new_clause("WHERE", after - c.at)


def _only_pauses(c: Cursor) -> bool:
    """One stops or stoops only for the sake of what comes next, which is then a deed too."""
    pauses = c.verb is not None and c.verb.lemma in word_list("pausing") and not c.seen(*NOUNS)
    return pauses and has_infinitive(c, c.at + 1) and c.key(c.at + 1) != "не"


def comma_or_and(c: Cursor) -> bool:
    """Either may start a clause, go on with a list of things, or do neither."""
    if c.words[c.at].kind != "comma" and c.key(c.at) != "и":
        return False
    after = c.at + 1
    if c.link == "IF" and c.key(after) == "то":
        return c.new_clause("THEN", 2)
    if c.key(after) in ("и", ",") or c.is_link(after) or _is_emphatic(c):
        return c.skip()
    if c.verb and _asks_whether(c, after):
        return c.new_clause("WHERE", 1)
    if (verbs := verbs_in(c, c.onward(after))) and not _ends_list(c, after):
        return c.new_clause(_link_to(c, verbs[0]), 1)
    if c.key(c.at) != "и" and (c.parses(after, "PRTF") or is_descriptive_tail(c, after)):
        return c.new_clause("WHERE", 1)
    if c.last == "MODIFIER":
        return c.skip()
    listing = c.last in NOUNS and c.parses(after, "NOUN", "ADJF")
    return c.emit("AND" if listing and not c.preposition(after) else "COMMA")


def indirect_question(c: Cursor) -> bool:
    """One with no comma before it: `проверяю не идёт ли кто`."""
    return bool(c.verb) and _asks_whether(c, c.at) and c.new_clause("WHERE")


def _asks_whether(c: Cursor, at: int) -> bool:
    at += c.key(at) == "не"
    return c.key(at + 1) == "ли" and c.key(at) not in ("что", "вряд", "едва", "то")


def main_clause(c: Cursor) -> bool:
    """A finite helper ends a gerund's clause as any verb would: `взяв письмо начал читать`."""
    ends = c.link == "BY" and c.verb and c.parses(c.at, "VERB") and is_helper(c, c.at)
    return bool(ends) and c.new_clause("THEN")


def _ends_list(c: Cursor, at: int) -> bool:
    """A last word that may be a verb or a thing is one more thing taken: `беру ключ и свечу`."""
    if c.intent not in ("take", "trade") or c.last != "ACCUSATIVE" or len(c.onward(at)) != 1:
        return False
    return is_lifeless(c.tags[-1].text) and bool(marked(c.nouns(at), "inan", "accs", "femn"))


def _is_emphatic(c: Cursor) -> bool:
    """An `и` before the first verb of a subordinate clause joins nothing: `хотя он и молчит`."""
    if c.key(c.at) != "и" or c.link not in _SUBORDINATE:
        return False
    opened = c.tags[c.first_tag - 1].text != "," and c.key(c.at - 1) != ","
    return opened and not c.seen("VERB", "STATE") and is_third_person(c.parses(c.at + 1, "VERB"))


def _link_to(c: Cursor, verb: int) -> str:
    """With no comma, `и` adds a clause of the same kind: `чтобы дотянуться и открыть`."""
    tag = c.parses(verb, *VERBAL)[0].tag
    if tag.POS == "GRND":
        return "BY"
    if c.key(c.at) != "и" or c.key(c.at - 1) == "," or not c.verb:
        return "THEN"
    if c.link == "SO" and tag.POS == "INFN" and c.tags[c.first_tag - 1].text:
        return "SO"
    return c.link if c.link in _SUBORDINATE and "3per" in tag else "THEN"


def unmarked_link(c: Cursor, verbal: Parses) -> str | None:
    """The link that a verb needs if it starts a clause with no comma or conjunction."""
    form = verbal[0].tag.POS
    if c.link in _SUBORDINATE and _returns_to_hero(c, verbal):
        return "THEN"
    if not c.verb:
        return "BY" if form == "GRND" and c.link != "BY" and not c.seen("NOT") else None
    if c.link in _SUBORDINATE:
        return c.link
    if form == "INFN":
        prepares = c.intent in ("go", "sneak", "unknown") or c.verb.lemma in word_list("settling")
        return "THEN" if prepares and c.link != "SO" else "SO"
    return "BY" if form == "GRND" else "THEN"


def _returns_to_hero(c: Cursor, verbal: Parses) -> bool:
    """In `пока он спит беру ключ`, only the change of person shows where the condition ends."""
    earlier = (c.parses(x, "VERB") for x in verbs_in(c, range(c.start, c.at)))
    return "1per" in verbal[0].tag and any(x and "1per" not in x[0].tag for x in earlier)
