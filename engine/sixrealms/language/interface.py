"""All that the engine needs of a language. `english/` and `russian/` each supply it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Protocol

from sixrealms.language.moves import Deed, Phrase, Voice
from sixrealms.language.words import Sentence, Word, language_of
from sixrealms.structs import dataclass

if TYPE_CHECKING:  # both need word forms, which come through here
    from sixrealms.language.framing import Turning
    from sixrealms.language.retelling import Retelling
    from sixrealms.language.stages import Rules
    from sixrealms.language.tagger import Tag, Tagged

_PACKAGES = {"en": "english", "ru": "russian"}


@dataclass(frozen=True, slots=True)
class Declined:
    forms: dict[str, str]  # the nominative is under ""
    gender: str = "m"
    plural: bool = False


@dataclass(frozen=True, slots=True)
class Referent:
    """What a pronoun might stand for. English goes by what it is, and Russian by its name."""

    name: Declined | None
    female: bool = False
    person: bool = False


class Signs(Protocol):
    """What a language's words show of whom a sentence is meant for."""

    IMPERATIVE_WEIGHT: float  # below nought if an imperative is mostly the hero's own deed

    def may_be_called(self, word: Word) -> bool:
        """Whether someone could be addressed by it."""

    def is_imperative(self, tags: Sequence["Tag"]) -> bool: ...

    def voice(self, verb: str, lemma: str, subject: str) -> Voice:
        """`subject` is its last word, if it has one. All are folded."""

    def is_own(self, word: Word) -> bool:
        """In the first person singular."""

    def is_for_us(self, word: Word) -> bool:
        """A verb in the plural."""

    def is_for_you(self, word: Word) -> bool:
        """A verb in the second person."""

    def is_invited(self, word: Word) -> bool:
        """A verb that asks whether the listener will do it, or bids them to."""

    def is_stated(self, word: Word) -> bool:
        """A verb that, after `you`, tells what the listener does or did, and can't be an order."""

    def is_promised(self, word: Word) -> bool:
        """A verb in the first person of the future."""

    def resumes(self, words: Sequence[Word]) -> bool:
        """Whether the hero's deeds may go on here, after reported speech."""

    def as_intended(self, word: Word) -> Word:
        """After `what if`, a past tense tells of nothing past."""


class Telling(Protocol):
    """The syntax of prose about a hero. `keys` are a clause's folded words."""

    def is_noun(self, key: str) -> bool: ...

    def is_person(self, key: str) -> bool: ...

    def is_solid(self, key: str) -> bool:
        """Whether the noun could name something in a scene."""

    def is_several(self, key: str) -> bool: ...

    def is_infinitive(self, key: str) -> bool: ...

    def is_own(self, key: str) -> bool:
        """A verb in the first person."""

    def is_participle(self, key: str) -> bool:
        """One that can only open a phrase about the noun before it."""

    def tense(self, keys: Sequence[str]) -> str:
        """`past` or `present`, by the clause's first verb. Empty if it has none."""

    def is_foretold(self, key: str) -> bool:
        """A word that puts its clause in the future."""

    def is_doing(self, keys: Sequence[str], at: int) -> bool:
        """A participle that tells what is done meanwhile."""

    def is_means(self, keys: Sequence[str], at: int) -> bool:
        """Whether the word stands where an instrument would."""

    def is_owner(self, keys: Sequence[str], at: int) -> bool:
        """As the smith is, in `a smith's daughter`."""

    def plainer(self, key: str) -> list[str]:
        """What a feminine noun may be made from."""

    def verbs_of(self, key: str) -> list[str]:
        """What a doer's name may be made from: a `thrower` throws."""

    def core(self, keys: Sequence[str]) -> int:
        """How many words the opening noun phrase has, less what hangs on it."""

    def heads(self, keys: Sequence[str]) -> list[int]:
        """The nouns of such a core that say what someone is."""

    def subject(self, keys: Sequence[str]) -> range:
        """Empty if the clause has none of its own."""

    def descriptions(self, keys: Sequence[str]) -> Iterator[range]:
        """What the subject is said to be."""

    def is_listed(self, keys: Sequence[str], like: str) -> bool:
        """Whether the clause is only one more item of a list."""

    def as_named(self, name: str, after: str) -> str:
        """A proper name as it stands alone."""

    def as_subject(self, phrase: str) -> str:
        """A noun phrase as it stands alone."""


