"""Whether a stock act has a place for everything that the player wrote."""

from collections.abc import Callable
from functools import cached_property

from sixrealms.gm.grounding import implied, scenery
from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.ideas import aims
from sixrealms.gm.ideas.casting import Cast
from sixrealms.judge.attempt import Attempt
from sixrealms.language.forms import among, is_lifeless
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Phrase, Role
from sixrealms.language.words import fold
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

# Done with the hands to a thing, so that the same verbs serve for many an odd deed.
_HANDIWORK = ("use", "put", "craft", "equip", "close", "force", "throw", "take")
_ROUGH = ("attack", "grapple")
_WAYS = (T.PLACE, T.CREATURE, T.CLIMBABLE, T.SWIMMABLE, T.DOOR, T.PASSAGE)
_PARTS = ("joinery", "fittings", "edges", "stoppers")  # sorts of detail that stand for their whole
_PLACING = (
    "of",
    "on",
    "onto",
    "in",
    "into",
    "through",
    "under",
    "over",
    "against",
    "between",
    "across",
)
_NOURISHING = (T.EDIBLE, T.DRINKABLE, T.LIQUID, T.HEALING, T.HOLLOW)
# Methods that are one deed, however the rules hand it on.
_SAME = (
    {"fill", "pour", "get", "wet", "drink"},
    {"place", "drop", "toss", "hide"},
    {"burn", "light"},
    {"douse", "wet", "pour"},
)
# These refuse because the thing is so already, or can't be.
_OF_A_STATE = ("shut", "unclose", "doff", "wield", "sheathe", "untie", "wake", "set", "apply")
# These refuse for want of fire, water, strength or a key, which no wording supplies.
_NEED_MEANS = (
    "burn",
    "light",
    "douse",
    "fill",
    "pour",
    "wet",
    "oil",
    "lock",
    "lift",
    "cook",
    "pry",
)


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
        """Where the act is the one declared, a stray `in the corner` or `with a jerk` is colour."""
        deed, idea = self.cast.deed, self.cast.idea
        roles: tuple[Role, ...] = (Role.TARGET,)
        cut_up = self._tears_cloth and not deed.handling.isdisjoint(("inside", "upon"))
        roles += (Role.TO,) * (deed.method in ("tie", "bar") or cut_up)
        loose = idea.is_rare or idea.is_mild or deed.intent in _ROUGH or deed.method == "tie"
        if loose and (self._refuses or self.is_turned):
            roles += (Role.TO, Role.TOOL, Role.VIA, Role.MENTION)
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
        switched = deed.method in _OF_A_STATE and len(deed.phrases) < 3 and not self.cast.details
        if not self._refuses or switched or self._is_shut_or_full():
            return False
        if attempt.method in _NEED_MEANS and not (self.is_turned and idea.is_rare):
            return False
        if deed.intent in ("take", "throw"):  # what can't be lifted can't, whatever the purpose
            return idea.is_rare and self.cast.world.is_(self.step.target or HERO, T.BACKDROP)
        odd = (
            idea.is_rare
            or deed.guessed
            or any(self.cast.world.is_(x, T.IMPLIED) for x in self.placed)
        )
        upturned = deed.method == "turn" and "emptying" in deed.handling
        return (
            upturned
            or self.has_a_further_end
            or (odd and (len(deed.phrases) > 1 or len(idea.words) > 2))
        )

    def turns_from_its_purpose(self) -> bool:
        """A jug that is lowered into a stream to keep it cool isn't being filled."""
        deed, attempt = self.cast.deed, self.attempt
        served = aims.SERVED_BY.get(self.cast.idea.aim, ())
        if (
            self.step.verdict.check
            or self._refuses
            or attempt.method in served
            or deed.method == "apply"
        ):
            return False
        if deed.intent == "put" and attempt.intent == "give":
            return bool(deed.all(Role.VIA))  # straw that is laid for a dog under a table
        if attempt.method == "toss" and self.cast.idea.aim in ("bearings", "probe"):
            return self.cast.world.tags(attempt.roles.get("to") or HERO).isdisjoint(
                (T.HOLLOW, T.LIQUID)
            )
        if attempt.method == "touch" and not self.cast.idea.purposeful:
            return self.has_a_further_end  # `poke it out like a hand`
        other = (self.is_turned and attempt.method != "burn") or self._is_slight
        return other and self.cast.idea.is_rare and self.has_a_further_end

    @property
    def _is_slight(self) -> bool:
        """The stock act does so little that it may be only a means to something else."""
        deed, attempt = self.cast.deed, self.attempt
        sunk = "lowering" in deed.handling and attempt.method == "place"
        smothers = attempt.method == "cover" and self.cast.world.is_(
            self.step.target or HERO, T.FIRE
        )
        return sunk or smothers or attempt.method in ("toss", "touch", "wipe")

    def borrows_from_its_purpose(self) -> bool:
        """A bucket that is tied to a wheel to draw water isn't tied to the water."""
        cast, roles = self.cast, self.step.bound.attempt.roles
        places = (roles.get(x) for x in ("to", "via"))
        return any(x in cast.hoped and x not in cast.used for x in places) and cast.nouns > 1

    def mistakes_the_place(self) -> bool:
        """What is stuck in a table isn't laid on it, nor what is laid across a well put in it."""
        deed, idea, method = self.cast.deed, self.cast.idea, self.attempt.method
        world, roles = self.cast.world, self.attempt.roles
        into = roles.get("to") or roles.get("via")
        if method == "sheathe":
            return bool(into and HERO not in (into, *world.holders(into)))
        if method == "get":  # `rake the mud into a ridge`
            return (
                idea.is_rare
                and not into
                and "inside" in deed.handling
                and any(map(self._is_nothing_here, deed.all(Role.TO)))
            )
        if method not in ("place", "drop"):
            return False
        if not into:  # `and leave it pointing north`
            return idea.told.whole and len(idea.words) > 1 and (idea.is_rare or self._refuses)
        if world.is_(into, T.HOLLOW):
            return "across" in deed.handling
        solid = world.tags(into).isdisjoint((T.LIQUID, T.FIRE, T.PLACE))
        return idea.is_rare and "inside" in deed.handling and solid

    def mistakes_the_manner(self) -> bool:
        """What is poured round a fire isn't poured on it, and a dip in lard is no soaking."""
        deed, method, world = self.cast.deed, self.attempt.method, self.cast.world
        if method in ("knock", "ring"):
            return bool(deed.all(Role.SOURCE))  # `knock the bottom out of it`
        if deed.method in ("pour", "scatter") and any(
            x.preposition in ("round", "around") for x in deed.phrases
        ):
            return True
        inside = "inside" in deed.handling
        if method == "wet":
            greasy = inside and any(world.is_(x, T.GREASY) for x in self.cast.used)
            return greasy or self.step.target == world.here
        return (
            method == "oil"
            and inside
            and self.is_turned
            and world.is_(self.step.target or HERO, T.HOLLOW)
            and self.cast.idea.is_mild
        )

    def _is_nothing_here(self, phrase: Phrase) -> bool:
        detail = implied.find(self.cast.finder, phrase.head)
        unknown = not phrase.pronoun and not self.cast.finder.names_something(phrase.head)
        return detail.sort == implied.FIGURES if detail else unknown

    @property
    def _tears_cloth(self) -> bool:
        tags = self.cast.world.tags(self.step.target or HERO)
        return self.attempt.method in ("cut", "break") and not tags.isdisjoint((T.CLOTH, T.LEATHER))

    @property
    def _refuses(self) -> bool:
        return bool(self.step.verdict.reason)

    def muddles_its_roles(self) -> bool:
        """One thing has two of them, or what is scooped into a jug would only be picked up."""
        world, roles, target = self.cast.world, self.attempt.roles, self.step.target
        if not target or len(self.cast.deed.phrases) < 2:
            return False
        into = roles.get("to") if "inside" in self.cast.deed.handling else None
        kept = self.attempt.method == "get" and into and world.things[target].holder != into
        return roles.get("tool") == target or bool(
            kept and not world.tags(target).isdisjoint((T.FIXED, T.FIRE))
        )

    def spoils_it(self) -> bool:
        """Nobody means to wreck what they are working on, or working with."""
        deed, method = self.cast.deed, self.attempt.method
        inside = any(x.preposition in ("in", "into", "on") for x in deed.all(Role.TARGET))
        more = self.has_a_further_end or "inside" in deed.handling  # «мочу верёвку в молоке»
        misheard = deed.intent in _ROUGH and self.cast.idea.is_rare and more
        driven = (
            "inside" in deed.handling and "to" in self.attempt.roles
        )  # `hammer it into the door`
        worked = self._tears_cloth and "open" in map(fold, deed.words)
        worked |= self.cast.world.is_(self.step.target or HERO, T.MONEY)
        meant = inside or misheard or driven or worked
        wrecks = method == "dig" or (method in ("cut", "break") and meant)
        return wrecks and self.cast.world.is_(self.step.target or HERO, T.ITEM)

    def _is_shut_or_full(self) -> bool:
        world, into = self.cast.world, self.attempt.roles.get("to")
        if into and "inside" in self.cast.deed.handling and world.is_(into, T.HOLLOW):
            neck = any(x.sort == "stoppers" for x in self.cast.details)
            return self.attempt.intent in ("put", "throw") and not (self.is_turned or neck)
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
            listed = implied.names_for(word, finder.lang) or finder.names_something(word)
            return bool(listed) or (phrase.role is Role.TARGET and is_lifeless(word))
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
    *(_Account.borrows_from_its_purpose, _Account.mistakes_the_place),
    _Account.mistakes_the_manner,
)


