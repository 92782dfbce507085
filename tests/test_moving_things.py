"""Deeds that move a thing or the hero, however they are worded, and what only colours them."""

import pytest
from conftest import holds

from sixrealms import Game

FARM = """
hero: {has: [knife, coins, milk]}
places:
  porch:
    name: {en: porch, ru: крыльцо}
    text: {en: Mint grows by the step., ru: У ступеньки растёт мята.}
    is: [outdoors]
    decor: [{en: some mint, ru: мята}]
    exits: {east: yard}
  yard:
    name: {en: yard, ru: двор}
    is: [outdoors]
    decor: [{en: some snow, ru: снег}, {en: monument, ru: памятник}]
    exits: {west: porch, east: barn, south: dairy, north: door}
  barn: {name: {en: barn, ru: амбар}, exits: {west: yard}}
  dairy: {name: {en: dairy, ru: сыроварня}, exits: {north: yard}}
  cellar: {name: {en: cellar, ru: погреб}, exits: {south: door}}
things:
  milk: {kind: beverage, name: {en: some milk, ru: молоко}}
  door: {kind: door, in: yard, is: [locked], leads: cellar}
  crate: {kind: item, name: {en: crate, ru: ящик}, in: barn, is: [hollow]}
  chicks: {kind: item, name: {en: chicks, ru: цыплята}, in: barn}
  bead: {kind: item, name: {en: bead, ru: бусина}, in: barn}
  steps: {kind: ladder, in: barn}
  shelf: {kind: table, in: dairy}
  stool: {kind: bench, in: dairy}
  cord: {kind: rope, on: shelf}
  lamp: {kind: candle, on: stool}
  vera: {kind: person, name: {en: Vera, ru: Вера}, in: yard, is: [female]}
acts:
  - when: act is take|put and target is chicks
    do: move chicks to crate
    say: {en: In they tumble., ru: Цыплята в ящике.}
"""


@pytest.fixture
def play(write):
    def play(line, *before, rules="path"):
        lang = "en" if line.isascii() else "ru"
        game = Game(write(FARM), seed=1, lang=lang, rules=rules)
        for each in before:
            game.step(each)
        return game, game.step(line).text

    return play


@pytest.mark.parametrize(
    ("line", "thing"),
    [
        ("shoo the chicks into the crate", "chicks"),
        ("I usher the chicks into the crate", "chicks"),
        ("coax the chicks into the crate", "chicks"),
        ("загоняю цыплят в ящик", "chicks"),
        ("sweep the bead into the crate", "bead"),
        ("nudge the bead into the crate", "bead"),
        ("стряхиваю бусину в ящик", "bead"),
    ],
)
def test_any_verb_puts_a_thing_into_another(play, line, thing):
    game, _ = play(line, "e", "e")
    assert holds(game, f"{thing} is in crate")


def test_one_act_of_the_story_is_told_once(play):
    _, text = play("grab the chicks and put them in the crate", "e", "e")
    assert text.count("In they tumble") == 1


@pytest.mark.parametrize("line", ["carry the bead home", "take the bead home", "несу бусину домой"])
def test_home_is_where_the_story_began(play, line):
    game, _ = play(line, "e", "e")
    assert holds(game, "hero is in porch and hero has bead")


def test_a_load_is_shouldered_without_a_question(play):
    game, _ = play("shoulder the ladder and bring it to the yard", "e", "e")
    assert holds(game, "hero is in yard and hero has steps")


def test_two_things_come_from_two_places(play):
    game, _ = play("take the rope from the table and the candle from the bench", "e", "s")
    assert holds(game, "hero has cord and hero has lamp")


def test_an_unsaid_load_is_what_was_last_handled(play):
    game, _ = play("несу Вере", "e", "e", "взять бусину")
    assert holds(game, "vera has bead")


@pytest.mark.parametrize(
    "line", ["I adjust my backpack and go east", "вытираю зеркало и иду на восток"]
)
def test_a_missing_trifle_does_not_stop_the_line(play, line):
    game, _ = play(line)
    assert holds(game, "hero is in yard")


@pytest.mark.parametrize(
    "line", ["give the cup to Vera", "отдаю кружку Вере", "отдаю Вере молоко, пусть кашу варит"]
)
def test_neither_a_vessel_nor_a_wish_hinders_a_gift(play, line):
    game, _ = play(line, "e")
    assert holds(game, "vera has milk")


def test_a_look_in_on_the_way_is_made(play):
    _, text = play("have a look at the barn and then go to the porch", "e", "s")
    assert "ladder" in text


@pytest.mark.parametrize("line", ["rattle the door", "тяну дверь за ручку"])
def test_a_tug_shows_that_a_door_is_locked(play, line):
    _, text = play(line, "e")
    assert "locked" in text or "на замке" in text


@pytest.mark.parametrize("line", ["pluck a sprig of mint", "срываю мяту"])
def test_a_herb_can_be_picked(play, line):
    game, _ = play(line)
    assert any(x in game.step("i").text for x in ("mint", "мята"))


@pytest.mark.parametrize("rules", ["path", "zodiac"])
@pytest.mark.parametrize("line", ["I make a snowball", "леплю снеговика"])
def test_childs_play_takes_no_roll(play, line, rules):
    _, text = play(line, "e", rules=rules)
    assert "%" not in text
    assert "workshop" not in text


@pytest.mark.parametrize(
    "line",
    ["I brush the snow off the monument, whose is it?", "счищаю снег с памятника — чей он?"],
)
def test_an_echo_leaves_out_a_question(play, line):
    _, text = play(line, "e")
    assert "whose" not in text
    assert "чей" not in text
