"""Finding the stock and scenario modifiers that bear on a number."""

from collections.abc import Iterator

from sixrealms.content.compiled import Content
from sixrealms.judge.attempt import Attempt
from sixrealms.structs import dataclass
from sixrealms.world.message import Message, say
from sixrealms.world.world import World


@dataclass(frozen=True, slots=True)
class Bearing:
    rule: str | None
    name: Message
    amount: int


def bearing_on(
    stat: str, content: Content, world: World, attempt: Attempt, known: bool = True
) -> Iterator[Bearing]:
    scene, groups = attempt.scene(world, known), set[str | None]()
    roles = {**attempt.roles, "actor": attempt.actor}
    for modifier in content.modifiers[stat].for_attempt(scene):
        if modifier.group and modifier.group in groups:
            continue
        if (binding := modifier.condition.first(scene, roles)) is not None:
            groups.add(modifier.group)
            times = attempt.blow.get(modifier.per, 0) if modifier.per else 1
            name = modifier.name.first(scene, binding) or say("name", name=modifier.id or "")
            yield Bearing(modifier.id, name, modifier.adds[stat] * times)
