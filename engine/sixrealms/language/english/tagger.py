"""The rest of a clause: speech, manners, and links to other clauses."""

from sixrealms.language.english.lookahead import LINKS, NOMINAL, PREPOSITIONS
from sixrealms.language.english.nouns import INSIDE, Nouns
from sixrealms.language.forms import english_stems
from sixrealms.language.tagger import Tag

_ASKS = ("if", "whether", "what", "where", "who", "why", "how", "when", "which")


class EnglishTagger(Nouns):
    def run(self) -> list[Tag]:
        self.mark_fronted()
        self.open_clause()
        while self.at < len(self.words):
            if self.words[self.at].used:
                self.skip()
            else:
                _ = self._speech() or self.manner() or self._link() or self.phrase()
        return self.tags

    # Speech.

    def _speech(self) -> bool:
        if self.words[self.at].kind == "speech":
            self.emit("SPEECH")
            goes_on = self.preposition(self.at) and not self.is_name(self.at)
            if not goes_on and self.at < len(self.words):
                self._subordinate("THEN", 0)
            return True
        tone = self._tone() if self.speaking and not self.leading else None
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
        verb = self.past_small_words(at + 1)
        bidden = self.last == "PRONOUN" and self.known(verb) and not self.is_name(verb)
        bidden = bidden and not (self.starts_noun(verb) or self.preposition(verb))
        if key == "to" and self.last == "VERB" and not (self.key(at + 2) or self.known(verb)):
            return None  # `apologise to bob`
        if key == "to" and (self.surely_verb(verb) or self.is_state(verb) or bidden):
            return "request"
        if key in ("not", "into") and self.last in NOMINAL:
            return "request"
        if key in _ASKS or (key == "," and self.key(at + 1) in _ASKS):
            return "query"
        quoted = any(word.kind == "speech" for word in self.words)
        if key == "," and (quoted or (self.narrating and self.starts_noun(at + 1))):
            return None  # `she mutters, her fists clenched`
        if key in (",", ":"):
            return "claim" if self.key(at + 1) and not self.is_manner(at + 1) else None
        if key in self.lexicon.subjects or (key == "that" and at + 2 < len(self.keys)):
            return "claim"
        assert self.verb
        says = self.verb.sense.method in ("say", "shout", "whisper") and self.last == "VERB"
        told = self.verb.sense.method in ("tell", "lie", "convince") and self.last in NOMINAL
        plain = not self.preposition(at) and not self.is_manner(at) and key != "and"
        plain = plain and not (self.is_link(at) and self.narrating)
        counted = key.isdigit() or key in self.lexicon.table["numbers"]
        named = self.is_name(at) or self.starts_noun(at) or counted
        called = self.verb.lemma == "call" and (named or bool({"p", "c"} & set(self.classes(at))))
        called = called or (
            key in ("a", "an", "something") and bool(self.tags[0].terminal == "SUBJECT")
        )
        if says and plain and not called and "to" not in self.keys[at + 1 : at + 3]:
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
            or (key in ("and", "but", ",", "before", "as") and self._telling_resumes(at + 1))
            or (key == "and" and bool(self.key(at + 1) == "then" or shows))
        )

    def _telling_resumes(self, at: int) -> bool:
        """`…mutters a curse and draws her knife`, `…, then he leaves`."""
        verb = self.past_small_words(at)
        own = self.lexicon.subjects.isdisjoint(self.keys[at:verb]) or self.last == "VERB"
        return self.narrating and own and self._finite(verb) and self.known(verb) is not None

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
        peers = self.verb and self.verb.sense.intent in ("observe", "search", "talk")
        if peers and self.last == "VERB" and self.key(at) == "through":  # `through the keyhole`
            return False
        if length == 1 and self.last in INSIDE:
            return False
        self.emit("MANNER", length, kind)
        if self.key(at) == "with" and self.key(after) == "of":  # `with the butt of my axe`
            self.emit("WITH", 1, "with")
        return True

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
        if self.tag_length("TO", at) == 2 and self.key(at + 1) == "to" and self._purpose(at + 2):
            return self._subordinate("SO", 2)  # `runs over to help her`
        if self._runs_on(at):
            return self._subordinate("THEN", 0)
        if key == "to" and self._purpose(at + 1):
            return self._subordinate("SO", 1)
        result = self.key(at + 2) in ("can", "do", "am") and self.key(at + 3) != "going"
        result = result or self.key(at + 2) in ("could", "does", "is", "would")
        doer = self.key(at + 1) == "i" or (self.narrating and self.key(at + 1) in ("he", "she"))
        if key == "so" and doer and not result:
            return self._subordinate("THEN", 1)
        if key == "if" and self.last == "VERB" and self._wondering:  # `see if it opens`
            return self._subordinate("WHERE", 1)
        if self.main_subject(at):
            return self._subordinate("THEN", 0)
        links = [tag.terminal for tag in self.tags if tag.terminal in LINKS]
        if key == "or" and links[-1:] in (["SO"], ["WHERE"]):  # `a way to climb or break it`
            return self._subordinate(links[-1], 1)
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
            governs = self.last == "VERB" and self.tags[-1].end >= self.words[at - 1].start
            inner = inner or (governs and self.key(at + 1) not in ("will", "am"))
            return self._subordinate("WHERE" if inner and not self.leading else "THEN", 0)
        went = self.last == "VERB" and self.verb and self.verb.sense.intent in ("go", "gesture")
        went = went and bool(self.starts_noun(at + 1) or self.preposition(at + 1))
        done = (went or self.last in (*NOMINAL, "MANNER", "DIRECTION")) and not self.preposition(at)
        if done and self.is_gerund(at) and self.known(at):
            return self._subordinate("BY", 0)
        if self.last in NOMINAL and self.resumes(at):
            return self._subordinate("THEN", 0)
        if self.surely_state(at) and self.last in NOMINAL:
            self.reporting = self.reporting or not self.verb
            return self.skip() if self.verb else self.emit("STATE")
        return False

    @property
    def _wondering(self) -> bool:
        return bool(self.verb and self.verb.sense.intent in ("observe", "search", "recall"))

    def _runs_on(self, at: int) -> bool:
        """A comma left out between two verbs: `Brenna shrugs opens the door`."""
        bodily = self.last == "VERB" and self.verb and self.verb.sense.intent == "gesture"
        followed = self.starts_noun(at + 1) or self.preposition(at + 1)
        third = self.narrating and self.key(at).endswith("s") and self.classes(at)[:1] == "v"
        return bool(bodily and third and followed and self.known(at))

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
        led = led or bool(self.subject(after)) or self._turns_to_scene(at + 1)
        led = led or (key in ("that", "it") and self.key(after + 1) == "is")
        verbs = [tag.text for tag in self.tags if tag.verb]
        if not led and self.is_gerund(after) and known and not self.preposition(after):
            going = self.key(at) == "and" and any(verb.endswith("ing") for verb in verbs)
            return self._subordinate("THEN" if going else "BY", 1)
        if not led and self.key(at) == "," and self.is_absolute(at + 1):
            if self._brandished(at + 1):
                return True
            self.emit("WHERE")
            self.emit("STATE", 0)
            self.at = self.clause_end(self.at)
            return True
        listing = self.last in NOMINAL
        # `nocks an arrow and fires`: a second verb takes the form of the first.
        verbs += [tag.text for tag in self.tags if tag.terminal == "STATE" and self.narrating]
        echoes = any(v.endswith(end) and key.endswith(end) for v in verbs for end in ("s", "ed"))
        plurals = self.key(at - 1).endswith("s") and self.key(after + 1) in (",", "and")
        echoes = echoes and not (plurals and "t" in self.classes(after))
        # `…, tears in her eyes`, with no `and` to come.
        absolute = self.classes(after)[:1] == "n" and self.key(after + 1) in ("in", "on", "at")
        echoes = echoes and not (absolute and self.key(at) == "," and "and" not in self.keys[at:])
        verb = self.surely_verb(after) or (known and (echoes or not listing))
        aims = self.verb is not None and self.verb.sense.intent in (
            "observe",
            "equip",
            "gesture",
            "go",
        )
        verb = verb or (aims and key in ("fire", "attack", "strike") and not self.key(after + 1))
        verb = verb or (key == "do" and self.is_name(after + 1))
        asks = self.asking and self.tag_length("QUERY", after)
        mistyped = key.isalpha() and not self.classes(after) and self.starts_noun(after + 1)
        if led or verb or asks or mistyped or self.wrapper(after) or not self.verb:
            return self._subordinate("THEN", 1)
        thing = not self.preposition(at + 1) and not self.is_manner(at + 1)
        return self.emit("AND" if listing and thing else "COMMA")

    def _brandished(self, at: int) -> bool:
        """`lunges, her spear darting at the eel` names the blow's tool; if so, this tags it."""
        noun = at + self.tag_length("DETERMINER", at)
        striking = self.verb and self.verb.sense.intent == "attack"
        if not (striking and self.is_listed("weapons", noun)):
            return False
        self.emit("WITH", 1, "with")
        self._name(noun)
        while not self.ends_noun(self.at):
            self.skip()
        return True

    def _turns_to_scene(self, at: int) -> bool:
        """`…and the rope snaps`. In a command, `and the iron bars` is far likelier a list."""
        told = any(tag.terminal in ("SUBJECT", "STATE") for tag in self.tags)
        return told and not self.asking and bool(self.scenery(at))

    def _purpose(self, at: int) -> bool:
        using = self.verb and self.verb.sense.method == "apply"
        at = self.past_small_words(at)
        return bool(self.surely_verb(at) or self.wrapper(at) or (using and self.known(at)))
