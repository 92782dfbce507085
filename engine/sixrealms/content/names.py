"""What the rules of a scenario may refer to."""

from collections.abc import Collection, Mapping

from sixrealms.structs import dataclass, replace


@dataclass(frozen=True)
class Names:
    things: Collection[str]
    kinds: Collection[str]
    traits: Collection[str]
    tags: Collection[str]  # kinds, materials, realms and traits
    relations: Collection[str]
    declared: Mapping[str, Collection[str]]
    texts: Collection[str]
    endings: Collection[str]
    challenges: Collection[str]  # and all else that can be started
    tables: Collection[str]
    roles: Collection[str]
    approaches: Collection[str]
    numbers: Mapping[str, int]  # the scenario's own, as they start
    readings: Collection[str]  # `turn`, `hour` and so on, unless the author has such a trait
    era: str
    without: frozenset[str]
    starts: int  # the story's first moment, in ticks after midnight

    def for_stock(self) -> "Names":
        """Stock rules name no thing, so a scenario's `guard` can't hide the kind."""
        return replace(self, things=(), roles=(), numbers={})
