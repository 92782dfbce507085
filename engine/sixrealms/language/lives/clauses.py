"""Cutting a biography into clauses, and working out whom each is about."""

import re
from collections.abc import Iterator
from dataclasses import field

from sixrealms.language.interface import language
from sixrealms.language.lives.statement import Statement
from sixrealms.language.lives.wordbook import book, exact, shared, words_of
from sixrealms.language.words import Word
from sixrealms.structs import dataclass

_PART = re.compile(r"(?P<mark>[.!?;…\n]+|[,:()—–]|\s-+\s)|(?:(?!\s-+\s)[^.!?;…\n,:()—–])+")
_DASHES = ("—", "–", "-")
_STOPS = ".!?;…\n"


@dataclass
class Clause:
    words: list[Word]
    sentence: int
    joint: str  # the word or the mark before it; empty at the start of a sentence
    start: int  # in the text, with the word that joins it
    about: str = "hero"  # or `own`, for something of the hero's; or `other`
    subject: range = range(0)
    taken: set[int] = field(default_factory=set)  # words that have been accounted for
    theirs: set[int] = field(default_factory=set)  # a `his` or `her` that isn't the hero's
    said: list[Statement] = field(default_factory=list)  # what the word lists made of it

    @property
    def keys(self) -> list[str]:
        return [word.key for word in self.words]

    @property
    def free(self) -> list[str]:
        """Its keys, with blanks for those that are taken."""
        return ["" if at in self.taken else word.key for at, word in enumerate(self.words)]


def cores(clause: Clause, lang: str) -> list[range]:
    """Its subject, and the noun phrases that say what the subject is."""
    syntax, keys = language(lang).telling, clause.keys
    spans = filter(None, (clause.subject, *syntax.descriptions(keys)))
    return [range(x.start, x.start + syntax.core(keys[x.start : x.stop])) for x in spans]


def _joins(words: list[Word], at: int, lang: str) -> bool:
    """`After` joins two clauses only before a subject: `after she fled`."""
    key, ahead = words[at].key, words[at + 1 : at + 2]
    timed = key in exact(lang, "timing") and any(x.key in exact(lang, "subjects") for x in ahead)
    return timed or key in exact(lang, "joints") or key in exact(lang, "relatives")


def _cut(text: str, lang: str) -> Iterator[Clause]:
    sentence, joint = 0, ""
    for part in _PART.finditer(text):
        if mark := part["mark"]:
            ended = mark[0] in _STOPS
            sentence, joint = sentence + ended, "" if ended else mark.strip()
            continue
        words = words_of(part.group(), part.start())
        kept = {at for x in book(lang, "unbroken").every([w.key for w in words]) for at in x.at}
        run, start = list[Word](), words[0].start if words else 0
        for at, word in enumerate(words):
            if not _joins(words, at, lang) or at in kept:
                run.append(word)
                continue
            leads = all(x.key in exact(lang, "prepositions") for x in run)  # «от которого»
            if not leads:
                yield Clause(run, sentence, joint, start)
            start = run[0].start if run and leads else word.start
            run, joint = [], word.key
        if run:
            yield Clause(run, sentence, joint, start)


