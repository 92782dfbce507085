"""What a word could be, judged from its parses and its neighbours. Nothing here tags."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import Phrases, lexicon
from sixrealms.language.russian.aspects import partners
from sixrealms.language.russian.forms import russian_parses
from sixrealms.language.tagger import Tagger
from sixrealms.language.words import fold

VERBAL = ("VERB", "INFN", "GRND")
ADJECTIVAL = ("ADJF", "PRTF", "NUMR")
NOUNS = ("NOUN", "ACCUSATIVE", "INSTRUMENTAL", "DATIVE", "GENITIVE")
PREPOSITIONS = ("WITH", "TO", "AT", "FROM", "ABOUT", "PLACE", "TOGETHER", "WITHOUT")
LINKS = ("INSTEAD", "SO", "THEN", "IF", "WHERE")
ALL_CASES = frozenset(["nomn", "gent", "datv", "accs", "ablt", "loct"])

PERSONAL = ("его", "ее", "их")
_MAIN_CASES = {"gen2": "gent", "acc2": "accs", "loc2": "loct"}


@cache
def _prepositions() -> Phrases:
    return Phrases({name: [name] for name in lexicon("ru").table["prepositions"]})


@cache
def phrase_list(name: str) -> Phrases:
    return Phrases({name: lexicon("ru").table[name]})


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(map(fold, lexicon("ru").table[name]))


@lru_cache(maxsize=2048)
def _parses_as(word: str, classes: tuple[str, ...]) -> tuple[Any, ...]:
    parses = russian_parses(word)
    if parses and parses[0].tag.POS in ("PREP", "CONJ", "PRCL"):
        parses = tuple(x for x in parses if "Abbr" not in x.tag)  # `в` is not short for `век`
    return tuple(parse for parse in parses if parse.tag.POS in classes)


def cases_of(parses: Iterable[Any]) -> frozenset[str]:
    cases = (str(parse.tag.case) for parse in parses)
    return frozenset(_MAIN_CASES.get(case, case) for case in cases)


def _alike(one: Any, other: Any) -> bool:
    genders = {str(one.gender), str(other.gender)} & {"masc", "femn", "neut"}
    numbers = {str(one.number), str(other.number)} & {"sing", "plur"}
    return len(numbers) < 2 and (len(genders) < 2 or "plur" in numbers)


@lru_cache(maxsize=4096)
def _agreement(adjective: str, noun: str) -> frozenset[str]:
    return cases_of(
        x
        for x in _parses_as(adjective, ADJECTIVAL)
        for y in _parses_as(noun, ("NOUN", *ADJECTIVAL))
        if cases_of([x]) == cases_of([y]) and _alike(x.tag, y.tag)
    )


class Lookahead(Tagger):
    start = 0  # the first word of the clause in hand
    first_tag = 0
    link = "THEN"  # how that clause hangs on the one before
    _measured: list[str] | None = None
    _ends: dict[int, int]

    def new_clause(self, terminal: str, length: int) -> bool:
        self.emit(terminal, length)
        self.verb, self.link = None, terminal
        self.start, self.first_tag = self.at, len(self.tags)
        return True

    def seen(self, *terminals: str) -> bool:
        return any(tag.terminal in terminals for tag in self.tags[self.first_tag :])

    def parses(self, at: int, *classes: str) -> list[Any]:
        return list(_parses_as(self.key(at), classes))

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
        return self.may_be_tagged(at) and any(self.tag_length(tag, at) for tag in LINKS)

    def clause_end(self, start: int) -> int:
        """Remembered for every word passed, or a long clause would take quadratic time."""
        if self._measured != self.keys:  # a word has been mended
            self._measured, self._ends = list(self.keys), dict[int, int]()
        at, passed = start, []
        while at < len(self.keys) and at not in self._ends:
            passed.append(at)
            # A fixed phrase may hold what looks like a link: `во что бы то ни стало`.
            found = (x.match(self.keys, at) for x in (self.lexicon.manners, self.lexicon.fillers))
            length = max((x[1] for x in found if x), default=1)
            ends = self.keys[at] == "и" or self.is_link(at) or self.words[at].kind != "word"
            if length == 1 and ends:
                break
            at += length
        end = self._ends.get(at, min(at, len(self.keys)))
        self._ends.update(dict.fromkeys(passed, end))
        return end

    def is_name(self, at: int) -> bool:
        """A capital in mid-sentence; at the start, a word that is mostly a name, or is unknown."""
        if not self.words[at].text.istitle():
            return False
        parses = russian_parses(self.key(at))
        opens = at == 0 or self.words[at - 1].kind == "speech"
        return not opens or not parses or not parses[0].is_known or "Name" in parses[0].tag

    def only_verb(self, at: int) -> bool:
        return self.is_verb(self.key(at))

    @staticmethod
    @lru_cache(maxsize=8192)
    def is_verb(word: str) -> bool:
        parses = russian_parses(word)
        return bool(parses) and all(parse.tag.POS in VERBAL for parse in parses)

    def listed(self, verbal: Iterable[Any]) -> bool:
        forms = (fold(parse.normal_form) for parse in verbal)
        return any(x in self.lexicon.verbs for form in forms for x in (form, *partners(form)))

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
        ahead = range(at + 1, self.clause_end(at + 1)) if helper else ()
        return any(self.parses(each, "INFN") for each in ahead)

    def listed_in(self, name: str, at: int) -> bool:
        return not word_list(name).isdisjoint(lemmas(self.key(at)))

    def agree(self, adjective: int, noun: int) -> frozenset[str]:
        """The cases in which two words agree in number and gender too."""
        return _agreement(self.key(adjective), self.key(noun))
