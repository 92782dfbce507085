"""A thing that the story has its own act for is changed by that act, however the deed is put."""

from collections.abc import Iterator

from sixrealms.gm.deeds import challenges
from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.grounding import implied
from sixrealms.gm.grounding.intents import MOVING
from sixrealms.gm.grounding.referents import Referents
from sixrealms.gm.table import Table
from sixrealms.judge.attempt import Attempt
from sixrealms.language.moves import Deed, Role, Sign
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.things import HERO

_STRAINS = (("use", "push"), ("use", "pull"), ("force", "lift"), ("force", "pry"))
_WORKS = (*_STRAINS, ("use", "turn"), ("craft", "repair"), ("force", "break"), ("assist", "free"))
_FORCEFUL = ("push", "pull", "lift", "pry", "shove", "carry")


def _written(table: Table, act: tuple[str, str], thing: str) -> Verdict | None:
    """The story's ruling on doing that, unless it would say the same of doing it to anything."""
    verdict = rule_on(table, Attempt(*act, {"target": thing}))
    if not verdict.is_the_storys or verdict.challenge:
        return None
    return None if rule_on(table, Attempt(*act, {})).is_the_storys else verdict


def awaits_work(table: Table, thing: str) -> bool:
    """Whether an act of the story's is waiting to be done to it."""
    verdicts = (_written(table, act, thing) for act in _WORKS)
    return any(x and not x.reason for x in verdicts)


def _strain_for(table: Table, thing: str) -> tuple[str, str] | None:
    """If any hard effort would do. A lever that must be pulled isn't pulled by pushing it."""
    tags = table.world.tags(thing)
    if not tags.isdisjoint((T.CREATURE, T.PLACE, T.OPEN, T.CLOSED)):
        return None
    open_to = {x: v for x in _STRAINS if (v := _written(table, x, thing)) and not v.reason}
    hard = any(x.act and x.act.approach == "might" for x in open_to.values())
    return next(iter(open_to), None) if hard or len(open_to) > 2 else None


def _strained_at(referents: Referents, deed: Deed) -> Iterator[str]:
    """What the deed names as its object; with no object, what was lately spoken of."""
    finder, world = referents.finder, referents.world
    objects = [x for x in deed.all(Role.TARGET) if not (x.implied or finder.is_body_part(x.head))]
    nouns = [x for x in objects or deed.phrases if not x.pronoun]
    named = [x for each in nouns for x in finder.find(each, finder.within_reach(), loosely=True)]
    yield from named or (x for each in nouns for x in implied.wholes(finder, each.head))
    aimless = _is_an_effort(deed) and not objects
    if aimless and all(world.is_(x, T.CREATURE) or HERO in world.holders(x) for x in named):
        lately = (*referents.named_in_line(), *referents.memory.focus)
        yield from filter(world.sees, lately)
    elif any(x.pronoun for x in objects):
        yield from filter(world.sees, (*referents.named_in_line(), *referents.memory.focus)[:1])


def _is_an_effort(deed: Deed) -> bool:
    effort = deed.method in ("push", "pull") or "straining" in deed.cued()
    return effort and deed.method in _FORCEFUL


def routed(referents: Referents, deed: Deed) -> Deed:
    """Heaving, hauling or rocking a stuck cart is the deed that its author called pushing."""
    table, world = referents.finder.table, referents.world
    forceful = deed.method in _FORCEFUL or "straining" in deed.cued()
    other_aim = deed.idea and deed.idea.sign is Sign.PURPOSE and deed.idea.aim != "leverage"
    forceful &= deed.intent not in MOVING or not any(x.preposition for x in deed.all(Role.TARGET))
    if not forceful or other_aim or foes(world) or challenges.active(table):
        return deed
    for thing in _strained_at(referents, deed):
        if act := _strain_for(table, thing):
            own = (deed.intent, deed.method)
            intent, method = own if _written(table, own, thing) else act
            tools = (x for x in deed.all(Role.TOOL) if not referents.finder.creatures(x, True))
            phrases = (referents.phrase_for(thing), *tools)
            plain = replace(deed, intent=intent, method=method, phrases=phrases, idea=None)
            return replace(plain, guessed=False, doubt=0, condition=None, direction=None)
    return deed
