"""`take the cup and the key`, `drop all the iron`: one action for each thing."""

from collections.abc import Iterable
from itertools import dropwhile, islice

from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding import amounts
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.things import likeness, piles
from sixrealms.language.forms import among
from sixrealms.language.handling import in_turn
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import say
from sixrealms.world.things import HERO
from sixrealms.world.world import World

_HOLDING = frozenset([T.CREATURE, T.ITEM])
_QUALIFIER = 6  # words, from `all` to the verb that narrows it


def one_by_one(action: Deed, referents: Referents) -> list[Deed]:
    targets = action.all(Role.TARGET)
    if pair := in_turn(action):
        return pair
    handled = action.intent in ("take", "put", "give", "observe", "equip")
    if not targets or not (handled or action.method in ("summon", "buy", "sell")):
        return [action]
    if group := _them(action, targets, referents):
        targets = group
    elif action.intent in ("take", "put", "give") or action.method in ("doff", "sell"):
        targets = [x for phrase in targets for x in _with_its_fellow(action, phrase, referents)]
        targets = [each for phrase in targets for each in _all_of(action, phrase, referents)]
    if action.intent in ("take", "put", "give") or action.method == "sell":
        targets = [each for phrase in targets for each in _so_many(action, phrase, referents)]
    rest = tuple(phrase for phrase in action.phrases if phrase.role is not Role.TARGET)
    return [replace(action, phrases=(target, *rest)) for target in targets]


def _says(words: Iterable[str], name: str, referents: Referents) -> bool:
    listed = frozenset(lexicon(referents.finder.lang).things[name])
    return any(among(Phrase(x, x), listed) for x in words)


def _with_its_fellow(action: Deed, phrase: Phrase, referents: Referents) -> list[Phrase]:
    """«Свеча с ключом» is two things if they lie apart, and «мешок с мукой» is one."""
    between = dropwhile(lambda word: word != phrase.head, action.words)
    if len(phrase.owners) != 1 or not _says(islice(between, 1, 2), "along_with", referents):
        return [phrase]
    finder, world = referents.finder, referents.world
    pair = [replace(phrase, owners=()), replace(phrase.owners[0], role=phrase.role)]
    first, second = (_loose(world, finder.named_by(x.head)) for x in pair)
    if not first or not second or any(world.is_(x, T.LIQUID) for x in second):
        return [phrase]
    joined = any(x in (y, *world.holders(y)) for x in first for y in second)
    held = [all(referents.actor in world.holders(x) for x in each) for each in (first, second)]
    return [phrase] if joined or held[0] != held[1] else pair


def _wanted(action: Deed, things: list[str], referents: Referents) -> list[str]:
    """`All that she needs` is what the story has her take, and never all that the hero owns."""
    rest = tuple(x for x in action.phrases if x.role is not Role.TARGET)

    def is_wanted(thing: str) -> bool:
        deed = replace(action, phrases=(referents.phrase_for(thing), *rest))
        verdict = rule_on(referents.finder.table, Bound(deed, referents).attempt)
        return verdict.is_the_storys and not verdict.reason

    inner = (x for x in referents.world.at_hand() if referents.actor in referents.world.holders(x))
    if wanted := list(filter(is_wanted, dict.fromkeys([*things, *inner]))):
        return wanted
    raise Unclear(say("unclear.needed"), aside="settled")


def _so_many(action: Deed, phrase: Phrase, referents: Referents) -> list[Phrase]:
    """`Two torches`, where each is a thing of its own."""
    finder, world = referents.finder, referents.world
    if phrase.pronoun or phrase.whole or not phrase.head or (phrase.single and not phrase.amount):
        return [phrase]
    found = finder.find(phrase, finder.within_reach(), loosely=True)
    held = action.intent != "take"
    things = [x for x in found if (referents.actor in world.holders(x)) == held]
    loose = all(world.is_(x, T.ITEM) and not likeness.is_pile(world, x) for x in things)
    content = finder.table.content
    alike = loose and all(likeness.are_alike(content, world, things[0], x) for x in things[1:])
    if len(things) < 2 or not alike:
        return [phrase]
    count = amounts.share_of(phrase.amount, len(things)) if phrase.amount else len(things)
    return [referents.phrase_for(thing) for thing in things[: max(count, 0)]] or [phrase]


