"""A creature's numbers and its gear's, as the world stands. Nothing here changes it."""

import math
from collections.abc import Mapping

from sixrealms.content.compiled import Content
from sixrealms.judge.attempt import Attempt
from sixrealms.rules import modifiers
from sixrealms.rules.combat.referee import BaseStats
from sixrealms.rules.combat.routes import Gait
from sixrealms.rules.path import hero
from sixrealms.rules.path.numbers import GearSpec, Numbers, RankSpec
from sixrealms.rules.path.sheet import PathSheet
from sixrealms.world import tags as T
from sixrealms.world.things import HERO, Position, link
from sixrealms.world.world import World

_AVERAGE = 7  # of 2d6, for a creature whose numbers were never rolled
_STANDS_IN = {"valour": "charisma", "wit": "agility", "constitution": "strength"}
_PARRYING = {"blades", "hafts", "brawling", "guarding"}
_NOTHING = GearSpec()


class Tables:
    """The content, and the Path's numbers in it."""

    def __init__(self, content: Content, numbers: Numbers, gear: Mapping[str, GearSpec]) -> None:
        self.content, self.numbers, self._stated = content, numbers, gear
        self._gear: dict[str | None, GearSpec] = {None: _NOTHING}

    def gear(self, kind: str | None) -> GearSpec:
        """A kind has its parent's numbers, but for those that it states."""
        if kind and kind not in self._gear:
            own = vars(self._stated.get(kind, _NOTHING))
            self._gear[kind] = GearSpec(**vars(self.gear(self.content.parents[kind])) | own)
        return self._gear[kind]


