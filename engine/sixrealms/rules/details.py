"""Whether something in a hero's own words bears on an attempt: a bell-founder knows bronze."""

from collections.abc import Iterable, Iterator

from sixrealms.content.compiled import Content
from sixrealms.language.lives import interests
from sixrealms.language.lives.interests import Interest
from sixrealms.rules.protocol import Task
from sixrealms.structs import dataclass
from sixrealms.world import tags as T
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_ROLES = ("part", "target", "to", "via", "source", "tool")
# Knowing the lie of the land helps only with these.
_ABROAD = ("wilds", "sneaking", "noticing", "athletics", "climbing")
_NAMED_DEPTH = 3  # a thing's own name, its kind's, and that kind's parent's


@dataclass(frozen=True)
class Bearing:
    word: str
    thing: str


def _handled(task: Task) -> Iterator[str]:
    """The tool that the verb implies is the ordinary way, and so is a weapon in a blow."""
    attempt = task.attempt
    ordinary = "assumed" in attempt.manners or attempt.intent == "attack"
    roles = (role for role in _ROLES if role != "tool" or not ordinary)
    return (attempt.roles[x] for x in roles if attempt.roles.get(x, HERO) != HERO)


def _touches(interest: Interest, content: Content, world: World, thing: str) -> bool:
    if not interest.things.isdisjoint(world.tags(thing, known=True)):
        return True
    described = list(content.descriptions(world.things[thing]))[:_NAMED_DEPTH]
    return interest.is_in_a_name(name.name for each in described for name in each.name.values())


def bearing(
    words: Iterable[str], content: Content, world: World, task: Task, anywhere: bool = False
) -> Bearing | None:
    """With `anywhere`, the place bears on every act, and so does a foe that is in it."""
    things = [x for x in _handled(task) if x != world.here]
    if anywhere:
        things += [x for x in world.around(known=True) if world.is_(x, T.HOSTILE)]
    for interest in map(interests.of, words):
        for thing in things:
            if _touches(interest, content, world, thing):
                return Bearing(interest.word, thing)
        at_home = not interest.places.isdisjoint(world.tags(world.here, known=True))
        if at_home and (anywhere or task.approach in _ABROAD):
            return Bearing(interest.word, world.here)
    return None


def is_declared(words: Iterable[str], task: Task) -> bool:
    """Whether the line itself has one of these words: what is sought isn't yet a thing."""
    return any(interests.of(word).is_among(task.attempt.wording) for word in words)
