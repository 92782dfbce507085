"""The Russian lexer. It keeps every parse of a word, and lets the clause choose among them."""

from functools import cache
from typing import Any

from sixrealms.language.forms import is_real, lemmas, morphology, russian_parses
from sixrealms.language.lexicon import Phrases, Sense, lexicon
from sixrealms.language.spelling import nearest
from sixrealms.language.tagger import UNKNOWN, Tag, Tagger, Verb
from sixrealms.language.words import fold

_VERBAL = ("VERB", "INFN", "GRND")
_ADJECTIVAL = ("ADJF", "PRTF", "NUMR")
_NOUNS = ("NOUN", "ACCUSATIVE", "INSTRUMENTAL", "DATIVE", "GENITIVE")
_PREPOSITIONS = ("WITH", "TO", "AT", "FROM", "ABOUT", "PLACE", "TOGETHER", "WITHOUT")
_LINKS = ("INSTEAD", "SO", "THEN", "IF", "WHERE")
_MAIN_CASES = {"gen2": "gent", "acc2": "accs", "loc2": "loct"}
_ALL_CASES = frozenset(["nomn", "gent", "datv", "accs", "ablt", "loct"])
_POSSESSIVES = ("его", "ее", "их")
_ASKS = ("где", "куда", "откуда", "кто", "как", "почему", "зачем", "когда", "сколько", "чего")


@cache
def _prepositions() -> Phrases:
    return Phrases({name: [name] for name in lexicon("ru").table["prepositions"]})


def _cases(parses: list[Any]) -> frozenset[str]:
    cases = (str(parse.tag.case) for parse in parses)
    return frozenset(_MAIN_CASES.get(case, case) for case in cases)


