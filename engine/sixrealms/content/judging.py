"""What attempts need, and what arguments appeal to."""

from sixrealms.content.prose import Prose
from sixrealms.structs import dataclass
from sixrealms.world.conditions import Condition


@dataclass(frozen=True)
class Means:
    """One way to meet a need."""

    uses: frozenset[str]  # what must be done; if none, any handling of the thing will do
    condition: Condition
    with_thing: bool  # its condition speaks of `mention`
    weight: int


@dataclass(frozen=True)
class Need:
    id: str
    name: Prose
    condition: Condition  # of the attempts that have it
    kind: str  # of factor
    means: tuple[Means, ...]
    group: str  # it doesn't count beside a factor of this group
    once: bool  # nobody falls for the same one twice
    tip: Prose  # what to think of, for a player who is one plus short


@dataclass(frozen=True)
class Appeal:
    name: Prose
    moves: Condition | None  # whom it plainly moves, as `target`
    repels: Condition | None
