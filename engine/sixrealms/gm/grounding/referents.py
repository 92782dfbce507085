"""Settling on the one thing that a phrase means."""

from collections.abc import Callable, Collection, Mapping

from sixrealms.gm.grounding import fighters, implied, ties, trails
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.intents import AT_CREATURES, MOVING, NEED_NO_THING, TALKING
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.memory import Memory, Question
from sixrealms.gm.things import likeness
from sixrealms.language.amounts import nth_of
from sixrealms.language.forms import among
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase, Repair, Role
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import say
from sixrealms.world.things import HERO

_Rule = Callable[[Deed, Phrase, Collection[str]], str | None]
UNTYPED = "#"  # starts no typed phrase
_WITH_THINGS = ("take", "use", "put", "craft", "close", "force", "throw", "search", "open")
_AT_THE_LIVING = ("watch", "creep", "feed")


class Referents:
    def __init__(self, finder: Finder, memory: Memory, choices: Mapping[str, str]) -> None:
        self.finder, self.world, self.memory = finder, finder.world, memory
        self.choices = dict(choices)
        self.actor = HERO  # of the deed in hand
        self.overheard: list[str] = []  # named in the line, the latest first
        self.said: tuple[str, ...] = ()  # all the words of the line
        self.at_first = memory.focus[:1]  # what the last turn was about
        self._meant: dict[str | None, str] = {}  # by each noun of the line so far

    def thing(self, deed: Deed, phrase: Phrase, taken: Collection[str]) -> str | None:
        """`taken` are the things that the deed's other phrases mean."""
        chosen = self.choices.get(phrase.text)
        goal = chosen and phrase.text.startswith(UNTYPED) and self.world.is_(chosen, T.PLACE)
        if goal or chosen in self.finder.within_reach():
            return chosen
        if place := trails.followed(self.finder, deed, phrase, self.memory.focus):
            return place
        if phrase.pronoun:
            return self._of_like_piles(deed, phrase, self._pronoun(deed, phrase, taken))
        rules: tuple[_Rule, ...] = (
            self._landmark,
            self._misspelt_place,
            self._in_reach,
            self._fighter,
            self._by_part,
            self._by_order,
            self._by_measure,
            self._remains,
            self._by_its_vessel,
            self._out_of_sight,
        )
        thing = next(filter(None, (rule(deed, phrase, taken) for rule in rules)), None)
        if thing:
            self._meant[phrase.head] = thing
        return thing

    def phrase_for(self, thing: str, role: Role = Role.TARGET) -> Phrase:
        """One that the player didn't type, and that is sure to mean this thing."""
        self.choices[UNTYPED + thing] = thing
        return Phrase("", UNTYPED + thing, role=role)

    def named_in_line(self) -> list[str]:
        """The latest first."""
        return list(dict.fromkeys([*reversed(self._meant.values()), *self.overheard]))

    def overhear_line(self) -> None:
        """What a step named may be the next `him`, though the step came to nothing."""
        self.overheard[:0] = reversed(self._meant.values())

    def _landmark(self, deed: Deed, phrase: Phrase, _: Collection[str]) -> str | None:
        return self.finder.landmark_called(phrase.head) if deed.intent == "go" else None

    def _in_reach(self, deed: Deed, phrase: Phrase, taken: Collection[str]) -> str | None:
        finder, reach = self.finder, self.finder.within_reach()
        found = finder.find(phrase, reach, phrase.in_speech)
        found = self._unowned(deed, phrase, found)
        if deed.intent in MOVING and phrase.owners:  # «в пролом с мечом» isn't to the sword
            found = [x for x in found if not self._is_carried(x)]
        if found == [self.world.here] and deed.intent == "go" and deed.method != "enter":
            return finder.on_the_map(phrase) or self.world.here
        if found and all(fighters.is_fighter(finder, each) for each in found):
            # An ordinal is the fighter's own, not its place among those who are left.
            alike = finder.find(replace(phrase, modifiers=()), reach, loosely=True)
            numbered = [each for each in alike if self.world.is_(each, T.NTH)]
            fitting = numbered if set(found) <= set(numbered) else found
            return fighters.pick(finder, self.memory.focus, deed, [phrase], fitting)
        return ties.settle(finder, self.actor, deed, phrase, found, taken) if found else None

    def _is_carried(self, thing: str) -> bool:
        return any(self.world.is_(x, T.CREATURE) for x in self.world.holders(thing))

    def _unowned(self, deed: Deed, phrase: Phrase, found: list[str]) -> list[str]:
        """If nothing says whose it is, and the deed isn't one of getting it from its owner."""
        noun = phrase.owners[0] if phrase.owners else phrase
        definite = fold(noun.text).startswith("the ")
        if definite or noun.possessive or noun.owners or deed.intent not in _WITH_THINGS:
            return found
        people = any(self.finder.creatures(x, loosely=True) for x in deed.all(Role.SOURCE))
        return found if people else implied.without_anothers(self.finder, noun.head, found)

    def _fighter(self, deed: Deed, phrase: Phrase, _: Collection[str]) -> str | None:
        spoken = phrase.in_speech
        return None if spoken else fighters.unnamed(self.finder, self.memory.focus, deed, phrase)

    def _by_part(self, deed: Deed, phrase: Phrase, taken: Collection[str]) -> str | None:
        """`His throat`."""
        owner = self.finder.owner_of_part(phrase, ailing=deed.intent in ("heal", "attack"))
        return owner and self._pronoun(deed, replace(phrase, pronoun=owner), taken, creature=True)

    def _by_order(self, _: Deed, phrase: Phrase, __: Collection[str]) -> str | None:
        """`The first` and `the second`, of the things that the line has just handled."""
        nth, group = nth_of([phrase.head], self.finder.lang), self.memory.group
        return (
            group[nth - 1]
            if 0 < nth <= len(group) > 1 and self.world.sees(group[nth - 1])
            else None
        )

    def _by_measure(self, deed: Deed, phrase: Phrase, taken: Collection[str]) -> str | None:
        """`A piece` or `one`, of what was last handled."""
        bare = phrase.role is Role.TARGET and not phrase.owners and not phrase.in_speech
        if not bare or not (
            phrase.counts_only or among(phrase, lexicon(self.finder.lang).measures)
        ):
            return None
        handled = [x for x in self._focus(deed, True, taken) if self.world.is_(x, T.ITEM)]
        if phrase.counts_only:
            handled = self._piles_first(deed, handled)
        return self._of_like_piles(deed, phrase, next(filter(self.world.sees, handled), None))

    def _remains(self, _: Deed, phrase: Phrase, __: Collection[str]) -> str | None:
        """`The carcass`."""
        if not self.finder.is_listed(phrase.head, "remains"):
            return None
        lately = (*self.memory.focus, *self.finder.within_reach())
        return next((x for x in lately if self.world.sees(x) and self.world.is_(x, T.DEAD)), None)

    def _by_its_vessel(self, _: Deed, phrase: Phrase, taken: Collection[str]) -> str | None:
        """`The glass` is the tea that the hero is holding."""
        if phrase.role is not Role.TARGET or not self.finder.is_listed(phrase.head, "cups"):
            return None
        held = (x for x in self.world.carried(self.actor) if x not in taken)
        return next((x for x in held if self.world.is_(x, T.DRINKABLE)), None)

    def _piles_first(self, deed: Deed, handled: list[str]) -> list[str]:
        """`Two from the table` and `one out of the sack` count what is there."""
        world, reach = self.world, self.finder.within_reach()
        named = [x for each in deed.all(Role.SOURCE) for x in self.finder.find(each, reach, True)]
        held = [x for holder in (*named, *handled) for x in world.carried(holder)]
        piles = (x for x in (*(() if named else handled), *held) if likeness.is_pile(world, x))
        return [*piles, *handled]

    def _of_like_piles(self, deed: Deed, phrase: Phrase, thing: str | None) -> str | None:
        """`Two more` and `the rest` are of the pile that they can be had from."""
        if not thing or not phrase.amount:
            return thing
        content, reach = self.finder.table.content, self.finder.within_reach()
        alike = [x for x in reach if likeness.are_alike(content, self.world, thing, x)]
        return ties.settle(self.finder, self.actor, deed, phrase, alike or [thing], ())

    def _out_of_sight(self, deed: Deed, phrase: Phrase, _: Collection[str]) -> str | None:
        """One may talk of, think of, look for or go to what isn't here."""
        finder = self.finder
        if deed.intent == "recall" or (deed.intent in TALKING and phrase.role is not Role.TARGET):
            return next(iter(finder.find(phrase, finder.spoken_of(), phrase.in_speech)), None)
        if deed.intent == "search" and "seeking" in deed.cued(deed.verb):
            charted = finder.on_the_map(phrase) if phrase.head.istitle() else None
            return charted or self._place_of(finder.remembered(phrase) or finder.close_by(phrase))
        if deed.intent in MOVING and phrase.role in (Role.TARGET, Role.TO):
            known = finder.remembered(phrase)
            # A place's own name comes before a thing's: «лавка» is a bench as well as a shop.
            shop = known and self.world.is_(known, T.PLACE)
            near = (None if shop else finder.next_door(phrase)) or finder.on_the_map(phrase)
            return near or self._place_of(known or finder.close_by(phrase))
        return None

    def _misspelt_place(self, deed: Deed, phrase: Phrase, taken: Collection[str]) -> str | None:
        """Someone who is going somewhere more likely misspelt a place than a thing in reach."""
        finder = self.finder
        going = deed.intent == "go" and phrase.role in (Role.TARGET, Role.TO)
        if not going or phrase.in_speech or not phrase.head or finder.named_by(phrase.head):
            return None
        if not (read := finder.slip_for_a_place(phrase.head)) or read == fold(phrase.head):
            return None
        if place := self._out_of_sight(deed, replace(phrase, head=read), taken):
            others = (x for x in finder.repairs if x.typed != phrase.head)
            finder.repairs[:] = [*others, Repair(phrase.head, read)]
        return place

    def _place_of(self, thing: str | None) -> str | None:
        return thing and self.world.place_of(thing)

    def _pronoun(
        self, deed: Deed, phrase: Phrase, taken: Collection[str], creature: bool = False
    ) -> str | None:
        if phrase.pronoun in ("me", "self", "all", "any"):
            return self._oneself(deed, phrase)
        direct, against = phrase.role is Role.TARGET, foes(self.world)
        aimed = direct and self._is_aimed(deed)
        given = phrase.role is Role.TO and deed.intent in ("give", "trade")
        caressed = deed.method == "pet" and phrase.pronoun != "it" and not phrase.antecedent
        wanted, focus = creature or given or aimed or caressed, self._focus(deed, direct, taken)
        thing = None if wanted else self._just_named(deed, phrase, taken)
        thing = thing or self.finder.antecedent(phrase.pronoun or "", focus, wanted)
        if against and (
            (aimed and self._misses_the_foes(deed, thing, focus))
            or self._is_misthrown(deed, phrase, thing)
        ):
            thing = fighters.pick(self.finder, focus, deed, (), against)
        needed = direct or (given and phrase.pronoun in ("he", "she"))
        if not thing and needed and deed.intent not in NEED_NO_THING:
            question = Question("what", phrase.text, self.finder.within_reach())
            raise Unclear(say("unclear.pronoun", words=phrase.text), question)
        return thing

    def _misses_the_foes(self, deed: Deed, thing: str | None, focus: Collection[str]) -> bool:
        bystander = thing not in (*focus, *foes(self.world))  # who only happens to fit the pronoun
        return not thing or bystander or self._no_foe(deed, thing)

    def _is_misthrown(self, deed: Deed, phrase: Phrase, thing: str | None) -> bool:
        """In a fight, what is thrown `at him` is for a foe. `To him` may be for a friend."""
        at = (
            deed.intent == "throw" and phrase.role is Role.TO and phrase.preposition in ("at", "in")
        )
        if not at or not thing or thing in self.named_in_line():
            return at and not thing
        return thing in self.world.creatures() and thing not in foes(self.world)

    def _oneself(self, deed: Deed, phrase: Phrase) -> str | None:
        if phrase.pronoun == "me" and self.actor != HERO:
            return HERO
        bare = not phrase.preposition or deed.intent == "observe"
        meant = phrase.pronoun in ("me", "self") and phrase.role is Role.TARGET and bare
        return self.actor if meant else None

    def _is_aimed(self, deed: Deed) -> bool:
        """Whether it is mostly done to a creature."""
        in_a_fight = deed.intent in ("go", "cast", "observe") and bool(foes(self.world))
        return in_a_fight or deed.intent in AT_CREATURES or deed.method in _AT_THE_LIVING

    def _focus(self, deed: Deed, direct: bool, taken: Collection[str]) -> list[str]:
        world = self.world
        focus = [x for x in (*self.overheard, *self.memory.focus) if x not in (*taken, self.actor)]
        if self.memory.listener in focus:  # a companion who only looked on comes after
            meant = (*self.named_in_line(), *self.at_first, self.memory.listener)
            focus.sort(key=lambda each: each not in meant and world.is_(each, T.COMPANION))
        if direct and deed.intent in ("attack", "grapple") and foes(world):
            return [each for each in focus if not world.is_(each, T.COMPANION)]
        if direct and deed.intent in ("consume", "equip", "put", "open", "close"):
            focus.sort(key=lambda each: world.is_(each, T.CREATURE))
        return focus

    def _just_named(self, deed: Deed, phrase: Phrase, taken: Collection[str]) -> str | None:
        """Where nouns have genders, a pronoun agrees with the word typed, not the thing's name."""
        if not language(self.finder.lang).inflects or phrase.role is not Role.TARGET:
            return None
        thing = self._meant.get(phrase.antecedent)
        if thing and phrase.antecedent and self.world.is_(thing, T.PLACE):  # it was gone to
            thing = next(iter(self.finder.named_by(phrase.antecedent)), thing)
        if thing and thing not in taken and self.finder.table.in_sight(thing):
            return thing
        # «Подхватив рогожу, набрасываю её»: the thing that was seized on the way.
        tools = {each.head for each in deed.all(Role.TOOL)}
        seized = (x.head for x in deed.all(Role.MENTION) if x.head in tools)
        held = [self._meant[head] for head in seized if head in self._meant]
        return held[0] if held and deed.first(Role.TO) else None

    def _no_foe(self, deed: Deed, thing: str) -> bool:
        friend = self.world.is_(thing, T.COMPANION) and deed.intent in ("attack", "grapple")
        return friend or self.world.is_(thing, T.DEAD)
