"""What has passed between the hero and one person. It is one fact of the world."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import asdict, field
from typing import Any

from sixrealms.gm.table import Table
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.events import Noted
from sixrealms.world.message import Named
from sixrealms.world.world import World

_MOST = 3  # regard, either way
_SEEN = 3  # deeds remembered


@dataclass
class Acquaintance:
    regard: int = 0
    heard: list[str] = field(default_factory=list)  # sorts of remark, and topics, from the hero
    told: dict[str, str] = field(default_factory=dict)  # each topic, with the message that told it
    last: list[str] = field(default_factory=list)  # the topic and the message, of the last speech
    life: dict[str, list[Any]] = field(default_factory=dict)  # a message, and its things
    saw: list[list[str]] = field(default_factory=list)  # an intent, and its target
    asked: str = ""  # their own open question
    echoed: str = ""  # the question that they said back, if their last made-up answer did
    shrugged: bool = False  # the last time they were stumped, they gave their author's line
    offer: dict[str, Any] = field(default_factory=dict)  # terms that they have named
    spent: int = 0  # of the coins that they were taken to have
    stake: int = 0  # on the hero's next roll
    given: list[str] = field(default_factory=list)  # by the hero, who may ask for them back
    spared: list[str] = field(default_factory=list)  # trifles that they have found for the hero
    obliged: list[str] = field(
        default_factory=list
    )  # what they did when asked, in the hero's words

    def witness(self, intent: str, target: str) -> None:
        self.saw = [*(x for x in self.saw if x != [intent, target]), [intent, target]][-_SEEN:]


def of(world: World, person: str) -> Acquaintance:
    record = world.fact(f"talk/{person}")
    return Acquaintance(**deepcopy(record)) if record else Acquaintance()


@contextmanager
def changing(table: Table, person: str) -> Iterator[Acquaintance]:
    yield (known := of(table.world, person))
    record = {name: value for name, value in asdict(known).items() if value}
    if record != table.world.fact(f"talk/{person}", {}):
        table.emit(Noted(f"talk/{person}", record or None))


def move_regard(table: Table, person: str, by: int, source: str) -> None:
    """At its height it makes a friend, though never of one whose duty is to bar the way."""
    world = table.world
    with changing(table, person) as known:
        known.regard = max(-_MOST, min(known.regard + by, _MOST))
    on_duty = world.related(person, T.KEEPS) or world.related(person, T.GUARDS)
    if (
        known.regard == _MOST
        and not on_duty
        and world.tags(person).isdisjoint((T.FRIENDLY, T.HOSTILE))
    ):
        table.mark(person, T.FRIENDLY, source=source)
        table.say("regard.friend", it=Named(person))
