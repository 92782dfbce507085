"""How a bot plays with no hint to follow: it tries what hasn't been tried, and then walks on.

It sees the things that Tab completes, as `examine` and `topics` would tell of them, and no secret.
It needs their kinds and ties, which a view doesn't hold, so it goes behind the screen.
"""

import random
from collections import Counter, deque
from collections.abc import Iterator

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.talk import topics
from sixrealms.language.words import language_of
from sixrealms.narration.voice import Voice
from sixrealms.playthrough.experiments import Experiments
from sixrealms.rules.combat.sides import foes
from sixrealms.session.game import Game, behind_the_screen
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

# What to try on a thing of a sort, the most natural first. Tier 0 is safe, and 2 is desperate.
_VERBS = {
    T.CREATURE: (("talk",), (), ("persuade", "threaten", "perform")),
    "in-the-way": ((), ("persuade", "sneak", "trick"), ("attack",)),
    T.ASLEEP: ((), ("wake",), ()),
    T.LOCKED: (("unlock",), ("unlock",), ("break",)),
    T.CLOSED: (("open",), (), ()),
    T.SWITCHABLE: (("switch-on",), (), ()),
    T.READABLE: (("read",), (), ()),
    T.CLIMBABLE: ((), ("climb",), ()),
    T.SWIMMABLE: ((), (), ("swim",)),
    T.PASSAGE: ((), ("enter",), ()),
    T.BOAT: ((), ("enter",), ()),
    T.FIXED: (("examine", "search"), (), ("use", "look-under")),
    T.ITEM: (("examine",), (), ("use", "look-under")),
}
_ALONE = (("search-here",), (), ("listen", "wait", "sing", "pray"))
_CLEAR = frozenset([T.OPEN, T.YIELDING])
_ROUNDS = 3


