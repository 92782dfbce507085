"""Whether a clause has the further words that an entry of verbs.yaml asks for."""

from functools import cache

from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Sense
from sixrealms.language.russian.cursor import Cursor
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.lookahead import is_landing, likely_verb, past_adjectives
from sixrealms.language.russian.morphology import (
    PERSONAL,
    VERBAL,
    as_mans_name,
    cases_of,
    marked,
    word_list,
)
from sixrealms.language.tagger import Verb
from sixrealms.language.words import fold

Meaning = tuple[Verb, list[int]]  # and where the words that it uses up stand
_Words = tuple[frozenset[str], ...]

# In verbs.yaml, these stand for any creature in that case, any infinitive and any number.
_CREATURES = {"кого": "accs", "кому": "datv"}
_INFINITIVE, _NUMBER = "делать", "сколько"
_MARKS = {frozenset([name]): name for name in (*_CREATURES, _INFINITIVE, _NUMBER)}


def listed_meaning(c: Cursor, lemma: str, at: int) -> Meaning | None:
    """The first sense of the verb at `at` whose further words are all in its clause."""
    if lemma in c.learned:
        return Verb(lemma, Sense.named(c.learned[lemma])), []
    if lemma not in c.lexicon.verbs:
        return None
    # Nearly all of a common verb's senses want a word that the whole sentence lacks.
    lacks = set(c.keys).union(*map(lemmas, c.keys)).isdisjoint
    for sense in c.lexicon.verbs[lemma]:
        if any(map(lacks, (*sense.takes, *_needed_words(sense.needs)))):
            continue
        if (taken := _match(c, sense, at)) is not None:
            return Verb(lemma, sense), taken
    return None


@cache
def _needed_words(needs: _Words) -> _Words:
    """With the marks left out, and each `@kind` spelt out."""
    lists = (x for x in needs if x not in _MARKS)
    return tuple(x.union(*(word_list(w[1:]) for w in x if w.startswith("@"))) for x in lists)


def _match(c: Cursor, sense: Sense, at: int) -> list[int] | None:
    if not sense.takes and not sense.needs:
        return []
    clause = _own_words(c, at)
    others = [each for each in clause if each != at]
    taken = []
    for wanted in sense.takes:
        found = [x for x in others if c.keys[x] in wanted and _is_free(c, x, sense)]
        if not found:
            return None
        taken.append(min(found, key=lambda each: abs(each - at)))
    if not _has_needs(c, sense, clause, others):
        return None
    return taken + [x for each in taken for x in _modifiers_of(c, each) if x != at]


def _own_words(c: Cursor, at: int) -> range:
    """A verb's clause, less what follows a further infinitive: `предлагаю ему взять хлеб`."""
    rest = c.onward(at + 1)
    infinitives = (x + 1 for x in rest if c.only_verb(x) and c.parses(x, "INFN"))
    return range(c.start, next(infinitives, rest.stop))


def _has_needs(c: Cursor, sense: Sense, clause: range, others: list[int]) -> bool:
    marks = (_MARKS[need] for need in sense.needs if need in _MARKS)
    if not all(any(_fits(c, mark, x, sense) for x in others) for mark in marks):
        return False
    return any(_holds_all(c, words, sense) for words in (clause, *_referents(c, clause)))


def _holds_all(c: Cursor, words: range, sense: Sense) -> bool:
    forms = set[str]().union(*(lemmas(c.keys[at]) for at in words))
    return not any(map(forms.isdisjoint, _needed_words(sense.needs)))


def _fits(c: Cursor, mark: str, at: int, sense: Sense) -> bool:
    if mark == _INFINITIVE:
        return at > c.at and likely_verb(c, at) and bool(c.parses(at, "INFN"))
    if mark == _NUMBER:
        return c.keys[at].isdigit() and not c.parses(at + 1, "NOUN", "ADJF")
    return _is_free(c, at, sense) and _is_creature(c, at, _CREATURES[mark])


def _is_free(c: Cursor, at: int, sense: Sense) -> bool:
    """Whether no preposition or noun outside the idiom governs the word: `закрыть за собой`."""
    before = _modifiers_of(c, at).start - 1
    neighbours = (at - 1, before)
    if any(c.key(x) in words for words in (*sense.takes, *sense.needs) for x in neighbours):
        return True
    named = before > c.at and not is_landing(c, before)
    things = marked(c.nouns(before)[:1], "inan") if named else ()
    owns = cases_of(things) & {"nomn", "accs"} and "gent" in cases_of(c.nouns(at))
    return not owns and not any(map(c.preposition, neighbours))


