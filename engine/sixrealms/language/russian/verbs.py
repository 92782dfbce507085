"""Finding a clause's verb and its subject, and what to make of a verb that isn't listed."""

from typing import Any

from sixrealms.language.forms import is_real, lemmas, morphology, russian_parses
from sixrealms.language.lexicon import Sense
from sixrealms.language.russian.lookahead import (
    ADJECTIVAL,
    NOUNS,
    PREPOSITIONS,
    VERBAL,
    Lookahead,
    cases_of,
)
from sixrealms.language.spelling import nearest
from sixrealms.language.tagger import UNKNOWN, Verb
from sixrealms.language.words import fold

_SLIPS = "оеаиыьвтрлсн"  # the letters most often missed or mistaken
_SHARED_STEM = 5


def _third_person(verbal: list[Any]) -> bool:
    own = (x for x in verbal if x.tag.POS != "VERB" or {"1per", "2per", "impr"} & x.tag.grammemes)
    return bool(verbal) and next(own, None) is None


class Verbs(Lookahead):
    reporting = False  # the sentence tells how things are

    def subject(self) -> bool:
        """`Аня берёт фонарь` declares; `Фонарь стоит на бочке` tells of something else."""
        at = self.at
        if self.verb or self.last in PREPOSITIONS or self.seen("STATE", "QUERY", "SUBJECT"):
            return False
        head = at
        while self.parses(head, *ADJECTIVAL) and self.parses(head + 1, "NOUN", *ADJECTIVAL):
            head += 1
        while head + 1 < len(self.words) and self.words[head + 1].text.istitle():
            head += 1
        nouns = [x for x in self.parses(head, "NOUN", "NPRO") if "nomn" in x.tag]
        verb = self._verb_after(head)
        if not verb or self.preposition(head) or self.likely_verb(at):
            return False
        verbal = self.parses(verb, "VERB")
        # A name may look like any word, but the verb after it has an object of its own.
        takes = any("tran" in x.tag for x in verbal) and "accs" in cases_of(
            self.parses(verb + 1, "NOUN", "ADJF")
        )
        titled = self.words[head].text.istitle() and verb == head + 1 and self.listed(verbal)
        named = self.is_name(head) or (
            titled and takes and "ablt" not in cases_of(self.parses(head, "NOUN"))
        )
        if not _third_person(verbal) or not (named or any(_agrees(x, verbal) for x in nouns)):
            return False
        if named or any("anim" in x.tag or x.tag.POS == "NPRO" for x in nouns):
            return self.emit("SUBJECT", head - at + 1)
        # An inanimate noun may be the object, put first: `Дверь открыл`.
        self.reporting = True
        return self.emit("STATE", 0)

    def _verb_after(self, head: int) -> int | None:
        """The clause's verb, past any participle set off by commas."""
        at = head + 1
        if (
            self.key(at) == ","
            and self.parses(at + 1, "PRTF", "GRND")
            and "," in self.keys[at + 1 :]
        ):
            at = self.keys.index(",", at + 1) + 1
        return next((x for x in range(at, self.clause_end(at)) if self.likely_verb(x)), None)

    def tag_verb(self) -> bool:
        at = self.at
        if self.last in ("MODIFIER", *PREPOSITIONS):
            return False
        rest = range(at + 1, self.clause_end(at + 1))
        vacant = not self.verb and not any(self.only_verb(x) and self.likely_verb(x) for x in rest)
        if vacant and not self.seen(*NOUNS, "STATE") and self._clipped_or_mistyped():
            return True
        verbal = self.parses(at, *VERBAL)
        first = not self.seen(*NOUNS) and self.listed(verbal) and not self.is_name(at)
        if not (self.likely_verb(at) and (vacant or self.only_verb(at))) and not (vacant and first):
            return False
        form = verbal[0].tag.POS
        if self.verb and self.link in ("IF", "WHERE"):
            self.new_clause(self.link, 0)
        elif self.verb:
            moving = form == "INFN" and self.verb.sense.intent in ("go", "sneak")
            self.new_clause(
                "BY" if form == "GRND" else "SO" if form == "INFN" and not moving else "THEN", 0
            )
        elif form == "GRND" and self.link != "BY" and not self.seen("NOT"):
            self.new_clause("BY", 0)
        if self.seen("STATE") or self._reports(verbal, rest):
            self.reporting = True
            return self.emit("STATE")
        return self._emit_sense([fold(parse.normal_form) for parse in verbal])

    def _reports(self, verbal: list[Any], rest: range) -> bool:
        past = all("past" in parse.tag for parse in verbal)
        dated = any(self.lexicon.long_ago.match(self.keys, at) for at in range(len(self.keys)))
        if (past and dated) or ("бы" in self.keys[self.start : self.at] and self.seen("NOT")):
            return True
        if self.seen("SUBJECT"):
            return False
        after = [self.parses(at, "NOUN") for at in rest if not self.preposition(at - 1)]
        subjects = [x for x in after if x and "inan" in x[0].tag and "nomn" in cases_of(x)]
        if self.key(self.at) == "есть":  # `there is`, unless it has something to eat
            return self.asking or any("accs" not in cases_of(x) for x in subjects)
        if not _third_person(verbal):
            return False
        nobody = all("plur" in x.tag or "neut" in x.tag for x in verbal)  # `пишут`, `стемнело`
        still = all("intr" in x.tag for x in verbal)
        named = any(_agrees(x, verbal) for each in subjects for x in each if "nomn" in x.tag)
        first = not any(tag.terminal in ("SUBJECT", "VERB") for tag in self.tags)
        return self.reporting or (first and (nobody or (still and named)))

    def _emit_sense(self, options: list[str]) -> bool:
        senses = [found for lemma in options if (found := self.sense_of(lemma, self.at))]
        if senses:
            return self.emit_verb(*max(senses, key=lambda found: len(found[1])))
        if not self.lexicon.states.isdisjoint(options):
            return self.emit("STATE")
        guess = next(filter(None, map(self._guess, options)), None)
        return self.emit_verb(Verb(options[0], guess or UNKNOWN, guessed=bool(guess)), [])

    def _guess(self, lemma: str) -> Sense | None:
        """A verb mostly means what its other aspect does, or its root under another prefix."""
        lexicon = self.lexicon
        stem = lemma.removesuffix("ся")[:-3].removesuffix("ив").removesuffix("ыв")
        kin = [x for x in lexicon.verbs if len(stem) >= _SHARED_STEM and x.startswith(stem)]
        kin.sort(key=lambda verb: (verb.endswith("ся") != lemma.endswith("ся"), len(verb)))
        prefixes = ["", *lexicon.table["prefixes"]]
        roots = [lemma.removeprefix(prefix) for prefix in prefixes if lemma.startswith(prefix)]
        roots += [root.removesuffix("ся") for root in roots if root.endswith("ся")]
        kin += [prefix + root for prefix in prefixes for root in roots if len(root) > 4]
        return next(filter(None, map(lexicon.bare, kin)), None)

    def _clipped_or_mistyped(self) -> bool:
        at, key, verbs = self.at, self.key(self.at), self.lexicon.verbs
        if key in self.lexicon.clipped and not (self.preposition(at) and self.seen("SUBJECT")):
            return self._emit_sense([self.lexicon.clipped[key]])
        if key in self.learned:
            return self._emit_sense([key])
        if is_real(key) or not russian_parses(key) or (self.is_name(at) and at):
            return False
        forms = [fold(parse.normal_form) for parse in self.parses(at, *VERBAL)]
        if listed := [form for form in (*forms, key) if form in verbs or form in self.learned]:
            return self._emit_sense(listed)

        def rank(verb: str) -> int:
            return verbs[verb][-1].rank

        longer = [verb for verb in verbs if len(key) > 3 and verb.startswith(key)]
        read = min(longer, key=rank, default=None) or nearest(key, verbs, rank)
        read = read or self._mended_form(key)
        read = read or next(filter(None, (nearest(form, verbs, rank) for form in forms)), None)
        if not read:
            return False
        self.repair(at, read)
        return self._emit_sense(sorted(lemmas(read)))

    def _mended_form(self, key: str) -> str | None:
        """A slip in a conjugated form: try each swap, drop and change of one letter."""
        cuts = [(key[:at], key[at:]) for at in range(len(key))] if 4 < len(key) < 16 else []
        options = [a + b[1] + b[0] + b[2:] for a, b in cuts if len(b) > 1]
        options += [a + b[1:] for a, b in cuts]
        options += [a + new + b[cut:] for a, b in cuts for new in _SLIPS for cut in (0, 1)]
        real = filter(morphology().word_is_known, options)
        return next((x for x in real if not lemmas(x).isdisjoint(self.lexicon.verbs)), None)


def _agrees(noun: Any, verbal: list[Any]) -> bool:
    return any(
        verb.tag.number == noun.tag.number and verb.tag.gender in (None, noun.tag.gender)
        for verb in verbal
    )
