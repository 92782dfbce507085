"""The start of a clause: wrappers, the subject, a question word, and the verb."""

from sixrealms.language.english.prefaces import Prefaces
from sixrealms.language.forms import english_guess, english_stems
from sixrealms.language.lexicon import Sense
from sixrealms.language.spelling import nearest
from sixrealms.language.tagger import UNKNOWN, Verb

_SUBORDINATE = ("SO", "BY", "IF", "WHERE", "INSTEAD")
_EMPHATIC = ("all", "both", "each", "two", "himself", "herself", "myself")
_INVERTED = ("do", "am", "have", "should", "would", "will", "can", "could")


class Openings(Prefaces):
    def manner(self, opening: bool = False) -> bool:
        raise NotImplementedError

    def question_body(self) -> None:
        raise NotImplementedError

    def open_clause(self) -> None:
        self.verb, self.begun = None, self.at
        self.led = False
        while self.at < len(self.words) and self.words[self.at].kind != "speech":
            at, key = self.at, self.key(self.at)
            wrapper = self.wrapper(at)
            if self.words[at].kind == "comma":
                self.skip()
            elif self.manner(opening=True) or (
                not self.led and (self.preface() or self._subordinator(at))
            ):
                pass
            elif not self.led and self._question(at, wrapper):
                return
            elif length := self.tag_length("NOT", at):
                self.emit("NOT", length)
            elif wrapper and self._meant_before(at):  # `I was going to…`
                self._state(wrapper)
                return
            elif wrapper:
                self.led = self.skip(wrapper)
            elif length := self._filler(at):
                self.skip(length)
            elif key in self.lexicon.subjects:
                self.scene, self.led = False, self.emit("SUBJECT")
            elif self.last == "SUBJECT" and key in _EMPHATIC:
                self.skip()
            elif not self.led and (length := self.subject(at) or self.joint_subject(at)):
                self.scene, self.led = False, self.emit("SUBJECT", length)
            elif not self.led and not self.asking and (length := self.scenery(at)):
                self.open_scene(length)
                return
            elif not self.led and (length := self.parted_subject(at)):
                self.led = self.emit("SUBJECT") and self.skip(length - 1)
            elif self._verb():
                return
            elif key.endswith("ly") and "r" in self.classes(at):
                self.emit("MANNER", 1, "colour")
            else:
                if self.led:
                    self._state(0)
                return

    def _filler(self, at: int) -> int:
        lexicon = self.lexicon
        if aside := lexicon.interjections.match(self.keys, at):
            return (
                aside[1] if self.key(at + aside[1]) in (",", ":", "i") else self._plain_filler(at)
            )
        return self._plain_filler(at)

    def _plain_filler(self, at: int) -> int:
        found = self.lexicon.fillers.match(self.keys, at)
        return found[1] if found and not self._goes(at) else 0

    def _goes(self, at: int) -> bool:
        return len(self.keys) == at + 1 and self.lexicon.directions.match(self.keys, at) is not None

    def _subordinator(self, at: int) -> bool:
        """`If it moves, …`, `Kneeling, …`: a clause that comes before its main one."""
        if self.last in _SUBORDINATE or (self.asking and self.key(at) != "if" and not self.tags):
            return False
        rest = self.keys[at + 1 :]
        if "," not in rest and "i" not in rest[1:]:
            return False
        for terminal in ("INSTEAD", "IF", "BY", "WHERE"):
            length = self.tag_length(terminal, at)
            idle = terminal == "WHERE" and self.key(at + length) not in self.lexicon.subjects
            if length and length >= self._plain_filler(at) + idle:
                return self.emit(terminal, length)
        if self.key(at) in ("after", "by", "without", "before", "upon") and self.is_gerund(at + 1):
            return self.emit("INSTEAD" if self.key(at) == "without" else "BY")
        opens = self.last != "THEN" or self.key(self.begun - 1) not in ("and", "before", "then")
        return (
            opens
            and self.is_gerund(at)
            and not self.preposition(at)
            and not self.wrapper(at)
            and self.emit("BY", 0)
        )

    def _question(self, at: int, wrapper: int) -> bool:
        key, subjects = self.key(at), (*self.lexicon.subjects, "it", "the", "this", "that")
        verb = self.past_small_words(at + 2)
        sensing = key in ("can", "could") and self._asks_ability(verb)
        sensing = sensing or (key == "can" and self.key(at + 2) in ("still", "even"))
        if self.last in _SUBORDINATE or (wrapper > 1 and not sensing):
            return False
        inverted = key in _INVERTED and self.key(at + 1) in subjects
        inverted = inverted and (sensing or not wrapper or key == "should")
        opens = self.tag_length("QUERY", at) and (self.asking or (not self.tags and key != "when"))
        opens = opens and not (self.is_gerund(at + 1) and not self.asking)
        opens = opens and (self.asking or self.key(at + 1) != "not")  # `didn't expect that`
        if not opens and not (inverted and (self.asking or key == "do")):
            return False
        self.emit("QUERY", 1, key)
        self.question_body()
        return True

    def _asks_ability(self, at: int) -> bool:
        """`Can I see the shore?` asks; `Can I tell him a story?` and `…have a look?` declare."""
        phrases = (phrase.split() for phrase in self.lexicon.table["sensing"])
        found = next((x for x in phrases if self.keys[at : at + len(x)] == x), None)
        if not found or len(found) > 1:
            return bool(found)
        known = self.known(at)
        told = self.key(at) == "tell" and (self.starts_noun(at + 1) or self.is_name(at + 1))
        reached = self.key(at) == "reach" and self.key(at + 1) in self.lexicon.particles
        idiom = known and (known[1] or known[0].sense.needs) and self.key(at) != "hear"
        caused = self.key(at) == "have" and self._caused_verb(at + 1)
        return not (told or reached or idiom or caused)

    def _power(self, at: int) -> bool:
        """A power's name as a verb: `I Frost Ray the ogre`."""
        end = at + 1
        while self.is_name(end) or (self.key(end) in ("'s", "of") and self.is_name(end + 1)):
            end += 1
        return self.emit_verb(Verb(self.key(at), Sense("cast", "spell")), [], end - at)

    def _verb(self) -> bool:
        at, key = self.at, self.key(self.at)
        if not self.led and (self._goes(at) or self.starts_noun(at) or self.preposition(at)):
            return False
        found = self.known(at)
        if not (found and found[1]) and self._causes(at):
            return True
        quotes = self.key(at + 1) == "," and self.key(at + 2) not in ("and", "then", "but", "")
        if self.led and key in ("go", "goes") and quotes:  # `and I go, what was that?`
            found = Verb("go", Sense("talk", "say")), []
        elif key in ("be", "am") and self.keys[at + 1 : at + 3] == ["like", ","]:
            found = Verb("be", Sense("talk", "say")), [at + 1]
        elif key in ("is", "are", "was", "were"):  # `be quiet` is an act, `is quiet` isn't
            found = None
        elif self.narrating and self._describes(at):
            return self.emit_verb(Verb(key, Sense("gesture", "emote")), [])
        elif key == "do" and self.tags and self.is_name(at + 1 + self.starts_noun(at + 1)):
            return self.emit_verb(Verb(key, Sense("cast", "spell")), [])
        plain = not found or not (found[0].sense.takes or found[0].sense.needs)
        found = (plain and (self._light(at) or self._makes_way(at) or self._withholds(at))) or found
        willed = not self.led or self.key(at - 1) == "to"  # `try to think`
        willed = willed and not self.surely_state(at + 2)  # `think this is it`
        if self.is_state(at) and plain and not (found and (found[1] or willed)):
            return self._state()
        if found and not self.led and self.surely_state(at + 1):
            idiom = found[1] or key in self.lexicon.clipped
            return bool(idiom) and self.emit_verb(*found)  # `fire is hot` has no verb `fire`
        if found:
            return self._state() if self._reports(at) else self.emit_verb(*found)
        return self._strange_verb()

    def _strange_verb(self) -> bool:
        at, key, verbs = self.at, self.key(self.at), self.lexicon.verbs
        classes = self.classes(at)
        if not key.isalpha() or self.starts_noun(at) or self.preposition(at):
            return False
        if key in _INVERTED:  # `would` is no slip for `wound`
            return False
        if self.led and self.is_name(at) and self.key(at - 1) not in ("let", "us"):
            return self._power(at)
        if any(self.tag_length(tag, at) for tag in self.lexicon.tags) or self.is_past(at):
            return False
        named = self.names_doer(at)
        for stem in english_stems(key) if not classes and not named else ():
            read = nearest(stem, verbs, lambda verb: verbs[verb][-1].rank)
            # A word on its own has nothing to bear a bold repair out.
            bold = read and len(self.keys) == 1 and read[0] != key[0]
            if read and not bold and (found := self.sense_of(read, at)):
                self.repair(at, read)
                return self.emit_verb(*found)
        placed = self.led or self.starts_noun(at + 1)
        if (placed or classes[:1] == "v") and (guess := english_guess(key)):
            return self.emit_verb(Verb(guess[0], Sense.named(guess[1]), guessed=True), [])
        terse = len(self.keys) == at + 2 and "n" in self.classes(at + 1)
        if (placed or terse) and ("v" in classes or not classes):
            return self.emit_verb(Verb(key, UNKNOWN), [])
        return False
