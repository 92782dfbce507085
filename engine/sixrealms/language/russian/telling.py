"""The syntax of Russian prose about a hero: who a clause is about, and what they are said to be."""

import re
from collections.abc import Iterator, Sequence

from sixrealms.language.lives.wordbook import book, exact, shared
from sixrealms.language.russian.declension import undeclined
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.morphology import (
    Parses,
    agreement,
    cases_of,
    could_be_subject,
    marked,
)
from sixrealms.language.words import fold

_FEMININE = (
    ("ница", "ник"), ("ница", ""), ("ица", "ик"), ("ица", "ец"), ("ка", ""), ("ка", "ец"),
    ("ша", ""), ("ша", "ь"), ("иха", ""), ("есса", ""), ("иня", ""), ("ья", ""), ("чка", "к"),
)  # fmt: skip
_AGENTS = (("тельница", "ть"), ("тель", "ть"), ("льщица", "ть"), ("льщик", "ть"), ("ун", "ать"))
_CASES = {"gent": "gen", "datv": "dat", "accs": "acc", "ablt": "ins", "loct": "prep"}
_AFTER = {"из": "gen", "с": "gen", "со": "gen", "в": "prep", "во": "prep", "на": "prep"}
_PROPER = {"Surn", "Name", "Patr", "Geox", "Abbr"}
# The dictionary would take «в Новограде» for a place called Новограда.
_MASCULINE_PLACE = re.compile(r".*(град|город|ск|бург|[аеиоуы][рнмл]|[ое]в|[рнл][дтгм]|ст)(?=е$)")
_LIKELY = 0.15  # of the likeliest parse's score


def _is_a_trade(key: str) -> bool:
    """To the dictionary, «бондарь» is likelier a surname or a verb."""
    listed = key in shared("ru", "callings", "callings").singles
    return listed and not any(x.tag.POS in ("ADJF", "INFN") for x in russian_parses(key))


def _parses(key: str, *classes: str) -> Parses:
    """The likely ones. «Пауков» is a surname only if it can be nothing else."""
    every = [x for x in russian_parses(key) if not _PROPER & x.tag.grammemes] or russian_parses(key)
    likely = (x for x in every if x.score >= _LIKELY * every[0].score)
    return tuple(x for x in likely if x.tag.POS in classes)


def _is_a(key: str, *classes: str) -> bool:
    if _is_a_trade(key):
        return "NOUN" in classes
    return any(x.tag.POS in classes for x in russian_parses(key)[:1])


def is_known(key: str) -> bool:
    return any(x.is_known for x in russian_parses(key))


def is_noun(key: str) -> bool:
    return bool(_parses(key, "NOUN"))


def is_person(key: str) -> bool:
    return any("anim" in x.tag or not x.is_known for x in _parses(key, "NOUN"))


def is_solid(key: str) -> bool:
    return not key.endswith(("ость", "ости", "ние", "ния", "ство", "ства"))


def is_infinitive(key: str) -> bool:
    return _is_a(key, "INFN")


def is_own(key: str) -> bool:
    return _is_a(key, "VERB") and bool(marked(_parses(key, "VERB"), "1per", "sing"))


def is_foretold(key: str) -> bool:
    return _is_a(key, "VERB") and bool(marked(_parses(key, "VERB"), "futr"))


def is_doing(keys: Sequence[str], at: int) -> bool:
    return any(x.tag.POS == "GRND" for x in russian_parses(keys[at])[: 1 if at else None])


def is_means(keys: Sequence[str], at: int) -> bool:
    placed = not {"с", "со", "за", "под", "над", "перед", "между"}.isdisjoint(keys[:at][-2:])
    return not placed and cases_of(_parses(keys[at], "NOUN")) == {"ablt"}


def is_owner(keys: Sequence[str], at: int) -> bool:
    if any(x.tag.POS == "NUMR" for x in russian_parses(keys[at])):  # «сорок» are no magpies
        return False
    return is_noun(keys[at]) and "nomn" not in cases_of(_parses(keys[at], "NOUN")) and at > 0


def is_several(key: str) -> bool:
    return is_noun(key) and not marked(_parses(key, "NOUN"), "sing")


