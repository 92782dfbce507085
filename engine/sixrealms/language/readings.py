"""The ways to take a parsed line, each as a list of moves."""

from collections.abc import Iterator, Sequence

from sixrealms.language import audience, frames, powers, roles, sequence, speech
from sixrealms.language.chains import Chain
from sixrealms.language.choosing import cues_among
from sixrealms.language.clauses import Clause, Part
from sixrealms.language.cutting import Parsed
from sixrealms.language.finishing import finished, with_gist
from sixrealms.language.lexicon import Sense, lexicon
from sixrealms.language.moves import (
    Aside,
    Correction,
    Deed,
    Manner,
    Move,
    Offer,
    Phrase,
    Query,
    Reading,
    Request,
    Role,
    Speech,
    SpeechAct,
    Terms,
    Threat,
)
from sixrealms.language.patterns import table
from sixrealms.language.pieces import Lexer, Piece
from sixrealms.language.stages import Context
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.weighing import main_of
from sixrealms.structs import replace

_FAINTEST = -8.0  # no scene can make up for less
_SENTENCE = 4  # words
_PLANS = ("we", "assault", "flank", "ambush", "stand", "volley", "ruse", "rally", "withdraw")
_FIGHTING = ("attack", "grapple", "throw", "cast")
_AT_LEISURE = ("observe", "search", "heal", "meta")  # these order the army to do nothing

Parts = Sequence[tuple[Piece, Part]]


def of(lexer: Lexer, parsed: Parsed, skill: Sequence[Sense]) -> Iterator["Draft"]:
    """The surest pieces are said first: in one reading none is, and in the last all are."""
    if lexer.glossary.army and (plan := _battle_plan(lexer, parsed)):
        yield plan
        return
    leanings = audience.weights(lexer, parsed.parts)
    for least in sorted({*leanings, float("inf")}, reverse=True):
        said = [leaning >= least for leaning in leanings]
        against = (abs(x) for x, y in zip(leanings, said, strict=True) if (x > 0) != y)
        weight = parsed.weight - sum(against)
        if weight >= _FAINTEST:
            draft = Draft(lexer, weight, parsed.ignored)
            draft.add_all(parsed.parts, said)
            yield draft.finish(skill)


