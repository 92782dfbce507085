"""The rest of a clause: speech, manners, links to other clauses, and noun phrases."""

from sixrealms.language.english.lookahead import LINKS, NOMINAL, PREPOSITIONS
from sixrealms.language.english.openings import Openings
from sixrealms.language.forms import english_stems
from sixrealms.language.tagger import Tag

_ASKS = ("if", "whether", "what", "where", "who", "why", "how", "when", "which")
_INSIDE = ("DETERMINER", "MODIFIER", "POSSESSIVE")


class EnglishTagger(Openings):
    def run(self) -> list[Tag]:
        self.open_clause()
        while self.at < len(self.words):
            if self.words[self.at].used:
                self.skip()
            else:
                _ = self._speech() or self.manner() or self._link() or self._phrase()
        return self.tags

    @property
    def _leading(self) -> bool:
        """Whether the clause in hand comes before the sentence's main one."""
        links = [tag.terminal for tag in self.tags if tag.terminal in LINKS]
        return bool(links) and "THEN" not in links and self.tags[0].terminal in LINKS

    def question_body(self) -> None:
        while self.at < len(self.words):
            at, key = self.at, self.key(self.at)
            bare = self.last not in (*_INSIDE, *PREPOSITIONS) and not self.words[at].text.istitle()
            wordy = bare and self.classes(at)[:1] in ("v", "a", "r") and not self.preposition(at)
            small = key in self.lexicon.subjects or self.is_state(at) or key == "there"
            _ = self.skip() if small or (wordy and not self.starts_noun(at)) else self._phrase()

    # Speech.

    def _speech(self) -> bool:
        if self.words[self.at].kind == "speech":
            self.emit("SPEECH")
            if not self.preposition(self.at) and self.at < len(self.words):
                self._subordinate("THEN", 0)
            return True
        tone = self._tone() if self.speaking and not self._leading else None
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
        if self.last in ("CONTENT", "SPEECH", *PREPOSITIONS) or self._ends_content(at):
            return None
        if key == "to" and (self.surely_verb(at + 1) or self.is_state(at + 1)):
            return "request"
        if key in ("not", "into") and self.last in NOMINAL:
            return "request"
        if key in _ASKS or (key == "," and self.key(at + 1) in _ASKS):
            return "query"
        if key in (",", ":"):
            return "claim" if self.key(at + 1) and not self.is_manner(at + 1) else None
        if key in self.lexicon.subjects or (key == "that" and at + 2 < len(self.keys)):
            return "claim"
        assert self.verb
        says = self.verb.sense.method in ("say", "shout", "whisper") and self.last == "VERB"
        told = self.verb.sense.method in ("tell", "lie", "convince") and self.last in NOMINAL
        plain = not self.preposition(at) and not self.is_manner(at) and key != "and"
        if says and plain and "to" not in self.keys[at + 1 : at + 3]:
            return "claim"
        return "claim" if told and plain and self.starts_noun(at) else None

    def _ends_content(self, at: int) -> bool:
        key, after = self.key(at), self.known(at + 1)
        # `… and show him the pass` is the speaker's own act.
        shows = after and after[0].sense.intent == "give" and self.key(at + 2) != "me"
        quoted = at + 1 < len(self.words) and self.words[at + 1].kind == "speech"
        return (
            self.words[at].kind == "speech"
            or (self.words[at].kind == "comma" and quoted)
            or (key in (",", "by", "while") and self.is_gerund(at + 1) and after is not None)
            or key in ("then", "using")
            or (key == "and" and bool(self.key(at + 1) == "then" or shows))
        )

    def manner(self, opening: bool = False) -> bool:
        at, manners = self.at, self.lexicon.manners
        options = [manners.match(self.mine, at, stem) for stem in english_stems(self.key(at))]
        options += [manners.match(self.keys, at)]
        found = options[0] or next((each for each in options if each and each[1] > 1), None)
        if not found:
            return False
        kind, length = found
        after = at + length
        if opening and length == 1 and self.known(at) and not self.known(after):
            return False
        # `from behind the crates` is a place, and `the hard lock` a thing.
        if self.tag_length("PLACE", after - 1) and self.starts_noun(after):
            return False
        if length == 1 and self.last in _INSIDE:
            return False
        return self.emit("MANNER", length, kind)

    # Links.

    def _link(self) -> bool:
        at, key = self.at, self.key(self.at)
        if self.tag_length("WITHOUT", at) > 1:
            return False
        if key == "but" and self.key(at - 1) in ("all", "everything"):
            return self.emit("WITHOUT")
        if key == "and" or self.words[at].kind == "comma":
            return self._join()
        if key in ("by", "after", "without") and self.is_gerund(at + 1) and self.known(at + 1):
            return self._subordinate("INSTEAD" if key == "without" else "BY", 1)
        if key == "to" and self._purpose(at + 1):
            return self._subordinate("SO", 1)
        if key == "so" and self.key(at + 1) == "i" and self.key(at + 2) not in ("can", "do"):
            return self._subordinate("THEN", 1)
        for terminal in LINKS:
            if length := self.tag_length(terminal, at):
                filler = self.lexicon.fillers.match(self.keys, at)
                if filler and filler[1] > length:
                    return self.skip(filler[1])
                return self._subordinate(terminal, length)
        if key == "that" and self.last == "NOUN":
            return self._subordinate("WHERE", 1)
        if key in self.lexicon.subjects and not (key == "you" and self.last != "STATE"):
            inner = (self.last == "NOUN" and self.verb) or self.last == "STATE" or self.reporting
            return self._subordinate("WHERE" if inner and not self._leading else "THEN", 0)
        done = self.last in (*NOMINAL, "MANNER", "DIRECTION") and not self.preposition(at)
        if done and self.is_gerund(at) and self.known(at):
            return self._subordinate("BY", 0)
        if self.is_state(at) and self.last in NOMINAL and self.classes(at)[:1] != "n":
            self.reporting = self.reporting or not self.verb
            return self.skip() if self.verb else self.emit("STATE")
        return False

    def _subordinate(self, terminal: str, length: int) -> bool:
        self.emit(terminal, length)
        self.open_clause()
        return True

    def _join(self) -> bool:
        """A comma or `and`: between clauses, or between things?"""
        at = self.at
        if self.key(at + 1) in ("and", ",") or self.is_link(at + 1):
            return self.skip()
        after = self.past_small_words(at + 1)
        key, known = self.key(after), self.known(after)
        led = not self.lexicon.subjects.isdisjoint(self.keys[at + 1 : after])
        led = led or bool(self.subject(after))
        verbs = [tag.text for tag in self.tags if tag.verb]
        if not led and self.is_gerund(after) and known and not self.preposition(after):
            going = self.key(at) == "and" and any(verb.endswith("ing") for verb in verbs)
            return self._subordinate("THEN" if going else "BY", 1)
        listing = self.last in NOMINAL
        # `nocks an arrow and fires`: a second verb takes the form of the first.
        echoes = any(v.endswith(end) and key.endswith(end) for v in verbs for end in ("s", "ed"))
        verb = self.surely_verb(after) or (known and (echoes or not listing))
        asks = self.asking and self.tag_length("QUERY", after)
        mistyped = key.isalpha() and not self.classes(after) and self.starts_noun(after + 1)
        if led or verb or asks or mistyped or self.wrapper(after) or not self.verb:
            return self._subordinate("THEN", 1)
        thing = not self.preposition(at + 1) and not self.is_manner(at + 1)
        return self.emit("AND" if listing and thing else "COMMA")

    def _purpose(self, at: int) -> bool:
        using = self.verb and self.verb.sense.method == "apply"
        at = self.past_small_words(at)
        return bool(self.surely_verb(at) or self.wrapper(at) or (using and self.known(at)))

    # Noun phrases.

    def _phrase(self) -> bool:
        at, key, lexicon = self.at, self.key(self.at), self.lexicon
        if self.words[at].kind != "word":
            return self.emit("SPEECH" if self.words[at].kind == "speech" else "COMMA")
        if key in ("of", "'s"):
            owned = self.last in NOMINAL
            return self.emit("OF" if key == "of" else "POSSESSIVE") if owned else self.skip()
        direction, inside = lexicon.directions.match(self.keys, at), self.last in _INSIDE
        preposition = self.preposition(at)
        if direction and self._is_direction(at + direction[1], inside):
            return self.emit("DIRECTION", direction[1], direction[0])
        filler = lexicon.fillers.match(self.keys, at)
        if filler and not inside and (filler[1] > 1 or not preposition):
            return self.skip(filler[1])
        if preposition and self.last == "WITHOUT":  # `but not by the road`
            return self.skip(preposition[1])
        if preposition:
            return self.emit(*preposition, value=self.key(at + preposition[1] - 1))
        if key == "not" and self.verb:
            return self.emit("WITHOUT")
        article, pronoun = self.tag_length("DETERMINER", at), lexicon.pronouns.match(self.keys, at)
        after = at + article
        more = self.tag_length("DETERMINER", after) and key in ("all", "both")
        before_noun = more or not (self.ends_noun(after) or self._adverbial(after))
        if pronoun and not (article and (before_noun or article > pronoun[1])):
            return self.emit("PRONOUN", pronoun[1], pronoun[0])
        return self.emit("DETERMINER", article) if article else self._noun()

    def _adverbial(self, at: int) -> bool:
        return self.is_manner(at) or (self.classes(at)[:1] == "r" and self.ends_noun(at + 1))

    def _is_direction(self, after: int, inside: bool) -> bool:
        if self.preposition(self.at):
            own = self.tag_length("TO", self.at) > 1 or self.tag_length("FROM", self.at) > 1
            return not own and self.ends_noun(after) and not self.starts_noun(after)
        compass = self.key(self.at) not in ("back", "forward")
        return (self.ends_noun(after) or self.is_manner(after)) and (compass or not inside)

    def _noun(self) -> bool:
        start = end = self.at
        while end == start or not (self.ends_noun(end) or self._trails(end)):
            end += 1
        classes = self.classes(start)
        alone = end == start + 1 and self.last not in _INSIDE
        describes = classes and ("n" not in classes or classes[0] in "ar")
        placed = self.last in NOMINAL or (self.last == "VERB" and self.preposition(end))
        if alone and describes and placed and not self.words[start].text.istitle():
            return self.emit("MANNER", 1, "colour") if "r" in classes else self.emit("IGNORED")
        if (
            self.key(end) == ","
            and self.classes(end - 1)[:1] == "a"
            and not self.ends_noun(end + 1)
        ):
            self.words[end].used = True  # `the tired, wet horse`
            return all(self.emit("MODIFIER") for _ in range(start, end))
        for _ in range(start, end - 1):
            self.emit("MODIFIER")
        return self.emit("NOUN")

    def _trails(self, at: int) -> bool:
        """Whether a word after a noun is something else: `the lid open`, `the man standing`."""
        before, classes = self.classes(at - 1), self.classes(at)
        named = at > 1 and self.words[at - 1].text.istitle() and self.words[at].text.islower()
        if (named and classes[:1] in ("v", "r")) or (
            named and self.known(at) and self.ends_noun(at + 1)
        ):
            return True
        if before and ("n" not in before or before[0] == "a"):
            return False
        if self.is_manner(at) or self.lexicon.directions.match(self.keys, at) or self.is_gerund(at):
            return True
        if self.asking and not self.verb and classes[:1] in ("v", "a"):  # `is the gate open?`
            return True
        verbal = classes[:1] == "v" and (self.starts_noun(at + 1) or self.is_past(at))
        return verbal or (
            bool(classes) and ("n" not in classes or self.key(at) in self.lexicon.particles)
        )