def _plain_forms(key: str) -> list[str]:
    return [key, *(fold(x.normal_form) for x in _parses(key, "NOUN"))]


def plainer(key: str) -> list[str]:
    return [w.removesuffix(x) + y for w in _plain_forms(key) for x, y in _FEMININE if w.endswith(x)]


def verbs_of(key: str) -> list[str]:
    return [w.removesuffix(x) + y for w in _plain_forms(key) for x, y in _AGENTS if w.endswith(x)]


def _is_verb(key: str) -> bool:
    known = is_known(key)
    return known and _is_a(key, "VERB", "PRTS") and not book("ru", "prepositions").has(key)


def is_participle(key: str) -> bool:
    return _is_a(key, "PRTF", "GRND")


def tense(keys: Sequence[str]) -> str:
    verb = next(filter(_is_verb, keys), None)
    return "" if not verb else "past" if "past" in russian_parses(verb)[0].tag else "present"


def _in_case(key: str, case: str) -> bool:
    """The dictionary can only guess at a strange word, so any guess will do."""
    if key in book("ru", "races").singles:  # the dictionary has «голем» only as a form of «голь»
        return case == "nomn"
    if _is_a_trade(key):
        return case == "nomn"
    strange = not is_known(key)
    every = tuple(x for x in russian_parses(key) if x.tag.POS in ("NOUN", "ADJF", "PRTF"))
    parses = every if strange else _parses(key, "NOUN", "ADJF", "PRTF")
    return case in cases_of(parses) or (strange and case == "nomn" and not parses)


def core(keys: Sequence[str]) -> int:
    """As far as the words agree with the first."""
    case = (
        "ablt" if keys and not _in_case(keys[0], "nomn") and _in_case(keys[0], "ablt") else "nomn"
    )

    def goes_on(at: int) -> bool:
        key = keys[at]
        if key in exact("ru", "prepositions") or key in exact("ru", "relatives"):
            return False
        late = _is_a(key, "PRTF") and is_noun(keys[at - 1])
        linking = key == "и" or key in exact("ru", "adverbs") or _is_a(key, "ADVB", "PRCL")
        if _qualifies(keys[at - 1], key):
            return True
        ahead = (
            at + 1 < len(keys) and _qualifies(key, keys[at + 1]) and _in_case(keys[at + 1], case)
        )
        if ahead and not heads(keys[:at]):  # «занудный боевой маг»
            return True
        return not late and (
            _in_case(key, case) or linking or (is_noun(key) and not heads(keys[:at]))
        )

    return next((at for at in range(1, len(keys)) if not goes_on(at)), len(keys))


def _qualifies(key: str, after: str) -> bool:
    return bool(_parses(key, "ADJF") and is_noun(after) and agreement(key, after))


def heads(keys: Sequence[str]) -> list[int]:
    small = exact("ru", "small")
    strange = (at for at, key in enumerate(keys) if not is_known(key))
    nouns = {at for at, key in enumerate(keys) if _is_a(key, "NOUN") and key not in small}
    nouns |= {at for at in strange if not _is_a(keys[at], "ADJF")}
    nouns -= {at for at in nouns if at + 1 < len(keys) and _qualifies(keys[at], keys[at + 1])}
    return sorted(nouns) or [at for at, key in enumerate(keys) if is_noun(key) and key not in small]


def _runs(keys: Sequence[str], case: str) -> Iterator[range]:
    """Noun phrases in this case that no preposition governs."""
    at, governed = 0, False
    while at < len(keys):
        key = keys[at]
        if key in exact("ru", "prepositions"):
            governed = True
        elif governed:
            governed = not is_noun(key) and not _is_a(key, "NPRO")
        elif _in_case(key, case) and not _is_verb(key) and key not in exact("ru", "adverbs"):
            length = core(keys[at:])
            yield range(at, at + length)
            at += length - 1
        at += 1


