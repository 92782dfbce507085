"""What a foe or a companion does with its turn."""

from contextlib import suppress

from sixrealms.rules.field import apart, foes
from sixrealms.rules.path import ailments, areas, blows, moving, pools, routes, wounds
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.protocol import Barred
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

_WORTH_A_SHOT = 0.1  # at worse odds, it comes closer
_SPEAKS = 6  # the Wisdom that it takes to think of yielding


class Mind:
    def __init__(self, ref: Referee, me: str) -> None:
        self.ref, self.me, self.it = ref, me, Named(me)
        self.board, self.world = ref.board, ref.world
        self.ours = self._is("companion")

    def _is(self, tag: str) -> bool:
        return self.world.is_(self.me, tag)

    def act(self) -> None:
        if self._loses_heart() or self._struggles() or self._obeys():
            return
        target = self._choose()
        if not self.ref.newly(self.me, "prone"):
            moving.rise(self.ref, self.me)
        if not target:
            self._looks_about()
        elif not self._roars(target) and not self._tricks(target):
            self._attack(target)

    def _looks_about(self) -> None:
        if self.ours or self._is("dominated") or self.world.is_(HERO, "downed"):
            return
        sought = self.world.is_(HERO, "hidden") and not self.world.is_(HERO, "invisible")
        if sought and self.ref.feat(self.me, "wit", self.ref.numbers.difficulties["fair"]).success:
            self.board.clear(HERO, "hidden")
            self.board.say("mind.finds", it=self.it)
        else:
            self.board.say("mind.seeks", it=self.it)

    def _loses_heart(self) -> bool:
        """Once when it is badly hurt, and once when half of its side is down."""
        ref, world = self.ref, self.world
        breaks_at = ref.rank(self.me).breaks_at * (1 + self._is("timid"))
        if self.ours or self._is("fearless") or self._is("dominated") or not breaks_at:
            return False
        hurt = world.number(self.me, "health") < breaks_at * world.number(self.me, "full-health")
        alone = 2 * len(foes(world)) <= world.fact("fight")["foes"]
        for reason, holds in (("hurt", hurt), ("alone", alone)):
            if holds and not self._is(link("steeled", reason)):
                self.board.mark(self.me, link("steeled", reason))
                self.board.applies("morale")
                if not ref.feat(self.me, "valour", 4, ref.bonus("nerve", self.me)).success:
                    talks = self._is("person") or (
                        self._is("monster") and ref.score(self.me, "wisdom") >= _SPEAKS
                    )
                    ref.inflict(self.me, "yielded" if talks or self._is("rooted") else "routed")
                    return True
                self.board.say("mind.steels", it=self.it)
        return False

    def _struggles(self) -> bool:
        ref, world = self.ref, self.world
        holder = next(
            (x for x in ref.field.standing.values() if self.me in world.related(x, "grips")), None
        )
        if not holder or not self._is("held"):
            return False
        mine, theirs = (
            max(("strength", "agility"), key=lambda a: ref.score(x, a)) for x in (self.me, holder)
        )
        sides = max(ref.score(holder, theirs), 2)
        if not ref.newly(self.me, "held") and ref.feat(self.me, mine, 0, opposed=sides).success:
            self.board.clear(holder, link("grips", self.me))
            ref.board.lift(self.me, "held")
        else:
            self.board.say("mind.struggles", it=self.it)
        return True

    def _obeys(self) -> bool:
        """Orders, and a friend in need, come before blows."""
        ref, world = self.ref, self.world
        if not self.ours:
            return False
        down = [x for x in (HERO, *world.creatures()) if world.is_(x, "dying")]
        for patient in [*down, *world.related(self.me, "tends")][:1]:
            if moving.walk(ref, self.me, routes.to_strike(ref, self.me, patient)[1]):
                self.board.clear(self.me, link("tends", patient))
                roll = ref.feat(self.me, "wit", ref.numbers.difficulties["fair"])
                key = "mind.tends" if roll.success else "mind.fumbles"
                self.board.say(key, it=self.it, target=Named(patient))
                if roll.success:
                    self.board.mark(patient, "treated")
                    wounds.heal(ref, patient, ref.dice.total("mending", 1 + roll.raises, 6))
            return True
        if self._is("hanging-back"):
            moving.walk(ref, self.me, routes.away(ref, self.me, routes.moves_left(ref, self.me)))
            self.board.mark(self.me, "defending")
        return self._is("hanging-back")

    def _choose(self) -> str | None:
        ref, world, me = self.ref, self.world, self.me
        turned = self._is("dominated")
        others = routes.enemies(ref, (foes(world)[0] if self.ours else HERO) if turned else me)
        seen = [
            x
            for x in others
            if x != me and world.tags(x).isdisjoint(("hidden", "invisible", "beaten"))
        ]
        if turned and not seen:
            self.board.say("mind.waits", it=self.it)
        wanted = [*world.related(me, "hunts"), *world.related(me, "heeds") * self._is("marked")]
        centre = HERO if self._is("shielding") else me

        def rank(each: str) -> tuple[bool, bool, int]:
            weak = self._is("cunning") and world.is_(each, "hurt")
            return each not in wanted, not weak, ref.field.distance(centre, each)

        return min(seen, key=rank, default=None)

    def _roars(self, target: str) -> bool:
        ref = self.ref
        if not self._is("dreadful") or self._is("roared"):
            return False
        self.board.mark(self.me, "roared")
        self.board.say("mind.roars", "danger", it=self.it)
        if ref.feat(target, "valour", 4, ref.bonus("nerve", target)).success:
            self.board.say("fear.resisted", it=Named(target))
        else:
            self.board.say("fear.felt", it=Named(target))
            ailments.frighten(ref, target, self.me)
        return True

    def _tricks(self, target: str) -> bool:
        """A cunning foe opens up a guard that it can't get through."""
        ref = self.ref
        if (
            not self._is("cunning")
            or self._is("feinted")
            or ref.field.distance(self.me, target) > 1
        ):
            return False
        if 3.5 * ref.level(self.me) >= ref.guard(target) + ref.armour(target):
            return False
        self.board.mark(self.me, "feinted", ticks=4)
        self.board.say("mind.feints", it=self.it)
        roll = ref.feat(self.me, "wit", 0, opposed=ref.score(target, "wit"))
        for condition in ("tricked", "dazed")[: roll.success + bool(roll.raises)]:
            ref.inflict(target, condition)
        if not roll.success:
            self.board.say("mind.feint-fails")
        return True

    def _attack(self, target: str) -> None:
        ref, world, me = self.ref, self.world, self.me
        arms = [each for each in ref.weapons(me) if not world.is_(each, "broken")]
        far = [x for x in arms if world.is_(x, "ranged") or ref.gear(x).blast]
        near = next((each for each in arms if each not in far), None)
        pressed = any(ref.field.distance(me, each) == 1 for each in routes.enemies(ref, me))
        if (
            (far or self._is("spitting"))
            and not pressed
            and self._shoots(target, next(iter(far), None))
        ):
            return
        cell, route = routes.to_strike(ref, me, target, ref.gear(near).reach)
        if self._is("waiting") and route.steps:
            return
        start = ref.field.cells[me]
        arrived = moving.walk(ref, me, route)
        if self._is("downed"):  # by a free attack on the way
            return
        if cells := apart(start, ref.field.cells[me]):
            self.board.say(
                "mind.closes" if arrived else "mind.nears",
                it=self.it,
                target=Named(target),
                cells=cells,
            )
        if not arrived or apart(cell, ref.field.cells[target]) > ref.gear(near).reach:
            return
        grabs = self._is("grasping") and not world.is_(target, "held") and not self._is("feinted")
        wild = self._is("ferocious") and (self._is("hurt") or self._is("warning"))
        if grabs:
            self.board.mark(me, "feinted", ticks=4)
        with suppress(Barred):
            blows.strike(
                ref, blows.plan(ref, me, target, near, *["grab"] * grabs, *["wild"] * wild)
            )

    def _shoots(self, target: str, weapon: str | None) -> bool:
        ref, me = self.ref, self.me
        if weapon and ref.rounds(me, weapon) == 0:
            blows.reload(ref, me, weapon)
            return True
        route = None if self._is("sheltering") or self._is("waiting") else routes.to_cover(ref, me)
        if route and route.steps and route.cost <= routes.moves_left(ref, me):
            spot = route.steps[-1][0]
            screen = ref.field.screen(ref.field.cells[target], spot)
            if screen and not self.world.is_(screen, "screen") and moving.walk(ref, me, route):
                self.board.mark(me, "sheltering", source="fight")
                self.board.say("mind.shelters", it=self.it, cover=Named(screen))
        if self._is("downed"):
            return True
        gear = ref.gear(weapon)
        if gear.blast and any(
            ref.field.distance(x, target) <= gear.blast for x in (me, *routes.allies(ref, me))
        ):
            return False
        try:
            task = blows.plan(
                ref,
                me,
                target,
                weapon,
                "spit",
                *gear.modes[:1] * ((ref.rounds(me, weapon or me) or 0) > 2),
            )
        except Barred:
            return False
        if pools.check(ref, task).chance < _WORTH_A_SHOT and not self._is("waiting"):
            return False
        if gear.blast:
            self.board.say("mind.lobs", it=self.it, target=Named(target))
            blows.spend(ref, task.attempt)
            areas.blast(ref, task.attempt, target, ref.roll(pools.check(ref, task), me, "blow"))
        else:
            blows.strike(ref, task)
        return True
