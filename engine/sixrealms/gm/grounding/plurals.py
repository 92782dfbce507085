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
    if action.intent in ("take", "put"):
        targets = [each for phrase in targets for each in _all_of(action, phrase, referents)]
    rest = tuple(phrase for phrase in action.phrases if phrase.role is not Role.TARGET)
    return [replace(action, phrases=(target, *rest)) for target in targets]


def _all_of(action: Deed, phrase: Phrase, referents: Referents) -> list[Phrase]:
    finder, world = referents.finder, referents.world
    reach = finder.within_reach()
    tags = set[str]()
    if phrase.pronoun != "all":
        if phrase.pronoun or finder.find(phrase, reach, loosely=True):
            return [phrase]
        tags = finder.words.traits_for(phrase.head) | finder.words.kinds_for(phrase.head)
    things = [
        x for x in world.carried(referents.actor) if world.things[x].position is not Position.WORN
    ]
    if action.intent == "take":
        loose = [x for x in reach if world.is_(x, T.ITEM) and not world.is_(x, T.FIXED)]
        things = [x for x in loose if not any(world.is_(y, T.CREATURE) for y in world.holders(x))]
    left = {x for each in action.all(Role.WITHOUT) for x in finder.find(each, reach)}
    fitting = [x for x in things if phrase.pronoun or tags & world.tags(x, known=True)]
    chosen = {f"#{thing}": thing for thing in fitting if thing not in left}
    if not chosen and phrase.pronoun:
        raise Unclear(say("unclear.all"))
    referents.choices |= chosen
    return [replace(phrase, text=text, pronoun=None) for text in chosen] or [phrase]