class Draft:
    """A reading, beside the chain of deeds that it comes to."""

    def __init__(self, lexer: Lexer, weight: float, left: Sequence[str]) -> None:
        self.lexer, self.lang, self.chain = lexer, lexer.lang, Chain(lexicon(lexer.lang))
        self.reading = Reading(weight=weight, left=tuple(left))
        self.actions: tuple[Deed, ...] = ()
        self.main = 0
        self._stands_for: dict[int, Move | None] = {}  # by place in the chain
        self._between: list[tuple[int, Move]] = []  # moves that are no deed, and where they come
        self._manners = list[Manner]()
        self._put_off = set[int]()  # `before I sleep, …` is about something else
        self._words = list[str]()

    def add_all(self, parts: Parts, said: Sequence[bool]) -> None:
        speaking = list[tuple[Piece, Part]]()
        for (piece, part), aloud in zip(parts, said, strict=True):
            self._words += speech.words_of(piece.words)
            another = part.called and any(each.called for _, each in speaking)
            if not aloud or another:
                self._say(speaking)
            if aloud:
                speaking.append((piece, part))
            else:
                self._manners += piece.manners
                getattr(self, f"_{part.kind}")(piece, part)
        self._say(speaking)

    def _add(self, deed: Deed, move: Move | None = None) -> None:
        if move:
            self._stands_for[len(self.chain.actions)] = move
        self.chain.actions.append(deed)

    def _note(self, move: Move) -> None:
        self._between.append((len(self.chain.actions), move))

    def _say(self, parts: list[tuple[Piece, Part]]) -> None:
        for said in speech.in_turn(self.lexer, parts) if parts else ():
            self._add(said.saying, said)
        parts.clear()

    # A method for each sort of part, as the hero's own.

    def _declaration(self, piece: Piece, part: Part) -> None:
        steps = sequence.in_order(
            [*map(self._without_others, (*part.steps, *part.tail))], self.lang
        )
        before = len(self.chain.actions)
        self.chain.add_sentence(steps, piece.tagged.asking)
        self._otherwise(steps, before, piece.otherwise)
        later = sequence.put_off((*part.steps, *part.tail), self.lang)
        self._put_off |= {at for at, x in enumerate(self.chain.actions) if x.words in later}
        stated = len(piece.words) >= _SENTENCE or any(step.mark("STATE") for step in steps)
        if len(self.chain.actions) == before and stated:
            self._note(Aside("remark", speech.text_of(self.lexer, piece), speech.phrases_in(steps)))

    def _otherwise(self, steps: Sequence[Clause], start: int, whole: bool) -> None:
        """`…, otherwise open it` hangs on the same proviso, the other way about."""
        others = [x.words for x in steps if x.opener in table(self.lang)["otherwise"]]
        proviso = None
        for at, deed in enumerate(self.chain.actions):
            if proviso and at >= start and (whole or deed.words in others):
                self.chain.actions[at] = replace(deed, condition=replace(proviso, sort="else"))
            proviso = deed.condition or proviso

    def _request(self, piece: Piece, part: Part) -> None:
        """Put to the game master, `could you open it?` is only polite."""
        if part.value == "borrow":
            query = speech.query_of(self.lexer, piece, part, ())
            self._add(Deed("question", "ask", phrases=query.about), query)
        else:
            self._declaration(piece, part)

    def _question(self, piece: Piece, part: Part) -> None:
        asking = part.kind == "question" and piece.tagged.asking
        deeds = self._powers(piece, part) or speech.deeds_of(part.steps, self.lang, asking)
        before = self._stands_for.get(len(self.chain.actions) - 1)
        query = speech.query_of(self.lexer, piece, part, deeds)
        query = speech.following(query, before if isinstance(before, Query) else None)
        # With no scene to give the odds, `can I climb it?` is taken as the climbing.
        shown = deeds if query.ready or not query.deeds else ()
        for at, deed in enumerate(shown or [Deed("question", "ask", phrases=query.about)]):
            self._stands_for[len(self.chain.actions)] = None if at else query
            self.chain.actions.append(deed)

    _supposition = _question

    def _wish(self, piece: Piece, part: Part) -> None:
        self._note(
            Aside(
                part.value or "wish",
                speech.text_of(self.lexer, piece),
                speech.phrases_in(part.steps),
            )
        )

    def _musing(self, piece: Piece, part: Part) -> None:
        self._note(Aside(part.value, speech.text_of(self.lexer, piece)))

    def _correction(self, piece: Piece, part: Part) -> None:
        words, steps = (piece.tail, part.tail) if part.joint else (piece.body, part.steps)
        meant = self.lexer.line[words[0].start : words[-1].end] if words else ""
        named = speech.phrases_in(steps)
        wrong = speech.phrases_in(part.steps) if part.joint else ()
        wrong += tuple(each for each in named if each.role is Role.WITHOUT)
        whole = not frames.is_a_thing(self.lexer, words)
        right = tuple(each for each in named if each.role is not Role.WITHOUT)
        right = () if whole or not words else right or (Phrase(words[-1].text, meant),)
        other = any(cue == "other" for cue, _ in cues_among(speech.words_of(words), self.lang))
        self._note(Correction(meant, right, wrong, other and not whole, bool(part.value) or other))
        if whole:
            self.chain.add_sentence(steps, False)
            self._stands_for |= dict.fromkeys(range(len(self.chain.actions)))

    def _power(self, piece: Piece, part: Part) -> None:
        self.chain.actions += self._powers(piece, part)

    def _powers(self, piece: Piece, part: Part) -> tuple[Deed, ...]:
        jargon, power = self.lexer.glossary.jargon(self.lang), piece.power
        if not jargon or not power:
            return ()
        named = [replace(x, role=Role.MENTION) for x in speech.phrases_in(part.steps)]
        phrases = (*(replace(x, role=Role.TARGET) for x in named[:1]), *named[1:])
        manners = tuple(Manner(*each) for each in jargon.manners_of(power.id).items())
        verb = " ".join(piece.body[at].text for at in power.at)
        terms = {**powers.listed(jargon, piece.body), "power": (power.id,)}
        deed = Deed("cast", "power", verb, phrases=phrases, manners=manners, terms=terms)
        return (replace(deed, words=speech.words_of(piece.body)),)

    def _heros_first(self, step: Clause) -> Clause:
        """`Bran holds it while I hammer` is `I hammer while Bran holds it`."""
        other, links = step.mark("SUBJECT"), table(self.lang)["provisos"]["while"]
        if not other or not self.lexer.glossary.names_someone(other.text):
            return step
        for at, clause in enumerate(step.attached):
            who, speakers = clause.mark("SUBJECT"), lexicon(self.lang).table["speakers"]
            if (
                clause.opener in links
                and who
                and clause.mark("VERB")
                and who.text.lower() in speakers
            ):
                theirs = replace(step, attached=step.attached[:at], opener=clause.opener)
                rest = [*clause.attached, *step.attached[at + 1 :], theirs]
                words = clause.words[len(clause.opener.split()) :]
                return replace(clause, link="", opener="", attached=rest, words=words)
        return step

    def _without_others(self, step: Clause) -> Clause:
        """`While Bran distracts Osk, …` has a deed that is not the hero's."""
        kept, step = [], self._heros_first(step)
        for clause in step.attached:
            subject = clause.mark("SUBJECT")
            meanwhile = clause.opener in table(self.lang)["provisos"]["while"]
            if subject and meanwhile and self.lexer.glossary.names_someone(subject.text):
                own = replace(clause, link="")
                if deed := roles.action_of(own, lexicon(self.lang), Context()):
                    who = Phrase(subject.text, subject.text)
                    order = Deed("persuade", "command", words=clause.words)
                    self._note(Speech(order, (Request((deed,)),), who, meanwhile=True))
            else:
                kept.append(clause)
        return replace(step, attached=kept)

    def finish(self, skill: Sequence[Sense]) -> "Draft":
        self.chain.add_skill(skill)
        queries = [(at, x) for at, x in self._stands_for.items() if isinstance(x, Query)]
        self.actions = tuple(self.chain.finish())
        now = [at for at in range(len(self.actions)) if at not in self._put_off]
        now = now or [*range(len(self.actions))]
        main = main_of([self.actions[at] for at in now], lexicon(self.lang), skill)
        self.main = now[main] if now else 0
        if not self.actions:
            self._between += queries
        placed = [(at - 0.5, move) for at, move in self._between]
        for at, deed in enumerate(self.actions):
            if move := self._move(at, deed):
                placed.append((at, move))
        placed.sort(key=lambda each: each[0])
        main = max((n for n, (at, _) in enumerate(placed) if at <= self.main), default=0)
        moves = tuple(self._finished(move) for _, move in placed)
        self.reading = replace(self.reading, moves=moves, main=main, loose=tuple(self.chain.loose))
        return self

    def _move(self, at: int, deed: Deed) -> Move | None:
        move = self._stands_for.get(at, deed)
        if isinstance(move, Speech):
            return replace(move, saying=deed)  # which now has whoever the hero turned to
        if move is not deed:
            return move
        deed = replace(deed, manners=(*deed.manners, *self._manners))
        if deed.intent == "question":
            return Query("whether", " ".join(deed.words), deed.words, deed.phrases)
        spoken = deed.intent in SPEAKING and all(x.kind != "magical" for x in deed.manners)
        return speech.reported(deed, self.lang, self.lexer.glossary) if spoken else deed

    def _finished(self, move: Move) -> Move:
        if isinstance(move, Speech):
            acts = tuple(map(self._finished_act, move.acts))
            return replace(move, saying=finished(move.saying, self._words, self.lang), acts=acts)
        if isinstance(move, Query):
            purpose = move.purpose and self._all([move.purpose])[0]
            return replace(move, deeds=self._all(move.deeds), purpose=purpose)
        return finished(move, self._words, self.lang) if isinstance(move, Deed) else move

    def _all(self, deeds: Sequence[Deed]) -> tuple[Deed, ...]:
        return tuple(with_gist(finished(x, x.words, self.lang), self.lang) for x in deeds)

    def _finished_act(self, act: SpeechAct) -> SpeechAct:
        if isinstance(act, Offer | Threat):
            yours = (self._all([x])[0] if isinstance(x, Deed) else x for x in act.terms.yours)
            return replace(act, terms=Terms(act.terms.mine, tuple(yours)))
        return Request(self._all(act.deeds)) if isinstance(act, Request) else act


