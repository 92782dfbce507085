"""Taking a reading's moves in turn. Each is judged in the world that the one before has left."""

from collections.abc import Callable, Iterator, Sequence

from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.grounding import (
    absence,
    affirming,
    blows,
    carrying,
    codes,
    conveying,
    dependence,
    homeward,
    known_ways,
    long_names,
    misfits,
    narrated,
    neighbours,
    plain_sense,
    readings,
    running,
    seeking,
    story_acts,
    whereabouts,
    writing,
)
from sixrealms.gm.grounding.colour import Colour
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.preparing import Preparation
from sixrealms.gm.grounding.progress import Progress
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.grounding.unfolding import Unfolding
from sixrealms.gm.ideas.open_move import OpenMove
from sixrealms.gm.land import riding
from sixrealms.gm.memory import Memory, Pending
from sixrealms.gm.stunts import pets
from sixrealms.gm.stunts.line import Stunts
from sixrealms.gm.table import Table
from sixrealms.gm.talk import counter, listeners, requests
from sixrealms.gm.tries import hearing, helpers, questions
from sixrealms.gm.tries.plan import Plan
from sixrealms.gm.upshots.line import Upshots
from sixrealms.language.moves import (
    Aside,
    Declaration,
    Deed,
    Move,
    Proviso,
    Query,
    Reading,
    Request,
    Role,
    Speech,
)
from sixrealms.language.reader import LONGEST_LINE
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say


def proviso_of(move: Move) -> Proviso | None:
    deed = move.saying if isinstance(move, Speech) else move
    return deed.condition if isinstance(deed, Deed) else None


def _is_sleep(step: Step | Query) -> bool:
    attempt = step.verdict.attempt if isinstance(step, Step) else None
    return bool(attempt and attempt.method == "sleep")


