"""Deeds are taken in their plain sense, and say what comes of them."""

import pytest

from sixrealms import Game

YARD = """
title: {en: Yard, ru: Двор}
hero: {has: [coins, knife]}
places:
  yard:
    name: {en: yard, ru: двор}
    text: {en: A name is chalked on the barrel., ru: На бочке мелом написано имя.}
things:
  coins: {count: 20}
  osk: {kind: sailor, name: {en: Osk, ru: {name: Оск, like: волк}}, is: [male], in: yard}
  barrel: {in: yard}
  hearth: {in: yard}
  table: {in: yard}
  candle: {on: table}
  apple: {on: table}
"""


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    path = tmp_path_factory.mktemp("yard") / "yard.yaml"
    path.write_text(YARD, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("lang", "lines", "told"),
    [
        ("en", ["drop 3 coins", "pick up my coins"], "You take 3 coins"),
        ("en", ["read the name chalked on the barrel"], "A name is chalked"),
        ("en", ["read the table"], "nothing written"),
        ("en", ["dig the floor in case there is money buried"], "Nothing is hidden"),
        ("en", ["knock Osk out with the hilt of my knife"], "Strike Osk"),
        ("en", ["let Osk go"], "Nobody is holding"),
        ("ru", ["читаю надпись на бочке"], "мелом написано"),
        ("ru", ["беру свечу и зажигаю от очага"], "зажигаешь свечу"),
        ("ru", ["беру яблоко и заворачиваю в дорогу"], "убираешь яблоко"),
    ],
)
def test_a_deed_has_its_plain_sense(yard, lang, lines, told):
    game = Game(yard, seed=1, lang=lang)
    assert told in [game.step(x).text for x in lines][-1]


@pytest.mark.parametrize("line", ["heave the candle onto my shoulder", "взваливаю свечу на плечо"])
def test_what_is_shouldered_is_carried(yard, line):
    game = Game(yard, seed=1)
    game.step(line)
    assert "candle" in game.step("i").text.partition(".")[0]
