"""What a foe does instead of a plain blow: it uses the ground, its spells, or its friends."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, Protocol

from sixrealms.rules.combat import specials, targeting
from sixrealms.rules.combat.field import apart
from sixrealms.rules.combat.referee import BaseReferee
from sixrealms.rules.combat.sides import allies
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO, link

Contest = Literal["might", "wit"]

_PAUSE = 3  # ticks, between one creature's ploys
_SPELL_RANGE = 8  # cells
_HARMFUL = ("flame", "frost", "bolt", "thunder", "sunder", "wither")
# The condition that each spell brings.
_BINDING = {
    "frost": T.SLOWED, "thunder": T.DEAFENED, "wither": T.WEAKENED, "gust": T.PRONE,
    "flood": T.PRONE, "root": T.IMMOBILISED, "paralyse": T.IMMOBILISED, "dazzle": T.BLINDED,
    "dread": T.WEAKENED, "phantom": T.TRICKED,
}  # fmt: skip


class Fighter(Protocol):
    """A rule system's say in a ploy."""

    me: str

    def outdoes(self, other: str, contest: Contest) -> bool:
        """Both roll."""

    def hurts(self, other: str, amount: int = 0) -> None:
        """By that much, or else as a fall or a burn does."""

    def reaches(self, patient: str) -> bool: ...

    def treat(self, patient: str) -> None: ...


