"""What a word could be, judged from the lists and its neighbours. Nothing here tags."""

import re
from collections.abc import Mapping

from sixrealms.language.forms import english_classes, english_stems
from sixrealms.language.lexicon import Lexicon, Sense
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
# These take their sense from the direct object, not from a later phrase.
_BY_OBJECT = ("go", "force", "search", "use", "craft", "open", "close", "throw", "trade", "consume")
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
            for small in _OFTEN_SWAPPED:
                swapped = key != small and sorted(key) == sorted(small)
                if swapped and not english_classes(key) and nearest(key, [small]):
                    self.repair(at, small)
        self.mend_manners()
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
        return any(self.tag_length(tag, at) for tag in LINKS)

    def starts_noun(self, at: int) -> bool:
        pronoun = self.lexicon.pronouns.match(self.keys, at)
        return bool(self.tag_length("DETERMINER", at) or pronoun)

    def preposition(self, at: int) -> tuple[str, int] | None:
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
        )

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
        for stem in english_stems(self.key(at)):
            if found := self.lexicon.wrappers.match(self.keys, at, stem):
                after = self.past_small_words(at + found[1])
                if found[1] == 1 and stem in _PROGRESSIVE:
                    fits = self.is_gerund(after) or self.key(after) == "to"
                    fits = fits and "," not in self.keys[at:after]
                elif self.key(at + found[1] - 1) in ("about", "like") and stem != "how":
                    fits = self.is_gerund(after)
                elif stem == "go" and self.key(at + 1) == "back":
                    fits = self.is_gerund(after) and self.known(after) is not None
                elif found[1] == 1 and stem in ("do", "to"):
                    inverted = self.key(at + 1) in self.lexicon.subjects
                    fits = not inverted and (self.surely_verb(after) or self.key(at + 1) == "not")
                else:
                    fits = bool(self.key(after)) and not self.starts_noun(after)
                if fits:
                    return found[1]
        return 0

    def _spends_time(self, at: int) -> int:
        """`spend a few minutes sorting…`"""
        for end in range(at + 2, at + 7) if "spend" in english_stems(self.key(at)) else ():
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

    def parted_subject(self, at: int) -> int:
        """How far off the verb is in `Brenna, still limping, opens…`."""
        if not self.is_name(at) or self.key(at + 1) != "," or self.known(at):
            return 0
        commas = (each for each in range(at + 3, len(self.keys)) if self.keys[each] == ",")
        verbs = (self.past_small_words(comma) for comma in commas)
        return next((verb - at for verb in verbs if self._finite(verb) and self.known(verb)), 0)

    def subject(self, at: int) -> int:
        """The length of a third-person subject: `Brenna eases…`, `The old monk sighs`."""
        article = self.key(at) == "the"
        for length in range(1 + article, 5):
            word = self.words[at + length - 1] if at + length <= len(self.words) else None
            if not word or word.kind != "word" or not (article or word.text[:1].isupper()):
                break
            if self.starts_noun(at + length - 1) or self.preposition(at + length - 1):
                break
            after = self.past_small_words(at + length)
            person = not article or "p" in self.classes(at + length - 1)
            ordinary = not article and (self.known(at) or self.key(at) in self.lexicon.clipped)
            followed = (
                self.starts_noun(after + 1) or self.preposition(after + 1) or self.wrapper(after)
            )
            # `Mark opens the door`, but `Open locks`.
            sure = not ordinary or (followed and self.classes(after)[:1] == "v")
            pronoun = not self.lexicon.subjects.isdisjoint(self.keys[at + length : after])
            if person and sure and not pronoun and not self.is_gerund(at) and self._finite(after):
                return length
        return 0

    def _finite(self, at: int) -> bool:
        key = self.key(at)
        verb = self.known(at) or self.is_state(at) or self.wrapper(at) or "v" in self.classes(at)
        third = key.endswith("s") and not key.endswith("ss") and not self.preposition(at)
        return bool(verb) and (third or key in ("will", "would") or self.is_past(at))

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
        if self.words[at].text.istitle():
            return False
        idiom = found and (found[0].sense.takes or found[0].sense.needs)
        mainly = classes[:1] == "v" or bool(found and "n" not in classes)
        named = self.is_name(at + 1)
        return bool(idiom or mainly or self.starts_noun(at + 1) or (found and named))

    def clause_end(self, start: int) -> int:
        for at in range(start, len(self.keys)):
            key = self.keys[at]
            purpose = key == "to" and at > start and self.classes(at + 1)[:1] == "v"
            opens = key == "and" or key in ("i", "we", "he", "she", "they") or self.is_link(at)
            if opens or purpose or self.words[at].kind != "word":
                return at
        return len(self.keys)

    def match_sense(self, sense: Sense, at: int) -> list[int] | None:
        if not sense.takes and not sense.needs:
            return []
        end = self.clause_end(at + 1)
        taken, after = [], at + 1
        for wanted in sense.takes:
            found = self._find_part(wanted, after, end)
            if found is None:
                return None
            taken.append(found)
            after = found + 1
        if taken and self.key(taken[-1]) == "to" and self._infinitive(taken[-1] + 1):
            return None  # `go over to help her`
        if not self.has_needs(sense, range(at + 1, self._reach(sense, at, end))):
            return None
        # An idiom's noun takes its article and adjectives with it.
        for noun in [each for each in taken if self.key(each) not in self.lexicon.particles]:
            before = noun - 1
            while before > at and not self.preposition(noun) and self._modifies(before):
                taken.append(before)
                before -= 1
        return taken

    def _infinitive(self, at: int) -> bool:
        return self.classes(at)[:1] == "v" and not self.is_gerund(at) and self.surely_verb(at)

    def _reach(self, sense: Sense, at: int, end: int) -> int:
        """`kick the door` breaks it, but `kick the rat through the door` doesn't."""
        if sense.takes or len(sense.needs) > 1 or sense.intent not in _BY_OBJECT:
            return end
        if any(self.lexicon.tags[tag].match([x]) for tag in PREPOSITIONS for x in sense.needs[0]):
            return end
        moves = "move" in english_stems(self.key(at))
        if self.preposition(at + 1) and not moves:
            return end
        return next((each for each in range(at + 1, end) if self.preposition(each)), end)

    def _modifies(self, at: int) -> bool:
        article = self.tag_length("DETERMINER", at) and not self.tag_length("DETERMINER", at + 1)
        return bool(article) or (self.classes(at)[:1] == "a" and not self.is_manner(at))

    def _find_part(self, wanted: frozenset[str], start: int, end: int) -> int | None:
        particle = not wanted.isdisjoint(self.lexicon.particles)
        for at in range(start, min(end, start + 6)):
            key = self.keys[at]
            if not wanted.isdisjoint((key, key.removesuffix("s"), self.mine[at])):
                # `put the ring on` ends in a particle; `put the ring on the shelf` doesn't.
                bare = at + 1 == end or self.preposition(at + 1) or self.is_manner(at + 1)
                apart = at > start and key in self.lexicon.particles
                return at if not apart or (bare and self.key(at + 1) != "of") else None
            skippable = self.starts_noun(at) or self.classes(at)[:1] in ("a", "r")
            skippable = skippable or (self.is_name(at) and self.key(at + 1) in ("a", "an"))
            if self.preposition(at) or not (skippable or particle or wanted & {"on", "to"}):
                return None
        return None