def says_more(cast: Cast, step: Step) -> bool:
    """The act does the deed, but has no place for its likeness, or for an unusual purpose."""
    deed, idea, aim = cast.deed, cast.idea, cast.deed.aim
    if deed.intent not in ("put", "use", "throw") or not idea.hopes or foes(cast.world):
        return False
    nouns = (x.head for x in aim.phrases if not x.pronoun) if aim else ()
    making = aim and (aim.intent == "craft" or aim.method == "write")
    ordinary = (
        aim and not making and all(cast.thing(x) or cast.finder.is_body_part(x) for x in nouns)
    )
    return not ordinary and is_handiwork(cast, step)


def falls_short(cast: Cast, step: Step) -> bool:
    """It would do some other deed than the one declared, or leave out what that was about."""
    attempt, deed = step.verdict.attempt, cast.deed
    first_step = step.bound.action.intent != deed.intent  # such as opening a lid
    if not attempt or step.verdict.challenge or foes(cast.world):
        return False
    if (
        deed.intent in ("give", "rest", "consume") or deed.method in ("pay", "sit")
    ) and _is_done_to_a_thing(cast):
        return True
    if first_step:
        return False
    if _keeps_only_the_purpose(cast, step):
        return True
    if deed.intent in ("go", "traverse"):
        return _moves_a_thing(cast, step)
    if deed.method == "bind" and any(x.pronoun == "self" for x in deed.phrases):
        return True  # to rope oneself to someone is not to tie them up
    if deed.method == "dig" and cast.idea.purposeful and "target" not in attempt.roles:
        sought = deed.aim and deed.aim.intent in ("search", "take", "observe")
        return cast.idea.aim not in ("probe", "fetch") and not sought
    account = _Account(cast, step, attempt)
    return is_handiwork(cast, step) and any(sign(account) for sign in _SIGNS)


