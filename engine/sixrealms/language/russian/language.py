"""Russian, as the rest of the engine sees it."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from sixrealms.language.interface import Declined, Language, Referent, Signs, Telling
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase
from sixrealms.language.retelling import Retelling
from sixrealms.language.russian import address, counting, declension, retelling, telling
from sixrealms.language.russian.forms import noun_at, russian_parses
from sixrealms.language.russian.rules import RULES
from sixrealms.language.russian.tagger import RussianTagger
from sixrealms.language.tagger import Tagged
from sixrealms.language.words import Sentence, fold

if TYPE_CHECKING:
    from sixrealms.language.framing import Turning

_GENDERS = {"he": "mn", "she": "f", "it": "mfn"}
_MARKS = {"he": ("masc", "neut"), "she": ("femn",), "they": ("plur",)}
# The sounds before which a preposition grows a letter, and that letter: «со стола», «об угол».
_EUPHONY = {
    "с": (re.compile(r"[сзшжщ][^аеёиоуыэюяьъ]|щ|льв|льд|мн|двор"), "о"),
    "в": (re.compile(r"[вф][^аеёиоуыэюяьъ]|двор|рт|мн|тьм|льд"), "о"),
    "к": (re.compile(r"мн|двор|рт|льв|льд|рв"), "о"),
    "о": (re.compile(r"[аиоуэ]"), "б"),
}


class Russian:
    inflects, pronouns_mean_people, you_is_plural = True, False, False
    rules = RULES

    signs: Signs = address
    retelling: Retelling = retelling
    telling: Telling = telling

    @property
    def turning(self) -> "Turning":
        from sixrealms.language.russian import turning

        return turning

    def tag(self, line: str, sentence: Sentence, learned: Mapping[str, str]) -> Tagged:
        tagger = RussianTagger(line, sentence, lexicon("ru"), learned)
        return Tagged(tagger.run(), tagger.repairs, tagger.asking)

    def lemmas(self, key: str) -> frozenset[str]:
        return frozenset([key, *(fold(parse.normal_form) for parse in russian_parses(key))])

    name_forms = trait_forms = search_forms = lemmas

    def noun_forms(self, key: str) -> frozenset[str]:
        """«Трактирщица» answers to what «трактирщик» does."""
        women = (x.normal_form for x in russian_parses(key)[:2] if {"anim", "femn"} in x.tag)
        endings = lexicon("ru").table["feminines"].items()
        men = (x.removesuffix(a) + b for x in women for a, b in endings if x.endswith(a))
        return self.lemmas(key).union(men)

    def inflections(self, key: str) -> frozenset[str]:
        return frozenset(fold(x.word) for parse in russian_parses(key)[:2] for x in parse.lexeme)

    def is_real(self, key: str) -> bool:
        return any(parse.is_known for parse in russian_parses(key))

    def is_lifeless(self, key: str) -> bool:
        parses = [parse for parse in russian_parses(key) if parse.tag.POS == "NOUN"]
        return bool(parses) and all(parse.is_known and "inan" in parse.tag for parse in parses)

    def is_diminutive(self, key: str, plain: str) -> bool:
        stem, suffixes = plain.rstrip("аяоеьыи"), lexicon("ru").table["diminutives"]
        return len(stem) > 2 and not self.lemmas(key).isdisjoint(stem + x for x in suffixes)

    def dictionary_noun(self, key: str) -> str | None:
        parse = next((x for x in russian_parses(key)[:3] if x.tag.POS == "NOUN"), None)
        form = parse and parse.inflect({"nomn"})
        return str(form.word) if form else None

    def names_a_prop(self, key: str, kind: bool, clause: Sequence[str], after: str) -> bool:
        return kind and any("NOUN" in parse.tag for parse in russian_parses(key)[:1])

    def head_of(self, keys: Sequence[str]) -> int:
        return noun_at(keys)

    def head_first(self, keys: Sequence[str]) -> list[str]:
        return list(keys)

    def decline(self, name: str, like: str | None = None, animate: bool | None = None) -> Declined:
        return declension.decline(name, like, animate)

    def undeclined(self, name: str, case: str) -> str:
        return declension.undeclined(name, case)

    def agreeing(self, adjective: str, gender: str, plural: bool, case: str = "") -> str:
        return declension.agreeing(adjective, gender, plural, case)

    def is_plural(self, key: str) -> bool:
        return counting.is_plural(key)

    def in_number(self, name: str, plural: bool) -> str:
        return counting.in_number(name, plural)

    def counted(self, one: Declined, many: Declined, count: int) -> Declined:
        return counting.counted(one, many, count)

    def pronoun_fits(self, pronoun: str, referent: Referent) -> bool:
        if not referent.name or referent.name.plural:
            return pronoun == "they"
        return referent.name.gender in _GENDERS.get(pronoun, "")

    def smoothed(self, before: str, word: str) -> str:
        found = re.search(r"(?<!\w)([свкоСВКО]) $", before)
        if not found:
            return before
        cluster, letter = _EUPHONY[found.group(1).lower()]
        return f"{before[:-1]}{letter} " if cluster.match(word.lower()) else before

    def is_person(self, phrase: Phrase) -> bool:
        named = phrase.head.istitle() and phrase.text[:1].isupper() and not phrase.pronoun
        alive = any({"NOUN", "anim"} in x.tag for x in russian_parses(fold(phrase.head))[:1])
        return named or alive or phrase.pronoun in ("he", "she")

    # The dictionary marks neither events nor ideas, and endings keep adjectives from straying.

    def is_event(self, phrase: Phrase) -> bool:
        return False

    def is_idea(self, phrase: Phrase, even_definite: bool = False) -> bool:
        return False

    def is_stray(self, phrase: Phrase) -> bool:
        return False

    def stands_for(self, pronoun: Phrase, noun: Phrase, before: Deed) -> bool:
        parses = russian_parses(fold(noun.antecedent or noun.head))
        fits = any(mark in x.tag for x in parses for mark in _MARKS.get(pronoun.pronoun or "", ()))
        role = before.method == "pretend"  # `притворяюсь больным и зову его`
        return (fits or not parses) and not noun.preposition and not role


LANGUAGE: Language = Russian()
