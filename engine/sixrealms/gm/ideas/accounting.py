"""Whether a stock act has a place for everything that the player wrote."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from sixrealms.gm.grounding import implied, scenery
from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.ideas.casting import Cast
from sixrealms.judge.attempt import Attempt
from sixrealms.language.forms import among, is_lifeless
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Phrase, Role
from sixrealms.rules.combat.sides import foes
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

# Done with the hands to a thing, so that the same verbs serve for many an odd deed.
_HANDIWORK = ("use", "put", "craft", "equip", "close", "force", "throw", "take")
_ROUGH = ("attack", "grapple")
_WAYS = (T.PLACE, T.CREATURE, T.CLIMBABLE, T.SWIMMABLE, T.DOOR, T.PASSAGE, T.HOLLOW, T.FOOTHOLD)
_PARTS = ("joinery", "fittings", "edges", "stoppers")  # sorts of detail that stand for their whole
# Methods that are one deed, however the rules hand it on.
_SAME = (
    {"fill", "pour", "get", "wet", "drink"},
    {"place", "drop", "toss", "hide"},
    {"burn", "light"},
    {"douse", "wet", "pour"},
)
# These refuse for want of fire, water, strength or a key, which no wording supplies.
_NEED_MEANS = ("burn", "light", "douse", "fill", "pour", "wet", "oil", "lock", "lift", "cook", "pry")


def _are_alike(method: str, other: str) -> bool:
    return method == other or any({method, other} <= each for each in _SAME)


def is_handiwork(cast: Cast, step: Step) -> bool:
    """Forcing a way or laying hands on someone is rolled for, whatever else is said of it."""
    deed, world, target = cast.deed, cast.world, step.target or HERO
    tags = world.tags(target)
    if step.verdict.check and (step.target in world.creatures() or world.beyond(target)):
        return False
    if not tags.isdisjoint((T.LOCKED, T.WEDGED)) and deed.intent in ("force", "use", *_ROUGH):
        return False
    loosely = deed.intent in _ROUGH or deed.method in ("dig", "touch")
    return deed.intent in _HANDIWORK or (loosely and T.ITEM in tags)


@dataclass
class _Account:
    """A deed beside the stock act that it was read as."""

    cast: Cast
    step: Step
    attempt: Attempt  # as the rules have handed it on

    @cached_property
    def is_turned(self) -> bool:
        return not _are_alike(self.cast.deed.method, self.attempt.method)

    @cached_property
    def has_a_further_end(self) -> bool:
        """It has a purpose or a likeness, and the stock act isn't that very thing."""
        idea, aim = self.cast.idea, self.cast.deed.aim
        reached = aim and idea.aim in ("", "fetch") and _are_alike(aim.method, self.attempt.method)
        return bool(idea.hopes) and not reached

    @cached_property
    def placed(self) -> set[str]:
        """The things that the act deals with, and what they are in or part of."""
        world = self.cast.world
        roles = {**self.step.verdict.binding, **self.attempt.roles}
        things = {x for role, x in roles.items() if role != "last" and x in world.things}
        return things | {y for x in things for y in (world.things[x].holder, world.whole(x)) if y}

    # Signs that the act falls short.

    def drops_a_noun(self) -> bool:
        """A common verb is trusted with more: `take the key from its nail` needs no nail."""
        deed, idea = self.cast.deed, self.cast.idea
        roles: tuple[Role, ...] = (Role.TARGET, Role.TO)
        if idea.is_rare or idea.is_mild or self.step.verdict.reason or self.is_turned:
            roles += (Role.TOOL, Role.VIA, Role.MENTION)
            roles += (Role.SOURCE,) * (deed.intent != "take" and deed.method != "doff")
        # Of several things, each has a step of its own.
        own = [x for x in self.step.bound.action.phrases if x.head in idea.words and not x.pronoun]
        return len(deed.phrases) > 1 and any(x.role in roles and self._is_dropped(x) for x in own)

    def overlooks_what_is_made(self) -> bool:
        """The holes, the knot or the cross, which the parser may have left out altogether."""
        phrases = self.cast.deed.phrases
        parsed = {word for x in phrases for y in (x, *x.owners) for word in y.words}
        figures = (x.word for x in self.cast.details if x.sort == implied.FIGURES)
        return bool(phrases) and not parsed.issuperset(figures)

    def can_only_refuse(self) -> bool:
        deed, idea, attempt = self.cast.deed, self.cast.idea, self.attempt
        if not self.step.verdict.reason or self._is_shut_or_full():
            return False
        if attempt.method in _NEED_MEANS and not (self.is_turned and idea.is_rare):
            return False
        if deed.intent in ("take", "throw"):  # what can't be lifted can't, whatever the purpose
            return idea.is_rare and self.cast.world.is_(self.step.target or HERO, T.BACKDROP)
        odd = idea.is_rare or deed.guessed or self.cast.names_a_detail
        upturned = deed.method == "turn" and "emptying" in deed.handling
        return upturned or self.has_a_further_end or (odd and len(deed.phrases) > 1)

    def turns_from_its_purpose(self) -> bool:
        """A jug that is lowered into a stream to keep it cool isn't being filled."""
        deed, attempt = self.cast.deed, self.attempt
        if self.step.verdict.check or self.step.verdict.reason:
            return False
        if deed.intent == "put" and attempt.intent == "give":
            return bool(deed.all(Role.VIA))  # straw that is laid for a dog under a table
        slight = attempt.method in ("toss", "touch", "wipe")
        other = (self.is_turned and attempt.method != "burn") or slight
        return other and self.cast.idea.is_rare and self.has_a_further_end

    def muddles_its_roles(self) -> bool:
        """One thing has two of them, or what is scooped into a jug would only be picked up."""
        world, roles, target = self.cast.world, self.attempt.roles, self.step.target
        if not target or len(self.cast.deed.phrases) < 2:
            return False
        into = roles.get("to") if "inside" in self.cast.deed.handling else None
        kept = self.attempt.method == "get" and into and world.things[target].holder != into
        return roles.get("tool") == target or bool(kept and world.is_(target, T.FIXED))

    def spoils_it(self) -> bool:
        """Nobody means to wreck what they are working on, or working with."""
        deed, method = self.cast.deed, self.attempt.method
        inside = any(x.preposition in ("in", "into", "on") for x in deed.all(Role.TARGET))
        misheard = deed.intent in _ROUGH and self.cast.idea.is_rare and self.has_a_further_end
        wrecks = method == "dig" or (method in ("cut", "break") and (inside or misheard))
        return wrecks and self.cast.world.is_(self.step.target or HERO, T.ITEM)

    def _is_shut_or_full(self) -> bool:
        world, into = self.cast.world, self.attempt.roles.get("to")
        if into and "inside" in self.cast.deed.handling and world.is_(into, T.HOLLOW):
            return self.attempt.intent in ("put", "throw") and not self.is_turned
        return world.is_(self.step.target or HERO, T.DOOR)

    def _is_dropped(self, phrase: Phrase) -> bool:
        finder, word = self.cast.finder, phrase.head
        in_passing = phrase.role is Role.MENTION and bool(phrase.preposition)
        if in_passing or among(phrase, lexicon(finder.lang).measures):
            return False
        if named := finder.named_by(word):
            here = finder.world.here in named
            return self.placed.isdisjoint(named) and not here and phrase.role is not Role.SOURCE
        detail = implied.find(finder, word)
        if detail and (detail.is_bodily or T.LIQUID in detail.traits):
            return self._is_put_on_a_body(phrase, detail)
        if self.placed.isdisjoint(finder.find(phrase, finder.within_reach())):
            return bool(detail) or is_lifeless(word) or finder.names_something(word)
        # `Candle wax` is no candle, though `the chest lid` may stand for the chest.
        apart = detail.sort not in _PARTS if detail else scenery.is_told(self.cast.referents, word)
        return apart and bool(phrase.modifiers or phrase.owners) and phrase.role is not Role.TOOL

    def _is_put_on_a_body(self, phrase: Phrase, detail: implied.Detail) -> bool:
        gear = not self.cast.world.tags(self.step.target or HERO).isdisjoint((T.WEAPON, T.WEARABLE))
        carried = gear or self.attempt.method in ("wear", "get", "wield", "doff")
        bare = detail.sort in ("face", "hair", "body")
        return phrase.role in (Role.TO, Role.VIA) and bare and not carried