class Curiosity:
    def __init__(self, game: Game, seed: int) -> None:
        self.table, self.random = behind_the_screen(game).table, random.Random(seed)
        self.rash = False  # a rash player tries the desperate things first
        self.voices = {x: Voice(x, self.table.content, self.table.world) for x in ("en", "ru")}
        self.lang = game.lang
        self.experiments = Experiments(self.table, self.voices, self.lang)
        self.done = Counter[str]()  # experiments, by what each was for
        self.tried, self.round = Counter[str](), 1
        self.left: dict[str, int] = {}  # for each place, the lowest tier that still had something
        self.ways: dict[str, dict[str, str]] = {}
        self.walks, self.keys = set[str](), dict[str, str]()
        self.last, self.news = ("", ""), ""

    def _line(self, verb: str, **things: str) -> str:
        """In the language that the things are named in."""
        shown = (self.voices[self.lang].noun(each).form("bare") for each in things.values())
        voice = self.voices[next(map(language_of, shown), self.lang)]
        return voice.render(say(f"bot.{verb}", **{x: Named(y) for x, y in things.items()}))

    def _options(self, tier: int) -> Iterator[str]:
        world = self.table.world
        if world.is_(world.here, T.UNLIT) and tier < 2:
            yield from self._in_the_dark(tier)
            return
        for thing in Finder(self.table, self.lang).within_reach():
            tags = world.tags(thing, known=True)
            backdrop = T.BACKDROP in tags and tier < 2
            if not (world.is_(thing, T.PLACE) or world.whole(thing) or backdrop):
                yield from (self._line(verb, it=thing) for verb in self._verbs(thing, tags, tier))
                if T.CREATURE in tags and T.UNAWARE not in tags:
                    yield from self._dealings(thing, tier)
        yield from (self._line(verb) for verb in _ALONE[tier])
        yield from self._new_ways() if tier == 1 else ()

    def _in_the_dark(self, tier: int) -> Iterator[str]:
        """Make a light, or leave it for later."""
        world = self.table.world
        lamps = (x for x in world.carried() if world.is_(x, T.TENDED))
        yield from self._new_ways() if tier else (self._line("light", it=x) for x in lamps)

    def _verbs(self, thing: str, tags: frozenset[str], tier: int) -> Iterator[str]:
        sorts = tags | {"in-the-way"} if self._is_in_the_way(thing, tags) else tags
        sorts -= {T.SWITCHABLE} if T.SWITCHED_ON in tags else set()
        sorts -= {T.CREATURE} if T.UNAWARE in tags else set()
        yield from (verb for sort in _VERBS if sort in sorts for verb in _VERBS[sort][tier])
        if self._would_take(thing, tags, tier):
            yield "take"
        if self._would_attack(tags, tier):
            yield "attack"
        if T.DEAD in tags and not tier:
            yield "search"

    def _is_in_the_way(self, thing: str, tags: frozenset[str]) -> bool:
        ties = (self.table.world.related(thing, x) for x in (T.GUARDS, T.KEEPS, T.OWES))
        return T.YIELDING not in tags and any(ties)

    def _would_take(self, thing: str, tags: frozenset[str], tier: int) -> bool:
        """Taking is safe and stealing isn't. Nothing is taken from someone who is grateful."""
        world = self.table.world
        holder = world.things[thing].holder or world.here
        portable = T.ITEM in tags and T.ENDLESS not in tags and holder != HERO
        portable = portable and not self.experiments.is_placed(thing)
        return (
            portable and tier == world.is_(holder, T.CREATURE) and not world.is_(holder, T.GRATEFUL)
        )

    def _would_attack(self, tags: frozenset[str], tier: int) -> bool:
        desperate = tier == 2 and (self.rash or self.round > 2)
        return desperate and T.CREATURE in tags and T.DEAD not in tags

    def _new_ways(self) -> Iterator[str]:
        world = self.table.world
        for direction, way in world.exits().items():
            line = self.voices[self.lang].render(say(f"direction.{direction}"))
            if line not in self.ways.get(world.here, {}) and not world.is_(way, T.CONCEALED):
                self.walks.add(line)
                yield line

    def _dealings(self, person: str, tier: int) -> Iterator[str]:
        world = self.table.world
        for topic in topics.fresh(self.table, person) if not tier else ():
            yield self._line("ask", it=person, topic=topic)
        wants = set(world.related(person, T.WANTS, known=True))
        for thing in world.carried() if tier else ():
            if tier == 1 + wants.isdisjoint([thing, *world.tags(thing, known=True)]):
                yield self._line("give", it=person, thing=thing)
        for topic in world.related(HERO, T.KNOWS) if tier == 1 else ():
            yield self._line("tell", it=person, topic=topic)

    def next_line(self) -> str:
        world, here = self.table.world, self.table.world.here
        if self.last[0] and self.last[0] != here:
            self.ways.setdefault(self.last[0], {})[self.last[1]] = here
        # With something new in hand or in mind, what failed before is worth another try.
        lit = [x for x in world.carried() if world.is_(x, T.BRIGHT)]
        news = repr([world.carried(), world.related(HERO, T.KNOWS), lit, len(self.done)])
        if news != self.news:
            self.news, self.left = news, {place: min(n, 1) for place, n in self.left.items()}
        line = self._experiment() or self._choose(here)
        self.last = here, line
        return line

    def _experiment(self) -> str | None:
        """Once there is nothing safe left to look at."""
        world = self.table.world
        if world.is_(world.here, T.UNLIT) or foes(world) or self._fresh(world.here, 0):
            return None
        for line, purpose in self.experiments.worth_trying(self.rash).items():
            if self.done[key := f"{world.here} {line} {purpose}"] < self.round:
                self.done[key] += 1
                return line
        return None

    def _fresh(self, here: str, tier: int) -> list[str]:
        world, stamp = self.table.world, self.news * bool(tier)
        cleared = sum(
            not _CLEAR.isdisjoint(world.tags(x, known=True)) for x in world.around(known=True)
        )
        # A way out is tried again whenever something here has opened or given way.
        lines = list(self._options(tier))
        self.keys = {x: f"{here} {x} {cleared if x in self.walks else stamp}" for x in lines}
        held = {
            self._line(verb, it=each)
            for each in world.around(known=True)
            for verb in ("examine", "read")
            if world.is_(each, T.ITEM) and HERO in world.holders(each)
        }
        self.keys |= {line: line for line in lines if line in held}
        # So is a thing that lies loose, in case it was guarded.
        loose = {self._line("take", it=x) for x in world.contents(here) if world.is_(x, T.ITEM)}
        self.keys |= {line: f"{here} {line} {cleared}" for line in lines if line in loose}
        looks = tier == 0  # and there is no use in looking twice
        return [
            line
            for line, key in self.keys.items()
            if self.tried[key] < (1 if looks and line not in self.walks else self.round)
        ]

    def _choose(self, here: str) -> str:
        for _ in range(_ROUNDS):
            for tier in (
                self.random.choice(((2, 1, 0), (2, 0, 1), (0, 1, 2))) if self.rash else range(3)
            ):
                if fresh := self._fresh(here, tier):
                    walks = [line for line in fresh if line in self.walks]
                    line = self.random.choice([x for x in fresh if x not in walks] or walks)
                    self.tried[self.keys[line]] += 1
                    self.left[here] = tier
                    return line
                self.left[here] = tier + 1
                if tier and not self.rash and (step := self._toward(here, tier)):
                    return step
            self.round, self.left = self.round + 1, dict.fromkeys(self.left, 0)
        return self._line("wait")

    def _toward(self, here: str, tier: int) -> str | None:
        """The first step to the nearest place that has something left of this tier."""
        waiting, reached = deque([(here, "")]), {here}
        while waiting:
            place, first = waiting.popleft()
            if first and self.left.get(place, 0) <= tier:
                if self.last == (here, first):  # it was just tried, and led nowhere
                    del self.ways[here][first]
                    return self._toward(here, tier)
                return first
            for line, to in self.ways.get(place, {}).items():
                if to not in reached:
                    reached.add(to)
                    waiting.append((to, first or line))
        return None
