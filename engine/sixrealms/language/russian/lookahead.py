"""What a word could be, judged from its parses and its neighbours. Nothing here tags."""

from collections.abc import Iterable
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

_MAIN_CASES = {"gen2": "gent", "acc2": "accs", "loc2": "loct"}


@cache
def _prepositions() -> Phrases:
    return Phrases({name: [name] for name in lexicon("ru").table["prepositions"]})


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
        return [parse for parse in russian_parses(self.key(at)) if parse.tag.POS in classes]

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
        if self.preposition(at - 1) or self.preposition(at):
            return False
        mine = any("1per" in parse.tag or parse.tag.POS == "INFN" for parse in verbal)
        opens = self.key(at - 1) in ("", ",", "и", "я", "не", "затем", "потом")
        return (self.listed(verbal) and mine and opens) or sum(x.score for x in verbal) > 0.5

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
            if not found:
                return None
            taken.append(min(found, key=lambda each: abs(each - at)))
        return taken if self.has_needs(sense, clause) else None
