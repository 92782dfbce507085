"""The gifts in a biography, and their limits."""

from collections.abc import Iterator, Sequence

from sixrealms.language.lives.clauses import Clause
from sixrealms.language.lives.passage import Passage
from sixrealms.language.lives.statement import Sort, Statement
from sixrealms.language.lives.wordbook import shared

# Only these can show that what went before was a gift: `…, but it tires me`.
_TELLING = ("cost", "tiring", "night", "daily")


def gift(text: Passage, clause: Clause, knack: str, start: int) -> Statement:
    """It goes by its words, as far as any limit."""
    limits = [x for y in ("limits", "limiting") for x in text.book(y).every(clause.keys)]
    end = min((x.at[0] for x in limits if x.at[0] > start + 1), default=len(clause.words))
    while clause.keys[end - 1] in text.small and end > start + 1:
        end -= 1
    clause.taken.update(range(start, end))
    words = text.quote(clause, range(start, end))
    return Statement(Sort.GIFT, knack, words, denied=text.is_denied(clause, start))


def knacks(text: Passage, clause: Clause) -> Iterator[Statement]:
    if text.find(clause, "giftless"):
        yield Statement(Sort.GIFT, denied=True)
    for found in shared(text.lang, "knacks", "knacks", "told").every(clause.free):
        at = found.at[0]
        learnt = any(x.id == "good" for x in text.book("frames").every(clause.keys[:at]))
        skill = learnt and text.book("doings").at(clause.keys, at)  # `good at spotting lies`
        if not skill and not text.is_unreal(clause, at):
            yield gift(text, clause, found.id, found.at[0])


def _is_uncanny(text: Passage, run: Sequence[Clause]) -> bool:
    """The hero senses what nobody can, or was given something by a being of magic."""
    clause, keys = run[0], [key for each in run for key in each.keys]
    if text.book("denials").first(clause.keys):
        return False
    if text.book("bestowing").first(clause.keys):
        return bool(text.book("givers").first(clause.keys))
    if clause.about != "hero" or text.syntax.tense(clause.keys) != "present":
        return False
    sense = text.book("sensing").first(clause.keys)
    after = keys[sense.at[-1] + 1 :] if sense else []
    voiced = text.book("lifeless").first(after) and text.book("voices").first(after)
    return bool(voiced or text.book("uncanny").first(after))


def _is_a_marvel(text: Passage, run: Sequence[Clause]) -> bool:
    """A lifeless thing does something unlikely, and the hero has to do with it."""
    clause, keys = run[0], [key for each in run for key in each.keys]
    known = (shared(text.lang, "knacks", "knacks", "told"), text.book("traits"))
    if clause.taken or any(each.first(clause.keys) for each in known):
        return False
    if text.book("marvels").first(clause.keys) or _is_uncanny(text, run):
        return True
    thing, verb = (text.book(x).first(clause.keys) for x in ("lifeless", "stirring"))
    if not thing or not verb or any(text.lists(clause.keys[n], "subjects") for n in clause.subject):
        return False
    before = clause.keys[: thing.at[0]][-1:]
    governed = any(text.lists(x, y) for x in before for y in ("possessives", "prepositions"))
    near = any(text.lists(x, y) for x in keys for y in ("mine", "objects", "subjects", "beside"))
    return near and not governed and not text.is_denied(clause, verb.at[0])


def _goes_with(text: Passage, clause: Clause, after: Clause) -> bool:
    told_of = any(text.book(x).first(clause.keys) for x in ("sensing", "bestowing"))
    return text.lists(after.joint, "occasions") or (told_of and text.depends(after))


def marvels(text: Passage, clauses: Sequence[Clause]) -> Iterator[Statement]:
    """A gift that the first of these tells as a plain fact: `candles gutter when I lie`."""
    run = [clauses[0], *(x for x in clauses[1:2] if _goes_with(text, clauses[0], x))]
    if clauses[1:] and clauses[1].joint == "," and text.lists(clauses[0].joint, "occasions"):
        run = [clauses[1], clauses[0]]  # `when I whistle, the wind turns`
    places = text.content(run[0], range(len(run[0].words)))
    if places and _is_a_marvel(text, run) and not text.is_unreal(run[0], places[-1]):
        end = max(each.words[-1].end for each in run)
        first = next(x for x in run[0].words if not text.lists(x.key, "adverbs"))
        start = clauses[0].start if run[0] is not clauses[0] else first.start
        for each in run:
            each.taken.update(range(len(each.words)))
        yield Statement(Sort.GIFT, text=text.text[start:end])


class Limits:
    """A limit is in its gift's own sentence, or in a next one that goes on about it."""

    def __init__(self, text: Passage) -> None:
        self.text = text
        self.open: int | None = None  # the sentence of a gift that has none yet

    def _unexplained(self, earlier: Sequence[Clause]) -> Iterator[Statement]:
        """The last sentence so far is taken for a gift, if nothing else was made of it."""
        run = [x for x in earlier if x.sentence == earlier[-1].sentence]
        if run and not any(x.taken for x in run) and any(x.about != "other" for x in run):
            for each in run:
                each.taken.update(range(len(each.words)))
            start, end = run[0].words[0].start, run[-1].words[-1].end
            yield Statement(Sort.GIFT, text=self.text.text[start:end])

    def read(self, clause: Clause, earlier: Sequence[Clause]) -> Iterator[Statement]:
        text = self.text
        goes_on = text.book("limiting").first([clause.joint, *clause.keys])
        behind = clause.sentence - self.open if self.open is not None else None
        near = behind == 0 or (bool(goes_on) and behind == 1)
        self.open = clause.sentence if near else self.open
        for found in text.find(clause, "limits")[:1]:
            marked = text.book("restricting").first([clause.joint, *clause.keys[: found.at[0]]])
            telling = not near and marked and found.id in _TELLING and not text.correcting
            gifts = list(self._unexplained(earlier)) if telling else []
            if near or gifts or text.correcting:
                self.open = None
                clause.taken.update(found.at)
                yield from (*gifts, Statement(Sort.LIMIT, found.id, text.quote(clause, found.at)))
