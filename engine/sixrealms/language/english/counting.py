"""The singular and the plural of an English name."""

import re

from sixrealms.language.english.forms import english_classes
from sixrealms.language.lexicon import lexicon


def is_plural(key: str) -> bool:
    odd = lexicon("en").things["plurals"]
    return key in odd.values() or (key.endswith("s") and not key.endswith(("ss", "us", "is")))


def in_number(word: str, plural: bool) -> str:
    odd: dict[str, str] = lexicon("en").things["plurals"]
    if is_plural(word.lower()) == plural:
        return word
    if not plural:
        return next((one for one, many in odd.items() if many == word), None) or _singular(word)
    if re.search(r"[^aeiou]y$", word) and word not in odd:
        return f"{word[:-1]}ies"
    return odd.get(word) or word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def _singular(word: str) -> str:
    if word.endswith("ies") and english_classes(word[:-3] + "y") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]
