"""Checking each deed of a line against what the usual rules make of it."""

from collections.abc import Callable, Sequence
from itertools import chain

from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.progress import Progress
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas.open_move import OpenMove
from sixrealms.gm.upshots import carcasses, mild_senses, probes, results
from sixrealms.gm.upshots.clause import Clause, Steps
from sixrealms.gm.upshots.pieces import Pieces
from sixrealms.language.moves import Deed, Move, Query, Speech
from sixrealms.rules.combat.sides import foes

_LOOKS = ("look", "read", "touch")


def _deed(moves: Sequence[Move]) -> Deed | None:
    found = (x.saying if isinstance(x, Speech) else x for x in moves)
    return next((x for x in found if isinstance(x, Deed)), None)


class Upshots:
    """For one line."""

    def __init__(
        self, judge: Judge, progress: Progress, open_move: OpenMove, usual: Callable[[Move], Steps]
    ) -> None:
        self.judge, self.progress, self.open_move, self.usual = judge, progress, open_move, usual
        self._pieces = Pieces()
        self._shown: set[str] = set()

    def steps(self, move: Move) -> Steps:
        return self.shown_once(self._steps(move))

    def shown_once(self, steps: Steps) -> Steps:
        return (x for x in steps if not self._is_shown_again(x))

    def _steps(self, move: Move) -> Steps:
        if not (clause := self._clause(move, self._checked)):
            yield from self.usual(move)
        elif (parted := self._pieces.steps(clause)) is not None:
            yield from parted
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
    rulings = (x(clause) for x in (carcasses.of, mild_senses.of, results.of, probes.of))
    return next((x for x in rulings if x is not None), None)
