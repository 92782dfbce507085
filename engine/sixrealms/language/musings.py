"""Lines that think about the story: a theory, a call for a recap, a wish to get on the road."""

import re
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language import keywords
from sixrealms.language.moves import Declaration
from sixrealms.language.words import fold, plain_words
from sixrealms.structs import dataclass

_SENTENCE = re.compile(r"[^.!?…]+[.!?…]*")
_LONGEST = 300  # characters


@dataclass(frozen=True)
class Sentence:
    text: str  # as typed
    plain: str  # its words alone, folded

    @property
    def asks(self) -> bool:
        return "?" in self.text


@cache
def table(lang: str) -> Any:
    return read_table(GRAMMAR / lang / "sagas.yaml")


@cache
def _pattern(lang: str, name: str) -> re.Pattern[str]:
    return re.compile("".join(table(lang)[name]))


@lru_cache(maxsize=8)
def sentences(text: str) -> tuple[Sentence, ...]:
    texts = _SENTENCE.findall(text.replace("’", "'")) if len(text) <= _LONGEST else []
    found = (Sentence(x.strip(), " ".join(map(fold, plain_words(x)))) for x in texts)
    return tuple(x for x in found if x.plain)


def _matches(typed: Declaration, name: str) -> list[re.Match[str]]:
    found = (_pattern(typed.lang, name).fullmatch(x.plain) for x in sentences(typed.text))
    return [x for x in found if x]


def says(typed: Declaration, name: str) -> bool:
    """Whether any sentence is of a sort that `sagas.yaml` has a pattern for."""
    return bool(_matches(typed, name))


def agrees(typed: Declaration) -> bool | None:
    """Of a bare yes or no."""
    alone = len(sentences(typed.text)) == 1
    return next((x == "yes" for x in ("yes", "no") if alone and says(typed, x)), None)


def ordinal(typed: Declaration) -> int | None:
    """`The second one`."""
    found = _matches(typed, "ordinal") if len(sentences(typed.text)) == 1 else []
    return found[0].lastindex if found else None


def sought(typed: Declaration) -> list[str]:
    """The words for whoever the last sentence asks the whereabouts of."""
    pattern = _pattern(typed.lang, "seeking")
    found = [pattern.fullmatch(x.plain) for x in sentences(typed.text)[-1:]]
    return [word for x in found if x for word in (x["who"] or x["alive"] or "").split()]


def asked_after(typed: Declaration) -> list[str]:
    """The words for whoever a lone `who is…?` is about."""
    found = _matches(typed, "identity") if len(sentences(typed.text)) == 1 else []
    return [word for x in found for word in x["who"].split()]


def charges(typed: Declaration) -> bool:
    """Whether it tells the listener who they are, or what they did."""
    asking = set(table(typed.lang)["question_words"])
    said = (x for x in sentences(typed.text) if not x.asks or asking.isdisjoint(x.plain.split()))
    return any(_pattern(typed.lang, "charging").fullmatch(x.plain) for x in said)


def inquires(typed: Declaration) -> bool:
    """Whether it ends by asking who, what or why."""
    last = sentences(typed.text)[-1:]
    return any(x.asks and _pattern(typed.lang, "open_question").fullmatch(x.plain) for x in last)


def _is_a_guess(sentence: Sentence, lang: str) -> bool:
    found = _pattern(lang, "theory").fullmatch(sentence.plain)
    open_ = sentence.asks and _pattern(lang, "open_question").fullmatch(sentence.plain)
    return bool(found and not found["aim"] and not open_)


def guesses(typed: Declaration) -> bool:
    """`I think that he did it`, but not `I think I'll go in`."""
    return any(_is_a_guess(x, typed.lang) for x in sentences(typed.text))


def claimed(typed: Declaration) -> tuple[str, ...]:
    """The words of the sentences that could be true or false."""
    open_, said = _pattern(typed.lang, "open_question"), sentences(typed.text)
    stated = (x for x in said if _is_a_guess(x, typed.lang) or not open_.fullmatch(x.plain))
    return tuple(word for x in stated for word in x.plain.split())


def besides_guesses(typed: Declaration) -> set[str]:
    """The words of the sentences that are no guess."""
    plain = (x.plain for x in sentences(typed.text) if not _is_a_guess(x, typed.lang))
    return {word for x in plain for word in x.split()}


def is_own(typed: Declaration, verb: str) -> bool:
    """Whether a sentence has this verb with no subject before it but the hero."""
    pattern, first = _pattern(typed.lang, "own"), "".join(fold(verb).split()[:1])
    spoken = (x.plain.split() for x in sentences(typed.text))
    before = (words[: words.index(first)] for words in spoken if first in words)
    return any(pattern.fullmatch("".join(f"{x} " for x in words)) for words in before)


def supposed(typed: Declaration) -> list[Sentence]:
    """`What if I keep it?`, as `I keep it`."""
    return [Sentence(x["deed"], x["deed"]) for x in _matches(typed, "supposing")]


def indefinite(words: tuple[str, ...], lang: str) -> set[str]:
    """Those that follow `a` or `my`, and so name nothing that is in the story already."""
    return {word for before, word in pairwise(words) if fold(before) in table(lang)["any"]}


def denies(words: tuple[str, ...], at: int, lang: str) -> bool:
    """Whether a denial stands by the name at that place: `it wasn't him`, `he never did it`."""
    near = words[max(at - 2, 0) : at + 3]
    return any(word in table(lang)["denials"] and word != table(lang)["nobody"] for word in near)


def gainsays(words: tuple[str, ...], phrases: tuple[str, ...], lang: str) -> bool:
    """Whether a denial stands just before a word of these phrases, none of which has one."""
    denials = table(lang)["denials"]
    if keywords.fit((x for x in phrases if keywords.fit(x.split(), denials)), words):
        return False
    slots = [slot for x in phrases if keywords.fit([x], words) for slot in x.split()]
    return any(
        x in denials and keywords.fit(slots, words[at + 1 : at + 3]) for at, x in enumerate(words)
    )


def journey(typed: Declaration) -> str | None:
    """Where the last sentence sets out for; empty if it only goes on."""
    for last in sentences(typed.text)[-1:]:
        if not last.asks and _pattern(typed.lang, "onward").fullmatch(last.plain):
            return ""
        if not last.asks and (found := _pattern(typed.lang, "bound").fullmatch(last.plain)):
            return found["place"]
    return None


def destinations(typed: Declaration) -> list[str]:
    """Where any clause of the last sentence sets out for."""
    joints = "|".join(table(typed.lang)["purposive"])
    pieces = (
        x for last in sentences(typed.text)[-1:] if not last.asks for x in last.text.split(",")
    )
    plain = (" ".join(map(fold, plain_words(x))) for x in pieces)
    found = (_pattern(typed.lang, "bound").fullmatch(x) for x in plain)
    return [re.split(f" (?:{joints}) ", x["place"])[0] for x in found if x]


def plainly(typed: Declaration, place: str, riding: bool = False) -> str:
    """That journey, in words that can't be taken for talk."""
    words = table(typed.lang)
    going = str(words["going_to"].format(place) if place else words["going_on"])
    return f"{words['mounting']} {going}" if riding else going
