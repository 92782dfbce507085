"""Steps that are there for the sake of another: `brace against the barrel and shove him`.

Such a step is done as a deed where the rules know it as one. Otherwise it is only a detail of the
step that it prepares, so that describing never costs the player a refusal or a second roll.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy

from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.judge import appeals
from sixrealms.judge.attempt import Detail
from sixrealms.judge.weighing import helping
from sixrealms.language.moves import Deed, Move, Role, Speech, Stretch
from sixrealms.language.tagger import SPEAKING
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_AHEAD = 3  # moves; a step prepares nothing that comes later than this
# These are ways of standing or moving. As deeds of their own they would be something else.
_POSES = frozenset(
    ["brace", "weight", "run-up", "drop", "swing", "breath", "dry", "edge", "holds", "sun"]
) | {"shadow", "loom", "listen", "lever", "soothe", "mimic", "aside", "shield", "spot"}
_ALONGSIDE = frozenset(["help", "show", "hold", "feint", "divert", "low", "unshod", "humble"])
_FOULS = frozenset(["seize", "eyes", "feint"])  # these open the way for a blow, and are none
_AT_SOMEONE = frozenset(["at", "eyes", "legs"])
_HARMLESS = ("gesture", "rest", "take")
_ENDS = ("traverse", "open", "steal")  # such a later step is no detail of the one before
_AT_A_PROP = ("attack", "force", "grapple")


def _deed(move: Move) -> Deed | None:
    return move.saying if isinstance(move, Speech) else move if isinstance(move, Deed) else None


def _words(deed: Deed) -> set[str]:
    return {*deed.words, *deed.said, *(x for phrase in deed.phrases for x in phrase.words)}


def owners(stretches: Sequence[Stretch], moves: Sequence[Move]) -> list[int]:
    """For each stretch, the move that shares most of its words, or else its neighbour's."""
    deeds = {at: deed for at, move in enumerate(moves) if (deed := _deed(move))}
    found = list[int]()
    for stretch in stretches:
        last, words = found[-1] if found else 0, set(stretch.words)
        shared = {
            at: (len(words & _words(deed)) + 2 * bool(words & {*deed.verb.split()[:1]}), at >= last)
            for at, deed in deeds.items()
        }
        best = max(shared, key=shared.__getitem__, default=last)
        found.append(best if shared and shared[best][0] else last)
    return found


@contextmanager
def trial(finder: Finder) -> Iterator[None]:
    """For a ruling that is only tried. What it calls into being goes with it."""
    repairs = list(finder.repairs)
    try:
        with finder.table.trial():
            yield
    finally:
        finder.repairs[:] = repairs


@dataclass(frozen=True)
class _Tried:
    """A preparing step, as the rules would take it on its own."""

    deed: Deed
    detail: Detail
    verdict: Verdict
    at_someone: bool
    hangs: bool  # it opens with a participle or a preposition


def _is_a_pose(it: _Tried) -> bool:
    harmless = it.deed.intent in _HARMLESS and not it.verdict.check
    return not harmless and not _POSES.isdisjoint(it.detail.uses)


def _is_an_argument(it: _Tried) -> bool:
    """`Flatter him, and ask for the key` is one plea."""
    spoken = it.deed.intent in SPEAKING and bool(it.detail.appeals)
    return spoken and bool(it.verdict.check) and not it.verdict.challenge


def _opens_a_guard(it: _Tried) -> bool:
    target = it.deed.first(Role.TARGET)  # `feint left` names nobody
    at_nobody = not target or it.verdict.binding.get("target") not in it.detail.things
    feints = it.deed.intent == "deceive" and at_nobody and not (target and target.pronoun)
    return (feints or it.deed.intent == "attack") and not _FOULS.isdisjoint(it.detail.uses)


def _misses_its_mark(it: _Tried) -> bool:
    """It is done to someone, and the rules saw only the thing that it is done with."""
    return not it.at_someone and not _AT_SOMEONE.isdisjoint(it.detail.uses)


def _is_a_blow_at_a_prop(it: _Tried) -> bool:
    act = it.verdict.attempt
    blow = act is not None and act.intent in _AT_A_PROP and act.method != "lift"
    return blow and bool(it.verdict.check) and not it.at_someone


def _tells_how(it: _Tried) -> bool:
    """`…, well clear of the wheel` clears nothing."""
    return it.hangs and bool(it.detail.technique) and bool(it.verdict.check)


_NO_DEED = (
    *(_is_a_pose, _is_an_argument, _opens_a_guard),
    *(_misses_its_mark, _is_a_blow_at_a_prop, _tells_how),
)


