"""Finding a clause's verb, and what to make of a verb that isn't listed."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from sixrealms.language.forms import is_real, lemmas
from sixrealms.language.lexicon import Sense
from sixrealms.language.russian.aspects import lenders, partners, verbs_behind
from sixrealms.language.russian.forms import morphology, russian_parses
from sixrealms.language.russian.idioms import Idioms
from sixrealms.language.russian.lookahead import NOUNS, PREPOSITIONS, VERBAL, cases_of
from sixrealms.language.russian.subjects import Subjects
from sixrealms.language.spelling import nearest
from sixrealms.language.tagger import UNKNOWN, Verb
from sixrealms.language.words import fold

_SLIPS = "оеаиыуяьвтрлсн"  # the letters most often missed or mistaken
# A prefix takes these far from their root: `дать` and `издать`, `нести` and `отнестись`.
_FIGURATIVE = ("give", "put", "take", "assist", "recall", "talk", "persuade", "trade", "rest")
_UNSTRESSED = {"а": "о", "о": "а", "е": "и", "и": "е"}
_HANDLING = ("unknown", "put", "use", "give", "open", "close", "throw", "assist")
_NEED_A_THING = (
    *_HANDLING,
    "take",
    "force",
    "craft",
    "equip",
    "trade",
    "attack",
    "grapple",
    "consume",
)
_BODILY = ("traverse", "sneak", "flee", "defend")


def _closeness(sense: Sense) -> int:
    return 3 * len(sense.takes) + 2 * len(sense.needs)


class Verbs(Subjects, Idioms):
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
        if self.link in ("IF", "WHERE") and self._returns_to_hero(verbal):
            self.new_clause("THEN", 0)
        elif self.verb and self.link in ("IF", "WHERE"):
            self.new_clause(self.link, 0)
        elif self.verb:
            moving = form == "INFN" and self.verb.sense.intent in ("go", "sneak", "unknown")
            moving = moving or (form == "INFN" and self.verb.lemma in ("остаться", "сесть"))
            moving = moving and self.link != "SO"
            self.new_clause(
                "BY" if form == "GRND" else "SO" if form == "INFN" and not moving else "THEN", 0
            )
        elif form == "GRND" and self.link != "BY" and not self.seen("NOT"):
            self.new_clause("BY", 0)
        if self.seen("STATE") or self.reports(verbal, rest):
            self.reporting = True
            return self.emit("STATE")
        verbal.sort(key=lambda parse: parse.normal_form not in self.lexicon.table["likelier"])
        # `лечу рану` heals and `лечу домой` flies: an object picks the verb that takes one.
        if self.preposition(at + 1):
            verbal.sort(key=lambda parse: "intr" not in parse.tag)
        elif self.parses(at + 1, "NOUN", "ADJF", "NPRO"):
            verbal.sort(key=lambda parse: "tran" not in parse.tag)
        return self._emit_sense([fold(parse.normal_form) for parse in verbal])

    def _returns_to_hero(self, verbal: list[Any]) -> bool:
        """`пока он спит беру ключ`: with no comma, only the person shows where a condition ends."""
        earlier = [
            self.parses(x, "VERB") for x in range(self.start, self.at) if self.likely_verb(x)
        ]
        theirs = any(x and "1per" not in x[0].tag for x in earlier)
        return theirs and "1per" in verbal[0].tag

    def _emit_sense(self, options: list[str]) -> bool:
        senses = [found for lemma in options if (found := self.sense_of(lemma, self.at))]
        senses += [found for lemma in options for found in self._borrowed(lemma)]
        best = max(senses, key=lambda x: _closeness(x[0].sense), default=None)
        if not (best and _closeness(best[0].sense)) and options[0] not in self.learned:
            plain = best[0].sense if best else UNKNOWN
            best = self._deed(options[0]) or self._gesture(options[0], plain) or best
            literal = plain.intent in _NEED_A_THING and plain.method not in ("write", "apply")
            if best and not best[1] and literal and self._acts_on_idea():
                best = Verb(options[0], UNKNOWN), []
        if best:
            return self.emit_verb(*best)
        others = [other for lemma in options for other in partners(lemma)]
        sense = next(filter(None, map(self.lexicon.bare, others)), None)
        if not self.lexicon.states.isdisjoint(options if sense else options + others):
            return self.emit("STATE")
        guess = None if sense else next(filter(None, map(self._guess, options)), None)
        return self.emit_verb(Verb(options[0], sense or guess or UNKNOWN, guessed=bool(guess)), [])

    def _borrowed(self, lemma: str) -> Iterator[tuple[Verb, list[int]]]:
        """The idioms that are listed under its other aspect."""
        for other in () if lemma in self.learned else lenders(lemma):
            found = self.sense_of(other, self.at)
            if found and _closeness(found[0].sense):
                yield Verb(lemma, found[0].sense), found[1]

    def _deed(self, lemma: str) -> tuple[Verb, list[int]] | None:
        """`произвожу проверку`: a verb that only says `do` means what its noun does."""
        if not self.listed_in("doing", self.at):
            return None
        noun = self.at + 1 + (self.key(self.at + 1) == "к")
        while self.agree(noun, noun + 1):
            noun += 1
        things = (fold(x.normal_form) for x in self.nouns(noun) if "inan" in x.tag)
        verbs = (verb for thing in things for verb in verbs_behind(thing))
        sense = next(filter(None, map(self.lexicon.bare, verbs)), None)
        taken = list(range(self.at + 1, noun + 1))
        return (Verb(lemma, sense, guessed=True), taken) if sense else None

    def _acts_on_idea(self) -> bool:
        """`отбросить приличия` drops nothing, and a wrong reading is worse than none."""
        noun = self.at + 1 + (self.key(self.at + 1) in ("ему", "ей", "им"))
        while self.agree(noun, noun + 1):
            noun += 1
        return self.listed_in("ideas", noun) and "accs" in cases_of(self.nouns(noun))

    def _gesture(self, lemma: str, plain: Sense) -> tuple[Verb, list[int]] | None:
        """`развожу руки`: what is done with one's own limbs, and to nothing else."""
        clause = range(self.start, self.clause_end(self.at + 1))
        named = [x for x in clause if x != self.at and self.parses(x, "NOUN", "NPRO", "PRTF")]
        named = [x for x in named if self.key(x) != "я" and not self.listed_in("units", x)]
        if plain.intent not in _HANDLING or len(named) != 1 or self.preposition(named[0] - 1):
            return None
        own = self.listed_in("limbs", named[0]) and "accs" in cases_of(self.nouns(named[0]))
        return (Verb(lemma, Sense.named("gesture.emote")), []) if own else None

    def _guess(self, lemma: str) -> Sense | None:
        """A verb of the hands or feet mostly means what its root does, under any prefix."""
        lexicon, prefixes = self.lexicon, ["", *self.lexicon.table["prefixes"]]
        forms = (lemma, *partners(lemma))
        roots = [x.removeprefix(each) for x in forms for each in prefixes if x.startswith(each)]
        roots = [root for root in roots if len(root) > 4 and is_real(root)]
        senses = list(filter(None, map(lexicon.bare, roots)))
        if senses and lemma.startswith("по") and lexicon.bare(lemma[2:]):
            return lexicon.bare(lemma[2:])
        if lemma.endswith("ся"):  # mostly a passive, or far from its root
            return next((x for x in senses if x.intent in _BODILY), None)
        if senses and senses[0].intent not in _FIGURATIVE:
            return senses[0]
        # Prefixes pull a root many ways, so its other compounds count only if most agree.
        compounds = dict.fromkeys(prefix + root for root in roots for prefix in prefixes)
        senses = list(filter(None, map(lexicon.bare, compounds)))
        votes = Counter(sense.intent for sense in senses)
        senses = [x for x in senses if x.intent not in _FIGURATIVE]
        return next((x for x in senses if 2 * votes[x.intent] > max(votes.total(), 2)), None)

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
        options = [a + _UNSTRESSED[b[0]] + b[1:] for a, b in cuts if b[0] in _UNSTRESSED]
        options += [a + b[1] + b[0] + b[2:] for a, b in cuts if len(b) > 1]
        options += [a + b[1:] for a, b in cuts]
        options += [a + new + b[cut:] for a, b in cuts for new in _SLIPS for cut in (0, 1)]
        real = filter(morphology().word_is_known, options)
        return next((x for x in real if not lemmas(x).isdisjoint(self.lexicon.verbs)), None)
