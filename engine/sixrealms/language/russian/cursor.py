"""The state that every rule works on: a sentence's words, how far it is tagged, and its clause."""

from collections.abc import Mapping

from sixrealms.language import tagger
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.morphology import (
    VERBAL,
    Cases,
    Parses,
    agreement,
    is_verb,
    parses_as,
    phrase_list,
    word_list,
)
from sixrealms.language.words import Sentence, fold

# Terminals of ru.lark.
NOUNS = ("NOUN", "ACCUSATIVE", "INSTRUMENTAL", "DATIVE", "GENITIVE")
PREPOSITIONS = ("WITH", "TO", "AT", "FROM", "ABOUT", "PLACE", "TOGETHER", "WITHOUT")
LINKS = ("INSTEAD", "SO", "THEN", "IF", "WHERE")


class Cursor(tagger.Cursor):
    """A rule that tags or skips words moves `at` past them, and returns True."""

    def __init__(
        self, line: str, sentence: Sentence, lexicon: Lexicon, learned: Mapping[str, str]
    ) -> None:
        super().__init__(line, sentence, lexicon, learned)
        self.start = 0  # the first word of the clause in hand
        self.first_tag = 0  # and its first tag
        self.link = "THEN"  # how that clause hangs on the one before
        self.reporting = False  # a clause has told how things are, and no `я` has followed
        self._ends: dict[int, int] = {}

    def new_clause(self, link: str, length: int = 0) -> bool:
        self.emit(link, length)
        self.verb, self.link = None, link
        self.start, self.first_tag = self.at, len(self.tags)
        return True

    def repair(self, at: int, read: str) -> None:
        super().repair(at, read)
        self._ends.clear()

    # The clause in hand.

    @property
    def intent(self) -> str:
        return self.verb.sense.intent if self.verb else ""

    @property
    def method(self) -> str:
        return self.verb.sense.method if self.verb else ""

    @property
    def after_noun(self) -> bool:
        """Whether the last word was a noun, rather than a pronoun."""
        return self.last in NOUNS and not self.tags[-1].value

    @property
    def wants_object(self) -> bool:
        """Whether its verb is transitive, and has no object yet."""
        if self.seen("ACCUSATIVE", "ABOUT"):
            return False
        verbs = (fold(tag.text) for tag in self.tags[self.first_tag :] if tag.terminal == "VERB")
        return any("intr" not in x.tag for verb in verbs for x in parses_as(verb, VERBAL))

    def seen(self, *terminals: str) -> bool:
        return any(tag.terminal in terminals for tag in self.tags[self.first_tag :])

    def onward(self, at: int) -> range:
        """The words from `at` to the end of their clause."""
        return range(at, self.clause_end(at))

    def clause_end(self, start: int) -> int:
        """Remembered for every word passed, or a long clause would take quadratic time."""
        at, passed = start, []
        while at < len(self.keys) and at not in self._ends:
            passed.append(at)
            # A fixed phrase may hold what looks like a link: `во что бы то ни стало`.
            found = (x.match(self.keys, at) for x in (self.lexicon.manners, self.lexicon.fillers))
            length = max((x[1] for x in found if x), default=1)
            ends = self.keys[at] == "и" or self.is_link(at) or self.words[at].kind != "word"
            if length == 1 and ends:
                break
            at += length
        end = self._ends.get(at, min(at, len(self.keys)))
        self._ends.update(dict.fromkeys(passed, end))
        return end

    # The word at a position.

    def parses(self, at: int, *classes: str) -> Parses:
        return parses_as(self.key(at), classes)

    def nouns(self, at: int) -> Parses:
        """Its parses as a noun, less the rare names that common words look like: Пол, Машин."""
        nouns = self.parses(at, "NOUN")
        common = tuple(x for x in nouns if not {"Name", "Surn", "Patr"} & x.tag.grammemes)
        return common if common and not self.is_name(at) else nouns

    def is_name(self, at: int) -> bool:
        """A capital in mid-sentence; at the start, a word that is mostly a name, or is unknown."""
        if not self.words[at].text.istitle():
            return False
        parses = russian_parses(self.key(at))
        opens = at == 0 or self.words[at - 1].kind == "speech"
        return not opens or not parses or not parses[0].is_known or "Name" in parses[0].tag

    def only_verb(self, at: int) -> bool:
        return is_verb(self.key(at))

    def is_link(self, at: int) -> bool:
        return self.may_be_tagged(at) and any(self.tag_length(tag, at) for tag in LINKS)

    def preposition(self, at: int) -> tuple[str, int] | None:
        """Its name, and how many words it has."""
        return phrase_list("prepositions").match(self.keys, at) if at >= 0 else None

    def listed_in(self, name: str, at: int) -> bool:
        """Whether a list of words.yaml has the word, in any form."""
        return not word_list(name).isdisjoint(lemmas(self.key(at)))

    def agree(self, adjective: int, noun: int) -> Cases:
        return agreement(self.key(adjective), self.key(noun))
