"""Playing out a line: judge each step, roll, and stop at the first failure."""

from sixrealms.gm import focus, forecasts, repeats
from sixrealms.gm.deeds import challenges, portions, rolls
from sixrealms.gm.deeds.verdict import Declined, Foreseen, Judged, Ruling, Verdict
from sixrealms.gm.grounding import doubts, knowers, open_question, whereabouts
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.intents import AT_FOES, PREPARING
from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.grounding.steps import Steps
from sixrealms.gm.grounding.suggestions import suggestion
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas import facts
from sixrealms.gm.memory import Memory, Pending, Question
from sixrealms.gm.queries import answers, battlefield
from sixrealms.gm.queries.subjects import Subject
from sixrealms.gm.story import absentees, dilemmas, director, hints
from sixrealms.gm.table import Table
from sixrealms.gm.talk import dues
from sixrealms.gm.talk.aftermath import Aftermath
from sixrealms.gm.time import clock
from sixrealms.gm.time.waiting import Waiting
from sixrealms.gm.tries import questions
from sixrealms.language.moves import Declaration, Deed, Query, Speech
from sixrealms.language.tagger import SPEAKING
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.message import say
from sixrealms.world.things import HERO

_ONE_ROUND = 2  # ticks; a longer act takes as long in a fight as out of one
_NOT_HERE = ("unclear.thing", "unclear.absent")


def _is_of_nothing_here(finder: Finder, query: Query) -> bool:
    """It asks after a real thing that is elsewhere, so no deed done here is its answer."""
    nouns = [x for x in query.words if len(x) > 2 and finder.names_something(x)]
    told = (fact.names(x) for fact in facts.here(finder.world) for x in nouns)
    return bool(nouns) and not any(map(finder.named_by, nouns)) and not any(told)


def _is_alongside(step: Step) -> bool:
    """The hero strikes whether or not a companion's feint comes off."""
    return step.folded and step.bound.attempt.actor != HERO


