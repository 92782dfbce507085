"""English, as the rest of the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from sixrealms.language.english import address, counting, kinds, retelling, telling
from sixrealms.language.english.forms import english_classes, english_stems
from sixrealms.language.english.rules import RULES
from sixrealms.language.english.tagging.sentences import tag_sentence
from sixrealms.language.interface import Declined, Language, Referent, Signs, Telling
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase
from sixrealms.language.retelling import Retelling
from sixrealms.language.tagger import Tagged
from sixrealms.language.words import Sentence

if TYPE_CHECKING:
    from sixrealms.language.framing import Turning


class English:
    inflects, pronouns_mean_people, you_is_plural = False, True, True
    rules = RULES
    signs: Signs = address
    retelling: Retelling = retelling
    telling: Telling = telling

    @property
    def turning(self) -> "Turning":
        from sixrealms.language.english import turning

        return turning

    def tag(self, line: str, sentence: Sentence, learned: Mapping[str, str]) -> Tagged:
        return tag_sentence(line, sentence, lexicon("en"), learned)

    def lemmas(self, key: str) -> frozenset[str]:
        return frozenset(english_stems(key.removesuffix("'s")))

    def noun_forms(self, key: str) -> frozenset[str]:
        return frozenset([key]) if key.endswith(("ed", "ing")) else self.lemmas(key)

    def name_forms(self, key: str) -> frozenset[str]:
        key = key.removesuffix("'s")
        return self.search_forms(key) if key.endswith("s") else frozenset([key])

    def trait_forms(self, key: str) -> frozenset[str]:
        return frozenset([key])

    def search_forms(self, key: str) -> frozenset[str]:
        """`lemmas` would take `thing` for a form of `the`."""
        irregular = lexicon("en").table["irregular"].get(key, key)
        known, forms = self.is_real(key), self.lemmas(key)
        likely = (x for x in forms if len(x) > 2 and (self.is_real(x) or not known))
        short = (x for x in forms if key in (f"{x}es", f"{x}ing") and x in ("go", "do"))
        return frozenset((key, irregular, *likely, *short))

    def inflections(self, key: str) -> frozenset[str]:
        return frozenset()

    def is_real(self, key: str) -> bool:
        return bool(english_classes(key))

    def is_lifeless(self, key: str) -> bool:
        return "t" in english_classes(key)

    def is_diminutive(self, key: str, plain: str) -> bool:
        return False

    def dictionary_noun(self, key: str) -> str | None:
        return key if "n" in english_classes(key)[:2] and key.isalpha() else None

    def names_a_prop(self, key: str, kind: bool, clause: Sequence[str], after: str) -> bool:
        classes, counted = english_classes(key), not {"a", "an", "the"}.isdisjoint(clause)
        head = not english_classes(after).startswith("n") or after.endswith("s")
        solid = classes.startswith("n") and not set("tcp").isdisjoint(classes)
        return head and ((kind and (counted or not clause)) or (solid and counted))

    def head_of(self, keys: Sequence[str]) -> int:
        links = (at for at, key in enumerate(keys) if at and key in ("of", "with", "and", "the"))
        return next(links, len(keys)) - 1

    def head_first(self, keys: Sequence[str]) -> list[str]:
        """A `sneaky old cook` is first of all a cook."""
        return list(reversed(keys))

    def decline(self, name: str, like: str | None = None, animate: bool | None = None) -> Declined:
        return Declined({"": name})

    def undeclined(self, name: str, case: str) -> str:
        return name

    def agreeing(self, adjective: str, gender: str, plural: bool, case: str = "") -> str:
        return adjective

    def is_plural(self, key: str) -> bool:
        return counting.is_plural(key)

    def in_number(self, name: str, plural: bool) -> str:
        words = name.split()
        at = self.head_of([word.lower() for word in words])
        return " ".join([*words[:at], counting.in_number(words[at], plural), *words[at + 1 :]])

    def counted(self, one: Declined, many: Declined, count: int) -> Declined:
        name = f"{count} {many.forms['bare']}"
        return Declined(many.forms | {"": name, "a": name, "bare": name}, plural=True)

    def pronoun_fits(self, pronoun: str, referent: Referent) -> bool:
        fits = {"he": not referent.female, "she": referent.female, "it": not referent.person}
        return fits.get(pronoun, True)

    def smoothed(self, before: str, word: str) -> str:
        return before

    def is_person(self, phrase: Phrase) -> bool:
        return kinds.is_person(phrase)

    def is_event(self, phrase: Phrase) -> bool:
        return kinds.is_event(phrase)

    def is_idea(self, phrase: Phrase, even_definite: bool = False) -> bool:
        return kinds.is_idea(phrase, even_definite)

    def is_stray(self, phrase: Phrase) -> bool:
        return kinds.is_stray(phrase)

    def stands_for(self, pronoun: Phrase, noun: Phrase, before: Deed) -> bool:
        limb = noun.possessive and kinds.is_listed(noun, "body")
        apart = limb or pronoun.preposition == "at" or before.intent == "cast"
        return pronoun.pronoun in ("it", "they") and not (noun.preposition or apart)


LANGUAGE: Language = English()
