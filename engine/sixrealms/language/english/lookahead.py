"""What a word could be, judged from the lists and its neighbours. Nothing here tags."""

import re
from collections.abc import Mapping

from sixrealms.language.forms import english_classes, english_stems
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.spelling import nearest
from sixrealms.language.tagger import Tagger, Verb
from sixrealms.language.words import Sentence, Word

PREPOSITIONS = ("WITHOUT", "WITH", "TO", "AT", "FROM", "ABOUT", "PLACE")
LINKS = ("INSTEAD", "SO", "THEN", "BY", "IF", "WHERE")
NOMINAL = ("NOUN", "PRONOUN")

_CLITICS = {"n't": "not", "'m": "am", "'ll": "will", "'re": "are", "'ve": "have", "'d": "would"}
_BEFORE_IS = ("it", "he", "she", "that", "there", "what", "where", "who", "how", "here")
_POSSESSIVES = ("his", "her", "their", "our", "your", "its")
_OFTEN_SWAPPED = ("the", "with", "from", "and", "into", "about", "using", "then")
_BY_LETTERS = {"".join(sorted(word)): word for word in _OFTEN_SWAPPED}
_BEFORE_GERUND = (
    *("about", "like", "at", "up", "for", "of", "in", "on", "by"),
    *("work", "busy", "time", "himself", "herself", "myself"),
)
_LONGEST_CLAUSE = 24  # words; looking further takes seconds on a line of nothing but verbs
_PROGRESSIVE = ("be", "try", "start", "begin", "keep", "continue", "resume", "finish")


def _expand(word: Word, contractions: Mapping[str, str]) -> list[Word]:
    key = word.key
    parts = contractions[key].split() if key in contractions else [key]
    if key not in contractions and (clitic := re.search(r"(n't|'(m|ll|re|ve|d|s))$", key)):
        stem = key[: clitic.start()]
        tail = _CLITICS.get(clitic.group(), "is" if stem in _BEFORE_IS else "'s")
        end = word.start + len(stem)
        return [Word(word.text[: len(stem)], word.start, end, stem), Word("", end, word.end, tail)]
    return [Word(word.text, word.start, word.end, part, word.kind) for part in parts]