class Language(Protocol):
    rules: "Rules"
    signs: Signs
    retelling: "Retelling"
    telling: Telling
    inflects: bool  # nouns have cases and genders
    pronouns_mean_people: bool  # `he` and `she` are never things
    you_is_plural: bool  # for verbs that agree with the hero

    @property
    def turning(self) -> "Turning": ...

    def tag(self, line: str, sentence: Sentence, learned: Mapping[str, str]) -> "Tagged":
        """The sentence as terminals of the language's grammar."""

    # Words. A `key` is a folded word.

    def lemmas(self, key: str) -> frozenset[str]:
        """The word, and all that it could be a form of."""

    def noun_forms(self, key: str) -> frozenset[str]:
        """As `lemmas`, but `locked` is no form of the noun `lock`."""

    def name_forms(self, key: str) -> frozenset[str]:
        """The forms by which a word of a thing's name is matched."""

    def trait_forms(self, key: str) -> frozenset[str]:
        """The forms by which an adjective is matched."""

    def search_forms(self, key: str) -> frozenset[str]:
        """Only the likely lemmas, for searching running text."""

    def inflections(self, key: str) -> frozenset[str]:
        """Other forms of the word, that a slip might be nearer to."""

    def is_real(self, key: str) -> bool: ...

    def is_lifeless(self, key: str) -> bool: ...

    def is_diminutive(self, key: str, plain: str) -> bool: ...

    def dictionary_noun(self, key: str) -> str | None:
        """A noun's dictionary form, in the number that it was typed in."""

    def names_a_prop(self, key: str, kind: bool, clause: Sequence[str], after: str) -> bool:
        """Whether a player would try this word of a description as a thing.

        `kind` is whether it names a stock kind, `clause` the words before it, and `after` the next.
        """

    # Names.

    def head_of(self, keys: Sequence[str]) -> int:
        """Which word of a name is its noun."""

    def head_first(self, keys: Sequence[str]) -> list[str]:
        """The words of a description, with the likeliest to be its noun first."""

    def decline(self, name: str, like: str | None = None, animate: bool | None = None) -> Declined:
        """An invented noun takes the endings of the word that it is `like`."""

    def undeclined(self, name: str, case: str) -> str:
        """A proper name as it stands alone. A `case` is a key of `Declined.forms`."""

    def agreeing(self, adjective: str, gender: str, plural: bool, case: str = "") -> str: ...

    def is_plural(self, key: str) -> bool: ...

    def in_number(self, name: str, plural: bool) -> str: ...

    def counted(self, one: Declined, many: Declined, count: int) -> Declined:
        """A name after a number greater than one, given its singular and its plural."""

    def pronoun_fits(self, pronoun: str, referent: Referent) -> bool: ...

    def smoothed(self, before: str, word: str) -> str:
        """`before`, with its last word changed if it would sound ill in front of `word`."""

    # What sort of thing a phrase names.

    def is_person(self, phrase: Phrase) -> bool: ...

    def is_event(self, phrase: Phrase) -> bool: ...

    def is_idea(self, phrase: Phrase, even_definite: bool = False) -> bool:
        """`pride` or `a chance`; but `the evidence` may well lie on a table."""

    def is_stray(self, phrase: Phrase) -> bool:
        """Whether it is an adjective or adverb that was taken for a noun."""

    def stands_for(self, pronoun: Phrase, noun: Phrase, before: Deed) -> bool:
        """Whether a pronoun may mean `noun`, the target of the step `before`."""


@cache
def language(lang: str) -> Language:
    """Each is imported when first wanted: its rules are built on the modules that call this."""
    found: Language = import_module(f"{__package__}.{_PACKAGES[lang]}.language").LANGUAGE
    return found


def language_for(text: str) -> Language:
    return language(language_of(text))
