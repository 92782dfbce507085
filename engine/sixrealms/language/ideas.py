"""Each deed of a line as an idea: its own words, its purpose, and the aim that they show.

An odd deed is seldom parsed well, so this goes by the words between one verb and the next.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from sixrealms.language import aims, deed_sorts
from sixrealms.language.glossary import Glossary
from sixrealms.language.interface import language
from sixrealms.language.lexicon import Phrases, lexicon
from sixrealms.language.moves import (
    Aside,
    Declaration,
    Deed,
    Idea,
    Move,
    Proviso,
    Reading,
    Retold,
    Role,
    Sign,
    Speech,
)
from sixrealms.language.words import Word, fold, split
from sixrealms.structs import dataclass, replace

_LONGEST = 32  # words
_HANDIWORK = ("use", "put", "craft", "gesture", "unknown")
_APART = ("go", "attack", "grapple", "flee", "sneak", "steal", "open", "take", "traverse")
_COMMON = 8  # verbs at the head of an act's list
_ELABORATE = 5  # words, from a deed's verb to its purpose's
_WHOLE = 12  # words: a longer idea is remembered without its purpose


@cache
def _phrases(name: str, lang: str) -> Phrases:
    return Phrases({name: aims.table(lang)[name]})


@dataclass(frozen=True)
class _Span:
    """The words of one deed."""

    words: Sequence[Word]
    verb: int
    move: int = 0
    covers: int = 0
    sentence: int = 0
    own: int = 0  # how many words the first deed has, if two were joined
    displaced: Sequence[Word] = ()  # its object, if that was typed before the verb

    def runs_into(self, after: "_Span") -> bool:
        return after.sentence == self.sentence and after.move == self.move + self.covers + 1

    def joined(self, after: "_Span") -> "_Span":
        words, covers = [*self.words, *after.words], self.covers + after.covers + 1
        return replace(self, words=words, covers=covers, own=len(self.words))


def _is_one(first: Idea, second: Idea | None, both: Idea, deed: Deed) -> bool:
    if both.sign is not Sign.DEED or not second:
        return False
    if second.sign in (Sign.DEED, Sign.PURPOSE):
        return second.aim == both.aim and (first.aim == both.aim or second.sign is Sign.PURPOSE)
    own = deed.first(Role.TARGET)
    finishing = deed.intent in _HANDIWORK and own and own.pronoun in ("it", "they")
    return bool(finishing) or (first.sign is not Sign.DEED and deed.intent not in _APART)


def _refers_back(deed: Deed, there: Sequence[str]) -> bool:
    if any(fold(word) in there for word in deed.words):
        return True
    things = (x for x in deed.phrases if x.pronoun not in ("me", "self"))
    return any(x.pronoun or x.implied for x in things) or not deed.first(Role.TARGET)


def definite(name: str, like: str | None, case: str, lang: str) -> str:
    """A thing's name, to stand in a retold deed where its pronoun stood."""
    table, words = aims.table(lang), name.split()
    if language(lang).inflects:
        return language(lang).decline(name, like).forms.get(case, name)
    words = words[words[0] in table["articles"] :]
    return " ".join(words if name.istitle() else [table["definite"], *words])


def with_ideas(line: Declaration, glossary: Glossary) -> Declaration:
    reader = _Reader(line.text, line.lang, glossary)
    return replace(line, readings=tuple(map(reader.reading, line.readings)))


def _deed_of(move: Move) -> Deed | None:
    if isinstance(move, Speech):
        return None if move.bare or move.called or move.meanwhile else move.saying
    return move if isinstance(move, Deed) else None


def _verb_of(move: Move) -> str:
    """A verb of speaking ends the deed before it, whoever the speech goes on to call."""
    if isinstance(move, Speech) and move.called and not (move.bare or move.meanwhile):
        return move.saying.verb
    return deed.verb if (deed := _deed_of(move)) else ""