class RussianTagger(Tagger):
    def run(self) -> list[Tag]:
        self.mend_manners()
        self._begin()
        while self.at < len(self.words):
            if self.words[self.at].used:
                self.skip()
            else:
                _ = self._speech() or self._small_word() or self._verb() or self._phrase()
        return self.tags

    def _begin(self) -> None:
        self.verb = None
        self.start = self.at
        self.first_tag = len(self.tags)

    def _new_clause(self, terminal: str, length: int) -> bool:
        self.emit(terminal, length)
        self._begin()
        return True

    def _seen(self, *terminals: str) -> bool:
        return any(tag.terminal in terminals for tag in self.tags[self.first_tag :])

    def _parses(self, at: int, *classes: str) -> list[Any]:
        return [parse for parse in russian_parses(self.key(at)) if parse.tag.POS in classes]

    def _clause_end(self, start: int) -> int:
        for at in range(start, len(self.keys)):
            link = self.keys[at] == "и" or any(self.tag_length(tag, at) for tag in _LINKS)
            if link or self.words[at].kind != "word":
                return at
        return len(self.keys)

    # Speech.

    def _speech(self) -> bool:
        if self.words[self.at].kind == "speech":
            self.emit("SPEECH")
            return bool(self.verb and self.speaking) or self._new_clause("THEN", 0)
        tone = self._tone() if self.speaking and self.last not in ("CONTENT", "SPEECH") else None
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
        if not key or self._ends_content(self.at) or self.last in _PREPOSITIONS:
            return None
        if key in _ASKS or self.key(at + 1) == "ли":
            return "query"
        if key in ("что", "будто", "мол"):
            return "query" if self.verb.sense.method == "ask" else "claim"
        infinitive = self._only_verb(at + (key == "не")) and self._parses(
            at + (key == "не"), "INFN"
        )
        if key == "чтобы" or (infinitive and at == self.at):
            return "request"
        says = self.verb.sense.method in ("say", "shout", "whisper") and self.key(at - 1) == ","
        return "claim" if self.key(self.at) == ":" or (says and not self._only_verb(at)) else None

    def _ends_content(self, at: int) -> bool:
        after = at + 1 + bool(self.lexicon.manners.match(self.keys, at + 1))
        if self.words[at].kind == "speech" or self.key(at) in ("затем", "потом"):
            return True
        if at + 1 < len(self.words) and self.words[at + 1].kind == "speech":
            return self.words[at].kind == "comma"
        if self.key(at) == "и":
            return any("1per" in parse.tag for parse in self._parses(after, "VERB"))
        return self.key(at) == "," and bool(self._only_verb(after) and self._parses(after, "GRND"))

    # Manners, links and the other small words.

    def _small_word(self) -> bool:
        at, key, lexicon = self.at, self.key(self.at), self.lexicon
        if self.words[at].kind == "comma" or key == "и":
            return self._join()
        manner = lexicon.manners.match(self.keys, at)
        if manner and not (manner[1] == 1 and self.last in ("MODIFIER", *_PREPOSITIONS)):
            return self.emit("MANNER", manner[1], manner[0])
        if self._question():
            return True
        filler = lexicon.fillers.match(self.keys, at)
        for terminal in _LINKS:
            length = self.tag_length(terminal, at)
            if length and not (filler and filler[1] > length):
                return self._new_clause(terminal, length)
        if key == "не":
            return self.emit("NOT") if self._verb_follows(at + 1) else self.emit("WITHOUT")
        if key in lexicon.subjects:
            return (not self.verb or self._new_clause("THEN", 0)) and self.emit("SUBJECT")
        direction = lexicon.directions.match(self.keys, at)
        after = at + (direction[1] if direction else 0)
        if direction and not (_prepositions().match(self.keys, after - 1) and self.key(after)):
            return self.emit("DIRECTION", direction[1], direction[0])
        if filler:
            return self.skip(filler[1])
        return self._wraps(at) and self.skip()

    def _question(self) -> bool:
        at = self.at
        opening = all(tag.terminal in ("THEN", "MANNER") for tag in self.tags)
        length = self.tag_length("QUERY", at)
        if self.key(at + 1) == "ли" and not self._wraps(at):
            length = length or -1
        elif self.key(at) in ("когда", "как") and not self.asking:
            return False
        if not opening or not length:
            return False
        self.emit("QUERY", max(length, 0), self.key(at))
        while self.at < len(self.words):
            filler = self.lexicon.fillers.match(self.keys, self.at)
            if filler or self._only_verb(self.at) or self.key(self.at) in ("есть", "я"):
                self.skip()
            else:
                self._phrase()
        return True

    def _wraps(self, at: int) -> bool:
        """`попробую`, `надо`: a helper with an infinitive to come."""
        helper = any(self.lexicon.wrappers.match([lemma]) for lemma in lemmas(self.key(at)))
        ahead = range(at + 1, self._clause_end(at + 1))
        return helper and any(self._parses(each, "INFN") for each in ahead)

    def _verb_follows(self, at: int) -> bool:
        return bool(self._parses(at, *_VERBAL)) or self._wraps(at)

    def _join(self) -> bool:
        after = self.at + 1
        if self.key(after) in ("и", ",") or any(self.tag_length(tag, after) for tag in _LINKS):
            return self.skip()
        verbs = [at for at in range(after, self._clause_end(after)) if self._likely_verb(at)]
        if verbs:
            gerund = self._parses(verbs[0], *_VERBAL)[0].tag.POS == "GRND"
            if not self.verb and not self._seen("STATE", "QUERY") and not gerund:
                return self.emit("COMMA")
            return self._new_clause("BY" if gerund else "THEN", 1)
        listing = self.last in _NOUNS and self._parses(after, "NOUN", "ADJF")
        if self.last == "MODIFIER":
            return self.skip()
        return self.emit("AND" if listing and not self._preposition(after) else "COMMA")

    # Verbs.

    def _only_verb(self, at: int) -> bool:
        parses = russian_parses(self.key(at))
        return bool(parses) and all(parse.tag.POS in _VERBAL for parse in parses)

    def _likely_verb(self, at: int) -> bool:
        verbal = self._parses(at, *_VERBAL)
        if not verbal or self.lexicon.manners.match(self.keys, at) or self.words[at].used:
            return False
        if self._only_verb(at):
            return bool(verbal[0].is_known) or not self.words[at].text.istitle() or at == 0
        if self._preposition(at - 1) or self._preposition(at):
            return False
        mine = any("1per" in parse.tag or parse.tag.POS == "INFN" for parse in verbal)
        known = any(fold(parse.normal_form) in self.lexicon.verbs for parse in verbal)
        opens = self.key(at - 1) in ("", ",", "и", "я", "не", "затем", "потом")
        return (known and mine and opens) or sum(parse.score for parse in verbal) > 0.5

    def _verb(self) -> bool:
        at = self.at
        if self.last in ("MODIFIER", *_PREPOSITIONS):
            return False
        rest = range(at + 1, self._clause_end(at + 1))
        vacant = not self.verb and not any(self._only_verb(each) for each in rest)
        if vacant and not self._seen(*_NOUNS, "STATE") and self._clipped_or_mistyped():
            return True
        verbal = self._parses(at, *_VERBAL)
        known = any(fold(parse.normal_form) in self.lexicon.verbs for parse in verbal)
        if not (self._only_verb(at) and self._likely_verb(at)) and not (
            vacant and (self._likely_verb(at) or (known and at == self.start))
        ):
            return False
        form = verbal[0].tag.POS
        if self.verb:
            moving = form == "INFN" and self.verb.sense.intent in ("go", "sneak")
            terminal = "BY" if form == "GRND" else "SO" if form == "INFN" and not moving else "THEN"
            self._new_clause(terminal, 0)
        elif form == "GRND" and self.last != "BY" and not self._seen("NOT"):
            self._new_clause("BY", 0)
        if self._narrated(verbal):
            return self.emit("STATE")
        return self._emit_sense([fold(parse.normal_form) for parse in verbal])

    def _narrated(self, verbal: list[Any]) -> bool:
        """`Фонарь стоит на бочке` tells of something else; `Аня берёт фонарь` declares."""
        own = any("1per" in p.tag or "impr" in p.tag or p.tag.POS != "VERB" for p in verbal)
        if own or self._seen("SUBJECT"):
            return False
        for index, tag in enumerate(self.tags[self.first_tag :], self.first_tag):
            nouns = [p for p in russian_parses(fold(tag.text)) if p.tag.POS in ("NOUN", "NPRO")]
            if tag.terminal == "ACCUSATIVE" and "nomn" in _cases(nouns):
                person = tag.value or "Name" in nouns[0].tag or not nouns[0].is_known
                if not person:
                    return True
                self.tags[index] = Tag("SUBJECT", tag.text, tag.start, tag.end)
        return False

    def _emit_sense(self, options: list[str]) -> bool:
        senses = [found for lemma in options if (found := self.sense_of(lemma, self.at))]
        if senses:
            return self.emit_verb(*max(senses, key=lambda found: len(found[1])))
        if not self.lexicon.states.isdisjoint(options):
            return self.emit("STATE")
        guess = self._guess(options[0])
        return self.emit_verb(Verb(options[0], guess or UNKNOWN, guessed=bool(guess)), [])

    def _guess(self, lemma: str) -> Sense | None:
        """A verb with a new prefix mostly means what its root does."""
        prefixes = ["", *self.lexicon.table["prefixes"]]
        roots = [lemma.removeprefix(prefix) for prefix in prefixes if lemma.startswith(prefix)]
        roots += [root.removesuffix("ся") for root in roots if root.endswith("ся")]
        options = (prefix + root for prefix in prefixes for root in roots if len(root) > 4)
        return next(filter(None, map(self.lexicon.bare, options)), None)

    def _clipped_or_mistyped(self) -> bool:
        at, key, verbs = self.at, self.key(self.at), self.lexicon.verbs
        if key in self.lexicon.clipped:
            return self._emit_sense([self.lexicon.clipped[key]])
        if key in self.learned:
            return self._emit_sense([key])
        named = self.words[at].text.istitle() and self._parses(at + 1, "VERB")
        if is_real(key) or not key.isalpha() or named:
            return False
        forms = [key, *(fold(parse.normal_form) for parse in self._parses(at, *_VERBAL))]
        if any(form in verbs or form in self.learned for form in forms):
            return False

        def rank(verb: str) -> int:
            return verbs[verb][-1].rank

        longer = [verb for verb in verbs if len(key) > 3 and verb.startswith(key)]
        read = min(longer, key=rank, default=None)
        read = read or next(filter(None, (nearest(form, verbs, rank) for form in forms)), None)
        read = read or self._mended_form(key)
        if not read:
            return False
        self.repair(at, read)
        return self._emit_sense(sorted(lemmas(read)))

    def _mended_form(self, key: str) -> str | None:
        """A slip in a conjugated form: try each swap, drop and change of one letter."""
        letters = "оеаиывтрлсн"
        cuts = [(key[:at], key[at:]) for at in range(len(key))]
        options = [a + b[1] + b[0] + b[2:] for a, b in cuts if len(b) > 1]
        options += [a + b[1:] for a, b in cuts]
        options += [a + new + b[cut:] for a, b in cuts for new in letters for cut in (0, 1)]
        for option in options if 4 < len(key) < 16 else ():
            if morphology().word_is_known(option) and not lemmas(option).isdisjoint(
                self.lexicon.verbs
            ):
                return option
        return None

    def match_sense(self, sense: Sense, at: int) -> list[int] | None:
        clause = range(self.start, self._clause_end(at + 1))
        taken = []
        for wanted in sense.takes:
            found = [each for each in clause if each != at and self.keys[each] in wanted]
            if not found:
                return None
            taken.append(min(found, key=lambda each: abs(each - at)))
        return taken if self.has_needs(sense, clause) else None

    # Nouns and prepositions.

    def _preposition(self, at: int) -> tuple[str, int] | None:
        return _prepositions().match(self.keys, at) if at >= 0 else None

    def _phrase(self) -> bool:
        at = self.at
        if self.words[at].kind != "word":
            return self.emit("SPEECH" if self.words[at].kind == "speech" else "COMMA")
        if found := self._preposition(at):
            name, length = found
            group = self._group(at + length)
            by_case = self.lexicon.table["prepositions"][name]
            cases = group[1] if group else frozenset()
            exact = [case for case in by_case if case in cases and cases != _ALL_CASES]
            terminal, value = by_case[(exact or ["any"])[0]].split()
            joined = (
                self.last in _NOUNS and not self.speaking and self.key(at - 1) not in _POSSESSIVES
            )
            if terminal == "TOGETHER" and joined and group:
                return self.skip(length) and self._emit_group(group[0], "GENITIVE")
            return self.emit(terminal, length, value)
        if group := self._group(at):
            return self._emit_group(group[0], self._terminal(*group))
        if self._parses(at, "PRTS", "ADJS") and not self._parses(at, "ADVB"):
            return self.emit("IGNORED" if self.verb else "STATE")  # `заперта`
        return (
            self.emit("MANNER", 1, "colour") if self._parses(at, "ADVB") else self.emit("IGNORED")
        )

    def _group(self, start: int) -> tuple[int, frozenset[str]] | None:
        """The head of the noun group at `start`, and the cases that its words agree in."""
        cases, at = _ALL_CASES, start
        while at < len(self.words) and self.words[at].kind == "word" and not self.words[at].used:
            parses = russian_parses(self.keys[at])
            nouns, adjectives = self._parses(at, "NOUN", "NPRO"), self._parses(at, *_ADJECTIVAL)
            if self._preposition(at) or (parses and not nouns and not adjectives):
                if at == start and parses and not parses[0].is_known:
                    return at, cases
                break
            if not parses:
                return at, cases
            own = _cases(adjectives)
            following = _cases(self._parses(at + 1, "NOUN", *_ADJECTIVAL))
            if self.keys[at] in _POSSESSIVES:
                owns = following & {"accs"} or (following and self.last in _PREPOSITIONS)
                own = _ALL_CASES if owns and not self._preposition(at + 1) else frozenset()
            modifies = own & following & cases and not self._preposition(at + 1)
            if modifies and not self._only_verb(at + 1):
                cases &= own
                at += 1
            else:
                plain = [parse for parse in nouns if "Fixd" not in parse.tag] or nouns
                return at, (_cases(plain or adjectives) & cases) or cases
        return (at - 1, cases) if at > start else None

    def _terminal(self, head: int, cases: frozenset[str]) -> str:
        if self.last in _PREPOSITIONS:
            return "NOUN"
        if self.last == "AND":
            return next(tag.terminal for tag in reversed(self.tags) if tag.terminal in _NOUNS[:-1])
        after_noun = self.last in _NOUNS and not self.tags[-1].value
        vacant = not self._seen("ACCUSATIVE")
        governed = after_noun and self.last in ("NOUN", "GENITIVE", "INSTRUMENTAL")
        if "gent" in cases and after_noun and not (vacant and "accs" in cases and not governed):
            thing = any("inan" in parse.tag for parse in self._parses(head, "NOUN"))
            if not (vacant and thing and "accs" in cases):
                return "GENITIVE"
        pronoun = self._pronoun(head)
        if "ablt" in cases and cases != _ALL_CASES and "accs" not in cases:
            return "DATIVE" if pronoun and "datv" in cases else "INSTRUMENTAL"
        if "datv" in cases and not cases & {"accs", "nomn"}:
            return "DATIVE"
        return "ACCUSATIVE"

    def _pronoun(self, at: int) -> str:
        for parse in russian_parses(self.key(at)):
            found = self.lexicon.pronouns.match([fold(parse.normal_form)])
            if found and parse.tag.POS != "NOUN":
                return found[0]
        return ""

    def _emit_group(self, head: int, terminal: str) -> bool:
        while self.at < head:
            self.emit("GENITIVE_MODIFIER" if terminal == "GENITIVE" else "MODIFIER")
        return self.emit(terminal, 1, self._pronoun(head))
