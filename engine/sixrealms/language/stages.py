"""The stages between a parsed clause and a deed. A language lists its own rules for each."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from sixrealms.language.clauses import Clause, Slot
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.moves import Deed, Phrase
from sixrealms.language.words import fold
from sixrealms.structs import dataclass, replace

T = TypeVar("T")
NO_DEED = Deed("", "")


@dataclass(frozen=True, slots=True)
class Context:
    """What the rest of the line says about one of its steps."""

    asking: bool = False
    subject: str = ""
    held: Phrase | None = None  # left in hand by the step before, for a verb that names nothing
    earlier: Sequence[Deed] = ()
    stating: bool = False  # some of the sentence only tells how things are

    @property
    def before(self) -> Deed:
        return self.earlier[-1] if self.earlier else NO_DEED


def is_told(subject: str, lexicon: Lexicon) -> bool:
    """Whether the hero is spoken of in the third person."""
    return bool(subject) and fold(subject) not in lexicon.table["speakers"]


@dataclass(frozen=True, slots=True)
class Step:
    """A clause in its place in the line."""

    clause: Clause
    lexicon: Lexicon
    context: Context

    @property
    def told(self) -> bool:
        return is_told(self.context.subject, self.lexicon)


@dataclass(frozen=True, slots=True)
class Draft:
    """A deed whose phrases have no roles yet."""

    action: Deed
    slots: list[Slot]
    step: Step

    @property
    def objects(self) -> list[int]:
        return [at for at, slot in enumerate(self.slots) if slot.name == "object"]

    def meaning(self, name: str) -> "Draft":
        sense = Sense.named(name)
        return replace(self, action=replace(self.action, intent=sense.intent, method=sense.method))

    def recast(self, name: str, *places: int) -> "Draft":
        """With the slots at these places given another name."""
        slots = [replace(x, name=name) if at in places else x for at, x in enumerate(self.slots)]
        return replace(self, slots=slots)


@dataclass(frozen=True, slots=True)
class Line:
    """A whole line, once it is read."""

    deeds: Sequence[Deed]
    words: Sequence[str]  # outside speech
    remarks: int  # how many of its steps only tell how things are


@dataclass(frozen=True, slots=True)
class Rules:
    """In the order that they run. A rule that doesn't apply returns nothing."""

    # The first that applies gives an act to a clause with no verb.
    verbless: Sequence[Callable[[Draft], Draft | None]] = ()
    # Each in turn may change the verb's sense, or what the clause's slots are.
    senses: Sequence[Callable[[Draft], Draft | None]] = ()
    # The first that applies says what the direct object is to the act.
    objects: Sequence[Callable[[Draft, Phrase], Draft | None]] = ()
    # Each in turn may change which slots could be the target, best first.
    targets: Sequence[Callable[[Draft, list[Slot]], list[Slot] | None]] = ()
    # Each in turn may put another deed in this one's place.
    instead: Sequence[Callable[[Deed, Step], Deed | None]] = ()
    # If any holds, the words only look like a deed.
    idle: Sequence[Callable[[Deed, Step], bool]] = ()
    # If any holds, a negated verb is a remark, and not a choice to hold back.
    denials: Sequence[Callable[[Deed], bool]] = ()
    # Deeds in the lesser clauses of a deed, and in those of a remark.
    meanwhile: Sequence[Callable[[Deed, Step], list[Deed]]] = ()
    beside_remarks: Sequence[Callable[[Step], list[Deed]]] = ()
    # If any holds, words in quotes are cited, and not said.
    citations: Sequence[Callable[[str, Step], bool]] = ()
    # The first that applies finds a tool among the earlier deeds.
    tools: Sequence[Callable[[Deed, Sequence[Deed]], Phrase | None]] = ()
    # If any holds, a question in which no act was found is still a question.
    questions: Sequence[Callable[[Sequence[Clause]], bool]] = ()
    # If any holds, a deed is too slight to count in a line that is otherwise a remark.
    slight: Sequence[Callable[[Deed], bool]] = ()
    # The first that applies gives a deed its target from those before and after it.
    facing: Sequence[Callable[[Deed, Sequence[Deed], Sequence[Deed]], Deed | None]] = ()
    # Each that holds is a chance that the deed was misread.
    doubts: Sequence[tuple[float, Callable[[Deed, Line], bool]]] = ()
    # The first that applies gives a deed's weight, in place of its intent's.
    weights: Sequence[Callable[[Deed], float | None]] = ()
    # Each that holds adds to a deed's weight among the others of its line.
    leanings: Sequence[tuple[float, Callable[[Deed, Sequence[Deed]], bool]]] = ()
    # If any holds, a deed beside quoted speech matters less than the words.
    business: Sequence[Callable[[Deed], bool]] = ()


def first(results: Iterable[T | None]) -> T | None:
    return next(filter(None, results), None)