class _Reader:
    def __init__(self, text: str, lang: str, glossary: Glossary) -> None:
        self.text, self.lang, self.glossary = text, lang, glossary
        self.table, self.tongue = aims.table(lang), language(lang).retelling
        self.sentences = [each.words for each in split(text)[0]]
        self._found: dict[object, Idea | None] = {}

    def reading(self, reading: Reading) -> Reading:
        if all(isinstance(x, Aside) and x.sort == "remark" for x in reading.moves):
            return self._unparsed(reading)
        moves, spans = list(reading.moves), list(self._spans(reading.moves))
        if len(moves) == len(spans) == 1 and isinstance(moves[0], Speech) and not moves[0].called:
            # In `lay a hair on the lid to tell if it is opened`, nobody is told anything.
            promoted = spans[0].verb - self._own_verb(spans[0]) > _ELABORATE
            if promoted and (unparsed := self._unparsed(reading)) is not reading:
                return unparsed
        for at, idea in self._ideas(spans, moves):
            if deed := _deed_of(move := moves[at]):
                idea = replace(idea, is_rare=self._is_rare(deed))
                deed = replace(deed, idea=idea, condition=self._proviso(deed, idea))
                moves[at] = replace(move, saying=deed) if isinstance(move, Speech) else deed
        return replace(reading, moves=tuple(moves))

    def _ideas(self, spans: list[_Span], moves: Sequence[Move]) -> Iterator[tuple[int, Idea]]:
        """`Dig a pit and cover it with branches` is one idea, though it is two deeds."""
        before = [(), *(_texts(x.words[x.verb + 1 :]) for x in spans)]
        spans = [replace(x, displaced=self._displaced(x, moves[x.move])) for x in spans]
        ideas = [self._idea(span, earlier) for span, earlier in zip(spans, before, strict=False)]
        for n, span in enumerate(spans):
            idea = ideas[n]
            after = spans[n + 1] if n + 1 < len(spans) else None
            if idea and after and (deed := _deed_of(moves[after.move])) and span.runs_into(after):
                both = self._idea(span.joined(after))
                idea = both if both and _is_one(idea, ideas[n + 1], both, deed) else idea
                if (sequel := ideas[n + 1]) and _refers_back(deed, self.table["there"]):
                    ideas[n + 1] = self._after(idea, sequel)
            if idea:
                yield span.move, idea

    def _displaced(self, span: _Span, move: Move) -> Sequence[Word]:
        """Where word order is free, an object may come first, or serve two verbs."""
        target = move.first(Role.TARGET) if isinstance(move, Deed) else None
        if not target or target.preposition or not language(self.lang).inflects:
            return ()
        keys = [fold(x) for x in target.text.split()]
        if fold(target.head) in (x.key for x in span.words[span.verb :]):
            return ()
        words = self.sentences[span.sentence]
        runs = (words[at : at + len(keys)] for at in range(len(words)))
        return next((run for run in runs if [x.key for x in run] == keys), ())

    def _after(self, first: Idea, second: Idea) -> Idea:
        """`Smeared it on the lantern` is remembered with the deed that says what `it` is."""
        joint, before, told = f" {self.table['joiners'][0]} ", first.told, second.told
        done, by_her = (
            before.done + joint + told.done,
            before.done_by_her + joint + told.done_by_her,
        )
        return replace(second, told=replace(told, done=done, done_by_her=by_her, whole=True))

    def _unparsed(self, reading: Reading) -> Reading:
        """`I do a handstand` has no verb of action, and is a deed all the same."""
        words = self.sentences[0] if len(self.sentences) == 1 else []
        verb = self._opening_verb(words)
        idea = None if verb is None else self._idea(_Span(words, verb))
        if not idea or not (idea.sign in (Sign.DEED, Sign.PURPOSE) or self._acts(words, reading)):
            return reading
        deed = Deed("unknown", "", idea.verb, words=tuple(x.text for x in words), idea=idea)
        return replace(reading, moves=(deed,), main=0, weight=max(reading.weight, 0))

    def _acts(self, words: Sequence[Word], reading: Reading) -> bool:
        """`I cool my wrists in the stream` does something to something that is here."""
        keys, statives = [x.key for x in words], self.table.get("statives")
        if (
            not statives
            or len(keys) < 4
            or not any(isinstance(x, Aside) for x in reading.moves[:1])
        ):
            return False
        plain = keys[0] == "i" and self.tongue.verb_forms(keys[1])[:1] == (keys[1],)
        governs = (
            keys[1] not in (*statives, *self.table["openers"]) and keys[2] in self.table["articles"]
        )
        return plain and governs and any(map(self.glossary.names_thing, keys[3:]))

    def _is_rare(self, deed: Deed) -> bool:
        senses = lexicon(self.lang).verbs.get(deed.lemma, ())
        return all(x.rank >= _COMMON for x in senses if x.method == deed.method)

    def _proviso(self, deed: Deed, idea: Idea) -> Proviso | None:
        """In `so that it falls if anyone comes in`, nothing is being waited for."""
        hoped = deed.condition and deed.condition.link.split()[0] in map(fold, idea.hopes)
        return None if hoped and idea.aim else deed.condition

    # Cutting.

    def _spans(self, moves: Sequence[Move]) -> Iterator[_Span]:
        verbs = {at: verb for at, move in enumerate(moves) if (verb := _verb_of(move))}
        for number, words in enumerate(map(self._without_a_question, self.sentences)):
            found, start = dict[int, int](), 0
            for at, verb in list(verbs.items()):
                keys = [x.key for x in words[start:]]
                if (key := fold(verb.split()[0])) in keys:
                    found[at] = start + keys.index(key)
                    start = found[at] + 1
                    del verbs[at]
            yield from (replace(x, sentence=number) for x in self._cut(words, found))

    def _without_a_question(self, words: Sequence[Word]) -> Sequence[Word]:
        """`…, who is it?` and `… — I wonder what comes out` are no part of the deed."""
        asks = bool(words) and self.text[words[-1].end :].lstrip().startswith("?")
        openers = _phrases("askings" if asks else "wonderings", self.lang)
        keys = [x.key for x in words]
        pauses = (n for n, x in enumerate(words) if n and x.kind == "comma")
        return words[: next((n for n in pauses if openers.match(keys, n + 1)), len(words))]

    def _cut(self, words: Sequence[Word], verbs: dict[int, int]) -> Iterator[_Span]:
        """A verb with no `and` or comma before it belongs to the deed before."""
        start, waiting = 0, list(verbs)
        while waiting:
            first = last = waiting.pop(0)
            end = len(words)
            while waiting:
                if joint := self._joint(words, verbs[last], verbs[waiting[0]]):
                    end = joint
                    break
                last = waiting.pop(0)
            yield _Span(words[start:end], verbs[first] - start, first, last - first)
            start = end

    def _joint(self, words: Sequence[Word], verb: int, following: int) -> int | None:
        keys = [x.key for x in words]
        for at in range(following - 1, verb, -1):
            if _phrases("purposes", self.lang).match(keys, at):
                return None
            if at + 1 == following and self.tongue.only_accompanies(words[following]):
                return None
            if words[at].kind == "comma" or keys[at] in self.table["joiners"]:
                while words[at - 1].kind == "comma" or keys[at - 1] in self.table["joiners"]:
                    at -= 1
                return max(at, verb + 1)
        return None

    def _opening_verb(self, words: Sequence[Word]) -> int | None:
        for at, word in enumerate(words):
            skipped = word.key in self.table["openers"] or self.tongue.is_adverb(word.key)
            if word.kind != "comma" and not skipped:
                return at if self.tongue.verb_forms(word.key) else None
        return None

    def _purpose_at(self, words: Sequence[Word], verb: int) -> int:
        keys = [x.key for x in words]
        for at in range(verb + 1, len(words)):
            listed = _phrases("purposes", self.lang).match(keys, at)
            if listed or self.tongue.opens_purpose(words, at, self.glossary.names_thing):
                return at
        return len(words)

    # Reading.

    def _idea(self, span: _Span, earlier: Sequence[str] = ()) -> Idea | None:
        """`earlier` are the words of the deed before, which an `it` may stand for."""
        key = (span.verb, span.own, tuple(earlier), *(x.start for x in span.words))
        if key not in self._found:  # a line's readings have most of their deeds in common
            self._found[key] = self._read(span, earlier)
        return self._found[key]

    def _read(self, span: _Span, earlier: Sequence[str]) -> Idea | None:
        words, verb = span.words, self._own_verb(span)
        forms = self.tongue.verb_forms(words[verb].key)
        if not forms or len(words) > _LONGEST:
            return None
        end, keys = self._purpose_at(words, verb), [x.key for x in words]
        likenesses = _phrases("likenesses", self.lang)
        like = next((n for n in range(verb + 1, end) if likenesses.match(keys, n)), end)
        own, hopes = _texts([*words[:verb], *words[verb + 1 : like]]), _texts(words[like:])
        meant = earlier if self._pronoun(keys[:end]) else ()
        deed = aims.wording((*_texts(words[:end]), *meant), forms, self._marks(words[:end], verb))
        purpose = aims.wording(hopes, marks=self._marks(words[like:]))
        whole = aims.wording(_texts(words), forms, self._marks(words, verb)) if hopes else deed
        aim, sign = aims.aim_of(deed, purpose, whole, self.lang)
        brief = len(words) - verb <= _WHOLE or end - verb < 4
        kept = words[verb : span.own or (len(words) if brief else end)]
        return Idea(
            lang=self.lang,
            verb=words[verb].text,
            aim=aim,
            sign=sign,
            words=own,
            hopes=hopes,
            purposeful=end < len(words),
            hopes_for_someone=self._pronoun(keys[end:]) in ("he", "she"),
            needs=aims.needs(deed, self.lang),
            product=self.tongue.product(words[verb + 1 : min(like, span.own or like)]),
            pronoun=self._pronoun(keys),
            undoes=aims.is_among("undoing", deed, self.lang),
            is_mild=aims.is_among("mild", whole, self.lang),
            about=aims.named_by(aims.wording(own), self.lang),
            quotes=any(x.kind == "speech" for x in words),
            covers=span.covers,
            sorts=deed_sorts.of(deed, words[verb].text, self.lang),
            whether=deed_sorts.whether(_texts(words[verb + 1 :]), self.lang),
            told=self._retold(words[verb:], kept, span.displaced),
        )

    def _retold(self, words: Sequence[Word], kept: Sequence[Word], thing: Sequence[Word]) -> Retold:
        """With its object put back after the verb, if it was elsewhere."""
        if not thing:
            return self.tongue.retold(self.text, words, kept)
        named, rest = (
            self.text[thing[0].start : thing[-1].end],
            self.text[words[0].end : words[-1].end],
        )
        line = f"{words[0].text} {named.lower() if thing[0].start == 0 else named}{rest}"
        whole = [x for each in split(line)[0] for x in each.words]
        return self.tongue.retold(line, whole, whole[: len(kept) + len(thing)])

    def _own_verb(self, span: _Span) -> int:
        """Of `rub garlic on my neck to keep off vampires`, the parser keeps only the purpose."""
        opening = self._opening_verb(span.words)
        promoted = opening is not None and self._purpose_at(span.words, opening) <= span.verb
        return opening if promoted and opening is not None else span.verb

    def _marks(self, words: Sequence[Word], verb: int | None = None) -> set[str]:
        """`whom` is in any run of words that names someone."""
        named = any(self.glossary.names_someone(x) for x in _texts(words) if len(x) > 2)
        return self.tongue.marks(words, verb) | ({"whom"} if named else set())

    def _pronoun(self, keys: Sequence[str]) -> str:
        pronouns = self.table["pronouns"].items()
        return next((str(name) for key in keys for name, forms in pronouns if key in forms), "")


def _texts(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(x.text for x in words if x.kind == "word")
