"""The dialogue that comes before a campaign: a ready hero, or a name and a new sheet."""

from collections.abc import Generator

from sixrealms.gm.table import Table
from sixrealms.language import callings
from sixrealms.language.words import fold, tidy
from sixrealms.rules.protocol import Hero
from sixrealms.world.message import Message, Translated, say

LONGEST_NAME = 40


def ready(table: Table) -> Hero:
    spec = table.content.hero
    name = {str(lang): str(name) for lang, name in spec.name.items()}
    return Hero(name, spec.gender, table.rules.ready_sheet(table.dice.apart()))


def dialogue(table: Table) -> Generator[list[Message], str, Hero]:
    """Yields what to say, and is sent each answer."""
    offered = ready(table)
    cliches = tuple(table.rules.titles(offered.sheet))
    others, lines = table.rules.ready_heroes(), []
    for number, other in enumerate(others, 1):
        who, titles = Translated(other.name), tuple(table.rules.titles(other.sheet))
        lines.append(say("creation.ready", number=number, name=who, titles=titles))
    lines.append(say("creation.name", name=Translated(offered.name), cliches=cliches))
    name = tidy((yield lines))
    for number, other in enumerate(others, 1):
        if fold(name) in (str(number), *map(fold, other.name.values())):
            return other
    while len(name) > LONGEST_NAME:
        name = tidy((yield [say("creation.long", limit=LONGEST_NAME)]))
    if not name:
        return offered
    gender = None
    while not gender:
        gender = callings.choice((yield [say("creation.gender", name=name)]), ("m", "f"))
    return Hero({"en": name}, gender, (yield from table.rules.create(table.dice.apart())))
