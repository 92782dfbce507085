"""The dialogue that comes before a campaign: a ready hero, or a name and a new sheet."""

from collections.abc import Generator
from dataclasses import dataclass

from sixrealms.language import callings
from sixrealms.language.words import tidy
from sixrealms.rules.dice import Dice
from sixrealms.rules.protocol import Judging, RuleSystem, Sheet
from sixrealms.scenario.content import Content
from sixrealms.world.message import Message, Translated, say

LONGEST_NAME = 40


@dataclass(frozen=True)
class Hero:
    name: dict[str, str]
    gender: str
    sheet: Sheet


def ready(content: Content, rules: Judging, seed: int) -> Hero:
    name = {str(lang): str(name) for lang, name in content.hero.name.items()}
    return Hero(name, content.hero.gender, rules.ready_sheet(Dice(seed)))


def dialogue(content: Content, rules: RuleSystem, seed: int) -> Generator[list[Message], str, Hero]:
    """Yields what to say, and is sent each answer."""
    offered = ready(content, rules, seed)
    cliches = tuple(rules.titles(offered.sheet))
    name = tidy((yield [say("creation.name", name=Translated(offered.name), cliches=cliches)]))
    while len(name) > LONGEST_NAME:
        name = tidy((yield [say("creation.long", limit=LONGEST_NAME)]))
    if not name:
        return offered
    gender = None
    while not gender:
        gender = callings.choice((yield [say("creation.gender", name=name)]), ("m", "f"))
    return Hero({"en": name}, gender, (yield from rules.create(Dice(seed))))
