"""Whether the words on how a deed is done rest on something: the body, or what is here."""

from collections.abc import Callable, Collection
from functools import cached_property

from sixrealms.gm.grounding.setting import Setting
from sixrealms.judge.attempt import Attempt, Detail
from sixrealms.judge.needs import HANDS_OFF, opponent
from sixrealms.language.circumstances import is_a
from sixrealms.language.forms import lemmas
from sixrealms.language.interface import language
from sixrealms.language.moves import How
from sixrealms.language.stretches import unowned
from sixrealms.language.words import fold
from sixrealms.structs import dataclass
from sixrealms.world import tags as T

_MOVING = ("traverse", "sneak", "flee")
_HAPPENING = 2  # words of the prose, in `while the banner cracks`


@dataclass(frozen=True)
class Claimed:
    """One stretch's technique, in one attempt."""

    setting: Setting
    thing: Callable[[str], str | None]  # that a word names
    attempt: Attempt
    detail: Detail
    how: How
    meanwhile: bool

    def stands(self) -> bool:
        if self.detail.absent or self.detail.idle or self._is_untrue():
            return False
        if self.meanwhile and not self.how.doing:
            return sum(map(self._is_told, self.how.words)) >= _HAPPENING and self._is_stealthy
        if not HANDS_OFF.isdisjoint(self.detail.uses):
            return False
        return (
            self._is_a_step() if self.detail.apart and not self.how.leads else self._is_a_clause()
        )

    @property
    def _is_stealthy(self) -> bool:
        return self.attempt.intent in ("sneak", "steal")

    def _is_a_clause(self) -> bool:
        how, props, world = self.how, self._props, self.setting.world
        told, shaped = any(map(self._is_told, self._words)), self._has("features", "bearings")
        if how.doing:
            food = all(world.is_(x, T.EDIBLE) for x in props)
            return how.purposeful or told or shaped or self._has("body", "objects") or not food
        if how.purposeful and how.means:
            return bool(props) or told or shaped or self._has("body")
        return self._is_a_route(props, told, shaped)

    def _is_a_route(self, props: list[str], told: bool, shaped: bool) -> bool:
        """A way to climb or creep is a technique. `By the well` only says where a fight is."""
        how, world = self.how, self.setting.world
        intent, bodily = self.attempt.intent, self._has("body")
        screened = intent != "traverse" and any(world.is_(x, T.FIXED) for x in props)
        way = intent in _MOVING and (told or bodily or screened)
        spot = shaped or (how.leads and bodily) or (intent == "force" and told)
        return how.routed and (way or spot) and not self._is_invented

    def _is_a_step(self) -> bool:
        """An earlier step must be for this one: it says so, or works on a part of its object."""
        roles, world = self.attempt.roles, self.setting.world
        target, named = roles.get("target"), self.detail.things
        touched = any(self._parties & {x, world.whole(x)} - {None} for x in named)
        lifeless = target is not None and not world.is_(target, T.CREATURE)
        works = touched and lifeless and self._names("features", "matter")
        posed = sum(map(self._names, ("body", "bearings", "features"))) > 1
        return (
            (self.how.purposeful and bool(self._props or self._names("body", "dress")))
            or works
            or posed
        )

    @cached_property
    def _parties(self) -> set[str | None]:
        """What the deed is done to or between, which a bare line would name too."""
        world, roles = self.setting.world, self.attempt.roles
        named = {roles.get(x) for x in ("target", "part", "to")} | {opponent(world, self.attempt)}
        named |= {roles.get("source")} if self.attempt.intent == "steal" else set()
        return named | {world.whole(x) for x in named if x}

    @cached_property
    def _words(self) -> list[str]:
        called = " ".join(text for x, text in self.attempt.words.items() if x in self._parties)
        return [word for word in self.how.words if word not in called.split()]

    @property
    def _props(self) -> list[str]:
        named = (x for x in map(self.thing, self._words) if x in self.detail.things)
        spare = (x for x in named if x and x not in self._parties)
        return [x for x in spare if not self.setting.world.is_(x, T.PERSON)]

    def _has(self, *lists: str) -> bool:
        """A chest that stands here is not the hero's own."""
        words = [x for x in self._words if not (self._among([x], ["body"]) and self._is_fixed(x))]
        return self._among(words, lists)

    def _is_fixed(self, word: str) -> bool:
        thing = self.thing(word)
        return thing is not None and self.setting.world.is_(thing, T.FIXED)

    def _names(self, *lists: str) -> bool:
        """Anywhere in the stretch, other than as the name of a whole thing."""
        whole, words = self.setting.world.whole, self.detail.text.split()
        parts = [
            x
            for x in words
            if (it := self.thing(x)) not in self._parties - {None} or whole(it or "")
        ]
        return self._among(parts, lists)

    def _among(self, words: Collection[str], lists: Collection[str]) -> bool:
        return any(is_a(x, name, self.setting.finder.lang) for x in words for name in lists)

    def _is_told(self, word: str) -> bool:
        """A feature that only the prose has, such as a drainpipe."""
        noun = self.meanwhile or language(self.setting.finder.lang).telling.is_noun(fold(word))
        return noun and self.setting.has(word) and not self.thing(word)

    @property
    def _is_invented(self) -> bool:
        """`By the marble steps`: with nothing done, the words must all be true of the place."""
        finder = self.setting.finder
        named = (
            x for x in self.how.words if finder.words.kinds_for(x) or is_a(x, "flaws", finder.lang)
        )
        lists = ("features", "bearings", "body")
        return any(
            not (self.thing(x) or self.setting.has(x) or self._among([x], lists)) for x in named
        )

    def _is_untrue(self) -> bool:
        return any(map(self._is_unowned, self.how.means)) or any(
            map(self._is_so, self.how.words[:-1])
        )

    def _is_unowned(self, word: str) -> bool:
        """`With my crampons`."""
        key, telling = fold(unowned(word)), language(self.setting.finder.lang).telling
        known = self._among([key], ("body", "features", "bearings", "matter", "dress"))
        solid = telling.is_noun(key) and all(map(telling.is_solid, lemmas(key) if key else ()))
        return solid and not (known or self.thing(word) or self.setting.has(word))

    def _is_so(self, word: str) -> bool:
        """`The rotten plank`, where nothing is said to be rotten."""
        setting, finder = self.setting, self.setting.finder
        if not is_a(word, "flaws", finder.lang) or setting.shows(word):
            return False
        things = [*self.detail.things, *self.attempt.roles.values()]
        things = [x for x in things if x in setting.world.things]
        told = not lemmas(word).isdisjoint(setting.about(*things))
        return not told and not any(finder.describes(word, x) for x in things)
