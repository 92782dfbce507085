"""Verbs that leave the meaning to another word: `take a swing`, `have the hound sit`."""

from sixrealms.language.english.reports import Reports
from sixrealms.language.forms import english_stems
from sixrealms.language.lexicon import Sense
from sixrealms.language.tagger import Verb

_LIGHT = ("make", "do", "take", "give", "get", "have", "perform", "attempt", "try")
# Before a look, a blow or a gesture, these are light too: `flashes a grin`.
_DEALING = (
    *("offer", "flash", "shoot", "throw", "return", "release", "cast", "spare", "deliver"),
    *("land", "aim", "launch", "send", "manage", "force", "add", "direct", "risk", "steal", "bark"),
)
_JOSTLING = ("use", "force", "grapple", "take", "craft", "defend")
_CAUSING = {"have": "persuade.command", "make": "persuade.command", "let": "rest.wait"}


class LightVerbs(Reports):
    def _light(self, at: int) -> tuple[Verb, list[int]] | None:
        """In `take a swing`, the noun says what is done."""
        stems = set(english_stems(self.key(at)))
        dealt = stems.isdisjoint(_LIGHT)
        if dealt and stems.isdisjoint(_DEALING):
            return None
        dative = self.key(at) in self.lexicon.table["dative"]
        start = (self.gift_start(at + 1) if dative else 0) or at + 1
        if self.key(start) not in ("a", "an", "another", "my", "his", "her", "some", "one"):
            return None
        end = start + 2
        while not self.ends_noun(end):
            end += 1
        for noun in reversed(range(start + 1, end)):
            sense = next(filter(None, map(self.lexicon.bare, english_stems(self.key(noun)))), None)
            if self.key(noun) in ("break", "hand", "step", "stand") or self.is_name(noun):
                continue
            if not sense or (dealt and sense.intent not in ("gesture", "observe", "attack")):
                continue
            # `an assault rifle` is a rifle, and one casts a look but not a gesture.
            if noun < end - 1 and "t" in self.classes(end - 1) and "e" not in self.classes(end - 1):
                continue
            if "cast" in stems and sense.intent != "observe":
                continue
            shown = sense.intent == "gesture" and "t" not in self.classes(noun) and noun == end - 1
            blow = sense.intent == "attack" and "do" in stems and noun == end - 1
            if shown or blow or ("e" in self.classes(noun) and noun >= end - 2):
                return Verb(self.key(noun), sense), list(range(start, end))
        return None

    def _makes_way(self, at: int) -> tuple[Verb, list[int]] | None:
        """`shoulders his way through` goes, whatever the verb handles elsewhere."""
        known = self.known(at)
        owned = self.mine[at + 1 : at + 3] == ["my", "way"] and self.preposition(at + 3)
        if not owned or self.is_state(at) or (known and known[0].sense.intent not in _JOSTLING):
            return None
        return Verb(self.key(at), Sense("go", "walk")), [at + 1, at + 2]

    def _withholds(self, at: int) -> tuple[Verb, list[int]] | None:
        """`offers no reply`, `makes no move`."""
        if not (self.led and self.key(at + 1) == "no" and self.is_listed("light_verbs", at)):
            return None
        return Verb(self.key(at), Sense("rest", "wait")), list(
            range(at + 1, self.clause_end(at + 1))
        )

    def _causes(self, at: int) -> bool:
        """Whether someone is made or left to do something; if so, this tags it all."""
        lemma = next((x for x in english_stems(self.key(at)) if x in _CAUSING), "")
        verb = self._caused_verb(at + 1) if lemma and not self.is_past(at) else 0
        if not verb or self._reports(at):
            return False
        name, doer = _CAUSING[lemma], self.classes(verb - 1)
        if self.key(verb) == "know":
            name = "talk.tell"
        elif self.key(verb - 1) == "it" or "t" in doer:
            if lemma != "let" or "t" in doer:
                return False
        elif lemma == "make" and not ({"p", "c"} & set(doer) or verb == at + 2):
            return False
        self.emit_verb(Verb(lemma, Sense.named(name)), [])
        pronoun = self.lexicon.pronouns.whole(self.keys[self.at : verb])
        while self.at < verb - 1:
            self.emit("DETERMINER" if self.starts_noun(self.at) else "MODIFIER")
        self.emit("PRONOUN" if pronoun else "NOUN", 1, pronoun or "")
        return self.emit("CONTENT", self.clause_end(verb + 1) - verb, "request")

    def _caused_verb(self, start: int) -> int:
        """Where `sit` stands in `the old hound sit`, or 0."""
        if self.key(start) in ("a", "an", "no", "some", "me", "us", "myself", "this", "that"):
            return 0
        if not (self.starts_noun(start) or self.is_name(start)):
            return 0
        if self.is_listed("body", start + 1):
            return 0
        article = bool(self.tag_length("DETERMINER", start)) and self.key(start) != "her"
        for at in range(start + 1 + article, min(start + 4, len(self.keys))):
            plain = self.key(at) in self.lexicon.verbs and not self.is_name(at)
            doer = not article or bool({"p", "c"} & set(self.classes(at - 1)))
            if self.key(at) == "know" or (plain and (doer or self.surely_verb(at))):
                return 0 if self.preposition(at) or self.classes(at)[:1] == "a" else at
            if self.ends_noun(at):
                break
        return 0
