"""The English tagger's state, and what the word lists say of each word."""

from collections.abc import Callable, Iterable

from sixrealms.language.english.forms import english_classes, english_stems
from sixrealms.language.english.kinds import listed
from sixrealms.language.tagger import Cursor, Verb

PREPOSITIONS = ("WITHOUT", "WITH", "TO", "AT", "FROM", "ABOUT", "PLACE")
LINKS = ("INSTEAD", "SO", "THEN", "BY", "IF", "WHERE")
NOMINAL = ("NOUN", "PRONOUN")
INSIDE = ("DETERMINER", "MODIFIER", "POSSESSIVE")  # a noun is still to come
_PLURAL_HELPERS = ("we", "us", "are", "will", "can", "should")
_AFTER_RIGHT = ("now", "here", "there", "away", "then", "where", "as", "before", "back")

Found = tuple[Verb, list[int]]  # a verb, and where the other words of its idiom stand


class Scan(Cursor):
    mine: list[str]  # the keys, with every possessive as `my`
    reporting = False  # the sentence tells how things are, or were
    scene = False  # the last subject was not the hero
    led = False  # the clause has a subject or a helper verb, so a verb must follow
    begun = 0  # where the clause in hand starts

    @property
    def narrating(self) -> bool:
        """Whether the sentence is about someone in the third person."""
        subjects = (tag.text.lower() for tag in self.tags if tag.terminal == "SUBJECT")
        return next(subjects, "i") not in self.lexicon.table["speakers"]

    @property
    def has_subject(self) -> bool:
        return any(tag.terminal == "SUBJECT" for tag in self.tags)

    @property
    def has_verb(self) -> bool:
        return any(tag.verb for tag in self.tags)

    @property
    def intent(self) -> str:
        """That of the clause in hand, once it has a verb."""
        return self.verb.sense.intent if self.verb else ""

    def classes(self, at: int) -> str:
        return english_classes(self.key(at))

    def is_listed(self, name: str, at: int) -> bool:
        return not listed(name).isdisjoint(english_stems(self.key(at)))

    def is_name(self, at: int) -> bool:
        return at < len(self.words) and self.words[at].text.istitle() and self.key(at) != "i"

    def is_state(self, at: int) -> bool:
        return not self.lexicon.states.isdisjoint(english_stems(self.key(at)))

    def surely_state(self, at: int) -> bool:
        """`are` is a measure of land too, and `hope` as often a noun."""
        verb = self.classes(at)[:1] != "n" or self.key(at) in self.lexicon.table["irregular"]
        return verb and self.is_state(at)

    def is_past(self, at: int) -> bool:
        key = self.key(at)
        irregular = key in self.lexicon.table["irregular"] and not key.endswith(("s", "ing"))
        return irregular or (key.endswith("ed") and key not in self.lexicon.verbs)

    def is_gerund(self, at: int) -> bool:
        key = self.key(at)
        if not key.endswith("ing") or key in self.lexicon.verbs:
            return False
        classes = self.classes(at)
        return "v" in classes if classes else key.removesuffix("ing") in self.lexicon.verbs

    def is_manner(self, at: int) -> bool:
        return self.lexicon.manners.match(self.mine, at) is not None

    def is_link(self, at: int) -> bool:
        return self.may_be_tagged(at) and any(self.tag_length(tag, at) for tag in LINKS)

    def is_living(self, at: int) -> bool:
        return "p" in self.classes(at) or "c" in self.classes(at)

    def is_number(self, at: int) -> bool:
        return self.key(at).isdigit() or self.key(at) in listed("counts")

    def is_small_word(self, at: int) -> bool:
        return self.may_be_tagged(at) and any(self.tag_length(tag, at) for tag in self.lexicon.tags)

    def starts_noun(self, at: int) -> bool:
        pronoun = self.lexicon.pronouns.match(self.keys, at)
        return bool(self.tag_length("DETERMINER", at) or pronoun)

    def preposition(self, at: int) -> tuple[str, int] | None:
        if not self.may_be_tagged(at):
            return None
        length, _, terminal = max(
            (self.tag_length(tag, at), -rank, tag) for rank, tag in enumerate(PREPOSITIONS)
        )
        return (terminal, length) if length else None

    def ends_noun(self, at: int) -> bool:
        return (
            at >= len(self.words)
            or self.words[at].used
            or self.words[at].kind != "word"
            or self.keys[at] in ("and", "of", "'s", "not")
            or self.keys[at] in self.lexicon.subjects
            or self.is_link(at)
            or bool(self.preposition(at) or self.starts_noun(at))
            or self._is_loose_filler(at)
            or self.surely_state(at)
            or (self.key(at) == "right" and self._places(at))
        )

    def _is_loose_filler(self, at: int) -> bool:
        """Not one inside a phrase: `a very gentle push`, `her now empty hand`."""
        found = self.lexicon.fillers.match(self.keys, at)
        if not found or self.classes(at)[:1] == "n":
            return False
        if "t" in self.classes(at) and self.key(at - 2) == "the" and "a" in self.classes(at - 1):
            return False  # `the old well`
        owned = self.key(at - 1) in ("a", "an", "the", "my", "his", "her", "its", "their")
        described = "a" in self.classes(at + 1)[:2] and "n" in self.classes(at + 2)
        return not (found[1] == 1 and owned and described and not self.is_small_word(at + 2))

    def _places(self, at: int) -> bool:
        """`right in the eye`, but not `on my right in the corner`."""
        placed = self.preposition(at + 1) or self.key(at + 1) in _AFTER_RIGHT
        return bool(placed) and not self.tag_length("DETERMINER", at - 1)

    def is_floating(self, at: int) -> bool:
        """The `all` of `we are all going` and `let us all go`."""
        return self.key(at) in ("all", "both") and self.key(at - 1) in _PLURAL_HELPERS

    def past_small_words(self, at: int) -> int:
        lexicon = self.lexicon
        while at < len(self.keys):
            found = lexicon.manners.match(self.mine, at) or lexicon.fillers.match(self.keys, at)
            adverb = self.keys[at].endswith("ly") and self.classes(at)[:1] == "r"
            small = self.keys[at] in ("not", ",") or self.keys[at] in lexicon.subjects
            small = small or self.is_floating(at)
            if not (found or adverb or small):
                break
            at += found[1] if found else 1
        return at


def any_rule(rules: Iterable[Callable[[Scan, int], object]], s: Scan, at: int) -> bool:
    """Try each at this word, until one applies."""
    return any(rule(s, at) for rule in rules)
