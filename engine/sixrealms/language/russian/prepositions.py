"""The role that a preposition gives its noun group, which may depend on the verb."""

from sixrealms.language.russian.cursor import Cursor
from sixrealms.language.russian.groups import Group, group_at
from sixrealms.language.russian.lookahead import is_person
from sixrealms.language.russian.morphology import ALL_CASES, pronoun

ASKING = ("ask", "plead", "command")


def prepositional(c: Cursor, name: str, length: int) -> bool:
    group = group_at(c, c.at + length)
    if c.last == "WITHOUT" or _is_adverb(c, group):  # `не по дороге`
        return c.skip(length)
    terminal, value = _by_case(c, name, group)
    if _shoots_from(c, name, group):
        return c.emit("WITH", length, value)
    if not group:
        return c.emit(terminal, length, value)
    if name == "у" and c.method in ASKING and is_person(c, group.head):
        terminal = "TO"
    elif name == "в" and _takes_object_after_it(c):
        return c.skip(length) and emit_group(c, group, "ACCUSATIVE")
    elif terminal == "TOGETHER" and _only_goes_along(c, group.head):
        terminal = "PLACE"
    elif terminal == "TOGETHER" and _describes_last_noun(c):
        return c.skip(length) and emit_group(c, group, "GENITIVE")
    return c.emit(terminal, length, value)


def emit_group(c: Cursor, group: Group, terminal: str) -> bool:
    while c.at < group.head:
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
    return not group or "gent" not in group.cases or (c.last == "DATIVE" and "accs" in group.cases)


def _shoots_from(c: Cursor, name: str, group: Group | None) -> bool:
    armed = name == "с" and group is not None and c.listed_in("arms", group.head)
    return c.method == "shoot" and (name == "из" or armed)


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


def _describes_last_noun(c: Cursor) -> bool:
    """`посох с крюком`."""
    return c.after_noun and not c.speaking and c.intent != "attack"
