"""A deed has its result, a probe its answer, and a mild verb is not taken for a grave one."""

from pathlib import Path

import pytest

from sixrealms import Game

SCENE = Path(__file__).parent / "scenes" / "boathouse.yaml"


@pytest.fixture(scope="module")
def boathouse():
    started = {}

    def start(line, rules="path"):
        lang = "en" if line.isascii() else "ru"
        if (rules, lang) not in started:
            started[rules, lang] = Game(SCENE, seed=1, rules=rules, lang=lang, dev=True)
        return started[rules, lang].copy()

    return start


def play(game, lines):
    for line in lines.split(" / "):
        game.step("/dice" + " 30" * 12)
        text = game.step(line).text
    return text


@pytest.mark.parametrize("rules", ["path", "zodiac"])
@pytest.mark.parametrize(
    ("lines", "state"),
    [
        ("hoist the sack on to my back", "hero has sack"),
        ("засовываю свиток за пояс", "hero has scroll"),
        ("yank the old grate out of the stove", "hero has old-grate"),
        ("work the ribbon loose from the dog's neck", "hero has ribbon"),
        ("plonk my cap on Ivo's head", "ivo has cap and ivo is not blinded"),
        ("drape my cloak round Nan's shoulders", "nan has cloak"),
        ("balance the jug on the chest", "jug.holder is chest"),
        ("open the window / ease the sack through the window", "sack is in jetty"),
        ("открываю окно / выбрасываю мешок в окно", "sack is in jetty"),
        ("lower the sack out of the window", "sack is in shed"),
        ("swap the old grate for the new one", "new-grate.holder is stove and hero has old-grate"),
        ("меняю старую решётку на новую", "new-grate.holder is stove"),
        ("prise the planks off the wardrobe", "wardrobe is unfastened"),
        ("выдёргиваю гвозди из шкафа", "wardrobe is unfastened"),
        ("take the jug, then have a peek in the office", "here is office"),
        ("unlock the hatch, open it and climb through", "here is cellar"),
    ],
)
def test_a_deed_leaves_things_as_it_says(boathouse, rules, lines, state):
    game = boathouse(lines, rules)
    text = play(game, lines)
    assert game.holds(state), text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("snap a corner off the bread and toss it to the dog", "swallows the piece of bread"),
        ("share my bread with Ivo", "Ivo takes the piece of bread"),
        ("отламываю корочку хлеба и съедаю", "съедаешь кусок хлеба"),
    ],
)
def test_a_piece_goes_and_the_rest_stays(boathouse, line, told):
    game = boathouse(line)
    assert told in play(game, line)
    assert game.holds("hero has bread")


def test_a_loaf_does_not_last_for_ever(boathouse):
    game = boathouse("bread")
    play(game, " / ".join(["give Ivo a bit of bread"] * 3))
    assert not game.holds("hero has bread")


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("listen at the wardrobe", "strikes thirteen"),
        ("x wardrobe / listen at the wardrobe", "No new sound"),
        ("hold the jug up to my ear", "Nothing stirs"),
        ("rattle the casket", "metal clinks"),
        ("встряхиваю шкатулку", "звякает"),
        ("thump the chest and listen", "not empty"),
        ("check whether the barrel is wet", "No, not wet"),
        ("щупаю нож, острый ли он", "Да, острый"),
        ("x bell / search the bell for a thin patch", "worn thin"),
        ("north / bow to the clerk / south / search the stove for the cracked part", "at the back"),
        ("search the room for a hammer", "You find no hammer"),
        ("ищу фонарь", "не находишь фонаря"),
        ("look behind the oars", "mittens"),
        ("peer through the window", "the porter"),
        ("выглядываю в окно", "грузчика"),
        ("hold the candle to the scroll and read the small print", "The ink has faded"),
        ("drum my fingers on the table", "The wood"),
    ],
)
def test_a_probe_gets_its_answer_once(boathouse, lines, told):
    text = play(boathouse(lines), lines)
    assert text.count(told) == 1, text
    assert "Passing over" not in text


@pytest.mark.parametrize(
    "line",
    [
        "slap Ivo on the back",
        "grab Ivo by the sleeve and pull him to the window",
        "беру Нюру за руки и кружусь с ней",
        "хватаю Игната за рукав и тяну к окну",
        "kick the barrel idly",
        "даю Игнату сыр, заработал",
    ],
)
def test_a_mild_sense_is_taken_where_the_line_fits_it(boathouse, line):
    game = boathouse(line)
    text = play(game, line)
    assert "?" not in text
    assert game.holds("not it is hostile|broken and window is closed"), text


@pytest.mark.parametrize(
    "line", ["slap Ivo hard in the face", "со всей силы хватаю Игната за горло"]
)
def test_rough_handling_of_a_friend_is_confirmed(boathouse, line):
    game = boathouse(line)
    assert game.step(line).turn == 0
    assert game.step("yes").turn == 1
    assert not game.holds("ivo is companion")


def test_sitting_down_to_something_is_no_rest(boathouse):
    line = "sit on the chest and eat the cheese"
    assert "breath" not in play(boathouse(line), line)


def test_finished_work_leaves_the_room_but_stays_on_the_thing(boathouse):
    game = boathouse("bell")
    assert "polished" not in play(game, "polish the bell with my sleeve / wait / wait / look")
    assert "polished" in play(game, "examine the bell")
