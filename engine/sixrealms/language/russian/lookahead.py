"""What a word could be, judged from its parses and its neighbours. Nothing here tags."""

from sixrealms.language.forms import lemmas
from sixrealms.language.russian.aspects import partners
from sixrealms.language.russian.cursor import Cursor
from sixrealms.language.russian.morphology import ADJECTIVAL, PERSONAL, VERBAL, Parses, marked
from sixrealms.language.words import fold

_TOGETHER = frozenset(["мы", "вместе", "вдвоем"])
_PERSONS = {"мы": "1per", "ты": "2per", "вы": "2per"}
_BEFORE_A_VERB = ("", ",", "и", "я", "не", "затем", "потом")


def is_person(c: Cursor, at: int) -> bool:
    if c.parses(at, "NPRO") or marked(c.nouns(at)[:1], "anim"):
        return True
    return is_adjective_as_person(c, at)


def may_be_person(c: Cursor, at: int) -> bool:
    return is_person(c, at) or bool(marked(c.nouns(at), "anim"))


def is_adjective_as_person(c: Cursor, at: int) -> bool:
    """With no noun after it, a word like `задержанного` or `тому` stands for someone."""
    if c.nouns(at) and not c.listed_in("that_one", at):
        return False
    people = [x for x in c.parses(at, *ADJECTIVAL) if x.tag.gender != "neut"]
    return bool(people) and c.key(at) not in PERSONAL and not c.agree(at, at + 1)


def past_adjectives(c: Cursor, at: int) -> int:
    """Where the noun stands, in a group that starts at `at`."""
    while c.agree(at, at + 1):
        at += 1
    return at


def has_infinitive(c: Cursor, start: int) -> bool:
    return any(c.parses(at, "INFN") for at in c.onward(start))


def is_listed_verb(c: Cursor, verbal: Parses) -> bool:
    forms = (fold(parse.normal_form) for parse in verbal)
    return any(x in c.lexicon.verbs for form in forms for x in (form, *partners(form)))


def _declares_a_deed(c: Cursor, at: int, verbal: Parses) -> bool:
    """A known verb in the first person or the infinitive, in a place where a verb is due."""
    declares = marked(verbal, "1per") or marked(verbal, "INFN")
    after_a_manner = at > 1 and c.key(at - 2) == "и" and c.lexicon.manners.match(c.keys, at - 1)
    due = after_a_manner or c.key(at - 1) in _BEFORE_A_VERB
    return bool(declares and due and is_listed_verb(c, verbal))


def likely_verb(c: Cursor, at: int) -> bool:
    verbal = c.parses(at, *VERBAL)
    if not verbal or c.lexicon.manners.match(c.keys, at) or c.words[at].used:
        return False
    if c.key(at - 1) == "не" and c.lexicon.manners.match(c.keys, at - 1):  # `не спеша`
        return False
    if c.is_name(at) and not (at == 0 and is_listed_verb(c, verbal)):
        return False
    person = _PERSONS.get(c.key(at - 1))
    if c.only_verb(at) or (person and marked(verbal, person)):
        return True
    if c.preposition(at - 1) or c.preposition(at) or is_possessive(c, at):
        return False
    if _declares_a_deed(c, at, verbal):
        return True
    return any((sum(x.score for x in verbal) > 0.5, _is_done_together(c, at)))


def _is_done_together(c: Cursor, at: int) -> bool:
    """«Вместе с ним ломаем», whose verb could be a participle."""
    ours = marked(c.parses(at, "VERB"), "1per", "plur")
    return bool(ours) and not _TOGETHER.isdisjoint(c.keys[:at])


def verbs_in(c: Cursor, words: range) -> list[int]:
    return [at for at in words if likely_verb(c, at)]


def is_possessive(c: Cursor, at: int) -> bool:
    """`мой` is also the imperative of `мыть`, but not before a noun that agrees with it."""
    possessive = marked(c.parses(at, "ADJF"), "Apro")
    nouns = c.nouns(at + 1) + c.parses(at + 1, "ADJF") if possessive else ()
    return any(
        (x.tag.gender, x.tag.number, x.tag.case) == (y.tag.gender, y.tag.number, y.tag.case)
        for x in possessive
        for y in nouns
    )


def is_helper(c: Cursor, at: int) -> bool:
    """`попробую`, `надо`: a word that only leads up to an infinitive."""
    listed = any(c.lexicon.wrappers.match([lemma]) for lemma in lemmas(c.key(at)))
    return listed and has_infinitive(c, at + 1)


def is_landing(c: Cursor, at: int) -> bool:
    """Where a blow or a body lands, so that a person after it is the object: `в бок писаря`."""
    return c.key(at - 1) in ("в", "на") and (c.listed_in("ground", at) or c.listed_in("body", at))