class _Subjects:
    def __init__(self, clauses: list[Clause], lang: str) -> None:
        self.lang, self.syntax = lang, language(lang).telling
        keys = [key for each in clauses for key in each.keys]
        self.first_person = any(self._is(x, "mine") or self.syntax.is_own(x) for x in keys)
        genders = [x.id for x in book(lang, "pronouns").every(keys)]
        genders.sort(key=lambda each: each == "many")  # `they` is the hero only if nobody else is
        self.gender = "" if self.first_person else next(iter(genders), "")
        self.names = set[str]()  # the hero's

    def _is(self, key: str, name: str) -> bool:
        return key in exact(self.lang, name)

    def _is_kin(self, clause: Clause, at: int) -> bool:
        """Somebody of the hero's, and not the hero as somebody's `son`."""
        keys = clause.keys
        if not book(self.lang, "kin").has(keys[at]) or self.syntax.is_owner(keys, at):
            return False
        theirs = any(self._is(key, "possessives") for key in keys[:at])
        named = any(word.text.istitle() for word in clause.words[at + 1 : at + 2])
        whose = at + 1 < len(keys) and (
            self.syntax.is_owner(keys, at + 1) or self._is(keys[at + 1], "owning")
        )
        owned = any(self.syntax.is_owner(keys, n) for n in range(at))
        opening = clause.sentence == 0 and not clause.subject
        if named and clause.start == 0 == at and not self.first_person:  # `Sister Oda left`
            return not book(self.lang, "titles").has(keys[at])
        either = opening and book(self.lang, "also_trades").has(keys[at]) and not named
        born_of = opening or book(self.lang, "offspring").has(keys[at])
        return theirs or not (owned or either or (whose and born_of))

    def _by_its_pronoun(self, key: str) -> str:
        pronoun = book(self.lang, "pronouns").at([key], 0)
        hero = self._is(key, "mine") or (pronoun and pronoun.id == self.gender)
        hero = hero or (
            key in exact(self.lang, "neuter") and not (self.gender or self.first_person)
        )
        return "hero" if hero else "other" if pronoun else "own"

    def anothers(self, clause: Clause) -> set[int]:
        """`Her` in the story of an `I` or a `he`, and `one's own` in another's clause."""
        acting = clause.about == "other" and bool(clause.subject)
        return {
            at
            for at, key in enumerate(clause.keys)
            if self._is(key, "possessives")
            if (acting if self._is(key, "reflexives") else self._by_its_pronoun(key) == "other")
        }

    def _is_introduced(self, clause: Clause) -> bool:
        """The `Tobb` of `Big and slow, Tobb worked the quarry`."""
        named = all(clause.words[at].text.istitle() for at in clause.subject)
        opening = clause.sentence == 0 and clause.joint == ","
        return named and opening and not self.names and not self.first_person

    def _by_its_subject(self, clause: Clause, first: bool) -> str:
        keys, own = clause.keys, [clause.keys[at] for at in clause.subject]
        if self._is(own[0], "subjects"):
            return self._by_its_pronoun(own[0])
        if any(self._is_kin(clause, at) for at in clause.subject):
            return "other"
        people = any(self.syntax.is_person(x) or book(self.lang, "races").has(x) for x in own)
        if self._is(own[0], "possessives") or book(self.lang, "belongings").first(own):
            return "other" if self.syntax.is_person(own[-1]) else "own"
        done_to = any(self._is(x, "objects") for x in keys[clause.subject.stop :])
        if self._is(keys[0], "objects") and clause.subject.start > 1:  # «меня прокляла ведьма»
            return "other"
        if first and not (done_to and self.first_person) and not self.syntax.is_several(own[-1]):
            self.names = set(own)
            return "hero"
        return "hero" if own[-1] in self.names else "other" if people or done_to else "own"

    def _ends_with_another(self, clause: Clause, kin: bool) -> bool:
        """Whether `who`, or a phrase after a comma, would mean someone other than its subject."""
        keys = clause.keys
        last = max((at for at, x in enumerate(clause.words) if not x.text.istitle()), default=0)
        if self._is_kin(clause, last):
            return True
        described = any(last in core for core in cores(clause, self.lang))
        listed = shared(self.lang, "callings", "callings").has(keys[last])
        creature = (listed and self.syntax.is_person(keys[last])) or book(self.lang, "races").has(
            keys[last]
        )
        named = last < len(keys) - 1 and not self._is(keys[last], "placing")
        return not kin and not described and (creature or named)

    def about(self, clause: Clause, before: Clause | None) -> str:
        keys = clause.keys
        clause.subject = self.syntax.subject(keys)
        if (named := book(self.lang, "introducing").at(keys, 0)) and clause.sentence == 0:
            clause.subject = range(0)
            self.names = set(keys[len(named.at) :])
            clause.taken.update(
                range(len(named.at) + len(self.names)) if len(self.names) < 3 else ()
            )
            return "hero"
        if clause.subject:
            return self._by_its_subject(clause, first=not before or self._is_introduced(clause))
        if any(map(self.syntax.is_own, keys)):
            return "hero"
        if any(
            self._is_kin(clause, at) for at in range(self.syntax.core(keys))
        ) and not self._has_a_verb(keys):
            return "other"
        if not before or before.sentence != clause.sentence:
            return "hero"
        if book(self.lang, "asides").first(before.keys):
            return "hero"
        relative = self._is(clause.joint, "relatives")
        beside = clause.joint in (",", "(", *_DASHES) and any(self.syntax.descriptions(keys))
        if (relative or beside) and self._ends_with_another(before, kin=beside):
            return "other"
        if self._is(clause.joint, "turns") and book(self.lang, "frames").first(keys):
            return "hero"
        return before.about

    def is_said_to_be_kin(self, before: Clause, clause: Clause) -> bool:
        """`Охотник Ефим — мой враг`."""
        theirs = self._is(clause.keys[0], "possessives") and clause.about == "other"
        named = clause.joint == "," and before.sentence > 0 and before.words[-1].text.istitle()
        return (clause.joint in _DASHES or named) and theirs and not clause.subject

    def _has_a_verb(self, keys: list[str]) -> bool:
        return not any(each.start == 0 for each in self.syntax.descriptions(keys))


def of(text: str, lang: str) -> list[Clause]:
    clauses = list(_cut(text, lang))
    subjects = _Subjects(clauses, lang)
    for before, clause in zip([None, *clauses], clauses, strict=False):
        clause.about = subjects.about(clause, before)
        clause.theirs = subjects.anothers(clause)
        if before and not before.subject and subjects.is_said_to_be_kin(before, clause):
            before.about = "other"
    return clauses
