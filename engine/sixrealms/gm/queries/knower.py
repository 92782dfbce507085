"""What somebody knows of where things are: the hero, or a person who lives here."""

from collections import deque
from collections.abc import Iterable
from functools import cached_property

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, routes
from sixrealms.language.moves import Phrase
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_NEIGHBOURHOOD = 4  # ways from where a person stands


class Knower:
    def __init__(self, finder: Finder, who: str = HERO) -> None:
        self.finder, self.table, self.world, self.who = finder, finder.table, finder.world, who

    @cached_property
    def places(self) -> dict[str, list[str]]:
        """Each known place, the nearest first, with the ways that lead to it from here.

        The hero knows where they have been. A person knows what lies near, and isn't locked away.
        """
        world = self.world
        found, waiting = {world.here: list[str]()}, deque([world.here])
        while waiting:
            place = waiting.popleft()
            for way, end in routes.ways_from(world, place):
                overland = world.is_(place, T.HEX) and world.is_(end, T.HEX)
                if end not in found and not overland and self._knows_way(way, end, found[place]):
                    found[end] = [*found[place], way]
                    waiting.append(end)
        return found

    def _knows_way(self, way: str, end: str, before: list[str]) -> bool:
        world = self.world
        if world.is_(end, T.VISITED):
            return True
        open_ = not world.is_(way, T.LOCKED) and not world.is_(end, T.CHAMBER)
        return self.who != HERO and open_ and len(before) < _NEIGHBOURHOOD

    @cached_property
    def elsewhere(self) -> list[str]:
        """What stands in those places. Loose things that the hero hasn't seen are left to find."""
        world, found = self.world, list[str]()
        for place in list(self.places)[1:]:
            shown = self.finder.on_show(place)
            if not world.is_(place, T.VISITED):
                shown = [x for x in shown if not world.is_(x, T.ITEM) or world.is_(x, T.FIXED)]
            found += [place, *shown]
        return found

    def named(self, keywords: Iterable[Phrase]) -> list[str]:
        """The known things that these words name, in the order said."""
        finder, found = self.finder, list[str]()
        for word in keywords:
            near = finder.find(word, finder.within_reach(), loosely=True)
            near = near or self._by_kind(word, finder.within_reach())
            far = (
                near
                or finder.find(word, self.elsewhere, loosely=True)
                or self._by_kind(word, self.elsewhere)
            )
            found += far or filter(None, [self._charted(word)])
        return list(dict.fromkeys(found))

    def _by_kind(self, word: Phrase, among: list[str]) -> list[str]:
        kinds = self.finder.words.kinds_for(word.head) - {
            T.PLACE,
            T.THING,
            T.ITEM,
            T.PERSON,
            T.CREATURE,
        }
        return [x for x in among if not kinds.isdisjoint(self.world.tags(x))]

    def _charted(self, word: Phrase) -> str | None:
        world = self.world
        if not atlas.overland(world, world.here) or not (place := self.finder.on_the_map(word)):
            return None
        cast = (x for x in world.roles.values() if x != place)
        return next(iter(self.finder.find(word, list(cast), loosely=True)), place)

    def direction(self, way: str) -> str | None:
        return next((name for name, each in self.world.exits().items() if each == way), None)
