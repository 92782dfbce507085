"""Playing out a declaration: judge each step, roll, and stop at the first failure."""

from copy import deepcopy
from dataclasses import replace

from sixrealms.gm.deeds import rolls
from sixrealms.gm.deeds.effects import Cause, LeftTheScene, carry_out
from sixrealms.gm.deeds.verdict import Declined, Judged, Ruling, Verdict
from sixrealms.gm.grounding import open_question
from sixrealms.gm.grounding.referents import MOVING
from sixrealms.gm.grounding.steps import PREPARING, Step, Steps
from sixrealms.gm.grounding.suggestions import suggestion
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.memory import Memory, Pending, Question
from sixrealms.gm.queries import battlefield
from sixrealms.gm.queries.answers import Query
from sixrealms.gm.story import director
from sixrealms.gm.table import Table
from sixrealms.gm.time import clock
from sixrealms.language.moves import Declaration
from sixrealms.world.events import Made, Moved, Noted, Told
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

_ONE_ROUND = 2  # ticks; a longer act takes as long in a fight as out of one
_GRAVE = ("attack", "force", "steal", "grapple", "throw", "consume")
_VIOLENT = ("attack", "grapple", "throw", "cast")


def preview(table: Table, memory: Memory, text: str) -> Verdict:
    """The verdict on a line's main action, as if the steps before it had gone well.

    It changes nothing, and rolls nothing.
    """
    line, memory, seen = table.read(text, memory.learned), deepcopy(memory), len(table.events)
    steps, verdict = Steps(table, memory, line, Pending(line.text)), Verdict(Ruling.AUTOMATIC)
    try:
        with table.world.supposing():
            for step in steps:
                verdict = step.verdict
                if steps.at >= steps.line.main:
                    break
                if verdict.act and not verdict.reason:
                    cause = Cause(verdict.act.id, verdict.attempt, supposed=True)
                    carry_out(table, verdict.act.success, verdict.binding, cause)
                    _notice(table, memory, step)
    except Unclear as unclear:
        verdict = Verdict(Ruling.UNCLEAR, reason=unclear.reason)
    except LeftTheScene:
        pass
    finally:
        del table.events[seen:]
    return verdict


