"""Running the grammar over a sentence's tags. Every role comes from the parse tree."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedToken
from lark.lexer import Lexer

from sixrealms.data import GRAMMAR
from sixrealms.language.moves import Phrase
from sixrealms.language.tagger import Tag
from sixrealms.language.words import fold, plain_words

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


class _Tagged(Lexer):
    """Lark wants a lexer, but ours has run by the time that the parser starts."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: Any) -> Any:
        return iter(())


@cache
def _parser(lang: str) -> Lark:
    grammar = (GRAMMAR / f"{lang}.lark").read_text("utf-8")
    return Lark(grammar, start="sentence", parser="lalr", lexer=_Tagged)


def parse(line: str, tags: Sequence[Tag], lang: str) -> tuple[list[Clause], list[str]]:
    """The steps of one sentence, and the words that fitted nowhere."""
    parser: Any = _parser(lang).parse_interactive()
    fed, ignored = list[Tag](), list[str]()
    for at, tag in enumerate(tags):
        # A modifier needs its noun; without this the sentence could end in mid-phrase.
        if not tag.terminal.endswith("MODIFIER") or _reaches_noun(tags[at:]):
            with suppress(UnexpectedToken):
                parser.feed_token(Token(tag.terminal, str(len(fed))))
                fed.append(tag)
                continue
        ignored.append(tag.text)
    try:
        tree = parser.feed_eof()
    except UnexpectedToken:
        return [], [tag.text for tag in tags]
    steps: list[Clause] = _Builder(line, fed).build(tree)
    return steps, [text for text in ignored if text.strip(", ")]


def _reaches_noun(tags: Sequence[Tag]) -> bool:
    rest = (tag.terminal for tag in tags if not tag.terminal.endswith("MODIFIER"))
    return next(rest, "") in ("NOUN", "ACCUSATIVE", "INSTRUMENTAL", "DATIVE", "GENITIVE")


def _slot(name: str) -> Any:
    def build(_: Any, *parts: Tag | tuple[Phrase, ...]) -> Slot:
        preposition = parts[0].value if isinstance(parts[0], Tag) else ""
        return Slot(name, preposition, parts[-1] if isinstance(parts[-1], tuple) else ())

    return build


def _attachment(name: str) -> Any:
    def build(self: "_Builder", link: Tag, clause: Clause) -> Clause:
        clause.link, clause.text, clause.opener = name, self.text_after(link), fold(link.text)
        return clause

    return build


class _Builder:
    """A method for each rule of the grammar."""

    def __init__(self, line: str, tags: Sequence[Tag]) -> None:
        self.line, self.tags = line, tags

    def build(self, tree: Tree[Token]) -> Any:
        parts = [self.build(x) if isinstance(x, Tree) else self.tags[int(x)] for x in tree.children]
        built = getattr(self, tree.data)(*parts)
        if tree.data == "clause":
            tags = [self.tags[int(x)] for x in tree.scan_values(lambda x: isinstance(x, Token))]
            built.words = tuple(
                plain_words(self.line[tags[0].start : tags[-1].end]) if tags else ()
            )
        return built

    def text_after(self, link: Tag) -> str:
        end = link.end
        for tag in self.tags[self.tags.index(link) + 1 :]:
            if tag.terminal in ("THEN", "SO", "BY", "IF", "WHERE", "INSTEAD"):
                break
            end = tag.end
        return self.line[link.end : end].strip(" ,")

    def sentence(self, *parts: Clause | Tag) -> list[Clause]:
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
        )

    owner = noun_phrase

    def of_phrase(self, phrase: Phrase, _: Tag, *owner: Tag) -> Phrase:
        if not owner:
            return phrase
        return replace(phrase, owners=(*phrase.owners, self.noun_phrase(*owner)))

    def owned_phrase(self, owner: Phrase, _: Tag, *owned: Tag) -> Phrase:
        return replace(self.noun_phrase(*owned), owners=(owner,)) if owned else owner
