"""`I black my face` as `you black your face` and `you have blacked your face`."""

import re
from collections.abc import Callable, Sequence

from sixrealms.language import aims
from sixrealms.language.english.forms import english_classes, english_stems
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Retold
from sixrealms.language.retelling import rest_of
from sixrealms.language.words import Word

_DOUBLES = re.compile(r"[^aeiou]*(?:qu)?[aeiou][^aeiouwxy]")


def _is_plain_verb(key: str) -> bool:
    return key in lexicon("en").verbs or "v" in english_classes(key)


def verb_forms(key: str) -> tuple[str, ...]:
    """The likeliest first: `strings` is `string`, but `string` is no form of `str`."""
    stems = [x for x in english_stems(key) if _is_plain_verb(x) and (len(x) > 1 or x == key)]
    listed = key in lexicon("en").verbs or key in aims.table("en")["participles"]
    inflected = len(stems) > 1 and not listed
    if not stems and "-" in key and _is_plain_verb(key.rpartition("-")[2]):
        return (key,)
    return (*stems[1:], key) if inflected and stems[0] == key else tuple(stems)


def is_adverb(key: str) -> bool:
    return english_classes(key).startswith("r") and key.endswith("ly")


def opens_purpose(words: Sequence[Word], at: int, is_here: Callable[[str], bool]) -> bool:
    if words[at].key != "to" or at + 1 == len(words):
        return False
    word, table = words[at + 1], aims.table("en")
    if word.key in ("not", "better") or is_adverb(word.key):
        return True
    if word.key in table["articles"] or word.text.istitle() or not _is_plain_verb(word.key):
        return False
    governs = any(x.key in table["articles"] or x.text.istitle() for x in words[at + 2 : at + 3])
    likely = english_classes(word.key).startswith("v") or word.key in lexicon("en").verbs
    return governs or (likely and not is_here(word.text))


def only_accompanies(verb: Word) -> bool:
    return False


def marks(words: Sequence[Word], verb: int | None) -> set[str]:
    return {"'s"} if any(x.key.endswith("'s") for x in words) else set()


def product(words: Sequence[Word]) -> str:
    table, keys = aims.table("en"), [x.key for x in words if x.kind == "word"]
    keys = keys[keys.index("into") + 1 :] if "into" in keys else keys
    nouns = list[str]()
    for key in keys:
        if key in table["stops"] and nouns:
            break
        if key not in (*table["stops"], *table["articles"]) and "n" in english_classes(key):
            nouns.append(key)
    return nouns[-1] if nouns else ""


def _participle(verb: str) -> str:
    if irregular := aims.table("en")["participles"].get(verb):
        return str(irregular)
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return f"{verb[:-1]}ied"
    if verb.endswith("ic"):
        return f"{verb}ked"
    return verb + ("d" if verb.endswith("e") else verb[-1] * bool(_DOUBLES.fullmatch(verb)) + "ed")


def _rest(line: str, words: Sequence[Word]) -> str:
    swaps = aims.table("en")["second_person"]
    changed = {at: swaps[x.key] for at, x in enumerate(words) if x.key in swaps}
    were = (at for at, x in enumerate(words) if x.key == "was" and words[at - 1].key == "i")
    return rest_of(line, words, changed | dict.fromkeys(were, "were"))


def retold(line: str, words: Sequence[Word], kept: Sequence[Word]) -> Retold:
    verb = verb_forms(words[0].key)[0]
    doing, done = verb + _rest(line, words), _participle(verb) + _rest(line, kept)
    return Retold(doing, doing, done, done)
