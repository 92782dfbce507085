"""Dice rolled for their own sake, and the player's own dice."""

import re

import pytest
from conftest import run, run_json
from pit import Pit, rolls

from sixrealms import Game
from sixrealms.rules.dice import Dice
from sixrealms.rules.formula import throw


@pytest.mark.parametrize("line", ["roll 3d6+2", "roll 3d6 + 2", "бросить 3к6+2", "бросок 3d6+2"])
def test_a_free_roll_adds_up_and_changes_nothing(line):
    pit = Pit()
    before, reply = pit.type("look").state, pit.type(line)
    *faces, total = map(int, re.search(r": (\d) (\d) (\d) \+2 = (\d+)", reply.text).groups())
    assert (sum(faces) + 2, reply.state, reply.turn) == (total, before, 0)


@pytest.mark.parametrize("formula", ["0d6", "3d1", "5000d6", "3d6+", "d9999999"])
def test_bad_dice_are_explained(formula):
    assert "Write dice like" in Pit().type(f"roll {formula}").text


def test_the_roll_command():
    assert re.fullmatch(r"3d6\+2: \d \d \d \+2 = \d+\n", run("roll", "3d6+2").stdout)
    assert run("roll", "banana").returncode == 2


@pytest.mark.parametrize("typed", ["2 5 3", "253", "2, 5, 3"])
def test_own_dice_are_asked_for_and_used(typed):
    pit = Pit("sword", own_dice=True)
    pit.foe("wolf")
    asked = pit.type("stab the wolf")
    assert ("Roll 3d6" in asked.text, asked.turn, pit.world.time) == (True, 0, 0)
    for wrong in ("2 5", "2 5 7", "0 1 1"):
        assert "I need 3 numbers" in pit.type(wrong).text
    assert rolls(pit.type(typed))[0]["faces"] == [2, 5, 3]
    assert pit.world.time == 1


def test_own_dice_for_two_blows_are_still_one_round():
    pit = Pit("sword", own_dice=True)
    pit.foe("wolf")
    replies = [pit.type(line) for line in ("stab the wolf twice", "1 2 3", "4 5 6")]
    assert [x["total"] for each in replies for x in rolls(each)] == [6 - 2, 15 - 2]
    assert pit.world.time == 1


def test_own_dice_give_no_free_blows():
    """Walking away from the second roll mustn't spare the hero the foe's turn."""
    pit = Pit("sword", own_dice=True)
    pit.foe("wolf")
    for line in ("stab the wolf twice", "3 3 3") * 3:
        pit.type(line)
    assert pit.world.time >= 2


def test_the_own_dice_flag(tmp_path):
    lines = ["climb the wall", "6 6 5"]
    *_, last = run_json("play", "yard", "--own-dice", "--saves", tmp_path, lines=lines)
    assert [x["faces"] for x in last["events"] if x["type"] == "rolled"] == [[6, 6, 5]]


@pytest.mark.parametrize(
    ("formula", "least", "most"),
    [
        ("1d20+6 dex save", 7, 26),
        ("4d6kh3", 3, 18),
        ("2d20kl1 # sneaking", 1, 20),
        ("4d6dl1", 3, 18),
        ("d%", 1, 100),
        ("4dF", -4, 4),
        ("2*(1d6+1)", 4, 14),
        ("1d20+-5", -4, 15),
        ("d20-2d4", -7, 18),
        ("2к6 урон", 2, 12),
    ],
)
def test_the_dice_of_other_rollers_are_taken(formula, least, most):
    game = Game("yard", seed=1)
    assert (game.step(f"roll {formula}").turn, game.step("look").state) == (0, game.opening.state)
    totals = {throw(formula, Dice(seed)).total for seed in range(3000)}
    assert (min(totals), max(totals)) == (least, most)


def test_a_die_that_explodes_is_added_to_and_one_that_is_dropped_is_marked():
    totals = {throw("d6!", Dice(seed)).total for seed in range(300)}
    assert max(totals) > 12 and totals.isdisjoint((6, 12))
    kept = throw("4d6kh3", Dice(1))
    dropped = int(re.search(r"\[(\d)\]", kept.shown)[1])
    faces = [*map(int, re.findall(r"\d", kept.shown))]
    assert (dropped, kept.total) == (min(faces), sum(faces) - dropped)
