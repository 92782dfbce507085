"""The dialogue that comes before a campaign: a ready hero, or a name and a new sheet."""

from collections.abc import Generator
from dataclasses import dataclass

from sixrealms.gm.table import Table
from sixrealms.language import callings
from sixrealms.language.words import tidy
from sixrealms.rules.dice import Dice
from sixrealms.rules.protocol import Sheet
from sixrealms.world.message import Message, Translated, say

LONGEST_NAME = 40


@dataclass(frozen=True)
class Hero:
    name: dict[str, str]
    gender: str
    sheet: Sheet


def ready(table: Table) -> Hero:
    spec = table.content.hero
    name = {str(lang): str(name) for lang, name in spec.name.items()}
    return Hero(name, spec.gender, table.judging.ready_sheet(Dice(table.dice.seed)))


def dialogue(table: Table) -> Generator[list[Message], str, Hero]:
    """Yields what to say, and is sent each answer."""
    offered = ready(table)
    cliches = tuple(table.rules.titles(offered.sheet))
    name = tidy((yield [say("creation.name", name=Translated(offered.name), cliches=cliches)]))
    while len(name) > LONGEST_NAME:
        name = tidy((yield [say("creation.long", limit=LONGEST_NAME)]))
    if not name:
        return offered
    gender = None
    while not gender:
        gender = callings.choice((yield [say("creation.gender", name=name)]), ("m", "f"))
    return Hero({"en": name}, gender, (yield from table.rules.create(Dice(table.dice.seed))))
