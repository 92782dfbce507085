"""The turn of a foe or a companion: what comes before what."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from sixrealms.rules.combat import morale, specials, targeting, wind_ups
from sixrealms.rules.combat.ploys import Contest, Ploys
from sixrealms.rules.combat.referee import BaseReferee
from sixrealms.rules.combat.sides import enemies
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

R = TypeVar("R", bound=BaseReferee[Any])


class BaseMind(ABC, Generic[R]):
    """It decides what to do, and a rule system's subclass supplies the rolls, moves and blows."""

    def __init__(self, ref: R, me: str) -> None:
        self.ref, self.me, self.it = ref, me, Named(me)
        self.board, self.world = ref.board, ref.world

    def is_(self, tag: str) -> bool:
        return self.world.is_(self.me, tag)

    def can(self, special: str) -> bool:
        """Whether it has this way of fighting, and no wound has taken it."""
        return specials.can(self.world, self.me, special)

    def uses(self, special: str) -> None:
        specials.note_use(self.board, self.me, special)

    def act_early(self) -> None:
        """On an order, it takes its turn of this round at once."""
        if self.world.tags(self.me).isdisjoint((T.EARLY, T.INERT, T.RIDDEN)):
            self.act()
            self.board.mark(self.me, T.EARLY, ticks=2)

    def act(self) -> None:
        if self.is_(T.EARLY):
            self.board.clear(self.me, T.EARLY)
            return
        if morale.loses_heart(self.ref, self.me, self) or self._is_hampered():
            return
        if self._struggles() or self._obeys() or wind_ups.falls(self.ref, self):
            return
        turned = self.is_turned()
        target = targeting.target(self.ref, self.me, turned)
        if turned and not target:
            self.board.say("mind.waits", it=self.it)
        self.get_ready()
        if target and (turned or not self._does_better(target)):
            self.fight(target)
        elif not target and not turned:
            self._looks_about()

    def _does_better(self, target: str) -> bool:
        """Than a plain blow."""
        return (
            self._tackles(target)
            or Ploys(self.ref, self, target).take_the_turn()
            or wind_ups.begins(self.ref, self.me, target)
        )

    def _tackles(self, target: str) -> bool:
        """A companion who was told to hold a foe keeps at it."""
        if not self.is_(T.TACKLING):
            return False
        if self.world.is_(target, T.HELD):
            self.board.say("mind.holds-on", it=self.it, target=Named(target))
        elif self.reaches(target):
            held = not self.world.is_(target, T.OUTSIZED) and self.outdoes(target, "might")
            key = "mind.tackles" if held else "mind.tackles.not"
            self.board.say(key, it=self.it, target=Named(target))
            self.board.mark(target, T.TRICKED)  # even a failed grab takes its eye off the hero
            if held:
                self.board.mark(self.me, link(T.GRIPS, target))
                self.ref.inflict(target, T.HELD)
        return True

    def _is_hampered(self) -> bool:
        """A net costs it every turn until it tears free, and a check costs it one."""
        if self.is_(T.BALKED):
            self.board.clear(self.me, T.BALKED)
            if not self.is_(T.LAID_OPEN):  # which has just been told
                self.board.say("ploy.balked", it=self.it)
        elif not self.is_(T.ENTANGLED):
            return False
        elif self.is_(T.THRASHING) and self.outdoes(HERO, "might"):
            self.board.lift(self.me, T.ENTANGLED)
            self.board.clear(self.me, T.THRASHING)
        else:
            self.board.mark(self.me, T.THRASHING, ticks=2)
            self.board.say("ploy.tangled", it=self.it)
        return True

    def _struggles(self) -> bool:
        holder = self.holder() if self.is_(T.HELD) else None
        if not holder:
            return False
        if self.breaks_free(holder):
            self.board.clear(holder, link(T.GRIPS, self.me))
            self.board.lift(self.me, T.HELD)
        else:
            self.board.say("mind.struggles", it=self.it)
        return True

    def _obeys(self) -> bool:
        """Orders, and a friend in need, come before blows."""
        if not self.is_(T.COMPANION):
            return False
        if patient := targeting.patient(self.ref, self.me, self.urgent_cases()):
            if self.reaches(patient):
                self.board.clear(self.me, link(T.TENDS, patient))
                self.treat(patient)
            return True
        if hangs_back := self.is_(T.HANGING_BACK):
            self.fall_back()
        return hangs_back or self.is_(T.FORBEARING)

    def _looks_about(self) -> None:
        hiding = targeting.hiding_from(self.world, self.me)
        found = hiding if hiding and self.spots() else None
        if found:
            self.board.clear(found, T.HIDDEN)
        if HERO in enemies(self.world, self.me):
            self.board.say("mind.finds" if found == HERO else "mind.seeks", it=self.it)

    def tell_approach(self, target: str, cells: int, arrived: bool) -> None:
        if cells:
            key = "mind.closes" if arrived else "mind.nears"
            self.board.say(key, it=self.it, target=Named(target), cells=cells)

    # What a rule system may add to.

    def is_turned(self) -> bool:
        """Whether it fights its own side this turn."""
        return self.is_(T.DOMINATED)

    def holder(self) -> str | None:
        return targeting.holder(self.world, self.me)

    def get_ready(self) -> None:
        """Whatever it does for free, once it is sure of its turn."""

    # What a rule system must supply.

    @abstractmethod
    def trials(self) -> Iterable[str]:
        """As in `morale.Nerve`."""

    @abstractmethod
    def keeps_nerve(self) -> bool: ...

    @abstractmethod
    def breaks_free(self, holder: str) -> bool: ...

    @abstractmethod
    def outdoes(self, other: str, contest: Contest) -> bool:
        """As in `ploys.Fighter`."""

    @abstractmethod
    def hurts(self, other: str, amount: int = 0) -> None: ...

    @abstractmethod
    def spots(self) -> bool:
        """Roll to find someone who is hiding."""

    @abstractmethod
    def urgent_cases(self) -> Iterable[str]:
        """Those whom it tends without being told."""

    @abstractmethod
    def reaches(self, patient: str) -> bool:
        """Go to them. Returns whether it got there this turn."""

    @abstractmethod
    def treat(self, patient: str) -> None: ...

    @abstractmethod
    def fall_back(self) -> None: ...

    @abstractmethod
    def fight(self, target: str) -> None: ...
