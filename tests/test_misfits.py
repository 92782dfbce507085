"""A sense gives way to its object, and a step to the one that it depends on."""

from functools import cache
from pathlib import Path

import pytest

from sixrealms import Game

SCENE = Path(__file__).parent / "scenes" / "boathouse.yaml"
YARD = """
title: {en: The yard, ru: Двор}
hero: {has: [knife, hat, apple]}
places:
  yard: {name: {en: yard, ru: двор}, is: [outdoors]}
things:
  wolf: {in: yard, is: [dead]}
  groom: {kind: person, name: {en: groom, ru: конюх}, in: yard}
acts:
  - when: act is give and target is apple
    do: groom is friendly
    say: {en: He was hungry., ru: Он был голоден.}
"""


def start(scene, line, rules="path"):
    return Game(scene, seed=1, rules=rules, lang="en" if line.isascii() else "ru", dev=True)


@cache
def boathouse(english):
    return start(SCENE, "" if english else "я")


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    path = tmp_path_factory.mktemp("yard") / "yard.yaml"
    path.write_text(YARD, "utf-8")
    return path


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("strike out the last word on the scroll", "here is shed"),
        ("strike out north", "here is office"),
        ("fish the horseshoe out of the barrel", "hero has horseshoe"),
        ("pin my cloak on Ivo", "ivo has cloak"),
        ("беру сыр с кувшином", "hero has cheese and hero has jug"),
        ("unlock the trapdoor and go through", "here is cellar"),
        ("отпираю люк и захожу", "here is cellar"),
        ("Ivo holds the table while I take the scroll", "hero has scroll"),
        ("give Ivo everything he needs", "hero has knife"),
        ("go to the ofice", "here is office"),
    ],
)
def test_the_deed_that_was_meant_is_done(line, state):
    game = boathouse(line.isascii()).copy()
    game.step(line)
    assert game.holds(state)


def test_nothing_is_sought_in_what_stayed_shut():
    game = start(SCENE, "")
    assert game.step("open the casket and rummage among the jewels").text == (
        start(SCENE, "").step("open the casket").text
    )


def test_an_object_before_its_verb_is_told_back():
    assert "кувшин" in start(SCENE, "я").step("кувшин надеваю на голову").text


@pytest.mark.parametrize("rules", ["path", "zodiac"])
@pytest.mark.parametrize("line", ["gut the wolf", "разделываю волка"])
def test_a_carcass_gives_meat_once(yard, line, rules):
    game = start(yard, line, rules)
    game.step(line)
    assert game.holds("hero has meat")
    assert any(x in game.step(line).text for x in ("already", "уже"))


@pytest.mark.parametrize("line", ["give the groom all he wants", "отдаю конюху всё, что он просил"])
def test_all_that_is_wanted_is_what_the_story_takes(yard, line):
    game = start(yard, line)
    game.step(line)
    assert game.holds("groom is friendly and hero has knife")
