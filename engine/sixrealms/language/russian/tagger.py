"""A Russian sentence from left to right: speech, small words, and the links between clauses."""

from sixrealms.language.russian.ellipsis import with_dropped_objects
from sixrealms.language.russian.lookahead import LINKS, NOUNS, PREPOSITIONS, VERBAL
from sixrealms.language.russian.nouns import Nouns
from sixrealms.language.russian.openings import Openings
from sixrealms.language.russian.verbs import Verbs
from sixrealms.language.tagger import SPEAKING, Tag

_ASKS = ("где", "куда", "откуда", "кто", "как", "почему", "зачем", "когда", "сколько", "чего")


class RussianTagger(Openings, Verbs, Nouns):
    def run(self) -> list[Tag]:
        self.mend_endings()
        self.mend_manners()
        self.open_sentence()
        while self.at < len(self.words):
            if self.words[self.at].used:
                self.skip()
            else:
                _ = (
                    self._speech()
                    or self._small_word()
                    or self.subject()
                    or self.tag_verb()
                    or self.phrase()
                )
        return with_dropped_objects(self.tags)

    # Speech.

    def _is_label(self) -> bool:
        """`нажать «Пуск»`, `в трактир «У моста»`: a few quoted words name a thing."""
        text, before = self.words[self.at].text, self.key(self.at - 1)
        if len(text.split()) > 3 or not text[-1:].isalnum() or not self.tags or before in ",:—-":
            return False
        voiced = (*SPEAKING, "cast", "perform", "gesture")
        if self.verb and self.verb.sense.intent in voiced:
            return False
        return self.last in ("VERB", *NOUNS, *PREPOSITIONS) and not self.tags[-1].value.endswith(
            "he"
        )

    def _speech(self) -> bool:
        if self.words[self.at].kind == "speech" and self._is_label():
            if self.last in NOUNS:
                return self.emit("IGNORED")
            return self.emit("ACCUSATIVE" if self.last == "VERB" else "NOUN")
        if self.words[self.at].kind == "speech":
            self.emit("SPEECH")
            return self.speaking or self.new_clause("THEN", 0)
        tone = self._tone() if self.speaking and self.last not in ("CONTENT", "SPEECH") else None
        if self.link == "WHERE" and self.key(self.at + 1) == "и":
            return False  # `…, как он советовал, и …`
        if tone == "claim" and self.link == "BY" and self.tags[0].terminal == "BY":
            return False  # `Крикнув, она …` goes on with the main clause
        if not tone:
            return False
        self.at += self.words[self.at].kind == "comma"
        self.at += self.key(self.at) in ("что", "будто", "чтобы") and tone != "query"
        end = self.at + 1
        while end < len(self.words) and not self._ends_content(end):
            end += 1
        return self.at >= len(self.words) or self.emit("CONTENT", end - self.at, tone)

    def _tone(self) -> str | None:
        assert self.verb
        at = self.at + (self.words[self.at].kind == "comma")
        key = self.key(at)
        if not key or self._ends_content(self.at) or self.last in PREPOSITIONS:
            return None
        verb = at + (key == "не")
        if key in _ASKS or self.key(verb + 1) == "ли":
            return "query"
        if key in ("что", "будто", "мол"):
            return "query" if self.verb.sense.method == "ask" else "claim"
        infinitive = self.likely_verb(verb) and self.parses(verb, "INFN")
        if key == "чтобы" or (infinitive and at == self.at):
            return "request"
        says = self.verb.sense.method in ("say", "shout", "whisper") and self.key(at - 1) == ","
        return "claim" if self.key(self.at) == ":" or (says and not self.only_verb(at)) else None

    def _ends_content(self, at: int) -> bool:
        after = at + 1 + bool(self.lexicon.manners.match(self.keys, at + 1))
        if self.words[at].kind == "speech" or self.key(at) in ("затем", "потом"):
            return True
        if at + 1 < len(self.words) and self.words[at + 1].kind == "speech":
            return self.words[at].kind == "comma"
        if self.key(at) == "," and self.key(at + 1) == "а":
            return self.key(at + 2) in ("сам", "сама", "самому", "самой", "затем", "потом")
        if self.key(at) == "," and self.key(at + 1) == "и":
            return self.only_verb(after + 1)
        if self.key(at) == "и" and self.verb and self.verb.sense.method == "decline":
            return self.only_verb(after)
        if self.key(at) == "и":
            return any("1per" in x.tag for x in self.parses(after, "VERB")) or self._resumes(after)
        return self.key(at) == "," and bool(self.only_verb(after) and self.parses(after, "GRND"))

    def _resumes(self, at: int) -> bool:
        """`велел ему замолчать и вышел`: no verb of the order is finite, so this is the hero's."""
        said = (x for x in range(self.at + 1, at) if self.likely_verb(x))
        return bool(self.only_verb(at) and self.parses(at, "VERB")) and not any(
            self.parses(x, "VERB") for x in said
        )

    # Manners, links and the other small words.

    def _small_word(self) -> bool:
        at, key, lexicon = self.at, self.key(self.at), self.lexicon
        if self.words[at].kind == "comma" or key == "и":
            return self._join()
        manner = lexicon.manners.match(self.keys, at)
        leaving = key == "из" and self.verb and self.verb.sense.method == "leave"
        if (
            manner
            and not leaving
            and not (manner[1] == 1 and self.last in ("MODIFIER", *PREPOSITIONS))
        ):
            return self.emit("MANNER", manner[1], manner[0])
        aside = lexicon.interjections.match(self.keys, at)
        if aside and not self.verb and self.key(at + aside[1]) in (",", ":", "а"):
            return self.skip(aside[1])
        if self._question():
            return True
        filler = lexicon.fillers.match(self.keys, at)
        for terminal in LINKS:
            length = self.tag_length(terminal, at)
            if length and not (filler and filler[1] > length):
                return self.new_clause(terminal, length)
        if key == "не":
            return self.emit(
                "NOT" if self.parses(at + 1, *VERBAL) or self.wraps(at + 1) else "WITHOUT"
            )
        if key in lexicon.subjects:
            again = (self.verb or self.seen("STATE")) and any(
                map(self.likely_verb, range(at, self.clause_end(at)))
            )
            return (not again or self.new_clause("THEN", 0)) and self.emit("SUBJECT")
        direction = lexicon.directions.match(self.keys, at)
        after = at + (direction[1] if direction else 0)
        if direction and not (self.preposition(after - 1) and self.key(after)):
            return self.emit("DIRECTION", direction[1], direction[0])
        if length := (filler[1] if filler else self._attempt()):
            return self.skip(length)
        if self.wraps(at) and self.key(at) in lexicon.table["unreal"]:
            return self.emit("STATE")
        return self.wraps(at) and self.skip()

    def _attempt(self) -> int:
        """The length of a `делаю новую попытку` that an infinitive follows."""
        if self.verb or not self.listed_in("attempt_verbs", self.at):
            return 0
        for at in range(self.at + 1, min(self.at + 4, self.clause_end(self.at))):
            ahead = range(at + 1, self.clause_end(at))
            if self.listed_in("attempt_nouns", at) and any(self.parses(x, "INFN") for x in ahead):
                return at + 1 - self.at
        return 0

    def _question(self) -> bool:
        at = self.at
        opening = all(tag.terminal in ("THEN", "MANNER", "COMMA") for tag in self.tags)
        length = self.tag_length("QUERY", at)
        if self.key(at + 1) == "ли" and not self.wraps(at) and not self.is_name(at + 1):
            length = length or -1
        elif (self.key(at) == "когда" and not self.asking) or self.tag_length("IF", at) > length:
            return False
        filler = self.lexicon.fillers.match(self.keys, at)
        if not opening or not length or (filler and filler[1] > max(length, 1)):
            return False
        self.emit("QUERY", max(length, 0), self.key(at))
        while self.at < len(self.words):
            filler = self.lexicon.fillers.match(self.keys, self.at)
            small = filler or self.only_verb(self.at) or self.key(self.at) in ("есть", "я")
            _ = self.skip() if small else self.phrase()
        return True

    def _join(self) -> bool:
        after = self.at + 1
        if self.link == "IF" and self.key(after) == "то":
            return self.new_clause("THEN", 2)
        if self.key(after) in ("и", ",") or self.is_link(after):
            return self.skip()
        if self.key(self.at) == "и" and self.link in ("WHERE", "IF") and self._lacks_verb(after):
            return self.skip()
        verbs = [at for at in range(after, self.clause_end(after)) if self.likely_verb(at)]
        if self.parses(after, "PRTF") and self.key(self.at) == "," and not verbs:
            return self.new_clause("WHERE", 1)
        if verbs:
            return self.new_clause(self._link_to(verbs[0]), 1)
        if self.last == "MODIFIER":
            return self.skip()
        listing = self.last in NOUNS and self.parses(after, "NOUN", "ADJF")
        return self.emit("AND" if listing and not self.preposition(after) else "COMMA")

    def _lacks_verb(self, after: int) -> bool:
        """In `хотя он и молчит`, the `и` joins nothing."""
        opened = self.tags[self.first_tag - 1].text != "," and self.key(after - 2) != ","
        return opened and not self.seen("VERB", "STATE") and bool(self.parses(after, "VERB"))

    def _link_to(self, verb: int) -> str:
        """`чтобы дотянуться и открыть`: with no comma, `и` adds a clause of the same kind."""
        tag = self.parses(verb, *VERBAL)[0].tag
        if tag.POS == "GRND":
            return "BY"
        goes_on = self.key(self.at) == "и" and self.key(self.at - 1) != "," and self.verb
        stated = self.first_tag and self.tags[self.first_tag - 1].text
        if goes_on and stated and self.link == "SO" and tag.POS == "INFN":
            return "SO"
        lesser = goes_on and self.link in ("WHERE", "IF") and "3per" in tag
        return self.link if lesser else "THEN"
