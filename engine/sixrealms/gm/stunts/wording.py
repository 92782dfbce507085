"""One move of a line, as a stunt sees it: whom it is aimed at, and what it is done with."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from sixrealms.gm.grounding import fighters
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.ideas import weak_spots
from sixrealms.language.choosing import cues_among
from sixrealms.language.moves import Declaration, Deed, Manner, Move, Phrase, Role, Speech
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import dataclass, replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_MEANS = (Role.TARGET, Role.TOOL, Role.VIA)
_TAME = (T.COMPANION, T.FRIENDLY, T.YIELDED, T.DOWNED, T.DEAD)


def deed_of(move: Move) -> Deed | None:
    return move.saying if isinstance(move, Speech) else move if isinstance(move, Deed) else None


def _words_of(deed: Deed) -> list[str]:
    named = (x for each in deed.phrases for part in (each, *each.owners) for x in part.words)
    return list(dict.fromkeys([*deed.verb.split(), *deed.words, *deed.said, *named]))


@dataclass(frozen=True)
class Wording:
    referents: Referents
    line: Declaration
    deed: Deed
    before: Sequence[Move] = ()

    @property
    def finder(self) -> Finder:
        return self.referents.finder

    @property
    def world(self) -> World:
        return self.referents.world

    @cached_property
    def words(self) -> list[str]:
        return _words_of(self.deed)

    def cues(self, words: Iterable[str] | None = None) -> set[str]:
        """Of these words, or else of the move's own."""
        return {x for x, _ in cues_among(self.words if words is None else words, self.line.lang)}

    def says(self, cue: str) -> bool:
        """By its verb."""
        return cue in self.cues(self.deed.verb.split())

    def things(self, words: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(x for word in words for x in self.finder.named_by(word)))

    def kinds(self, words: Iterable[str]) -> set[str]:
        """All that these words stand for, whether or not it is here."""
        kinds = (x for word in words for x in self.finder.words.kinds_for(word))
        return {tag for kind in kinds for tag in self.finder.table.content.tags_of(kind)}

    def is_wild(self, creature: str) -> bool:
        tags = self.world.tags(creature)
        fierce = T.MONSTER in tags or (T.ANIMAL in tags and T.PURSUING in tags)
        return T.HOSTILE in tags or (fierce and tags.isdisjoint(_TAME))

    def is_stray(self, creature: str) -> bool:
        """An animal that is neither fierce nor the hero's."""
        tags = self.world.tags(creature)
        return T.ANIMAL in tags and tags.isdisjoint((T.COMPANION, T.DEAD))

    @cached_property
    def wild_one(self) -> str | None:
        """The foe or the monster that a line is about when it names none."""
        world = self.world
        wild = foes(world) or [x for x in world.creatures() if self.is_wild(x) and world.sees(x)]
        return next((x for x in (*self.referents.memory.focus, *wild) if x in wild), None)

    @cached_property
    def flame(self) -> str | None:
        """What the move is done with, if it is burning or can be lit on the way."""
        world, cues = self.world, self.cues([*self.means_words, *self._verb_of_flame])
        spoken, is_a_brand = bool(cues & {"flame", "brand"}), "brand" in cues
        if lit := self.means(T.BURNING) or (self.carried(T.BURNING) if spoken else None):
            return lit
        fire = self.carried(T.TINDERBOX) or any(world.is_(x, T.BURNING) for x in world.around())
        if not fire or not (spoken or self.means(T.TORCH) or self._thrusts_a_torch):
            return None
        brand = self.means(T.FLAMMABLE) or (None if is_a_brand else self.carried(T.TORCH))
        return brand if brand and world.tags(brand).isdisjoint((T.FIXED, T.WET)) else None

    @property
    def _verb_of_flame(self) -> list[str]:
        """To `fire` an arrow burns nothing."""
        return [] if self.deed.method == "shoot" else self.deed.verb.split()

    @property
    def _thrusts_a_torch(self) -> bool:
        """In `thrust my torch at it`, the reader gives the torch no role."""
        placed = {word for each in self.deed.phrases for word in each.words}
        rest = self.things(x for x in self.deed.words if x not in placed)
        return not self.deed.first(Role.TOOL) and any(self.world.is_(x, T.TORCH) for x in rest)

    @cached_property
    def foe(self) -> str | None:
        """The one that is named, or that `it` stands for. None if a friend is meant."""
        world, focus = self.world, self.referents.memory.focus
        aimed = (x for each in self.deed.phrases if not each.in_speech for x in each.words)
        named = [x for x in self.things(aimed) if world.is_(x, T.CREATURE) and x != HERO]
        named = named or [x for x in self.things(self.words) if self.is_wild(x)]
        if not named and self._points_at_someone:
            named = self._pointed_at()
        wild = [x for x in named if self.is_wild(x) and not world.is_(x, T.DOWNED)]
        if not wild:
            return None
        return fighters.pick(self.finder, focus, self.deed, self.deed.phrases, wild)

    def _pointed_at(self) -> list[str]:
        """Whom a pronoun may mean, when the deed names nobody."""
        world, focus = self.world, self.referents.memory.focus
        named = foes(world) or [x for x in self.things(self.line.words) if self.is_wild(x)]
        named = named or [x for x in focus if x in world.creatures()][:1]
        return named or list(filter(self.is_wild, world.creatures()))

    @property
    def _points_at_someone(self) -> bool:
        """By a pronoun or a part of the body; or it is a blow or a throw at nothing else."""
        phrases, part = self.deed.phrases, self.finder.is_body_part
        own = any(x.pronoun == "me" or (x.possessive == "my" and part(x.head)) for x in phrases)
        aims = [x for x in phrases if x.role is not Role.TARGET or self.deed.first(Role.TOOL)]
        pointed = any(x.pronoun or part(x.head) for x in aims if x.role is not Role.TOOL)
        pointed = pointed or any(
            weak_spots.is_one(self.referents, x) for x in aims if x.preposition
        )
        bare = len(phrases) < 2 and not self.deed.direction and bool(foes(self.world))
        return (pointed and not own) or (bare and self.deed.intent in ("attack", "intimidate"))

    @cached_property
    def means_words(self) -> list[str]:
        """Those for what is thrown or wielded, and not for what is only mentioned."""
        wielded = bool(self.deed.first(Role.TOOL)) and self.deed.intent == "attack"
        roles = (Role.TOOL,) if wielded else _MEANS
        used = [x for x in self.deed.phrases if x.role in roles]
        loose = self.deed.intent in ("intimidate", "unknown", "gesture") or self.says("snare")
        struck = self.deed.intent in ("attack", "grapple") and len(self.deed.phrases) < 2
        words = [word for x in used for part in (x, *x.owners) for word in part.words]
        vague = not struck and any(x.pronoun or x.implied for x in used)
        if vague and not any(map(self.is_loose, self.things(words))):
            earlier = filter(None, map(deed_of, self.before[-1:]))
            words += [x for deed in earlier for each in deed.all(Role.TARGET) for x in each.words]
        return [*words, *(self.words if loose else ())]

    def is_loose(self, thing: str) -> bool:
        """The hero has it, or it lies about."""
        world = self.world
        kept = any(x != HERO and world.is_(x, T.CREATURE) for x in world.holders(thing))
        return not kept and not any(world.is_(thing, x) for x in (T.CREATURE, T.PLACE))

    def is_worn(self, thing: str) -> bool:
        return self.world.is_(thing, T.WORN)

    def means(self, *sorts: str) -> str | None:
        """The thing used, if it is of any of these sorts."""
        used = filter(self.is_loose, self.things(self.means_words))
        return next((x for x in used if not self.world.tags(x).isdisjoint(sorts)), None)

    def carried(self, *sorts: str) -> str | None:
        world = self.world
        return next((x for x in world.at_hand(HERO) if not world.tags(x).isdisjoint(sorts)), None)

    def as_(self, act: str, target: str | None, tool: str | None, *manners: str) -> Deed:
        """The deed that the rules are given in its place."""
        intent, method = act.split(".")
        roles = ((Role.TARGET, target), (Role.TOOL, tool))
        phrases: list[Phrase] = [self.referents.phrase_for(x, role) for role, x in roles if x]
        own = (x for x in self.deed.manners if x.kind not in ("claim", "busy", "blind"))
        marks = (*own, *(Manner(x, self.deed.verb) for x in manners))
        deed = Deed(intent, method, self.deed.verb, phrases=tuple(phrases), manners=marks)
        return replace(deed, words=self.deed.words)
