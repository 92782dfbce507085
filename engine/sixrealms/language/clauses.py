"""Running the grammar over a sentence's tags. Every role comes from the parse tree."""

from collections.abc import Sequence
from dataclasses import field
from itertools import pairwise
from typing import Any

from sixrealms.language.amounts import amount_of, nth_of
from sixrealms.language.moves import Phrase
from sixrealms.language.tagger import Tag
from sixrealms.language.words import fold, plain_words
from sixrealms.structs import dataclass, replace

_POSSESSIVES = ("my", "our", "your", "his", "her", "its")


@dataclass(frozen=True, slots=True)
class Slot:
    name: str  # the grammar's rule: object, tool, recipient, aim, source, topic, place, ...
    preposition: str
    things: tuple[Phrase, ...]


@dataclass(slots=True)
class Clause:
    marks: list[Tag] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    attached: list["Clause"] = field(default_factory=list)
    link: str = ""  # how it hangs on its step: purpose, means, condition, relative, instead
    text: str = ""
    opener: str = ""  # the word that brought it in
    words: tuple[str, ...] = ()

    def mark(self, terminal: str) -> Tag | None:
        return next((tag for tag in self.marks if tag.terminal == terminal), None)


@dataclass(slots=True)
class Part:
    """A sentence, or as much of one as makes one move."""

    kind: str  # the grammar's rule: declaration, question, request, wish, ...
    steps: list[Clause] = field(default_factory=list)
    value: str = ""  # of its marker
    called: Phrase | None = None
    joint: str = ""  # OR_ELSE, IN_RETURN or RATHER
    tail: list[Clause] = field(default_factory=list)  # what follows the joint


def parse(line: str, tags: Sequence[Tag], lang: str, end: int) -> tuple[list[Part], list[str]]:
    """The parts of one sentence, and the words that fitted nowhere."""
    from sixrealms.language import (
        grammar,  # late: lark is slow to import, and an opening needs none
    )

    tree, fed, ignored = grammar.tree_of(tags, lang)
    return _Builder(line, fed, end, lang).build(tree) if tree else [], ignored


def _slot(name: str) -> Any:
    def build(_: Any, *parts: Tag | tuple[Phrase, ...]) -> Slot:
        preposition = parts[0].value if isinstance(parts[0], Tag) else ""
        return Slot(name, preposition, parts[-1] if isinstance(parts[-1], tuple) else ())

    return build


def _attachment(name: str) -> Any:
    def build(_: Any, link: Tag, clause: Clause) -> Clause:
        clause.link, clause.opener = name, fold(link.text)
        return clause

    return build


def _move(name: str) -> Any:
    def build(_: Any, marker: Tag, *rest: Any) -> Part:
        joint, tail = rest[1] if len(rest) == 2 else rest[1:] or (None, [])
        steps = rest[0] if rest else []
        return Part(name, steps, marker.value, joint=joint.terminal if joint else "", tail=tail)

    return build


class _Builder:
    """A method for each rule of the grammar."""

    def __init__(self, line: str, tags: Sequence[Tag], end: int, lang: str) -> None:
        self.line, self.tags, self.end, self.lang = line, tags, end, lang
        self._next = 0  # the first tag that is yet to be built into anything

    def build(self, tree: Any) -> Any:
        first = self._next
        parts = [self._take(x) if isinstance(x, str) else self.build(x) for x in tree.children]
        built = getattr(self, tree.data)(*parts)
        if tree.data in ("clause", "step") and first < self._next:
            built.text = self._between(first - 1, self._next)
            built.words = tuple(plain_words(built.text))
        return built

    def _take(self, token: str) -> Tag:
        self._next = int(token) + 1
        return self.tags[int(token)]

    def _between(self, before: int, after: int) -> str:
        """With any words that the lexer skipped."""
        start = self.tags[before].end if before >= 0 else self.tags[0].start
        end = self.tags[after].start if after < len(self.tags) else self.end
        return self.line[start:end].strip(" ,")

    def sentence(self, *parts: Part | Tag) -> list[Part]:
        return [part for part in parts if isinstance(part, Part)]

    def part(self, *parts: Any) -> Part:
        part: Part = parts[-1]
        for call in parts[:-1]:
            *before, head = plain_words(call.value)
            part.called = Phrase(head, call.text, tuple(before))
        return part

    def declaration(self, *rest: Any) -> Part:
        part: Part = _move("declaration")(self, Tag("", "", 0, 0), *rest)
        return part

    question, supposition, request = _move("question"), _move("supposition"), _move("request")
    wish, musing, correction = _move("wish"), _move("musing"), _move("correction")
    power = _move("power")

    def bargain(self, joint: Tag, steps: list[Clause]) -> tuple[Tag, list[Clause]]:
        return joint, steps

    def steps(self, *parts: Clause | Tag) -> list[Clause]:
        for link, clause in pairwise(parts):
            if isinstance(link, Tag) and isinstance(clause, Clause):
                clause.opener = fold(link.text)
        return [part for part in parts if isinstance(part, Clause)]

    def step(self, clause: Clause, *attached: Clause) -> Clause:
        clause.attached = list(attached)
        return clause

    def clause(self, *parts: Tag | Slot) -> Clause:
        marks = [part for part in parts if isinstance(part, Tag)]
        return Clause(marks, [part for part in parts if isinstance(part, Slot)])

    purpose, means = _attachment("purpose"), _attachment("means")
    condition, relative = _attachment("condition"), _attachment("relative")
    instead = _attachment("instead")

    object, tool, recipient = _slot("object"), _slot("tool"), _slot("recipient")
    aim, source, topic = _slot("aim"), _slot("source"), _slot("topic")
    place, company, without = _slot("place"), _slot("company"), _slot("without")

    def price(self, _: Tag, things: tuple[Phrase, ...] = ()) -> Slot:
        return Slot("topic", "for", tuple(replace(each, in_exchange=True) for each in things))

    def things(self, *parts: Phrase | Tag) -> tuple[Phrase, ...]:
        return tuple(part for part in parts if isinstance(part, Phrase))

    def noun_phrase(self, *parts: Tag | Phrase) -> Phrase:
        *before, head = tags = [part for part in parts if isinstance(part, Tag)]
        return Phrase(
            head=head.text,
            text=self.line[tags[0].start : head.end],
            modifiers=tuple(tag.text for tag in before if tag.terminal != "DETERMINER"),
            owners=tuple(part for part in parts if isinstance(part, Phrase)),
            possessive=next((fold(x.text) for x in before if fold(x.text) in _POSSESSIVES), ""),
            pronoun=head.value or ("it" if head.terminal == "DETERMINER" else None),
            amount=amount_of([word for tag in before for word in tag.text.split()], self.lang),
            nth=nth_of([tag.text for tag in tags], self.lang),
        )

    owner = noun_phrase

    def of_phrase(self, phrase: Phrase, _: Tag, *owner: Tag) -> Phrase:
        if not owner:
            return phrase
        whole = self.noun_phrase(*owner)
        if amount := amount_of(phrase.words, self.lang):  # `two of the apples`
            whole = replace(whole, amount=amount)
        return replace(phrase, owners=(*phrase.owners, whole))

    def owned_phrase(self, owner: Phrase, _: Tag, *owned: Tag) -> Phrase:
        return replace(self.noun_phrase(*owned), owners=(owner,)) if owned else owner
