"""The rule systems, by name."""

from collections.abc import Callable, Mapping

from sixrealms.errors import GameError
from sixrealms.rules.path.system import PathRules
from sixrealms.rules.protocol import Judging, RuleSystem
from sixrealms.rules.zodiac.system import ZodiacRules
from sixrealms.scenario.content import Content
from sixrealms.scenario.source import unknown
from sixrealms.world.message import say

SYSTEMS: Mapping[str, Callable[[Content], Judging]] = {"path": PathRules, "zodiac": ZodiacRules}


def for_judging(name: str, content: Content) -> Judging:
    for each in (name, *content.hero.sheets):
        if each not in SYSTEMS:
            raise GameError(unknown(each, "system", SYSTEMS))
    return SYSTEMS[name](content)


def for_playing(name: str, content: Content) -> RuleSystem:
    system = for_judging(name, content)
    if not isinstance(system, RuleSystem):
        raise GameError(say("error.rules.judge-only", name=name))
    return system
