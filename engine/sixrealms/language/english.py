"""The English lexer. A word's part depends on where it stands: `lock the lock`."""

import re
from collections.abc import Mapping

from sixrealms.language.forms import english_classes, english_guess, english_stems
from sixrealms.language.lexicon import Lexicon, Sense
from sixrealms.language.spelling import nearest
from sixrealms.language.tagger import UNKNOWN, Tag, Tagger, Verb
from sixrealms.language.words import Sentence, Word

_CLITICS = {"n't": "not", "'m": "am", "'ll": "will", "'re": "are", "'ve": "have", "'d": "would"}
_BEFORE_IS = ("it", "he", "she", "that", "there", "what", "where", "who", "how", "here")
_POSSESSIVES = ("his", "her", "their", "our", "your", "its")
_PREPOSITIONS = ("WITHOUT", "WITH", "TO", "AT", "FROM", "ABOUT", "PLACE")
_LINKS = ("INSTEAD", "SO", "THEN", "BY", "IF", "WHERE")
_NOMINAL = ("NOUN", "PRONOUN")
_ASKS = ("if", "whether", "what", "where", "who", "why", "how", "when", "which")


def _expand(word: Word, contractions: Mapping[str, str]) -> list[Word]:
    key = word.key
    parts = contractions[key].split() if key in contractions else [key]
    if key not in contractions and (clitic := re.search(r"(n't|'(m|ll|re|ve|d|s))$", key)):
        stem = key[: clitic.start()]
        tail = _CLITICS.get(clitic.group(), "is" if stem in _BEFORE_IS else "'s")
        end = word.start + len(stem)
        return [Word(word.text[: len(stem)], word.start, end, stem), Word("", end, word.end, tail)]
    return [Word(word.text, word.start, word.end, part, word.kind) for part in parts]


