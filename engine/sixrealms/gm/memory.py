"""What the conversation remembers, apart from the world: pronouns, an open question, new verbs."""

import json
from dataclasses import field
from typing import Any, Literal

from sixrealms.structs import dataclass

_FOCUS, _HOMES, _LOSSES, _LOOKS, _SPEECHES = 6, 24, 16, 24, 16
_JSON = json.JSONEncoder(default=vars, sort_keys=True, ensure_ascii=False, separators=(",", ":"))


@dataclass
class Pending:
    """A line being carried out, with the answers that it has had so far."""

    line: str
    step: int = 0
    choices: dict[str, str] = field(default_factory=dict)  # a phrase, and the thing it means
    confirmed: bool = False
    faces: list[int] = field(default_factory=list)  # of the player's own dice
    blow: int = 0  # of that step, if it has several
    reading: int | None = None  # once one has been chosen


@dataclass
class Question:
    sort: Literal["which", "what", "verb", "sure", "dice", "reading", "choice"]
    about: str = ""
    options: list[str] = field(default_factory=list)
    pending: Pending = field(default_factory=lambda: Pending(""))


@dataclass
class Memory:
    focus: list[str] = field(default_factory=list)  # the latest first
    question: Question | None = None
    last_line: str = ""
    lead: list[str] = field(default_factory=list)  # lines since the last turn that shape the next
    learned: dict[str, str] = field(default_factory=dict)
    group: list[str] = field(default_factory=list)  # what `them` means
    listener: str = ""  # whom the hero is talking to
    untaken: str = ""  # the last line, if it took no turn, for a correction to start from
    told: list[str] = field(default_factory=list)  # keys of the story's latest lines
    told_in: str = ""  # and where they were told
    held: Pending | None = None  # a deed that waits for something to happen
    held_in: str = ""  # and the place where it waits
    homes: dict[str, str] = field(default_factory=dict)  # where things were lately taken from
    notes: list[list[Any]] = field(default_factory=list)  # lines of the story: a key, its things
    lost: list[list[str]] = field(default_factory=list)  # things that are gone, and how each went
    listed: str = ""  # the command whose list of choices was lately shown
    listed_ago: int = 0  # in lines
    examined: list[str] = field(default_factory=list)  # things lately given a close look
    heard: list[str] = field(default_factory=list)  # keys of the story's latest lines of speech

    def note_speech(self, key: str) -> None:
        self.heard = [*(x for x in self.heard if x != key), key][-_SPEECHES:]

    def note_look(self, thing: str) -> None:
        self.examined = [*(x for x in self.examined if x != thing), thing][-_LOOKS:]

    def note_loss(self, thing: str, fate: str) -> None:
        self.lost = [[thing, fate], *self.lost][:_LOSSES]

    def note_home(self, thing: str, holder: str) -> None:
        self.homes = dict([*self.homes.items()][-_HOMES:]) | {thing: holder}

    def notice(self, thing: str) -> None:
        self.focus = [thing, *(other for other in self.focus if other != thing)][:_FOCUS]

    def dump(self) -> str:
        return _JSON.encode(self)

    @classmethod
    def load(cls, text: str) -> "Memory":
        fields = json.loads(text)
        if question := fields["question"]:
            fields["question"] = Question(**question | {"pending": Pending(**question["pending"])})
        if held := fields.get("held"):
            fields["held"] = Pending(**held)
        return cls(**fields)