def _is_creature(c: Cursor, at: int, case: str) -> bool:
    if c.key(at) in ("ему", "ей", "им", "нему", "ней", "ним"):
        return case == "datv"
    if c.key(at) in ("него", "нее", "них"):
        return case == "accs" and not _last_thing(c)
    if c.key(at) in PERSONAL and "accs" not in cases_of(c.nouns(at + 1)):
        by_limb = c.key(at + 1) == "за" and c.listed_in("grips", past_adjectives(c, at + 2))
        return case == "accs" and (by_limb or _last_was_person(c))
    owns = c.parses(at - 1, "NOUN") and not likely_verb(c, at - 1) and not c.preposition(at - 1)
    owns = owns and not is_landing(c, at - 1) and not _follows_source(c, at)
    return not (owns and case == "accs") and _names_creature(c, at, case)


def _follows_source(c: Cursor, at: int) -> bool:
    """With no other object, the creature in `тащу из реки мальчика` doesn't own the river."""
    first = _modifiers_of(c, at - 1).start - 1
    if c.key(first) not in ("из", "из-под") or first != c.at + 1:
        return False
    return not any("accs" in cases_of(c.nouns(x)) for x in c.onward(at + 1))


def _names_creature(c: Cursor, at: int, case: str) -> bool:
    if c.is_name(at) and case in as_mans_name(c.keys[at]):
        return True
    if (nouns := c.nouns(at)) and not c.listed_in("that_one", at):
        living = "anim" in nouns[0].tag and (nouns[0].is_known or c.is_name(at))
        return living and case in cases_of(nouns)
    # With no noun after it, a word like `задержанного` or `пятерых` is a person.
    adjectives = c.parses(at, "PRTF", "ADJF", "NUMR")
    people = marked(adjectives, "anim") + marked(adjectives, "datv", "masc")
    return not c.agree(at, at + 1) and c.keys[at] not in PERSONAL and case in cases_of(people)


def _last_was_person(c: Cursor) -> bool:
    """Whether the last object, or else the last thing named in any case, is a creature."""
    named = [x for x in c.tags if x.terminal in ("ACCUSATIVE", "NOUN", "DATIVE") and not x.value]
    objects = [x for x in named if x.terminal == "ACCUSATIVE"] or named
    parses = russian_parses(fold(objects[-1].text)) if objects else ()
    return any(x.is_known and ("anim" in x.tag or x.tag.POS == "PRTF") for x in parses[:1])


def _last_thing(c: Cursor) -> list[int]:
    """Where the last thing that an earlier clause acted on stands, if there is one."""
    starts = {x.start for x in c.tags if x.terminal == "ACCUSATIVE" and not x.value}
    named = (at for at in range(c.start) if c.words[at].start in starts)
    return [at for at in named if marked(c.parses(at, "NOUN")[:1], "inan")][-1:]


def _referents(c: Cursor, clause: range) -> list[range]:
    """A pronoun picks the sense that its noun would: `достаю меч и убираю его`."""
    refers = (
        c.keys[at] in PERSONAL or (c.keys[at] == "по" and c.parses(at + 1, "NPRO")) for at in clause
    )
    carried = any(refers) or _drops_object(c, clause)
    return [range(at, at + 1) for at in _last_thing(c)] if carried else []


def _drops_object(c: Cursor, clause: range) -> bool:
    """`беру маску и натягиваю на лицо`: a transitive verb, and nothing but phrases of place."""
    if not c.start or not marked(c.parses(c.at, *VERBAL), "tran"):
        return False
    named = (x for x in clause if x != c.at and c.parses(x, "NOUN", "NPRO"))
    return all(c.preposition(_modifiers_of(c, x).start - 1) for x in named)


def _modifiers_of(c: Cursor, noun: int) -> range:
    """An idiom uses up its noun's adjectives too: `продолжить свой путь`."""
    cases, first = cases_of(c.parses(noun, "NOUN")), noun
    while first > c.start and cases & cases_of(c.parses(first - 1, "ADJF")):
        if c.keys[first - 1] in PERSONAL:
            break
        first -= 1
    return range(first, noun)