_SIGNS: tuple[Callable[[_Account], bool], ...] = (
    *(_Account.drops_a_noun, _Account.overlooks_what_is_made, _Account.can_only_refuse),
    *(_Account.turns_from_its_purpose, _Account.muddles_its_roles, _Account.spoils_it),
)


def falls_short(cast: Cast, step: Step) -> bool:
    """It would do some other deed than the one declared, or leave out what that was about."""
    attempt, deed = step.verdict.attempt, cast.deed
    first_step = step.bound.action.intent != deed.intent  # such as opening a lid
    if not attempt or first_step or step.verdict.challenge or foes(cast.world):
        return False
    if deed.intent in ("go", "traverse"):
        return _moves_a_thing(cast, step)
    if deed.method == "bind" and any(x.pronoun == "self" for x in deed.phrases):
        return True  # to rope oneself to someone is not to tie them up
    if deed.method == "dig" and cast.idea.purposeful and not step.target:
        return cast.idea.aim not in ("probe", "fetch") and not deed.aim
    account = _Account(cast, step, attempt)
    return is_handiwork(cast, step) and any(sign(account) for sign in _SIGNS)


def _moves_a_thing(cast: Cast, step: Step) -> bool:
    """`Float my hat down the stream` takes the hero nowhere."""
    own = [x for x in cast.deed.phrases[:1] if not x.preposition and x.role is not Role.TOOL]
    things = [x for each in own if (x := step.target if each.pronoun else cast.thing(each.head))]
    no_way = any(cast.world.is_(x, T.WEARABLE) or cast.world.tags(x).isdisjoint(_WAYS) for x in things)
    crossed = any(map(cast.world.beyond, things)) or bool(step.verdict.check)
    return no_way and not crossed and cast.idea.is_rare and len(cast.deed.phrases) > 1
