"""A foe's or a companion's rolls, moves and blows under the Path rules."""

from collections.abc import Iterator
from contextlib import suppress

from sixrealms.rules.combat.field import apart
from sixrealms.rules.combat.mind import BaseMind
from sixrealms.rules.combat.ploys import Contest
from sixrealms.rules.combat.sides import enemies, foes
from sixrealms.rules.path import (
    area_attacks,
    blows,
    conditions,
    dice_pools,
    moving,
    positioning,
    wounds,
)
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.protocol import Barred, Task
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

_WORTH_A_SHOT = 0.1  # at worse odds, it comes closer


class Mind(BaseMind[Referee]):
    def trials(self) -> Iterator[str]:
        """Being badly hurt, and seeing half of its side down."""
        world, breaks_at = self.world, self.ref.rank(self.me).breaks_at * (1 + self.is_(T.TIMID))
        if world.number(self.me, T.HEALTH) < breaks_at * world.number(self.me, T.FULL_HEALTH):
            yield link(T.STEELED, "hurt")
        if breaks_at and 2 * len(foes(world)) <= world.fact("fight")["foes"]:
            yield link(T.STEELED, "alone")

    def keeps_nerve(self) -> bool:
        self.board.applies("morale")
        return self.ref.feat(self.me, "valour", 4, self.ref.bonus("nerve", self.me)).success

    def breaks_free(self, holder: str) -> bool:
        ref = self.ref
        mine, theirs = (
            max(("strength", "agility"), key=lambda a: ref.score(x, a)) for x in (self.me, holder)
        )
        sides = max(ref.score(holder, theirs), 2)
        return not ref.newly(self.me, T.HELD) and ref.feat(self.me, mine, 0, opposed=sides).success

    def outdoes(self, other: str, contest: Contest) -> bool:
        """The better of two attributes resists: one can duck a shove as well as stand it."""
        ref = self.ref
        mine = "strength" if contest == "might" else "wisdom"
        resists = ("strength", "agility") if contest == "might" else ("wit", "valour")
        sides = max(*(ref.score(other, each) for each in resists), 2)
        return ref.feat(self.me, mine, 1, opposed=sides).success

    def hurts(self, other: str, amount: int = 0) -> None:
        """Outside a strict game, no foe fells the hero without warning."""
        amount = amount or self.ref.dice.total("mishap", 1, 6)
        now = wounds.health(self.ref, other)[0]
        spared = other == HERO and not self.world.fact("strict") and not self.is_(T.WARNING)
        wounds.harm(self.ref, other, min(amount, max(now - 1, 0)) if spared else amount)

    def spots(self) -> bool:
        return self.ref.feat(self.me, "wit", self.ref.numbers.difficulties["fair"]).success

    def urgent_cases(self) -> list[str]:
        return [x for x in (HERO, *self.world.creatures()) if self.world.is_(x, T.DYING)]

    def reaches(self, patient: str) -> bool:
        return moving.walk(self.ref, self.me, positioning.to_strike(self.ref, self.me, patient))

    def treat(self, patient: str) -> None:
        ref = self.ref
        roll = ref.feat(self.me, "wit", ref.numbers.difficulties["fair"])
        key = "mind.tends" if roll.success else "mind.fumbles"
        self.board.say(key, it=self.it, target=Named(patient))
        if roll.success:
            self.board.mark(patient, T.TREATED)
            wounds.heal(ref, patient, ref.dice.total("mending", 1 + roll.raises, 6))

    def fall_back(self) -> None:
        moving.walk(self.ref, self.me, positioning.away(self.ref, self.me))
        self.board.mark(self.me, T.DEFENDING)

    def get_ready(self) -> None:
        if not self.ref.newly(self.me, T.PRONE):
            moving.rise(self.ref, self.me)

    def fight(self, target: str) -> None:
        if not self._roars(target) and not self._tricks(target):
            self._attack(target)

    def _roars(self, target: str) -> bool:
        ref = self.ref
        if not self.can(T.DREADFUL) or self.is_(T.ROARED):
            return False
        self.board.mark(self.me, T.ROARED)
        self.uses(T.DREADFUL)
        self.board.say("mind.roars", "danger", it=self.it)
        if ref.feat(target, "valour", 4, ref.bonus("nerve", target)).success:
            self.board.say("fear.resisted", it=Named(target))
        else:
            self.board.say("fear.felt", it=Named(target))
            conditions.frighten(ref, target, self.me)
        return True

    def _tricks(self, target: str) -> bool:
        """A cunning foe opens up a guard that it can't get through."""
        ref = self.ref
        if (
            not self.can(T.CUNNING)
            or self.is_(T.FEINTED)
            or ref.field.distance(self.me, target) > 1
        ):
            return False
        if 3.5 * ref.level(self.me) >= ref.guard(target) + ref.armour(target):
            return False
        self.board.mark(self.me, T.FEINTED, ticks=4)
        self.uses(T.CUNNING)
        self.board.say("mind.feints", it=self.it)
        roll = ref.feat(self.me, "wit", 0, opposed=ref.score(target, "wit"))
        for condition in (T.TRICKED, T.DAZED)[: roll.success + bool(roll.raises)]:
            ref.inflict(target, condition)
        if not roll.success:
            self.board.say("mind.feint-fails")
        return True

    def _attack(self, target: str) -> None:
        """From afar if it can, and nobody is upon it."""
        ref, world, me = self.ref, self.world, self.me
        arms = [each for each in ref.weapons(me) if not world.is_(each, T.BROKEN)]
        far = [x for x in arms if world.is_(x, T.RANGED) or ref.gear(x).blast]
        near = next((each for each in arms if each not in far), None)
        pressed = any(ref.apart(me, each) == 1 for each in enemies(world, me))
        can_shoot = (far or self.can(T.SPITTING)) and not pressed and not self.is_(T.GOADED)
        if can_shoot and self._shoots(target, next(iter(far), None)):
            return
        if self._closes(target, ref.gear(near).reach):
            self._swing(target, near)

    def _closes(self, target: str, reach: int) -> bool:
        ref, route = self.ref, positioning.to_strike(self.ref, self.me, target, reach)
        if self.is_(T.WAITING) and route.steps:
            return False
        arrived = moving.walk(ref, self.me, route)
        if self.is_(T.DOWNED):  # by a free attack on the way
            return False
        self.tell_approach(target, apart(route.start, ref.field.cells[self.me]), arrived)
        return arrived and ref.field.gap(self.me, route.end, target) <= reach

    def _swing(self, target: str, weapon: str | None) -> None:
        free = not self.world.is_(target, T.HELD)
        grabs = self.can(T.GRASPING) and free and not self.is_(T.FEINTED)
        wild = self.can(T.FEROCIOUS) and (self.is_(T.HURT) or self.is_(T.WARNING))
        if grabs:
            self.board.mark(self.me, T.FEINTED, ticks=4)
        for special in [T.GRASPING] * grabs + [T.FEROCIOUS] * wild:
            self.uses(special)
        manners = ["grab"] * grabs + ["wild"] * wild
        with suppress(Barred):
            blows.strike(self.ref, blows.plan(self.ref, self.me, target, weapon, *manners))

    def _shoots(self, target: str, weapon: str | None) -> bool:
        """Returns whether that took its turn."""
        ref, me = self.ref, self.me
        if weapon and ref.rounds(me, weapon) == 0:
            blows.reload(ref, me, weapon)
            return True
        if not self.is_(T.SHELTERING) and not self.is_(T.WAITING):
            self._take_cover(target)
        if self.is_(T.DOWNED):  # by a free attack on the way
            return True
        if not (task := self._worthwhile_shot(target, weapon)):
            return False
        if ref.gear(weapon).blast:
            self.board.say("mind.lobs", it=self.it, target=Named(target))
            blows.spend(ref, task.attempt)
            area_attacks.blast(
                ref, task.attempt, target, ref.roll(dice_pools.check(ref, task), me, "blow")
            )
        else:
            blows.strike(ref, task)
        return True

    def _take_cover(self, target: str) -> None:
        """If some is within a move, and can be shot over."""
        ref, me = self.ref, self.me
        route = ref.ways(me).to_cover()
        if route and route.steps and route.cost <= positioning.moves_left(ref, me):
            screen = ref.field.screen(ref.field.cells[target], route.end)
            if screen and not self.world.is_(screen, T.SCREEN) and moving.walk(ref, me, route):
                self.board.mark(me, T.SHELTERING, source="fight")
                self.board.say("mind.shelters", it=self.it, cover=Named(screen))

    def _worthwhile_shot(self, target: str, weapon: str | None) -> Task | None:
        """Not one that would hardly hit, nor a blast that would catch its own side."""
        ref, me, gear = self.ref, self.me, self.ref.gear(weapon)
        own_side = (me, *positioning.helpers(ref, me))
        if gear.blast and any(ref.apart(each, target) <= gear.blast for each in own_side):
            return None
        modes = gear.modes[:1] * ((ref.rounds(me, weapon or me) or 0) > 2)
        try:
            task = blows.plan(ref, me, target, weapon, "spit", *modes)
        except Barred:
            return None
        hopeless = dice_pools.check(ref, task).chance < _WORTH_A_SHOT
        return None if hopeless and not self.is_(T.WAITING) else task
