"""Whether the words on how a deed is done rest on something: the body, or what is here."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from sixrealms.gm.grounding.setting import Setting
from sixrealms.judge.attempt import Attempt, Detail
from sixrealms.judge.needs import HANDS_OFF, opponent
from sixrealms.language.circumstances import is_a
from sixrealms.language.forms import lemmas
from sixrealms.language.interface import language
from sixrealms.language.moves import How
from sixrealms.language.stretches import unowned
from sixrealms.language.words import fold
from sixrealms.world import tags as T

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
        return self._is_a_step() if self.detail.apart and not self._is_hung else self._is_a_clause()

    @property
    def _is_hung(self) -> bool:
        """It hangs on the deed, though the grammar took it for a step of its own."""
        return self.how.text == self.detail.text and (self.how.doing or self.how.routed)

    @property
    def _is_stealthy(self) -> bool:
        return self.attempt.intent in ("sneak", "steal")

    def _is_a_clause(self) -> bool:
        how, props = self.how, self._props
        placed = self._has("features", "bearings") or any(map(self._is_told, how.words))
        if how.doing:
            food = all(self.setting.world.is_(x, T.EDIBLE) for x in props)
            return how.purposeful or placed or self._has("body") or not food
        fixed = any(self.setting.world.is_(x, T.FIXED) for x in props)
        used = how.purposeful and (bool(props) or placed or self._has("body"))
        return used or (how.routed and (placed or fixed))

    def _is_a_step(self) -> bool:
        """An earlier step must be for this one: it says so, or works on a part of its object."""
        roles, world = self.attempt.roles, self.setting.world
        target, named = roles.get("target", ""), self.detail.things
        touched = any(target in (x, world.whole(x)) for x in named) or self._is_at_a_lock
        works = touched and not world.is_(target, T.CREATURE) and self._names("features", "matter")
        posed = self._names("body") and self._names("bearings", "features")
        return self.how.purposeful or works or posed

    @property
    def _is_at_a_lock(self) -> bool:
        return self.attempt.method == "pick" and any(
            self.setting.world.is_(x, "lock") for x in self.detail.things
        )

    @property
    def _props(self) -> list[str]:
        """The things that it names, other than those that the deed is done to or between."""
        world, roles = self.setting.world, self.attempt.roles
        parties = {roles.get(x) for x in ("target", "part")} | {opponent(world, self.attempt)}
        named = (x for x in map(self.thing, self.how.words) if x in self.detail.things)
        return [x for x in named if x and x not in parties and not world.is_(x, T.PERSON)]

    def _has(self, *lists: str) -> bool:
        target = self.attempt.roles.get("target")
        return self._among([x for x in self.how.words if not target or self.thing(x) != target], lists)

    def _names(self, *lists: str) -> bool:
        return self._among(self.detail.text.split(), lists)

    def _among(self, words: Collection[str], lists: Collection[str]) -> bool:
        return any(is_a(x, name, self.setting.finder.lang) for x in words for name in lists)

    def _is_told(self, word: str) -> bool:
        """A feature that only the prose has, such as a drainpipe."""
        noun = self.meanwhile or language(self.setting.finder.lang).telling.is_noun(fold(word))
        return noun and self.setting.shows(word) and not self.thing(word)

    def _is_untrue(self) -> bool:
        return any(map(self._is_unowned, self.how.means)) or any(map(self._is_so, self.how.words))

    def _is_unowned(self, word: str) -> bool:
        """`With my crampons`."""
        key, telling = fold(unowned(word)), language(self.setting.finder.lang).telling
        known = self._among([key], ("body", "features", "bearings", "matter", "dress"))
        solid = telling.is_noun(key) and all(map(telling.is_solid, lemmas(key) if key else ()))
        return solid and not (known or self.thing(word) or self.setting.shows(word))

    def _is_so(self, word: str) -> bool:
        """`The rotten plank`, where nothing is said to be rotten."""
        setting, finder = self.setting, self.setting.finder
        if not is_a(word, "flaws", finder.lang) or setting.shows(word):
            return False
        things = [x for x in (*self.detail.things, *self.attempt.roles.values())]
        things = [x for x in things if x in setting.world.things]
        told = not lemmas(word).isdisjoint(setting.about(*things))
        return not told and not any(finder.describes(word, x) for x in things)
