"""Who or what a clause is about, where it is not a pronoun."""

from sixrealms.language.english.idioms import Idioms
from sixrealms.language.english.lookahead import LINKS
from sixrealms.language.forms import english_stems
from sixrealms.language.spelling import nearest
from sixrealms.language.words import Word

_OPENERS = ("the", "a", "an", "another", "his", "her", "its", "their", "my", "your", "our", "some")
_ASIDES = ("who", "being", "of", "for", "on", "in", "with", "at", "having", "along")
_SELVES = ("himself", "herself")
_LONGEST = 7


class Subjects(Idioms):
    @property
    def narrating(self) -> bool:
        """Whether the sentence is about someone in the third person."""
        subjects = (tag.text.lower() for tag in self.tags if tag.terminal == "SUBJECT")
        return next(subjects, "i") not in self.lexicon.table["speakers"]

    def mark_fronted(self) -> None:
        """Supply the comma left out of `Hearing this Brenna runs`."""
        fronted = (
            self.is_gerund(0)
            or self.is_past(0)
            or self.is_link(0)
            or self.classes(0)[:1] in ("a", "r")
        )
        if not fronted or self.subject(self.past_small_words(0)):
            return
        for at in range(2, len(self.words)):
            if self.words[at].kind != "word" or self.key(at - 1) in self.lexicon.subjects:
                return
            owned = self.key(at - 1) in (*_OPENERS, "and", "of") or self.is_name(at - 1)
            third = self.key(self.past_small_words(at + 1)).endswith("s")
            if self.is_name(at) and not owned and third and self.subject(at) == 1:
                start = self.words[at].start
                self.words.insert(at, Word("", start, start, ",", "comma"))
                self.keys.insert(at, ",")
                self.mine.insert(at, ",")
                return

    def parted_subject(self, at: int) -> int:
        """How far off the verb is in `Brenna, still limping, opens…` or `Ivo for his part nods`."""
        if not self.is_name(at) or self.known(at):
            return 0
        if self.key(at + 1) == ",":
            commas = (each for each in range(at + 3, len(self.keys)) if self.keys[each] == ",")
            verbs = [self.past_small_words(comma) for comma in commas]
        elif self.key(at + 1) in _ASIDES and self._is_someone(at):
            verbs = [x for x in range(at + 3, len(self.keys)) if self._is_predicate(x)]
        else:
            return 0
        return next((verb - at for verb in verbs if self._finite(verb) and self.known(verb)), 0)

    def joint_subject(self, at: int) -> int:
        """The length of `Brenna, Ivo and Tam`, if a verb follows."""
        end = at
        while self._is_someone(end) and self.key(end + 1) in (",", "and"):
            end += 2
        joint = end > at and self.key(end - 1) == "and"
        owned = self.key(end) in ("his", "her")  # `Ivo and his hound`
        joint, end = joint and (owned or self.is_name(end)), end + owned
        return end + 1 - at if joint and self.known(self.past_small_words(end + 1)) else 0

    def _is_someone(self, at: int) -> bool:
        small = any(self.tag_length(tag, at) for tag in self.lexicon.tags)
        small = small or bool(self.lexicon.fillers.match(self.keys, at) or self.known(at))
        return self.is_name(at) and not small and self.classes(at)[:1] in ("", "n")

    def _is_predicate(self, at: int) -> bool:
        before = self.key(at - 1)
        inner = before in ("who", "that", "had", "has", "been", *_OPENERS, *self.lexicon.subjects)
        return not (inner or self.preposition(at - 1) or self.is_past(at)) and self._happens(at)

    def names_doer(self, at: int) -> bool:
        """Whether an unknown word in capitals is someone's name, and so no slip for a verb."""
        after = at + 1
        if not self.is_name(at) or self.starts_noun(after):
            return False
        if self.key(after) in (",", "'s", "and", "who", "being") or self.wrapper(after):
            return True
        return self.surely_state(after) or (self.key(at - 1) == "and" and self.is_name(at - 2))

    def subject(self, at: int) -> int:
        """The length of a third-person subject: `Brenna eases…`, `The old monk sighs`."""
        article = self.key(at) == "the"
        if self.key(at) in ("my", "our") and self.key(at + 1) in ("character", "hero", "pc"):
            return 2 if self._finite(self.past_small_words(at + 2)) else 0
        for length in range(1 + article, 5):
            word = self.words[at + length - 1] if at + length <= len(self.words) else None
            if not word or word.kind != "word":
                break
            if not (article or word.text[:1].isupper() or self._is_small_name(at, length)):
                break
            if self.starts_noun(at + length - 1) or self.preposition(at + length - 1):
                break
            after = self.past_small_words(at + length + (self.key(at + length) in _SELVES))
            classes = self.classes(at + length - 1)
            person = not article or "p" in classes or not classes
            # In `The wight sees you`, the hero is the one who is seen.
            person = person and not (article and "you" in self.keys)
            person = person and (article or self.key(at) not in self.lexicon.table["numbers"])
            ordinary = not article and (self.known(at) or self.key(at) in self.lexicon.clipped)
            followed = (
                self.starts_noun(after + 1) or self.preposition(after + 1) or self.wrapper(after)
            )
            # `Mark opens the door`, but `Open locks`.
            verbal = self.classes(after)[:1] == "v" or self._goes_on_telling(after)
            sure = not ordinary or (followed and verbal)
            pronoun = not self.lexicon.subjects.isdisjoint(self.keys[at + length : after])
            agrees = self._finite(after) or (length == 1 and self._follows_name(at, after))
            if person and sure and not pronoun and not self.is_gerund(at) and agrees:
                return length
        return 0

    def _follows_name(self, name: int, at: int) -> bool:
        """A verb that is misspelt, or has lost its ending: `Ivo atacks`, `Ivo open the door`."""
        if name or not self._is_someone(name) or self.is_name(at) or self.is_gerund(at):
            return False
        key = self.key(at)
        if self.classes(at):
            return bool(self.known(at)) and self.classes(at)[0] == "v" and self.starts_noun(at + 1)
        slips = (nearest(stem, self.lexicon.verbs) for stem in english_stems(key)[1:])
        return key.endswith("s") and len(key) > 4 and not self.starts_noun(at) and any(slips)

    def _is_small_name(self, at: int, length: int) -> bool:
        """`hesper opens the door`, where a slip such as `pul bars` has no verb to follow it."""
        verb = bool(self.known(at + 1) and self.key(at + 2))
        verb = verb and (self.classes(at + 1)[:1] == "v" or self.key(at + 2) == "at")
        small = any(self.tag_length(tag, at) for tag in self.lexicon.tags)
        unknown = not self.classes(at) or (self.classes(at) == "np" and self.preposition(at + 2))
        return length == 1 and not at and bool(unknown) and not small and bool(verb)

    def _goes_on_telling(self, at: int) -> bool:
        """A second verb in -s shows that the first was one: `Mark steps up and knocks`."""
        later = (each + 1 for each in range(at, len(self.keys)) if self.keys[each] == "and")
        return any(self._finite(each) and self.surely_verb(each) for each in later)

    def _finite(self, at: int) -> bool:
        key = self.key(at)
        verb = self.known(at) or self.is_state(at) or self.wrapper(at) or "v" in self.classes(at)
        third = key.endswith("s") and not key.endswith("ss") and not self.preposition(at)
        third = third or self.keys[at : at + 2] == ["can", "be"]
        return bool(verb) and (
            third or key in ("will", "would", "shall", "cannot") or self.is_past(at)
        )

    def scenery(self, at: int) -> int:
        """The length of a subject that is not the hero: `the hinges groan`, `her face falls`."""
        if self.key(at) == "it":
            return int(self._happens(at + 1))
        counted = self.key(at) in self.lexicon.table["numbers"]
        owned = self.is_name(at) and self.key(at + 1) == "'s"
        if not (self.key(at) in _OPENERS or counted or owned):
            return 0
        for verb in range(at + 2 + owned, min(at + _LONGEST, len(self.words))):
            if self.key(verb - 1) not in ("of", "'s") and self.ends_noun(verb - 1):
                if self.key(verb - 2) != "of":
                    return 0
            elif self.classes(verb - 1)[:1] != "a" and self._happens(self._past_adverbs(verb)):
                return 0 if self.key(verb - 1) in ("of", "'s") else verb - at
        return 0

    def resumes(self, at: int) -> bool:
        """A told sentence's verb, after a phrase: `…and with a flourish begins to sing`."""
        waiting = self.narrating and not self.verb and self.key(at).endswith("s")
        marks = [tag.terminal for tag in self.tags if tag.terminal in (*LINKS, "STATE")]
        waiting = waiting and marks[-1:] == ["THEN"] and self.classes(at)[:1] == "v"
        return waiting and not self.is_state(at) and bool(self.known(at) or self.wrapper(at))

    def is_absolute(self, at: int) -> bool:
        """`…, hands clasped`, `…, her eyes narrowing`: how the subject looks, not a new act."""
        noun = at + (self.key(at) in ("his", "her", "their", "my"))
        held = self.is_listed("body", noun) or self.is_listed("weapons", noun)
        after = self._past_adverbs(noun + 1 + (self.key(noun + 1) == "never"))
        posed = self.is_past(after) or self.is_gerund(after) or self.classes(after)[:1] == "a"
        placed = self.narrating and self.key(after) in ("in", "on", "at", "out", "up")
        return held and (posed or placed) and any(tag.terminal == "SUBJECT" for tag in self.tags)

    def _past_adverbs(self, at: int) -> int:
        after = self.past_small_words(at)
        return at if {",", *self.lexicon.subjects} & set(self.keys[at:after]) else after

    def _happens(self, at: int) -> bool:
        """Whether a verb stands here, and not the end of a name such as `the iron bars`."""
        key, classes = self.key(at), self.classes(at)
        if "v" not in classes or self.preposition(at) or self.is_name(at) or self.is_gerund(at):
            return False
        if self.key(at + 1) == "of" or self.is_manner(at):
            return False
        if key in ("is", "are", "was", "were", "has", "have", "will", "does"):
            return True
        plural = any(x.endswith("s") and x[-2:] != "ss" for x in self.keys[max(at - 3, 0) : at])
        if not (self._finite(at) or plural) or (self.is_past(at) and self.tags):
            return False
        named = "t" in classes or "p" in classes
        leads = self.starts_noun(at + 1) or (self.preposition(at + 1) and not named)
        return classes[0] == "v" or bool(leads)
