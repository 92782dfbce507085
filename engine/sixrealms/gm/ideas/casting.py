"""Tying an idea's words to things, and what they show of how it is done."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from sixrealms.gm.grounding import implied
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.ideas import aims, facts
from sixrealms.language.aims import table
from sixrealms.language.ideas import definite
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Idea, Role
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_OF_SOMETHING = (
    "ask",
    "tell",
    "say",
    "chat",
    "threaten",
    "distract",
    "bribe",
    "bargain",
    "promise",
)
_PLACING = ("under", "down", "in", "into", "on", "behind", "through", "over", "along")


@dataclass
class Cast:
    """What one idea involves, as things stand."""

    referents: Referents
    deed: Deed
    idea: Idea

    def __post_init__(self) -> None:
        self.finder, self.world = self.referents.finder, self.referents.world

    # Things.

    def is_made(self, word: str) -> bool:
        placed = any(x.head == word and x.preposition for x in self.deed.phrases)
        if placed and self.idea.aim != "fashion":
            return False  # a name is carved into a bench, which isn't what gets made
        return self.idea.aim in aims.MAKING and fold(word) == self.idea.product

    @cached_property
    def _figures(self) -> list[str]:
        """The words that only seem to name someone, as in `the stone woman`."""
        nouns = (x for each in self.deed.phrases for x in (each, *each.owners))
        return [x.head for x in nouns if self.finder.is_a_figure(x)]

    def thing(self, word: str) -> str | None:
        """Of several, the hero's own, or else one that nobody holds."""
        world = self.world
        unnamed = self.is_made(word) or len(word) < 3 or word in self._figures
        found = [] if unnamed else self.finder.named_by(word)
        found = [x for x in found if x == world.here or not world.is_(x, T.PLACE)]
        owned = any(x.head == word and (x.owners or x.possessive) for x in self.deed.phrases)
        found = found if owned else implied.without_anothers(self.finder, word, found)

        def remoteness(thing: str) -> int:
            holders = list(world.holders(thing))
            return 0 if HERO in holders else 1 + any(world.is_(x, T.CREATURE) for x in holders)

        return min(found, key=remoteness, default=None)

    def _things(self, words: Iterable[str]) -> list[str]:
        found = (x for word in words if (x := self.thing(word)) and x != self.world.here)
        return list(dict.fromkeys(found))

    @cached_property
    def used(self) -> list[str]:
        """What the deed itself names, in order."""
        named, pronoun = self._things(self.idea.words), self.idea.pronoun
        if pronoun and any(x.pronoun == pronoun for x in self.deed.phrases):
            wanted = self.idea.aim in aims.AT_SOMEONE and pronoun != "it"
            meant = self._antecedent(pronoun, wanted, but=named)
            return [*filter(None, [meant]), *named]
        return named

    @property
    def retold(self) -> Idea:
        """As it is to be remembered: `polished it` names what was polished."""
        told, world = self.idea.told, self.world
        phrase = next((x for x in self.deed.phrases[:1] if x.pronoun == self.idea.pronoun), None)
        cases = table(self.idea.lang)["pronoun_cases"]
        if told.whole or not phrase or not self.used or fold(phrase.head) not in cases:
            return self.idea
        meant = self.used[0]
        name = self.finder.table.content.name(world.things[meant]).get(self.idea.lang)
        if not name or meant in self._things(self.idea.words):
            return self.idea
        noun = definite(name.name, name.like, cases[fold(phrase.head)], self.idea.lang)
        pronoun = re.compile(rf"\b{re.escape(phrase.head)}\b")
        done, by_her = (pronoun.sub(lambda _: noun, x, 1) for x in (told.done, told.done_by_her))
        return replace(self.idea, told=replace(told, done=done, done_by_her=by_her))

    @cached_property
    def hoped(self) -> list[str]:
        return self._things(self.idea.hopes)

    def _antecedent(self, pronoun: str, creature: bool, but: Sequence[str] = ()) -> str | None:
        referents = self.referents
        focus = (*referents.named_in_line(), *referents.memory.focus)
        return self.finder.antecedent(pronoun, [x for x in focus if x not in but], creature)

    @cached_property
    def details(self) -> list[implied.Detail]:
        """What it names that is plainly there, though no thing of the world."""
        words = (x for x in self.idea.words if not self.thing(x))
        found = (x for word in words if (x := implied.find(self.finder, word)))
        return [x for x in found if not (x.is_bodily and self._only_says_how(x.word))]

    def _only_says_how(self, part: str) -> bool:
        """`With my foot` does. A table's leg is no part of a body, nor is `put it back`."""
        for phrase in (x for x in self.deed.phrases if part in x.words):
            wholes = self._things((*phrase.modifiers, *(x.head for x in phrase.owners)))
            if phrase.role is Role.TOOL or (wholes and not self._creatures(wholes)):
                return True
        owned = any(x.possessive or x.owners for x in self.deed.phrases if x.head == part)
        return fold(part) in lexicon(self.finder.lang).particles and not owned

    @property
    def names_a_detail(self) -> bool:
        """One that has been made a thing by now."""
        return any(self.world.is_(x, T.IMPLIED) for x in self.used)

    @property
    def is_for_someone(self) -> bool:
        """Its purpose is that someone should do something."""
        named = self.someone in self.hoped or self.idea.hopes_for_someone
        return self.idea.purposeful and bool(self.someone) and named

    @property
    def plays_music(self) -> bool:
        return any(self.world.is_(x, T.INSTRUMENT) for x in self.used)

    @property
    def is_said_to_no_one(self) -> bool:
        deed = self.deed
        if deed.intent not in SPEAKING or deed.method in _OF_SOMETHING or deed.all(Role.TOPIC):
            return False
        if self.someone and not (self.world.is_(self.someone, T.ANIMAL) and self.is_on_a_body):
            return False
        spatial = any(
            x in _PLACING for x in (*deed.particles, *(x.preposition for x in deed.phrases))
        )
        return bool(self.nouns) and spatial and not self.idea.quotes

    @property
    def is_on_a_body(self) -> bool:
        return any(x.is_bodily for x in self.details)

    @property
    def is_of_the_floor(self) -> bool:
        aimed = (implied.find(self.finder, x.head) for x in self.deed.all(Role.TARGET))
        return not self.used and any(x and x.sort == implied.FLOOR for x in aimed)

    @property
    def looks_at_a_part(self) -> bool:
        """At the floor, or at part of someone. To feel in their pockets is more than a look."""
        deed, aimed = self.deed, [x.head for x in self.deed.all(Role.TARGET)]
        if deed.method == "look" and self.is_of_the_floor:
            return True
        frisking = deed.method in ("rummage", "touch") and self.someone
        return not frisking and any(x.is_bodily and x.word in aimed for x in self.details)

    @property
    def is_of_a_trifle(self) -> bool:
        own = [x.head for x in self.deed.all(Role.TARGET) if not x.preposition]
        things = (x for word in own if (x := self.thing(word)))
        small = any(self.world.is_(x, T.ITEM) and not self.world.is_(x, T.ROPE) for x in things)
        return small or any(x.is_loose and x.word in own for x in self.details)

    @property
    def nouns(self) -> int:
        return len(self.used) + len(self.details) + self.is_on_the_floor

    @property
    def is_on_the_floor(self) -> bool:
        return any(self.thing(x) == self.world.here for x in self.idea.words)

    # Creatures.

    def _creatures(self, things: Iterable[str]) -> list[str]:
        return [x for x in things if self.world.is_(x, T.CREATURE)]

    @cached_property
    def someone(self) -> str | None:
        """The creature that the words name."""
        named = self._creatures((*self.hoped, *self.used))
        # Where nouns have genders, «он» may be the stone that was just named.
        personal = language(self.finder.lang).pronouns_mean_people or not self.used
        if (
            named
            or self.idea.pronoun in ("", "it")
            or not (personal or self.idea.aim in aims.AT_SOMEONE)
        ):
            return next(iter(named), None)
        meant = self._antecedent(self.idea.pronoun, creature=True)
        return next(iter(self._creatures(filter(None, [meant]))), None)

    # Facts that it speaks of.

    @cached_property
    def fact(self) -> facts.Fact | None:
        """The one that most of its words were used for."""
        words = set(self.idea.words)
        nouns = {y.head for x in self.deed.phrases for y in (x, *x.owners) if not y.pronoun} & words

        def fit(fact: facts.Fact) -> int:
            return sum(map(fact.names, nouns)) + (fact.aim == self.idea.about)

        best = max(facts.here(self.world), key=fit, default=None)
        return best if best and fit(best) else None
