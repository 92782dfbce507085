"""`simulate`, on puzzles that give no hints."""

import pytest
from conftest import ROOT

from sixrealms.playthrough.simulation import Plan, play

PUZZLES = ROOT / "tests" / "puzzles"


@pytest.mark.parametrize(
    ("scenario", "lang", "rules"),
    [
        (PUZZLES / "observatory.yaml", "en", "path"),
        (PUZZLES / "temple.yaml", "ru", "zodiac"),
        ("cloak-of-darkness", "en", "zodiac"),
        ("night-boat", "ru", "path"),
    ],
)
def test_the_bot_wins(scenario, lang, rules):
    assert play(Plan(str(scenario), rules, lang=lang), seed=0).result == "won"


def test_the_bot_enters_no_code_that_the_game_has_not_shown(write):
    text = (PUZZLES / "observatory.yaml").read_text("utf-8").replace("Safe 7391.", "Smudged.")
    typed = []
    play(Plan(str(write(text)), turns=70), seed=0, watch=lambda line, _: typed.append(line))
    assert "read the note" in typed and not any("7391" in line for line in typed)
