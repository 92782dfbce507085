"""`take the cup and the key`, `drop all the iron`: one action for each thing."""

from dataclasses import replace

from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.world import tags as T
from sixrealms.world.message import say
from sixrealms.world.things import Position


def one_by_one(action: Deed, referents: Referents) -> list[Deed]:
    targets = action.all(Role.TARGET)
    handled = action.intent in ("take", "put", "give", "observe", "equip")
    if not targets or not (handled or action.method in ("summon", "buy", "sell")):
        return [action]
    if group := _them(action, targets, referents):
        targets = group
    elif action.intent in ("take", "put"):
        targets = [each for phrase in targets for each in _all_of(action, phrase, referents)]
    rest = tuple(phrase for phrase in action.phrases if phrase.role is not Role.TARGET)
    return [replace(action, phrases=(target, *rest)) for target in targets]


def _them(action: Deed, targets: list[Phrase], referents: Referents) -> list[Phrase]:
    """The things that were last handled together."""
    world, memory = referents.world, referents.memory
    both = len(targets) == 2 and "other" in action.cued(targets[1].head)  # «и то и другое»
    group = [thing for thing in memory.group if world.sees(thing)]
    if len(group) < 2 or not (both or [x.pronoun for x in targets] == ["they"]):
        return []
    return [referents.phrase_for(thing) for thing in group]


def _all_of(action: Deed, phrase: Phrase, referents: Referents) -> list[Phrase]:
    finder, world = referents.finder, referents.world
    reach, tags = finder.within_reach(), set[str]()
    if phrase.pronoun != "all":
        if phrase.pronoun or finder.find(phrase, reach, loosely=True):
            return [phrase]
        tags = finder.words.traits_for(phrase.head) | finder.words.kinds_for(phrase.head)
    left = {x for each in action.all(Role.WITHOUT) for x in finder.find(each, reach)}
    things = (x for x in _candidates(action, referents) if x not in left)
    chosen = [x for x in things if phrase.pronoun or tags & world.tags(x, known=True)]
    if not chosen and phrase.pronoun:
        raise Unclear(say("unclear.all"))
    return [referents.phrase_for(thing, phrase.role) for thing in chosen] or [phrase]


def _candidates(action: Deed, referents: Referents) -> list[str]:
    world = referents.world
    if action.intent != "take":
        carried = world.carried(referents.actor)
        return [x for x in carried if world.things[x].position is not Position.WORN]
    items = (x for x in referents.finder.within_reach() if world.is_(x, T.ITEM))
    loose = (x for x in items if not world.is_(x, T.FIXED))
    return [x for x in loose if not any(world.is_(y, T.CREATURE) for y in world.holders(x))]
