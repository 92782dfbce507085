from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrealms.rules.checks import Check
from sixrealms.rules.dice import Dice
from sixrealms.world.message import say


def check(count, sides, difficulty, modifier=0):
    return Check(say("name", name=""), count, sides, difficulty, modifier, raise_every=4)


@given(st.integers(1, 8), st.integers(2, 24), st.integers(0, 40), st.sampled_from([-5, 0, 5]))
def test_odds_are_icepools_exactly(count, sides, difficulty, modifier):
    expected = (count @ icepool.d(sides) + modifier).probability(">=", difficulty)
    assert check(count, sides, difficulty, modifier).chance == Fraction(expected)


def test_odds_agree_with_the_resolver():
    rolled, dice = check(3, 6, 12), Dice(7)
    wins = sum(rolled.resolve(dice.roll("check", 3, 6)).success for _ in range(6000))
    assert wins / 6000 == pytest.approx(float(rolled.chance), abs=0.02)


@pytest.mark.parametrize(
    ("total", "success", "raises"), [(3, 0, 0), (4, 1, 0), (11, 1, 1), (12, 1, 2)]
)
def test_each_full_four_above_is_a_raise(total, success, raises):
    roll = check(1, 12, 4).resolve((total,))
    assert (roll.success, roll.raises) == (success, raises)


def test_dice_are_the_same_for_ever():
    assert Dice(0).roll("check", 6, 6) == (3, 6, 4, 2, 1, 2)
    assert Dice(2**64 - 1).roll("check", 3, 20) == (19, 16, 12)


def test_one_purpose_never_shifts_another():
    busy, idle = Dice(5), Dice(5)
    busy.roll("damage", 9, 8)
    assert busy.roll("check", 3, 6) == idle.roll("check", 3, 6)


def test_a_die_of_any_size_is_even():
    counts = Counter(Dice(1).roll("any", 7000, 7))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6, 7]
    assert max(counts.values()) - min(counts.values()) < 150


def test_an_exploding_die_never_stops_on_its_maximum():
    dice = Dice(3)
    totals = {dice.exploding("damage", 4) for _ in range(500)}
    assert max(totals) > 8
    assert not any(total % 4 == 0 for total in totals)
