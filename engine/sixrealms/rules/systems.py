"""The rule systems, by name. Each is imported when it is first played."""

from collections.abc import Callable, Mapping

from sixrealms.content.compiled import Content
from sixrealms.content.located import unknown
from sixrealms.errors import GameError
from sixrealms.rules.protocol import RuleSystem


def _path(content: Content) -> RuleSystem:
    from sixrealms.rules.path.system import PathRules

    return PathRules(content)


def _zodiac(content: Content) -> RuleSystem:
    from sixrealms.rules.zodiac.system import ZodiacRules

    return ZodiacRules(content)


SYSTEMS: Mapping[str, Callable[[Content], RuleSystem]] = {"path": _path, "zodiac": _zodiac}


def for_playing(name: str, content: Content) -> RuleSystem:
    for each in (name, *content.hero.sheets):
        if each not in SYSTEMS:
            raise GameError(unknown(each, "system", SYSTEMS))
    return SYSTEMS[name](content)