class Master:
    """The game master at work on one line."""

    def __init__(
        self,
        table: Table,
        memory: Memory,
        line: Declaration,
        pending: Pending,
        own_dice: bool = False,
    ) -> None:
        self.table, self.memory, self.pending, self.own_dice = table, memory, pending, own_dice
        self._turn_used = False
        self.steps = Steps(table, memory, line, pending)
        self.acted = False
        self.verdict: Verdict | None = None  # on the last roll, or the last that was hopeless
        self._repairs, self._ignored = list(self.steps.line.repairs), list(self.steps.line.ignored)

    def play(self, faces: list[int]) -> None:
        """`faces` are forced on the hero's dice, for as long as they last."""
        table = self.table
        faces += self.pending.faces
        try:
            self._finish_round()
            for step in self.steps:
                if table.world.result or not self._perform(step, faces):
                    break
            self._note_reading([])
        except Unclear as unclear:
            self._ignored = []
            self._note_reading([])
            if unclear.question:
                pending = replace(self.pending, step=self.steps.at, faces=[])
                self.memory.question = replace(unclear.question, pending=pending)
            table.tell(unclear.reason, "question")
            if not unclear.question:
                table.tell(suggestion(table, unclear.about), "hint")
            table.emit(Declined(Ruling.UNCLEAR))
            if unclear.question and unclear.question.sort == "dice":
                if self._turn_used:
                    table.emit(Noted("round-open", True))
                return  # the round goes on when they are thrown
        if self._turn_used:
            clock.pass_time(table, 1)
        if self.acted and not table.world.result:
            director.pace(table)
            battlefield.standing(table)

    def _finish_round(self) -> None:
        """One that was left waiting for dice goes on with them, or ends without them."""
        table = self.table
        if table.world.fact("round-open"):
            table.emit(Noted("round-open", None))
            self.acted, self._turn_used = True, bool(self.pending.faces)
            clock.pass_time(table, int(not self.pending.faces))

    def _perform(self, step: Step, faces: list[int]) -> bool:
        """Returns whether to go on with the line."""
        table, steps, verdict, attempt = self.table, self.steps, step.verdict, step.bound.attempt
        if not self._condition_holds(step):
            return True
        self._make_sure(step)
        self._note_reading(step.bound.unused)
        self.verdict = verdict if verdict.check else self.verdict
        if verdict.reason:
            table.tell(verdict.reason)
            table.emit(Declined(Ruling.IMPOSSIBLE))
            return True
        if verdict.check and not (verdict.check.chance or verdict.check.eventful or faces):
            table.emit(Judged(verdict))
            table.say("hopeless")
            table.emit(Declined(Ruling.IMPOSSIBLE))
            return False
        if verdict.check and self.own_dice and not faces:
            table.emit(Judged(verdict))
            raise open_question.about_dice(verdict.check)
        self.acted, self.memory.question = True, None
        _notice(table, self.memory, step)
        for claim in () if verdict.check else attempt.false_claims:
            table.say("reading.claim", "aside", claim=claim)
        if rolls.interrupted(table, attempt, verdict):
            return False
        seen, known = len(table.events), _visited(table)
        folded = steps.at < steps.line.main and not verdict.check and attempt.intent in PREPARING
        in_round = bool(steps.actions) and verdict.ticks <= _ONE_ROUND
        self._turn_used |= in_round and bool(verdict.ticks and verdict.act and not verdict.act.free)
        success = rolls.resolve(table, verdict, folded or in_round, faces)
        director.follow_up(table)
        # Actions that were declared together have been paid for together.
        success |= steps.actions > 1 or bool(table.world.related(table.world.here, "wages"))
        success &= not table.world.is_(HERO, "downed") and not rolls.felled(table, seen)
        self._notice_stirrings(seen)
        # The player hadn't seen this place when they wrote the rest of the line.
        if table.world.here not in known and not table.world.result:
            steps.passed_over += [x.verb for x in steps.later if x.intent not in MOVING]
            return False
        return success and not table.world.result

    def _condition_holds(self, step: Step) -> bool:
        action = step.bound.action
        if not action.condition or action.intent == "rest" or self.pending.confirmed:
            return True
        truth = Query(self.steps.finder, self.memory, action.condition.claim.text).truth()
        if truth is None and step.verdict.check:
            raise Unclear(
                say("sure.condition", words=action.condition.claim.text), Question("sure")
            )
        if truth is None:
            self._ignored.append(action.condition.claim.text)
        elif not truth:
            self.table.say("condition.false", words=action.condition.claim.text)
        return truth is not False

    def _make_sure(self, step: Step) -> None:
        """Ask before staking much on a guess, or on gear that the hero hasn't got."""
        verdict, action, lacking = step.verdict, step.bound.action, step.bound.lacking
        if self.pending.confirmed or verdict.reason or not verdict.attempt or not verdict.act:
            return
        roles = verdict.attempt.roles
        if lacking and verdict.check and "tool" not in roles and not verdict.challenge:
            raise Unclear(say("sure.lacking", words=lacking.text), Question("sure"))
        guessed = action.guessed and (verdict.check or action.intent in _GRAVE)
        # With nothing here to bear it out, a mended verb may be just noise.
        noise = action.mended and not verdict.attempt.mentions and not action.direction
        peaceful = "target" in roles and not self.table.world.is_(roles["target"], "hostile")
        turned = verdict.attempt.intent in _VIOLENT and action.intent not in _VIOLENT
        # A hand on someone's arm, among other doings, may be no attack.
        turned |= action.method == "grab" and len(self.steps.line.actions) > 1
        turned &= not self.table.world.is_(roles.get("target", HERO), "monster")
        if guessed or noise or (turned and peaceful and verdict.check):
            read_as = say(f"intent.{verdict.attempt.intent}")
            raise Unclear(say("sure.guess", verb=action.verb, read=read_as), Question("sure"))

    def _note_reading(self, unused: list[str]) -> None:
        """Nothing is mended or dropped without saying so."""
        steps = self.steps
        repairs = dict.fromkeys([*self._repairs, *steps.finder.repairs])
        ignored = dict.fromkeys(filter(None, [*self._ignored, *unused, *steps.passed_over]))
        self._repairs, self._ignored, steps.finder.repairs, steps.passed_over = [], [], [], []
        if repairs:
            mended = tuple(say("reading.repair", typed=x.typed, read=x.read) for x in repairs)
            self.table.say("reading.repaired", "aside", repairs=mended)
        if ignored:
            quoted = tuple(say("quoted", words=words) for words in ignored)
            self.table.say("reading.ignored", "aside", words=quoted)

    def _notice_stirrings(self, since: int) -> None:
        """A creature that has just done something may be the next `it` or `him`."""
        world, memory = self.table.world, self.memory
        own = memory.focus[:1]
        told = (each.message for each in self.table.events[since:] if isinstance(each, Told))
        actors = [each.args.get("it") for each in told]
        for thing in (actor.thing for actor in actors if isinstance(actor, Named)):
            if thing != HERO and thing in world.things and world.is_(thing, "creature"):
                memory.notice(thing)
        for event in self.table.events[since:]:  # and so may a newcomer, or what has just been got
            if isinstance(event, Moved) and self._is_newcomer(event.thing):
                own.append(event.thing)
            if isinstance(event, Made) and world.things[event.thing.id].holder == HERO:
                own.append(event.thing.id)
        for thing in own:
            memory.notice(thing)

    def _is_newcomer(self, thing: str) -> bool:
        world = self.table.world
        stranger = (
            thing != HERO and world.is_(thing, "person") and not world.is_(thing, "companion")
        )
        return stranger and self.table.in_sight(thing)


def _visited(table: Table) -> list[str]:
    world = table.world
    ways = [*world.exits().values(), *world.ways()]
    near = filter(None, map(world.beyond, ways))
    return [world.here, *(place for place in near if world.is_(place, "visited"))]


def _notice(table: Table, memory: Memory, step: Step) -> None:
    roles = {"target": step.verdict.binding.get("target", ""), **step.bound.attempt.roles}
    for thing in (roles.get(role) for role in ("tool", "via", "to", "target")):
        if thing and thing != HERO and not table.world.is_(thing, "place"):
            memory.notice(thing)
