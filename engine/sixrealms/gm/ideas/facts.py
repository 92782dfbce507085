"""What an idea leaves behind: a trait whose value is the deed, in the player's words."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from sixrealms.data import LANGUAGES
from sixrealms.gm.grounding import implied
from sixrealms.gm.grounding.vocabulary import KIND_NAME, vocabulary
from sixrealms.gm.table import Table
from sixrealms.judge.attempt import Attempt
from sixrealms.judge.tally import Factor
from sixrealms.language.forms import lemmas, noun_forms
from sixrealms.language.moves import Idea
from sixrealms.language.words import language_of, plain_words
from sixrealms.structs import dataclass, replace
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.events import Moved
from sixrealms.world.message import Message, Named, Translated, say
from sixrealms.world.things import HERO, Position, Thing
from sixrealms.world.world import World

_PREFIX = "idea-"
_ALTERED = "idea-alter"
_OF_A_PLACING = (_ALTERED, "idea-ready", "idea-fasten", "idea-stash")
# These leave nothing to see.
_UNSEEN = ("amuse", "chore", "contest", "spook", "sham", "probe", "catch", "oblige", "sway")
_TRACELESS = ("undo", "peer", "spy", "chance", "fetch", "quench", "ignite", "unbind", "dazzle")
_MOST = 3  # deeds of one aim that a thing keeps
_FRESH = 6  # ticks for which a look round still tells of a finished deed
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
        return any(_names(deed, word) for deed in self.deeds)


def _names(deed: str, word: str) -> bool:
    """Whether the player used this word for it, other than as the verb."""
    return any(lemmas(word) & lemmas(x) for x in plain_words(deed)[1:])


def on(world: World, thing: str) -> list[Fact]:
    if not world.is_(thing, T.CONTRIVED):
        return []
    traits = sorted(world.traits(thing).items())
    worded = ((name, x.value) for name, x in traits if name.startswith(_PREFIX))
    return [Fact(thing, name, tuple(x.split("\n"))) for name, x in worded if isinstance(x, str)]


def here(world: World) -> list[Fact]:
    things = world.having(frozenset([T.CONTRIVED]), known=True)
    return [fact for thing in (world.here, *things) for fact in on(world, thing)]


def _deed(world: World, idea: Idea) -> str:
    return idea.told.done_by_her if world.is_(HERO, T.FEMALE) else idea.told.done


def _added(earlier: Iterable[str], deed: str) -> str:
    return "\n".join([*(x for x in earlier if x != deed), deed][-_MOST:])


def value_for(table: Table, thing: str, trait: str, attempt: Attempt | None) -> str | bool:
    """What a trait is to be set to. Setting one on the place leaves there what it was made of."""
    if not (attempt and attempt.idea and trait.startswith(_PREFIX)):
        return True
    world = table.world
    earlier = [x for fact in on(world, thing) if fact.trait == trait for x in fact.deeds]
    for part in _materials(world, attempt) if thing == world.here else ():
        table.emit(Moved(part, thing))
        table.clear(part, T.WIELDED)
        table.mark(part, T.BUILT_IN, trait)
    return _added(earlier, _deed(world, attempt.idea))


def record(table: Table, attempt: Attempt) -> None:
    """Whatever its aim, a deed that has succeeded shows on all that it was done to or with."""
    world, idea = table.world, attempt.idea
    if not idea or attempt.intent != "idea" or attempt.method in _TRACELESS:
        return
    deed, on_oneself = _deed(world, idea), "on-oneself" in attempt.manners
    things = [x for x in attempt.mentions if world.sees(x) and x != HERO]
    if not any(deed in x.deeds for x in here(world)):
        if "marking" not in attempt.manners:
            return
        bearer = next(iter(things), HERO if on_oneself else world.here)
        table.mark(bearer, _ALTERED, value_for(table, bearer, _ALTERED, attempt))
    left = attempt.manners.get("letting-go") or attempt.manners.get("set-out")
    if left and world.sees(left) and HERO not in world.holders(left):
        table.mark(left, T.SET_OUT, deed)
    own = on_oneself and not any(world.is_(x, T.CREATURE) for x in things)
    for each in (*things, HERO if own else world.here):
        ticks = _FRESH if each == world.here else None
        table.mark(each, T.INVOLVED, _added(_involving(world, each), deed), ticks=ticks)


def _involving(world: World, thing: str) -> list[str]:
    return str(world.value(thing, T.INVOLVED) or "").splitlines()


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


def take_back(table: Table, thing: str) -> None:
    """A cloak that has been picked up is no longer tied to a post."""
    deed = table.world.value(thing, T.SET_OUT)
    table.clear(thing, T.SET_OUT)
    for fact in (x for x in here(table.world) if deed in x.deeds and x.trait in _OF_A_PLACING):
        table.clear(fact.thing, fact.trait)
        if rest := [x for x in fact.deeds if x != deed]:
            table.mark(fact.thing, fact.trait, "\n".join(rest))


def take_apart(table: Table, part: str) -> None:
    """A trap is no more once its rope is picked up, or burnt."""
    world = table.world
    for fact in on(world, world.here):
        if fact.trait == world.value(part, T.BUILT_IN):
            table.say("idea.spoilt", it=Named(part))
            undo(table, fact)
    table.clear(part, T.BUILT_IN)


def told(table: Table, facts: Iterable[Fact]) -> list[Message]:
    """A deed that a later one retells is left to that."""
    deeds = list(dict.fromkeys(deed for fact in facts for deed in fact.deeds))
    latest = (x for x in deeds if not any(other.startswith(f"{x} ") for other in deeds))
    return [_told(table, deed) for deed in latest]


def _told(table: Table, deed: str) -> Message:
    """One that is read in the other language comes with the names of what it speaks of."""
    lang, content, things = language_of(deed), table.content, list[str]()
    around = [table.world.things[x] for x in table.world.around(known=True) if x != HERO]
    words = vocabulary(content, lang)
    for word in (x for x in plain_words(deed)[1:] if len(x) > 2):
        named = [x for x in around if words.score(x, noun_forms(word)) >= KIND_NAME]
        named += [Thing("", kind) for kind in sorted(words.kinds_for(word))]
        names = implied.names_for(word, lang)
        names = names or {x: y.name for it in named[:1] for x, y in content.name(it).items()}
        things += [name for x, name in names.items() if x != lang]
    key = f"idea.fact.{lang}.glossed" if things else f"idea.fact.{lang}"
    # The first entry is what an empty one falls back on.
    gloss = {lang: ""} | {x: ", ".join(dict.fromkeys(things)) for x in LANGUAGES if x != lang}
    return say(key, words=deed, things=Translated(gloss))


def _among(facts: Iterable[Fact], deeds: Collection[str]) -> list[Fact]:
    return [replace(x, deeds=tuple(y for y in x.deeds if y in deeds)) for x in facts]


def show(table: Table) -> None:
    """What stands rigged or set out here. Finished work shows only while it is fresh."""
    world = table.world
    facts = [x for x in here(world) if x.aim not in _UNSEEN]
    done_here = _involving(world, world.here)
    along = {HERO, *(x for x in world.creatures() if world.is_(x, T.COMPANION))}
    staying = [x for x in facts if along.isdisjoint((x.thing, *world.holders(x.thing)))]
    staying = [x for x in staying if _stands(world, x)]
    for message in told(table, [*staying, *_among(facts, done_here)]):
        table.tell(message)


def _stands(world: World, fact: Fact) -> bool:
    """It is still at work, or is on the place, or on a thing that lies where it was left."""
    placed = fact.thing == world.here or world.is_(fact.thing, T.SET_OUT)
    return placed or fact.trait != _ALTERED


def about(table: Table, thing: str) -> list[Message]:
    """What a look at a thing shows of these. A detail is described by its sort."""
    world = table.world
    sort, part_of = world.value(thing, T.IMPLIED), world.value(thing, T.BUILT_IN)
    facts, deeds = here(world), _involving(world, thing)
    if word := ids.word_in(ids.stem_of(thing)):  # it may have become a thing since the deed
        called = [x.split()[-1] for x in ids.in_each_language(word).values()]
        deeds += [y for x in facts for y in x.deeds if any(_names(y, each) for each in called)]
    own = [*on(world, thing), *(x for x in on(world, world.here) if x.trait == part_of)]
    worn = (x for x in facts if world.things[x.thing].position is Position.WORN)
    own += [x for x in worn if thing == HERO and HERO in world.holders(x.thing)]
    seen = told(table, (x for x in (*own, *_among(facts, deeds)) if x.aim not in _UNSEEN))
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
