"""Words that are typed as they sound, clipped or mistyped."""

from itertools import pairwise

from sixrealms.language.forms import is_real, lemmas
from sixrealms.language.russian.cursor import Cursor
from sixrealms.language.russian.forms import morphology, russian_parses
from sixrealms.language.russian.morphology import VERBAL, cases_of, is_verb, word_list
from sixrealms.language.spelling import nearest
from sixrealms.language.words import fold

_OFTEN_MISSED = "оеаиыуяьвтрлсн"
_LOOKALIKES = str.maketrans("aceopxy", "асеорху")  # Latin letters inside a Russian word
_UNSTRESSED = {"а": "о", "о": "а", "е": "и", "и": "е"}


def drop_clippings(c: Cursor) -> None:
    """`мед.кейс` is a case, and has no honey in it."""
    dotted = {x.end for x, y in pairwise(c.words) if c.line[x.end : y.start] == "."}
    if starts := {x.start for x in c.words if x.end in dotted and x.key in word_list("clippings")}:
        c.words = [x for x in c.words if x.start not in starts]
        c.keys = [x.key for x in c.words]


def mend_spelling(c: Cursor) -> None:
    respelled = c.lexicon.table["respelled"]
    for at, key in enumerate(c.keys):
        if not key.isascii() and is_real(cyrillic := key.translate(_LOOKALIKES)):
            key = c.keys[at] = c.words[at].key = cyrillic
        if key in respelled:
            c.keys[at] = c.words[at].key = respelled[key]
        elif key.endswith("-ка"):
            c.keys[at] = c.words[at].key = key.removesuffix("-ка")
        elif "ъ" in key and not is_real(key) and is_real(soft := key.replace("ъ", "ь")):
            c.repair(at, soft)
        elif "ш" in key and not is_real(key) and _is_known_verb(key.replace("ш", "щ")):
            c.repair(at, key.replace("ш", "щ"))
        elif way := _swapped_direction(c, at):
            c.repair(at, way)
        elif key and not is_real(key) and not c.words[at].text[1:].isupper():
            _mend_ending(c, at)
    c.mend_manners()


def _swapped_direction(c: Cursor, at: int) -> str | None:
    """`дальеш`."""
    key = c.keys[at]
    if len(key) < 5 or is_real(key) or not c.words[at].text.islower():
        return None
    swaps = (key[:n] + key[n + 1] + key[n] + key[n + 2 :] for n in range(1, len(key) - 1))
    return next((x for x in swaps if c.lexicon.directions.whole([x])), None)


def _mend_ending(c: Cursor, at: int) -> None:
    key, by_ear = c.keys[at], c.lexicon.table["by_ear"]
    meant = (key.removesuffix(heard) + by_ear[heard] for heard in by_ear if key.endswith(heard))
    if read := next((x for x in meant if _is_known_verb(x)), None):
        c.repair(at, read)


def _is_known_verb(word: str) -> bool:
    return is_real(word) and is_verb(word)


def clipped_or_mistyped(c: Cursor) -> list[str]:
    """The verbs that the word at hand may stand for, if it is no proper form of one."""
    key = c.key(c.at)
    if key in c.lexicon.clipped and not _is_preposition(c):
        return [c.lexicon.clipped[key]]
    if key in c.learned:
        return [key]
    if is_real(key) or not russian_parses(key) or (c.at and c.is_name(c.at)):
        return []
    forms = [fold(parse.normal_form) for parse in c.parses(c.at, *VERBAL)]
    if listed := [x for x in (*forms, key) if x in c.lexicon.verbs or x in c.learned]:
        return listed
    if not (read := _nearest_verb(c, key, forms)):
        return []
    c.repair(c.at, read)
    return sorted(lemmas(read))


def _is_preposition(c: Cursor) -> bool:
    """`о` is short for `осмотреть` in `о караван`, but not in `о караване`."""
    locative = cases_of(c.parses(c.at + 1, "NOUN", "ADJF", "PRTF")) == {"loct"}
    return bool(c.preposition(c.at)) and (locative or c.seen("SUBJECT") or c.key(c.at - 1) == "ни")


def _nearest_verb(c: Cursor, key: str, forms: list[str]) -> str | None:
    verbs = c.lexicon.verbs

    def rank(verb: str) -> int:
        return verbs[verb][-1].rank

    longer = [verb for verb in verbs if verb.startswith(key)] if len(key) > 3 else []
    read = min(longer, key=rank, default=None) or nearest(key, verbs, rank)
    real = filter(morphology().word_is_known, [] if read else _one_slip_from(key))
    read = read or next((x for x in real if not lemmas(x).isdisjoint(verbs)), None)
    return read or next(filter(None, (nearest(form, verbs, rank) for form in forms)), None)


def _one_slip_from(key: str) -> list[str]:
    """Each swap, drop and change of one letter, likeliest first."""
    cuts = [(key[:at], key[at:]) for at in range(len(key))] if 4 < len(key) < 16 else []
    options = [a + _UNSTRESSED[b[0]] + b[1:] for a, b in cuts if b[0] in _UNSTRESSED]
    options += [a + b[1] + b[0] + b[2:] for a, b in cuts if len(b) > 1]
    options += [a + b[1:] for a, b in cuts]
    return options + [a + new + b[cut:] for a, b in cuts for new in _OFTEN_MISSED for cut in (0, 1)]
