"""The role that a preposition gives its noun group, which may depend on the verb."""

from sixrealms.language.russian.cursor import NOUNS, Cursor
from sixrealms.language.russian.groups import JOINTS, Group, group_at
from sixrealms.language.russian.lookahead import is_person, may_be_person
from sixrealms.language.russian.morphology import ALL_CASES, pronoun

ASKING = ("ask", "plead", "command")
_COATING = ("oil", "wet", "cover", "fill", "scatter", "wipe", "disguise")


def prepositional(c: Cursor, name: str, length: int) -> bool:
    group = group_at(c, c.at + length)
    if c.last == "WITHOUT" or _is_adverb(c, group):  # `не по дороге`
        return c.skip(length)
    terminal, value = _by_case(c, name, group)
    if _shoots_from(c, name, group) and not c.listed_in("parts", c.at - 1):
        return c.emit("WITH", length, value)
    if not group:
        return c.emit(terminal, length, value)
    if _belongs_to_last_noun(c, name, terminal, group):
        return c.skip(length) and emit_group(c, group, "GENITIVE")
    if name == "у" and c.method in ASKING and may_be_person(c, group.head):
        terminal = "TO"
    elif name == "в" and _takes_object_after_it(c):
        return c.skip(length) and emit_group(c, group, "ACCUSATIVE")
    elif terminal == "TOGETHER" and _only_goes_along(c, group.head):
        terminal = "PLACE"
    return c.emit(terminal, length, value)


def emit_group(c: Cursor, group: Group, terminal: str) -> bool:
    while c.at < group.head:
        if c.key(c.at) in JOINTS:
            c.skip()
        else:
            c.emit("GENITIVE_MODIFIER" if terminal == "GENITIVE" else "MODIFIER")
    return c.emit(terminal, 1, pronoun(c.key(group.head)))


def _by_case(c: Cursor, name: str, group: Group | None) -> list[str]:
    """Its terminal, and its English name."""
    by_case: dict[str, str] = c.lexicon.table["prepositions"][name]
    cases = group.cases if group and group.cases != ALL_CASES else frozenset()
    return by_case[next((case for case in by_case if case in cases), "any")].split()


def _is_adverb(c: Cursor, group: Group | None) -> bool:
    """Some prepositions stand alone when no genitive follows: `даю человеку напротив ключ`."""
    if not c.listed_in("adverbial", c.at):
        return False
    if not group or "gent" not in group.cases:
        return True
    return "accs" in group.cases and c.last in NOUNS and is_person(c, c.at - 1)


def _shoots_from(c: Cursor, name: str, group: Group | None) -> bool:
    armed = name == "с" and group is not None and c.listed_in("arms", group.head)
    return c.method in ("shoot", "aim") and (name == "из" or armed)


def _takes_object_after_it(c: Cursor) -> bool:
    """`облачиться в латы`, `ковыряться в замке`."""
    reflexive = c.verb is not None and c.verb.lemma.endswith("ся")
    return reflexive and c.method in ("wear", "pick") and not c.seen("ACCUSATIVE")


def _only_goes_along(c: Cursor, head: int) -> bool:
    """With no other way named, the company is the way to go: `пойти с пастухом`."""
    if c.intent not in ("go", "sneak", "flee"):
        return False
    clause = range(c.start, c.clause_end(head))
    others = (x for x in clause if c.preposition(x) and (x < c.at or x > head))
    alone = all(c.lexicon.directions.match(c.keys, x) for x in others)
    return alone and (is_person(c, head) or c.listed_in("bands", head))


def _belongs_to_last_noun(c: Cursor, name: str, terminal: str, group: Group) -> bool:
    """Whether the phrase only says which thing is meant, and so has no role of its own."""
    if c.last not in NOUNS:
        return False
    if name == "из" and _leads_to_whole(c):
        return not pronoun(c.key(group.head))
    if name in ("к", "ко", "до") and c.method == "ask":  # `спросить дорогу к мельнице`
        return c.after_noun and not may_be_person(c, c.at - 1)
    if name in ("о", "об", "про") and terminal == "ABOUT":  # `выступаю с речью о налогах`
        return c.last == "NOUN" and c.tags[-2].value == "with" and not may_be_person(c, c.at - 1)
    if terminal == "FROM":  # `мажу лицо сажей из очага`
        return c.last == "INSTRUMENTAL" and c.after_noun and c.method in _COATING
    if terminal != "TOGETHER" or not c.after_noun or _only_goes_along(c, group.head):
        return False
    # `посох с крюком`; but one speaks and fights `с` a person.
    return not c.speaking and (c.intent != "attack" or c.listed_in("body", c.at - 1))


def _leads_to_whole(c: Cursor) -> bool:
    """`одну из дверей`, `выстрелом из лука`."""
    part = c.last == "INSTRUMENTAL" and c.listed_in("parts", c.at - 1)
    return part or c.listed_in("one_of", c.at - 1)
