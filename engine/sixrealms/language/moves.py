"""What a typed line means, before its words are tied to things.

A line is read once, into these. Nothing later looks at its text, except to quote it.
"""

from dataclasses import dataclass
from enum import StrEnum


class Role(StrEnum):
    TARGET = "target"
    TOOL = "tool"
    TO = "to"
    SOURCE = "source"
    VIA = "via"
    TOPIC = "topic"
    MENTION = "mention"  # named in passing
    WITHOUT = "without"


@dataclass(frozen=True, slots=True)
class Phrase:
    """A noun phrase. Its words are exactly as typed."""

    head: str
    text: str
    modifiers: tuple[str, ...] = ()
    owners: tuple["Phrase", ...] = ()
    pronoun: str | None = None
    role: Role = Role.MENTION
    preposition: str = ""  # in English, whatever was typed
    possessive: str = ""  # `my`, `her`
    antecedent: str | None = None  # the head word, earlier in the line, that a pronoun stands for
    in_speech: bool = False  # one word of what is said, which need not name anything
    implied: bool = False  # carried over from another step of the line


@dataclass(frozen=True, slots=True)
class Manner:
    kind: str
    text: str


@dataclass(frozen=True, slots=True)
class Claim:
    """That something is so, or happens: `the door is locked`, `she smiles`."""

    text: str
    words: tuple[str, ...] = ()
    denied: bool = False
    deed: "Deed | None" = None  # what happens, if a verb of action says so


@dataclass(frozen=True, slots=True)
class Proviso:
    link: str  # the word that brought it in: `if`, `until`, `пока`
    claim: Claim


@dataclass(frozen=True, slots=True)
class Deed:
    intent: str  # `unknown` for a verb that isn't in the word lists
    method: str
    verb: str = ""
    lemma: str = ""
    guessed: bool = False
    mended: bool = False  # its verb was read as a slip for another
    subject: str = ""
    phrases: tuple[Phrase, ...] = ()
    manners: tuple[Manner, ...] = ()
    direction: str | None = None
    particles: tuple[str, ...] = ()  # `past` in `slip past`
    speech: str | None = None
    tone: str | None = None  # of the speech: request, query, threat or claim
    purpose: str | None = None
    aim: "Deed | None" = None  # the purpose, where it reads as a deed
    condition: Proviso | None = None
    words: tuple[str, ...] = ()  # all of its clause, as typed
    doubt: float = 0.0  # 0 for a sure reading, 1 for a pure guess

    def all(self, role: Role) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.role is role]

    def first(self, role: Role) -> Phrase | None:
        return next(iter(self.all(role)), None)


@dataclass(frozen=True, slots=True)
class Repair:
    typed: str
    read: str


@dataclass(frozen=True, slots=True)
class Declaration:
    text: str
    lang: str
    actions: tuple[Deed, ...] = ()
    main: int = 0
    command: str | None = None  # one that addresses the program
    argument: str = ""
    repairs: tuple[Repair, ...] = ()
    ignored: tuple[str, ...] = ()
    loose: tuple[Phrase, ...] = ()  # things named with no action

    @property
    def understood(self) -> bool:
        return bool(self.actions) and self.actions[self.main].intent != "unknown"