class Master:
    """The game master at work on one line."""

    def __init__(
        self,
        table: Table,
        memory: Memory,
        line: Declaration,
        pending: Pending,
        faces: list[int],
        own_dice: bool = False,
    ) -> None:
        """`faces` are forced on the dice, for as long as they last."""
        self.table, self.memory, self.pending = table, memory, pending
        self.faces, self.own_dice = faces, own_dice
        self.steps = Steps(table, memory, line, pending)
        self.waiting = Waiting(self)
        self.steps.is_time = self.waiting.is_time
        self.acted = self._turn_used = self._talked = False
        self.verdict: Verdict | None = None  # on the last roll, or the last that was hopeless
        self._repairs, self._noted = list(line.repairs), False
        self._first_event = len(table.events)
        # By act and target, the intent and the event with which each of the story's acts began.
        self._authored: dict[tuple[str, str | None], tuple[str, int]] = {}

    def play(self) -> None:
        in_sight, since = self.table.world.around(known=True), len(self.table.events)
        self._play()
        whereabouts.note_losses(self.table, self.memory, in_sight, since)

    def _play(self) -> None:
        table = self.table
        self.faces += self.pending.faces
        try:
            self._finish_round()
            for step in self.steps:
                if isinstance(step, Query):
                    self._answer(step)
                elif table.world.result or not self.waiting.when_due(step):
                    break
            self._note_reading([])
        except Unclear as unclear:
            self._stop_at(unclear)
            if unclear.question and unclear.question.sort == "dice":
                if self._turn_used:
                    table.emit(Noted("round-open", True))
                return  # the round goes on when they are thrown
        if self._turn_used:
            clock.pass_time(table, 1)
        if self.acted and not table.world.result:
            director.pace(table, self._talked)
            dues.call_in(table)
            battlefield.standing(table)

    def _stop_at(self, unclear: Unclear) -> None:
        table, self._noted = self.table, True
        self._note_reading([])
        if not unclear.question and dilemmas.is_just_put(table):
            return  # the scene that the line has set off is its answer
        if unclear.question:
            pending = replace(self.pending, step=self.steps.at, blow=self.steps.blow, faces=[])
            self.memory.question = replace(unclear.question, pending=pending)
        lost = unclear.reason.args.get("words") if unclear.reason.key in _NOT_HERE else None
        placed = isinstance(lost, str) and absentees.placed(self.steps.finder, lost.split())
        table.tell(placed or unclear.reason, "question")
        if unclear.aside == "stuck":
            hints.goals(table)
        elif not placed and not unclear.question and unclear.aside in ("", "remark"):
            if dilemmas.current(table) and not foes(table.world):
                dilemmas.remind(table)
            else:
                table.tell(suggestion(table, unclear.about), "hint")
        table.emit(Declined(Ruling.UNCLEAR))

    def _finish_round(self) -> None:
        """One that was left waiting for dice goes on with them, or ends without them."""
        table = self.table
        if table.world.fact("round-open"):
            table.emit(Noted("round-open", None))
            self.acted, self._turn_used = True, bool(self.pending.faces)
            clock.pass_time(table, int(not self.pending.faces))

    def _answer(self, query: Query) -> None:
        steps, memory, seen = self.steps, self.memory, len(self.table.events)
        if questions.answer(self.table, query):
            return
        if query.deeds:
            verdict = forecasts.of_query(self.table, memory, steps.line, query)
            self.verdict = verdict if verdict.check else self.verdict
            self.table.emit(Foreseen(verdict))
            if verdict.act and not (verdict.check or verdict.reason or query.ready):
                self.table.say("answer.unopposed")
            if query.ready and verdict.act and not verdict.reason and not steps.later:
                raise Unclear(say("sure.ready"), Question("sure"))
        elif steps.has_looked and not knowers.master_knows(steps.finder, memory, query):
            return  # the look was the answer
        elif answers.answer(steps.finder, memory, query):
            if thing := Subject(steps.finder, memory, query.words).thing:
                memory.notice(thing)
            repeats.drop(self.table, seen, self._first_event)
            if self.acted or _is_of_nothing_here(steps.finder, query):
                repeats.drop_echoes(self.table, seen)
        elif steps.judge.alone:
            raise Unclear(say("unclear.question"))
        elif steps.judge.main or query.sort != "whether":
            self.table.say("unclear.question.part", "question", words=query.text)
        else:
            steps.passed_over.append(query.text)

    def perform(self, step: Step) -> bool:
        """Returns whether to go on with the line."""
        table, verdict, attempt = self.table, step.verdict, step.bound.attempt
        if not self.pending.confirmed:
            if step.unsure:
                raise Unclear(step.unsure, Question("sure"))
            doubts.make_sure(self.steps.judge, step)
        self._note_reading(step.bound.unused)
        self.verdict = verdict if verdict.check else self.verdict
        if verdict.reason:
            table.tell(verdict.reason)
            table.emit(Declined(Ruling.IMPOSSIBLE))
            return True
        if not self._can_be_rolled(verdict):
            return False
        self.acted, self.memory.question = True, None
        self._talked |= step.bound.attempt.intent in SPEAKING
        focus.on_step(table, self.memory, step)
        for claim in () if verdict.check else attempt.false_claims:
            table.say("reading.claim", "aside", claim=claim)
        if rolls.interrupted(table, attempt, verdict):
            return False
        with portions.set_apart(table, self.memory, step) as portioned:
            return self._resolve(portioned)

    def _can_be_rolled(self, verdict: Verdict) -> bool:
        check, table = verdict.check, self.table
        if check and not (check.chance or check.eventful or self.faces):
            table.emit(Judged(verdict))
            table.say("hopeless")
            if foes(table.world):
                table.say("hint.surrender", "hint")
            table.emit(Declined(Ruling.IMPOSSIBLE))
            return False
        if check and self.own_dice and not self.faces and not verdict.sure:
            table.emit(Judged(verdict))
            raise open_question.about_dice(check)
        return True

    def _resolve(self, step: Step) -> bool:
        table, world, steps, verdict = self.table, self.table.world, self.steps, step.verdict
        seen, here, actions = len(table.events), world.here, steps.judge.actions
        beyond = step.target and world.beyond(step.target)
        unseen = not beyond or not world.is_(beyond, T.VISITED)
        prepares = steps.at < steps.reading.main and step.bound.attempt.intent in PREPARING
        in_round = bool(actions) and verdict.ticks <= _ONE_ROUND
        self._turn_used |= in_round and bool(verdict.ticks and verdict.act and not verdict.act.free)
        folded = step.folded or in_round or (prepares and not verdict.check)
        aftermath, in_sight = Aftermath(table, step), world.around(known=True)
        if success := rolls.resolve(table, verdict, folded, self.faces, aftermath.follow):
            aftermath.deliver()
        self._tell_once(verdict, seen)
        director.follow_up(table)
        # Actions that were declared together have been paid for together.
        success |= _is_alongside(step) or actions > 1 or bool(world.related(world.here, T.WAGES))
        success &= not world.is_(HERO, T.DOWNED) and not rolls.felled(table, seen)
        focus.on_events(table, self.memory, seen)
        whereabouts.note_losses(table, self.memory, in_sight, seen, verdict.attempt)
        surprised = world.here != here and self._is_surprised(unseen)
        return success and not world.result and not surprised

    def _tell_once(self, verdict: Verdict, seen: int) -> None:
        """In `pick a pear and eat it`, one act of the story's may answer to both deeds."""
        if not verdict.act or not verdict.attempt or verdict.act.stock or verdict.check:
            return
        key = (verdict.act.id, verdict.binding.get("target"))
        intent, before = self._authored.setdefault(key, (verdict.attempt.intent, seen))
        if intent != verdict.attempt.intent:
            repeats.drop_retelling(self.table, seen, before)

    def _is_surprised(self, unseen: bool) -> bool:
        """The player didn't know what was here when they wrote the rest of the line."""
        moves = (x.saying if isinstance(x, Speech) else x for x in self.steps.later)
        later = [move for move in moves if isinstance(move, Deed)]
        rash = unseen and any(deed.intent in AT_FOES for deed in later)
        if surprised := bool(rash or foes(self.table.world) or challenges.active(self.table)):
            self.steps.passed_over += [" ".join(deed.words) for deed in later]
        return surprised

    def _note_reading(self, unused: list[str]) -> None:
        """Nothing that might have mattered is mended or dropped without saying so."""
        steps, finder = self.steps, self.steps.finder
        left = [] if self._noted else [x for x in steps.reading.left if finder.words.kinds_for(x)]
        repairs = dict.fromkeys([*self._repairs, *finder.repairs])
        ignored = dict.fromkeys(filter(None, [*left, *unused, *steps.passed_over]))
        self._repairs, self._noted, finder.repairs, steps.passed_over = [], True, [], []
        if repairs:
            mended = tuple(say("reading.repair", typed=x.typed, read=x.read) for x in repairs)
            self.table.say("reading.repaired", "aside", repairs=mended)
        if ignored:
            quoted = tuple(say("quoted", words=words) for words in ignored)
            self.table.say("reading.ignored", "aside", words=quoted)