class Preparation:
    def __init__(
        self,
        judge: Judge,
        stretches: Sequence[Stretch],
        moves: Sequence[Move],
        is_an_idea: Callable[[Move, Step], bool],
    ) -> None:
        self.judge, self.moves, self.is_an_idea = judge, moves, is_an_idea
        self._owned = list(zip(stretches, owners(stretches, moves), strict=True))

    def stretches_for(self, at: int) -> tuple[Stretch, ...]:
        """All that comes before a move bears on it; of what follows, words, poses and help."""
        return tuple(
            replace(
                stretch,
                apart=owner != at,
                tells=self._tells(stretch, self.moves[owner]),
                how=None if owner < at and not self._has_verb(stretch, owner) else stretch.how,
            )
            for stretch, owner in self._owned
            if owner <= at or self._goes_with(stretch, self.moves[owner])
        )

    def _has_verb(self, stretch: Stretch, at: int) -> bool:
        """If not, it tells how that move is done, and no later one."""
        deed = _deed(self.moves[at])
        return not deed or not set(deed.verb.split()).isdisjoint(stretch.words)

    def _tells(self, stretch: Stretch, move: Move) -> bool:
        return isinstance(move, Speech) and move.saying.verb in stretch.words

    def _goes_with(self, stretch: Stretch, later: Move) -> bool:
        posed = any(use.kind in _POSES | _ALONGSIDE for use in stretch.uses)
        posed &= not (
            isinstance(later, Deed) and later.intent in _ENDS and later.verb in stretch.words
        )
        anothers = isinstance(later, Deed) and later.actor is not None
        said = isinstance(later, Speech) or bool(stretch.appeals)
        posed |= bool(stretch.how and stretch.how.leads)
        return not stretch.afterwards and (said or posed or anothers)

    def goal_of(self, at: int) -> tuple[int, Detail] | None:
        """The rolled move that this one is for, and the detail that it is of that one."""
        own = {stretch.text for stretch, owner in self._owned if owner == at}
        if len(self.moves) == 1 or not own:
            return None
        later = range(at + 1, min(at + 1 + _AHEAD, len(self.moves)))
        for other in reversed(later):
            if found := [x for x in self._counted_in(other) if x.text in own]:
                return other, found[0]
        return None

    def is_spent(self, at: int, rolled: Verdict | None) -> bool:
        """Whether it came after a roll, and has been a detail of that."""
        own = {stretch.text for stretch, owner in self._owned if owner == at}
        if not isinstance(self.moves[at], Deed):
            return False
        found = (each for each in self._counting(rolled) if each.text in own)
        return any(self.is_only_a_detail(at, each) for each in found)

    def is_only_a_detail(self, at: int, detail: Detail) -> bool:
        deed, world = _deed(self.moves[at]), self.judge.referents.world
        if not deed or deed.guessed:
            return True
        with self._trial(at) as step:
            if not step or step.verdict.reason or self.is_an_idea(self.moves[at], step):
                return True
            verdict = step.verdict
            if deed.method == "light":  # what is thrown or thrust next must really be alight
                return False
            aims = filter(None, (verdict.binding.get(role) for role in ("target", "to")))
            hangs = all(x.how and x.how.leads for x, owner in self._owned if owner == at)
            at_someone = any(world.is_(x, T.CREATURE) for x in aims)
            tried = _Tried(deed, detail, verdict, at_someone, hangs)
        return any(rule(tried) for rule in _NO_DEED)

    def named_before(self, at: int) -> list[str]:
        """The latest first, and tools last."""
        sees = self.judge.referents.world.sees
        words = [x for stretch, owner in self._owned if owner < at for x in stretch.words]
        # After `light the candle with the tinderbox`, `it` is the candle.
        deeds = (x for x in self.moves[:at] if isinstance(x, Deed) and x.first(Role.TARGET))
        tools = {word for deed in deeds for x in deed.all(Role.TOOL) for word in x.words}
        words.sort(key=lambda x: x not in tools)
        return [x for x in map(self.judge.evidence.thing, reversed(words)) if x and sees(x)]

    def _counting(self, verdict: Verdict | None) -> list[Detail]:
        if not verdict or not (verdict.check or verdict.factors) or not verdict.attempt:
            return []
        table, attempt = self.judge.referents.finder.table, verdict.attempt
        met = helping(attempt, table.world, table.content)
        return [*met, *(detail for _, detail in appeals.heard(table.content, attempt))]

    def _counted_in(self, at: int) -> list[Detail]:
        with self._trial(at) as step:
            return self._counting(step.verdict) if step else []

    @contextmanager
    def _trial(self, at: int) -> Iterator[Step | None]:
        with trial(self.judge.referents.finder):
            yield self._ruling(at)

    def _ruling(self, at: int) -> Step | None:
        move, own = self.moves[at], self.judge.referents
        deed, actor = _deed(move), HERO
        if isinstance(move, Speech) and move.meanwhile and move.called:
            deed, actor = move.demands[0], self.judge.evidence.thing(move.called.head) or HERO
        referents = Referents(own.finder, deepcopy(own.memory), own.choices)
        referents.overheard = [*self.named_before(at), *own.named_in_line()]
        stretches = self.stretches_for(at)
        judge = replace(self.judge, referents=referents, stretches=stretches, alone=True)
        judge.evidence = self.judge.evidence
        try:
            step = judge.step(deed, actor) if deed else None
        except Unclear:
            return None
        act = step.verdict.act if step else None
        return step if act and (actor == HERO or act.anyone) else None
