"""Taking a declaration step by step: bind, judge, roll, and stop at the first failure."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from sixrealms.gm import answering, questions, resolving
from sixrealms.gm.binding import Binder, Unclear
from sixrealms.gm.consequences import Cause, LeftTheScene, carry_out
from sixrealms.gm.memory import Memory, Pending, Question
from sixrealms.gm.ruling import rule_on
from sixrealms.gm.suggesting import suggestion
from sixrealms.gm.table import Table
from sixrealms.gm.verdict import Declined, Judged, Ruling, Verdict
from sixrealms.judge.attempt import Attempt
from sixrealms.language.declaration import Action, Declaration, Phrase, Role
from sixrealms.language.reader import LONGEST_LINE, read
from sixrealms.world.events import Told
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

# Beside a main action these only prepare or add colour, and may be passed over.
_PREPARING = ("go", "take", "equip", "gesture", "observe", "rest", "recall", "unknown", "question")
_GRAVE = ("attack", "force", "steal", "grapple", "throw", "consume")


def preview(table: Table, memory: Memory, text: str) -> Verdict:
    """The verdict on a line's main action. It changes nothing, and rolls nothing."""
    line = read(text, memory.learned)
    return Master(table, deepcopy(memory), line, Pending(line.text)).suppose()


class Master:
    """The game master at work on one line."""

    def __init__(self, table: Table, memory: Memory, line: Declaration, pending: Pending) -> None:
        self.table, self.memory, self.line, self.pending = table, memory, line, pending
        self.binder = Binder(table, memory, line.lang, pending.choices)
        self.acted = False
        self.verdict: Verdict | None = None  # the last that was given
        self._step = pending.step
        self._passed_over: list[str] = []

    def play(self, faces: list[int]) -> None:
        """`faces` are forced on the hero's dice, for as long as they last."""
        table = self.table
        try:
            for attempt, verdict in self._verdicts():
                if not self._perform(attempt, verdict, faces):
                    break
        except Unclear as unclear:
            self._note_reading()
            if unclear.question:
                pending = replace(self.pending, step=self._step)
                self.memory.question = replace(unclear.question, pending=pending)
            table.tell(unclear.reason, "question")
            if not unclear.question:
                table.tell(suggestion(table, unclear.about), "hint")
            table.emit(Declined(Ruling.UNCLEAR))

    def suppose(self) -> Verdict:
        """Judge the main action as if the steps before it had gone well."""
        table, seen = self.table, len(self.table.events)
        verdict = Verdict(Ruling.AUTOMATIC)
        try:
            with table.world.supposing():
                for attempt, verdict in self._verdicts():
                    if self._step >= self.line.main or not verdict.act or verdict.reason:
                        break
                    cause = Cause(verdict.act.id, verdict.attempt, supposed=True)
                    carry_out(table, verdict.act.success, verdict.binding, cause)
                    self._notice(attempt, verdict)
        except Unclear as unclear:
            verdict = Verdict(Ruling.UNCLEAR, reason=unclear.reason)
        except LeftTheScene:
            pass
        finally:
            del table.events[seen:]
        return verdict

    def _verdicts(self) -> Iterator[tuple[Attempt, Verdict]]:
        """Lazily, since each step is judged in the world that the one before has left."""
        line = self.line
        if not line.actions:
            raise self._not_understood()
        self.binder.overhear(line.loose)
        for step, action in list(enumerate(line.actions))[self.pending.step :]:
            self._step = step
            minor = self._step != line.main and action.intent in _PREPARING
            several = self.binder.each_target(action)
            for each in several:
                try:
                    attempt, verdict = self._judge(each)
                except Unclear as unclear:
                    if unclear.question and (unclear.question.sort == "which" or not minor):
                        raise
                    if minor:
                        self._passed_over.append(each.verb)
                    elif len(several) > 1:
                        self.table.tell(unclear.reason, "question")
                    else:
                        raise
                    continue
                if verdict.reason and minor:
                    self._passed_over.append(each.verb)
                elif verdict.reason and len(several) > 1:
                    self.table.tell(verdict.reason)
                elif attempt:
                    yield attempt, verdict

    def _not_understood(self) -> Unclear:
        line, finder = self.line, self.binder.finder
        if len(line.text) > LONGEST_LINE:
            return Unclear(say("unclear.long", limit=LONGEST_LINE))
        for phrase in line.loose:
            for thing in finder.find(phrase, finder.within_reach())[:1]:
                return Unclear(say("unclear.verbless", it=Named(thing)), about=thing)
        return Unclear(say("unclear.line", words=line.text))

    def _unknown_verb(self, action: Action) -> Unclear:
        finder = self.binder.finder
        for phrase in action.all(Role.TARGET):
            for thing in finder.find(phrase, finder.within_reach()):
                return questions.about_verb(action, self.table.world.is_(thing, "creature"))
        return Unclear(say("unclear.verb", verb=action.verb))

    def _judge(self, action: Action) -> tuple[Attempt | None, Verdict]:
        table, binder = self.table, self.binder
        if action.intent == "question":
            main = self._step == self.line.main
            if main and (asked := answering.put_to_someone(table, self.line)):
                return self._judge(asked)
            if main and answering.answer(table, self.memory, self.line):
                return None, Verdict(Ruling.AUTOMATIC)
            raise Unclear(say("unclear.question"))
        if "" in self.pending.choices and not action.first(Role.TARGET):
            action = replace(action, phrases=(*action.phrases, Phrase("", "", role=Role.TARGET)))
        if other := binder.other_subject(action):
            raise Unclear(say("unclear.subject", it=Named(other)), about=other)
        if action.intent == "unknown":
            raise self._unknown_verb(action)
        attempt = binder.bind(action)
        target = attempt.roles.get("target")
        if binder.lost:
            attempt = replace(attempt, manners={**attempt.manners, "unplaced": binder.lost.text})
        verdict = rule_on(table, attempt)
        if binder.lost and not (verdict.challenge or (verdict.act and verdict.act.lenient)):
            raise Unclear(say("unclear.thing", words=binder.lost.text))
        if verdict.ruling is Ruling.UNCLEAR and target:
            raise Unclear(say("unclear.aim", verb=action.verb, it=Named(target)), about=target)
        if verdict.ruling is Ruling.UNCLEAR:
            question = Question("what", "", binder.finder.within_reach())
            raise Unclear(say("unclear.what", verb=action.verb), question)
        return attempt, verdict

    def _perform(self, attempt: Attempt, verdict: Verdict, faces: list[int]) -> bool:
        table, line = self.table, self.line
        self.verdict = verdict
        self._make_sure(verdict)
        if verdict.reason or (verdict.check and not verdict.check.chance and not faces):
            self._note_reading()
            if verdict.reason:
                table.tell(verdict.reason)
            else:
                table.emit(Judged(verdict))
                table.say("hopeless")
            table.emit(Declined(Ruling.IMPOSSIBLE))
            return False
        self._note_reading()
        self.acted = True
        self.memory.question = None
        self._notice(attempt, verdict)
        for claim in () if verdict.check else attempt.false_claims:
            table.say("reading.claim", "aside", claim=claim)
        if resolving.interrupted(table, attempt, verdict):
            return False
        seen = len(table.events)
        folded = self._step < line.main and not verdict.check and attempt.intent in _PREPARING
        success = resolving.resolve(table, verdict, folded, faces)
        self._notice_stirrings(seen)
        return success and not table.world.result

    def _make_sure(self, verdict: Verdict) -> None:
        """Ask before staking much on a guess, or on gear that the hero hasn't got."""
        action, lacking = self.line.actions[self._step], self.binder.lacking
        if self.pending.confirmed or verdict.reason or not verdict.attempt:
            return
        if lacking and verdict.check and "tool" not in verdict.attempt.roles:
            raise Unclear(say("sure.lacking", words=lacking.text), Question("sure"))
        grave = verdict.check or action.intent in _GRAVE
        # With nothing here to bear it out, a mended or guessed verb may be just noise.
        unsupported = not verdict.attempt.mentions and not action.direction
        if (action.guessed and grave) or ((action.guessed or action.mended) and unsupported):
            reason = say("sure.guess", verb=action.verb, read=say(f"intent.{action.intent}"))
            raise Unclear(reason, Question("sure"))

    def _note_reading(self) -> None:
        """Nothing is mended or dropped without saying so."""
        table, binder, first = self.table, self.binder, not self.acted
        repairs = [*(self.line.repairs if first else ()), *binder.finder.repairs]
        unused = [*(self.line.ignored if first else ()), *binder.unused, *self._passed_over]
        binder.finder.repairs, binder.unused, self._passed_over = [], [], []
        if repairs:
            mended = (
                say("reading.repair", typed=x.typed, read=x.read) for x in dict.fromkeys(repairs)
            )
            table.say("reading.repaired", "aside", repairs=tuple(mended))
        if (unused := [words for words in dict.fromkeys(unused) if words]) and self.verdict:
            quoted = tuple(say("quoted", words=words) for words in unused)
            table.say("reading.ignored", "aside", words=quoted)

    def _notice(self, attempt: Attempt, verdict: Verdict) -> None:
        for role in ("tool", "via", "to", "target"):
            thing = attempt.roles.get(role) or (role == "target" and verdict.binding.get(role))
            if thing and thing != HERO and not self.table.world.is_(thing, "place"):
                self.memory.notice(thing)

    def _notice_stirrings(self, since: int) -> None:
        """A creature that has just done something may be the next `it` or `him`."""
        world, memory = self.table.world, self.memory
        own = memory.focus[:1]
        told = (each.message for each in self.table.events[since:] if isinstance(each, Told))
        actors = [each.args.get("it") for each in told]
        for thing in (actor.thing for actor in actors if isinstance(actor, Named)):
            if thing != HERO and thing in world.things and world.is_(thing, "creature"):
                memory.notice(thing)
        for thing in own:
            memory.notice(thing)
