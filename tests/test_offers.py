"""A statement is no order, an offer is carried out, and a deal goes the way that it was put."""

import re

import pytest

from sixrealms import Game

SCENE = """
title: The gate
hero: {has: [coins, pippin, bread, rations]}
places:
  yard: {name: {en: yard, ru: двор}, text: Cobbles., exits: {north: gate}}
  road: {name: {en: road, ru: дорога}, text: Ruts.}
things:
  coins: {count: 20}
  pippin: {kind: apple}
  gate: {kind: door, in: yard, leads: road}
  marta: {kind: innkeeper, name: {en: Marta, ru: Марта}, is: [female], in: yard}
  anna: {kind: person, name: {en: Anna, ru: Анна}, is: [female, companion], in: yard}
  gordon:
    kind: guard
    name: {en: Gordon, ru: Гордон}
    in: yard
    has: [candle]
    guards: [gate]
    wants: [pippin]
"""


@pytest.fixture(scope="module", params=("path", "zodiac"))
def opening(request, tmp_path_factory):
    scene = tmp_path_factory.mktemp("gate") / "gate.yaml"
    scene.write_text(SCENE, encoding="utf-8")
    with Game(scene, seed=1, rules=request.param, dev=True, all_dice=30) as game:
        yield game


@pytest.mark.parametrize(
    ("lines", "says", "holds"),
    [
        ("Марта, продай мне припасов на три дня", "buy 3", "coins.count = 17"),
        ("Marta, I need food. What do you sell?", "cheese.*rations", "coins.count = 20"),
        (
            "Marta, how much for rations? / Three coins, and remember my help",
            "",
            "coins.count = 17",
        ),
        ("Marta, how much for rations? / Five coins, that is robbery", "", "coins.count = 20"),
        ("Marta, do you have any rags I could use?", r"finds the rags", "coins.count = 20"),
        ("Marta, you nursed them both", "^(?!.*nurse)", "marta is not treated"),
        ("Марта, это ты выпустила эхо, признавайся!", "proof|show it", "marta is in yard"),
        ("Sit down, Marta, and have some bread", "Marta takes", "not hero has bread"),
        ("Марта, дай-ка я тебе руку перевяжу", "Go on", "marta is treated"),
        ("Anna, bandage Marta's hand", "Anna cleans", "marta is treated"),
        ("Анна, сбегай в сарай и принеси сюда ведро", "don't see", "anna is in yard"),
        ("Gordon, I'll trade my apple for your candle / north", "", "hero is in road"),
        (
            "Thanks, Gordon. Look after my mother while I am away",
            "promises",
            "gordon is not willing",
        ),
        ("Marta, I am off. I promise that I will be back", "“I will be back”", "hero is in yard"),
        ("I rent a room and sleep until morning", "^(?!.*sleep.*sleep)", "hero is in yard"),
    ],
)
def test_words_do_what_they_say(opening, lines, says, holds):
    game = opening.copy()
    replies = [game.step(line) for line in lines.split(" / ")]
    assert re.search(says, replies[-1].text)
    assert game.holds(holds)
