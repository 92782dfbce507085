"""Finding a clause's verb, and what to make of a verb that isn't listed."""

from collections import Counter

from sixrealms.language.forms import is_real, lemmas, morphology, russian_parses
from sixrealms.language.lexicon import Sense
from sixrealms.language.russian.lookahead import NOUNS, PREPOSITIONS, VERBAL, cases_of
from sixrealms.language.russian.subjects import Subjects
from sixrealms.language.spelling import nearest
from sixrealms.language.tagger import UNKNOWN, Verb
from sixrealms.language.words import fold

_SLIPS = "оеаиыьвтрлсн"  # the letters most often missed or mistaken
_SHARED_STEM = 5


class Verbs(Subjects):
    def tag_verb(self) -> bool:
        at = self.at
        if self.last in ("MODIFIER", *PREPOSITIONS):
            return False
        rest = range(at + 1, self.clause_end(at + 1))
        rivals = [x for x in rest if self.only_verb(x) and self.likely_verb(x)]
        if self.likely_verb(at):  # `помочь ей встать`
            rivals = [x for x in rivals if not self.parses(x, "INFN")]
        vacant = not self.verb and not rivals
        if vacant and not self.seen(*NOUNS, "STATE") and self._clipped_or_mistyped():
            return True
        verbal = self.parses(at, *VERBAL)
        first = not self.seen(*NOUNS) and self.listed(verbal) and not self.is_name(at)
        first = first and not self.owns(at)
        if not (self.likely_verb(at) and (vacant or self.only_verb(at))) and not (vacant and first):
            return False
        form = verbal[0].tag.POS
        if self.verb and self.link in ("IF", "WHERE"):
            self.new_clause(self.link, 0)
        elif self.verb:
            moving = form == "INFN" and self.verb.sense.intent in ("go", "sneak", "unknown")
            self.new_clause(
                "BY" if form == "GRND" else "SO" if form == "INFN" and not moving else "THEN", 0
            )
        elif form == "GRND" and self.link != "BY" and not self.seen("NOT"):
            self.new_clause("BY", 0)
        if self.seen("STATE") or self.reports(verbal, rest):
            self.reporting = True
            return self.emit("STATE")
        # `лечу рану` heals and `лечу домой` flies: an object picks the verb that takes one.
        if self.preposition(at + 1):
            verbal.sort(key=lambda parse: "intr" not in parse.tag)
        elif self.parses(at + 1, "NOUN", "ADJF", "NPRO"):
            verbal.sort(key=lambda parse: "tran" not in parse.tag)
        return self._emit_sense([fold(parse.normal_form) for parse in verbal])

    def _emit_sense(self, options: list[str]) -> bool:
        senses = [found for lemma in options if (found := self.sense_of(lemma, self.at))]
        if senses:
            return self.emit_verb(*max(senses, key=lambda x: (len(x[1]), len(x[0].sense.needs))))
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
        roots = [root for root in roots if len(root) > 4 and is_real(root)]
        if sense := next(filter(None, map(lexicon.bare, kin + roots)), None):
            return sense
        # Prefixes pull a root many ways, so its other compounds count only if most agree.
        roots += [root.removesuffix("ся") for root in roots if root.endswith("ся")]
        compounds = dict.fromkeys(prefix + root for root in roots for prefix in prefixes)
        senses = list(filter(None, map(lexicon.bare, compounds)))
        votes = Counter(sense.intent for sense in senses)
        return next((x for x in senses if 2 * votes[x.intent] > len(senses)), None)

    def _clipped_or_mistyped(self) -> bool:
        at, key, verbs = self.at, self.key(self.at), self.lexicon.verbs
        if self.preposition(at) and cases_of(self.parses(at + 1, "NOUN", "ADJF", "PRTF")) == {
            "loct"
        }:
            return False  # `о караване` is a topic, and `о караван` a look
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
