"""The thing and the traits that a question or a proviso is about."""

from collections.abc import Sequence

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import fold
from sixrealms.world import tags as T


class Subject:
    def __init__(self, finder: Finder, memory: Memory, words: Sequence[str]) -> None:
        self.world, small = finder.world, lexicon(finder.lang)
        named = [(word, finder.named_by(word)) for word in words]
        asked = (finder.words.traits_for(word) for word, found in named if not found)
        self.traits = set[str]().union(*asked)
        keys = [key for key in map(fold, words) if key != "there"]
        self.pronouns = {small.pronouns.whole([x]) or x for x in keys}
        things = [found[0] for _, found in named if found]
        for pronoun in sorted(self.pronouns & {"it", "he", "she"}) if not things else ():
            things += filter(None, [finder.antecedent(pronoun, memory.focus, False)])
        # `What is this book?` is not about whoever was last spoken to.
        pointed = self.pronouns.isdisjoint(("he", "she")) and not any(x for _, x in named)
        if things and pointed and any(map(finder.names_something, words)):
            things = [x for x in things if not self.world.is_(x, T.PERSON)]
        things = [x for x in things if x != self.world.here] or ([] if self.traits else things)
        self.thing = next(iter(things), None)

    def having(self) -> tuple[str, set[str]] | None:
        """A door is locked if its lock is, and the other way about."""
        world, thing = self.world, self.thing
        parts = (*filter(world.whole, world.contents(thing)), world.whole(thing)) if thing else ()
        for each in filter(None, (thing, *parts)):
            if held := self.traits & world.tags(each, known=True):
                return each, held
        return None
