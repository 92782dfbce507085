"""How far a noun group runs, and which cases all its words agree in. Nothing here tags."""

from typing import NamedTuple

from sixrealms.language.forms import is_real
from sixrealms.language.russian.cursor import NOUNS, PREPOSITIONS, Cursor
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.lookahead import likely_verb
from sixrealms.language.russian.morphology import (
    ADJECTIVAL,
    ALL_CASES,
    PERSONAL,
    Cases,
    as_mans_name,
    cases_of,
    marked,
)

JOINTS = (",", "и", "но")
_INSTRUMENTAL_ENDINGS = ("ом", "ем", "ой", "ей", "ью", "ами", "ями")


class Group(NamedTuple):
    head: int
    cases: Cases


def group_at(c: Cursor, start: int) -> Group | None:
    cases, at = _governed(c, start), start
    while _may_go_on(c, at):
        if c.keys[at] == "же" and at > start:
            at += 1
            continue
        if found := _counted(c, at) or _strange_word(c, at, cases):
            return found
        if not c.parses(at, "NOUN", "NPRO", *ADJECTIVAL):
            break
        if joint := _joins_adjectives(c, at, cases):
            at += 1 + joint
            continue
        own, shared = _as_modifier(c, at)
        if not shared & cases:
            return _parted_from_noun(c, at, own) or _as_head(c, at, cases)
        cases &= own
        at += 1
    return Group(at - 1, cases) if at > start else None


def _joins_adjectives(c: Cursor, at: int, cases: Cases) -> int:
    """How many words tie this adjective to another of its noun: `к малой, но густой роще`."""
    comma = c.key(at + 1) == ","
    joint = comma + (c.key(at + 1 + comma) in JOINTS)
    if not joint or c.nouns(at) or all("Apro" in x.tag for x in c.parses(at, "ADJF")):
        return 0
    other = at + 1 + joint
    alike = c.parses(other, "ADJF") and c.agree(at, other) & c.agree(other, other + 1) & cases
    return joint if alike else 0


def _may_go_on(c: Cursor, at: int) -> bool:
    if at >= len(c.words) or c.words[at].kind != "word" or c.words[at].used:
        return False
    return not c.preposition(at) and c.keys[at] != "и"


def _cases(c: Cursor, at: int) -> Cases:
    """The cases in which a word could go on a noun group."""
    if at >= len(c.words) or c.preposition(at) or likely_verb(c, at):
        return frozenset()
    if c.words[at].kind == "word" and not russian_parses(c.keys[at]):
        return ALL_CASES
    return cases_of(c.parses(at, "NOUN", *ADJECTIVAL))


def _governed(c: Cursor, at: int) -> Cases:
    governs = c.lexicon.table["governs"]
    wanted = frozenset(case for case in governs if c.key(at - 1) in governs[case])
    return (wanted and wanted & _cases(c, at)) or ALL_CASES


def _counted(c: Cursor, at: int) -> Group | None:
    """After a number, a noun's case says nothing about its role: `семь грошей`."""
    digits = c.keys[at].isdigit()
    labels = digits and c.last in NOUNS and c.last != "DATIVE"  # `камера 6`
    if labels or not (digits or c.parses(at, "NUMR")) or not _cases(c, at + 1):
        return None
    counted = group_at(c, at + 1)
    return Group(counted.head if counted else at + 1, ALL_CASES)


def _strange_word(c: Cursor, at: int, cases: Cases) -> Group | None:
    """A slip or a name, of which only the ending says anything."""
    parses = russian_parses(c.keys[at])
    if parses and (parses[0].is_known or (c.parses(at, *ADJECTIVAL) and _cases(c, at + 1))):
        return None
    if c.words[at].text.istitle() and (guessed := cases_of(c.parses(at, "NOUN", "NPRO")) & cases):
        return Group(at, guessed | (as_mans_name(c.keys[at]) & cases))
    return Group(at, frozenset(["ablt"]) if c.keys[at].endswith(_INSTRUMENTAL_ENDINGS) else cases)


def _as_modifier(c: Cursor, at: int) -> tuple[Cases, Cases]:
    """The word's cases as an adjective, and those of them that the next word shares."""
    after = at + 1 + (c.key(at + 1) == "же")
    following = _cases(c, after)
    if c.keys[at] in PERSONAL:
        no_object = c.last in PREPOSITIONS or (c.verb and not c.wants_object)
        owns = "accs" in following or (following and no_object)
        owns = owns and "datv" not in as_mans_name(c.key(after))  # `отдаю его Оску`
        return (ALL_CASES, following) if owns else (frozenset(), frozenset())
    if (c.parses(at, "NOUN", "NPRO", "PRTF") or _is_pronoun_before_noun(c, at)) and is_real(
        c.key(after)
    ):
        following &= c.agree(at, after)  # it may be a noun itself: `содержимое фляги`
    own = cases_of(c.parses(at, *ADJECTIVAL))
    return own, own & following


def _is_pronoun_before_noun(c: Cursor, at: int) -> bool:
    """It may stand alone, so only full agreement ties it to the noun: `обо всём командиру`."""
    declines = any("Fixd" not in x.tag for x in c.nouns(at + 1))
    return declines and bool(marked(c.parses(at, "ADJF"), "Apro"))


def _parted_from_noun(c: Cursor, at: int, own: Cases) -> Group | None:
    """A modifier's own words may stand before its noun: `к найденному тобой ранее ходу`."""
    adjective = c.preposition(at + 1) and any("Apro" not in x.tag for x in c.parses(at, "ADJF"))
    if not (adjective or c.parses(at, "PRTF")) or c.parses(at, "NOUN", "NPRO"):
        return None
    governed = False  # by a preposition that has yet to meet its noun
    for noun in c.onward(at + 1)[:6]:
        if c.preposition(noun):
            governed = True
        elif c.parses(noun, "NOUN", "NPRO") and c.keys[noun] not in PERSONAL:
            heads = not governed and c.nouns(noun) and not c.agree(noun, noun + 1)
            if heads and own & c.agree(at, noun):
                return Group(noun, own & cases_of(c.parses(noun, "NOUN")))
            governed = False
    return None


def _as_head(c: Cursor, at: int, cases: Cases) -> Group:
    nouns = c.parses(at, "NOUN", "NPRO")
    declined = [parse for parse in nouns if "Fixd" not in parse.tag] or nouns
    return Group(at, (cases_of(declined or c.parses(at, *ADJECTIVAL)) & cases) or cases)
