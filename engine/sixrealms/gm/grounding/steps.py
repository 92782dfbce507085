"""Taking a reading's moves in turn. Each is judged in the world that the one before has left."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.grounding import (
    absence,
    blows,
    carrying,
    codes,
    handling,
    narrated,
    plurals,
    readings,
    running,
    seeking,
    whereabouts,
)
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.intents import AT_FOES, MOVING, PREPARING
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.preparing import Preparation
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas import weak_spots
from sixrealms.gm.ideas.open_move import OpenMove
from sixrealms.gm.land import routes
from sixrealms.gm.memory import Memory, Pending
from sixrealms.gm.stunts import pets
from sixrealms.gm.stunts.line import Stunts
from sixrealms.gm.table import Table
from sixrealms.gm.talk import counter, requests
from sixrealms.gm.tries import helpers, questions
from sixrealms.gm.tries.plan import Plan
from sixrealms.language.moves import (
    Aside,
    Declaration,
    Deed,
    Manner,
    Move,
    Proviso,
    Query,
    Reading,
    Request,
    Role,
    Speech,
)
from sixrealms.language.reader import LONGEST_LINE
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

_PARTING = ("give", "trade", "put")
_VAGUE_WAYS = (None, "in", "out", "up", "down", "back", "ahead")
_TOWARD = ("over", "before", "to", "by", "beside", "near")


def proviso_of(move: Move) -> Proviso | None:
    deed = move.saying if isinstance(move, Speech) else move
    return deed.condition if isinstance(deed, Deed) else None


class Steps:
    def __init__(self, table: Table, memory: Memory, line: Declaration, pending: Pending) -> None:
        self.table, self.memory, self.line, self.pending = table, memory, line, pending
        self.finder = Finder(table, line.lang)
        self.judge = Judge(Referents(self.finder, memory, pending.choices))
        self.judge.referents.said = line.words
        self.reading, self.at, self.blow = Reading(), pending.step, 0
        self.passed_over: list[str] = []
        self.is_time: Callable[[Proviso], bool] = lambda _: True  # asked before a move is judged
        self.stopped = False
        self._open_move = OpenMove(self.judge, lambda: self.passed_over)
        self._carried: tuple[Manner, ...] = ()  # from a step that was passed over
        self._lead: Deed | None = None  # that only led up to the next blow
        self._looked: list[str] = []
        self._handled: list[str] = []
        self._ruled: Verdict | None = None  # on the line's last roll

    def choose(self) -> Reading:
        """Raises Unclear if the player must."""
        if self.pending.reading is None:
            self.pending.reading = readings.choose(self.finder, self.memory, self.line)
        chosen = readings.nth(self.line, self.pending.reading)
        self.reading = counter.heard(self.judge.referents, self.line, chosen)
        return self.reading

    @property
    def later(self) -> tuple[Move, ...]:
        return self.reading.moves[self.at + 1 :]

    @property
    def has_looked(self) -> bool:
        """At a thing, earlier in the line."""
        return any(self._looked)

    def __iter__(self) -> Iterator[Step | Query]:
        meant = questions.meant(self.finder, self.line, self.choose())
        plan = Plan(self.judge, meant, self.line.stretches, self._open_move.would_take)
        self.reading, moves = plan.reading, plan.reading.moves
        if all(isinstance(move, Aside) for move in moves) and not plan.tries:
            referents, line = self.judge.referents, self.line
            if not (code := codes.bare(referents, line.words) or pets.bare(referents, line)):
                raise self._nothing_declared(moves)
            moves = (code,)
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
                    yield step
            except Unclear as unclear:
                self._set_aside(unclear, move)
                skipped.insert(0 if self.judge.main else len(skipped), unclear)
            if self.stopped:
                return
        if skipped and not judged:
            self.passed_over.clear()
            raise skipped[0]

    def _planned(self, plan: Plan, move: Move) -> Iterator[Step | Query]:
        if step := plan.step(self.at) or helpers.offer(self.judge, move):
            yield step
        else:
            yield from self._played(move)

    def _played(self, move: Move) -> Iterator[Step | Query]:
        if isinstance(move, Speech) and running.warns_off(move, self.later):
            yield narrated.step(self.judge.referents, move.saying, say("battle-cry"))
            return
        if not isinstance(move, Deed):
            yield from self._wherever(move)
            return
        referents, earlier = self.judge.referents, self.reading.moves[: self.at]
        if self._only_sets_out(self.at) or running.is_more_treatment(referents, move, earlier):
            yield from self._open_move.steps(replace(move, idea=None), iter(()))
            return
        if view := seeking.view(self.judge, move):
            yield view
            return
        deed = running.completed(
            referents, replace(move, idea=None) if move.wait else move, earlier
        )
        for each in seeking.searches(referents, deed, earlier):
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
            yield from self._walk(Deed("go", "walk", absent.deed.verb), place)
            if self.table.world.here == place and not absent.is_a_visit:
                yield from self._open_move.steps(move, self._steps(move))

    def _if_due(self, move: Move, stunts: Stunts, plan: Plan) -> Iterator[Step | Query]:
        """`Strike while she is blind` gives a reason, and waits for nothing."""
        proviso = proviso_of(move)
        blow = isinstance(move, Deed) and move.intent in AT_FOES and foes(self.table.world)
        if proviso and not (blow and proviso.sort == "while") and not self.is_time(proviso):
            return
        if stunt := not plan.tries and stunts.step(self.at):
            yield stunt
            if not (stunt.then and isinstance(move, Speech) and move.demands):
                return  # only a naming leaves the rest of what is said to be heard
        move = stunts.with_opening(move)
        for step in self._planned(plan, move):
            yield stunts.remembered(step) if isinstance(step, Step) else step

    def _is_part_of_another(self, preparation: Preparation, stunts: Stunts, plan: Plan) -> bool:
        if stunts.is_spent(self.at):
            return True
        self.judge.stretches = preparation.stretches_for(self.at)
        if plan.tries:
            return self.at in plan.details
        if not stunts.takes(self.at) and self._only_prepares(preparation):
            return True
        if opens := stunts.opens(self.at):
            self.judge.actions = self.judge.actions and blows.count(self.finder, self.later)
        return opens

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
        for before in self.reading.moves[: self.at][-1:]:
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
                    yield from self._deed(deed)
            case Query():
                yield move
            case Deed() if asked := carrying.as_a_question(self.finder, move):
                yield asked
            case Deed() | Speech():
                absence.check_presence(self.judge.referents, move)
                own = self._by_its_doer(codes.entered(self.judge.referents, move) or move)
                yield from (
                    requests.steps(self.judge, own) if isinstance(own, Speech) else self._deed(own)
                )

    def _by_its_doer(self, move: Deed | Speech) -> Deed | Speech:
        """`Bran opens the chest` asks him to. Nobody else's deeds are the player's to declare."""
        deed = move.saying if isinstance(move, Speech) else move
        if deed.gist.has("send") and (sent := requests.sending(self.finder, deed)):
            return sent
        hero = self.table.world.fact("hero", {}).values()
        if not deed.actor or deed.actor.head in hero:
            return move
        for other in self.finder.creatures(deed.actor, loosely=True):
            if not self.table.world.is_(other, T.COMPANION):
                raise Unclear(say("unclear.subject", it=Named(other)), about=other)
            order = Deed("persuade", "command", deed.verb, words=deed.words)
            return Speech(order, (Request((replace(deed, actor=None),)),), deed.actor)
        return move

    def _deed(self, deed: Deed) -> Iterator[Step]:
        deed = deed.aim if deed.intent == "gesture" and deed.aim else deed  # `lie down to sleep`
        deed = weak_spots.aimed(self.judge.referents, deed)
        deed = blows.as_charge(replace(deed, manners=(*self._carried, *deed.manners)), self.finder)
        deed = blows.led_by(deed, self._lead) if self._lead else deed
        self._carried, self._lead = (), deed if blows.leads_up(deed, self.later) else None
        if self._lead:
            return
        if (counted := self._counted_out(deed)) is None:
            return
        deed = counted
        if (dealt := requests.of_deed(self.judge, deed)) is not None:
            yield from dealt
            return
        deed = handling.in_a_fight(self.finder, deed, self.reading.moves[: self.at], self.later)
        deed = handling.understood(self.judge.referents, deed)
        if box := handling.shut_on(self.finder, deed):
            lid = self.judge.referents.phrase_for(box)
            yield self.judge.step(Deed("open", "unclose", deed.verb, phrases=(lid,)))
            if self.table.world.is_(box, T.CLOSED):
                return
        *first, last = carrying.unfolded(self.finder, deed)
        for taking in first:
            yield from (x for x in self._each(taking) if not self._is_in_hand(x))
        yield from self._each(last)

    def _counted_out(self, deed: Deed) -> Deed | None:
        """`Count out five coins and hand them over` is one giving, of what was counted."""
        gives = any(isinstance(x, Deed) and x.intent in _PARTING for x in self.later[:1])
        if gives and deed.gist.has("counting"):
            return None
        before = self.reading.moves[self.at - 1] if self.at else None
        if (
            not isinstance(before, Deed)
            or not before.gist.has("counting")
            or deed.intent not in _PARTING
        ):
            return deed
        rest = (
            x for x in deed.phrases if x.role is not Role.TARGET or not (x.pronoun or x.implied)
        )
        return replace(deed, phrases=(*before.all(Role.TARGET), *rest))

    def _is_in_hand(self, step: Step) -> bool:
        return bool(step.target) and HERO in self.table.world.holders(step.target or HERO)

    def _each(self, deed: Deed) -> Iterator[Step]:
        several = plurals.one_by_one(deed, self.judge.referents)
        struck = self.pending.blow if self.at == self.pending.step else 0
        for blow, each in (
            x for one in several for x in enumerate(blows.each_blow(one, self.finder))
        ):
            if blow < struck:
                continue
            self.blow = blow
            try:
                step = self.judge.step(each)
            except Unclear as unclear:
                if len(several) == 1 or unclear.question:
                    raise
                self.table.tell(unclear.reason, "question")
                continue
            if not self._is_colour(step):
                self._group(step)
                yield from self._by_known_ways(step)

    def _group(self, step: Step) -> None:
        """`Them` means all the loose things that a line has handled so far."""
        roles = step.bound.attempt.roles
        thing, into = roles.get("target"), roles.get("to") or roles.get("via")
        self.judge.filled += [into] if into and step.bound.action.intent == "put" else []
        if thing and self.table.world.is_(thing, T.ITEM):
            self._handled += [thing] * (thing not in self._handled)
            self.memory.group = list(self._handled)

    def _is_minor(self, move: Move) -> bool:
        return isinstance(move, Deed) and not self.judge.main and move.intent in PREPARING

    def _is_colour(self, step: Step) -> bool:
        deed, verdict = step.bound.action, step.verdict
        early = self.at < self.reading.main
        if self._is_minor(deed) and early and verdict.reason:
            self._pass_over(deed)
            return True
        posed = self._is_minor(deed) and self._is_a_pose(step)
        return posed or self._is_a_flourish(step) or self._is_a_second_look(step)

    def _is_a_pose(self, step: Step) -> bool:
        """`Bend over the bowl and look` is one look, and a deep breath before a deed is nothing."""
        deed, act = step.bound.action, step.verdict.act
        toward = any(each.preposition in _TOWARD for each in deed.phrases)
        aimless = deed.method == "emote" and not step.target and bool(act and act.stock)
        return aimless or (
            deed.method in ("crouch", "recline") and toward and not self.judge.actions
        )

    def _is_a_flourish(self, step: Step) -> bool:
        """`I spring out and seize him` doesn't leave, since he is here."""
        deed, world = step.bound.action, self.table.world
        aimless = not deed.first(Role.TARGET) and deed.direction in _VAGUE_WAYS
        if deed.intent not in MOVING or not aimless or not self.later:
            return False
        if not step.target or not world.beyond(step.target):
            return deed.intent == "traverse" and not step.target and not step.verdict.check
        after = self.later[0]
        after = after.saying if isinstance(after, Speech) else after
        return isinstance(after, Deed) and after.intent not in MOVING and self._stays_here(after)

    def _stays_here(self, deed: Deed) -> bool:
        """Whether it is done to something that would be left behind."""
        finder, world = self.finder, self.table.world
        for phrase in (x for x in deed.phrases if x.role in (Role.TARGET, Role.TO)):
            person = phrase.pronoun if phrase.pronoun in ("he", "she") else None
            person = person or finder.owner_of_part(phrase)
            found = finder.find(phrase, world.around(known=True), loosely=True)
            found = (
                [finder.antecedent(person, self.memory.focus, True) or HERO] if person else found
            )
            along = (
                x for x in found if HERO in (x, *world.holders(x)) or world.is_(x, T.COMPANION)
            )
            if found and not any(along) and not any(map(world.beyond, found)):
                return True
        return False

    def _is_a_second_look(self, step: Step) -> bool:
        """`Leaf through it and read it` is one look, and a place is described on arrival."""
        deed, sight = step.bound.action, step.bound.attempt.roles.get("target", "")
        if deed.intent in MOVING and step.target and self.table.world.beyond(step.target):
            self._looked.append("")
        if deed.method not in ("look", "read") or step.verdict.check:
            return False
        seen = sight in self._looked
        self._looked += [sight] if sight else []
        return seen

    def _by_known_ways(self, step: Step) -> Iterator[Step]:
        """A place some way off is reached one way at a time, each by the usual rules."""
        world, deed, goal = (
            self.table.world,
            step.bound.action,
            step.bound.attempt.roles.get("target"),
        )
        far = goal and world.is_(goal, T.PLACE) and not world.beyond(goal) and goal != world.here
        walks = deed.intent in (*MOVING, "search") and not step.verdict.challenge
        if not (goal and far and walks and routes.leg(world, goal)):
            yield step
            return
        yield from self._walk(deed, goal)

    def _walk(self, deed: Deed, goal: str) -> Iterator[Step]:
        world = self.table.world
        while (leg := routes.leg(world, goal)) and not world.result:
            start, passing = world.here, (Manner("passing", ""),) * (not leg[1])
            way = Deed("go", "walk", deed.verb, phrases=(self.judge.referents.phrase_for(leg[0]),))
            yield self.judge.step(replace(way, manners=(*deed.manners, *passing)))
            if world.here == start or foes(world):
                return

    def _pass_over(self, deed: Deed) -> None:
        self.passed_over.append(" ".join(deed.words) or deed.verb)
        self._carried = deed.manners

    def _set_aside(self, unclear: Unclear, move: Move) -> None:
        """A lesser step that can't be made out is passed over, and said to be."""
        deed = move.saying if isinstance(move, Speech) else move
        choice = unclear.question and unclear.question.sort == "which"
        idle = self._is_minor(move) or (unclear.idle and not self.judge.alone)
        if choice or not idle or not isinstance(deed, Deed) or self._outweighs(unclear, deed):
            raise unclear
        self.judge.referents.overhear_line()
        self._pass_over(deed)

    def _outweighs(self, unclear: Unclear, deed: Deed) -> bool:
        """An unknown verb done to something here is no mere colour beside a step or a nod."""
        others = [x for x in self.reading.deeds if x is not deed]
        slight = others and all(x.intent in PREPARING for x in others)
        return deed.intent == "unknown" and bool(unclear.question and slight)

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
