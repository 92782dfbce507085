"""Sorting a line's moves into the try that is rolled, its details, and everyday acts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import field
from functools import partial

from sixrealms.gm.deeds import challenges, twists
from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.grounding.intents import AT_FOES
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.preparing import owners, trial
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.things import movement
from sixrealms.gm.tries import hearing, helpers, speeches, stakes, ways
from sixrealms.language import purposes
from sixrealms.language.moves import (
    Deed,
    Manner,
    Move,
    Phrase,
    Reading,
    Role,
    Sign,
    Speech,
    Stretch,
)
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.message import say
from sixrealms.world.things import HERO

_INCIDENTAL = Manner("incidental", "")  # no step of the challenge is rolled for it
# These change the world, so they are really done, or really refused.
_TANGIBLE = ("take", "put", "give", "equip", "open", "close", "trade", "consume", "heal", "steal")
_TANGIBLE_METHODS = ("light", "douse", "tie", "untie", "fill", "dismount")
_TOKENS = ("light", "burn", "ring", "pour", "scatter")  # a flame, a bell or an offering
_PARTINGS = ("place", "drop", "toss")
_POSES = ("gesture", "rest", "defend")


@dataclass(frozen=True)
class _Clause:
    at: int
    deed: Deed
    way: Step | None  # as a check of the challenge
    tangible: bool  # it can be done as an everyday act, with something to show for it
    loose: bool  # the everyday rules have nothing true to say of it


@dataclass
class _Try:
    deed: Deed
    beside: list[Deed] = field(default_factory=list)  # to be retold, with the deed among them
    stretches: tuple[Stretch, ...] = ()
    kindles: bool = False  # it lights or puts out something that is here
    partings: list[Deed] = field(default_factory=list)  # its deeds that put or throw a thing away


def _with(deed: Deed, *manners: Manner) -> Deed:
    return replace(deed, manners=(*deed.manners, *manners))


def _incidental(move: Move) -> Move:
    if isinstance(move, Speech):
        return replace(move, saying=_with(move.saying, _INCIDENTAL))
    return _with(move, _INCIDENTAL) if isinstance(move, Deed) else move


def _as_a_try(move: Deed, plain: Step | None) -> Deed:
    """The deed with no doubt about its verb, and no `until`."""
    held = move.condition if move.condition and move.condition.sort != "until" else None
    deed = replace(move, guessed=False, doubt=0, condition=held)
    if plain and plain.bound.action.intent == "cast":  # a spell, by another verb
        return replace(plain.bound.action, manners=deed.manners, guessed=False)
    return deed


def _simply_works(plain: Step | None) -> bool:
    return bool(plain and not (plain.verdict.reason or plain.verdict.check))


def _says_no_more(deed: Deed) -> bool:
    """It names its object, and no place, tool or purpose."""
    return all(x.role is Role.TARGET for x in deed.phrases) and not deed.purpose


class Plan:
    """For one line. It is empty unless a challenge is under way."""

    def __init__(
        self,
        judge: Judge,
        reading: Reading,
        stretches: Sequence[Stretch],
        is_an_idea: Callable[[Move, Step], bool],
    ) -> None:
        self.judge, self.finder, self.is_an_idea = judge, judge.referents.finder, is_an_idea
        self.reading, self.tries, self.details = reading, dict[int, _Try](), set[int]()
        self._challenge = challenges.active(self.finder.table)
        if not self._challenge:
            return
        if hearing.counterpart(self.finder):
            stretches = list(hearing.with_appeals(self.finder, stretches))
        self._owned = list(zip(stretches, owners(stretches, reading.moves), strict=True))
        self._moves = list(reading.moves)
        speeches.face(judge)
        for run in self._runs():
            self._sort(run)
        if self.tries:
            reading = replace(reading, main=max(self.tries), left=())
        self.reading = replace(reading, moves=tuple(self._moves))

    def kindling(self, at: int) -> Iterator[Step]:
        """What is lit as a try does burn, whatever the roll makes of it."""
        it = self.tries.get(at)
        if it and it.kindles and (plain := self._as_everyday(it.deed)):
            yield replace(plain, folded=True)

    def step(self, at: int) -> Step | None:
        """The check that this move is, as things now stand."""
        if at not in self.tries or challenges.active(self.finder.table) != self._challenge:
            return None
        it = self.tries[at]
        self.judge.stretches = it.stretches
        words = [x for each in it.stretches for x in each.words]
        it.deed, stale = (
            _with(it.deed, *self._heeded(words), *helpers.promised(self.finder)),
            it.deed,
        )
        it.beside = [it.deed if x is stale else x for x in it.beside]
        if not (step := ways.step(self.judge, it.deed)):
            return None
        for tool in it.deed.all(Role.TOOL) if it.deed.intent in AT_FOES else ():
            if step.verdict.attempt and step.verdict.attempt.false_claims:
                raise Unclear(say("idea.lacking", words=tool.text), aside="lack")
        verdict = ways.told(self.finder, it.deed, it.beside, step.verdict)
        verdict = ways.with_findings(self.finder, it.deed, verdict)
        then = partial(self._let_go, it.partings, verdict) if it.partings else None
        paying = stakes.sequel(self.finder, it.deed, verdict, words)
        return replace(step, verdict=verdict, then=paying or then)

    def _heeded(self, words: Sequence[str]) -> tuple[Manner, ...]:
        """What the realm's law, and any complication, make of a try in these words."""
        answers = twists.is_answered(self.finder.table, self._challenge or "", words)
        twist = () if answers is None else (Manner("answering" if answers else "heedless", ""),)
        return (*hearing.law(self.finder, words), *twist)

    def _let_go(self, deeds: list[Deed], verdict: Verdict, success: bool) -> None:
        """What the hero is said to have put down or thrown does leave their hands."""
        told = verdict.on_success if success else verdict.on_failure
        done = [x.args["words"] for x in told if x.key.startswith("idea.done")]
        for deed in (x for x in deeds if x.idea and x.idea.told.doing in done):
            bare = Deed("put", "drop", deed.verb, phrases=tuple(deed.all(Role.TARGET)))
            plain = self._as_everyday(bare)
            if plain and plain.target and not plain.verdict.reason:
                self._part_with(plain.target, deed)

    def _part_with(self, thing: str, deed: Deed) -> None:
        world = self.finder.world
        if world.things[thing].holder != HERO or world.things[thing].count > 1:
            return
        ends = (x for x in deed.phrases if x.preposition in ("in", "into", "down"))
        named = (x for each in ends for x in self.finder.named_by(each.head))
        hollows = (x for x in named if {T.HOLLOW, T.FIXED} <= world.tags(x))
        into = next((x for x in hollows if not world.is_(x, T.CLOSED)), world.here)
        movement.move(self.finder.table, thing, into)

    def _runs(self) -> Iterator[range]:
        """A line holds a second try only where `then` brings in a verb of its own."""
        opening = {owner: stretch for stretch, owner in reversed(self._owned)}
        start = 0
        for at, move in enumerate(self._moves):
            deed = move.saying if isinstance(move, Speech) else move
            own = isinstance(deed, Deed) and deed.idea
            if at and own and at in opening and opening[at].afterwards:
                yield range(start, at)
                start = at
        yield range(start, len(self._moves))

    def _sort(self, run: range) -> None:
        heard = tuple(replace(x, apart=False) for x, owner in self._owned if owner in run)
        self.judge.stretches = heard
        moves = self._moves[run.start : run.stop]
        menace = speeches.menace(moves, heard)
        if said := speeches.as_one(self.judge, moves, heard):
            said = _with(said, *menace)
            self.tries[run[-1]] = _Try(said, [said], heard)
            self.details.update(run[:-1])
            return
        clauses = [x for at in run if (x := self._clause(at))]
        if not (main := self._main(clauses)):
            for at in (x for x in run if speeches.is_a_courtesy(self.finder, self._moves[x])):
                self._moves[at] = _incidental(self._moves[at])
            return
        it = self.tries[main.at] = _Try(main.deed, stretches=heard)
        rest = self._absorb(main, clauses)
        it.deed = _with(main.deed, *(x for each in clauses for x in self._aids(each, main)))
        it.deed = helpers.credited(self.judge, _with(it.deed, *menace), moves)
        self._set_beside(it, main, clauses, rest)
        if token := self._token(heard):
            it.deed = _with(it.deed, token)
            it.beside = [it.deed if x.words == it.deed.words else x for x in it.beside]
        for at in (x for x in run if x != main.at):
            self._moves[at] = _incidental(self._moves[at])

    def _set_beside(
        self, it: _Try, main: _Clause, clauses: list[_Clause], rest: list[_Clause]
    ) -> None:
        """The deeds that are told as parts of the try."""
        it.beside = [it.deed if x is main else x.deed for x in clauses if x is main or x in rest]
        typed = (self._moves[x.at] for x in (main, *rest))
        it.partings = [x for x in typed if isinstance(x, Deed) and x.method in _PARTINGS]
        it.kindles = main.tangible and main.deed.method == "light"
        it.beside = [x for x in it.beside if not (it.kindles and x is it.deed)]

    def _token(self, heard: Sequence[Stretch]) -> Manner | None:
        """A flame or a bell counts wherever the line brings it in."""
        world = self.finder.world
        for word in (x for each in heard if not each.idle for x in each.words):
            for tags in map(world.tags, self.finder.named_by(word)):
                if not tags.isdisjoint((T.FIRE, T.BURNING, T.RINGING)):
                    return Manner("solemn", word)
            if purposes.shown([word], self.finder.lang, "token") and not ways.lacks(
                self.finder, Phrase(word, word)
            ):
                return Manner("solemn", word)
        return None

    def _absorb(self, main: _Clause, clauses: list[_Clause]) -> list[_Clause]:
        """Marks the details, and gives those of them that are retold."""
        slight = [x for x in clauses if x is not main and (x.way or x.loose) and not x.tangible]
        silent = self._untold(main, clauses, slight)
        self.details.update(silent, (x.at for x in slight))
        return [x for x in slight if x.at not in silent]

    def _untold(self, main: _Clause, clauses: list[_Clause], slight: list[_Clause]) -> set[int]:
        """The clauses after the main one that are not retold."""
        idea, after = main.deed.idea, [x for x in clauses if x.at > main.at]
        # What is sworn or hoped for is not done, and what has no verb of its own is told already.
        silent = {x.at for x in after if main.deed.method == "promise"}
        silent |= {x.at for x in after if idea and idea.purposeful and x in slight}
        silent |= {x.at for x in after if isinstance(self._moves[x.at], Deed) and not x.deed.idea}
        silent |= {x.at for x in after[: idea.covers if idea else 0]}
        return silent

    def _aids(self, clause: _Clause, main: _Clause) -> Iterator[Manner]:
        deed, move = clause.deed, self._moves[clause.at]
        words = " ".join(deed.words)
        if clause is not main:
            yield from (x for x in deed.manners if x.kind not in ("claim", "busy"))
        if deed.method in _TOKENS and (clause is not main or deed.method in _TOKENS[:3]):
            yield Manner("solemn", words)
        if isinstance(move, Speech) and helpers.asked(self.judge, move):
            yield Manner("helped", words)

    def _main(self, clauses: list[_Clause]) -> _Clause | None:
        """The clause that is most of a try: a fresh one, that scores, and is no mere pose.

        Of equals, it is the last, which the others lead up to.
        """

        def rank(it: _Clause) -> tuple[bool, ...]:
            assert it.way and it.way.verdict.act and it.way.verdict.attempt
            manners, deed = it.way.verdict.attempt.manners, it.deed
            return (
                bool(deed.words and (deed.idea or isinstance(self._moves[it.at], Speech))),
                deed.method == "promise",
                not it.way.verdict.act.aids,
                "repeated" not in manners,
                "helped" not in manners,
                not it.tangible and deed.method not in _TOKENS,
                deed.intent not in (*_POSES, "equip"),
                "improvised" not in manners,
            )

        return max((x for x in reversed(clauses) if x.way), key=rank, default=None)

    def _clause(self, at: int) -> _Clause | None:
        move = self._moves[at]
        if isinstance(move, Speech):
            with trial(self.finder):
                return self._of_a_speech(at, move)
        if not isinstance(move, Deed) or move.method == "surrender":
            return None
        with trial(self.finder):
            if (terms := speeches.terms(self.judge, move)) and (
                way := ways.step(self.judge, terms)
            ):
                return _Clause(at, terms, way, False, False)
            plain = self._as_everyday(move)
            return self._of_a_deed(at, move, plain)

    def _of_a_speech(self, at: int, speech: Speech) -> _Clause:
        judge, absent = self.judge, speeches.is_to_the_absent(self.finder, speech)
        loose = absent or bool(helpers.asked(judge, speech))
        if deed := helpers.joint(judge, speech) or speeches.saying(self.finder, speech):
            other = ways.improvised(deed) if absent else speeches.as_a_plea(judge, deed)
            for each in filter(None, (deed, other)):
                if way := ways.step(judge, each):
                    return _Clause(at, each, way, False, loose)
        return _Clause(at, speech.saying, None, False, loose)

    def _as_everyday(self, deed: Deed) -> Step | None:
        try:
            return self.judge.step(_with(deed, _INCIDENTAL))
        except Unclear:
            return None

    def _of_a_deed(self, at: int, move: Deed, plain: Step | None) -> _Clause:
        deed = _as_a_try(move, plain)
        goods = deed.intent in _TANGIBLE
        idea = bool(plain and self.is_an_idea(move, plain))
        tangible = not idea and self._is_tangible(deed, plain)
        way = ways.step(self.judge, deed)
        tangible &= not (way and deed.intent in ("give", "trade"))  # not to whoever is nearest
        general = ways.is_stock if deed.method == "show" else ways.is_general
        if (not way or general(self.finder, way.verdict)) and self._is_everyday(deed, plain):
            self._moves[at] = _incidental(move)
            return _Clause(at, deed, None, True, False)
        wanting = any(ways.lacks(self.finder, x) for x in deed.all(Role.TARGET))
        stuck = not plain or bool(plain.verdict.reason and not goods)
        loose = not wanting and (stuck or idea or self._is_slight(deed, plain))
        heeded = self._is_heeded(deed) and not tangible
        if not way and not wanting and (heeded or self._is_an_invention(deed, plain, stuck, idea)):
            way = ways.step(self.judge, own := ways.improvised(deed))
            deed = own if way else deed
        return _Clause(at, deed, way, tangible, loose)

    def _is_heeded(self, deed: Deed) -> bool:
        return any(x.kind != "heedless" for x in self._heeded(deed.words))

    def _is_tangible(self, deed: Deed, plain: Step | None) -> bool:
        return _simply_works(plain) and (
            deed.intent in _TANGIBLE or deed.method in _TANGIBLE_METHODS
        )

    def _is_slight(self, deed: Deed, plain: Step | None) -> bool:
        """A pose, a search or a look about may be no more than a detail of the try."""
        about = plain and plain.target in (None, self.finder.world.here)
        return bool(deed.intent == "observe" and about) or deed.intent in (*_POSES, "search")

    def _is_everyday(self, deed: Deed, plain: Step | None) -> bool:
        """Shopping, giving, showing, dropping and mounting stay so, though a way might fit."""
        world, roles = self.finder.world, plain.bound.attempt.roles if plain else {}
        people = [x for x in roles.values() if x in world.things and world.is_(x, T.CREATURE)]
        if any(x.in_exchange for x in deed.phrases) or not plain:
            return False
        if deed.intent == "give" or deed.method == "show":
            return any(roles.get(x) in people for x in ("to", "target"))
        ruled = plain.verdict.attempt or deed
        if not {deed.method, ruled.method}.isdisjoint(("ride", "leave", "dismount")):
            mount = plain.target and world.is_(plain.target, T.ANIMAL)
            return bool(mount) and len(deed.phrases) <= 1 and not plain.verdict.reason
        if "drop" in (deed.method, ruled.method):  # to be rid of it, unless more is said
            return _says_no_more(deed) and not plain.verdict.reason
        return deed.method in ("buy", "sell", "hire") and not plain.verdict.reason

    def _is_an_invention(self, deed: Deed, plain: Step | None, stuck: bool, open_: bool) -> bool:
        """A deed of the player's own, which the everyday rules would only echo or refuse."""
        act, idea = plain and plain.verdict.act, deed.idea
        if not idea or deed.mended or deed.actor or (act and not act.stock):
            return False
        open_ |= idea.sign is Sign.DEED and not plain
        idle = deed.intent in ("gesture", "rest", "observe", *(() if open_ else _TANGIBLE))
        shown = deed.intent in ("defend", "perform", "assist") or deed.method == "show"
        return shown or ((stuck or open_) and (idea.purposeful or not idle))
