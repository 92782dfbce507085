"""A line as one round of a fight: how many actions it has, and with which hand."""

from collections.abc import Iterable, Sequence

from sixrealms.gm.grounding.finder import Finder
from sixrealms.language.moves import Deed, Manner, Move, Role, Speech
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.world import World

# Moving, speaking and handling come free with these.
_ACTIONS = ("attack", "grapple", "throw", "cast", "force", "heal", "intimidate", "deceive", "steal")


def count(finder: Finder, moves: Iterable[Move]) -> int:
    """The actions that these moves come to. None if they are not a round of a fight."""
    deeds = [
        x.saying if isinstance(x, Speech) else x for x in moves if isinstance(x, Speech | Deed)
    ]
    blows = [
        blow
        for at, deed in enumerate(deeds)
        if not leads_up(as_charge(deed, finder), deeds[at + 1 :])
        for blow in each_blow(as_charge(deed, finder), finder)
    ]
    fighting = foes(finder.world) or sum(each.intent == "attack" for each in blows) > 1
    return max(sum(x.intent in _ACTIONS or x.method == "reload" for x in blows), 1) * bool(fighting)


def pair(deed: Deed, world: World) -> list[str]:
    """The weapons that two hands would take for this attack, the main hand's first."""
    arms = [x for x in world.carried() if world.is_(x, T.WEAPON) and not world.is_(x, T.EXPLOSIVE)]
    arms = [each for each in arms if world.is_(each, T.RANGED) == (deed.method == "shoot")]
    return sorted(arms, key=lambda each: not world.is_(each, T.WIELDED))


def _rushes(deed: Deed) -> bool:
    return bool(deed.verb) and "rush" in deed.cued(*deed.verb.split())


def as_charge(deed: Deed, finder: Finder) -> Deed:
    """To rush at a foe is to attack it."""
    target = deed.first(Role.TARGET)
    if deed.intent != "go" or not target or target.preposition not in ("at", "on"):
        return deed
    against = foes(finder.world) if _rushes(deed) else []
    if against and (target.pronoun or finder.find(target, against, loosely=True)):
        return replace(deed, intent="attack", method="strike")
    return deed


def leads_up(deed: Deed, later: Sequence[Move]) -> bool:
    """`Charge and slash` and `aim and shoot` are one blow each."""
    blow = later[0] if later else None
    if deed.intent != "attack" or not isinstance(blow, Deed):
        return False
    aimless = all(phrase.implied for phrase in deed.all(Role.TARGET))
    return blow.intent in ("attack", "grapple") and (
        aimless or deed.method == "aim" or _rushes(deed)
    )


def led_by(deed: Deed, lead: Deed) -> Deed:
    own = {phrase.role for phrase in deed.phrases if not phrase.pronoun}
    taken = tuple(x for x in lead.phrases if x.role not in own and not x.implied)
    kept = (x for x in deed.phrases if x.role not in {each.role for each in taken})
    aimed = (Manner("aimed", lead.verb),) if lead.method == "aim" else ()
    return replace(deed, phrases=(*taken, *kept), manners=(*lead.manners, *aimed, *deed.manners))


def each_blow(deed: Deed, finder: Finder) -> list[Deed]:
    """`Strike twice`, or with a blade in each hand, is two."""
    if deed.intent != "attack":
        return [deed]
    world, kinds = finder.world, {manner.kind for manner in deed.manners}
    arms = [each for each in world.carried() if world.is_(each, T.WEAPON)]
    tools = [each for each in deed.all(Role.TOOL) if finder.find(each, arms, loosely=True)]
    second = replace(deed, manners=(*deed.manners, Manner("off-hand", "")))
    if len(tools) > 1:
        rest = tuple(each for each in deed.phrases if each is not tools[0])
        return [deed, replace(second, phrases=rest)]
    if "paired" in kinds and len(pair(deed, world)) > 1:
        return [deed, second]
    return [deed, deed] if "twice" in kinds else [deed]