class EnglishTagger(Tagger):
    def __init__(
        self, line: str, sentence: Sentence, lexicon: Lexicon, learned: Mapping[str, str]
    ) -> None:
        short = lexicon.table["contractions"]
        words = [part for word in sentence.words for part in _expand(word, short)]
        super().__init__(line, Sentence(words, sentence.stop), lexicon, learned)
        self._mend_small_words()
        self.mend_manners()
        self.mine = ["my" if key in _POSSESSIVES else key for key in self.keys]

    def run(self) -> list[Tag]:
        self._open_clause()
        while self.at < len(self.words):
            if self.words[self.at].used:
                self.skip()
            else:
                _ = self._speech() or self._manner() or self._link() or self._phrase()
        return self.tags

    def _mend_small_words(self) -> None:
        for at, key in enumerate(self.keys):
            for small in ("the", "with", "from", "and", "into", "about", "using", "then"):
                swapped = key != small and sorted(key) == sorted(small)
                if swapped and not english_classes(key) and nearest(key, [small]):
                    self.repair(at, small)

    # The start of a clause, up to its verb.

    def _open_clause(self) -> None:
        self.verb, begun = None, self.at
        led = wrapped = False  # by a subject or a helper verb, so a verb must follow
        while self.at < len(self.words):
            at, key = self.at, self.key(self.at)
            wrapper = self._wrapper(at)
            if self.words[at].kind == "speech":
                return
            if self.words[at].kind == "comma":
                self.skip()
            elif self._manner(opening=True):
                pass
            elif not (led or wrapped) and self._question(at, wrapper):
                return
            elif not self.tags and (length := self.tag_length("INSTEAD", at)):
                self.emit("INSTEAD", length)
            elif length := self.tag_length("NOT", at):
                self.emit("NOT", length)
            elif wrapper:
                self.skip(wrapper)
                wrapped = True
            elif (filler := self.lexicon.fillers.match(self.keys, at)) and not self._goes(at):
                self.skip(filler[1])
            elif key in self.lexicon.subjects:
                led = self.emit("SUBJECT")
            elif not led and (length := self._name(at)):
                led = self.emit("SUBJECT", length)
            elif self._verb(led or wrapped):
                return
            elif key.endswith("ly") and "r" in english_classes(key):
                self.emit("MANNER", 1, "colour")
            else:
                if (led or wrapped) and at > begun:
                    self.emit("STATE", 0)
                return

    def _goes(self, at: int) -> bool:
        return len(self.keys) == at + 1 and self.lexicon.directions.match(self.keys, at) is not None

    def _wrapper(self, at: int) -> int:
        """The length of `try to`, `am going to` and the like, if a verb follows."""
        for stem in english_stems(self.key(at)):
            if found := self.lexicon.wrappers.match(self.keys, at, stem):
                after = self._past_small_words(at + found[1])
                key = self.key(after)
                if found[1] == 1 and stem in ("be", "try", "start", "begin", "keep", "continue"):
                    fits = key.endswith("ing") and "v" in english_classes(key)
                elif found[1] == 1 and stem in ("do", "to"):
                    inverted = self.key(at + 1) in self.lexicon.subjects
                    fits = not inverted and (self._surely_verb(after) or self.key(at + 1) == "not")
                else:
                    fits = bool(key) and not self._starts_noun(after)
                if fits:
                    return found[1]
        return 0

    def _past_small_words(self, at: int) -> int:
        lexicon = self.lexicon
        while at < len(self.keys):
            found = lexicon.manners.match(self.mine, at) or lexicon.fillers.match(self.keys, at)
            if not found and self.keys[at] not in ("not", ",", *lexicon.subjects):
                break
            at += found[1] if found else 1
        return at

    def _question(self, at: int, wrapper: int) -> bool:
        if self.last in ("SO", "BY", "IF", "WHERE", "INSTEAD") or wrapper > 1:
            return False
        if self.key(at) == "when" and not self.asking:
            return False
        inverted = self.key(at) in ("do", "am", "have", "should", "would", "will") and (
            self.key(at + 1) in (*self.lexicon.subjects, "it", "the", "this", "that")
        )
        if not self.tag_length("QUERY", at) and not (inverted and self.asking):
            return False
        self.emit("QUERY", 1, self.key(at))
        while self.at < len(self.words):
            key = self.key(self.at)
            if key in self.lexicon.subjects or self._is_state(self.at) or key == "there":
                self.skip()
            else:
                self._phrase()
        return True

    def _name(self, at: int) -> int:
        """The length of a name that is the subject: `Brenna eases the lid open`."""
        length = 0
        while length < 3 and self.words[at + length].text[:1].isupper():
            length += 1
            after = self._past_small_words(at + length)
            key = self.key(after)
            known = self._known(after) or self._is_state(after) or self._wrapper(after)
            verb = known or english_classes(key)[:1] == "v"
            if verb and (key.endswith("s") or key in ("will", "would") or self._past(after)):
                ordinary = self._known(at) or self.tag_length("DETERMINER", at)
                ordinary = ordinary or self.key(at) in self.lexicon.clipped
                if not ordinary or (self._known(at) and self._starts_noun(after + 1)):
                    return length
            if at + length >= len(self.words):
                break
        return 0

    def _past(self, at: int) -> bool:
        key = self.key(at)
        return key.endswith("ed") or key in self.lexicon.table["irregular"]

    def _is_state(self, at: int) -> bool:
        return not self.lexicon.states.isdisjoint(english_stems(self.key(at)))

    def _known(self, at: int) -> tuple[Verb, list[int]] | None:
        key = self.key(at)
        for stem in english_stems(self.lexicon.clipped.get(key, key)) if key else ():
            if found := self.sense_of(stem, at):
                return found
        return None

    def _verb(self, led: bool) -> bool:
        at, key = self.at, self.key(self.at)
        if not led and (self._goes(at) or self._starts_noun(at) or self._preposition(at)):
            return False
        found = self._known(at)
        plain = found and not found[0].sense.takes and not found[0].sense.needs
        if self._is_state(at) and (not found or (plain and (led or key != "think"))):
            return self.emit("STATE")
        if found and not led and self._is_state(at + 1) and not self._known(at + 1):
            return False  # a noun after all: `fire is hot`
        if found:
            return self.emit_verb(*found)
        return self._strange_verb(led)

    def _strange_verb(self, led: bool) -> bool:
        at, key, verbs = self.at, self.key(self.at), self.lexicon.verbs
        classes = english_classes(key)
        if not key.isalpha() or self._starts_noun(at) or self._preposition(at):
            return False
        if led and self.words[at].text.istitle():
            length = 1
            while at + length < len(self.words) and self.words[at + length].text.istitle():
                length += 1
            return self.emit_verb(Verb(key, Sense("cast", "spell")), [], length)
        small = any(self.tag_length(tag, at) for tag in self.lexicon.tags)
        if not classes and not small:
            read = nearest(key, verbs, lambda verb: verbs[verb][-1].rank)
            if read and (found := self.sense_of(read, at)):
                self.repair(at, read)
                return self.emit_verb(*found)
        placed = led or self._starts_noun(at + 1)
        if (placed or classes[:1] == "v") and (guess := english_guess(key)):
            return self.emit_verb(Verb(guess[0], Sense.named(guess[1]), guessed=True), [])
        followed = placed or (len(self.keys) == at + 2 and "n" in english_classes(self.keys[-1]))
        if followed and not small and ("v" in classes or not classes):
            return self.emit_verb(Verb(key, UNKNOWN), [])
        return False

    def match_sense(self, sense: Sense, at: int) -> list[int] | None:
        end = self._clause_end(at + 1)
        taken, after = [], at + 1
        for wanted in sense.takes:
            found = self._find_part(wanted, after, end)
            if found is None:
                return None
            taken.append(found)
            after = found + 1
        if not self.has_needs(sense, range(at + 1, end)):
            return None
        # Articles inside an idiom go with it.
        return taken + [
            at - 1
            for at in taken
            if self.tag_length("DETERMINER", at - 1) and self.key(at) not in self.lexicon.particles
        ]

    def _find_part(self, wanted: frozenset[str], start: int, end: int) -> int | None:
        particle = not wanted.isdisjoint(self.lexicon.particles)
        for at in range(start, min(end, start + 6)):
            key = self.keys[at]
            if not wanted.isdisjoint((key, key.removesuffix("s"), self.mine[at])):
                # `put the ring on` ends in a particle; `put the ring on the shelf` doesn't.
                bare = at + 1 == end or self._preposition(at + 1) or self._is_manner(at + 1)
                apart = at > start and key in self.lexicon.particles
                return at if not apart or (bare and self.key(at + 1) != "of") else None
            skippable = self._starts_noun(at) or english_classes(key)[:1] in ("a", "r")
            loose = len(wanted & {"on", "to"}) and not self._preposition(at)
            if not (skippable or loose or (particle and not self._preposition(at))):
                return None
        return None

    def _clause_end(self, start: int) -> int:
        for at in range(start, len(self.keys)):
            link = any(self.tag_length(tag, at) for tag in _LINKS) or self.keys[at] == "and"
            purpose = self.keys[at] == "to" and english_classes(self.key(at + 1))[:1] == "v"
            if link or (purpose and at > start) or self.words[at].kind != "word":
                return at
        return len(self.keys)

    # The rest of a clause.

    def _speech(self) -> bool:
        if self.words[self.at].kind == "speech":
            self.emit("SPEECH")
            if not self._preposition(self.at) and self.at < len(self.words):
                self.emit("THEN", 0)
                self._open_clause()
            return True
        tone = self._tone() if self.speaking else None
        if not tone:
            return False
        self.at += self.key(self.at) in ("that", ",", ":")
        end = self.at + 1
        while end < len(self.words) and not self._ends_content(end):
            end += 1
        return self.at >= len(self.words) or self.emit("CONTENT", end - self.at, tone)

    def _tone(self) -> str | None:
        """Whether unquoted speech starts here, and of what sort."""
        at, key = self.at, self.key(self.at)
        if self.last in ("CONTENT", "SPEECH", *_PREPOSITIONS) or self._ends_content(at):
            return None
        if key == "to" and (self._surely_verb(at + 1) or self._is_state(at + 1)):
            return "request"
        if key in ("not", "into") and self.last in _NOMINAL:
            return "request"
        if key in _ASKS or (key == "," and self.key(at + 1) in _ASKS):
            return "query"
        if key in (",", ":"):
            return "claim" if self.key(at + 1) and not self._is_manner(at + 1) else None
        if key in self.lexicon.subjects or (key == "that" and at + 2 < len(self.keys)):
            return "claim"
        assert self.verb
        says = self.verb.sense.method in ("say", "shout", "whisper") and self.last == "VERB"
        told = self.verb.sense.method in ("tell", "lie", "convince") and self.last in _NOMINAL
        plain = not self._preposition(at) and not self._is_manner(at) and key != "and"
        if says and plain and "to" not in self.keys[at + 1 : at + 3]:
            return "claim"
        return "claim" if told and plain and self._starts_noun(at) else None

    def _ends_content(self, at: int) -> bool:
        key, after = self.key(at), self.key(at + 1)
        gerund = after.endswith("ing") and self._known(at + 1) is not None
        return (
            self.words[at].kind == "speech"
            or (key == "," and at + 1 < len(self.words) and self.words[at + 1].kind == "speech")
            or (key in (",", "by", "while") and gerund)
            or key in ("then", "using")
            or (key == "and" and after == "then")
            or (key == "and" and self._shows(at + 1))
        )

    def _shows(self, at: int) -> bool:
        """`… and show him the pass` is the speaker's own act."""
        found = self._known(at)
        return bool(found and found[0].sense.intent == "give" and self.key(at + 1) != "me")

    def _is_manner(self, at: int) -> bool:
        return self.lexicon.manners.match(self.mine, at) is not None

    def _manner(self, opening: bool = False) -> bool:
        at, manners = self.at, self.lexicon.manners
        options = [manners.match(self.mine, at, stem) for stem in english_stems(self.key(at))]
        options += [manners.match(self.keys, at)]
        found = options[0] or next((each for each in options if each and each[1] > 1), None)
        if not found:
            return False
        kind, length = found
        after = at + length
        if opening and length == 1 and self._known(at) and not self._known(after):
            return False
        # `from behind the crates` is a place, and `the hard lock` a thing.
        if self.tag_length("PLACE", after - 1) and self._starts_noun(after):
            return False
        if length == 1 and self.last in ("DETERMINER", "MODIFIER"):
            return False
        return self.emit("MANNER", length, kind)

    def _link(self) -> bool:
        at, key = self.at, self.key(self.at)
        if self.tag_length("WITHOUT", at) > 1:
            return False
        if key == "but" and self.key(at - 1) in ("all", "everything"):
            return self.emit("WITHOUT")
        if key in (",", "and", ":", "—", "–", "-"):
            return self._join()
        gerund = self.key(at + 1).endswith("ing") and self._known(at + 1)
        if key in ("by", "after", "without") and gerund:
            return self._subordinate("INSTEAD" if key == "without" else "BY", 1)
        if key == "to" and self._purpose(at + 1):
            return self._subordinate("SO", 1)
        for terminal in _LINKS:
            if length := self.tag_length(terminal, at):
                filler = self.lexicon.fillers.match(self.keys, at)
                if filler and filler[1] > length:
                    return self.skip(filler[1])
                return self._subordinate(terminal, length)
        if key == "that" and self.last == "NOUN":
            return self._subordinate("WHERE", 1)
        if key in self.lexicon.subjects and key != "you":
            return self._subordinate("WHERE" if self.last == "NOUN" and self.verb else "THEN", 0)
        done = self.last in (*_NOMINAL, "MANNER", "DIRECTION") and not self._preposition(at)
        if done and key.endswith("ing") and self._known(at):
            return self._subordinate("BY", 0)
        if self._is_state(at) and self.last in _NOMINAL and english_classes(key)[:1] != "n":
            return self.emit("STATE") if not self.verb else self.skip()
        return False

    def _subordinate(self, terminal: str, length: int) -> bool:
        self.emit(terminal, length)
        self._open_clause()
        return True

    def _join(self) -> bool:
        """A comma or `and`: between clauses, or between things?"""
        at = self.at
        if self.key(at + 1) in ("and", ",") or any(self.tag_length(t, at + 1) for t in _LINKS):
            return self.skip()
        after = self._past_small_words(at + 1)
        key = self.key(after)
        led = not self.lexicon.subjects.isdisjoint(self.keys[at + 1 : after])
        going = self.tags and any(tag.verb and tag.text.endswith("ing") for tag in self.tags)
        if not led and key.endswith("ing") and self._known(after) and not self._preposition(after):
            return self._subordinate("THEN" if going and self.key(at) == "and" else "BY", 1)
        listing = self.last in _NOMINAL
        verb = self._surely_verb(after) or (self._known(after) and not listing)
        asks = self.asking and self.tag_length("QUERY", after)
        if led or verb or asks or self._wrapper(after) or not self.verb:
            return self._subordinate("THEN", 1)
        if key and not english_classes(key) and self._starts_noun(after + 1):
            return self._subordinate("THEN", 1)  # a mistyped verb
        thing = not self._preposition(at + 1) and not self._is_manner(at + 1)
        return self.emit("AND" if listing and thing else "COMMA")

    def _purpose(self, at: int) -> bool:
        using = self.verb and self.verb.sense.method == "apply"
        at = self._past_small_words(at)
        return bool(self._surely_verb(at) or self._wrapper(at) or (using and self._known(at)))

    def _surely_verb(self, at: int) -> bool:
        """For `and hook` and `to guard`, where a noun would do as well."""
        key = self.key(at)
        classes = english_classes(key)
        found = self._known(at)
        if self._starts_noun(at) or self._preposition(at) or not (found or "v" in classes):
            return False
        idiom = found and (found[0].sense.takes or found[0].sense.needs)
        mainly = classes[:1] == "v" or bool(found and "n" not in classes)
        return bool(idiom or mainly or self._starts_noun(at + 1))

    def _starts_noun(self, at: int) -> bool:
        pronoun = self.lexicon.pronouns.match(self.keys, at)
        return bool(self.tag_length("DETERMINER", at) or pronoun)

    def _preposition(self, at: int) -> tuple[str, int] | None:
        length, _, terminal = max(
            (self.tag_length(tag, at), -rank, tag) for rank, tag in enumerate(_PREPOSITIONS)
        )
        return (terminal, length) if length else None

    def _ends_noun(self, at: int) -> bool:
        key = self.key(at)
        return (
            at >= len(self.words)
            or self.words[at].used
            or self.words[at].kind != "word"
            or key in ("and", "of", "'s", "not", *self.lexicon.subjects)
            or any(self.tag_length(tag, at) for tag in _LINKS)
            or bool(self._preposition(at) or self._starts_noun(at))
            or bool(self.lexicon.fillers.match(self.keys, at))
            or (self._is_state(at) and english_classes(key)[:1] != "n")
        )

    def _phrase(self) -> bool:
        at, key, lexicon = self.at, self.key(self.at), self.lexicon
        if self.words[at].kind != "word":
            return self.emit("SPEECH" if self.words[at].kind == "speech" else "COMMA")
        if key in ("of", "'s"):
            owned = self.emit if self.last in _NOMINAL else None
            return owned("OF" if key == "of" else "POSSESSIVE") if owned else self.skip()
        direction = lexicon.directions.match(self.keys, at)
        inside = self.last in ("DETERMINER", "MODIFIER", "POSSESSIVE")
        if direction and self._is_direction(at + direction[1], inside):
            return self.emit("DIRECTION", direction[1], direction[0])
        filler = lexicon.fillers.match(self.keys, at)
        if filler and not inside and (filler[1] > 1 or not self._preposition(at)):
            return self.skip(filler[1])
        if preposition := self._preposition(at):
            return self.emit(*preposition, value=self.key(at + preposition[1] - 1))
        determiner, pronoun = (
            self.tag_length("DETERMINER", at),
            lexicon.pronouns.match(self.keys, at),
        )
        before_noun = not self._ends_noun(at + determiner) and not self._is_manner(at + determiner)
        if pronoun and not (determiner and (before_noun or determiner > pronoun[1])):
            return self.emit("PRONOUN", pronoun[1], pronoun[0])
        if determiner:
            return self.emit("DETERMINER", determiner)
        return self._noun()

    def _is_direction(self, after: int, inside: bool) -> bool:
        if self._preposition(self.at):
            own = self.tag_length("TO", self.at) > 1 or self.tag_length("FROM", self.at) > 1
            return not own and self._ends_noun(after) and not self._starts_noun(after)
        compass = self.key(self.at) not in ("back", "forward")
        return (self._ends_noun(after) or self._is_manner(after)) and (compass or not inside)

    def _noun(self) -> bool:
        start = end = self.at
        while end == start or not (self._ends_noun(end) or self._trails(end)):
            end += 1
        classes = english_classes(self.key(start))
        alone = end == start + 1 and self.last not in ("DETERMINER", "POSSESSIVE")
        if (
            alone
            and self.last in _NOMINAL
            and classes
            and ("n" not in classes or classes[0] in "ar")
        ):
            return self.emit("MANNER", 1, "colour") if "r" in classes else self.emit("IGNORED")
        if self.key(end) == "," and classes[:1] == "a" and not self._ends_noun(end + 1):
            self.words[end].used = True  # `the tired, wet horse`
            return all(self.emit("MODIFIER") for _ in range(start, end))
        for _ in range(start, end - 1):
            self.emit("MODIFIER")
        return self.emit("NOUN")

    def _trails(self, at: int) -> bool:
        """Whether a word after a noun is something else: `the lid open`, `the man standing`."""
        key, before = self.key(at), english_classes(self.key(at - 1))
        classes = english_classes(key)
        if before and ("n" not in before or before[0] == "a"):
            return False
        if self._is_manner(at) or self.lexicon.directions.match(self.keys, at):
            return True
        if key.endswith("ing") and "v" in classes:
            return True
        return bool(classes) and ("n" not in classes or key in self.lexicon.particles)
