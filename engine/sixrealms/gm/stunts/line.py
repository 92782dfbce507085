"""Putting a stunt in place of a move, and folding a set-up into the blow that follows it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.stunts import motives, pets, ruses, truces
from sixrealms.gm.stunts.wording import Wording, deed_of
from sixrealms.language.moves import Declaration, Deed, Manner, Move, Role, Speech
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import link

_OPENING = link(T.TRIED, "opening")
# The other clauses only say how.
_WHOLE_LINE = {
    *("sidestepping", "luring", "to-attack", "evading", "backing-off", "sparing-it"),
    *("fleeing", "prying"),
}
# What they name needn't be a thing in sight.
_SELF_SUPPLIED = {
    "salting",
    "branding",
    "luring",
    "counted",
    "prying",
    "scaring",
    "gritting",
    "gap",
}
_NO_SET_UP = {"to-attack", "to-forbear", "christening", "evading", "tempting", "prying"}
_FOULS = ("attack", "throw", "gesture", "use", "unknown")
_FEINTS = ("feint", "distract", "taunt", "scare")


def _scares(stunt: Deed | None) -> bool:
    return bool(stunt and any(x.kind == "scaring" for x in stunt.manners))


class Stunts:
    """For one line."""

    def __init__(self, judge: Judge, line: Declaration, moves: Sequence[Move]) -> None:
        self.judge, self.line, self.moves = judge, line, moves
        self.world = judge.referents.world
        self._named = False  # an animal, earlier in the line
        self._spent: set[int] = set()
        self._opening: tuple[str, str, Manner] | None = None  # on whom, by what, and its worth

    def _wording(self, at: int) -> Wording | None:
        move = self.moves[at]
        deed = deed_of(move)
        if (
            not deed
            or deed.intent in ("meta", "question", "cast")
            or self.world.related(self.world.here, T.WAGES)
        ):
            return None
        anothers = (
            isinstance(move, Deed)
            and deed.actor
            and self.judge.referents.finder.creatures(deed.actor)
        )
        return None if anothers else Wording(self.judge.referents, self.line, deed, self.moves[:at])

    def _stunt(self, at: int) -> Deed | None:
        if not (it := self._wording(at)) or not self.world.creatures():
            return None
        move = self.moves[at]
        ordered = isinstance(move, Speech) and move.called and move.demands
        own: Sequence[Callable[[Wording], Deed | None]] = ()
        if isinstance(move, Speech) and move.called:
            own = (partial(truces.order, speech=move),)
        if not ordered and any(map(it.is_wild, self.world.creatures())):
            own = (*own, *ruses.RUSES)
        elif not ordered and any(map(it.is_stray, self.world.creatures())):
            own = (*own, motives.tempting, truces.freeing)
        sorts = (*(() if self._named else (pets.naming,)), pets.setting_on, *own)
        found = next(filter(None, (x(it) for x in sorts)), None)
        return found if found and not self._is_the_storys(it.deed) else None

    def _is_the_storys(self, deed: Deed) -> bool:
        with suppress(Unclear):
            attempt = Bound(deed, self.judge.referents).attempt
            verdict = rule_on(self.judge.referents.finder.table, attempt)
            return bool(verdict.challenge or (verdict.act and not verdict.act.stock))
        return False

    def is_spent(self, at: int) -> bool:
        """Whether the move was part of an earlier stunt, or only readies the next."""
        return at in self._spent or self._readies(at) or self._is_awaited(at) or self._poses(at)

    def _poses(self, at: int) -> bool:
        """A guard is raised in place of a blow, so `shield her and stab it` is the blow."""
        move, blow = self.moves[at], next(iter(self.moves[at + 1 :]), None)
        if not isinstance(move, Deed) or move.intent != "defend" or not isinstance(blow, Deed):
            return False
        strikes = blow.intent == "attack" and not (blow.actor or blow.condition or move.actor)
        guards = move.method in ("protect", "dodge") and not self._stunt(at)
        return strikes and guards and not self._is_the_storys(move)

    def _is_awaited(self, at: int) -> bool:
        """In `wait for it to lunge`, the lunge is the foe's."""
        it, before = self._wording(at), deed_of(self.moves[at - 1]) if at else None
        if not it or not before or before.method != "wait" or not it.wild_one:
            return False
        return (
            it.deed.intent == "attack"
            and bool(it.cues(it.deed.verb.split()) & {"rush", "onrush"})
            and at + 1 < len(self.moves)
        )

    def _readies(self, at: int) -> bool:
        """`Whip off my cloak and fling it` does one thing with the cloak."""
        it = self._wording(at) if at + 1 < len(self.moves) else None
        if not it or it.deed.method == "light" or not (stunt := self._stunt(at + 1)):
            return False
        tool = stunt.first(Role.TOOL)
        thing = tool and self.judge.referents.thing(stunt, tool, ())
        named = it.things(word for each in it.deed.all(Role.TARGET) for word in each.words)
        snatched = "brand" in it.cues() and any(x.kind == "branding" for x in stunt.manners)
        sliced = T.EDIBLE in it.kinds(it.words) and any(x.kind == "tempting" for x in stunt.manners)
        return (thing in named or sliced or (snatched and not named)) and not self._stunt(at)

    def takes(self, at: int) -> bool:
        """Against a guard, a set-up is worth more as an opening than as a detail."""
        guarded = any(self.world.is_(x, T.WELL_GUARDED) for x in self.world.creatures())
        return bool(self._stunt(at)) or (guarded and self.opens(at))

    def step(self, at: int) -> Step | None:
        it = self._wording(at)
        if not it or not (deed := self._stunt(at)):
            return None
        self._spend_the_rest(at, deed)
        self.judge.referents.finder.repairs.clear()  # they were made for the stock act
        self.judge.actions = min(self.judge.actions, 1)
        if any(x.kind in _SELF_SUPPLIED for x in deed.manners):
            self.judge.stretches = ()
        step = self.judge.step(deed)
        if deed.speech and (beast := step.target):
            self._named = True
            return replace(step, then=lambda _: pets.keep_name(it, beast, str(deed.speech)))
        if any(x.kind == "fleeing" for x in deed.manners):
            return replace(step, then=lambda _: truces.call_off(it.finder.table))
        return step

    def _spend_the_rest(self, at: int, stunt: Deed) -> None:
        """What follows `since…` is a reason, though it may read as a deed."""
        whole = any(x.kind in _WHOLE_LINE for x in stunt.manners)
        ordered = any(x.kind == "to-attack" for x in stunt.manners)
        backs = any(x.kind == "backing-off" for x in stunt.manners)
        reasons = self._words_of_the_reason()
        for later, move in list(enumerate(self.moves))[at + 1 :]:
            deed = deed_of(move)
            own = isinstance(move, Deed) and move.intent == "attack" and move.method != "punch"
            told = (
                whole
                and not own
                and (not ordered or isinstance(move, Speech) or (deed and deed.intent == "attack"))
            )
            told = told and not (backs and deed and self._names_a_place(deed))
            again = _scares(stunt) and _scares(self._stunt(later))
            if told or again or (deed and deed.verb in reasons and not own):
                self._spent.add(later)

    def _names_a_place(self, deed: Deed) -> bool:
        finder = self.judge.referents.finder
        nouns = (x for x in deed.phrases if not x.in_speech and not x.pronoun)
        known = (finder.remembered(x) for x in nouns if not finder.creatures(x, loosely=True))
        return deed.direction in self.world.exits() or any(known)

    def _words_of_the_reason(self) -> set[str]:
        stretches = self.line.stretches
        reason = next((n for n, x in enumerate(stretches) if x.reason), len(stretches))
        return {word for each in stretches[reason:] for word in each.words}

    # A set-up and a blow.

    def opens(self, at: int) -> bool:
        """Whether the move only makes an opening for the next, which is a blow."""
        later = (x for n, x in enumerate(self.moves) if n > at and not self._is_awaited(n))
        blow, it = next(later, None), self._wording(at)
        if not it or not isinstance(blow, Deed) or blow.intent != "attack":
            return False
        foe = it.foe or (it.wild_one if self._is_a_feint(it, at) else None)
        if blow.actor or blow.condition or not foe or self._is_the_storys(it.deed):
            return False
        stunt = self._stunt(at)
        kinds = {x.kind for x in stunt.manners} if stunt else set()
        if stunt and self._sets_nothing_up(stunt, kinds):
            return False
        if not stunt and not self._is_a_trick(it, at):
            return False
        self._keep_the_opening(it, foe, kinds, bool(stunt))
        return True

    def _sets_nothing_up(self, stunt: Deed, kinds: set[str]) -> bool:
        return bool(kinds & _NO_SET_UP) or ("salting" in kinds and not stunt.first(Role.TOOL))

    def _is_a_trick(self, it: Wording, at: int) -> bool:
        return self._is_a_feint(it, at) or self._is_a_foul(it)

    def _keep_the_opening(self, it: Wording, foe: str, kinds: set[str], is_stunt: bool) -> None:
        trick = "/".join(sorted(kinds) or [it.deed.method])
        worth = "good-opening" if is_stunt else "opening"
        worth = "stale-opening" if self.world.value(foe, _OPENING) == trick else worth
        self._opening = foe, trick, Manner(worth, " ".join(it.deed.words))
        self.judge.referents.overheard.insert(0, foe)
        self.judge.referents.memory.notice(foe)

    def _is_a_feint(self, it: Wording, at: int) -> bool:
        """Or letting the foe commit itself first."""
        return it.deed.method in _FEINTS or self._is_awaited(at + 1)

    def _is_a_foul(self, it: Wording) -> bool:
        """A poke or a throw with something that is no weapon."""
        if it.means(T.WEAPON, T.EXPLOSIVE) or it.deed.intent not in _FOULS:
            return False
        worn = "garment" in it.cues()
        return worn or bool(it.means(T.ITEM))

    def with_opening(self, move: Move) -> Move:
        if not isinstance(move, Deed):
            return move
        added = [self._opening[2]] if self._opening else []
        if move.intent == "attack" and (word := move.cued().get("underside")):
            added.append(Manner("underside", word))
        return replace(move, manners=(*move.manners, *added)) if added else move

    def remembered(self, step: Step) -> Step:
        """A foe doesn't fall for the same opening twice running."""
        if not self._opening or step.then:
            return step
        (foe, trick, _), self._opening = self._opening, None
        mark = partial(self.judge.referents.finder.table.mark, foe, _OPENING, trick)
        return replace(step, then=lambda _: mark())
