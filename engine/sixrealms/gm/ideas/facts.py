"""What an idea leaves behind: a trait whose value is the deed, in the player's words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from sixrealms.gm.table import Table
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor
from sixrealms.language.forms import lemmas
from sixrealms.language.words import language_of, plain_words
from sixrealms.world import tags as T
from sixrealms.world.events import Moved
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_PREFIX = "idea-"
_UNSEEN = (
    "amuse", "oblige", "chore", "contest", "spook", "sway", "sham", "probe", "bearings", "catch",
    "comfort",
)  # fmt: skip
_MOST = 3  # deeds of one aim that a thing keeps
_NOT_LAID = (T.MONEY, T.WEAPON, T.KEY, T.LIQUID, T.EDIBLE, T.FIRE, T.FIXED)


@dataclass(frozen=True)
class Fact:
    thing: str
    trait: str
    deeds: tuple[str, ...]

    @property
    def aim(self) -> str:
        return self.trait.removeprefix(_PREFIX)

    def names(self, word: str) -> bool:
        """Whether the player used this word for it, other than as the verb."""
        own = (x for deed in self.deeds for x in plain_words(deed)[1:])
        return any(lemmas(word) & lemmas(x) for x in own)


def on(world: World, thing: str) -> list[Fact]:
    if not world.is_(thing, T.CONTRIVED):
        return []
    traits = sorted(world.traits(thing).items())
    worded = ((name, x.value) for name, x in traits if name.startswith(_PREFIX))
    return [Fact(thing, name, tuple(x.split("\n"))) for name, x in worded if isinstance(x, str)]


def here(world: World) -> list[Fact]:
    things = world.having(frozenset([T.CONTRIVED]), known=True)
    return [fact for thing in (world.here, *things) for fact in on(world, thing)]


def value_for(table: Table, thing: str, trait: str, attempt: Attempt | None) -> str | bool:
    """What a trait is to be set to. Setting one on the place leaves there what it was made of."""
    if not (attempt and attempt.idea and trait.startswith(_PREFIX)):
        return True
    world, told = table.world, attempt.idea.told
    deed = told.done_by_her if world.is_(HERO, T.FEMALE) else told.done
    earlier = [x for fact in on(world, thing) if fact.trait == trait for x in fact.deeds]
    for part in _materials(world, attempt) if thing == world.here else ():
        table.emit(Moved(part, thing))
        table.clear(part, T.WIELDED)
        table.mark(part, T.BUILT_IN, trait)
    for other in (x for x in attempt.mentions if x != thing):
        if world.tags(other).isdisjoint((T.CREATURE, T.FIRE)):
            table.mark(other, T.INVOLVED, deed)
    return "\n".join([*(x for x in earlier if x != deed), deed][-_MOST:])


def _materials(world: World, attempt: Attempt) -> Iterator[str]:
    for thing in attempt.mentions if "laying" in attempt.manners else ():
        loose = world.is_(thing, T.ITEM) and world.tags(thing).isdisjoint(_NOT_LAID)
        others = [x for x in world.holders(thing) if x != HERO and world.is_(x, T.CREATURE)]
        if loose and not others and world.things[thing].count == 1:
            yield thing


def undo(table: Table, fact: Fact) -> None:
    world = table.world
    table.clear(fact.thing, fact.trait)
    for part in world.having(frozenset([T.BUILT_IN])):
        if world.value(part, T.BUILT_IN) == fact.trait:
            table.clear(part, T.BUILT_IN)


def take_apart(table: Table, part: str) -> None:
    """A trap is no more once its rope is picked up, or burnt."""
    world = table.world
    for fact in on(world, world.here):
        if fact.trait == world.value(part, T.BUILT_IN):
            table.say("idea.spoilt", it=Named(part))
            undo(table, fact)
    table.clear(part, T.BUILT_IN)


def told(facts: Iterable[Fact]) -> list[Message]:
    deeds = (deed for fact in facts for deed in fact.deeds)
    return [say(f"idea.fact.{language_of(x)}", words=x) for x in dict.fromkeys(deeds)]


def show(table: Table) -> None:
    """What was done to amuse someone, or to test something, leaves nothing to see."""
    world = table.world
    staying = (x for x in here(world) if HERO not in (x.thing, *world.holders(x.thing)))
    for message in told(x for x in staying if x.aim not in _UNSEEN):
        table.tell(message)


def about(world: World, thing: str) -> list[Message]:
    """What a look at a thing shows of these. A detail is described by its sort."""
    sort, part_of = world.value(thing, T.IMPLIED), world.value(thing, T.BUILT_IN)
    rigged = [x for x in on(world, world.here) if x.trait == part_of]
    if deed := world.value(thing, T.INVOLVED):
        rigged += [replace(x, deeds=(str(deed),)) for x in here(world) if deed in x.deeds]
    seen = told(x for x in (*on(world, thing), *rigged) if x.aim not in _UNSEEN)
    return [say(f"implied.{sort}", it=Named(thing)), *seen] if sort else seen


def quoted(table: Table, factors: Sequence[Factor]) -> list[Factor]:
    """A factor that rests on a fact gives the player's words for it. Its `group` is the trait."""
    if not (facts := here(table.world)):
        return list(factors)
    rules = (x for x in table.content.factors if x.group and x.group.startswith(_PREFIX))
    traits = {key: rule.group for rule in rules for _, key in rule.reason.passages}

    def with_words(factor: Factor) -> Factor:
        fitting = [fact for fact in facts if fact.trait == traits.get(factor.reason.key)]
        named = [fact for fact in fitting if Named(fact.thing) in factor.reason.args.values()]
        for fact in named or fitting:
            words = fact.deeds[-1]
            reason = say(f"idea.factor.{language_of(words)}", why=factor.reason, words=words)
            return replace(factor, reason=reason)
        return factor

    return [with_words(factor) for factor in factors]
