"""The frame of a question or a statement: what it wants or does, and its words turned round.

Most lines never need one, so it is read only when someone is about to answer.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import takewhile
from typing import Protocol

from sixrealms.language.interface import language
from sixrealms.language.patterns import Run
from sixrealms.language.words import Word, language_of, split
from sixrealms.structs import dataclass

_LONGEST = 14  # words that anyone would say back
_OPTION = 3  # words


class Wanted(StrEnum):
    """The keys of `frame_wanted` in chat.yaml."""

    STORY = "story"
    OPINION = "opinion"
    CHOICE = "choice"
    OWNER = "owner"
    DURATION = "duration"
    TIME = "time"
    AMOUNT = "amount"
    REASON = "reason"
    PLACE = "place"
    LOOKS = "looks"
    PERSON = "person"
    MANNER = "manner"
    THING = "thing"
    WHETHER = "whether"


class Whom(StrEnum):
    LISTENER = "listener"
    THEIRS = "theirs"  # something or someone of the listener's
    HERO = "hero"
    US = "us"
    ANYONE = "anyone"
    OTHER = "other"  # a third person, or a thing


@dataclass(frozen=True, slots=True)
class Listener:
    female: bool = False
    along: bool = False  # they travel with the hero, so `we` includes them
    reported: bool = False  # `ask her where she was`: `she` is the listener


@dataclass(frozen=True, slots=True)
class Frame:
    wanted: Wanted | None = None  # none, for a statement
    stance: str = ""  # of a statement: a key of `frame_stance` in chat.yaml
    whom: Whom = Whom.OTHER
    predicate: str = ""  # a key of `frame_predicate`
    tense: str = "present"  # or `past`, `future`
    negative: bool = False
    is_open: bool = False  # it has a question word
    names_a_subject: bool = False  # `tell me about the wreck`
    is_a_charge: bool = False  # it lays a crime at someone's door, with no `perhaps`
    when: str = ""  # `on Friday night`
    by_night: bool = False
    options: tuple[str, ...] = ()  # of an either-or
    # From the listener's side. Each is empty where it can't be said safely.
    echo: str = ""  # `where was I on Friday night`
    denial: str = ""  # `I didn't see anything`

    @property
    def asks_for_an_alibi(self) -> bool:
        sort = self.wanted in (Wanted.PLACE, Wanted.THING, Wanted.WHETHER)
        was = self.tense == "past" and self.predicate in ("being", "doing")
        return self.whom is Whom.LISTENER and sort and was and bool(self.when)


class Turning(Protocol):
    """A language's grammar of questions. `words` are one clause, less any name that is called."""

    def as_put(self, words: Sequence[Word], female: bool) -> list[Word]:
        """Reported words, with `you` for the `he` or `she` that means the listener."""

    def subject(self, words: Sequence[Word]) -> Whom: ...

    def tense(self, words: Sequence[Word]) -> str: ...

    def turned(self, words: Sequence[Word], listener: Listener) -> list[str]:
        """Each word as the listener would say it back."""

    def denial(self, words: Sequence[Word], turned: Sequence[str]) -> str:
        """The listener's no to a yes-or-no question about themselves."""


def _past(words: Sequence[Word], lang: str, name: str) -> Sequence[Word]:
    """The words after an opening of that name in `frame_parts`, if any are left."""
    found = Run(words, lang).sorts("frame_parts").get(name)
    return (words[found.stop :] if found else words) or words


def _clause(words: Sequence[Word], lang: str) -> Sequence[Word]:
    """Up to a comma that ends it, as the one before a name does."""
    for at in (at for at, word in enumerate(words) if at and word.kind == "comma"):
        if "goes-on" not in Run(words[at + 1 :], lang).sorts("frame_parts"):
            return words[:at]
    return words


def _core(words: Sequence[Word], lang: str, asked: bool) -> Sequence[Word]:
    """Less `Nora,` and `well,`."""
    while True:
        words = words[Run(words, lang).past_fillers() :] or words
        first = list(takewhile(lambda x: x.kind != "comma", words))
        opens = "opens" in Run(first, lang).sorts("frame_parts")
        rest = words[len(first) + 1 :]
        later = asked and "opens" in Run(rest, lang).sorts("frame_parts")
        if (
            not rest
            or (asked and opens and (len(first) > 1 or (not later and len(rest) < 3)))
            or (len(first) > 2 and not later)
        ):
            return words
        words = rest


def _joined(words: Sequence[Word], said: Sequence[str]) -> str:
    if len(words) > _LONGEST or any(x.kind == "speech" for x in words):
        return ""
    pairs = zip(words, said, strict=True)
    return "".join(y if x.text == "," else f" {y}" for x, y in pairs if y).strip(" ,")


def _options(words: Sequence[Word], said: Sequence[str], lang: str) -> tuple[str, ...]:
    """As many words before the `or` as there are after it."""
    found = Run(words, lang).sorts("frame_parts").get("or")
    size = len(words) - found.stop if found else 0
    if not found or not 0 < size <= min(_OPTION, found.start):
        return ()
    spans = (slice(found.start - size, found.start), slice(found.stop, None))
    return tuple(_joined(words[x], said[x]) for x in spans)


@lru_cache(maxsize=128)
def of(text: str, asked: bool, listener: Listener) -> Frame:
    lang = language_of(text)
    grammar = language(lang).turning
    sentences = [x.words for x in split(text)[0]]
    if asked and len(sentences) > 1 and len(sentences[0]) == 1:  # `Nora! Where were you?`
        del sentences[0]
    if not (words := [x for sentence in sentences[:1] for x in sentence]):
        return Frame()
    words = grammar.as_put(words, listener.female) if listener.reported else words
    whole = _core(words, lang, asked)
    core = _clause(_past(whole, lang, "inquiry" if asked else "hedge"), lang)
    run, said = Run(core, lang), grammar.turned(core, listener)
    whom, parts = grammar.subject(core), run.sorts("frame_parts")
    otherwise = Wanted.THING if "bidden" in parts else Wanted.WHETHER
    wanted = Wanted(run.first("frame_wanted") or otherwise) if asked else None
    when = parts.get("when", range(0))
    deniable = wanted is Wanted.WHETHER and whom is Whom.LISTENER and len(core) <= _LONGEST
    return Frame(
        wanted,
        "" if asked else Run(whole, lang).first("frame_stance"),
        whom,
        run.first("frame_predicate"),
        grammar.tense(core),
        "negative" in parts,
        "open" in parts,
        "subject" in parts,
        not asked and "charge" in parts and "unsure" not in Run(words, lang).sorts("frame_parts"),
        _joined(core[when.start : when.stop], said[when.start : when.stop]),
        "night" in parts,
        _options(core, said, lang) if wanted is Wanted.CHOICE else (),
        _joined(core, said) if len(core) > 1 and "bidden" not in parts else "",
        grammar.denial(core, said) if deniable else "",
    )


def shows(sentence: str, what: str) -> bool:
    """Whether prose has what is wanted, or a `denial` or a `doubt`, by `frame_shown`."""
    return what in _shown_by(sentence)


@lru_cache(maxsize=1024)  # each question goes through the same passages of the story
def _shown_by(sentence: str) -> frozenset[str]:
    runs = (Run(x.words, language_of(sentence)) for x in split(sentence)[0])
    return frozenset(sign for run in runs for sign in run.sorts("frame_shown"))
