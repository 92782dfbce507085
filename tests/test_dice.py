"""Dice rolled for their own sake, and the player's own dice."""

import re

import pytest
from conftest import run, run_json
from pit import Pit, rolls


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
    lines = ["steal the keys", "6 6 5"]
    *_, last = run_json("play", "yard", "--own-dice", "--saves", tmp_path, lines=lines)
    assert [x["faces"] for x in last["events"] if x["type"] == "rolled"] == [[6, 6, 5]]