def _keeps_only_the_purpose(cast: Cast, step: Step) -> bool:
    """Of `turn the cart so it faces the gate`, the parser keeps the facing."""
    promoted = cast.idea.purposeful and cast.deed.verb.split()[:1] != [cast.idea.verb]
    method = step.verdict.attempt and step.verdict.attempt.method
    idle = method == "approach" or (cast.deed.intent == "craft" and bool(step.verdict.reason))
    return promoted and idle and bool(cast.used) and not cast.someone


def _is_done_to_a_thing(cast: Cast) -> bool:
    """`Tip the bench on its side` and `feed a straw under the door` are gifts to nobody."""
    deed, world = cast.deed, cast.world
    own = [x for x in deed.phrases[:1] if not x.preposition and not x.pronoun]
    placed = any(map(_says_where, deed.phrases[1:]))
    if not own or not placed or cast.someone or cast.idea.pronoun in ("he", "she"):
        return False
    word = own[0].head
    if deed.intent == "consume":  # `bite a mark into the candle`
        things = (*cast.used, *cast.finder.named_by(word))
        return bool(things) and all(world.tags(x).isdisjoint(_NOURISHING) for x in things)
    fed = (
        any(world.is_(x, T.FIRE) or world.is_(x, T.MONEY) for x in cast.used)
        or deed.method == "hand"
    )
    return bool(cast.thing(word) or implied.find(cast.finder, word)) and not fed


def _says_where(phrase: Phrase) -> bool:
    placing = phrase.preposition in _PLACING and not phrase.pronoun
    return placing and phrase.role in (Role.TO, Role.VIA)


def _moves_a_thing(cast: Cast, step: Step) -> bool:
    """`Float my hat down the stream` takes the hero nowhere."""
    own = [x for x in cast.deed.phrases[:1] if not x.preposition and x.role is not Role.TOOL]
    things = [x for each in own if (x := step.target if each.pronoun else cast.thing(each.head))]
    ways = (*_WAYS, T.HOLLOW, T.FOOTHOLD) if cast.deed.intent == "traverse" else _WAYS
    no_way = any(cast.world.tags(x).isdisjoint(ways) for x in things)
    crossed = any(map(cast.world.beyond, things)) or bool(step.verdict.check)
    odd = cast.idea.is_rare or bool(step.verdict.reason and cast.deed.method == "leave")
    return no_way and not crossed and odd and len(cast.deed.phrases) > 1
