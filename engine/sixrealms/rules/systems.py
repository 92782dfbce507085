"""The rule systems, by name."""

from collections.abc import Callable, Mapping

from sixrealms.content.compiled import Content
from sixrealms.content.located import unknown
from sixrealms.errors import GameError
from sixrealms.rules.path.system import PathRules
from sixrealms.rules.protocol import RuleSystem
from sixrealms.rules.zodiac.system import ZodiacRules

SYSTEMS: Mapping[str, Callable[[Content], RuleSystem]] = {"path": PathRules, "zodiac": ZodiacRules}


def for_playing(name: str, content: Content) -> RuleSystem:
    for each in (name, *content.hero.sheets):
        if each not in SYSTEMS:
            raise GameError(unknown(each, "system", SYSTEMS))
    return SYSTEMS[name](content)
