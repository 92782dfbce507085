"""What a rule says and does."""

from collections.abc import Iterator
from dataclasses import field
from typing import NamedTuple

from sixrealms.structs import dataclass, replace
from sixrealms.world.conditions import Binding, Condition, Scene
from sixrealms.world.effects import Casting, Effect, Effects
from sixrealms.world.message import Message, named


@dataclass(frozen=True, slots=True)
class Prose:
    """Message keys, each with the condition under which it is true."""

    passages: tuple[tuple[Condition, str], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.passages)

    def every(self, scene: Scene, binding: Binding) -> Iterator[Message]:
        for condition, key in self.passages:
            if (found := condition.first(scene, binding)) is not None:
                yield Message(key, named({**scene.world.roles, **found}))

    def first(self, scene: Scene, binding: Binding) -> Message | None:
        return next(self.every(scene, binding), None)

    def nth(self, number: int) -> "Prose":
        return Prose(self.passages[number : number + 1])


class Where(NamedTuple):
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Outcome:
    effects: Effects = ()
    say: Prose = Prose()
    cast: tuple[tuple[str, Casting], ...] = ()
    recall: Prose = Prose()  # for the epilogue
    binding: Binding = field(default_factory=dict)  # the things that it has been found for
    where: Where | None = field(default=None, compare=False)  # its effects were written

    def words_of(self, verb: str) -> list[str]:
        """What each of its effects with that verb names. Those behind an `if` are left out."""
        return [x.word for x in self.effects if isinstance(x, Effect) and x.verb == verb]

    def bound(self, binding: Binding) -> "Outcome":
        return replace(self, binding=binding)