def subject(keys: Sequence[str]) -> range:
    for at in (at for at, key in enumerate(keys) if key in exact("ru", "subjects")):
        return range(at, at + 1)
    verbs = [at for at, key in enumerate(keys) if _is_verb(key)]
    if not verbs or any(is_own(keys[at]) for at in verbs):
        return range(0)
    verbal = _parses(keys[verbs[0]], "VERB", "PRTS")
    for run in _runs(keys, "nomn"):
        nouns = [keys[at] for at in run if is_noun(keys[at]) and not _is_time(keys[at])]
        acts = run.start < verbs[0] or any(map(is_person, nouns))  # else it is the object
        if acts and any(could_be_subject(russian_parses(x), verbal) for x in nouns):
            return run
    return range(0)


def _is_time(key: str) -> bool:
    return book("ru", "times").has(key)


def descriptions(keys: Sequence[str]) -> Iterator[range]:
    verbs = [key for key in keys if _is_verb(key) or _is_a(key, "INFN", "GRND")]
    if any(book("ru", "copulas").has(key) for key in keys):
        yield from (range(run.start, len(keys)) for run in _runs(keys, "ablt"))
    if not verbs or (keys[0] in exact("ru", "subjects") and verbs[0] not in keys[:2]):
        for run in list(_runs(keys, "nomn"))[:1]:
            yield range(run.start, len(keys))


def is_listed(keys: Sequence[str], like: str) -> bool:
    """`Like` is the first word of the item before."""
    keys = [key for key in keys if key not in exact("ru", "adverbs")]
    if not keys or any(map(_is_verb, keys)) or keys[0] in exact("ru", "subjects"):
        return False
    if _is_a(keys[0], "INFN") or keys[0] in exact("ru", "prepositions"):
        return True
    own, other = (cases_of(_parses(x, "NOUN", "ADJF", "PRTF")) for x in (keys[0], like))
    return bool(own & other - {"nomn"}) or (bool(own) and "nomn" not in own)


def as_named(name: str, after: str) -> str:
    """`After` is the preposition or the noun that the name follows."""
    cases = cases_of(_parses(after, "NOUN")[:1]) if is_person(after) else frozenset()
    case = _AFTER.get(after) or next((_CASES[x] for x in cases if x in _CASES), "")
    if is_noun(after) and not is_person(after) and not book("ru", "settlements").has(after):
        case = case or "gen"  # «в трущобах Карна», but «из деревни Липки»
    if case == "prep" and (plain := _MASCULINE_PLACE.match(name)) and not is_known(name):
        return plain.group()
    if " " in name and case:
        return _together(name.split(), case)
    return undeclined(name, case) if case else name


def _together(words: list[str], case: str) -> str:
    """«Из Белого Брода» is from Белый Брод."""
    wanted = next(x for x, short in _CASES.items() if short == case)
    noun = next((x for x in _parses(fold(words[-1]), "NOUN") if wanted in cases_of([x])), None)
    head = noun and noun.inflect({"nomn"})
    if not head:
        return " ".join(words)
    marks = {"nomn", "plur"} if head.tag.number == "plur" else {"nomn", "sing", head.tag.gender}
    forms = [next((x.inflect(marks) for x in _parses(fold(w), "ADJF")), None) for w in words[:-1]]
    if not all(forms):
        return " ".join(undeclined(each, case) for each in words)
    return " ".join(x.word.title() for x in (*forms, head) if x)


def as_subject(phrase: str) -> str:
    """«Тёмных комнат» becomes «тёмные комнаты». What follows the noun stays as it is."""
    words = phrase.split()
    keys = [fold(word) for word in words]
    at = next((n for n, key in enumerate(keys) if not _is_a(key, "ADJF", "PRTF")), len(keys) - 1)
    nouns = [x for x in russian_parses(keys[at]) if x.tag.POS == "NOUN" and x.is_known]
    if not nouns or not is_noun(keys[at]) or words[at].istitle():
        return phrase
    head = next((x for x in nouns if x.tag.case == "gent"), nouns[0]).inflect({"nomn"})
    if not head:
        return phrase
    marks = {"nomn", "plur"} if head.tag.number == "plur" else {"nomn", "sing", head.tag.gender}
    forms = [next((x.inflect(marks) for x in _parses(w, "ADJF", "PRTF")), None) for w in keys[:at]]
    plain = [x.word for x in (*forms, head) if x]
    return " ".join([*plain, *words[at + 1 :]]) if all(forms) else phrase
