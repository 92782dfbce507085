"""The people of a generated story: what is said to their faces, their names and their marks."""

import pytest
from test_reasoning import say
from test_sagas import name, opening, world_of
from test_truths import dig, put

from sixrealms import Game


@pytest.fixture(scope="module")
def case():
    return opening("mystery")


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("{lame-miller}, you limp and you are covered in flour. It was you!", "front of everyone"),
        ("I check everyone's sleeves for flour", "flour in her eyebrows"),
        ("I ask {lame-smoker} to walk to the well and back", "stiff knee"),
        ("прошу возчика пройтись", "drags his left foot"),
        ("{smoking-baker}, do you smoke a pipe?", "not the only one"),
    ],
)
def test_a_suspect_shows_their_marks_and_answers_a_charge(case, line, reply):
    assert reply in say(case.copy(), line)


def test_a_choice_has_stakes_and_an_old_friend_is_introduced(case):
    say(game := case.copy(), "accuse {guilty}")
    assert "have to lie" in say(game, "what will it cost me if I say nothing?")
    say(game, "1")
    assert "your old" in say(game, "who is {tie}?")


def test_any_fitting_deed_frees_the_cart(case):
    (game := case.copy()).apply("make being-carter in here; make cart in here")
    assert "comes out" not in say(game, "I look at the wheel")
    assert "comes out" in say(game, "I wedge some branches under the wheels")


def test_one_who_is_unmasked_goes_by_his_name():
    game = Game("wandering", seed=1, dev=True)
    world = world_of(game)
    put(game, next(x for x in dig(game, "being", 60) if world.value(x, "truth") == "barrow-king"))
    rooms = {y.kind: world.place_of(x) for x, y in world.things.items() if "-clue-" in y.kind}
    put(game, rooms["barrow-king-clue-3"])
    assert "WE ARE THE KING" in say(game, "Dead men don't cough. Who are you?")
    assert "doesn't say no" in say(game, "You are {scapegoat}, aren't you?")
    for n, clue in ((3, "peephole"), (1, "skeleton"), (2, "shirt")):
        put(game, rooms[f"barrow-king-clue-{n}"])
        say(game, f"examine the {clue}")
    assert f"{name(game, 'scapegoat')} sits" in say(game, "go to {scapegoat}")
