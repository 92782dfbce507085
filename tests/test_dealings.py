"""Money moves only on words that offer or accept, and a request gets a plain answer."""

import re

import pytest

from sixrealms import Game

SCENE = """
title: The quay
hero: {has: [coins, apple, flute]}
places:
  quay: {name: {en: quay, ru: причал}, text: Wet planks., exits: {west: shed}}
  shed: {name: {en: shed, ru: сарай}, text: Dry planks., exits: {east: quay}}
things:
  coins: {count: 20}
  marta:
    kind: person
    name: {en: Marta, ru: Марта}
    in: quay
    is: [female]
    sells: [candle, lantern, rum, herbs]
  gordon: {kind: person, name: {en: Gordon, ru: Гордон}, in: quay, is: [male, hireable]}
  horse: {in: quay}
  shovel: {in: shed}
topics:
  fraud: {name: {en: fraud, ru: обман}, about: [gordon], knower: marta, say: “He clips coins.”}
  debt: {name: {en: debt, ru: долг}, knower: gordon, say: “I'll forget it for ten coins.”}
"""


@pytest.fixture(scope="module", params=("path", "zodiac"))
def opening(request, tmp_path_factory):
    scene = tmp_path_factory.mktemp("quay") / "quay.yaml"
    scene.write_text(SCENE, encoding="utf-8")
    with Game(scene, seed=1, rules=request.param, dev=True, all_dice=30) as game:
        yield game


@pytest.mark.parametrize(
    ("lines", "left", "says"),
    [
        ("Gordon! It was one coin! Never do that again.", 20, ""),
        ("Thanks, Gordon, you've been a great help", 20, ""),
        ("Marta, did Gordon ever sell you a lantern?", 20, ""),
        ("Marta, I won't pay nine coins for a lantern", 20, ""),
        ("Marta, I'll take a look at the lantern", 20, ""),
        ("Marta, I'll take two candles and a lantern", 10, "lantern"),
        ("Gordon, come with me", 20, "for a coin"),
        ("Gordon, come with me / deal", 19, "falls in"),
        ("Marta, eight is too steep, I'll give you seven for the lantern", 13, "lantern"),
        ("Marta, how much is the rum? / Gordon, how are you? / fine, I'll take it", 15, "rum"),
        ("Марта, почём ром? / Пять за ром — это грабёж. Отдашь за три?", 17, "rum"),
        ("I'll take three candles", 17, "3 candles"),
        ("хочу купить у Марты лечебных трав", 15, "herbs"),
        ("Four coins now for the lantern, and the rest tomorrow", 16, "owe Marta 4"),
        ("Мне хватит денег на фонарь?", 20, "^Yes"),
        ("Gordon, what about the debt? / I'll give you eight coins for the debt", 12, "settled"),
        ("Gordon, do you have any rags I could use?", 20, "finds"),
        ("Гордон, у тебя не найдётся свечи?", 20, "Marta would sell"),
        ("Gordon, lend me the horse / оставляю лошадь Гордону", 20, "square"),
        ("Gordon, could you fetch the shovel from the shed?", 20, "comes back"),
        ("Gordon, I will give you two coins for an apple", 20, "none to sell"),
        ("Гордон, дам две монеты за яблоко", 20, "none to sell"),
        ("Gordon, come with me / I bet Gordon a coin that I can jump", 20, "You're on"),
        ("Gordon, come with me / По рукам, надевай сапог и пошли", 19, "falls in"),
        ("look at the flute / I made that for my brother, please give it back", 20, "already"),
        ("Гордон, ты купец, везде ездишь", 20, "^(?!.*ездить)"),
        ("could I hire the horse?", 20, "Nobody here asks a price"),
        ("хватит ли нам еды на дорогу?", 20, "Meals in your pack: 1"),
        ("Gordon, cover your ears", 20, "cover his ears"),
        ("Gordon, look after my mother / goals", 20, "promised to look after your mother"),
        ("ask Marta about the fraud / Gordon, pay up or I'll tell everyone", 20, "rather hide"),
    ],
)
def test_words_move_only_the_coins_that_they_offer(opening, lines, left, says):
    game = opening.copy()
    replies = [game.step(line) for line in lines.split(" / ")]
    assert re.search(says, replies[-1].text)
    assert game.holds(f"coins.count = {left}")


def test_an_audience_pays_once(opening):
    game = opening.copy()
    assert "earns you" in game.step("I play my flute and pass the hat round").text
    assert "earns you" not in game.step("I play my flute and pass the hat round").text
