"""Setting the stage: from kinds and things as written to what the opening world holds."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import get_args

from sixrealms.content.compiled import Pattern
from sixrealms.content.located import problem
from sixrealms.scenario.format import FactsSpec, PlaceSpec, Rank, ThingSpec
from sixrealms.scenario.rulebook import Shared
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO, Position, Trait, link

_RELATIONS = (T.KEY, T.LEADS, T.GUARDS, T.KEEPS, T.NEAR, T.UNDER, T.BENEATH, T.BEHIND)


class Stage:
    def __init__(
        self,
        shared: Shared,
        kinds: Mapping[str, ThingSpec],
        things: Mapping[str, ThingSpec],
        traits: Mapping[str, tuple[str, ...]],
        materials: Collection[str],
    ) -> None:
        """`traits` gives what each trait excludes."""
        self.shared, self.kinds, self.traits, self.materials = shared, kinds, traits, materials
        self.specs = dict(things)
        self.parents = {kind: self._parent(kind) for kind in kinds}
        self.patterns: dict[str, Pattern] = {}
        self.opening: dict[str, tuple[Pattern, str | None, Position]] = {}
        self._making: list[str] = []
        for kind in kinds:
            self._of_kind(kind)
        for id, spec in things.items():
            where = spec.on or spec.in_
            self._place(id, self._pattern(id, spec), where, Position.ON if spec.on else Position.IN)
        for id, spec in things.items():
            self._collect_parts(id, spec)
            self._hand_over(id, spec)

    def _parent(self, kind: str) -> str | None:
        parent = self.kinds[kind].kind
        if kind == T.THING:
            return None
        return parent if parent and self.shared.one_of(parent, "kind", self.kinds) else T.THING

    def _of_kind(self, kind: str) -> Pattern:
        if kind in self._making:
            self.shared.problems.append(problem(kind, "loop", name=str(kind)))
            self.parents[kind] = T.THING
            return Pattern(T.THING)
        if kind not in self.patterns:
            self._making.append(kind)
            parent = self.parents[kind]
            base = self._of_kind(parent) if parent else Pattern(kind)
            pattern = self._refine(replace(base, kind=str(kind)), self.kinds[kind])
            inner = {**pattern.inner, **dict(self._belongings(self.kinds[kind]))}
            self.patterns[kind] = replace(pattern, inner=inner)
            self._making.pop()
        return self.patterns[kind]

    def _belongings(self, spec: ThingSpec) -> Iterator[tuple[str, tuple[Position, Pattern]]]:
        for names, position in ((spec.has, Position.IN), (spec.wears, Position.WORN)):
            for name in (name for name in names if self.shared.one_of(name, "kind", self.kinds)):
                yield str(name), (position, self._of_kind(name))

    def _pattern(self, id: str, spec: ThingSpec, base: Pattern | None = None) -> Pattern:
        if spec.kind and self.shared.one_of(spec.kind, "kind", self.kinds):
            base = self._of_kind(spec.kind)
        elif isinstance(spec, PlaceSpec):
            base = self._of_kind(T.PLACE)
        return self._refine(base or self._of_kind(id if id in self.kinds else T.THING), spec)

    def _refine(self, base: Pattern, spec: ThingSpec) -> Pattern:
        traits = self._traits(base, spec)
        if spec.material:
            self.shared.one_of(spec.material, "material", self.materials)
        inner = dict(base.inner)
        for name, part in spec.parts.items():
            inherited = inner[name][1] if name in inner else None
            inner[str(name)] = Position.PART, self._pattern(name, part, inherited)
        material = str(spec.material) if spec.material else base.material
        return Pattern(base.kind, material, spec.count or base.count, traits, inner)

    def _traits(self, base: Pattern, spec: ThingSpec) -> dict[str, Trait]:
        traits = dict(base.traits)
        self._state(traits, spec, known=True)
        self._state(traits, spec.secret, known=False)
        for relation in _RELATIONS:
            traits |= {link(relation, other): Trait() for other in getattr(spec, relation)}
        for approach, level in spec.difficulty.items():
            self.shared.one_of(approach, "approach", self.shared.approaches)
            traits[link(T.DIFFICULTY, approach)] = Trait(level)
        for name, value in spec.values.items():
            self.shared.one_of(name, "trait", self.traits)
            traits[str(name)] = Trait(value)
        if spec.rank:
            traits = {name: x for name, x in traits.items() if name not in get_args(Rank)}
            traits[spec.rank] = Trait()
        if spec.at:
            traits[T.CELL] = Trait(f"{spec.at[0] - 1},{spec.at[1] - 1}")
        traits |= self._workings(spec)
        traits |= {link(T.SELLS, what): Trait() for what in spec.sells}
        traits |= {link(T.SHOWS, topic): Trait() for topic in spec.clue}
        return traits | _geography(spec) if isinstance(spec, PlaceSpec) else traits

    def _workings(self, spec: ThingSpec) -> dict[str, Trait]:
        """Its codes, and what it can be set to."""
        traits = {T.DIAL_TOP: Trait(spec.dial)} if spec.dial else {}
        for name, codes in ((T.ENTRY_CODE, spec.code), (T.SPOKEN_CODE, spec.password)):
            if spelt := dict.fromkeys(str(code) for each in codes.values() for code in each):
                traits[name] = Trait("|".join(spelt))
        for at, setting in enumerate(spec.settings, 1):
            if self.shared.one_of(setting, "trait", self.traits):
                traits[link(T.HAS_SETTING, setting)] = Trait(at)
        return traits

    def _state(self, traits: dict[str, Trait], facts: FactsSpec, known: bool) -> None:
        for name in facts.is_:
            if name.startswith("not ") and name[4:] in self.traits:
                traits.pop(name[4:], None)
            elif self.shared.one_of(name, "trait", self.traits):
                for rival in self.traits[name]:
                    traits.pop(rival, None)
                traits[str(name)] = Trait(known=known)
        for relation in (T.WANTS, T.FEARS):
            traits |= {
                link(relation, what): Trait(known=known) for what in getattr(facts, relation)
            }

    def _place(self, id: str, pattern: Pattern, holder: str | None, position: Position) -> None:
        self.opening[str(id)] = replace(pattern, inner={}), holder and str(holder), position
        for name, (inner_position, inner) in pattern.inner.items():
            self._place(f"{id}-{name}", inner, id, inner_position)

    def _collect_parts(self, id: str, spec: ThingSpec) -> None:
        for name, part in spec.parts.items():
            self.specs[f"{id}-{name}"] = part
            self._collect_parts(f"{id}-{name}", part)

    def _hand_over(self, owner: str, spec: ThingSpec) -> None:
        """`has: [keys]` names a thing, or else makes one of that kind."""
        for names, position in ((spec.has, Position.IN), (spec.wears, Position.WORN)):
            for name in names:
                if name == HERO:
                    self.shared.problems.append(problem(name, "reserved", name=HERO))
                elif name in self.specs:
                    self.opening[name] = self.opening[name][0], str(owner), position
                elif name in self.kinds or self.shared.one_of(
                    name, "thing", [*self.specs, *self.kinds]
                ):
                    id = f"{owner}-{name}" if name in self.opening else name
                    self._place(id, self._of_kind(name), owner, position)

    def check_references(
        self, tags: Collection[str], places: Collection[str], directions: Collection[str]
    ) -> None:
        one_of, things = self.shared.one_of, self.opening
        known = {*things, *tags}
        for spec in [*self.specs.values(), *_with_parts(self.kinds.values())]:
            for place in spec.leads:
                one_of(place, "place", places)
            others = [spec.in_, spec.on, *(x for each in _RELATIONS for x in getattr(spec, each))]
            if isinstance(spec, PlaceSpec):
                others += [each.to for each in spec.exits.values()]
                for way in spec.exits:
                    one_of(way, "direction", directions)
            for other in (other for other in others if other and other not in spec.leads):
                one_of(other, "thing", things)
            for what in [*spec.wants, *spec.fears, *spec.secret.wants, *spec.secret.fears]:
                one_of(what, "thing", known)
            for what in spec.sells:
                one_of(what, "kind", tags)
        for id in self.specs:
            holder, depth = things[id][1], 0
            while holder in things and holder != id and depth < len(things):
                holder, depth = things[holder][1], depth + 1
            if holder == id:
                self.shared.problems.append(problem(id, "loop", name=str(id)))


def _geography(place: PlaceSpec) -> dict[str, Trait]:
    traits = {T.HEX: Trait(f"{place.hex[0]},{place.hex[1]}")} if place.hex else {}
    listed = {way: x.to for way, x in place.exits.items() if x.to and (x.refuse or not x.if_)}
    traits |= {link(T.EXIT, way): Trait(str(to)) for way, to in listed.items()}
    traits |= {str(place.realm): Trait()} if place.realm else {}
    traits |= {T.SIZE: Trait(f"{place.size[0]},{place.size[1]}")} if place.size else {}
    return traits


def _with_parts(specs: Iterable[ThingSpec]) -> Iterator[ThingSpec]:
    for spec in specs:
        yield spec
        yield from _with_parts(spec.parts.values())
