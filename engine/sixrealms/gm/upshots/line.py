"""Checking each deed of a line against what the usual rules make of it."""

from collections.abc import Callable, Sequence
from itertools import chain

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.progress import Progress
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas.open_move import OpenMove
from sixrealms.gm.land import destinations, party
from sixrealms.gm.upshots import (
    carcasses,
    flames,
    hindrances,
    mild_senses,
    picking,
    probes,
    results,
)
from sixrealms.gm.upshots.clause import Clause, Steps
from sixrealms.gm.upshots.pieces import Pieces
from sixrealms.language.moves import Deed, Move, Query, Speech
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world.events import Told

_LOOKS = ("look", "read", "touch")


def _deed(moves: Sequence[Move]) -> Deed | None:
    found = (x.saying if isinstance(x, Speech) else x for x in moves)
    return next((x for x in found if isinstance(x, Deed)), None)


def _is_a_journey(step: Step) -> bool:
    return bool(step.verdict.act and step.verdict.act.success.words_of("travel"))


class Upshots:
    """For one line."""

    def __init__(
        self, judge: Judge, progress: Progress, open_move: OpenMove, usual: Callable[[Move], Steps]
    ) -> None:
        self.judge, self.progress, self.open_move, self.usual = judge, progress, open_move, usual
        self._pieces = Pieces()
        self._shown: set[str] = set()
        self._last: Step | None = None
        self._since = len(judge.referents.finder.table.events)

    def steps(self, move: Move) -> Steps:
        if self._has_stopped_short() and (deed := _deed([move])):
            self.progress.passed_over.append(" ".join(deed.words))
            return
        after = _deed(self.progress.later[:1])
        yield from self.vetted(self._steps(destinations.meant(self.judge.referents, move, after)))

    def vetted(self, steps: Steps) -> Steps:
        """The last look at each step, however it was come by."""
        for step in steps:
            if isinstance(step, Step):
                hindrances.check_sequel(self.judge.referents.world, step, self.progress.later)
                step = self._minding_the_party(step)
            if not (self._is_shown_again(step) or self._is_done_already(step)):
                yield step

    def _has_stopped_short(self) -> bool:
        """What was to be done at a journey's end isn't done by the roadside."""
        told = self.judge.referents.finder.table.events[self._since :] if self.progress.at else ()
        return any(isinstance(x, Told) and x.message.key == "travel.halted" for x in told)

    def _minding_the_party(self, step: Step) -> Step:
        """A journey that would leave someone asks first, unless the line has given them orders."""
        if step.bound.action.intent != "go" or not _is_a_journey(step):
            return step
        if any(isinstance(x, Speech) for x in self.progress.earlier):
            return step
        table = self.judge.referents.finder.table
        return replace(step, unsure=step.unsure or party.warning(table))

    def _steps(self, move: Move) -> Steps:
        if not (clause := self._clause(move, self._checked)):
            yield from self.usual(move)
        elif (parted := self._pieces.steps(clause)) is not None:
            yield from parted
        elif (kindled := flames.of(clause)) is not None:
            yield from kindled
        else:
            yield from self._checked(mild_senses.rebound(clause))

    def _clause(self, move: Move, play: Callable[[Deed], Steps]) -> Clause | None:
        if not isinstance(move, Deed) or not move.idea or move.actor or move.mended:
            return None
        if self.open_move.covers_the_next:
            return None
        before, after = _deed(self.progress.earlier[-1:]), _deed(self.progress.later[:1])
        return Clause(self.judge, move, move.idea, play, before, after, self._shown)

    def _checked(self, deed: Deed) -> Steps:
        """The usual ruling stands unless a rule here finds that it misses the point."""
        usual, clause = self.usual(deed), self._clause(deed, self.usual)
        if not clause or foes(clause.world):
            yield from usual
            return
        passed_over, unclear = self.progress.passed_over, None
        noted = len(passed_over)
        try:
            first = next(usual, None)
        except Unclear as raised:
            first, unclear = None, raised
        asks_which = unclear and unclear.question and unclear.question.sort == "which"
        clause.usual = first if isinstance(first, Step) else None
        settled = isinstance(first, Query) or asks_which or clause.is_the_storys
        if not settled and (better := _better(clause)) is not None:
            del passed_over[noted:]
            clause.finder.repairs.clear()
            yield from better
        elif unclear:
            raise unclear
        else:
            yield from chain([first] if first else [], usual)

    def _is_done_already(self, step: Step | Query) -> bool:
        """In `light a candle and set it down`, one act of the story's may answer to both."""
        last, self._last = self._last, step if isinstance(step, Step) else None
        if not last or not isinstance(step, Step) or not step.verdict.is_the_storys:
            return False
        placing = step.bound.action.intent == "put" and last.bound.action.intent != "put"
        same = step.verdict.act is last.verdict.act and step.target == last.target
        return placing and same and not step.verdict.challenge

    def _is_shown_again(self, step: Step | Query) -> bool:
        """`Unroll it and read it` is one look. Any look is kept in mind for later lines."""
        if not isinstance(step, Step) or step.verdict.reason or step.verdict.check:
            return False
        attempt, thing = step.verdict.attempt, step.target
        if not attempt or not thing or attempt.intent != "observe" or attempt.method not in _LOOKS:
            return False
        if not attempt.heading.isdisjoint(("under", "behind")):
            return False
        seen = thing in self._shown
        self._shown.add(thing)
        self.judge.referents.memory.note_look(thing)
        return seen and not step.verdict.is_the_storys


def _better(clause: Clause) -> Steps | None:
    rules = (carcasses.of, picking.of, mild_senses.of, results.of, probes.of, hindrances.of)
    rulings = (x(clause) for x in rules)
    return next((x for x in rulings if x is not None), None)
