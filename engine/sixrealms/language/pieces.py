"""A run of words that makes one move, and its tags."""

from collections.abc import Sequence
from dataclasses import field

from sixrealms.language.amounts import number_of
from sixrealms.language.glossary import Found, Glossary
from sixrealms.language.interface import language
from sixrealms.language.moves import Manner
from sixrealms.language.patterns import Run, table
from sixrealms.language.tagger import Tag, Tagged
from sixrealms.language.words import Sentence, Word, fold
from sixrealms.structs import dataclass, replace

_LINKS = ("THEN", "SO", "BY", "IF", "WHERE", "INSTEAD")
_TRADING = ("offer", "hand", "buy", "sell", "pay", "haggle", "hire", "bargain", "bribe")


@dataclass(slots=True)
class Piece:
    words: list[Word]  # less any form of address
    stop: str = ""
    called: list[Word] = field(default_factory=list)
    marker: str = ""  # a terminal of moves.lark; none for a declaration
    value: str = ""
    body: list[Word] = field(default_factory=list)  # less the words that gave the marker
    joint: str = ""
    tail: list[Word] = field(default_factory=list)
    announced: bool = False  # by a colon
    late: bool = False  # a full sentence came before, so it corrects no earlier line
    cancels: bool = False  # it takes back the piece before
    instead: list[Word] = field(default_factory=list)  # the thing that it puts in that one's place
    explains: bool = False  # it is only the reason for the piece beside it
    own: bool = False  # it is the hero's deed, whatever its form
    otherwise: bool = False  # it is done only if the last proviso fails
    power: Found | None = None
    manners: tuple[Manner, ...] = ()  # a rule system's, taken out of the words
    tagged: Tagged = field(default_factory=lambda: Tagged([], []))  # its body

    @property
    def span(self) -> tuple[int, int]:
        words = [*self.words, *self.called]
        return min(word.start for word in words), max(word.end for word in words)


class Lexer:
    """Tags runs of a line's words, each only once."""

    def __init__(self, line: str, lang: str, glossary: Glossary) -> None:
        self.line, self.lang, self.glossary = line, lang, glossary
        self.signs = language(lang).signs
        self.directions: dict[int, str] = {}  # the scenario's own, by where their words start
        self._tagged: dict[object, Tagged] = {}

    def run(self, words: Sequence[Word]) -> Run:
        return Run(words, self.lang)

    def tag(self, words: Sequence[Word], stop: str = "") -> Tagged:
        key = (stop, *((word.start, word.key) for word in words))
        if words and key not in self._tagged:
            fresh = Sentence([replace(word) for word in words], stop)  # a tagger marks its words
            tagged = language(self.lang).tag(self.line, fresh, self.glossary.verbs)
            tags = self._with_trade(self._with_amounts(self._with_ways(tagged.tags)))
            self._tagged[key] = replace(tagged, tags=tags)
        return self._tagged.get(key, Tagged([], []))

    def _with_ways(self, tags: list[Tag]) -> list[Tag]:
        def own(tag: Tag) -> str:
            inside = (y for x, y in self.directions.items() if tag.start <= x < tag.end)
            return next(inside, tag.value)

        return [replace(x, value=own(x)) if x.terminal == "DIRECTION" else x for x in tags]

    def _with_amounts(self, tags: list[Tag]) -> list[Tag]:
        return [
            replace(tag, terminal="AMOUNT")
            if tag.terminal == "MODIFIER" and number_of(tag.text, self.lang)
            else tag
            for tag in tags
        ]

    def _with_trade(self, tags: list[Tag]) -> list[Tag]:
        """After a verb of trade, `for` brings in the other side of the bargain."""
        words, marks, retagged = table(self.lang), list[str](), []
        for tag in tags:
            if tag.verb and tag.verb.sense.method in _TRADING:
                marks = [
                    *words["exchange"],
                    *words["swap"] * (tag.verb.lemma in words["bartering"]),
                ]
            elif tag.terminal in _LINKS:
                marks = []
            retagged.append(replace(tag, terminal="FOR") if fold(tag.text) in marks else tag)
        return retagged
