"""What the word lists leave of a biography is kept in the player's words, sorted by grammar."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sixrealms.language.lives.clauses import Clause
from sixrealms.language.lives.passage import Passage
from sixrealms.language.lives.statement import Heading, Sort, Statement
from sixrealms.structs import replace

_PLAIN_FACTS = {Sort.TRADE, Sort.RACE, Sort.HOME, Sort.TRAIT, Sort.GIFT, Sort.LIMIT, Sort.STRANGE}
_ABLE = {Sort.SKILL, Sort.TRADE}
_WEAK = (Heading.UNSURE, Heading.FACT)


class _Saying:
    """A main clause with those that hang on it. Only the main one decides its heading."""

    def __init__(self, text: Passage, clauses: Sequence[Clause]) -> None:
        self.text, self.clauses = text, clauses
        free = [x for x in clauses if not text.depends(x)] or clauses
        self.main = next((x for x in free if text.syntax.tense(x.keys)), free[0])
        keys, verb = self.main.keys, max(self.main.subject.stop, 1)
        tail = (at for at, key in enumerate(keys) if at > verb and text.lists(key, "tails"))
        self.keys = keys[: next(tail, len(keys))]
        self.found = {x.sort for x in self.main.said if not x.denied}
        self.denied = bool(text.book("denials").first([self.main.joint, *self.keys]))
        self.past = text.syntax.tense(self.keys) == "past"

    def _says(self, name: str) -> bool:
        """Has a phrase of this list, and doesn't deny it."""
        text = self.text
        for found in text.book(name).every(self.keys):
            gap = [self.keys[n] for n in range(found.at[0], found.at[-1]) if n not in found.at]
            if not text.is_denied(self.main, found.at[0]) and not text.book("denials").first(gap):
                return True
        return False

    def _frames(self) -> set[str]:
        text, found = self.text, self.text.book("frames").every(self.keys)
        real = (x for x in found if not text.is_unreal(self.main, x.at[0]))
        return {f"not {x.id}" if text.is_denied(self.main, x.at[0]) else x.id for x in real}

    def _is_a_flaw(self) -> bool:
        if self.found & {Sort.TRADE, Sort.RACE}:  # the rest of it is no flaw
            return False
        if self._says("shunned") or self.found & {Sort.WEAKNESS, Sort.FEAR}:
            return True
        if self.main.about == "other":
            return False
        lacks = self._frames() & {"bad", "dislike", "not can"}
        failing = self.main.about == "own" and self.text.book("body").first(self.keys[:2])
        lacks |= {"bad"} if failing and (self.denied or self._says("poorly")) else set()
        return bool(lacks and not self.past) or self._says("vices") or self._is_excessive()

    def _is_excessive(self) -> bool:
        """`Too proud`, but not `me too`."""
        return not self.past and any(self.text.lists(key, "excess") for key in self.keys[:-1])

    def _is_a_talent(self) -> bool:
        if self.main.about == "other" or self.found & {Sort.GIFT, Sort.TRADE}:
            return False
        if self.past or any(map(self._says, ("suffered", "poorly", "mocking", "owned"))):
            return False
        return Sort.SKILL in self.found or "good" in self._frames() or self._is_a_boast()

    def _is_a_boast(self) -> bool:
        """`Forges any hand` is one, but `runs from any fight` isn't, unless the hero `can`."""
        text, found = self.text, self.text.book("boasts").first(self.keys)
        led = found and any(text.lists(x, "prepositions") for x in self.keys[: found.at[0]][-1:])
        return self._says("boasts") and (not led or "can" in self._frames())

    def _is_a_bond(self) -> bool:
        if self._says("companions"):
            return True
        return Sort.KIN in self.found and not self._says("owned")

    def _is_a_name(self) -> bool:
        words = self.main.words
        titled = self.main.start == 0 and all(word.text.istitle() for word in words)
        dashed = self.text.text[words[-1].end :].lstrip()[:1] in ("—", "–")
        return titled and (dashed or len(words) > 1 or self.text.syntax.is_person(self.keys[0]))

    def _is_an_aim(self) -> bool:
        owing = any(x.id == "creditor" and not x.denied for x in self.main.said)
        return bool(owing or self._says("aims")) and "bad" not in self._frames()

    def heading(self) -> Heading:
        text = self.text
        if self._is_an_aim():
            return Heading.AIM
        if self._is_a_flaw():
            return Heading.FLAW
        if self.denied and self.main.about != "other" and not self.found & _ABLE:
            return Heading.DENIAL
        if self._is_a_talent():
            return Heading.TALENT
        if self._is_a_bond():
            return Heading.BOND
        if self._says("owned") and self.main.about != "other" and not self.past:
            solid = (text.syntax.is_noun(x) and text.syntax.is_solid(x) for x in self.keys[1:])
            return Heading.KEEPSAKE if any(solid) and not self.found - {Sort.KIN} else Heading.FACT
        settled = (
            self._is_a_name() or self.past or self.found & _PLAIN_FACTS or self._says("settled")
        )
        return Heading.FACT if settled else Heading.UNSURE

    def is_an_item(self) -> bool:
        """No more than a noun or an infinitive in a list, which goes where the list does."""
        text, main = self.text, self.main
        bare = not main.subject and not text.syntax.tense(self.keys)
        apart = text.lists(self.keys[0], "adverbs") or self.found - {Sort.KIN}
        first = self.keys[0]
        fits = text.syntax.is_noun(first) or text.syntax.is_infinitive(first) or first in text.small
        fits = fits or (text.syntax.is_noun(self.keys[-1]) and len(self.keys) == 2)
        return bare and fits and text.lists(main.joint, "listing") and not apart

    def has_more(self) -> bool:
        """Whether anything in it would be lost. What it only denies has nowhere else to go."""
        struck = any(x.denied for each in self.clauses for x in each.said)
        return struck or self._says("aims") or any(map(self._has_a_word_left, self.clauses))

    def _has_a_word_left(self, clause: Clause) -> bool:
        text = self.text
        if not clause.said and text.book("frames").first(clause.keys):
            keys = (clause.free[at] for at in text.content(clause, range(len(clause.words))))
            idle = text.book("sweeping").has
            return any(x and not idle(x) and not text.lists(x, "subjects") for x in keys)
        named = clause.about == "hero" and len(clause.subject) == 1  # by a name or a pronoun
        free = (x for at, x in enumerate(clause.free) if not (named and at in clause.subject))
        return any(x and x not in text.small and not text.lists(x, "filler") for x in free)


