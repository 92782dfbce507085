"""What a word could be, judged from its parses and its neighbours. Nothing here tags."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any

from sixrealms.language.forms import lemmas, russian_parses
from sixrealms.language.lexicon import Phrases, Sense, lexicon
from sixrealms.language.tagger import Tagger
from sixrealms.language.words import fold

VERBAL = ("VERB", "INFN", "GRND")
ADJECTIVAL = ("ADJF", "PRTF", "NUMR")
NOUNS = ("NOUN", "ACCUSATIVE", "INSTRUMENTAL", "DATIVE", "GENITIVE")
PREPOSITIONS = ("WITH", "TO", "AT", "FROM", "ABOUT", "PLACE", "TOGETHER", "WITHOUT")
LINKS = ("INSTEAD", "SO", "THEN", "IF", "WHERE")
ALL_CASES = frozenset(["nomn", "gent", "datv", "accs", "ablt", "loct"])

_CREATURE = frozenset(["кого"])  # in verbs.yaml, any creature in the accusative
_PERSONAL = ("его", "ее", "их")
_MAIN_CASES = {"gen2": "gent", "acc2": "accs", "loc2": "loct"}


@cache
def _prepositions() -> Phrases:
    return Phrases({name: [name] for name in lexicon("ru").table["prepositions"]})


@cache
def _word_list(name: str) -> frozenset[str]:
    return frozenset(map(fold, lexicon("ru").table[name]))


def cases_of(parses: Iterable[Any]) -> frozenset[str]:
    cases = (str(parse.tag.case) for parse in parses)
    return frozenset(_MAIN_CASES.get(case, case) for case in cases)


class Lookahead(Tagger):
    start = 0  # the first word of the clause in hand
    first_tag = 0
    link = "THEN"  # how that clause hangs on the one before

    def new_clause(self, terminal: str, length: int) -> bool:
        self.emit(terminal, length)
        self.verb, self.link = None, terminal
        self.start, self.first_tag = self.at, len(self.tags)
        return True

    def seen(self, *terminals: str) -> bool:
        return any(tag.terminal in terminals for tag in self.tags[self.first_tag :])

    def parses(self, at: int, *classes: str) -> list[Any]:
        parses = russian_parses(self.key(at))
        if parses and parses[0].tag.POS in ("PREP", "CONJ", "PRCL"):
            parses = tuple(x for x in parses if "Abbr" not in x.tag)  # `в` is not short for `век`
        return [parse for parse in parses if parse.tag.POS in classes]

    def nouns(self, at: int) -> list[Any]:
        """Its parses as a noun, less the rare names that common words look like: Пол, Машин."""
        nouns = self.parses(at, "NOUN")
        common = [x for x in nouns if not {"Name", "Surn", "Patr"} & x.tag.grammemes]
        return common if common and not self.is_name(at) else nouns

    def is_person(self, at: int) -> bool:
        return bool(self.parses(at, "NPRO")) or any("anim" in x.tag for x in self.nouns(at)[:1])

    def preposition(self, at: int) -> tuple[str, int] | None:
        return _prepositions().match(self.keys, at) if at >= 0 else None

    def is_link(self, at: int) -> bool:
        return any(self.tag_length(tag, at) for tag in LINKS)

    def clause_end(self, start: int) -> int:
        for at in range(start, len(self.keys)):
            if self.keys[at] == "и" or self.is_link(at) or self.words[at].kind != "word":
                return at
        return len(self.keys)

    def is_name(self, at: int) -> bool:
        """A capital in mid-sentence; at the start, a word that is mostly a name, or is unknown."""
        if not self.words[at].text.istitle():
            return False
        parses = russian_parses(self.key(at))
        opens = at == 0 or self.words[at - 1].kind == "speech"
        return not opens or not parses or not parses[0].is_known or "Name" in parses[0].tag

    def only_verb(self, at: int) -> bool:
        parses = russian_parses(self.key(at))
        return bool(parses) and all(parse.tag.POS in VERBAL for parse in parses)

    def listed(self, verbal: Iterable[Any]) -> bool:
        return any(fold(parse.normal_form) in self.lexicon.verbs for parse in verbal)

    def likely_verb(self, at: int) -> bool:
        verbal = self.parses(at, *VERBAL)
        if not verbal or self.lexicon.manners.match(self.keys, at) or self.words[at].used:
            return False
        if self.is_name(at) and not (at == 0 and self.listed(verbal)):
            return False
        if self.only_verb(at):
            return True
        if self.preposition(at - 1) or self.preposition(at) or self.owns(at):
            return False
        mine = any("1per" in parse.tag or parse.tag.POS == "INFN" for parse in verbal)
        opens = self.key(at - 1) in ("", ",", "и", "я", "не", "затем", "потом")
        return (self.listed(verbal) and mine and opens) or sum(x.score for x in verbal) > 0.5

    def owns(self, at: int) -> bool:
        """`мой меч` is no order to wash a sword."""
        possessive = [parse for parse in self.parses(at, "ADJF") if "Apro" in parse.tag]
        nouns = self.nouns(at + 1) + self.parses(at + 1, "ADJF") if possessive else []
        return any(
            (x.tag.gender, x.tag.number, x.tag.case) == (y.tag.gender, y.tag.number, y.tag.case)
            for x in possessive
            for y in nouns
        )

    def wraps(self, at: int) -> bool:
        """`попробую`, `надо`: a helper with an infinitive to come."""
        helper = any(self.lexicon.wrappers.match([lemma]) for lemma in lemmas(self.key(at)))
        ahead = range(at + 1, self.clause_end(at + 1))
        return helper and any(self.parses(each, "INFN") for each in ahead)

    def match_sense(self, sense: Sense, at: int) -> list[int] | None:
        if not sense.takes and not sense.needs:
            return []
        clause = range(self.start, self.clause_end(at + 1))
        taken = []
        for wanted in sense.takes:
            found = [each for each in clause if each != at and self.keys[each] in wanted]
            found = [each for each in found if self._is_free(each, sense)]
            if not found:
                return None
            taken.append(min(found, key=lambda each: abs(each - at)))
        if _CREATURE in sense.needs and not any(self._is_creature(x, sense) for x in clause):
            return None
        sense = replace(sense, needs=tuple(need for need in sense.needs if need != _CREATURE))
        if not any(self.has_needs(sense, each) for each in (clause, *self._referents(clause))):
            return None
        return taken + [x for each in taken for x in self._modifiers_of(each) if x != at]

    def listed_in(self, name: str, at: int) -> bool:
        return not _word_list(name).isdisjoint(lemmas(self.key(at)))

    def _is_free(self, at: int, sense: Sense) -> bool:
        """`закрыть за собой` is not `закрыть собой`: another preposition claims the word."""
        own = any(self.key(at - 1) in words for words in (*sense.takes, *sense.needs))
        return own or not self.preposition(at - 1)

    def _is_creature(self, at: int, sense: Sense) -> bool:
        if not self._is_free(at, sense):
            return False
        if self.key(at) in ("него", "нее", "них"):  # but a bare `его` may as well be a thing
            return not self._last_object()
        nouns = self.nouns(at)
        owner = self.parses(at - 1, "NOUN") and not self.likely_verb(at - 1)
        living = bool(nouns) and "anim" in nouns[0].tag and nouns[0].is_known
        return living and not owner and "accs" in cases_of(nouns)

    def _last_object(self) -> list[int]:
        """Where the last thing that an earlier clause acted on stands."""
        starts = {x.start for x in self.tags if x.terminal == "ACCUSATIVE" and not x.value}
        named = (at for at in range(self.start) if self.words[at].start in starts)
        return [at for at in named if any("inan" in x.tag for x in self.parses(at, "NOUN")[:1])][
            -1:
        ]

    def _referents(self, clause: range) -> list[range]:
        """`достаю меч и убираю его`: a pronoun picks the sense that its noun would."""
        refers = any(self.keys[at] in _PERSONAL for at in clause) or any(
            self.keys[at] == "по" and self.parses(at + 1, "NPRO") for at in clause
        )
        return [range(at, at + 1) for at in self._last_object() if refers]

    def _modifiers_of(self, noun: int) -> range:
        """`продолжить свой путь`: an idiom takes its noun's adjectives too."""
        cases, first = cases_of(self.parses(noun, "NOUN")), noun
        while first > self.start and cases & cases_of(self.parses(first - 1, "ADJF")):
            if self.keys[first - 1] in _PERSONAL:
                break
            first -= 1
        return range(first, noun)