class Ploys:
    """Each returns whether it took the creature's turn."""

    def __init__(self, ref: BaseReferee[Any], fighter: Fighter, target: str) -> None:
        self.ref, self.fighter, self.me, self.target = ref, fighter, fighter.me, target
        self.board, self.world = ref.board, ref.world

    def take_the_turn(self) -> bool:
        if self._bucks() or self._is_kept_off():
            return True
        if not self.world.tags(self.me).isdisjoint((T.SCHEMED, T.GOADED, T.COMPANION)):
            return False
        if used := any(ploy() for ploy in self._open()):
            self.board.mark(self.me, T.SCHEMED, ticks=_PAUSE)
        return used

    def _open(self) -> Iterator[Callable[[], bool]]:
        world, me = self.world, self.me
        clever = world.is_(me, T.PERSON) or specials.can(world, me, T.CUNNING)
        yield from (self._frees_a_friend, self._raises_the_alarm) if clever else ()
        yield from (self._rallies,) if world.is_(me, T.ELITE) or world.is_(me, T.BOSS) else ()
        yield from (self._mends, self._casts) if specials.can(world, me, T.MAGICAL) else ()
        yield from (self._shoves,) if clever or world.is_(me, T.OUTSIZED) else ()
        yield from (self._kicks_up_grit, self._takes_the_high_ground) if clever else ()

    def _narrate(self, key: str, **things: str) -> None:
        named = {role: Named(thing) for role, thing in things.items()}
        self.board.say(f"ploy.{key}", it=Named(self.me), target=Named(self.target), **named)

    def _is_upon(self, other: str) -> bool:
        return self.ref.apart(self.me, other) <= 1

    def _bucks(self) -> bool:
        """A great creature can't get at one who is on its back."""
        if self.me not in self.world.related(HERO, T.ATOP):
            return False
        thrown = self.fighter.outdoes(HERO, "might")
        self._narrate("bucks" if thrown else "bucks.held")
        if thrown:
            self.board.clear(HERO, link(T.ATOP, self.me))
            self.ref.inflict(HERO, T.PRONE)
            self.fighter.hurts(HERO)
        return True

    def _is_kept_off(self) -> bool:
        """A beast can't reach one who is up on something. Once hurt, it tries to knock them off."""
        if not (perch := targeting.perch_beyond(self.world, self.me, self.target)):
            return False
        if not self.fighter.reaches(self.target):
            return True
        if not self.world.is_(self.me, T.HURT) or not self.fighter.outdoes(self.target, "might"):
            self._narrate("kept-off", perch=perch)
            return True
        self._narrate("unseats", perch=perch)
        self.board.clear(self.target, link(T.ATOP, perch))
        self.ref.inflict(self.target, T.PRONE)
        return True

    # Each other.

    def _frees_a_friend(self) -> bool:
        held = [
            x for x in self.world.related(self.target, T.GRIPS) if x in allies(self.world, self.me)
        ]
        if not held or not self._is_upon(self.target):
            return False
        freed = self.fighter.outdoes(self.target, "might")
        self._narrate("frees" if freed else "frees.not", friend=held[0])
        if freed:
            self.board.clear(self.target, link(T.GRIPS, held[0]))
            self.board.lift(held[0], T.HELD)
        return True

    def _raises_the_alarm(self) -> bool:
        """One that is getting the worst of it wakes its own kind."""
        world, kind = self.world, self.world.things[self.me].kind
        asleep = (x for x in world.creatures() if world.is_(x, T.ASLEEP) and world.is_(x, kind))
        friend = next((x for x in asleep if not world.is_(x, T.FRIENDLY)), None)
        if not friend or not world.is_(self.me, T.HURT):
            return False
        self._narrate("wakes", friend=friend)
        self.board.clear(friend, T.ASLEEP)
        self.board.mark(friend, T.HOSTILE, source="fight")
        return True

    def _rallies(self) -> bool:
        """A leader sets its followers on one target, and they strike the harder for it."""
        world = self.world
        led = [x for x in allies(world, self.me) if world.tags(x).isdisjoint((T.ELITE, T.BOSS))]
        if not led or self._is_upon(self.target) or any(world.is_(x, T.URGED) for x in led):
            return False
        self._narrate("rallies")
        for each in led:
            self.board.mark(each, link(T.HUNTS, self.target))
            self.board.mark(each, T.URGED, source="fight")
        return False  # a shout takes no turn

    # Spells.

    def _spells(self) -> tuple[str, ...]:
        """A caster whose author gave it no domain curses."""
        domains = self.ref.content.domains
        own = [x for name in domains if self.world.is_(self.me, name) for x in domains[name]]
        return tuple(own) or ("wither", "root", "mend")

    def _mends(self) -> bool:
        world = self.world
        hurt = (x for x in allies(world, self.me) if world.is_(x, T.HURT))
        patient = next((x for x in hurt if not world.is_(x, T.TREATED)), None)
        if not patient or "mend" not in self._spells() or not self.fighter.reaches(patient):
            return False
        specials.note_use(self.board, self.me, T.MAGICAL)
        self.fighter.treat(patient)
        return True

    def _casts(self) -> bool:
        """It binds one who is still far off, and harms one who is near."""
        world, target = self.world, self.target
        binding = [
            x for x in self._spells() if x in _BINDING and not world.is_(target, _BINDING[x])
        ]
        harmful = [x for x in self._spells() if x in _HARMFUL]
        options = [*harmful, *binding] if self._is_upon(target) else [*binding[::-1], *harmful]
        if (
            not options
            or self.ref.apart(self.me, target) > _SPELL_RANGE
            or world.is_(self.me, T.SILENCED)
        ):
            return False
        specials.note_use(self.board, self.me, T.MAGICAL)
        self._narrate(f"casts.{options[0]}")
        if not self.fighter.outdoes(target, "wit"):
            self._narrate("casts.resisted")
            return True
        if options[0] in _HARMFUL:
            self.fighter.hurts(target)
        if options[0] in _BINDING:
            self.ref.inflict(target, _BINDING[options[0]])
        return True

    # The ground.

    def _hazard(self) -> str | None:
        """A fire or a drop beside the target."""
        field, world = self.ref.field, self.world
        cell = field.cells[self.target]
        fires = (x for x in field.cells if world.is_(x, T.BURNING) and not world.is_(x, T.CREATURE))
        near = (x for x in fires if apart(field.cells[x], cell) <= 1)
        return next(near, None) or next(filter(None, map(field.gaps.get, field.around(cell))), None)

    def _shoves(self) -> bool:
        hazard = self._hazard() if self._is_upon(self.target) else None
        if not hazard or self.world.is_(self.target, T.PRONE):
            return False
        shoved = self.fighter.outdoes(self.target, "might")
        self._narrate("shoves" if shoved else "shoves.not", hazard=hazard)
        if shoved:
            self.ref.inflict(self.target, T.PRONE)
            self.fighter.hurts(self.target)
        return True

    def _kicks_up_grit(self) -> bool:
        world = self.world
        loose = (x for x in world.contents(world.here) if world.is_(x, T.GRITTY))
        grit = next(
            (x for x in loose if not world.is_(x, T.WET) and not world.is_(x, T.CONCEALED)), None
        )
        if not grit or not self._is_upon(self.target) or not world.is_(self.me, T.HURT):
            return False
        blinded = self.fighter.outdoes(self.target, "wit")
        self._narrate("grit" if blinded else "grit.not", grit=grit)
        if blinded:
            self.ref.inflict(self.target, T.BLINDED)
        return True

    def _takes_the_high_ground(self) -> bool:
        """While its target is still coming, if there is a foothold beside it."""
        world, field = self.world, self.ref.field
        perches = (x for x in field.solid.values() if world.is_(x, T.FOOTHOLD))
        perch = next((x for x in perches if self._is_upon(x)), None)
        if not perch or self._is_upon(self.target) or world.is_(self.me, T.PERCHED):
            return False
        if not any(world.is_(each, T.RANGED) for each in world.carried(self.me)):
            return False
        self._narrate("climbs", perch=perch)
        self.board.mark(self.me, T.PERCHED, source="fight")
        return True
