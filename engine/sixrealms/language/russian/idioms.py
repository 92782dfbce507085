"""Whether a clause has the further words that one entry of verbs.yaml asks for."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Sense
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.russian.lookahead import PERSONAL, Lookahead, cases_of, word_list
from sixrealms.language.words import fold

# In verbs.yaml, these stand for any creature in that case, any infinitive and any number.
_CREATURES = {"кого": "accs", "кому": "datv"}
_INFINITIVE, _NUMBER = "делать", "сколько"
_MARKS = {frozenset([name]): name for name in (*_CREATURES, _INFINITIVE, _NUMBER)}


def _spelled_out(words: frozenset[str]) -> frozenset[str]:
    kinds = (word_list(word[1:]) for word in words if word.startswith("@"))
    return words.union(*kinds)


_Words = tuple[frozenset[str], ...]


@cache
def _wanted(takes: _Words, needs: _Words) -> list[frozenset[str]]:
    return [*takes, *(_spelled_out(x) for x in needs if x not in _MARKS)]


class Idioms(Lookahead):
    def senses(self, lemma: str, at: int) -> Iterable[Sense]:
        """Nearly all of a common verb's senses want a word that the sentence lacks."""
        lacks = set(self.keys).union(*map(lemmas, self.keys)).isdisjoint
        senses = self.lexicon.verbs.get(lemma, ())
        return [x for x in senses if not any(map(lacks, _wanted(x.takes, x.needs)))]

    def match_sense(self, sense: Sense, at: int) -> list[int] | None:
        if not sense.takes and not sense.needs:
            return []
        clause = range(self.start, self.clause_end(at + 1))
        # What follows a further infinitive is its own: `предлагаю ему взять хлеб`.
        verbs = (x for x in range(at + 1, clause.stop) if self.only_verb(x))
        clause = clause[
            : next((x for x in verbs if self.parses(x, "INFN")), clause.stop) + 1 - self.start
        ]
        others = [each for each in clause if each != at]
        taken = []
        for wanted in sense.takes:
            found = [x for x in others if self.keys[x] in wanted and self._is_free(x, sense)]
            if not found:
                return None
            taken.append(min(found, key=lambda each: abs(each - at)))
        marks = (_MARKS[need] for need in sense.needs if need in _MARKS)
        if not all(any(self._fits(mark, x, sense) for x in others) for mark in marks):
            return None
        sense = replace(sense, needs=tuple(_spelled_out(x) for x in sense.needs if x not in _MARKS))
        if not any(self.has_needs(sense, each) for each in (clause, *self._referents(clause))):
            return None
        return taken + [x for each in taken for x in self._modifiers_of(each) if x != at]

    def _fits(self, mark: str, at: int, sense: Sense) -> bool:
        if mark == _INFINITIVE:
            return at > self.at and self.likely_verb(at) and bool(self.parses(at, "INFN"))
        if mark == _NUMBER:
            return self.keys[at].isdigit() and not self.parses(at + 1, "NOUN", "ADJF")
        return self._is_free(at, sense) and self._is_creature(at, _CREATURES[mark])

    def _is_free(self, at: int, sense: Sense) -> bool:
        """`закрыть за собой` is not `закрыть собой`: another preposition claims the word."""
        first = self._modifiers_of(at).start
        befores = (at - 1, first - 1)
        own = any(self.key(x) in words for words in (*sense.takes, *sense.needs) for x in befores)
        things = [x for x in self.nouns(first - 1)[:1] if "inan" in x.tag and first - 1 > self.at]
        owner = cases_of(things) & {"nomn", "accs"} and "gent" in cases_of(self.nouns(at))
        return own or not (owner or any(map(self.preposition, befores)))  # `снимок ноги`

    def _is_creature(self, at: int, case: str) -> bool:
        if self.key(at) in ("ему", "ей", "им", "нему", "ней", "ним"):
            return case == "datv"
        if self.key(at) in ("него", "нее", "них"):  # but a bare `его` may as well be a thing
            return case == "accs" and not self._last_object()
        if self.key(at) in PERSONAL and "accs" not in cases_of(self.nouns(at + 1)):
            return case == "accs" and self._last_was_person()
        owner = self.parses(at - 1, "NOUN") and not self.likely_verb(at - 1)
        if owner and case == "accs" and not self.preposition(at - 1):
            return False
        if nouns := self.nouns(at):
            living = "anim" in nouns[0].tag and (nouns[0].is_known or self.is_name(at))
            return living and case in cases_of(nouns)
        # `задержанного`, `пятерых`: with no noun after it, such a word is a person.
        alone = not self.parses(at + 1, "NOUN", "ADJF") or not self.agree(at, at + 1)
        people = [x for x in self.parses(at, "PRTF", "ADJF", "NUMR") if "anim" in x.tag]
        return alone and self.keys[at] not in PERSONAL and case in cases_of(people)

    def _last_was_person(self) -> bool:
        objects = [x.text for x in self.tags if x.terminal == "ACCUSATIVE" and not x.value]
        parses = russian_parses(fold(objects[-1])) if objects else ()
        return any("anim" in x.tag and x.is_known for x in parses[:1])

    def _last_object(self) -> list[int]:
        """Where the last thing that an earlier clause acted on stands."""
        starts = {x.start for x in self.tags if x.terminal == "ACCUSATIVE" and not x.value}
        named = (at for at in range(self.start) if self.words[at].start in starts)
        return [at for at in named if any("inan" in x.tag for x in self.parses(at, "NOUN")[:1])][
            -1:
        ]

    def _referents(self, clause: range) -> list[range]:
        """`достаю меч и убираю его`: a pronoun picks the sense that its noun would."""
        refers = any(self.keys[at] in PERSONAL for at in clause) or any(
            self.keys[at] == "по" and self.parses(at + 1, "NPRO") for at in clause
        )
        return [range(at, at + 1) for at in self._last_object() if refers]

    def _modifiers_of(self, noun: int) -> range:
        """`продолжить свой путь`: an idiom takes its noun's adjectives too."""
        cases, first = cases_of(self.parses(noun, "NOUN")), noun
        while first > self.start and cases & cases_of(self.parses(first - 1, "ADJF")):
            if self.keys[first - 1] in PERSONAL:
                break
            first -= 1
        return range(first, noun)