def _battle_plan(lexer: Lexer, parsed: Parsed) -> Draft | None:
    """In a battle, a line has the hero's own part, the army's plan, or both."""
    plan, own, besides = list[str](), list[Deed](), list[str]()
    for piece, part in parsed.parts:
        deeds = speech.deeds_of(part.steps, lexer.lang)
        words, blows = speech.words_of(piece.words), [x for x in deeds if x.intent in _FIGHTING]
        planned = _is_for_the_army(lexer, piece, deeds)
        if planned and not (blows and any(map(lexer.signs.is_own, piece.words))):
            plan += words if part.kind != "question" else ()
        else:
            own += blows
            plan += words if planned and "we" in dict(cues_among(words, lexer.lang)) else ()
            besides += words  # which may be a detail of the plan
    if not plan:
        return None
    plan += [x for x in besides if not own or not cues_among([x], lexer.lang)]
    return _in_battle(lexer, parsed, plan, own)


def _is_for_the_army(lexer: Lexer, piece: Piece, deeds: Sequence[Deed]) -> bool:
    cued = any(cue in _PLANS for cue, _ in cues_among(speech.words_of(piece.words), lexer.lang))
    idle = deeds and all(x.intent in _AT_LEISURE for x in deeds)
    return not idle and (cued or any(map(lexer.signs.is_for_us, piece.words)))


def _in_battle(lexer: Lexer, parsed: Parsed, plan: list[str], own: list[Deed]) -> Draft:
    theirs = any(lexer.run(piece.words).has("their_yielding") for piece, _ in parsed.parts)
    meant = [x for x in _PLANS if not (theirs and x == "withdraw")]
    cues = (Manner(*each) for each in cues_among(plan, lexer.lang) if each[0] in meant)
    named = tuple(Phrase(word, word, in_speech=True) for word in plan if len(word) > 2)
    order = Deed("persuade", "command", phrases=named, manners=(Manner("plan", ""), *cues))
    draft = Draft(lexer, 0, ())
    draft.actions, draft.main = (*own[:1], order), len(own[:1])
    moves = tuple(finished(deed, deed.words, lexer.lang) for deed in draft.actions)
    draft.reading = Reading(moves, draft.main)
    return draft