def _carries_on(text: Passage, run: Sequence[Clause], clause: Clause) -> bool:
    """Whether the clause belongs with those before it."""
    if all(map(text.depends, run)) or text.depends(clause):  # `if he finds her, …`
        return True
    if clause.subject:
        return False
    article, *rest = run[-1].keys
    cut = text.lists(article, "determiners") and len(rest) == 1 and clause.joint.isalpha()
    if cut and not text.syntax.is_solid(rest[0]):  # `a fat and cheerful friar`
        return True
    if clause.about == run[-1].about == "other" and not clause.said:
        return True
    first, last, own = (text.syntax.tense(x.keys) for x in (run[0], run[-1], clause))
    if text.depends(run[-1]) and own:
        # «Хану, убившему отца, отомщу»; `a sword that talks and sulks`
        return not first and not run[0].said if clause.joint == "," else first != last == own
    return text.lists(clause.joint, "either")


def _runs(text: Passage, sentence: Sequence[Clause]) -> Iterator[list[Clause]]:
    run = list[Clause]()
    for clause in sentence:
        if not _carries_on(text, run, clause):
            yield run
            run = []
        run.append(clause)
    yield run


def _headed(text: Passage, sentence: Sequence[Clause]) -> Iterator[tuple[Heading | None, _Saying]]:
    governing = None
    for saying in (_Saying(text, run) for run in _runs(text, sentence)):
        heading = saying.heading()
        if not saying.is_an_item():
            governing = heading if _lists(saying) else None
            governing = Heading.KEEPSAKE if text.book("owned").first(saying.keys) else governing
        elif governing and (heading in _WEAK or text.syntax.is_infinitive(saying.keys[0])):
            heading = governing
        yield heading if saying.has_more() else None, saying


def _lists(saying: _Saying) -> bool:
    """Whether it has a verb or a frame that could govern a list."""
    text = saying.text
    return bool(text.syntax.tense(saying.keys) or text.book("frames").first(saying.keys))


def _freed(text: Passage, sentence: Sequence[Clause]) -> Iterator[Clause]:
    """In `a dwarf who hates mines`, the `who` only adds one more thing about the hero."""
    for before, clause in zip([None, *sentence], sentence, strict=False):
        described = before and any(x.sort in (Sort.TRADE, Sort.RACE) for x in before.said)
        his = described and clause.about == "hero" and text.lists(clause.joint, "personal")
        yield replace(clause, joint=";") if his and not clause.subject else clause


def read(text: Passage, sentence: Sequence[Clause]) -> Iterator[Statement]:
    """Neighbours under one heading are quoted together."""
    sentence = list(_freed(text, sentence))
    for heading, group in groupby(_headed(text, sentence), key=lambda each: each[0]):
        clauses = [clause for _, saying in group for clause in saying.clauses]
        first = clauses[0]
        joined = text.depends(first) or text.book("denials").has(first.joint)
        start = first.start if joined else first.words[0].start
        words = text.text[start : clauses[-1].words[-1].end]
        if heading:
            yield Statement(Sort.NOTE, heading, words + ")" * (words.count("(") > words.count(")")))