class Steps(Progress):
    def __init__(self, table: Table, memory: Memory, line: Declaration, pending: Pending) -> None:
        super().__init__(pending.step)
        self.table, self.memory, self.line, self.pending = table, memory, line, pending
        self.finder = Finder(table, line.lang)
        self.judge = Judge(Referents(self.finder, memory, pending.choices))
        self.judge.referents.said = line.words
        self.is_time: Callable[[Proviso], bool] = lambda _: True  # asked before a move is judged
        self.stopped = False
        self._began, self._slept = table.world.time, False
        self._open_move = OpenMove(self.judge, lambda: self.passed_over)
        self._upshots = Upshots(self.judge, self, self._open_move, self._played)
        self._colour = Colour(self.judge, self)
        self._unfolding = Unfolding(self.judge, self, self._colour, pending)
        self._ruled: Verdict | None = None  # on the line's last roll
        self._shut: str | None = None  # what the line has failed to open

    def choose(self) -> Reading:
        """Raises Unclear if the player must."""
        if self.pending.reading is None and (said := hearing.spoken(self.finder, self.line)):
            self.reading = said
            return said
        if self.pending.reading is None and counter.closes_a_deal(self.judge.referents, self.line):
            self.pending.reading = 0
        if self.pending.reading is None:
            self.pending.reading = readings.choose(self.finder, self.memory, self.line)
        chosen = readings.nth(self.line, self.pending.reading)
        self.reading = counter.heard(self.judge.referents, self.line, chosen)
        return self.reading

    @property
    def has_looked(self) -> bool:
        return self._colour.has_looked

    def __iter__(self) -> Iterator[Step | Query]:
        return self._tersely() if self.line.is_terse else self._in_full()

    def _tersely(self) -> Iterator[Step | Query]:
        self.reading, self.pending.reading = self.line.readings[0], 0
        return self._upshots.vetted(self._unfolding.steps(self.reading.deeds[0]))

    def _in_full(self) -> Iterator[Step | Query]:
        meant = questions.meant(self.finder, self.line, self.choose())
        meant = riding.meant(self.judge.referents, self.line, meant)
        meant = misfits.without_false_goings(self.finder, meant)
        meant = homeward.meant(self.judge.referents, conveying.meant(self.judge.referents, meant))
        plan = Plan(self.judge, meant, self.line.stretches, self._open_move.would_take)
        self.reading, moves = plan.reading, plan.reading.moves
        if affirmed := affirming.step(self.judge, self.line, moves):
            self.reading = replace(self.reading, left=())
            yield affirmed
            return
        if all(isinstance(move, Aside) for move in moves) and not plan.tries:
            referents, line = self.judge.referents, self.line
            if not (code := codes.bare(referents, line.words) or pets.bare(referents, line)):
                raise self._nothing_declared(moves)
            moves = (code,)
            self.reading = replace(self.reading, moves=moves, main=0)
        deeds = sum(not isinstance(move, Aside) for move in moves)
        self.judge.alone = deeds == 1
        self.judge.actions = blows.count(self.finder, moves)
        judged, skipped = False, list[Unclear]()
        preparation = Preparation(
            self.judge, self.line.stretches, moves, self._open_move.would_take
        )
        stunts = Stunts(self.judge, self.line, moves)
        for at, move in list(enumerate(moves))[self.pending.step :]:
            self.at = at
            self._overhear(move)
            if self._is_part_of_another(preparation, stunts, plan):
                deeds -= 1
                self.judge.alone = deeds == 1
                continue
            self.judge.main = at == self.reading.main
            self.judge.actions = self.judge.actions or blows.count(self.finder, moves[self.at :])
            try:
                for step in self._if_due(move, stunts, plan):
                    judged = True
                    if isinstance(step, Step) and step.verdict.check:
                        self._ruled = step.verdict
                    self._slept |= _is_sleep(step)
                    yield step
            except Unclear as unclear:
                self._colour.set_aside(unclear, move)
                skipped.insert(0 if self.judge.main else len(skipped), unclear)
            if self.stopped:
                return
        if skipped and not judged:
            self.passed_over.clear()
            raise skipped[0]

    def _planned(self, plan: Plan, move: Move) -> Iterator[Step | Query]:
        if self._shut and dependence.needs_open(self.finder, move, self._shut):
            return
        yield from plan.kindling(self.at)
        move = long_names.shortened(self.finder, move)
        if isinstance(move, Deed) and not plan.tries:
            move = conveying.refitted(self.judge.referents, move)
        if step := plan.step(self.at) or helpers.offer(self.judge, move):
            yield step
        else:
            yield from self._upshots.steps(move)

    def _played(self, move: Move) -> Iterator[Step | Query]:
        if isinstance(move, Speech) and running.warns_off(move, self.later):
            yield narrated.step(self.judge.referents, move.saying, say("battle-cry"))
            return
        if not isinstance(move, Deed):
            yield from self._wherever(move)
            return
        referents, earlier = self.judge.referents, self.earlier
        if self._only_sets_out(self.at) or running.is_more_treatment(referents, move, earlier):
            yield from self._open_move.steps(replace(move, idea=None), iter(()))
            return
        if view := seeking.view(self.judge, move) or writing.step(self.judge, move):
            yield view
            return
        if thing := running.packed(referents, move, earlier):
            yield narrated.step(referents, move, say("packed", it=Named(thing)))
            return
        deed = running.completed(
            referents, replace(move, idea=None) if move.wait else move, earlier
        )
        deed = misfits.refitted(referents, deed)
        deed = story_acts.routed(referents, plain_sense.of(referents, deed, self.later))
        deeds = neighbours.deeds(referents, deed, earlier, self.later)
        for each in (y for x in deeds for y in seeking.searches(referents, x, earlier)):
            for _ in range(carrying.times(self.finder, each)):
                start = self.table.world.here
                yield from self._wherever(each)
                if self.table.world.here == start:
                    break

    def _only_sets_out(self, at: int) -> bool:
        """In `go and see the smith`, it is the smith who says where to."""
        pair = (x.saying if isinstance(x, Speech) else x for x in self.reading.moves[at : at + 2])
        going, after = next(pair, None), next(pair, None)
        if not isinstance(going, Deed) or not isinstance(after, Deed) or going.method != "walk":
            return False
        if going.phrases or going.direction or going.particles:
            return False
        named = (x for x in after.phrases if x.role in (Role.TARGET, Role.TO))
        known = (whereabouts.of(self.finder, self.memory, x) for x in named)
        return any(x and x.place for x in known)

    def _wherever(self, move: Move) -> Iterator[Step | Query]:
        """The move, made here; or where its object is, if that is known and isn't here."""
        begun = False
        try:
            for step in self._open_move.steps(move, self._steps(move)):
                begun = True
                yield step
        except Unclear as unclear:
            if not (absent := absence.Absence.behind(self.judge.referents, move, unclear)):
                raise
            if told := absent.in_memory():
                yield told
                return
            going = self.pending.confirmed or bool(self.at and self._only_sets_out(self.at - 1))
            if begun or not (place := absent.destination(going)):
                raise absent.explained(unclear, may_ask=not begun) from None
            yield from known_ways.walk(self.judge, Deed("go", "walk", absent.deed.verb), place)
            if self.table.world.here == place and not absent.is_a_visit:
                yield from self._open_move.steps(move, self._steps(move))

    def _if_due(self, move: Move, stunts: Stunts, plan: Plan) -> Iterator[Step | Query]:
        """`Take it while she is busy` gives a reason, and waits for nothing."""
        proviso = proviso_of(move)
        if proviso and proviso.sort != "while" and not self.is_time(proviso):
            return
        if stunt := not plan.tries and stunts.step(self.at):
            yield stunt
            if not (stunt.then and isinstance(move, Speech) and move.demands):
                return  # only a naming leaves the rest of what is said to be heard
        move = stunts.with_opening(move)
        for step in self._planned(plan, move):
            self._shut = dependence.left_shut(self.finder, step)
            yield stunts.remembered(step) if isinstance(step, Step) else step

    def _is_part_of_another(self, preparation: Preparation, stunts: Stunts, plan: Plan) -> bool:
        if stunts.is_spent(self.at) or self._has_slept():
            return True
        self.judge.stretches = preparation.stretches_for(self.at)
        if plan.tries:
            return self.at in plan.details
        if not stunts.takes(self.at) and self._only_prepares(preparation):
            return True
        if opens := stunts.opens(self.at):
            self.judge.actions = self.judge.actions and blows.count(self.finder, self.later)
        return opens

    def _has_slept(self) -> bool:
        """In `rent a room and sleep`, the room came with its night."""
        move = self.reading.moves[self.at]
        lodged = any(isinstance(x, Deed) and x.method == "lodge" for x in self.earlier)
        slept = self._slept or self.table.world.time > self._began + 1
        return lodged and slept and isinstance(move, Deed) and move.method == "sleep"

    def _only_prepares(self, preparation: Preparation) -> bool:
        """Whether the move in hand is no more than a detail of another."""
        at, moves = self.at, self.reading.moves
        if not (found := preparation.goal_of(at)):
            return preparation.is_spent(at, self._ruled)
        goal, detail = found
        if at == self.reading.main:
            self.reading = replace(self.reading, main=goal)
        if not preparation.is_only_a_detail(at, detail):
            self.judge.referents.overheard += preparation.named_before(goal + 1)
            return False
        named = self.judge.referents.overheard[:0] = preparation.named_before(at + 1)
        for someone in (x for x in reversed(named) if x in self.table.world.creatures()):
            self.memory.notice(someone)
        self.judge.actions = self.judge.actions and blows.count(self.finder, moves[at + 1 :])
        return True

    def _overhear(self, move: Move) -> None:
        """What a remark or a proviso names may be the next `it`."""
        finder, heard = self.finder, self.judge.referents.overheard
        if self.at == self.pending.step:
            reach = finder.within_reach()
            heard += [x for each in self.reading.loose for x in finder.find(each, reach)[:1]]
        for before in self.earlier[-1:]:
            sought = (
                before.all(Role.MENTION)
                if isinstance(before, Deed) and before.intent == "go"
                else ()
            )
            heard[:0] = [x for each in sought for x in finder.named_by(each.head)[:1]]
        if isinstance(move, Deed) and move.condition:
            words = move.condition.claim.words
            named = [x for word in words for x in finder.named_by(word) if x != finder.world.here]
            heard[:0] = named[:1]

    def _steps(self, move: Move) -> Iterator[Step | Query]:
        match move:
            case Query(ready=True) if self.pending.confirmed:
                for deed in move.deeds:
                    yield from self._unfolding.steps(deed)
            case Query():
                yield move
            case Deed() if asked := carrying.as_a_question(self.finder, move):
                yield asked
            case Deed() | Speech():
                absence.check_presence(self.judge.referents, move)
                own = self._by_its_doer(codes.entered(self.judge.referents, move) or move)
                yield from (
                    requests.steps(self.judge, own)
                    if isinstance(own, Speech)
                    else self._unfolding.steps(own)
                )

    def _goes_too(self, speech: Speech) -> Deed | None:
        """`Let's go to the smithy`, said to a companion, takes them both there."""
        asked = speech.demands[-1] if speech.demands else None
        if not asked or asked.intent != "go" or not speech.saying.gist.has("together"):
            return None
        listener = listeners.likeliest(self.finder, self.memory, speech)
        somewhere = asked.direction or any(not x.pronoun for x in asked.phrases)
        along = listener and self.table.world.is_(listener, T.COMPANION)
        return asked if somewhere and along else None

    def _by_its_doer(self, move: Deed | Speech) -> Deed | Speech:
        """`Bran opens the chest` asks him to. Nobody else's deeds are the player's to declare."""
        deed = move.saying if isinstance(move, Speech) else move
        if deed.gist.has("send") and (sent := requests.sending(self.finder, deed)):
            return sent
        if isinstance(move, Speech) and (going := self._goes_too(move)):
            return going
        hero = self.table.world.fact("hero", {}).values()
        if not deed.actor or deed.actor.head in hero:
            return move
        for other in self.finder.creatures(deed.actor, loosely=True):
            if not self.table.world.is_(other, T.COMPANION):
                raise Unclear(say("unclear.subject", it=Named(other)), about=other)
            order = Deed("persuade", "command", deed.verb, words=deed.words)
            return Speech(order, (Request((replace(deed, actor=None),)),), deed.actor)
        return move

    def _nothing_declared(self, moves: Sequence[Move]) -> Unclear:
        line, finder = self.line, self.finder
        if len(line.text) > LONGEST_LINE:
            return Unclear(say("unclear.long", limit=LONGEST_LINE))
        for aside in (move for move in moves if isinstance(move, Aside)):
            return Unclear(say(f"aside.{aside.sort}"), aside=aside.sort)
        for phrase in self.reading.loose:
            for thing in finder.find(phrase, finder.within_reach())[:1]:
                return Unclear(say("unclear.verbless", it=Named(thing)), about=thing)
        return Unclear(say("unclear.line", words=line.text))
