"""Answering the player's questions from what the hero can see. Asking is free."""

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.queries import descriptions, hero_answers, oracle
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Phrase
from sixrealms.language.words import fold, plain_words
from sixrealms.world.message import Named
from sixrealms.world.things import HERO


class Query:
    """The things and the traits that some words are about."""

    def __init__(self, finder: Finder, memory: Memory, text: str) -> None:
        self.finder, self.table, self.world = finder, finder.table, finder.world
        self.words, reach = plain_words(text), finder.within_reach()
        named = [(x, finder.find(Phrase(x, x), reach, loosely=True)) for x in self.words]
        asked = (finder.words.traits_for(word) for word, found in named if not found)
        self.traits = set[str]().union(*asked)
        small = lexicon(finder.lang).pronouns
        self.pronouns = {small.whole([fold(x)]) or "" for x in self.words if fold(x) != "there"}
        things = [found[0] for _, found in named if found]
        for pronoun in sorted(self.pronouns & {"it", "he", "she"}) if not things else ():
            things += filter(None, [finder.antecedent(pronoun, memory.focus, False)])
        things = [x for x in things if x != self.world.here] or ([] if self.traits else things)
        self.thing = next(iter(things), None)

    def _having(self) -> tuple[str, set[str]] | None:
        """A door is locked if its lock is, and the other way about."""
        world, thing = self.world, self.thing or HERO
        for each in (thing, *filter(world.whole, world.contents(thing)), world.whole(thing)):
            if each and (held := self.traits & world.tags(each, known=True)):
                return each, held
        return None

    def truth(self) -> bool | None:
        """Of a condition such as `the door isn't locked`; none if looking can't tell."""
        if not self.thing or not self.traits:
            return None
        keys, no = [fold(word) for word in self.words], lexicon(self.finder.lang).tags["NOT"]
        denied = any(no.match([key]) or key.endswith("n't") for key in keys)
        return (self._having() is None) == denied

    def answer(self) -> bool:
        """Returns whether there was an answer to give."""
        table, world = self.table, self.world
        if hero_answers.answer(self.finder, self.words, self.thing):
            return True
        if self.thing and self.traits and (having := self._having()):
            marks = descriptions.traits(table, *having)
            table.say("answer.yes" if marks else "answer.aye", it=Named(having[0]), traits=marks)
        elif self.thing and self.traits:
            if not oracle.quality(table, self.thing, self.traits):
                table.say("answer.no")
        elif self.thing:
            descriptions.thing(table, self.thing)
        elif self.traits:
            near = [thing for thing in self.finder.within_reach() if thing != world.here]
            found = tuple(Named(x) for x in near if self.traits & world.tags(x, known=True))
            props = (x for x in table.content.story.oracle if x in table.content.kinds)
            fitting = (x for x in props if self.traits & table.content.tags_of(x))
            if found or oracle.prop(table, fitting) is None:
                table.say("answer.these" if found else "answer.none", things=found)
        elif kinds := set[str]().union(*map(self.finder.words.kinds_for, self.words)):
            if oracle.prop(table, kinds) is None:
                table.say("answer.none")
        elif self.pronouns & {"any", "all"}:
            descriptions.place(table)
        elif self._unfixed():
            oracle.anything(table, self.words)
        else:
            return False
        return True

    def _unfixed(self) -> bool:
        """A yes-or-no question about nothing that the story knows of, in a world made by dice."""
        finder, keys = self.finder, [fold(word) for word in self.words]
        openers = lexicon(finder.lang).yes_or_no
        polar = keys[0] in openers if finder.lang == "en" else openers.isdisjoint(keys)
        return (
            polar
            and bool(self.table.content.story.atlas)
            and not any(map(finder.names_something, keys))
        )
