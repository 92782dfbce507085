"""Reading a biography into statements. What fits no other sort is kept as a note."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sixrealms.language.lives import clauses, gifts, natures, sayings, ties
from sixrealms.language.lives.abilities import Abilities
from sixrealms.language.lives.clauses import Clause
from sixrealms.language.lives.passage import Passage
from sixrealms.language.lives.statement import Sort, Statement

_A_PARENT = 3  # words: `a village midwife`


class _Reader:
    def __init__(self, text: Passage) -> None:
        self.text, self.abilities, self.limits = text, Abilities(text), gifts.Limits(text)
        self.afflicted = False  # another is doing something to the hero
        self.owning = False  # what the hero has is being listed

    def _plain_phrases(self, clause: Clause) -> Iterator[Statement]:
        yield from natures.debts(self.text, clause)
        yield from natures.marks(self.text, clause)
        yield from gifts.knacks(self.text, clause)

    def _lists_things(self, clause: Clause, before: Clause | None) -> bool:
        """The garden of `I have a mule and a garden`, or of `with a pension and a garden`."""
        text = self.text
        if clause.subject or text.syntax.tense(clause.keys):
            return False
        born_of = before and text.book("offspring").first(before.keys[:-1])
        if born_of and text.lists(clause.joint, "listing") and clause.joint.isalpha():
            # `The daughter of a fisherman and a midwife` is neither.
            after = before.keys[born_of.at[-1] + 1] if before else ""
            if text.lists(after, "owning") and len(clause.words) <= _A_PARENT:
                return True
        led = before is not None and any(text.lists(key, "prepositions") for key in before.keys)
        joined = clause.joint.isalpha() and text.lists(clause.joint, "listing")
        return self.owning or (led and joined and not text.syntax.is_person(clause.keys[-1]))

    def _nature(self, clause: Clause, before: Clause | None) -> list[Statement]:
        """A trade that is named goes before one that its place of work suggests."""
        text, named = self.text, list[Statement]()
        worked = list(natures.livings(text, clause))
        described = (
            () if self._lists_things(clause, before) else text.syntax.descriptions(clause.keys)
        )
        for span in (clause.subject, *described):
            if not text.book("frames").at(clause.keys, span.start):
                named += natures.description(text, clause, span)
        if not worked or any(x.sort is Sort.TRADE for x in named):
            return named
        return [*worked, *(x for x in named if x.sort is not Sort.STRANGE)]

    def _of_the_hero(self, clause: Clause, before: Clause | None) -> Iterator[Statement]:
        text, abilities = self.text, self.abilities
        yield from self._plain_phrases(clause)
        yield from ties.home(text, clause)
        self.owning = bool(text.book("owned").first(clause.keys)) or (
            self.owning and not clause.subject and not text.syntax.tense(clause.keys)
        )
        if clause.about == "hero" and not abilities.goes_on(clause):
            yield from self._nature(clause, before)
        yield from abilities.framed(clause, before)
        if not abilities.frame:
            yield from abilities.doings(clause, clause.about == "hero")
            yield from abilities.forgone(clause)

    def _of_another(self, clause: Clause, before: Clause | None) -> Iterator[Statement]:
        """Only what they taught the hero, or did to them, is the hero's."""
        text, abilities = self.text, self.abilities
        if (opener := abilities.opener(clause)) and opener.id == "scares":
            yield from abilities.framed(clause, before)
        else:
            yield from abilities.taught(clause)
        yield from abilities.doings(clause, bool(text.book("unmatched").first(clause.keys)))
        listed = self.afflicted and not clause.subject and text.lists(clause.joint, "listing")
        self.afflicted = listed or bool(text.book("afflicting").first(clause.keys))
        if self.afflicted:
            yield from self._plain_phrases(clause)

    def _clause(self, sentence: Sequence[Clause], at: int) -> Iterator[Statement]:
        clause, before = sentence[at], sentence[at - 1] if at else None
        yield from ties.kin(self.text, sentence, at)
        yield from gifts.marvels(self.text, sentence[at:])
        yield from self.abilities.excepted(clause, before)
        for after in sentence[at + 1 : at + 2] if clause.about == "hero" else ():
            yield from self.abilities.paired(clause, after)
        reader = self._of_another if clause.about == "other" else self._of_the_hero
        yield from reader(clause, before)

    def read(self) -> Iterator[Statement]:
        every = clauses.of(self.text.text, self.text.lang)
        sentences = [list(each) for _, each in groupby(every, key=lambda x: x.sentence)]
        done = list[Clause]()
        for sentence in sentences:
            self.abilities.frame, self.afflicted, self.owning = None, False, False
            for at, clause in enumerate(sentence):
                for said in self._clause(sentence, at):
                    if not said.denied and (said.sort is Sort.GIFT or said.id == "telekinesis"):
                        self.limits.open = clause.sentence
                    clause.said.append(said)
                clause.said += self.limits.read(clause, done)
                yield from clause.said
                done.append(clause)
        for sentence in sentences:
            yield from sayings.read(self.text, sentence)


def read(text: str, correcting: bool = False) -> list[Statement]:
    return list(_Reader(Passage(text, correcting)).read())
