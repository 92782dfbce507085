"""What is settled before a sentence is tagged: slips, prefaces, and a verb that is only implied."""

from sixrealms.language.forms import is_real, lemmas
from sixrealms.language.lexicon import Sense
from sixrealms.language.russian.lookahead import Lookahead, cases_of, phrase_list
from sixrealms.language.tagger import Verb


class Openings(Lookahead):
    def mend_endings(self) -> None:
        table = self.lexicon.table
        for at, key in enumerate(self.keys):
            if key in table["respelled"]:
                self.keys[at] = self.words[at].key = table["respelled"][key]
            elif key.endswith("-ка"):
                self.keys[at] = self.words[at].key = key.removesuffix("-ка")
            elif key and not is_real(key) and not self.words[at].text[1:].isupper():
                slips = ((x, y) for x, y in table["by_ear"].items() if key.endswith(x))
                meant = (key.removesuffix(heard) + written for heard, written in slips)
                if read := next((x for x in meant if is_real(x) and self.is_verb(x)), None):
                    self.repair(at, read)

    def open_sentence(self) -> None:
        self._skip_preface()
        self.start = self.at
        if self.at or self._reply() or self._order():
            return
        if self.key(0) in self.lexicon.table["wishes"] and len(self.keys) > 1:
            self.emit("STATE")
        elif not self.asking and not any(map(self._predicates, range(len(self.keys)))):
            self._imply_verb()

    def _predicates(self, at: int) -> bool:
        """Whether this is a verb of the sentence itself, not of a `которая…` or a `чтобы…`."""
        lesser = any(self.tag_length(tag, x) for tag in ("WHERE", "SO") for x in range(1, at))
        return not lesser and bool(self.likely_verb(at) or self.parses(at, "PRTS"))

    def _skip_preface(self) -> None:
        """`Я решил, что пора уйти` and `Если хотите уйти` say no more than `уйти`."""
        subjects = (*self.lexicon.subjects, *self.lexicon.table["addressed"])
        at = int(self.key(0) == "если")
        at += self.key(at) in subjects
        if self.key(0) == "если":
            wishes = self.wraps(at) and any("2per" in x.tag for x in self.parses(at, "VERB"))
            self.at = at if wishes and self.clause_end(at) == len(self.keys) else 0
        elif self.listed_in("musings", at) and self.key(at + 1) == ",":
            start = at + 2 + (self.key(at + 2) == "что")
            clause = range(start, self.clause_end(start))
            advises = any(self.wraps(x) or self.keys[x] == "лучше" for x in clause)
            other = self.parses(start, "NOUN") and not self.wraps(start)
            self.at = start if advises and not other else 0
        self.at = self._after_advice() or self.at

    def _after_advice(self) -> int:
        """Where the deed starts in `пожалуй, имеет смысл уйти`."""
        for at in range(min(len(self.keys), 6)):
            found = phrase_list("advice").match(self.keys, at)
            if found:
                start = at + found[1] + (self.key(at + found[1]) in (",", "—", "-"))
                start += self.tag_length("WHERE", start) + (self.key(start) == "кроме")
                start += self.key(start) == "как"
                clause = range(start, self.clause_end(start))
                return start if any(self.parses(x, "INFN") for x in clause) else 0
            if self.likely_verb(at) and not self.listed_in("musings", at):
                break
        return 0

    def _reply(self) -> bool:
        """`Да, я готов` and `Простите, мы торопимся` are said, not done."""
        comma = self.keys.index(",") if "," in self.keys[:-1] else 0
        said = self.lexicon.utterances.whole(self.keys[:comma]) or ""
        rest = range(comma + 1, len(self.keys))
        deeds = any(self.listed(self.parses(x, "VERB", "INFN")) and self._acts(x) for x in rest)
        to_someone = self.key(0).endswith("те") or any(
            self.keys[x] in self.lexicon.table["addressing"] for x in rest
        )
        goes = any(self.lexicon.directions.match(self.keys, x) for x in rest[:1])
        goes = goes or bool(self.preposition(comma + 1))
        if not said.startswith("talk.") or self.asking or ((deeds or goes) and not to_someone):
            return False
        self.emit_verb(Verb(self.key(0), Sense.named(said)), [], comma)
        return self.skip() and self.emit("CONTENT", len(rest), "claim")

    def _order(self) -> bool:
        """`Конюх, открой ворота` is said to the groom, and opens nothing."""
        verb = 2 + (self.key(2) == "не")
        tells = any("impr" in x.tag and "excl" in x.tag for x in self.parses(verb, "VERB")[:1])
        called = any("anim" in x.tag and "nomn" in x.tag for x in self.nouns(0)[:2])
        aside = self.lexicon.interjections.match(self.keys) or self.lexicon.fillers.match(self.keys)
        if self.key(1) != "," or not tells or not called or aside:
            return False
        self.emit_verb(Verb("сказать", Sense.named("talk.say")), [], 0)
        return (
            self.emit("DATIVE")
            and self.skip()
            and self.emit("CONTENT", len(self.keys) - 2, "request")
        )

    def _acts(self, at: int) -> bool:
        return self.likely_verb(at) and self.lexicon.states.isdisjoint(lemmas(self.keys[at]))

    def _imply_verb(self) -> None:
        """`Налево`, `По узкой тропе`: a way named with no verb is a way to go."""
        along = self.key(0) in ("по", "вдоль") and any(self.listed_in("ways", x) for x in range(4))
        cases = cases_of(self.parses(1, "NOUN", "NPRO"))
        errand = self.sense_of("идти", -1) if self.key(0) in ("на", "в") else None
        if errand and 0 in errand[1]:  # `на поиски клада`
            self.emit_verb(*errand, 0)
        elif along or self.key(0) in self.lexicon.table["turns"] or self._chooses_way():
            self.emit_verb(Verb("идти", Sense.named("go.walk")), [], 0)
        elif self.keys[:-1] == ["за"] and self.is_person(1) and "ablt" in cases:
            self.emit_verb(Verb("идти", Sense.named("go.follow")), [], 0)
        elif self._locates():
            self.emit("STATE", 0)

    def _chooses_way(self) -> bool:
        """`По левой`, `Правую дверь`: but `левая дверь`, in the nominative, is a remark."""
        at = int(self.key(0) == "по")
        cases = cases_of(self.parses(at, "ADJF"))
        bare = self.clause_end(at) == at + 1
        chosen = "nomn" not in cases and (bare or self.listed_in("ways", at + 1))
        return self.listed_in("sides", at) and chosen and bool(cases & {"accs", "datv"})

    def _locates(self) -> bool:
        """`На груди жетон` says where a thing is, though `на груди` could be somewhere to go."""
        if self.key(0) not in ("в", "во", "на"):
            return False
        head = 1
        while self.agree(head, head + 1):
            head += 1
        rest = range(head + 1, self.clause_end(head))
        free = (x for x in rest if not any(map(self.preposition, range(head, x))))
        named = any("nomn" in cases_of(self.nouns(x)[:1]) and not self.is_name(x) for x in free)
        return named and "loct" in cases_of(self.nouns(head))