def _them(action: Deed, targets: list[Phrase], referents: Referents) -> list[Phrase]:
    """The things that were last handled together."""
    world, memory = referents.world, referents.memory
    both = len(targets) == 2 and "other" in action.cued(targets[1].head)  # «и то и другое»
    group = [thing for thing in memory.group if world.sees(thing)]
    if (
        len(group) < 2
        or targets[0].amount
        or not (both or [x.pronoun for x in targets] == ["they"])
    ):
        return []
    return [referents.phrase_for(thing) for thing in group]


def _all_of(action: Deed, phrase: Phrase, referents: Referents) -> list[Phrase]:
    finder, world = referents.finder, referents.world
    reach, tags = finder.within_reach(), set[str]()
    if phrase.pronoun != "all":
        counted = phrase.amount and phrase.amount.share != "all"
        if phrase.pronoun or counted or finder.find(phrase, reach, loosely=True):
            return [phrase]
        tags = finder.words.traits_for(phrase.head) | finder.words.kinds_for(phrase.head)
    left = _left_out(action, referents, reach)
    things = (x for x in _candidates(action, referents) if x not in left)
    chosen = [x for x in things if phrase.pronoun or tags & world.tags(x, known=True)]
    chosen = [x for x in chosen if not _goes_with_another(referents, x, chosen)]
    after = islice(dropwhile(lambda word: word != phrase.head, referents.said), _QUALIFIER)
    if phrase.pronoun and action.intent == "give" and _says(after, "needed", referents):
        chosen = _wanted(action, chosen, referents)
    if not chosen and phrase.pronoun:
        raise Unclear(say("unclear.all"))
    return [referents.phrase_for(thing, phrase.role) for thing in chosen] or [phrase]


def _left_out(action: Deed, referents: Referents, reach: list[str]) -> set[str]:
    """What is excepted, and where the rest goes or by what means."""
    finder = referents.finder
    left = {x for each in action.all(Role.WITHOUT) for x in finder.find(each, reach)}
    return left | set(_named(action, referents, Role.TO, Role.VIA))


def _goes_with_another(referents: Referents, thing: str, chosen: list[str]) -> bool:
    """Like piles that lie together are handled as one."""
    like = piles.beside(referents.finder.table, thing)
    return any(x in like for x in chosen[: chosen.index(thing)])


def _candidates(action: Deed, referents: Referents) -> list[str]:
    world = referents.world
    # `Everything on the table` is taken from it, but put on it.
    roles = (Role.SOURCE, Role.VIA) if action.intent == "take" else (Role.SOURCE,)
    if sources := [x for x in _named(action, referents, *roles) if x != HERO]:
        return _loose(world, (x for source in sources for x in world.carried(source)))
    if action.intent != "take":
        carried = world.carried(referents.actor)
        return [x for x in carried if world.is_(x, T.WORN) == (action.method == "doff")]
    loose = _loose(world, referents.finder.within_reach())
    # What is in a bag comes with the bag.
    return [x for x in loose if not any(world.tags(y) & _HOLDING for y in world.holders(x))]


def _loose(world: World, things: Iterable[str]) -> list[str]:
    return [x for x in things if world.sees(x) and world.tags(x) & {T.ITEM, T.FIXED} == {T.ITEM}]


def _named(action: Deed, referents: Referents, *roles: Role) -> list[str]:
    phrases = (x for x in action.phrases if x.role in roles)
    return [thing for x in phrases if (thing := referents.thing(action, x, ()))]
