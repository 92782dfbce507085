"""A foe's or a companion's rolls, moves and blows. Plain monsters have no Action Points."""

from sixrealms.rules.combat import specials
from sixrealms.rules.combat.mind import BaseMind
from sixrealms.rules.combat.ploys import Contest
from sixrealms.rules.zodiac import blows, creatures, damage, techniques, wounds
from sixrealms.rules.zodiac.damage import Formula
from sixrealms.rules.zodiac.numbers import Effect
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO

_NERVE = {"fire": 2, "earth": 1, "water": -1}  # by the element of its Sign
_STEADY = 4  # on a d6
_ALLYS_MANA = 2


class Mind(BaseMind[Referee]):
    def __init__(self, ref: Referee, me: str) -> None:
        super().__init__(ref, me)
        self.profile = ref.profile(me)

    def act(self) -> None:
        if self.is_(T.MADDENED):
            blows.land(self.ref, blows.Blow(self.me, self.profile.attack), self.me)
        else:
            super().act()

    def _passes(self, purpose: str, bonus: int, needed: int) -> bool:
        if self.ref.cowed(self.me):
            self.ref.shine("gemini", it=self.it)
            return False
        return self.ref.roll(f"{purpose}/{self.me}", 6) + bonus >= needed

    def trials(self) -> list[str]:
        """Only one, at a third of its Health."""
        now, full = wounds.health(self.ref, self.me)
        steady = self.profile.leader or self.profile.type == "undead"
        return [] if steady or now * 3 > full else ["steeled"]

    def keeps_nerve(self) -> bool:
        nerve = _NERVE.get(self.ref.numbers.signs[self.profile.sign].element, 0)
        return self._passes("nerve", nerve - self.is_(T.TIMID), _STEADY)

    def holder(self) -> str:
        """A hold here lasts until it is broken, even one that nobody keeps up, such as a net's."""
        return super().holder() or HERO

    def _score(self, who: str, name: str) -> int:
        ref = self.ref
        return ref.score(name) if who == HERO else creatures.score(ref.book, ref.world, who, name)

    def breaks_free(self, holder: str) -> bool:
        needed = self.ref.roll("hold", 6) + self._score(holder, "body") + 1
        return self._passes("struggle", self._score(self.me, "body"), needed)

    def outdoes(self, other: str, contest: Contest) -> bool:
        used = "body" if contest == "might" else "intuition"
        needed = self.ref.roll("ploy/against", 6) + self._score(other, used) + 1
        return self._passes("ploy", self._score(self.me, used), needed)

    def hurts(self, other: str, amount: int = 0) -> None:
        cause = "unarmoured" if amount else "mishap"
        amount = amount or self.ref.roll("ploy/harm", Formula.read(self.ref.numbers.mishap).sides)
        blows.mishap(self.ref, other, amount, cause)

    def spots(self) -> bool:
        return self._passes("search", 0, _STEADY)

    def urgent_cases(self) -> list[str]:
        """A hero at death's door, once a fight."""
        able = self.is_(T.PERSON) and not self.is_(T.SPENT)
        return [HERO] if able and self.world.number(HERO, T.HEALTH) <= 0 else []

    def reaches(self, patient: str) -> bool:
        return self._close(patient, 1)

    def treat(self, patient: str) -> None:
        self.board.mark(self.me, T.SPENT)
        self.board.mark(patient, T.TREATED)
        self.board.say("mind.tends", it=self.it, target=Named(patient))
        techniques.mend(self.ref, self.me, patient, Formula.read(self.ref.numbers.dressing))

    def fall_back(self) -> None:
        self.ref.put(self.me, self.ref.ways(self.me).away(self._speed()).end)

    def is_turned(self) -> bool:
        return super().is_turned() or self._is_seized()

    def _is_seized(self) -> bool:
        """By a Cancer's special power."""
        ref, open_ = self.ref, self.profile.summonable and not self.is_(T.COMPANION)
        if seized := open_ and ref.apart(HERO, self.me) == 1 and ref.favoured("cancer"):
            ref.shine("cancer", it=self.it)
        return seized

    def _speed(self) -> int:
        return 0 if self.is_(T.ROOTED) or self.is_(T.WAITING) else self.ref.speed(self.me)

    def _close(self, target: str, reach: int) -> bool:
        ref, speed = self.ref, self._speed()
        if self.is_(T.PRONE):  # getting up is its move
            ref.board.lift(self.me, T.PRONE)
            speed = 0
        route = ref.ways(self.me).toward(ref.field.cells[target], (0, reach), speed)
        if route.steps:
            ref.put(self.me, route.end)
        self.tell_approach(target, route.cost, route.arrives)
        return route.arrives

    def _technique(self, target: str) -> str | None:
        """A d20 picks it; a leader picks by will, and so does an ally who has been given Mana."""
        ref, known = self.ref, self.profile.techniques
        every, fuelled = ref.book.techniques, self.world.number(self.me, T.MANA) >= _ALLYS_MANA
        useful = [x for x in known if not every[x].heals or self.is_(T.HURT)]
        useful = [x for x in useful if not specials.is_stripped(self.world, self.me, x)]
        if not self.profile.leader and not fuelled:
            at = (ref.roll(f"technique/{self.me}", 20) - 1) // ref.numbers.technique_range
            return known[at] if at < len(known) and known[at] in useful else None
        far = ref.apart(self.me, target) - self._speed()
        open_ = [id for id in useful if every[id].range >= far and every[id].harmful]
        plain = self._worth(self.profile.attack, "physical", target) * (self.profile.range >= far)
        worth = {id: self._promise(every[id], target, plain) for id in open_}
        best = max(worth, key=worth.__getitem__, default=None)
        if best and fuelled:
            self.board.add(self.me, T.MANA, -_ALLYS_MANA)
        return best if best and (fuelled or worth[best] > plain) else None

    def _worth(self, formula: Formula, type: str, target: str) -> int:
        mean = (formula.sides + 1) // 2 + formula.constant
        return damage.soak(mean, formula.sort(type), self.ref.defences(target)).health

    def _promise(self, each: Effect, target: str, plain: int) -> int:
        """A condition that the target hasn't got is worth as much as 2 Health."""
        fresh = bool(each.inflicts) and not self.world.is_(target, each.inflicts)
        harm = self._worth(Formula.read(each.damage), each.type, target) if each.damage else 0
        return harm + plain * each.strikes + 2 * fresh

    def fight(self, target: str) -> None:
        ref, id = self.ref, None if self.is_(T.GOADED) else self._technique(target)
        each = ref.book.techniques[id] if id else None
        if id:
            self.uses(id)
        if id and each and not each.harmful:
            techniques.perform(ref, self.me, id, self.me)
        elif id and each and ref.apart(self.me, target) <= each.range + self._speed():
            if self._close(target, each.range):
                techniques.perform(ref, self.me, id, target)
        elif self._close(target, self.profile.range):
            blows.attack(ref, self.me, target)
