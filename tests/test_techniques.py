"""Details and reasons that no word list knows, and the bare lines that must be rolled for."""

import pytest
from conftest import ROOT

from sixrealms import Game

PLEA = "I persuade Zoya to help me"


@pytest.fixture(scope="module")
def toll():
    return Game(ROOT / "corpus" / "judging" / "toll.yaml", seed=1, lang="en", dev=True)


def worth(game, line):
    preview = game.preview(line)
    assert preview.ruling == "roll", preview
    return sum(factor.weight for factor in preview.factors)


def won(game, line):
    game = game.copy()
    game.force_all_dice(6)
    return game.step(line).text


def test_techniques_earn_one_plus_at_most(toll):
    line = "I climb the wall by the drainpipe, keeping my hips close, moving one limb at a time"
    assert worth(toll, line) == worth(toll, "I climb the wall") + 1


def test_a_technique_works_once_on_one_opponent(toll):
    game, line = toll.copy(), "I sneak past Egor, rolling each foot from the outside edge"
    game.force_all_dice(1)
    assert "a way of going about it" in game.step(line).text
    assert any("twice" in factor.reason for factor in game.preview(line).factors)


def test_naming_what_someone_fears_moves_them(toll):
    assert worth(toll, f"{PLEA} before the wolves come out") == worth(toll, PLEA) + 2


def test_a_reason_sets_no_terms(toll):
    assert "coin" not in won(toll, f"{PLEA}: one such deed and the capital will hear of her")


def test_one_who_cannot_open_a_guarded_door_puts_in_a_word(toll):
    assert "puts in a word" in won(toll, "I persuade Zoya to open the door")


@pytest.mark.parametrize("line", ["I break down the door", "I pick the lock"])
def test_going_at_a_guarded_door_starts_a_fight(toll, line):
    assert "Egor turns on you" in won(toll, line)


def test_a_leap_over_water_is_no_swim(toll):
    assert "You clear the brook" in won(toll, "I jump over the brook")


def test_a_touch_before_a_gift_of_what_is_not_here_is_told(toll):
    text = won(toll, "I hug Zoya and give her some eggs to eat")
    assert "hand on Zoya" in text
    assert "some eggs" in text
