"""Games under the Zodiac rules, with dice that a test can fix."""

from contextlib import contextmanager
from unittest.mock import patch

from sixrealms import Creation, Game

ARCHETYPES = ("mage", "trickster", "fighter", "medium")


def game(scenario="arena", answers=(), faces=(), **options):
    """Once the answers run out, each question gets Enter."""
    waiting, options = list(answers), {"seed": 1, **options, "rules": "zodiac"}
    if answers:
        creation = Creation(scenario, **options)
        while creation.question:
            creation.answer(waiting.pop(0) if waiting else "")
    played = creation.game if answers else Game(scenario, **options)
    played.force_dice(*faces)
    return played


def made(*answers, scenario="arena", **options):
    return game(scenario, ["Kestrel", "f", *answers], **options)


def sheet(played):
    return played._campaign.table.world.fact("sheet")


def number(played, name, thing="hero"):
    return played._campaign.table.world.number(thing, name)


def applied(reply):
    return [event["rule"] for event in reply.events if event["type"] == "applied"]


@contextmanager
def fixed(played, faces):
    """Every die whose purpose has one of these words in it shows that face."""
    dice = played._campaign.table.dice
    real = dice.roll

    def roll(purpose, count, sides):
        face = next((n for word, n in faces.items() if word in purpose), None)
        return (min(face, sides),) * count if face else real(purpose, count, sides)

    with patch.object(dice, "roll", roll):
        yield