class Lookahead(Tagger):
    def __init__(
        self, line: str, sentence: Sentence, lexicon: Lexicon, learned: Mapping[str, str]
    ) -> None:
        short = lexicon.table["contractions"]
        words = [part for word in sentence.words for part in _expand(word, short)]
        super().__init__(line, Sentence(words, sentence.stop), lexicon, learned)
        for at, key in enumerate(self.keys):
            small = _BY_LETTERS.get("".join(sorted(key)), key)
            if small != key and not english_classes(key) and nearest(key, [small]):
                self.repair(at, small)
        self.mend_manners()
        if self.key(0) == "lets" and self.key(1) in lexicon.verbs:
            self.keys[0] = "will"
        if self.key(1) == "'s" and self.is_gerund(2) and self.ends_noun(3):  # `Ivo's going to…`
            self.keys[1] = "is"
        self.mine = ["my" if key in _POSSESSIVES else key for key in self.keys]

    def classes(self, at: int) -> str:
        return english_classes(self.key(at))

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
        return key.endswith("ing") and key not in self.lexicon.verbs and "v" in self.classes(at)

    def is_manner(self, at: int) -> bool:
        return self.lexicon.manners.match(self.mine, at) is not None

    def is_link(self, at: int) -> bool:
        return self.may_be_tagged(at) and any(self.tag_length(tag, at) for tag in LINKS)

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
            or self.key(at) in ("and", "of", "'s", "not", *self.lexicon.subjects)
            or self.is_link(at)
            or bool(self.preposition(at) or self.starts_noun(at))
            or bool(self.lexicon.fillers.match(self.keys, at) and self.classes(at)[:1] != "n")
            or self.surely_state(at)
            or (self.key(at) == "right" and self._places(at))
        )

    def _places(self, at: int) -> bool:
        """`right in the eye`, but not `on my right in the corner`."""
        return bool(self.preposition(at + 1)) and not self.tag_length("DETERMINER", at - 1)

    def past_small_words(self, at: int) -> int:
        lexicon = self.lexicon
        while at < len(self.keys):
            found = lexicon.manners.match(self.mine, at) or lexicon.fillers.match(self.keys, at)
            adverb = self.keys[at].endswith("ly") and self.classes(at)[:1] == "r"
            if not found and not adverb and self.keys[at] not in ("not", ",", *lexicon.subjects):
                break
            at += found[1] if found else 1
        return at

    def wrapper(self, at: int) -> int:
        """The length of `try to`, `am going to` and the like, if a verb follows."""
        if self.is_listed("serial", at) and self._second_verb(at):
            return 1
        if length := self._spends_time(at):
            return length
        if self.keys[at : at + 2] == ["have", "it"] and self.key(at + 2) in self.lexicon.verbs:
            return 2 if self.starts_noun(at + 3) else 0  # what is summoned acts for the hero
        for stem in english_stems(self.key(at)):
            if found := self.lexicon.wrappers.match(self.keys, at, stem):
                after = self.past_small_words(at + found[1])
                bound = stem == "be" and self.keys[at + 1 : at + 3] == ["going", "to"]
                if bound and (self.starts_noun(at + 3) or self.is_name(at + 3)):
                    return 1  # `am going to the mill`
                if found[1] == 1 and stem in _PROGRESSIVE:
                    fits = self.is_gerund(after) or self.key(after) == "to"
                    fits = fits and not (stem == "keep" and self.key(after) == "to")
                    fits = fits and ("," not in self.keys[at:after] or self.key(after) == "going")
                elif self.key(at + found[1] - 1) in _BEFORE_GERUND and stem != "how":
                    fits = self.is_gerund(after) and not self.ends_noun(after)
                elif stem == "return" or (self.key(at + 1) == "back" and found[1] > 1):
                    fits = self.is_gerund(after) and self.known(after) is not None
                elif found[1] == 1 and stem in ("do", "to"):
                    inverted = self.key(at + 1) in self.lexicon.subjects
                    light = self.key(at + 1) in ("a", "an")
                    fits = (
                        not inverted
                        and not light
                        and (self.surely_verb(after) or self.key(at + 1) == "not")
                    )
                else:
                    fits = bool(self.key(after)) and not self.starts_noun(after)
                if fits:
                    return found[1]
        return 0

    def _spends_time(self, at: int) -> int:
        """`spend a few minutes sorting…`"""
        for end in range(at + 2, at + 8) if "spend" in english_stems(self.key(at)) else ():
            if self.is_listed("times", end - 1) and self.is_gerund(self.past_small_words(end)):
                return end - at
        return 0

    def _second_verb(self, at: int) -> bool:
        first, after = self.known(at), at + 1
        if (first and first[1]) or self.is_past(after) or self.is_gerund(after):
            return False
        way = self.lexicon.directions.match(self.keys, after) or self.is_manner(after)
        return not way and self.known(after) is not None and self.surely_verb(after)

    def is_listed(self, name: str, at: int) -> bool:
        return any(stem in self.lexicon.table[name] for stem in english_stems(self.key(at)))

    def is_name(self, at: int) -> bool:
        return at < len(self.words) and self.words[at].text.istitle() and self.key(at) != "i"

    def known(self, at: int) -> tuple[Verb, list[int]] | None:
        key = self.key(at)
        for stem in english_stems(self.lexicon.clipped.get(key, key)) if key else ():
            if found := self.sense_of(stem, at):
                return found
        return None

    def surely_verb(self, at: int) -> bool:
        """For `and hook` and `to guard`, where a noun would do as well."""
        classes, found = self.classes(at), self.known(at)
        if self.starts_noun(at) or self.preposition(at) or not (found or "v" in classes):
            return False
        idiom = found and (found[0].sense.takes or found[0].sense.needs)
        if self.words[at].text.istitle():  # `and Misty Step away`, `and Strikes the rat`
            power = found and found[0].sense.intent in ("cast", "heal") and found[1]
            strikes = found and found[0].sense.intent == "attack" and self.key(at).endswith("s")
            strikes = strikes or (found and self.starts_noun(at + 1))  # `and Raise her Shield`
            return bool(power or strikes) and self.key(at - 1) != "to"
        mainly = classes[:1] == "v" or bool(found and "n" not in classes)
        named = self.is_name(at + 1)
        return bool(idiom or mainly or self.starts_noun(at + 1) or (found and named))

    def clause_end(self, start: int) -> int:
        limit = min(len(self.keys), start + _LONGEST_CLAUSE)
        for at in range(start, limit):
            key = self.keys[at]
            purpose = key == "to" and at > start and self.classes(at + 1)[:1] == "v"
            opens = key == "and" or key in ("i", "we", "he", "she", "they") or self.is_link(at)
            if opens or purpose or self.words[at].kind != "word":
                return at
        return limit
