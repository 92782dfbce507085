"""What somebody knows of where things are: the hero, or a person who lives here."""

from collections import deque
from collections.abc import Iterable
from functools import cached_property

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.land import atlas, routes
from sixrealms.language.moves import Phrase
from sixrealms.language.words import fold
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
        words = list(keywords)
        each = [self._named_by(word) for word in words]
        for at, (word, after) in enumerate(zip(words, each[1:], strict=False)):
            if any(self.finder.describes(word.head, thing) for thing in after):
                each[at] = []  # `the toll hut` is a hut, and no toll
            if word.head.istitle() and (place := self._called(word, words[at + 1])):
                each[at : at + 2] = [], [place]
        return list(dict.fromkeys(thing for things in each for thing in things))

    def _called(self, first: Phrase, second: Phrase) -> str | None:
        """The Fallen Monastery, and not the nearest one."""
        mapped = self.table.content.story.atlas
        return self.finder.landmark_called(f"{first.head} {second.head}") if mapped else None

    def _named_by(self, word: Phrase) -> list[str]:
        """What is near, unless something else is better named by it."""
        finder, reach = self.finder, self.finder.within_reach()
        near = finder.find(word, reach, loosely=True) or self._by_kind(word, reach)
        if near and self._is_called(word, near[0]):
            return near
        far = finder.find(word, self.elsewhere, loosely=True)
        if near:
            better = far and self._is_called(word, far[0]) and not self._is_called(word, near[0])
            return far if better else near
        return far or self._by_kind(word, self.elsewhere) or [*filter(None, [self._charted(word)])]

    def _is_called(self, word: Phrase, thing: str) -> bool:
        """By its name, rather than by one of the other words for it."""
        names = self.finder.words.whole_names(self.world.things[thing])
        return any(fold(word.head) in name.split() for name in names)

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
