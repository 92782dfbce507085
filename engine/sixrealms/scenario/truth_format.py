"""The shape of a truth and of a dilemma, and the kinds and topics that a truth amounts to."""

from typing import Any, Literal, TypeVar

from pydantic import Field

from sixrealms.content.located import Located
from sixrealms.scenario.format import (
    ByLanguage,
    Many,
    OutcomeSpec,
    ProseSpec,
    Spec,
    Text,
    ThingSpec,
    TopicSpec,
    Words,
)
from sixrealms.world import tags as T

D = TypeVar("D", bound=Spec)
Sense = Literal[
    "accepting", "refusing", "giving", "keeping", "secrecy", "telling", "staying", "leaving",
    "sparing", "fighting", "joining", "paying", "confessing",
]  # fmt: skip


class OptionSpec(OutcomeSpec):
    line: ByLanguage[Text]
    words: Words = {}
    means: Many[Sense] = []
    grave: bool | None = None
    barred: ProseSpec = []
    stakes: ProseSpec = []
    if_: Text | None = Field(default=None, alias="if")
    when: Text | None = None


class DilemmaSpec(Spec):
    say: ProseSpec = []
    about: Words = {}
    options: list[OptionSpec] = Field(min_length=2, max_length=9)
    left: OutcomeSpec | None = None


class HookSpec(ThingSpec):
    asked: ProseSpec = []


class ClueSpec(HookSpec):
    room: Text


class TruthSpec(Spec):
    site: Many[Text]
    if_: Text | None = Field(default=None, alias="if")
    once: bool = False
    theme: Many[Text] = []
    rumour: ProseSpec = []
    sign: HookSpec | None = None
    clues: list[ClueSpec] = Field(min_length=3, max_length=3)
    dweller: ThingSpec
    prize: ThingSpec
    alias: Text | None = None
    guesses: Words = {}
    answer: OutcomeSpec
    choice: DilemmaSpec


def part_id(truth: str, part: str) -> str:
    """A mistake in the part is reported at the truth's own line."""
    id = Located(f"{truth}-{part}")
    return id.at(truth.file, truth.line, truth.column) if isinstance(truth, Located) else id


def hooks(id: str, truth: TruthSpec) -> dict[str, HookSpec]:
    clues = {part_id(id, f"clue-{n}"): clue for n, clue in enumerate(truth.clues, 1)}
    return {**clues, **({part_id(id, "sign"): truth.sign} if truth.sign else {})}


def unfolded(document: D) -> D:
    """Each part of a truth is a kind, each hook a topic too, and its choice a dilemma."""
    sections: dict[str, Any] = {x: dict(getattr(document, x)) for x in _GROWN}
    for id, truth in getattr(document, "truths", {}).items():
        for name, hook in hooks(id, truth).items():
            sections["kinds"][name] = _of_kind(hook, T.FIXTURE)
            if hook.asked:
                told = {"name": hook.name, "words": hook.words, "say": hook.asked}
                sections["topics"][part_id(name, "asked")] = TopicSpec().model_copy(update=told)
        sections["kinds"][part_id(id, "dweller")] = _of_kind(truth.dweller, T.PERSON)
        sections["kinds"][part_id(id, "prize")] = _of_kind(truth.prize, T.ITEM)
        sections["dilemmas"][part_id(id, "choice")] = truth.choice
    return document.model_copy(update=sections)


_GROWN = ("kinds", "topics", "dilemmas")


def _of_kind(spec: ThingSpec, usual: str) -> ThingSpec:
    return spec.model_copy(update={"kind": spec.kind or usual, "is_": [*spec.is_, T.STORIED]})
