"""What in a line is only colour: a pose, a flourish, a second look, a lesser step that fails."""

from sixrealms.gm.grounding.intents import MOVING, PREPARING
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.progress import Progress
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.language.moves import (
    Deed,
    Manner,
    Move,
    Role,
    Speech,
)
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_VAGUE_WAYS = (None, "in", "out", "up", "down", "back", "ahead")
_TOWARD = ("over", "before", "to", "by", "beside", "near")
_MISSING = ("unclear.thing", "idea.lacking")
_SLIGHT = ("wipe", "shake", "shut", "cover", "set", "handle", "turn")
_IN_HAND = ("tie", "wear", "place", "hand", "toss", "carry")


def _is_incidental(unclear: Unclear, move: Move) -> bool:
    """`Shake the snow off and go in`: nothing hangs on there being any snow."""
    slight = isinstance(move, Deed) and (move.method in _SLIGHT or move.guessed)
    return slight and unclear.reason.key in _MISSING


class Colour:
    def __init__(self, judge: Judge, progress: Progress) -> None:
        self.judge, self.progress = judge, progress
        self.finder, self.memory = judge.referents.finder, judge.referents.memory
        self.carried: tuple[Manner, ...] = ()  # from a step that was passed over
        self._looked: list[str] = []

    @property
    def has_looked(self) -> bool:
        """At a thing, earlier in the line."""
        return any(self._looked)

    def absorbs(self, step: Step) -> bool:
        """Whether the step is left unplayed. Ask once for each step, as it keeps count."""
        deed, verdict = step.bound.action, step.verdict
        early = self.progress.at < self.progress.reading.main
        if self._is_minor(deed) and early and verdict.reason:
            if deed.intent == "take" and self._is_needed_next(deed, _IN_HAND):
                raise Unclear(verdict.reason, aside="settled")
            if verdict.act and not verdict.act.stock:  # the story's own answer is worth hearing
                self.finder.table.tell(verdict.reason)
            else:
                self._pass_over(deed)
            self.judge.referents.overhear_line()
            return True
        posed = self._is_minor(deed) and self._is_a_pose(step)
        if posed and (beside := step.bound.attempt.roles.get("target")):
            self.judge.referents.overheard.insert(0, beside)  # it may be the next `it`
        return posed or self._is_a_flourish(step) or self._is_a_second_look(step)

    def set_aside(self, unclear: Unclear, move: Move) -> None:
        """A lesser step that can't be made out is passed over, and said to be."""
        deed = move.saying if isinstance(move, Speech) else move
        choice = unclear.question and unclear.question.sort == "which"
        slight = unclear.idle or _is_incidental(unclear, move)
        idle = self._is_minor(move) or (slight and not self.judge.alone)
        if choice or not idle or not isinstance(deed, Deed) or self._outweighs(unclear, deed):
            raise unclear
        missing = unclear.reason.key in _MISSING
        if self._is_needed_next(deed, () if missing else _IN_HAND):
            raise unclear
        self.judge.referents.overhear_line()
        if (
            deed.intent == "take"
            and not unclear.reason.key.startswith("unclear.")
            and not unclear.question
        ):
            self.finder.table.tell(unclear.reason)  # where the thing is matters to the player
        else:
            self._pass_over(deed)

    def _is_needed_next(self, deed: Deed, methods: tuple[str, ...] = ()) -> bool:
        """Whether the next deed is done to its object, and would fall on something else."""
        after = next((x for x in self.progress.later[:1] if isinstance(x, Deed)), None)
        objects = [x for x in deed.all(Role.TARGET) if not x.preposition and not x.pronoun]
        if not after or not objects or (methods and after.method not in methods):
            return False
        bodily = self.finder.is_body_part(objects[0].head)
        figurative = not methods and not self.finder.names_something(objects[0].head)
        pointing = any(x.pronoun == "it" for x in after.all(Role.TARGET))
        return pointing and not (bodily or figurative)

    def _pass_over(self, deed: Deed) -> None:
        self.progress.passed_over.append(" ".join(deed.words) or deed.verb)
        self.carried = deed.manners

    def _outweighs(self, unclear: Unclear, deed: Deed) -> bool:
        """An unknown verb done to something here is no mere colour beside a step or a nod."""
        others = [x for x in self.progress.reading.deeds if x is not deed]
        slight = others and all(x.intent in PREPARING for x in others)
        return deed.intent == "unknown" and bool(unclear.question and slight)

    def _is_minor(self, move: Move) -> bool:
        return isinstance(move, Deed) and not self.judge.main and move.intent in PREPARING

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
        deed, world = step.bound.action, self.finder.world
        aimless = not deed.first(Role.TARGET) and deed.direction in _VAGUE_WAYS
        if deed.intent not in MOVING or not aimless or not self.progress.later:
            return False
        if not step.target or not world.beyond(step.target):
            return deed.intent == "traverse" and not step.target and not step.verdict.check
        after = self.progress.later[0]
        after = after.saying if isinstance(after, Speech) else after
        return isinstance(after, Deed) and after.intent not in MOVING and self._stays_here(after)

    def _stays_here(self, deed: Deed) -> bool:
        """Whether it is done to something that would be left behind."""
        finder, world = self.finder, self.finder.world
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
        if deed.intent in MOVING and step.target and self.finder.world.beyond(step.target):
            self._looked.append("")
        if deed.method not in ("look", "read") or step.verdict.check:
            return False
        seen = sight in self._looked
        self._looked += [sight] if sight else []
        return seen
