"""Choosing among things that answer to the same words, and asking only if that can't be done."""

from collections.abc import Callable, Collection

from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.intents import AT_CREATURES, AT_FOES, MOVING
from sixrealms.gm.grounding.labels import labels, looks
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.memory import Question
from sixrealms.gm.things import likeness
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.message import say
from sixrealms.world.things import HERO


@dataclass(frozen=True)
class _Tie:
    """Each method is a sieve: it keeps the things that make the most sense, if any do."""

    finder: Finder
    actor: str
    deed: Deed
    phrase: Phrase
    taken: Collection[str]

    def is_free(self, thing: str) -> bool:
        return thing not in self.taken and not self.finder.world.is_(thing, T.PLACE)

    def is_where_said(self, thing: str) -> bool:
        """`The lock on the gate`."""
        finder = self.finder
        others = (
            x
            for x in self.deed.phrases
            if x is not self.phrase and not x.pronoun and x.role is not Role.TO
        )
        named = {x for each in others for x in finder.find(each, finder.within_reach(), True)}
        return finder.world.things[thing].holder in named

    def is_alive(self, thing: str) -> bool:
        return self.deed.intent not in AT_CREATURES or not self.finder.world.is_(thing, T.DEAD)

    def is_of_that_sex(self, thing: str) -> bool:
        female = self.finder.world.is_(thing, T.FEMALE)
        return not self.finder.is_listed(self.phrase.head, "men" if female else "women")

    def is_a_foe(self, thing: str) -> bool:
        return self.deed.intent not in (*AT_FOES, *MOVING) or thing in foes(self.finder.world)

    def is_in_the_right_hands(self, thing: str) -> bool:
        """One drops what one has, and takes what one hasn't."""
        deed, holders = self.deed, list(self.finder.world.holders(thing))
        if deed.intent == "take" and self.phrase.counts_only:
            return holders[:1] != [self.actor]
        ones_own = any(self.finder.is_listed(x, "ones_own") for x in self.phrase.modifiers)
        if self.phrase.possessive == "my" or ones_own:
            world = self.finder.world
            if deed.method == "get" and likeness.is_pile(world, thing):  # `pick up my coins`
                return holders[:1] == [world.here] or (not self._lies_here() and HERO in holders)
            return HERO in holders
        own = self.phrase.role is Role.TOOL or deed.method in ("sell", "wield", "sheathe")
        own |= deed.intent in ("put", "give", "throw", "consume")
        own |= deed.intent in ("force", "use") and "upon" in deed.handling and self._is_target
        return (self.actor in holders) == own or deed.intent == "observe"

    def _lies_here(self) -> bool:
        world = self.finder.world
        return any(
            world.things[x].holder == world.here for x in self.finder.named_by(self.phrase.head)
        )

    @property
    def _is_target(self) -> bool:
        return self.phrase.role is Role.TARGET

    def is_nobodys(self, thing: str) -> bool:
        """What lies about is taken before what somebody holds, and a bag is left packed."""
        world = self.finder.world
        holder = world.things[thing].holder
        if self.deed.intent == "take":
            return not any(world.is_(x, T.CREATURE) for x in world.holders(thing))
        return holder == self.actor or self.deed.intent not in ("put", "give", "throw")

    def is_the_plain_one(self, thing: str) -> bool:
        """`Grenade` means the plain one, rather than the gas grenade."""
        finder = self.finder
        name = finder.table.content.name(finder.world.things[thing]).get(finder.lang)
        return (
            bool(name and fold(name.name) == fold(self.phrase.head)) and not self.phrase.modifiers
        )

    def is_in_the_story(self, thing: str) -> bool:
        return thing in self.finder.world.roles.values()

    def is_ready(self, thing: str) -> bool:
        """A tool that is in hand; a shut thing to open, an open one to shut."""
        wanted = {"open": T.CLOSED, "close": T.OPEN}.get(self.deed.intent)
        wanted = T.WIELDED if self.phrase.role is Role.TOOL else wanted
        return not wanted or self.finder.world.is_(thing, wanted)

    def is_alight(self, thing: str) -> bool:
        """The torch to light is the unlit one. The one to put out, or hold up, is burning."""
        idea, burning = self.deed.idea, self.finder.world.is_(thing, T.BURNING)
        if self.deed.method == "light" and self._is_target:
            return not burning
        return burning or not (self.deed.method == "douse" or (idea and "holding-up" in idea.sorts))

    def is_fastened(self, thing: str) -> bool:
        """Of two locks, the one to pick or force is the one that is locked."""
        world = self.finder.world
        locked = world.is_(world.whole(thing) or thing, T.LOCKED)
        return locked or not (world.whole(thing) or self.deed.method in ("pick", "unlock"))


_SIEVES: tuple[Callable[[_Tie, str], bool], ...] = (
    *(_Tie.is_free, _Tie.is_where_said, _Tie.is_alive, _Tie.is_of_that_sex, _Tie.is_a_foe),
    *(_Tie.is_in_the_right_hands, _Tie.is_nobodys),
    *(_Tie.is_the_plain_one, _Tie.is_in_the_story, _Tie.is_ready, _Tie.is_alight),
    _Tie.is_fastened,
)


def _of_twin_fixtures(finder: Finder, found: list[str]) -> str | None:
    """Nothing that the player could say tells two wells apart. The one with a story is meant."""
    world, content = finder.world, finder.table.content
    names = {noun.name for x in found if (noun := content.name(world.things[x]).get(finder.lang))}
    if len(names) != 1 or len({world.things[x].holder for x in found}) != 1:
        return None
    for thing in found:
        apart = world.tags(thing) & {T.CREATURE, T.PLACE, T.ITEM, T.OPEN, T.CLOSED}
        filled = any(not world.is_(x, T.LIQUID) for x in world.contents(thing))
        if apart or filled or world.beyond(thing) or content.own(thing):
            return None
    # A kind that is derived from the other has all its tags, and more.
    fullest = max(found, key=lambda x: len(world.tags(x)))
    return fullest if all(world.tags(x) <= world.tags(fullest) for x in found) else None


def _are_ones_own_alike(finder: Finder, actor: str, found: list[str]) -> bool:
    """Nobody cares whether it is the first loaf in their bag or the second."""
    world = finder.world
    own = all(world.things[x].holder == actor and world.is_(x, T.EDIBLE) for x in found)
    return own and all(x.key == "thing.nth" for x in labels(finder.table, found))


def settle(
    finder: Finder, actor: str, deed: Deed, phrase: Phrase, found: list[str], taken: Collection[str]
) -> str:
    table, tie = finder.table, _Tie(finder, actor, deed, phrase, taken)
    for sieve in _SIEVES:
        if len(found) == 1:
            return found[0]
        found = [thing for thing in found if sieve(tie, thing)] or found
    alike = all(looks(table, thing) == looks(table, found[0]) for thing in found)
    alike = alike and (len(found) == 1 or table.world.is_(found[0], T.ITEM))
    if alike or deed.method == "buy" or phrase.role in (Role.MENTION, Role.TOPIC):
        return found[0]
    if _are_ones_own_alike(finder, actor, found):
        return found[0]
    if twin := _of_twin_fixtures(finder, found):
        return twin
    numbered = enumerate(labels(table, found), 1)
    options = tuple(say("option", number=number, label=label) for number, label in numbered)
    reason = say("unclear.which", words=phrase.text, options=options)
    raise Unclear(reason, Question("which", phrase.text, found))