class Stats(BaseStats[PathSheet]):
    gait = Gait(leap=1, run_up=1, rough=1)

    def __init__(self, tables: Tables, world: World) -> None:
        super().__init__(tables.content, world)
        self.tables, self.numbers = tables, tables.numbers

    def bonus(self, stat: str, creature: str) -> int:
        idle = Attempt("", "", {"actor": creature})
        found = modifiers.bearing_on(stat, self.content, self.world, idle, known=False)
        return sum(each.amount for each in found)

    def score(self, creature: str, name: str) -> int:
        """An attribute or a pair."""
        if creature == HERO:
            attributes = self.sheet["attributes"]
            return (attributes | hero.pairs(attributes, self.sheet["key"]))[name]
        if name == "mettle":
            both = self.score(creature, "strength") + self.score(creature, "wisdom")
            return hero.even((both + 1) // 2)
        return max(self.world.number(creature, _STANDS_IN.get(name, name)), 0) or _AVERAGE

    def rank(self, creature: str) -> RankSpec:
        ranks = self.numbers.ranks
        return next(
            (x for name, x in ranks.items() if self.world.is_(creature, name)), ranks[T.COMMON]
        )

    def level(self, creature: str) -> int:
        """Of another creature's combat cliché."""
        able = max(self.score(creature, "strength"), self.score(creature, "agility")) >= 7
        return max(1, 1 + able + self.rank(creature).level)

    def toughness(self, creature: str) -> int:
        return self.score(creature, "mettle") + self.bonus("toughness", creature)

    def speed(self, creature: str) -> int:
        tags = self.world.tags(creature)
        if T.ROOTED in tags:
            return 0
        speed = self.sheet["speed"] if creature == HERO else self.score(creature, "wit") + 1
        speed = max(speed + self.bonus("speed", creature), 1)
        speed = max(speed // 2, 1) if T.CROUCHING in tags else speed
        return min(speed, 2) if T.SLOWED in tags else speed

    def turns_under(self, creature: str, condition: str) -> int:
        return self.world.number(creature, link(T.TURNS, condition))

    def newly(self, creature: str, condition: str) -> bool:
        return self.world.is_(creature, condition) and not self.turns_under(creature, condition)

    def first_of(self, thing: str, table: Mapping[str, int]) -> int:
        return next((number for tag, number in table.items() if self.world.is_(thing, tag)), 0)

    # Gear.

    def gear(self, thing: str | None) -> GearSpec:
        return self.tables.gear(self.world.things[thing].kind if thing else None)

    def weapons(self, creature: str) -> list[str]:
        """The one in hand first."""
        world = self.world
        arms = [x for x in world.carried(creature) if world.is_(x, T.WEAPON)]
        return sorted(arms, key=lambda x: (world.is_(x, T.BROKEN), not world.is_(x, T.WIELDED)))

    def armed(self, creature: str) -> bool:
        world = self.world
        if any(not world.is_(each, T.RANGED) for each in self.weapons(creature)):
            return True
        if self.weapons(creature) or creature == HERO or world.is_(creature, T.DISARMED):
            return False
        return not world.is_(creature, T.PERSON) or bool(self.rank(creature).weapon)

    def _sound(self, creature: str) -> list[str]:
        return [x for x in self.world.carried(creature) if not self.world.is_(x, T.BROKEN)]

    def worn(self, creature: str, where: str = "torso") -> str | None:
        """The best piece of armour over that part of the body."""
        pieces = [
            each
            for each in self._sound(creature)
            if self.world.things[each].position is Position.WORN and where in self.gear(each).covers
        ]
        return max(pieces, key=lambda each: self.gear(each).armour, default=None)

    def armour(self, creature: str, where: str = "torso") -> int:
        if creature == HERO or self.worn(creature):
            return self.gear(self.worn(creature, where)).armour
        return self.rank(creature).armour

    def parry(self, creature: str) -> int:
        """A shield, or the weapon in hand: one of them. A shield needs a hand free."""
        held = self.weapons(creature)[:1]
        free = not held or self.gear(held[0]).hands < 2
        guards = [
            x for x in self._sound(creature) if x in held or (free and self.world.is_(x, T.SHIELD))
        ]
        return max((self.gear(each).block for each in guards), default=0)

    def guard(self, creature: str) -> int:
        """Block, less armour."""
        if creature != HERO:
            return 2 + self.level(creature) + self.parry(creature)
        combat = self.sheet["cliches"].get("combat")
        level = combat["level"] if combat and not _PARRYING.isdisjoint(combat["covers"]) else 0
        return 2 + level + self.parry(HERO)

    def ammunition(self, creature: str, weapon: str) -> str | None:
        world, calibre = self.world, self.gear(weapon).calibre
        heaps = [*world.contents(weapon), *world.carried(creature)]
        return next((each for each in heaps if calibre and world.is_(each, calibre)), None)

    def rounds(self, creature: str, weapon: str) -> int | None:
        """How many shots are ready. None if they aren't counted."""
        gear, heap = self.gear(weapon), self.ammunition(creature, weapon)
        limits = [gear.shots - self.world.number(weapon, T.FIRED)] if gear.shots else []
        if gear.calibre and creature == HERO:
            limits.append(self.world.things[heap].count if heap else 0)
        return min(limits, default=None)

    def weight(self, thing: str) -> float:
        world, it = self.world, self.world.things[thing]
        each = self.content.stated(it, "weight")
        if each is None:
            each = next(
                (n for x, n in self.numbers.usual_weights.items() if world.is_(thing, x)), 0
            )
        clothes = it.position is Position.WORN and not self.gear(thing).armour
        borne = it.position is Position.WORN and world.is_(thing, T.POWERED)
        own = 0 if clothes or borne else each * it.count
        return float(own + sum(map(self.weight, world.carried(thing))))

    def burden(self) -> float:
        return self.world.burden.total(self.weight)

    def free_load(self) -> int:
        return self.numbers.load_per_strength * (
            self.score(HERO, "strength") + self.bonus("load", HERO)
        )

    def overload(self, more: float = 0) -> int:
        """Each further load, or part of one."""
        return max(math.ceil(round(self.burden() + more, 3) / max(self.free_load(), 1)) - 1, 0)
