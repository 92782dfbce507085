"""Moves with a proviso: those that wait for something, and those kept up until it comes."""

from typing import Protocol

from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.grounding.steps import Steps, proviso_of
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.memory import Memory, Pending, Question
from sixrealms.gm.table import Table
from sixrealms.gm.time import biding, provisos
from sixrealms.language.moves import Proviso
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world.message import say

_TO_COME = ("near", "here", "gone", "hostile", "awake")  # after `if`, these are waited for
_MOST_TRIES = 3  # at a roll that is to be kept up `until` something


class Play(Protocol):
    """The line that is being played."""

    table: Table
    memory: Memory
    pending: Pending
    steps: Steps
    acted: bool

    def perform(self, step: Step) -> bool: ...


class Waiting:
    def __init__(self, play: Play) -> None:
        self.play, self.table, self.memory = play, play.table, play.memory
        self.pending, self.steps = play.pending, play.steps
        self._held_off = False  # the last `if` was false, so its `otherwise` applies

    def is_time(self, proviso: Proviso) -> bool:
        """Whether the move is to be made now. What nothing could show is left to `when_due`."""
        if proviso.sort == "else":
            return self._held_off
        test = provisos.test_of(self.steps.finder, self.memory, proviso.claim)
        if self.pending.confirmed or not test or proviso.sort == "until":
            return True
        if test() == (proviso.sort != "unless"):
            return True
        expected = proviso.claim.state in _TO_COME and not proviso.claim.denied
        expected &= all(x.sort != "else" for x in filter(None, map(proviso_of, self.steps.later)))
        if proviso.sort == "when" or (proviso.sort == "if" and expected):
            self._hold(proviso, test)
        else:
            key = "condition.true" if proviso.sort == "unless" else "condition.false"
            self.table.say(key, words=proviso.claim.text)
            self._held_off = True
        return False

    def when_due(self, step: Step) -> bool:
        """Returns whether to go on with the line."""
        proviso = step.bound.action.condition
        if wait := step.bound.action.wait:
            return biding.bide(self.table, wait, lambda: self.play.perform(step))
        if not proviso or self.pending.confirmed or proviso.sort == "else":
            return self.play.perform(step)
        if not (test := provisos.test_of(self.steps.finder, self.memory, proviso.claim)):
            return self._unwatched(step, proviso)
        return (
            self._keep_up(step, proviso, test)
            if proviso.sort == "until"
            else self.play.perform(step)
        )

    def _unwatched(self, step: Step, proviso: Proviso) -> bool:
        """Nothing in the world could show it. `Until she smiles` then only says how."""
        if proviso.sort not in ("until", "while") and step.bound.action.intent != "rest":
            raise Unclear(say("sure.condition", words=proviso.claim.text), Question("sure"))
        return self.play.perform(step)

    def _keep_up(self, step: Step, proviso: Proviso, test: provisos.Test) -> bool:
        world = self.table.world
        if proviso.claim.state == "hostile" and foes(world) and step.bound.action.intent == "rest":
            # Blows are traded within one round, so what meets an attack is this round's deed.
            return bool(self.steps.later) or self.play.perform(step)
        if test():
            self.table.say("condition.already", words=proviso.claim.text)
            return True
        done = self.play.perform(step)
        for _ in range(_MOST_TRIES - 1 if step.verdict.check else 0):
            if not (done or test() or foes(world) or world.result):
                done = self.play.perform(self.steps.judge.step(step.bound.action))
        if done and self.play.acted and not foes(world):
            provisos.wait_for(self.steps.finder, test)
        if self.play.acted and not test() and not world.result:
            self.table.say("condition.not-yet", words=proviso.claim.text)
        return test()

    def _hold(self, proviso: Proviso, test: provisos.Test) -> None:
        """The deed waits in memory, and is played when its moment comes, in this turn or later."""
        self.play.acted, self.memory.question = True, None
        self.table.say("condition.held", words=proviso.claim.text)
        self.memory.held = replace(self.pending, step=self.steps.at, faces=[])
        self.memory.held_in = self.table.world.here
        provisos.wait_for(self.steps.finder, test)
        self.steps.stopped = True

    def is_due(self) -> bool:
        """Of a line that has been held."""
        held = filter(None, map(proviso_of, self.steps.choose().moves[self.pending.step :][:1]))
        tests = (provisos.test_of(self.steps.finder, self.memory, each.claim) for each in held)
        return any(test() for test in tests if test)
