"""What sort of thing an English noun phrase names."""

from functools import cache

from sixrealms.data import GRAMMAR
from sixrealms.language.english.forms import english_classes
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Phrase
from sixrealms.language.words import fold


@cache
def listed(name: str) -> frozenset[str]:
    """One of the lists in words.yaml."""
    return frozenset(lexicon("en").table[name])


def is_listed(phrase: Phrase, name: str) -> bool:
    return not lemmas(phrase.head).isdisjoint(listed(name))


@cache
def _ideas() -> frozenset[str]:
    return frozenset((GRAMMAR / "en" / "ideas.txt").read_text("utf-8").split())


def is_idea(phrase: Phrase, even_definite: bool = False) -> bool:
    """`pride` or `a chance`; but `the evidence` may well lie on a table."""
    head = fold(phrase.head)
    definite = fold(phrase.text).startswith("the ") and not even_definite
    if phrase.pronoun or phrase.head.istitle() or definite:
        return False
    classes = english_classes(head)
    if phrase.owners or head in ("one", "two", "three", "other"):
        return False
    return not _ideas().isdisjoint(lemmas(head)) and "t" not in classes and "p" not in classes


def is_unhandy(phrase: Phrase) -> bool:
    """Whether handling it is more likely a figure of speech than a deed."""
    classes = english_classes(fold(phrase.head))
    if phrase.pronoun or "t" in classes or fold(phrase.head) in ("one", "ones", "other"):
        return phrase.pronoun in ("me", "he", "she") or fold(phrase.head) in ("that", "there")
    abstract = is_idea(phrase) or "e" in classes or classes[:1] in ("v", "a", "r")
    return abstract or is_listed(phrase, "body")


def is_event(phrase: Phrase) -> bool:
    return "e" in english_classes(fold(phrase.head))


def is_person(phrase: Phrase) -> bool:
    named = phrase.head.istitle() and phrase.text[:1].isupper() and not phrase.pronoun
    return named or phrase.pronoun in ("he", "she") or "p" in english_classes(fold(phrase.head))


def is_creature(phrase: Phrase) -> bool:
    """A word that the dictionary lacks is most often a monster's name."""
    classes = english_classes(fold(phrase.head))
    strange = not classes and phrase.head.isalpha() and not phrase.pronoun
    return is_person(phrase) or "c" in classes or strange


def is_living(phrase: Phrase) -> bool:
    """By the dictionary alone, and in no other sense a thing."""
    classes = english_classes(fold(phrase.head))
    return not {"p", "c"}.isdisjoint(classes) and {"t", "e"}.isdisjoint(classes)


def is_flesh(phrase: Phrase) -> bool:
    """A part of someone else."""
    held = fold(phrase.head).startswith(("hand", "palm"))  # `presses the knife into her hand`
    return is_listed(phrase, "body") and phrase.possessive != "my" and not held


def is_stray(phrase: Phrase) -> bool:
    """A lone adjective or adverb that was taken for a noun: `go last`."""
    classes = english_classes(fold(phrase.head))
    lone = phrase.text == phrase.head and phrase.head.islower() and not phrase.pronoun
    return lone and (classes[:1] in ("a", "r") or classes == "v") and "t" not in classes
