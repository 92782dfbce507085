"""What an author meets in a first scenario: parts to fit, names to decline, and honest verdicts."""

import re

import pytest
from conftest import ROOT, verdict

from sixrealms import Game
from sixrealms.authoring.checking import check

BAY = """
hero: {has: [coil, crowbar]}
places: [bay]
things:
  coil: {kind: item, name: {en: coil, ru: катушка}}
  engine: {kind: fixture, name: {en: engine, ru: двигатель}, in: bay, is: [hollow]}
  panel: {kind: fixture, name: {en: panel, ru: пульт}, in: bay}
  girder: {kind: fixture, in: bay}
  pip: {kind: person, name: Pip, in: bay, is: [companion]}
acts:
  - {when: act is put and to is engine, do: move coil to engine, say: It hums.}
  - {when: act is lift|pry and target is girder, roll: might, difficulty: hard, say: It moves.}
"""


@pytest.fixture(scope="module")
def bay(tmp_path_factory):
    path = tmp_path_factory.mktemp("bay") / "scenario.yaml"
    path.write_text(BAY, "utf-8")
    return path


@pytest.mark.parametrize(
    ("lang", "into", "onto", "bare"),
    [
        (
            "en",
            "plug the coil into the engine",
            "install the coil on the panel",
            "install the coil",
        ),
        (
            "ru",
            "вмонтировать катушку в двигатель",
            "прикрепить катушку к пульту",
            "установить катушку",
        ),
    ],
)
def test_to_install_is_to_put_in_or_on_and_never_to_drop(bay, lang, into, onto, bare):
    game = Game(bay, seed=1, lang=lang, dev=True)
    game.step(bare)
    assert game.holds("hero has coil")
    assert "It hums" in game.copy().step(into).text
    game.step(onto)
    assert game.holds("coil is on panel")


def test_a_tip_asks_for_no_lever_while_one_is_in_use(bay):
    game = Game(bay, seed=1)
    assert "a lever" in game.step("odds pry the girder with my bare hands").text
    assert "a lever" not in game.step("odds pry the girder with the crowbar").text


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_a_companions_help_counts_once(bay, rules):
    game, line = Game(bay, seed=1, rules=rules), "lift the girder with Pip's help"
    pluses = [x for x in verdict(game, line)["factors"] if x["weight"] > 0]
    assert len(pluses) + game.step(f"odds {line}").text.count("Pip helps +1") == 1


@pytest.mark.parametrize(
    ("name", "problems"),
    [
        ("Зорбул", ["check.undeclined"]),
        ("Раск", ["check.lifeless"]),
        ("{name: Зорбул, like: волк}", []),
        ("Бао", []),
    ],
)
def test_check_says_which_names_need_their_forms(write, name, problems):
    path = write(
        f"places: [hall]\nthings: {{guest: {{kind: person, in: hall, name: {{ru: {name}}}}}}}"
    )
    found = check(path)
    assert len(found) == len(problems) and all(x in repr(found) for x in problems)


@pytest.mark.parametrize(("more", "count"), [("", 1), (", figurative: [anvils]", 0)])
def test_a_figure_of_speech_can_be_waived(write, more, count):
    assert len(check(write(f"places: {{hall: {{text: War is an anvil here.{more}}}}}"))) == count


def test_the_documented_appeals_and_limits_hold(write):
    page = (ROOT / "docs" / "scenarios.md").read_text("utf-8")
    porter = re.search(r"```yaml\n(things:\n  porter:.*?)```", page, re.S)[1]
    game = Game(write(f"places: [cellar]\n{porter}"), seed=1, dev=True)
    weights = [
        x["weight"] for x in verdict(game, "persuade the porter that it is his duty")["factors"]
    ]
    assert 2 in weights
    game.force_dice(*[6, 5] * 4)
    game.step("ask the porter to give me the locket")
    assert game.holds("porter has locket")
