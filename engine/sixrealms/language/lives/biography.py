"""Reading a biography into statements. What fits no other sort is kept as a note."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sixrealms.language.lives import clauses, gifts, natures, ties
from sixrealms.language.lives.abilities import Abilities
from sixrealms.language.lives.clauses import Clause
from sixrealms.language.lives.passage import Passage
from sixrealms.language.lives.statement import Sort, Statement


class _Reader:
    def __init__(self, text: Passage) -> None:
        self.text, self.abilities, self.limits = text, Abilities(text), gifts.Limits(text)
        self.afflicted = False  # another is doing something to the hero

    def _plain_phrases(self, clause: Clause) -> Iterator[Statement]:
        yield from natures.debts(self.text, clause)
        yield from natures.marks(self.text, clause)
        yield from gifts.knacks(self.text, clause)

    def _of_the_hero(self, clause: Clause, before: Clause | None) -> Iterator[Statement]:
        text, abilities = self.text, self.abilities
        yield from self._plain_phrases(clause)
        yield from ties.home(text, clause)
        if clause.about == "hero" and not abilities.goes_on(clause):
            yield from natures.livings(text, clause)
            for span in (clause.subject, *text.syntax.descriptions(clause.keys)):
                framed = text.book("frames").at(clause.keys, span.start)
                yield from () if framed else natures.description(text, clause, span)
        yield from abilities.framed(clause, before)
        if not abilities.frame:
            yield from abilities.doings(clause, clause.about == "hero")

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

    def _note(self, sentence: Sequence[Clause]) -> Iterator[Statement]:
        """From the first clause that has a word left over to the last, with what they lean on."""
        text = self.text
        left = [at for at, clause in enumerate(sentence) if self._has_more(clause)]
        if not left:
            return
        first = left[0]
        while first and self._leans(sentence[first]):
            first -= 1
        start, end = sentence[first].words[0].start, sentence[left[-1]].words[-1].end
        yield Statement(Sort.NOTE, text=text.text[start:end])

    def _leans(self, clause: Clause) -> bool:
        theirs = clause.about == "other" and not clause.subject
        return theirs or self.text.lists(clause.joint, "leaning")

    def _has_more(self, clause: Clause) -> bool:
        named = clause.about == "hero" and len(clause.subject) == 1  # by a name or a pronoun
        free = (x for at, x in enumerate(clause.free) if not (named and at in clause.subject))
        return any(
            x and x not in self.text.small and not self.text.lists(x, "filler") for x in free
        )

    def read(self) -> Iterator[Statement]:
        every = clauses.of(self.text.text, self.text.lang)
        sentences = [list(each) for _, each in groupby(every, key=lambda x: x.sentence)]
        done = list[Clause]()
        for sentence in sentences:
            self.abilities.frame, self.afflicted = None, False
            for at, clause in enumerate(sentence):
                for said in self._clause(sentence, at):
                    if not said.denied and (said.sort is Sort.GIFT or said.id == "telekinesis"):
                        self.limits.open = clause.sentence
                    yield said
                yield from self.limits.read(clause, done)
                done.append(clause)
        for sentence in sentences:
            yield from self._note(sentence)


def read(text: str, correcting: bool = False) -> list[Statement]:
    return list(_Reader(Passage(text, correcting)).read())
