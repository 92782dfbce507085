"""What the two lexers share: they turn a sentence's words into the grammar's terminals."""

from collections.abc import Iterable, Mapping

from sixrealms.language.forms import is_real, lemmas
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.moves import Repair
from sixrealms.language.spelling import nearest
from sixrealms.language.words import Sentence, Word
from sixrealms.structs import dataclass, replace

# Verbs that words may follow.
SPEAKING = ("talk", "persuade", "deceive", "intimidate")


@dataclass(frozen=True, slots=True)
class Verb:
    lemma: str
    sense: Sense
    guessed: bool = False
    mended: bool = False
    particles: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Tag:
    terminal: str
    text: str
    start: int
    end: int
    value: str = ""  # which preposition, manner, pronoun, direction or tone
    verb: Verb | None = None


_TELLING = 8  # letters; so long a word doesn't come near a verb by chance
UNKNOWN = Sense("unknown", "")


@dataclass(frozen=True, slots=True)
class Tagged:
    tags: list[Tag]
    repairs: list[Repair]
    asking: bool = False

    def has(self, *terminals: str) -> bool:
        return any(tag.terminal in terminals for tag in self.tags)

    def quotes(self, word: Word) -> bool:
        """Whether the word is within what someone is reported to say."""
        said = (tag for tag in self.tags if tag.terminal in ("CONTENT", "SPEECH"))
        return any(tag.start <= word.start < tag.end for tag in said)


class Cursor:
    """A sentence's words, how far a tagger has got, and the tags so far."""

    def __init__(
        self, line: str, sentence: Sentence, lexicon: Lexicon, learned: Mapping[str, str]
    ) -> None:
        self.line, self.lexicon, self.learned = line, lexicon, learned
        self.words = sentence.words
        self.asking = "?" in sentence.stop
        self.keys = [word.key for word in self.words]
        self.tags: list[Tag] = []
        self.repairs: list[Repair] = []
        self.at = 0
        self.verb: Verb | None = None  # of the clause in hand

    def key(self, at: int) -> str:
        return self.keys[at] if 0 <= at < len(self.keys) else ""

    @property
    def last(self) -> str:
        return self.tags[-1].terminal if self.tags else ""

    @property
    def speaking(self) -> bool:
        return bool(self.verb and self.verb.sense.intent in SPEAKING)

    def emit(self, terminal: str, length: int = 1, value: str = "") -> bool:
        """Tag the next `length` words, which may be none."""
        words = self.words[self.at : self.at + length]
        here = self.words[min(self.at, len(self.words) - 1)].start
        start, end = (words[0].start, words[-1].end) if words else (here, here)
        text = words[0].text if len(words) == 1 else self.line[start:end]
        verb = self.verb if terminal == "VERB" else None
        self.tags.append(Tag(terminal, text, start, end, value, verb))
        self.at += length
        return True

    def skip(self, length: int = 1) -> bool:
        self.at += length
        return True

    def may_be_tagged(self, at: int) -> bool:
        """Most words start no tag at all, which is quicker to ask than about each tag."""
        return at < len(self.keys) and self.keys[at] in self.lexicon.tag_starts

    def tag_length(self, terminal: str, at: int) -> int:
        found = self.lexicon.tags[terminal].match(self.keys, at)
        return found[1] if found else 0

    def emit_verb(self, verb: Verb, taken: list[int], length: int = 1) -> bool:
        for at in taken:
            self.words[at].used = True
        # Two letters swapped are surely a slip; any other change might be a new word.
        typed = self.words[self.at].key
        mended = sorted(typed) != sorted(self.keys[self.at]) and not verb.lemma.startswith(typed)
        mended = mended and len(typed) < _TELLING
        self.verb = replace(verb, mended=mended, particles=tuple(self.keys[at] for at in taken))
        return self.emit("VERB", length)

    def repair(self, at: int, read: str) -> None:
        self.repairs.append(Repair(self.words[at].text, read))
        self.keys[at] = read

    def mend_manners(self) -> None:
        for at, key in enumerate(self.keys):
            slip = len(key) > 5 and not self.lexicon.manners.match(self.keys, at)
            if slip and not is_real(key) and (read := nearest(key, self.lexicon.manners.singles)):
                self.repair(at, read)


class Tagger(Cursor):
    def run(self) -> list[Tag]:
        raise NotImplementedError

    def match_sense(self, sense: Sense, at: int) -> list[int] | None:
        """Where the further words of this sense stand, if the clause has them."""
        raise NotImplementedError

    def senses(self, lemma: str, at: int) -> Iterable[Sense]:
        """Those worth matching."""
        return self.lexicon.verbs.get(lemma, ())

    def sense_of(self, lemma: str, at: int) -> tuple[Verb, list[int]] | None:
        if lemma in self.learned:
            return Verb(lemma, Sense.named(self.learned[lemma])), []
        for sense in self.senses(lemma, at):
            if (taken := self.match_sense(sense, at)) is not None:
                return Verb(lemma, sense), taken
        return None

    def has_needs(self, sense: Sense, clause: range) -> bool:
        return all(
            any(not need.isdisjoint(lemmas(self.keys[at])) for at in clause) for need in sense.needs
        )
