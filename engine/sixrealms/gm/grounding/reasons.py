"""What a reason is worth to this listener, whatever its wording."""

from collections.abc import Callable, Iterator

from sixrealms.gm.grounding.setting import Setting
from sixrealms.language import stretches
from sixrealms.language.moves import Grounds
from sixrealms.structs import dataclass
from sixrealms.world import ids
from sixrealms.world import tags as T

_CONCERNS = {T.WANTS: "gain", T.FEARS: "fear"}
_LEAST, _FULL = 2, 4  # words that carry meaning


@dataclass(frozen=True)
class Reason:
    setting: Setting
    thing: Callable[[str], str | None]  # that a word names, here or elsewhere
    listener: str
    grounds: Grounds
    answers: bool = False  # it opens as `because…` does

    def concerns(self) -> Iterator[tuple[str, str]]:
        """The appeal that it makes by naming what they are known to want or fear, and the word."""
        for relation, appeal in _CONCERNS.items():
            minded = self.setting.world.related(self.listener, relation, known=True)
            for word in self.grounds.words if minded and self._is_a_sentence(_LEAST) else ():
                if not self._meanings(word).isdisjoint(minded):
                    yield appeal, word

    def bears(self) -> bool:
        """It speaks of the listener's own life, or of what hangs on their answer."""
        setting, grounds = self.setting, self.grounds
        if not self._is_a_sentence(_LEAST):
            return False
        if self.answers and setting.world.is_(self.listener, T.COUNTERPART):
            return True  # they have asked to be given a reason
        named = set(filter(None, map(self.thing, grounds.words)))
        personal = grounds.personal or self.listener in named
        said = frozenset[str]().union(*self._gist)
        if not said.isdisjoint(setting.about(self.listener)):
            return True
        if not said.isdisjoint(setting.story):
            return personal or grounds.weighty or self._is_a_sentence(_LEAST + 1)
        if grounds.weighty:
            return personal or bool(named) or self._is_a_sentence(_FULL)
        return personal and self._is_a_sentence(_FULL)

    @property
    def _gist(self) -> tuple[frozenset[str], ...]:
        return stretches.gist(" ".join(self.grounds.words), self.setting.finder.lang)

    def _is_a_sentence(self, least: int) -> bool:
        return len(self._gist) + self.grounds.weighty >= least

    def _meanings(self, word: str) -> set[str]:
        finder, thing = self.setting.finder, self.thing(word)
        if thing and thing != self.listener:
            return {thing, ids.origin_of(thing) or thing, *finder.world.tags(thing, known=True)}
        kinds = () if thing else finder.words.kinds_for(stretches.unowned(word))
        return {tag for kind in kinds for tag in finder.table.content.tags_of(kind)}
