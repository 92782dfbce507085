"""Prepositions and noun groups, and the case that gives each its role."""

from sixrealms.language.forms import is_real
from sixrealms.language.lexicon import Sense
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.lookahead import (
    ADJECTIVAL,
    ALL_CASES,
    NOUNS,
    PREPOSITIONS,
    VERBAL,
    Lookahead,
    cases_of,
)
from sixrealms.language.words import fold

_ASKING = ("ask", "plead", "command")
_MOVING = ("take", "put", "give", "equip", "steal", "throw", "trade")
_POSSESSIVES = ("его", "ее", "их")
_INSTRUMENTAL = ("ом", "ем", "ой", "ей", "ью", "ами", "ями")


class Nouns(Lookahead):
    def phrase(self) -> bool:
        at = self.at
        if self.words[at].kind != "word":
            return self.emit("SPEECH" if self.words[at].kind == "speech" else "COMMA")
        if found := self.preposition(at):
            return self._prepositional(*found)
        short = any(x.tag.POS in ("PRTS", "ADJS") for x in russian_parses(self.keys[at])[:1])
        if short and not self.verb and self.last == "ACCUSATIVE":
            return self.emit("STATE")  # `чай готов` has nothing to do with Goths
        if group := self._group(at):
            terminal = self._terminal(*group)
            if terminal == "ACCUSATIVE" and self._is_topic(group[0]):
                return self.emit("ABOUT", 0, "about") and self._emit_group(group[0], "NOUN")
            return self._emit_group(group[0], terminal)
        if self.parses(at, "PRTS", "ADJS") and not self.parses(at, "ADVB"):
            return self.emit("IGNORED" if self.verb else "STATE")  # `заперта`
        return self.emit("MANNER", 1, "colour") if self.parses(at, "ADVB") else self.emit("IGNORED")

    def _is_topic(self, head: int) -> bool:
        """`спросить у сторожа дорогу` is said to the watchman, and is about the road."""
        if not self.verb or self.last == "AND" or self.is_person(head):
            return False
        if not self.nouns(head) and self._pronoun(head) != "all":
            return False
        people = [at for at in range(self.start, self.clause_end(head)) if self.is_person(at)]
        if self.verb.sense.method in ("tell", "say", "whisper", "shout", "promise"):
            return any("datv" in cases_of(self.parses(at, "NOUN", "NPRO")) for at in people)
        return self.verb.sense.method in _ASKING and any(self.key(at - 1) == "у" for at in people)

    def _prepositional(self, name: str, length: int) -> bool:
        if self.last == "WITHOUT":  # `не по дороге`
            return self.skip(length)
        group = self._group(self.at + length)
        by_case = self.lexicon.table["prepositions"][name]
        cases = group[1] if group else frozenset()
        if self.listed_in("adverbial", self.at) and not self._governs_genitive(group):
            return self.skip()  # `даю человеку напротив ключ`
        exact = [case for case in by_case if case in cases and cases != ALL_CASES]
        terminal, value = by_case[(exact or ["any"])[0]].split()
        sense = self.verb.sense if self.verb else None
        armed = group and self.listed_in("arms", group[0])
        if (name == "из" or (name == "с" and armed)) and sense and sense.method == "shoot":
            terminal = "WITH"
        if name == "у" and sense and sense.method in _ASKING and group and self.is_person(group[0]):
            terminal = "TO"
        if name == "в" and group and sense and self._is_reflexive(sense):
            return self.skip(length) and self._emit_group(group[0], "ACCUSATIVE")
        if terminal == "TOGETHER" and group and self._goes_with(group[0]):
            terminal = "PLACE"
        thing = self.last in NOUNS and not self.tags[-1].value
        belongs = thing and not self.speaking and not (sense and sense.intent == "attack")
        if terminal == "TOGETHER" and belongs and group:  # `посох с крюком`
            return self.skip(length) and self._emit_group(group[0], "GENITIVE")
        return self.emit(terminal, length, value)

    def _is_reflexive(self, sense: Sense) -> bool:
        """`облачиться в латы`, `ковыряться в замке`: the object of such a verb comes after `в`."""
        reflexive = self.verb and self.verb.lemma.endswith("ся") and not self.seen("ACCUSATIVE")
        return bool(reflexive) and sense.method in ("wear", "pick")

    def _governs_genitive(self, group: tuple[int, frozenset[str]] | None) -> bool:
        if not group or "gent" not in group[1]:
            return False
        return not (self.tags and self.tags[-1].terminal == "DATIVE" and "accs" in group[1])

    def _goes_with(self, head: int) -> bool:
        """`пойти с пастухом` names nothing but the company, which is then the way to go."""
        going = self.verb and self.verb.sense.intent in ("go", "sneak", "flee")
        clause = range(self.start, self.clause_end(head))
        others = (x for x in clause if self.preposition(x) and (x < self.at or x > head))
        alone = all(self.lexicon.directions.match(self.keys, x) for x in others)
        return bool(going and alone and (self.is_person(head) or self.listed_in("bands", head)))

    def _cases(self, at: int) -> frozenset[str]:
        """The cases in which a word could go on a noun group."""
        if at >= len(self.words) or self.preposition(at) or self.likely_verb(at):
            return frozenset()
        if self.words[at].kind == "word" and not russian_parses(self.keys[at]):
            return ALL_CASES
        return cases_of(self.parses(at, "NOUN", *ADJECTIVAL))

    def _governed(self, at: int) -> frozenset[str]:
        governs = self.lexicon.table["governs"]
        wanted = frozenset(case for case in governs if self.key(at - 1) in governs[case])
        return (wanted & self._cases(at)) or ALL_CASES

    def _group(self, start: int) -> tuple[int, frozenset[str]] | None:
        """The head of the noun group at `start`, and the cases that its words agree in."""
        cases, at = self._governed(start), start
        while at < len(self.words) and self.words[at].kind == "word" and not self.words[at].used:
            key, parses = self.keys[at], russian_parses(self.keys[at])
            nouns, adjectives = self.parses(at, "NOUN", "NPRO"), self.parses(at, *ADJECTIVAL)
            if self.preposition(at) or key == "и":
                break
            counted = key.isdigit() or self.parses(at, "NUMR")
            numbers = key.isdigit() and self.last in NOUNS and self.last != "DATIVE"  # `камера 6`
            if counted and self._cases(at + 1) and not numbers:
                counted_out = self._group(at + 1)
                return counted_out[0] if counted_out else at + 1, ALL_CASES
            if key == "же" and at > start:
                at += 1
                continue
            if not parses or (not parses[0].is_known and not (adjectives and self._cases(at + 1))):
                # A slip or a name: only its ending says anything.
                named = self.words[at].text.istitle()
                guessed = cases_of(nouns) & cases if named else frozenset()
                return at, frozenset(["ablt"]) if key.endswith(
                    _INSTRUMENTAL
                ) and not guessed else guessed or cases
            if not nouns and not adjectives:
                break
            after = at + 1 + (self.key(at + 1) == "же")
            own, following = cases_of(adjectives), self._cases(after)
            if (nouns or self.parses(at, "PRTF")) and is_real(self.key(after)):
                following &= self.agree(at, after)  # `содержимое фляги` is two nouns
            if key in _POSSESSIVES:
                following = self._cases(after)
                owns = following & {"accs"} or (following and self.last in PREPOSITIONS)
                own = ALL_CASES if owns else frozenset()
            if not own & following & cases and not nouns and (far := self._far_noun(at, own)):
                return far, own & cases_of(self.parses(far, "NOUN"))
            if not own & following & cases:
                plain = [parse for parse in nouns if "Fixd" not in parse.tag] or nouns
                return at, (cases_of(plain or adjectives) & cases) or cases
            cases &= own
            at += 1
        return (at - 1, cases) if at > start else None

    def _far_noun(self, at: int, cases: frozenset[str]) -> int | None:
        """`к найденному тобой ранее ходу`: a participle's own words may part it from its noun."""
        ahead = (
            range(at + 2, min(at + 7, self.clause_end(at + 1))) if self.parses(at, "PRTF") else ()
        )
        free = (x for x in ahead if not self.preposition(x - 1) and self.nouns(x))
        return next((x for x in free if cases & self.agree(at, x)), None)

    def _terminal(self, head: int, cases: frozenset[str]) -> str:
        if self.last in PREPOSITIONS:
            return "NOUN"
        if self.last == "AND":
            return next(tag.terminal for tag in reversed(self.tags) if tag.terminal in NOUNS[:-1])
        after_noun = self.last in NOUNS and not self.tags[-1].value
        if "gent" in cases and after_noun and not self._is_object(head, cases):
            return "GENITIVE"
        if "ablt" in cases and "accs" not in cases:
            dative = "datv" in cases and (self._pronoun(head) or self.speaking)
            if self.verb and self.verb.lemma in self.lexicon.table["instrumental_objects"]:
                return "DATIVE" if dative else "ACCUSATIVE"
            return "DATIVE" if dative else "INSTRUMENTAL"
        return "DATIVE" if "datv" in cases and not cases & {"accs", "nomn"} else "ACCUSATIVE"

    def _is_object(self, head: int, cases: frozenset[str]) -> bool:
        """`взять из ведра тряпки`: a genitive, or the object that the verb still lacks?"""
        verbs = [tag.text for tag in self.tags[self.first_tag :] if tag.terminal == "VERB"]
        parses = [x for verb in verbs for x in russian_parses(fold(verb)) if x.tag.POS in VERBAL]
        if (
            "accs" not in cases
            or self.seen("ACCUSATIVE", "ABOUT")
            or all("intr" in x.tag for x in parses)
        ):
            return False
        moves = self.verb and self.verb.sense.intent in _MOVING
        carried = any(tag.terminal == "ACCUSATIVE" for tag in self.tags)  # from the step before
        if not self.seen("FROM", "INSTRUMENTAL", "DATIVE") and (carried or not moves):
            return False  # `жму на кнопку рации`
        later = range(head + 1, self.clause_end(head + 1))
        free = [at for at in later if not any(self.preposition(x) for x in range(head, at))]
        return not russian_parses(self.keys[head]) or not any(
            "accs" in cases_of(self.parses(x, "NOUN")) for x in free
        )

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
