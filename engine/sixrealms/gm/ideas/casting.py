"""Tying an idea's words to things, and giving each its role."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from sixrealms.gm.grounding import implied, scenery
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.ideas import aims, facts
from sixrealms.language.forms import among, is_lifeless
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Idea, Phrase, Role, Sign
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import foes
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
_MEANS = (Role.TOOL, Role.SOURCE)


@dataclass
class Cast:
    """What one idea involves, as things stand."""

    referents: Referents
    deed: Deed
    idea: Idea

    def __post_init__(self) -> None:
        self.finder, self.world = self.referents.finder, self.referents.world

    # Things.

    def _is_made(self, word: str) -> bool:
        return self.idea.aim in aims.MAKING and fold(word) == self.idea.product

    def _thing(self, word: str) -> str | None:
        """Of several, the hero's own, or else one that nobody holds."""
        world = self.world
        found = [] if self._is_made(word) or len(word) < 3 else self.finder.named_by(word)
        found = [x for x in found if x == world.here or not world.is_(x, T.PLACE)]

        def remoteness(thing: str) -> int:
            holders = list(world.holders(thing))
            return 0 if HERO in holders else 1 + any(world.is_(x, T.CREATURE) for x in holders)

        return min(found, key=remoteness, default=None)

    def _things(self, words: Iterable[str]) -> list[str]:
        found = (x for word in words if (x := self._thing(word)) and x != self.world.here)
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
        words = (x for x in self.idea.words if not self._thing(x))
        return [x for word in words if (x := implied.find(self.finder, word))]

    @property
    def names_a_detail(self) -> bool:
        """One that has been made a thing by now."""
        return any(self.world.is_(x, T.IMPLIED) for x in self.used)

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
        """`With my foot` only says how, but `on my foot` is what the deed is about."""
        means = [word for x in self.deed.all(Role.TOOL) for word in x.words]
        return any(x.is_bodily and x.word not in means for x in self.details)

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
        things = (x for word in own if (x := self._thing(word)))
        small = any(self.world.is_(x, T.ITEM) and not self.world.is_(x, T.ROPE) for x in things)
        return small or any(x.is_loose and x.word in own for x in self.details)

    @property
    def is_too_grand(self) -> bool:
        """A horse can be whittled, but neither a sword nor a house knocked together."""
        content, kinds = self.finder.table.content, self.finder.words.kinds_for(self.idea.product)
        real = [x for x in kinds if T.CREATURE not in content.tags_of(x)]
        dear = real and not any(scenery.is_a_trifle(content, x) for x in real)
        from_nothing = self.idea.sign is Sign.HINT and not self.nouns
        return bool(not self.idea.product or from_nothing or dear) and "edge" not in self.idea.needs

    @property
    def nouns(self) -> int:
        return len(self.used) + len(self.details) + self.is_on_the_floor

    @property
    def is_on_the_floor(self) -> bool:
        return any(self._thing(x) == self.world.here for x in self.idea.words)

    @property
    def let_go(self) -> str | None:
        """What is thrown or poured away, and so doesn't stay in the hero's hand."""
        parting = self.deed.intent == "throw" or self.deed.method in ("drop", "scatter")
        own = self.deed.first(Role.TARGET)
        thing = own and self._thing(own.head)
        in_hand = any(x.sort == "hands" for x in self.details)
        caught = in_hand or self.idea.aim in ("amuse", "chance", "feat")
        return thing if parting and thing and self.world.is_(thing, T.ITEM) and not caught else None

    @cached_property
    def missing(self) -> Phrase | None:
        """Something that the idea takes for granted, and that isn't here."""
        measures = lexicon(self.finder.lang).measures
        meant = (x.owners[0] if x.owners and among(x, measures) else x for x in self.deed.phrases)
        own = (x for x in meant if x.head in self.idea.words and not x.pronoun)
        return next((x for x in own if not self._is_there(x) and self._must_be_there(x)), None)

    def _is_there(self, phrase: Phrase) -> bool:
        finder, word = self.finder, phrase.head
        found = self._is_made(word) or finder.find(phrase, finder.within_reach(), loosely=True)
        plain = any(implied.find(finder, x) for x in phrase.words) or finder.is_body_part(word)
        named = any(fact.names(word) for fact in facts.here(self.world))
        part = any(map(self._thing, (*phrase.modifiers, *(x.head for x in phrase.owners))))
        loose = (part and not finder.names_something(word)) or self._is_their_meal(phrase)
        return bool(found or plain or named or loose or scenery.is_told(self.referents, word))

    def _is_their_meal(self, phrase: Phrase) -> bool:
        """People eat and drink without the author's leave."""
        theirs = phrase.owners or phrase.possessive or phrase.preposition not in ("", "with")
        return self.idea.aim == "dose" and bool(self.someone and theirs)

    def _must_be_there(self, phrase: Phrase) -> bool:
        """`A tripwire` and `a handstand` come of the deed. `My musket` doesn't."""
        signed, made = self.idea.sign is Sign.DEED, fold(phrase.head) == self.idea.product
        if made and signed and self.deed.intent in ("craft", "unknown", "perform", "gesture"):
            return phrase.possessive == "my" and self.finder.names_something(phrase.head)
        if self.idea.aim in (*aims.CONTESTS, "inscribe") and phrase.role is not Role.TOOL:
            return False
        if language(self.finder.lang).is_idea(phrase):
            return False
        if self.finder.names_something(phrase.head):
            if phrase.preposition and phrase.role not in _MEANS and self._is_a_way(phrase):
                return False  # any place has its door or its stairs
            return phrase.role is not Role.MENTION or not signed
        claimed = phrase.role in _MEANS or phrase.possessive == "my"
        aimed_at = phrase.role is Role.TARGET and not self.idea.aim
        return (claimed and is_lifeless(phrase.head)) or (aimed_at and not self.nouns)

    def _is_a_way(self, phrase: Phrase) -> bool:
        content, kinds = self.finder.table.content, self.finder.words.kinds_for(phrase.head)
        return any(not content.tags_of(x).isdisjoint((T.DOOR, T.PASSAGE)) for x in kinds)

    # Roles.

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

    def _likeliest(self, aim: str) -> str | None:
        """A foe before a bystander, whoever was last dealt with, and a stranger before a friend."""
        world, memory = self.world, self.referents.memory
        awake = [x for x in world.creatures() if world.sees(x) and not world.is_(x, T.UNAWARE)]
        if aim in aims.UNKIND:
            awake = list(foes(world)) or [x for x in awake if not world.is_(x, T.COMPANION)]
        if aim != "bait":
            awake = [x for x in awake if not world.is_(x, T.ANIMAL) or world.is_(x, T.HOSTILE)]
        recent = [memory.listener, *memory.focus]

        def remoteness(who: str) -> tuple[bool, bool, int]:
            unsuited = aim == "bait" and world.is_(who, T.PERSON) and not foes(world)
            since = recent.index(who) if who in recent else len(recent)
            return unsuited, world.is_(who, T.COMPANION), since

        return min(awake, key=remoteness, default=None)

    def roles(self, aim: str) -> dict[Role, str]:
        world = self.world
        things = [x for x in self.used if not world.is_(x, T.CREATURE)]
        target = self.someone if aim in (*aims.AT_SOMEONE, *aims.MAYBE_AT_SOMEONE) else None
        target = target or (self._likeliest(aim) if aim in aims.AT_SOMEONE else None)
        tool = next((x for x in things if self._is_means(x)), None)
        if not target and aim not in aims.AT_SOMEONE:
            hoped = [x for x in self.hoped if not world.is_(x, T.CREATURE)]
            worked_on = [x for x in (*things, *hoped) if x != tool]
            target = next(iter(self._fittest(aim, worked_on)), None if aim == "probe" else tool)
        found = {Role.TARGET: target, Role.TOOL: tool, Role.TO: self.someone}
        return {role: x for role, x in found.items() if x and (role is Role.TARGET or x != target)}

    def _fittest(self, aim: str, things: list[str]) -> list[str]:
        """One jams a lock with wax, and not wax with a lock."""
        world = self.world
        if aim == "probe":  # one sounds a well with a stone, and bites a coin
            big = [x for x in things if not world.is_(x, T.ITEM) and not world.is_(x, T.FIRE)]
            instrument = any(not x.is_bodily for x in self.details) or self.is_on_the_floor
            return [x for x in self.hoped if x in things] or big or ([] if instrument else things)
        if aim in ("weaken", "breach", "spy", "inscribe", "lockwork", "rouse", "quench", "ignite"):
            return sorted(things, key=lambda x: HERO in world.holders(x))
        if aim == "fetch":
            return sorted(things, key=lambda x: (world.is_(x, T.FIXED), HERO in world.holders(x)))
        return things

    def _is_means(self, thing: str) -> bool:
        means = (x.head for x in self.deed.phrases if x.role is Role.TOOL)
        holders = self._creatures(self.world.holders(thing))
        portable = self.world.is_(thing, T.ITEM) and holders in ([], [HERO])
        return portable and any(self._thing(x) == thing for x in means)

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
