"""The Zodiac's numbers as the world now stands. Nothing here changes anything."""

from collections import Counter

from sixrealms.rules.combat.referee import BaseStats
from sixrealms.rules.combat.routes import Gait
from sixrealms.rules.zodiac import biography, circle, creatures
from sixrealms.rules.zodiac.book import Book
from sixrealms.rules.zodiac.damage import DEFENCES
from sixrealms.rules.zodiac.descriptions import GROWN
from sixrealms.rules.zodiac.numbers import Eidolon, Gear
from sixrealms.rules.zodiac.sheet import Fight, Turn, ZodiacSheet
from sixrealms.world import tags as T
from sixrealms.world.things import HERO, Position
from sixrealms.world.world import World

NEAR_DEATH = {
    T.RAGING: {"damage": 3},
    T.BERSERK: {"damage": 4},
    T.PANICKED: {"pd": 2},
    T.SHOCKED: {"pd": 4, "pdd": 2},
}


class Stats(BaseStats[ZodiacSheet]):
    gait = Gait(leap=2, diagonals=1)

    def __init__(self, book: Book, world: World) -> None:
        super().__init__(book.content, world)
        self.book, self.numbers = book, book.numbers

    @property
    def has_hero(self) -> bool:
        """A monster can be generated and described with no hero at all."""
        return bool(self.sheet)

    @property
    def fight(self) -> Fight:
        """What lasts for one fight. Empty between fights."""
        fight: Fight = self.world.fact("fight") or Fight()
        return fight

    @property
    def turn(self) -> Turn:
        noted: Turn = self.world.fact("turn") or Turn()
        return Turn(points=self.numbers.points["turn"], moved=0, action="", items=False) | noted

    # The hero.

    @property
    def sign(self) -> str:
        return self.sheet["sign"]

    @property
    def level(self) -> int:
        return self.sheet["levels"][self.sign] if self.has_hero else 1

    @property
    def grown(self) -> bool:
        return self.level >= GROWN

    @property
    def archetype(self) -> str:
        return self.numbers.bloods[self.sheet["blood"] - 1].archetype

    @property
    def soul(self) -> int:
        return self.world.number(HERO, T.SOUL)

    def aura(self, sign: str) -> bool:
        return circle.is_main(self.sign, sign) and not self.world.is_(HERO, T.ECLIPSED)

    def cowed(self, foe: str) -> bool:
        """Foes within 2 of a Gemini fail all checks."""
        return self.aura("gemini") and self.world.is_(foe, T.HOSTILE) and self.apart(HERO, foe) <= 2

    def score(self, characteristic: str) -> int:
        return self.sheet["scores"][characteristic] - 2 * self.world.number(HERO, T.SLEEPLESS)

    def level_in(self, sign: str) -> int:
        own = self.sign if circle.is_main(self.sign, sign) else sign.replace("cetus", "ophiuchus")
        return max(self.sheet["levels"].get(own, 0) - self.world.number(HERO, T.SLEEPLESS), 0)

    def used(self, what: str) -> int:
        """Since midnight."""
        return int(self.world.fact("zodiac/used", {}).get(what, 0))

    def most(self, pool: str) -> int:
        """Of the hero's Health, Soul or Mana."""
        sheet, numbers = self.sheet, self.numbers
        if pool == T.MANA:
            base = max(2 * sheet["scores"][sheet["source"]], 0)
        else:
            base = (numbers.health if pool == T.HEALTH else numbers.soul)[sheet["levels"][pool] - 1]
            base *= 2 if pool == T.SOUL and self.archetype == "trickster" else 1
        return base + self.bonuses(HERO)[pool]

    # Gear.

    def gear(self, thing: str | None) -> Gear | None:
        return self.book.gear_of(self.world.things[thing].kind) if thing else None

    def arms(self, creature: str = HERO) -> list[str]:
        return [x for x in self.world.carried(creature) if (gear := self.gear(x)) and gear.type]

    def best_weapon(self) -> str | None:
        prices = {x: self.book.price(self.world.things[x].kind) for x in self.arms()}
        return max(prices, key=prices.__getitem__, default=None)

    def weapon(self) -> str | None:
        return next((each for each in self.arms() if self.world.is_(each, T.WIELDED)), None)

    def worn(self) -> list[str]:
        """What is worn and has a slot to work in."""
        held, taken, found = self.gear(self.weapon()), Counter[str](), []
        taken["shield"] = bool(held and held.hands > 1)
        for thing in self.world.carried():
            gear = self.gear(thing) if self.world.things[thing].position is Position.WORN else None
            if (
                not gear
                or not gear.slot
                or (gear.bloods and self.sheet["blood"] not in gear.bloods)
            ):
                continue
            taken[gear.slot] += 1
            found += [thing] * (taken[gear.slot] <= 1 + (gear.slot == "accessory"))
        return found

    def equipped(self) -> dict[str, Gear]:
        things = (*filter(None, [self.weapon()]), *self.worn())
        return {
            x: gear for x in things if (gear := self.gear(x)) and not self.world.is_(x, T.BROKEN)
        }

    # Techniques.

    @property
    def slots(self) -> int:
        return self.level

    @property
    def passive_slots(self) -> int:
        return 2 * (self.sign == "aquarius" and self.grown)

    def at_hand(self) -> list[str]:
        """Those of equipped gear, of the main Aspect, and in slots; Soul aside."""
        sheet, every = self.sheet, self.book.techniques
        held = [gear.technique for gear in self.equipped().values() if gear.technique]
        main = [
            x for x in sheet["known"] if every[x].aspect == sheet["aspect"] and not every[x].passive
        ]
        return list(dict.fromkeys([*held, *main, *sheet["slots"]]))

    def usable(self) -> list[str]:
        if self.soul > 0 or not self.world.is_(HERO, T.SOUL):
            return self.at_hand()
        held = self.gear(self.weapon())
        return [held.technique] if held and held.technique in self.sheet["known"] else []

    def lent(self) -> dict[str, str]:
        """For an Aquarius: each technique in an ally's weapon, and that weapon."""
        world = self.world
        allies = [x for x in world.creatures() if world.is_(x, T.COMPANION)]
        arms = [x for ally in allies for x in self.arms(ally)] if self.aura("aquarius") else []
        return {gear.technique: x for x in arms if (gear := self.gear(x)) and gear.technique}

    @property
    def eidolon(self) -> Eidolon | None:
        return self.numbers.eidolons.get(self.fight.get("eidolon", ""))

    # Anyone.

    def profile(self, creature: str) -> creatures.Profile:
        return creatures.profile(self.book, self.world, creature, self.level)

    def bonuses(self, creature: str) -> Counter[str]:
        world, numbers, total = self.world, self.numbers, Counter[str]()
        tags, song = world.tags(creature), self.fight.get("song", "")
        tables = [x for name, x in (numbers.conditions | NEAR_DEATH).items() if name in tags]
        titles = {song} if creature == HERO or T.COMPANION in tags else set()
        if creature == HERO:
            titles.add(self.sheet["title"])
            tables += [gear.adds for gear in self.equipped().values()]
            tables += [self.book.techniques[id].passive for id in self.usable()]
            tables += [self.eidolon.adds] if self.eidolon else []
        else:
            tables.append(self.profile(creature).defences)
        for table in (*tables, *(numbers.titles[x].adds for x in sorted(titles) if x)):
            total.update(table)
        return total

    def defences(self, creature: str) -> dict[str, int]:
        bonuses = self.bonuses(creature)
        return {name: bonuses[name] for name in DEFENCES if bonuses[name]}

    def speed(self, creature: str) -> int:
        if creature == HERO:
            born = (each.speed for each in biography.traits(self.book, self.sheet["life"]))
            base = self.numbers.speed + sum(born)
        else:
            base = self.profile(creature).speed
        return max(base + self.bonuses(creature)["speed"], 1)
