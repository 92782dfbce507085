"""Judging a line's actions in turn, and passing over those that are only colour."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from sixrealms.gm import addressing, orders
from sixrealms.gm.deeds import rounds
from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.deeds.verdict import Ruling, Verdict
from sixrealms.gm.grounding import cues, open_question, plurals, scenery
from sixrealms.gm.grounding.attempts import Bound
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.land import naming
from sixrealms.gm.memory import Memory, Pending, Question
from sixrealms.gm.queries import hero_answers, oracle
from sixrealms.gm.queries.answers import Query
from sixrealms.gm.table import Table
from sixrealms.language.moves import Declaration, Deed, Manner, Phrase, Role
from sixrealms.language.reader import LONGEST_LINE
from sixrealms.language.words import plain_words
from sixrealms.rules.combat.sides import foes
from sixrealms.world.message import Named, say

# Beside a main action these only prepare or add colour.
PREPARING = ("go", "take", "equip", "gesture", "observe", "rest", "recall", "unknown", "question")
_HEARINGS = (
    naming.as_destination,
    cues.as_spells,
    cues.as_paces,
    orders.to_army,
    addressing.as_speech,
    addressing.by_name,
    orders.to_companions,
    rounds.one_blow_each,
)


@dataclass(frozen=True)
class Step:
    bound: Bound
    verdict: Verdict


class Steps:
    def __init__(self, table: Table, memory: Memory, line: Declaration, pending: Pending) -> None:
        self.table, self.memory, self.pending = table, memory, pending
        self.finder = Finder(table, line.lang)
        line = table.rules.hear(table.world, line, table.verbs(memory.learned))
        own = any(action.method == "power" for action in line.actions)
        for hear in () if own else _HEARINGS:
            line = hear(line, self.finder)
        self.line = line
        self.referents = Referents(self.finder, memory, pending.choices)
        self.at = pending.step
        self.passed_over: list[str] = []
        # In a fight the whole line is one round, with this many actions in it.
        blows = sum(action.intent == "attack" for action in line.actions)
        self.actions = max(rounds.count(line.actions), 1) if blows > 1 or foes(table.world) else 0

    @property
    def later(self) -> tuple[Deed, ...]:
        return self.line.actions[self.at + 1 :]

    def __iter__(self) -> Iterator[Step]:
        """Lazily, since each step is judged in the world that the one before has left."""
        line, finder = self.line, self.finder
        if not line.actions:
            if hero_answers.answer(
                finder, plain_words(line.text), None
            ):  # one with no question mark
                return
            raise self._not_understood()
        reach = finder.within_reach()
        self.referents.overheard = [x for each in line.loose for x in finder.find(each, reach)[:1]]
        conditions = (
            Query(finder, self.memory, x.condition.claim.text) for x in line.actions if x.condition
        )
        self.referents.overheard += [each.thing for each in conditions if each.thing]
        judged, skipped, looked = False, list[Unclear](), list[str]()
        manners: tuple[Manner, ...] = ()  # of a step that was passed over: `come from behind and…`
        for at, action in list(enumerate(line.actions))[self.pending.step :]:
            self.at = at
            minor = at != line.main and action.intent in PREPARING
            if action.intent == "gesture" and action.aim:  # `lie down to sleep`
                action = action.aim
            action, manners = replace(action, manners=(*manners, *action.manners)), ()
            actions = plurals.one_by_one(action, self.referents)
            for each in actions:
                if not self.actions and foes(self.table.world):
                    self.actions = max(rounds.count(line.actions[at:]), 1)
                try:
                    step = self._judge(each)
                except Unclear as unclear:
                    self._set_aside(unclear, each, minor, len(actions) == 1)
                    skipped.insert(0 if at == line.main else len(skipped), unclear)
                    manners = each.manners
                    continue
                if step and minor and (step.verdict.reason or self._too_much(step)):
                    self.passed_over.append(each.verb)
                    manners = each.manners
                    continue
                if step and minor and self._only_a_pose(each):
                    continue
                if step and each.intent == "observe" and not step.verdict.check:
                    sight = each.method in ("look", "read") and step.bound.attempt.roles.get(
                        "target"
                    )
                    if sight in looked:  # `leaf through it and read it` is one look
                        continue
                    looked += [sight] if sight else []
                judged = True
                if step:
                    yield step
        if skipped and not judged:
            self.passed_over.clear()
            raise skipped[0]

    def _only_a_pose(self, action: Deed) -> bool:
        """`Bend over the bowl and look` is one look, with no rest before it."""
        toward = any(each.preposition in ("over", "before", "to") for each in action.phrases)
        return action.method in ("crouch", "recline") and toward and not self.actions

    def _too_much(self, step: Step) -> bool:
        """A nod on the way to the main action mustn't use up one of a challenge's checks."""
        return bool(step.verdict.challenge) and self.at < self.line.main

    def _set_aside(self, unclear: Unclear, action: Deed, minor: bool, alone: bool) -> None:
        choice = unclear.question and unclear.question.sort == "which"
        if not choice and (minor or (unclear.idle and len(self.line.actions) > 1)):
            self.passed_over.append(action.verb)
        elif not alone and not unclear.question:
            self.table.tell(unclear.reason, "question")
        else:
            raise unclear

    def _not_understood(self) -> Unclear:
        line, finder = self.line, self.finder
        if len(line.text) > LONGEST_LINE:
            return Unclear(say("unclear.long", limit=LONGEST_LINE))
        for phrase in line.loose:
            for thing in finder.find(phrase, finder.within_reach())[:1]:
                return Unclear(say("unclear.verbless", it=Named(thing)), about=thing)
        return Unclear(say("unclear.line", words=line.text))

    def _judge(self, action: Deed) -> Step | None:
        """None for a question, which is answered on the spot."""
        if action.intent == "question":
            query = Query(self.finder, self.memory, self.line.text)
            if self.at == self.line.main and query.answer():
                return None
            raise Unclear(say("unclear.question"))
        self._check_doer_and_verb(action)
        if "" in self.pending.choices and not action.first(Role.TARGET):
            action = replace(action, phrases=(*action.phrases, Phrase("", "", role=Role.TARGET)))
        bound = Bound(action, self.referents, self.line.text)
        if self._turns_up(bound):
            bound = Bound(action, self.referents, self.line.text)
        verdict = rule_on(self.table, replace(bound.attempt, actions=self.actions or 1))
        if lost := bound.lost:
            idle = not self.finder.names_something(lost.head) or lost.possessive == "my"
            sought = idle or action.intent == "search"
            stands = (verdict.challenge and sought) or (verdict.act and verdict.act.lenient)
            aside = len(self.line.actions) > 1 and not (
                verdict.challenge and self.at == self.line.main
            )
            if not stands or (idle and verdict.check and aside):
                raise Unclear(say("unclear.thing", words=lost.text), idle=idle)
        if verdict.ruling is not Ruling.UNCLEAR:
            return Step(bound, verdict)
        if target := bound.attempt.roles.get("target"):
            raise Unclear(say("unclear.aim", verb=action.verb, it=Named(target)), about=target)
        question = Question("what", "", self.finder.within_reach())
        raise Unclear(say("unclear.what", verb=action.verb), question, idle=True)

    def _turns_up(self, bound: Bound) -> bool:
        """What the prose has mentioned, or what is likely, is there when it is reached for."""
        action, missing = bound.action, bound.lost or bound.lacking
        if not missing or missing.possessive == "my" or action.intent in ("trade", "craft"):
            return False
        if bound.lost and scenery.conjure(self.finder, missing.head):
            return True
        likely = self.table.world.generated(self.table.world.here) or action.intent in (
            "take",
            "search",
        )
        return likely and bool(oracle.prop(self.table, self.finder.words.kinds_for(missing.head)))

    def _check_doer_and_verb(self, action: Deed) -> None:
        finder, world = self.finder, self.table.world
        doer = action.subject.rpartition(" ")[2]
        if doer and doer not in world.fact("hero", {}).values():
            for other in finder.creatures(Phrase(doer, doer), loosely=True):
                raise Unclear(say("unclear.subject", it=Named(other)), about=other)
        if action.intent == "unknown":
            for phrase in action.all(Role.TARGET):
                for thing in finder.find(phrase, finder.within_reach()):
                    raise open_question.about_verb(action, world.is_(thing, "creature"))
            raise Unclear(say("unclear.verb", verb=action.verb))
