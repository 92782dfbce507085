"""The Path rules, behind the rule-system protocol."""

from collections.abc import Mapping
from dataclasses import dataclass

from sixrealms.judge.tally import Factor, Leaning
from sixrealms.rules import sheets
from sixrealms.rules.checks import Check
from sixrealms.rules.dice import Dice
from sixrealms.rules.path import hero
from sixrealms.rules.path.creation import Creation
from sixrealms.rules.path.hero import ATTRIBUTES, PAIR_OF
from sixrealms.rules.path.numbers import HeroSheetSpec, Numbers, RankSpec
from sixrealms.rules.protocol import Dialogue, Sheet, Task, sheet_of
from sixrealms.scenario.content import Content
from sixrealms.world.message import Message, Named, Translated, say
from sixrealms.world.things import HERO, Position
from sixrealms.world.world import World

_AVERAGE = 7  # of 2d6, for a creature whose numbers were never rolled


@dataclass(frozen=True, slots=True)
class _Pool:
    name: Message
    count: int
    sides: int
    sphere: str | None = None  # of the cliché, if one is rolled
    loose: bool = False


class PathRules:
    def __init__(self, content: Content) -> None:
        self.approaches = content.approaches
        self.numbers = sheets.numbers(content, "path", Numbers)
        self.ready = sheets.ready_hero(content, "path", HeroSheetSpec)
        covered = (name for cliche in self.ready.cliches.values() for name in cliche.covers)
        sheets.check_approaches(content, covered)

    # The hero.

    def ready_sheet(self, dice: Dice) -> Sheet:
        ready = self.ready
        attributes = {name: getattr(ready, name) for name in ATTRIBUTES}
        attributes |= {"luck": self.numbers.luck, "fantasy": 0}
        cliches: Sheet = {
            sphere: {
                "name": {lang: str(name) for lang, name in cliche.name.items()},
                "covers": [str(name) for name in cliche.covers],
                "level": cliche.level,
                "experience": 0,
            }
            for sphere, cliche in ready.cliches.items()
        }
        sheet = hero.finished(attributes, ready.key, cliches, self.numbers, dice)
        return sheet | {"charm": ready.charm or sheet["charm"]}

    def create(self, dice: Dice) -> Dialogue:
        return Creation(self.numbers, self.approaches, dice).run()

    def describe(self, sheet: Sheet) -> list[Message]:
        lines = [
            say(
                "path.cliche",
                name=Translated(cliche["name"]),
                level=cliche["level"],
                sphere=say(f"sphere.{sphere}"),
                ground=tuple(self.approaches[name].name for name in cliche["covers"]),
            )
            for sphere, cliche in _cliches(sheet).items()
        ]
        pairs = hero.pairs(sheet["attributes"], sheet["key"])
        derived = {"speed": sheet["speed"], "charm": sheet["charm"]}
        return [*lines, say("path.numbers", **sheet["attributes"], **pairs, **derived)]

    def titles(self, sheet: Sheet) -> list[Message]:
        cliches = _cliches(sheet).values()
        return [say("path.title", name=Translated(x["name"]), level=x["level"]) for x in cliches]

    def gifts(self, sheet: Sheet) -> list[str]:
        magical = any("spells" in cliche["covers"] for cliche in sheet["cliches"].values())
        return ["magical"] if magical else []

    # Checks.

    def _pool(self, world: World, task: Task) -> _Pool:
        """The best cliché that covers the task; else the better of a loose one and the pair."""
        sheet, approach = sheet_of(world), self.approaches[task.approach]
        cliches = [
            (_Pool(say("name", name=Translated(each["name"])), each["level"], 6, sphere), each)
            for sphere, each in _cliches(sheet).items()
            if sphere not in task.barred
        ]
        if fitting := [pool for pool, each in cliches if task.approach in each["covers"]]:
            return max(fitting, key=lambda pool: (pool.count, pool.sphere == approach.sphere))
        pair = PAIR_OF[approach.sphere]
        options = [
            _Pool(say(f"path.{pair}"), 1, hero.pairs(sheet["attributes"], sheet["key"])[pair])
        ]
        options += [
            _Pool(pool.name, pool.count, 6, pool.sphere, loose=True)
            for pool, each in cliches
            if not set(approach.near).isdisjoint(each["covers"])
        ]
        # Chosen before any other factor is known, so that a plus can never worsen the dice.
        return max(
            options, key=lambda p: p.count * (p.sides + 1) / 2 - self.numbers.tally * p.loose
        )

    def own_factors(self, world: World, task: Task) -> list[Factor]:
        pool, ground = self._pool(world, task), self.approaches[task.approach].name
        key = "pair" if not pool.sphere else "loose" if pool.loose else "fits"
        reason = say(f"path.factor.{key}", name=pool.name, ground=ground)
        return [Factor("cliche", -2 if pool.loose else 0, reason)]

    def also_good_at(self, world: World, task: Task, approach: str) -> bool:
        spent = (self._pool(world, task).sphere, *task.barred)
        cliches = _cliches(sheet_of(world))
        return any(approach in cliches[each]["covers"] for each in cliches if each not in spent)

    def check(self, world: World, task: Task, leaning: Leaning) -> Check:
        pool, numbers, priced = self._pool(world, task), self.numbers, []
        if pool.sphere == "social":
            priced.append((say("path.charm"), sheet_of(world)["charm"]))
        if task.difficulty == "block" and task.target:
            ranged = task.approach in numbers.ranged
            armour = self._rank(world, task.target).armour
            difficulty = 4 + armour if ranged else self.block(world, task.target)
            if world.is_(task.target, "off-guard"):
                priced.append((say("path.open", target=Named(task.target)), numbers.open_target))
        else:
            difficulty = numbers.difficulties.get(task.difficulty, numbers.difficulties["fair"])
        modifier = numbers.tally * leaning.value
        return Check(
            pool.name, pool.count, pool.sides, difficulty, modifier, (*priced,), numbers.raise_every
        )

    # Fighting.

    def _rank(self, world: World, creature: str) -> RankSpec:
        return self.numbers.ranks[str(world.value(creature, "rank") or "common")]

    def _level(self, world: World, creature: str) -> int:
        able = max(_score(world, creature, "strength"), _score(world, creature, "agility")) >= 7
        return max(1, 1 + able + self._rank(world, creature).level)

    def block(self, world: World, creature: str) -> int:
        if creature != HERO:
            return 2 + self._level(world, creature) + self._rank(world, creature).armour
        combat = sheet_of(world)["cliches"].get("combat", {})
        worn = [each for each in world.carried() if world.things[each].position is Position.WORN]
        armour = sum(_lookup(world, each, self.numbers.armour) for each in worn)
        return 2 + int(combat.get("level", 0)) + armour

    def full_health(self, world: World, creature: str, dice: Dice) -> int:
        if creature == HERO:
            return int(sheet_of(world)["health"])
        both = _score(world, creature, "strength") + _score(world, creature, "wisdom")
        mettle = hero.even((both + 1) // 2)
        return dice.total(f"health/{creature}", self._rank(world, creature).health_dice, mettle)

    def blow(self, world: World, foe: str) -> Check:
        numbers, priced = self.numbers, []
        if world.is_(HERO, "off-guard"):
            priced.append((say("path.open", target=Named(HERO)), numbers.open_target))
        block = self.block(world, HERO) + 2 * world.is_(HERO, "defending")
        name = say("name", name=Named(foe))
        return Check(name, self._level(world, foe), 6, block, 0, (*priced,), numbers.raise_every)

    def damage(
        self, world: World, attacker: str, weapon: str | None, raises: int, dice: Dice
    ) -> int:
        if attacker == HERO:
            ranged = weapon and world.is_(weapon, "ranged")
            own = sheet_of(world)["attributes"]["agility" if ranged else "strength"]
            armed = _lookup(world, weapon, self.numbers.weapons) if weapon else 0
        else:
            own = (_score(world, attacker, "strength") + 1) // 2
            armed = self._rank(world, attacker).weapon
        purpose = f"damage/{attacker}"
        rolled = sum(dice.exploding(purpose, sides) for sides in (own, armed) if sides)
        return rolled + (dice.total(purpose, raises, 6) if raises else 0)

    def mishap(self, dice: Dice) -> int:
        return dice.total("mishap", 1, 6)

    def mending(self, raises: int, dice: Dice) -> int:
        return dice.total("mending", 1 + raises, 6)

    def reward(self, deed: str, times: int = 1) -> int:
        rank = self.numbers.ranks.get(deed)
        return times * (rank.experience if rank else self.numbers.experience_per_success)


def _cliches(sheet: Sheet) -> dict[str, Sheet]:
    """In a fixed order, whatever order a save gave them back in."""
    return {sphere: sheet["cliches"][sphere] for sphere in PAIR_OF if sphere in sheet["cliches"]}


def _score(world: World, creature: str, attribute: str) -> int:
    return max(world.number(creature, attribute), 0) or _AVERAGE


def _lookup(world: World, thing: str, table: Mapping[str, int]) -> int:
    return next((number for tag, number in table.items() if world.is_(thing, tag)), 0)
