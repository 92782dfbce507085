"""What the prose says of a scene, against which a line's details are checked."""

from collections.abc import Iterable
from functools import cached_property

from sixrealms.content.prose import Prose
from sixrealms.gm.grounding import implied, scenery
from sixrealms.gm.grounding.finder import Finder
from sixrealms.language.forms import lemmas
from sixrealms.language.patterns import table
from sixrealms.language.stretches import unowned
from sixrealms.world import tags as T


class Setting:
    def __init__(self, finder: Finder) -> None:
        self.finder, self.world, self.content = finder, finder.world, finder.table.content

    def _words(self, prose: Iterable[tuple[Prose, str]]) -> frozenset[str]:
        scene = self.finder.table.scene
        keys = (x.key for each, it in prose for x in each.every(scene, {"it": it}))
        found = scenery.words_in(self.finder.table, keys, self.finder.lang, spoken=False)
        common = table(self.finder.lang)["common"]
        return frozenset(unowned(x) for x in found if len(x) > 2).difference(common)

    def about(self, *things: str) -> frozenset[str]:
        known = self.world.things
        parts = ("text", "glance")
        return self._words((self.content.prose(known[x], y), x) for x in things for y in parts)

    @cached_property
    def _around(self) -> frozenset[str]:
        """What is said of a person may be of things far off, such as those that they fear."""
        world = self.world
        lifeless = (x for x in world.around(known=True) if not world.is_(x, T.CREATURE))
        return self.about(world.here, *lifeless)

    @cached_property
    def story(self) -> frozenset[str]:
        return self._words((x, self.world.here) for x in (self.content.intro, self.content.goal))

    def shows(self, word: str) -> bool:
        return not self._around.isdisjoint(lemmas(unowned(word)))

    def has(self, word: str) -> bool:
        """The prose names it, or it goes without saying, as a puddle does in the rain."""
        plain = None if self.shows(word) else implied.find(self.finder, unowned(word))
        return self.shows(word) or bool(
            plain and not plain.is_bodily and plain.sort != implied.FIGURES
        )

    def belies(self, word: str) -> bool:
        """Rain, fog or a crowd, where there is none."""
        forms, here = lemmas(word), self.world.tags(self.world.here)
        for traits, words in table(self.finder.lang)["weather"].items():
            if not forms.isdisjoint(words):
                return here.isdisjoint(traits.split()) and not any(map(self.shows, words))
        return False
