"""People know what they want, sell and keep, and the game master answers a plain yes or no."""

import re

import pytest
from conftest import reply

from sixrealms import Game

STORY = """
title: The Landing
intro: {en: The ferry lies at the jetty., ru: Паром стоит у причала.}
hero: {has: [knife, coins, broth]}
places:
  jetty: {name: {en: jetty, ru: причал}, exits: {east: stall}}
  stall: {name: {en: stall, ru: палатка}, exits: {west: jetty}}
things:
  broth: {kind: beverage, name: {en: broth, ru: бульон}}
  tart: {kind: pie, name: {en: tart, ru: ватрушка}}
  hatch: {kind: door, name: {en: hatch, ru: люк}, in: jetty, is: [locked]}
  creel: {kind: item, name: {en: creel, ru: корзина}, in: jetty, is: [hollow]}
  cork: {kind: item, name: {en: cork, ru: пробка}, in: creel}
  ivo:
    kind: person
    name: {en: Ivo, ru: Иван}
    is: [male]
    in: jetty
    wants: [broth]
    keeps: [hatch]
    says: {en: “I could do with something hot.”, ru: «Мне бы горячего».}
  una:
    kind: person
    name: {en: Una, ru: Ульяна}
    is: [female]
    in: stall
    has: [tart]
topics:
  cargo:
    name: {en: cargo, ru: груз}
    knower: ivo
    say:
      en: “The cargo is dry. I shan't stir until I thaw.”
      ru: «Груз сухой. С места не сойду, пока не оттаю».
clocks:
  sailing:
    name: {en: The ferry sails, ru: Отход парома}
    turns: 30
    steps: [{en: A whistle blows., ru: Раздаётся свисток.}]
rules:
  - {when: turn = 0, do: start sailing}
"""


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("Ivo, what would you fancy?", "no to the broth"),
        ("Ivo, is there anything I could fetch you?", "no to the broth"),
        ("Ivo, would you like some broth?", "broth"),
        ("Иван, чем тебя порадовать?", "От бульона"),
        ("Иван, что вам налить?", "От бульона"),
        ("Ivo, what do you guard?", "hatch"),
        ("Иван, что ты охраняешь?", "люком"),
        ("east; how much is the tart?", r"\d coins?"),
        ("east; Una, could I buy a rope from you?", "tart"),
        ("восток; Ульяна, чем торгуете?", "ватрушка"),
        ("give the broth to Ivo; Ivo, did that help?", "just what I needed"),
        ("give the broth to Ivo; Ivo, what do you need?", "just what I needed"),
        ("отдать бульон Ивану; Иван, полегчало?", "теперь хорошо"),
        ("is the cork in the creel?", "^Yes"),
        ("is my knife in the creel?", "^No, you have"),
        ("пробка в корзине?", "^Да"),
        ("лежит ли нож в корзине?", "^Нет"),
        ("do I have the cork?", "^No, the cork is in"),
        ("when does the ferry go?", "turns"),
        ("когда уходит паром?", "через"),
    ],
)
def test_the_facts_answer(games, lines, says):
    assert re.search(says, reply(games, lines))


@pytest.mark.parametrize(
    ("lines", "never"),
    [
        ("give the broth to Ivo; talk to Ivo", "something hot"),
        ("отдать бульон Ивану; поговорить с Иваном", "горячего"),
        ("ask Ivo about the cargo; give the broth to Ivo; ask Ivo about the cargo", "thaw"),
        ("спросить Ивана о грузе; отдать бульон Ивану; спросить Ивана о грузе", "оттаю"),
        ("Ivo, who painted the moon? When was the comet named?", "goes on"),
        ("Иван, кто покрасил луну? Когда назвали комету?", "добавляет"),
        ("Ivo, why did you steal the hatch?", "answer for it|in my keeping"),
    ],
)
def test_what_is_not_said(games, lines, never):
    assert not re.search(never, reply(games, lines))


def test_a_vow_leaves_an_invitation_to_its_listener():
    with Game("wandering", seed=1) as game:
        game.step("I swear to save a hundred coins for a wagon")
        assert "Your vow" in game.step("vows").text
        assert "Your vow" not in game.step("Will you drive my wagon?").text
