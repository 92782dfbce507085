"""Settling on the one thing that a phrase means."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from sixrealms.gm.grounding import fighters
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.labels import labels, looks
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.memory import Memory, Question
from sixrealms.language.choosing import cues_in
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import foes
from sixrealms.world.message import say
from sixrealms.world.things import HERO

AT_CREATURES = (*SPEAKING, "attack", "grapple", "heal")
MOVING = ("go", "flee", "sneak", "traverse")
_AT_FOES = ("attack", "grapple", "cast", "throw")
# These make sense whatever they name: a song, a spell, a hope.
NEED_NO_THING = ("perform", "gesture", "cast", "rest", "recall", "flee", "defend", "craft")
TALKING = (*SPEAKING, "recall", "perform", "cast")


class Referents:
    def __init__(self, finder: Finder, memory: Memory, choices: Mapping[str, str]) -> None:
        self.finder, self.world, self.memory = finder, finder.world, memory
        self.choices = dict(choices)
        self.overheard: list[str] = []  # named in the line, but not acted on
        self._meant: dict[str | None, str] = {}  # by each noun of the line so far

    def thing(self, action: Deed, phrase: Phrase, taken: Collection[str]) -> str | None:
        """`taken` are the things that the action's other phrases mean."""
        thing = self._thing(action, phrase, taken)
        if thing and not phrase.pronoun:
            self._meant[phrase.head] = thing
        return thing

    def _thing(self, action: Deed, phrase: Phrase, taken: Collection[str]) -> str | None:
        finder, reach = self.finder, self.finder.within_reach()
        if self.choices.get(phrase.text) in reach:
            return self.choices[phrase.text]
        if phrase.pronoun:
            return self._pronoun(action, phrase, taken)
        if action.intent == "go" and (place := finder.landmark_called(phrase.head)):
            return place
        found = finder.find(phrase, reach, phrase.in_speech)
        if (
            found
            and action.intent == "go"
            and found == [self.world.here]
            and action.method != "enter"
        ):
            return finder.on_the_map(phrase) or self.world.here
        if found and all(fighters.is_fighter(finder, each) for each in found):
            # An ordinal is the fighter's own, not its place among those who are left.
            alike = finder.find(replace(phrase, modifiers=()), reach, loosely=True)
            numbered = [each for each in alike if self.world.is_(each, "nth")]
            among = numbered if set(found) <= set(numbered) else found
            return fighters.pick(finder, self.memory.focus, action, phrase.modifiers, among)
        if found:
            return self._settle_tie(action, phrase, found, taken)
        if not phrase.in_speech and (
            one := fighters.unnamed(finder, self.memory.focus, action, phrase)
        ):
            return one
        if owner := finder.owner_of_part(phrase, ailing=action.intent == "heal"):  # `his throat`
            return self._pronoun(action, replace(phrase, pronoun=owner), taken, creature=True)
        if action.intent == "recall" or (
            action.intent in TALKING and phrase.role is not Role.TARGET
        ):
            return next(iter(finder.find(phrase, finder.spoken_of(), phrase.in_speech)), None)
        if action.intent == "search" and "seeking" in cues_in([action.verb], finder.lang):
            return finder.on_the_map(phrase) if phrase.head.istitle() else None
        if action.intent in MOVING and phrase.role in (Role.TARGET, Role.TO):
            return finder.next_door(phrase) or finder.on_the_map(phrase)
        return None

    def _pronoun(
        self, action: Deed, phrase: Phrase, taken: Collection[str], creature: bool = False
    ) -> str | None:
        direct = phrase.role is Role.TARGET
        if phrase.pronoun in ("me", "all", "any"):
            oneself = direct and (not phrase.preposition or action.intent == "observe")
            return HERO if phrase.pronoun == "me" and oneself else None
        aimed = action.intent in AT_CREATURES or action.method in ("watch", "creep", "feed")
        given = phrase.role is Role.TO and action.intent in ("give", "trade")
        focus = [thing for thing in (*self.overheard, *self.memory.focus) if thing not in taken]
        against = foes(self.world)
        aimed |= bool(against) and (action.intent in ("go", "cast") or action.intent == "observe")
        wanted = creature or given or (direct and aimed)
        if direct and against and action.intent in ("attack", "grapple"):
            focus = [each for each in focus if not self.world.is_(each, "companion")]
        elif direct and action.intent in ("consume", "equip", "put", "open", "close"):
            focus.sort(key=lambda each: self.world.is_(each, "creature"))
        thing = None if wanted else self._just_named(action, phrase, taken)
        thing = thing or self.finder.antecedent(phrase.pronoun or "", focus, wanted)
        if against and direct and aimed and (not thing or self._no_foe(action, thing)):
            thing = fighters.pick(self.finder, focus, action, (), against)
        if not thing and direct and action.intent not in NEED_NO_THING:
            question = Question("what", phrase.text, self.finder.within_reach())
            raise Unclear(say("unclear.pronoun", words=phrase.text), question)
        return thing

    def _just_named(self, action: Deed, phrase: Phrase, taken: Collection[str]) -> str | None:
        """A Russian pronoun agrees with the word that was typed, not with the thing's own name."""
        if self.finder.lang != "ru" or phrase.role is not Role.TARGET:
            return None
        thing = self._meant.get(phrase.antecedent)
        if thing and thing not in taken and self.finder.table.in_sight(thing):
            return thing
        # `Подхватив рогожу, набрасываю её`
        tools = {each.head for each in action.all(Role.TOOL)}
        seized = (x.head for x in action.all(Role.MENTION) if x.head in tools)
        held = [self._meant[head] for head in seized if head in self._meant]
        return held[0] if held and action.first(Role.TO) else None

    def _no_foe(self, action: Deed, thing: str) -> bool:
        friend = self.world.is_(thing, "companion") and action.intent in ("attack", "grapple")
        return friend or self.world.is_(thing, "dead")

    def _bare(self, thing: str) -> str:
        """`Grenade` means the plain one, rather than the gas grenade."""
        name = self.finder.table.content.name(self.world.things[thing]).get(self.finder.lang)
        return fold(name.name) if name else ""

    def _settle_tie(
        self, action: Deed, phrase: Phrase, found: list[str], taken: Collection[str]
    ) -> str:
        """Sieve by what makes sense, and ask only if that leaves a real choice."""
        world, table = self.world, self.finder.table
        mine = phrase.role is Role.TOOL or action.intent in ("put", "give", "throw", "consume")
        mine |= action.method == "sell"
        reach = self.finder.within_reach() if len(found) > 1 else []
        others = (each for each in action.phrases if each is not phrase and not each.pronoun)
        named = {thing for each in others for thing in self.finder.find(each, reach, loosely=True)}
        sieves: list[Callable[[str], bool]] = [
            lambda thing: thing not in taken,
            lambda thing: not world.is_(thing, "place"),
            lambda thing: world.things[thing].holder in named,  # `the lock on the gate`
            lambda thing: action.intent not in AT_CREATURES or not world.is_(thing, "dead"),
            lambda thing: action.intent not in (*_AT_FOES, *MOVING) or thing in foes(world),
            lambda thing: (HERO in world.holders(thing)) == mine or action.intent == "observe",
            lambda thing: self._bare(thing) == fold(phrase.head) and not phrase.modifiers,
            lambda thing: thing in world.roles.values(),
            lambda thing: phrase.role is not Role.TOOL or world.is_(thing, "wielded"),
            lambda thing: action.intent != "open" or world.is_(thing, "closed"),
            lambda thing: action.intent != "close" or world.is_(thing, "open"),
        ]
        for sieve in sieves:
            found = [thing for thing in found if sieve(thing)] or found
        alike = all(looks(table, thing) == looks(table, found[0]) for thing in found)
        alike = alike and world.is_(found[0], "item")
        if (
            len(found) == 1
            or alike
            or action.method == "buy"
            or phrase.role in (Role.MENTION, Role.TOPIC)
        ):
            return found[0]
        numbered = enumerate(labels(table, found), 1)
        options = tuple(say("option", number=number, label=label) for number, label in numbered)
        reason = say("unclear.which", words=phrase.text, options=options)
        raise Unclear(reason, Question("which", phrase.text, found))
