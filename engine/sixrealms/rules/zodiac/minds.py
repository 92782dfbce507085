"""What a foe or a companion does with its turn. Plain monsters have no Action Points."""

from sixrealms.rules.field import foes
from sixrealms.rules.zodiac import blows, creatures, damage, grid, techniques, wounds
from sixrealms.rules.zodiac.damage import Formula
from sixrealms.rules.zodiac.numbers import Effect
from sixrealms.rules.zodiac.referee import Referee
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

_NERVE = {"fire": 2, "earth": 1, "water": -1}  # by the element of its Sign
_STEADY = 4  # on a d6
_TALKS = 6  # the Wisdom that it takes to think of yielding
_ALLYS_MANA = 2


class Mind:
    def __init__(self, ref: Referee, me: str) -> None:
        self.ref, self.me, self.it = ref, me, Named(me)
        self.board, self.world, self.profile = ref.board, ref.world, ref.profile(me)
        self.ours = self._is("companion")

    def _is(self, tag: str) -> bool:
        return self.world.is_(self.me, tag)

    def act(self) -> None:
        ref = self.ref
        if self._is("maddened"):
            blows.land(ref, blows.Blow(self.me, self.profile.attack), self.me)
        elif not (self._loses_heart() or self._struggles() or self._obeys()):
            turned = self._is("dominated") or self._is_seized()
            if target := self._choose(turned):
                self._fight(target)

    def _passes(self, purpose: str, bonus: int, needed: int) -> bool:
        if self.ref.cowed(self.me):
            self.ref.shine("gemini", it=self.it)
            return False
        return self.ref.roll(f"{purpose}/{self.me}", 6) + bonus >= needed

    def _loses_heart(self) -> bool:
        """Once, at a third of its Health."""
        now, full = wounds.health(self.ref, self.me)
        steady = self.ours or self.profile.leader or self.profile.type == "undead"
        if steady or now * 3 > full or self._is("fearless") or self._is("steeled"):
            return False
        self.board.mark(self.me, "steeled")
        nerve = _NERVE.get(self.ref.numbers.signs[self.profile.sign].element, 0)
        if self._passes("nerve", nerve - self._is("timid"), _STEADY):
            return False
        talks = self._is("person") or self.world.number(self.me, "wisdom") >= _TALKS
        self.ref.inflict(self.me, "yielded" if talks or self._is("rooted") else "routed")
        return True

    def _struggles(self) -> bool:
        ref = self.ref
        if not self._is("held"):
            return False
        mine = creatures.score(ref.book, self.world, self.me, "body")
        if self._passes("struggle", mine, ref.roll("hold", 6) + ref.score("body") + 1):
            self.board.clear(HERO, link("grips", self.me))
            ref.board.lift(self.me, "held")
        else:
            self.board.say("mind.struggles", it=self.it)
        return True

    def _obeys(self) -> bool:
        """Orders, and a hero at death's door, come before blows."""
        ref, world = self.ref, self.world
        if not self.ours:
            return False
        needy = world.number(HERO, "health") <= 0 and self._is("person") and not self._is("spent")
        for patient in [*[HERO] * needy, *world.related(self.me, "tends")][:1]:
            if patient in ref.field.cells and self._close(patient, 1):
                self.board.clear(self.me, link("tends", patient))
                self.board.mark(self.me, "spent")
                self.board.mark(patient, "treated")
                self.board.say("mind.tends", it=self.it, target=Named(patient))
                techniques.mend(ref, self.me, patient, Formula.read(ref.numbers.dressing))
            return True
        if self._is("hanging-back"):
            ref.put(self.me, grid.away(ref.field, self.me, foes(world), self._speed()).to)
        return self._is("hanging-back")

    def _is_seized(self) -> bool:
        ref = self.ref
        near = not self.ours and self.profile.summonable and ref.apart(HERO, self.me) == 1
        if seized := near and ref.favoured("cancer"):
            ref.shine("cancer", it=self.it)
        return seized

    def _choose(self, turned: bool) -> str | None:
        ref, world, me = self.ref, self.world, self.me
        others = [x for x in blows.enemies(ref, HERO if turned else me) if x != me]
        seen = [x for x in others if world.tags(x).isdisjoint(("hidden", "invisible"))]
        if turned and not seen:
            self.board.say("mind.waits", it=self.it)
        elif others and not seen:
            found = self._passes("search", 0, _STEADY)
            ref.tell("finds" if found else "seeks", it=self.it)
            if found:
                self.board.clear(others[0], "hidden")
        wanted = [*world.related(me, "hunts"), *world.related(me, "heeds")]
        centre = HERO if self._is("shielding") else me
        return min(seen, key=lambda x: (x not in wanted, ref.apart(centre, x)), default=None)

    def _speed(self) -> int:
        return 0 if self._is("rooted") or self._is("waiting") else self.ref.speed(self.me)

    def _close(self, target: str, reach: int) -> bool:
        ref, speed = self.ref, self._speed()
        if self._is("prone"):  # getting up is its move
            ref.board.lift(self.me, "prone")
            speed = 0
        move = grid.toward(ref.field, self.me, ref.field.cells[target], (0, reach), speed)
        if move.cells:
            ref.put(self.me, move.to)
            key = "mind.closes" if move.arrived else "mind.nears"
            self.board.say(key, it=self.it, target=Named(target), cells=move.cells)
        return move.arrived

    def _technique(self, target: str) -> str | None:
        """A d20 picks it; a leader picks by will, and so does an ally who has been given Mana."""
        ref, known = self.ref, self.profile.techniques
        every, fuelled = ref.book.techniques, self.world.number(self.me, "mana") >= _ALLYS_MANA
        useful = [x for x in known if not every[x].heals or self._is("hurt")]
        if not self.profile.leader and not fuelled:
            at = (ref.roll(f"technique/{self.me}", 20) - 1) // ref.numbers.technique_range
            return known[at] if at < len(known) and known[at] in useful else None
        far = ref.apart(self.me, target) - self._speed()
        open_ = [id for id in useful if every[id].range >= far and every[id].harmful]
        plain = self._worth(self.profile.attack, "physical", target) * (self.profile.range >= far)
        worth = {id: self._promise(every[id], target, plain) for id in open_}
        best = max(worth, key=worth.__getitem__, default=None)
        if best and fuelled:
            self.board.add(self.me, "mana", -_ALLYS_MANA)
        return best if best and (fuelled or worth[best] > plain) else None

    def _worth(self, formula: Formula, type: str, target: str) -> int:
        mean = (formula.sides + 1) // 2 + formula.constant
        return damage.soak(mean, formula.sort(type), self.ref.defences(target)).health

    def _promise(self, each: Effect, target: str, plain: int) -> int:
        """A condition that the target hasn't got is worth as much as 2 Health."""
        fresh = bool(each.inflicts) and not self.world.is_(target, each.inflicts)
        harm = self._worth(Formula.read(each.damage), each.type, target) if each.damage else 0
        return harm + plain * each.strikes + 2 * fresh

    def _fight(self, target: str) -> None:
        ref, id = self.ref, self._technique(target)
        each = ref.book.techniques[id] if id else None
        if id and each and not each.harmful:
            techniques.perform(ref, self.me, id, self.me)
        elif id and each and ref.apart(self.me, target) <= each.range + self._speed():
            if self._close(target, each.range):
                techniques.perform(ref, self.me, id, target)
        elif self._close(target, self.profile.range):
            blows.attack(ref, self.me, target)
