"""The odds that a player is shown are icepool's, and are what the dice then do."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pit import Pit, rolls

from sixrealms.rules.checks import Check
from sixrealms.rules.dice import Dice
from sixrealms.world.message import say

NAME = say("name", name="")
d = icepool.d

CHECKS = st.builds(
    lambda count, sides, difficulty, modifier, bonus, opposed: Check(
        NAME, count, sides, difficulty, modifier, ((NAME, bonus),), 4, opposed
    ),
    st.integers(1, 8),
    st.integers(2, 24),
    st.integers(-3, 40),
    st.sampled_from([-5, 0, 5]),
    st.integers(-12, 12),
    st.sampled_from([0, 0, 2, 7, 12]),
)

# A line, and how far its dice beat what they must reach, worked out from the rules alone.
LINES = {
    "stab the wolf": 3 @ d(6) - 6,
    "stab the wolf wildly": 3 @ d(6) + 2 - 6,
    "stab the wolf in the throat": 3 @ d(6) - 4 - 6,
    "throw the knife at the wolf": 3 @ d(6) - 6,
    "threaten the wolf": 2 @ d(6) + 1 - 8,
    "feint at the wolf": d(8) - d(7),
}


def duel(seed=1):
    pit = Pit("sword", "knife", seed=seed)
    pit.foe("wolf")
    return pit


@given(CHECKS)
def test_any_checks_chance_is_icepools(check):
    margin = check.count @ d(check.sides) + check.bonus - (d(check.opposed) if check.opposed else 0)
    assert check.chance == Fraction(margin.probability(">=", check.difficulty))


@pytest.mark.parametrize("line", LINES)
def test_a_typed_lines_odds_are_icepools(line):
    pit, exact = duel(), LINES[line].probability(">=", 0)
    assert pit.odds(line)["chance"] == float(exact)
    assert f"→ {min(round(100 * exact), 99)}%" in pit.type(f"odds {line}").text


def test_the_tally_is_in_the_odds():
    pit = Pit("sword")
    pit.foe("wolf", "boss", "distracted")
    shown = pit.odds("stab the wolf in the throat")
    assert shown["modifier"] == 5
    assert shown["chance"] == float((3 @ d(6) + 5 - 4).probability(">=", 9))


@pytest.mark.parametrize(
    "check",
    [
        Check(NAME, 3, 6, 12),
        Check(NAME, 2, 6, 8, -5, ((NAME, 3),)),
        Check(NAME, 1, 8, 0, 0, ((NAME, -1),), opposed=7),
    ],
    ids=["plain", "modified", "opposed"],
)
def test_the_resolver_wins_as_often_as_is_shown(check):
    dice = Dice(7)
    wins = sum(check.throw(dice, "check").success for _ in range(10_000))
    assert wins / 10_000 == pytest.approx(float(check.chance), abs=0.015)


@pytest.mark.parametrize("line", ["stab the wolf in the throat", "feint at the wolf"])
def test_real_play_wins_as_often_as_is_shown(line):
    pit, wins = duel(), 0
    for pit.table.dice.seed in range(250):
        wins += rolls(pit.type(line))[0]["success"]
        pit.type("undo")
    assert wins / 250 == pytest.approx(pit.odds(line)["chance"], abs=0.08)
