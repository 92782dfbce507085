"""Reading a line as one round of a fight: how many actions it has, and with which hand."""

from dataclasses import replace

from sixrealms.gm.grounding.finder import Finder
from sixrealms.language.choosing import cues_in
from sixrealms.language.moves import Declaration, Deed, Manner, Role
from sixrealms.language.words import plain_words
from sixrealms.rules.combat.sides import foes
from sixrealms.world.world import World

# Moving, speaking and handling come free with these.
_ACTIONS = ("attack", "grapple", "throw", "cast", "force", "heal", "intimidate", "deceive", "steal")


def count(actions: tuple[Deed, ...]) -> int:
    return sum(each.intent in _ACTIONS or each.method == "reload" for each in actions)


def pair(action: Deed, world: World) -> list[str]:
    """The weapons that two hands would take for this attack, the main hand's first."""
    arms = [x for x in world.carried() if world.is_(x, "weapon") and not world.is_(x, "explosive")]
    arms = [each for each in arms if world.is_(each, "ranged") == (action.method == "shoot")]
    return sorted(arms, key=lambda each: not world.is_(each, "wielded"))


def _as_charge(action: Deed, finder: Finder) -> Deed:
    """To rush at a foe is to attack it."""
    target = action.first(Role.TARGET)
    if action.intent != "go" or not target or target.preposition not in ("at", "on"):
        return action
    against, rushes = foes(finder.world), "rush" in cues_in(plain_words(action.verb), finder.lang)
    if rushes and against and (target.pronoun or finder.find(target, against, loosely=True)):
        return replace(action, intent="attack", method="strike")
    return action


def one_blow_each(line: Declaration, finder: Finder) -> Declaration:
    """`Charge and slash` is one blow; `strike twice`, or with a blade in each hand, is two."""
    actions, main, lead = list[Deed](), 0, None
    for at, action in enumerate(line.actions):
        main = len(actions) if at == line.main else main
        action, lead = _led_by(_as_charge(action, finder), lead), None
        after = line.actions[at + 1 : at + 2]
        if action.intent != "attack":
            actions.append(action)
        elif after and after[0].intent in ("attack", "grapple") and _leads_up(action, line.lang):
            lead = action
        else:
            actions += _each_blow(action, finder)
    return replace(line, actions=tuple(actions), main=main)


def _leads_up(action: Deed, lang: str) -> bool:
    aimless = all(phrase.implied for phrase in action.all(Role.TARGET))
    return aimless or action.method == "aim" or "rush" in cues_in(plain_words(action.verb), lang)


def _led_by(action: Deed, lead: Deed | None) -> Deed:
    if not lead:
        return action
    own = {phrase.role for phrase in action.phrases if not phrase.pronoun}
    taken = tuple(
        phrase for phrase in lead.phrases if phrase.role not in own and not phrase.implied
    )
    kept = (x for x in action.phrases if x.role not in {each.role for each in taken})
    aimed = (Manner("aimed", lead.verb),) if lead.method == "aim" else ()
    return replace(
        action, phrases=(*taken, *kept), manners=(*lead.manners, *aimed, *action.manners)
    )


def _each_blow(action: Deed, finder: Finder) -> list[Deed]:
    world, kinds = finder.world, {manner.kind for manner in action.manners}
    arms = [each for each in world.carried() if world.is_(each, "weapon")]
    tools = [each for each in action.all(Role.TOOL) if finder.find(each, arms, loosely=True)]
    second = replace(action, manners=(*action.manners, Manner("off-hand", "")))
    if len(tools) > 1:
        rest = tuple(each for each in action.phrases if each is not tools[0])
        return [action, replace(second, phrases=rest)]
    if "paired" in kinds and len(pair(action, world)) > 1:
        return [action, second]
    return [action, action] if "twice" in kinds else [action]
